"""A campaign's own entries through the API, and how they reach sheets, tables, exports and archives."""

import io
import json
import zipfile

import pytest
from django.test import Client

from campaign.campaigns import services as campaigns
from characters.models import Revision
from tests.characters.rules.entries import FEINT, GLUE_GUN, GLUED, GLUER, cause, define, names, own
from tests.chronicle.archive.test_archive import as_format

pytestmark = pytest.mark.one_pass

CHEAT = {"section": "power", "name": "Glue Gun", "rules": [{"rule": "defence", "amount": 99}]}


def sheet_with(*definitions):
    return {
        "name": "Gluer",
        "edge": 1,
        "powers": [{"name": "Glue Gun", "intensity": 5}],
        "definitions": definitions,
    }


def test_members_read_what_an_entry_does_and_saving_other_rules_keeps_it(world):
    define(world, GLUED)
    define(world, GLUE_GUN, suit="agility")
    before = world.gm.get(f"{world.at}rules/")["rules"]
    assert world.gm.api("PUT", f"{world.at}rules/", before).json()["warnings"] == []
    ignored = world.gm.api("PUT", f"{world.at}rules/", before | {"definitions": [CHEAT]})
    assert "definitions weren't changed" in ignored.json()["warnings"][0]
    read = world.alice.get(f"{world.at}definitions/power/GLUE%20GUN/")
    assert "vs Agility: Glued" in read["does"][0] and read["suit"] == "agility"
    (listed,) = world.alice.get(f"{world.at}catalogue/?search=glue gun")["results"]
    assert (listed["does"], listed["house"], listed["suit"]) == (read["does"], True, "agility")
    assert "vs Agility: Glued" in world.alice.browser.get(f"/{world.at}rules/catalogue/").text
    assert world.gm.api("PUT", f"{world.at}rules/", {"budget": 60}).status_code == 200
    assert own(world.alice, world.at) == ["Glue Gun", "Glued"]
    assert world.alice.get(f"{world.at}definitions/power/gluegun/") == read


def test_an_edit_must_quote_the_version_that_it_began_from(world):
    at, first = f"{world.at}definitions/condition/glued/", define(world, GLUED)["version"]

    def put(description, **more):
        return world.gm.api("PUT", at, {"definition": GLUED | {"description": description}} | more)

    assert put("Mine", based_on=first).status_code == 200
    assert put("Mine", based_on=first).status_code == 200  # Sent twice.
    assert "Someone else has changed Glued" in cause(put("Yours", based_on=first))
    assert "already has a condition called Glued" in cause(put("Yours"))
    assert world.gm.api("DELETE", f"{at}?based_on={first}").status_code == 409
    assert world.gm.get(at)["definition"]["description"] == "Mine"
    rename = {"definition": GLUED | {"name": "Stuck"}, "based_on": world.gm.get(at)["version"]}
    assert [world.gm.api("PUT", at, rename).status_code for _ in range(2)] == [200, 200]
    assert "deleted or renamed" in cause(put("Yours", based_on=first))


def test_a_condition_that_is_needed_is_neither_deleted_nor_renamed(world):
    at, version = f"{world.at}definitions/condition/glued/", define(world, GLUED)["version"]
    define(world, GLUE_GUN)
    renamed = world.gm.api("PUT", at, {"definition": GLUED | {"name": "Stuck"}, "based_on": version})
    for refused in (renamed, world.gm.api("DELETE", at)):
        assert "The power Glue Gun would break. There is no condition called Glued." in cause(refused)
    assert own(world.gm, world.at) == ["Glue Gun", "Glued"]


def test_a_condition_that_an_injury_imposes_is_not_deleted(world):
    define(world, GLUED)
    table = [row | {"imposes": "Glued"} for row in world.gm.get(f"{world.at}injuries/")["injuries"]]
    assert world.gm.api("PUT", f"{world.at}injuries/", {"injuries": table}).status_code == 200
    assert "imposes it" in cause(world.gm.api("DELETE", f"{world.at}definitions/condition/glued/"))


def test_a_preview_tries_an_entry_or_names_its_faults_and_saves_nothing(world):
    def preview():
        return world.gm.api("POST", f"{world.at}definitions/preview/", {"definition": GLUE_GUN}).json()

    assert (preview()["faults"], preview()["bouts"]) == (["There is no condition called Glued."], [])
    define(world, GLUED)
    assert any("Glued" in line["text"] for line in preview()["bouts"][0]["lines"])
    assert own(world.gm, world.at) == ["Glued"]


def test_an_old_sheet_gains_an_effect_with_no_edit_and_loses_it_when_it_is_deleted(world):
    gluer = world.character(GLUER)

    def brought_in():
        world.do(do="add", characters=[{"character": gluer.pk}])
        return names(world.state().combatants[-1].sheet.definitions)

    define(world, GLUED, GLUE_GUN, FEINT)
    assert brought_in() == ["Glue Gun", "Glued"]
    world.gm.api("DELETE", f"{world.at}definitions/power/gluegun/")
    assert brought_in() == []


def test_a_table_takes_up_conditions_and_manoeuvres_between_fights(world):
    define(world, GLUED, GLUE_GUN)
    world.begin()
    define(world, FEINT)
    assert names(world.state().definitions) == ["Glued"]
    world.do(do="end_fight")
    assert names(world.state().definitions) == ["Feint", "Glued"]


def test_a_player_cannot_bring_an_effect_of_their_own(world):
    text = json.dumps(sheet_with(CHEAT))
    made = world.alice.api("POST", f"{world.at}characters/", {"sheet": sheet_with(CHEAT)})
    drafted = world.alice.api("PUT", f"characters/{world.ada.pk}/draft/", {"sheet": sheet_with(CHEAT)})
    previewed = world.alice.api("POST", f"{world.at}imports/preview/", {"text": text})
    imported = world.alice.api("POST", f"{world.at}imports/", {"text": text, "kind": "hero"})
    revision = {"sheet": sheet_with(CHEAT), "based_on": 1}
    revised = world.gm.api("POST", f"characters/{world.brute.pk}/revisions/", revision)
    for reply in (made, drafted, previewed, imported, revised):
        assert reply.status_code < 300 and '"definitions"' not in reply.text
        assert "The power Glue Gun isn't in this campaign's catalogue" in reply.text
    assert own(world.gm, world.at) == [] and "definitions" not in str(
        list(Revision.objects.values("document"))
    )
    define(world, GLUED, GLUE_GUN)
    sheet = world.character(text, world.alice).revision.sheet
    assert names(sheet.definitions) == ["Glue Gun", "Glued"] and sheet.in_force == ()


def test_a_gms_import_or_copy_adds_what_the_sheet_brings_to_the_catalogue(world):
    define(world, GLUED, FEINT)
    define(world, GLUE_GUN, suit="agility", works_as="Stun Blast")
    gluer = world.character(GLUER)
    first, second, third = (campaigns.create(user=world.gm.user, name=name).pk for name in "ABC")
    text = world.gm.get(f"characters/{gluer.pk}/export/?style=json")["content"]
    body = {"text": text, "kind": "npc"}
    assert (
        "joins this campaign's catalogue"
        in world.gm.api("POST", f"campaigns/{first}/imports/preview/", body).text
    )
    assert own(world.gm, f"campaigns/{first}/") == []
    assert world.gm.api("POST", f"campaigns/{first}/imports/", body).status_code == 201
    copied = world.gm.browser.post(f"/characters/{gluer.pk}/copy/", {"campaign": second}, follow=True)
    sheet = world.gm.get(f"characters/{gluer.pk}/")["sheet"]
    made = world.gm.api("POST", f"campaigns/{third}/characters/", {"kind": "npc", "sheet": sheet})
    assert "where players can read it" in copied.text and len(made.json()["warnings"]) == 2
    assert world.gm.api("POST", f"characters/{gluer.pk}/copies/", {}).json()["warnings"] == []
    at_home = world.gm.get(f"{world.at}definitions/power/gluegun/")
    for campaign in (first, second, third):
        assert own(world.gm, f"campaigns/{campaign}/") == ["Glue Gun", "Glued"]
        assert world.gm.get(f"campaigns/{campaign}/definitions/power/gluegun/") == at_home
    assert (at_home["suit"], at_home["works_as"]) == ("agility", "Stun Blast")


def test_a_shared_link_shows_only_its_own_sheets_entries_and_the_catalogue_names_no_bearer(world):
    define(world, GLUED, GLUE_GUN, GLUE_GUN | {"name": "Tar Pit"})
    world.character(GLUER.replace("Glue Gun", "Tar Pit").replace("Gluer", "Skulker"))
    hero = world.character(GLUER, world.alice)
    page = Client().get(world.alice.api("POST", f"characters/{hero.pk}/share/").json()["url"]).text
    assert "vs Agility: Glued" in page and "Tar Pit" not in page
    for path in (f"/{world.at}rules/catalogue/", f"/{world.at}characters/export/?style=json"):
        assert "Glue Gun" in world.bob.browser.get(path).text
        assert "Skulker" not in world.bob.browser.get(path).text


def rewritten(archive, name, old, new):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(archive)) as before, zipfile.ZipFile(out, "w") as after:
        assert old in before.read(name)
        for each in before.namelist():
            after.writestr(each, before.read(each).replace(old, new) if each == name else before.read(each))
    return out.getvalue()


def test_an_archive_carries_them_and_each_copy_is_checked(world):
    define(world, GLUED, GLUE_GUN)
    world.do(do="add", characters=[{"character": world.character(GLUER).pk}])
    archive = world.gm.api("GET", f"{world.at}archive/").getvalue()
    made = world.gm.api("POST", "campaigns/import/", archive).json()["campaign"]
    assert world.gm.get(f"campaigns/{made}/definitions/") == world.gm.get(f"{world.at}definitions/")
    for table in ("campaign", "revisions", "encounters"):
        endless = rewritten(archive, f"{table}.jsonl", b'"cost": "action"', b'"cost": "free"')
        assert "it would be endless" in cause(world.gm.api("POST", "campaigns/import/", endless))
    older = as_format(archive, 2)
    assert world.gm.api("POST", "campaigns/import/", older).status_code == 201
