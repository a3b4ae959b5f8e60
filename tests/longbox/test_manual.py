import re
from html import unescape
from pathlib import Path
from pkgutil import resolve_name

import pytest
from django.core.management import call_command
from django.template import Context, Template

from campaign.models import Campaign
from longbox.manual import PAGES
from old_paths.table import MODULES, NAMES
from saga.catalogue.definitions import DEFINITIONS
from saga.catalogue.limits import LIMITS
from saga.catalogue.materials import MATERIALS
from saga.scenario import read_scenario, replay

ROOT = Path(__file__).parents[2]
TOP_FOLDERS = "saga|plumbing|campaign|characters|combat|chronicle|longbox|old_paths|tests|static|docs"


def test_every_rule_that_the_engine_names_has_an_anchor(client):
    named = {
        rule
        for path in (ROOT / "saga").rglob("*.py")
        for rule in re.findall(r'"([BCDEP]\d+)"', path.read_text())
    }
    assert len(named) > 15
    assert named <= set(re.findall(r'<h3 id="(\w+)"', client.get("/manual/rules/").text))


def test_every_rule_in_the_manual_has_a_test_that_names_it(client):
    names = re.findall(
        r"(?m)^def (test_\w+)", "".join(path.read_text() for path in (ROOT / "tests").rglob("*.py"))
    )
    tested = {word.upper() for name in names for word in name.split("_")}
    rules = {rule["id"] for rule in client.get("/api/v1/rules/").json()["results"]}
    assert len(rules) > 45 and rules - tested == set()


def test_the_rulebook_is_searchable_marks_rulings_and_shows_the_campaigns_options(world):
    def found(query):
        return [rule["id"] for rule in world.alice.get(f"rules/?{query}")["results"]]

    assert (found("q=c13"), found("q=Armour+piercing+halved"), found("q=zymurgy")) == (["C13"], ["D7"], [])
    assert "B4" in set(found("")) - set(found("rulings=true"))
    world.gm.api("PATCH", world.at, {"options": {"force_field": "B"}})
    page = world.alice.browser.get(f"/{world.at}rulebook/?q=C13").text
    assert "<b>B: all or nothing</b>" in page and '<strong class="ruling">' in page and 'id="C14"' not in page
    shown = {
        s["option"] for rule in world.alice.get(f"{world.at}rulebook/")["results"] for s in rule["settings"]
    }
    assert shown == set(world.alice.get(world.at)["options"])


def test_the_rulebook_and_the_api_say_what_every_entry_does(client):
    page, listed = unescape(client.get("/manual/rules/").text), client.get("/api/v1/rules/").json()["entries"]
    assert len(listed) == len(DEFINITIONS) + len(LIMITS) + len(MATERIALS)
    assert client.get("/api/v1/catalogue/").json()["effects"] == listed
    for entry in listed:
        assert page.count(f'<dt id="{entry["anchor"]}">') == 1 and all(line in page for line in entry["does"])
    found = client.get("/manual/rules/?q=nets+glue").text
    assert re.findall(r'<dt id="([\w-]+)"', found) == ["power-ensnarement"] and "Powers (1)" in found


def test_a_campaigns_rulebook_has_its_own_entries_and_nobody_elses_does(world):
    slimed = {"section": "condition", "name": "<Slimed>", "rules": [{"rule": "to_hit", "amount": -3}]}
    Campaign.objects.filter(pk=world.campaign.pk).update(stored_hero_rules={"definitions": [slimed]})
    page = world.alice.browser.get(f"/{world.at}rulebook/?q=slimed").text
    assert '<dt id="condition-slimed">' in page and "&lt;Slimed&gt;" in page and "−3 to hit." in page
    assert world.alice.get("rules/?q=slimed")["entries"] == []


@pytest.mark.one_pass
def test_a_condition_a_hindrance_and_a_use_link_to_their_entries(client):
    links = Template(
        '{% entry_link "condition" "paralyzed" %}{% entry_link "hindrance" "Phobic (Rats)" %}'
        '{% entry_link "power" "Growth" %}{% entry_link "manoeuvre" "Escape" %}'
        '{% entry_link "manoeuvre" "Disarm" %}{% entry_link "skill" "Taunting" %}'
    ).render(Context())
    anchors, page = re.findall(r'/manual/rules/#([\w-]+)"', links), client.get("/manual/rules/").text
    assert len(anchors) == 6 and [each for each in anchors if f'id="{each}"' not in page] == []
    assert "manoeuvre-disarm" in anchors


def test_every_doc_is_in_the_manual():
    assert {path.stem for path in (ROOT / "docs").glob("*.md")} == set(PAGES)


@pytest.mark.parametrize("slug", PAGES)
@pytest.mark.one_pass
def test_links_lead_somewhere(db, client, slug):
    for path, anchor in re.findall(
        r'(?:href|src)="(/manual/[^"#]*)?#?([^"/:]*)"', client.get(f"/manual/{slug}/").text
    ):
        target = client.get(path or f"/manual/{slug}/")
        assert target.status_code == 200, path
        assert not anchor or f'id="{anchor}"' in target.text, (path, anchor)


def test_the_manuals_scenario_gives_what_it_says():
    example = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/scenarios.md").read_text(), re.S)[1]
    outcome = replay(read_scenario(example))
    assert (outcome["results"][1]["wounds"], outcome["final"]["Brute"]["health"]) == (8, 9)


@pytest.mark.slow
@pytest.mark.one_pass
def test_the_schema_is_valid_openapi_with_no_warnings(tmp_path):
    call_command("spectacular", validate=True, fail_on_warn=True, file=str(tmp_path / "schema.yaml"))
    assert "start_exchange" in (tmp_path / "schema.yaml").read_text()


def test_the_pages_link_to_parts_of_the_manual_that_exist(client):
    pages = "".join(path.read_text() for path in (ROOT / "templates").rglob("*.html"))
    links = re.findall(r"'manual_page' '([\w-]+)' %}#([\w-]+)", pages)
    assert (
        links
        and [each for each in links if f'id="{each[1]}"' not in client.get(f"/manual/{each[0]}/").text] == []
    )


@pytest.mark.parametrize("slug", ["architecture", "contributing"])
def test_the_code_that_a_page_names_is_there(slug):
    quoted = re.findall(r"`([^`\n]+)`", (ROOT / f"docs/{slug}.md").read_text())
    dotted = [each for each in quoted if re.fullmatch(rf"({TOP_FOLDERS})(\.\w+)+", each)]
    paths = [each for each in quoted if re.fullmatch(rf"({TOP_FOLDERS})(/[a-z0-9_.]+)+", each)]
    assert len(dotted) > 10 and paths
    assert [each for each in paths if not (ROOT / each).exists()] == []
    for name in dotted:
        assert name not in MODULES and name not in NAMES and resolve_name(name) is not None
