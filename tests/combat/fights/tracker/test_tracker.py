import json
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from combat import steps
from tests.forms import form_fields


def table(world, person, form=None):
    return person.browser.get(f"/{world.fight}table/", form).text


def post(world, person, **fields):
    return person.browser.post(f"/{world.fight}command/", fields)


def running_total(html):
    return int(re.search(r'id="running-total"[^>]*>(\d+)', html)[1])


def queries(action):
    with CaptureQueriesContext(connection) as captured:
        action()
    return len(captured)


@pytest.mark.slow
def test_query_counts_do_not_grow_with_combatants_or_the_log(world, monkeypatch):
    monkeypatch.setattr(steps, "UNDO_REACH", 2)  # So that the short log is pruned as the long one is.

    def counts():
        people = (world.gm, world.alice, world.watcher)
        reads = [queries(lambda p=p, path=path: p.browser.get(path)) for p in people for path in paths]
        return [*reads, queries(lambda: post(world, world.gm, command='{"do": "read_aura"}'))]

    paths = (
        f"/{world.fight}",
        f"/{world.fight}table/",
        f"/api/v1/{world.fight}",
        f"/api/v1/{world.fight}log/",
    )
    world.do(do="start_exchange")
    few = counts()
    mooks = [world.character(f"Mook {number} (Strength 5X)") for number in range(30)]
    world.do(do="add", characters=[{"character": each.pk, "copies": 3} for each in mooks])
    for _ in range(120):
        world.do(do="read_aura")
    world.do(do="undo")
    assert counts() == few
    assert max(few) <= 20


def test_the_running_score_follows_the_cards_in_whatever_order_they_are_tapped(world):
    world.begin()
    form = form_fields(table(world, world.alice), "play") | {"cards": ["5I.1", "2S.1"]}
    html = table(world, world.alice, form)
    assert (running_total(html), "+ flips" in html, "need 12" in html) == (19, True, True)
    assert form_fields(html, "play")["cards"] == ["2S.1", "5I.1"]
    assert "Ada hits Brute: 22 against 12." in post(world, world.alice, **form, command="play").text


def test_edge_and_trump_cards_are_marked(world):
    world.begin()
    cards = re.findall(r'<label id="hold-(.+?)">(.*?)</label>', table(world, world.alice), re.S)
    marks = {card: re.findall(r">(Trump|Edge)<", inside) for card, inside in cards}
    assert marks == {"9W.1": [], "2S.1": ["Edge"], "5I.1": ["Trump"], "7D.1": []}


def test_a_double_tap_acts_once_and_shows_no_error(world):
    world.begin()
    form = form_fields(table(world, world.alice), "play") | {
        "cards": ["5I.1", "2S.1"],
        "command": "play",
        "key": "k",
    }
    version = world.gm.get(world.fight)["version"]
    assert [post(world, world.alice, **form).status_code for _ in range(2)] == [200, 200]
    assert world.gm.get(world.fight)["version"] == version + 1


def test_a_refused_play_shows_its_rule_and_keeps_the_selection(world):
    world.begin()
    form = form_fields(table(world, world.bob), "play") | {"cards": ["8A.1"]}
    refused = post(world, world.bob, **form, command="play")
    assert (refused.status_code, form_fields(refused.text, "play")["cards"]) == (422, ["8A.1"])
    assert re.search(r'id="problem".*rulebook/#C4', refused.text)


def test_a_prompt_arrives_with_its_suggestion_picked(world):
    world.begin()
    before = form_fields(table(world, world.alice), "play") | {"cards": ["7D.1"]}
    world.do(do="attack", by=world.ids["Brute"], target=world.ids["Ada"], out_of_order=True)
    form = form_fields(table(world, world.alice, before), "play")
    post(world, world.alice, command=json.dumps({"do": "answer", "prompt": form["prompt"], "decline": True}))
    form = form_fields(table(world, world.alice, form), "play")
    assert (form["prompt"].partition("-")[0], form["cards"]) == ("discard", ["7D.1"])
    post(world, world.alice, **form, command="play")
    assert (world.who("Ada").health, len(world.who("Ada").hand)) == (18, 3)


def test_a_plain_action_outside_a_fight(world):
    world.deal("Ada", "9W.1")
    form = form_fields(table(world, world.alice), "play")
    picked = {
        "using": "Agility",
        "difficulty": "daunting",
        "description": "vault the gate",
        "cards": ["9W.1"],
    }
    assert (
        "Ada succeeds (vault the gate): 17 against 16."
        in post(world, world.alice, **form | picked, command="play").text
    )


def test_the_gms_seat_follows_the_action_to_their_own_npcs(world):
    world.begin()
    assert form_fields(table(world, world.gm), "play")["by"] == world.ids["Lurker"]
    for hero in ("Ada", "Bo"):
        world.do(do="pass", by=world.ids[hero])
    assert form_fields(table(world, world.gm), "play")["by"] == world.ids["Brute"]  # Lurker may lie low.
    assert form_fields(table(world, world.gm, {"seat": world.ids["Bo"]}), "play")["by"] == world.ids["Bo"]


def test_the_gms_forms(world):
    ada, brute = world.ids["Ada"], world.brute.pk
    post(
        world,
        world.gm,
        command="add",
        character=brute,
        **{f"copies.{brute}": "2", "set.hidden": "true", "set.at": "3"},
    )
    assert [(each.name, each.hidden, each.at) for each in world.state().combatants[4:]] == [
        ("Brute 2", True, 3),
        ("Brute 3", True, 3),
    ]
    post(
        world,
        world.gm,
        command="adjust",
        **{
            "set.who": ada,
            "set.health": "7",
            "set.at": "",
            "set.condition": "Soaked",
            "set.until": "positive_aura",
        },
    )
    assert (world.who("Ada").health, world.who("Ada").conditions[0].until) == (7, "positive_aura")
    card = world.who("Ada").hand[0]
    post(
        world,
        world.gm,
        command="move_card",
        **{"set.lift": f"{ada} {card.id}", "set.to": world.ids["Bo"], "set.code": ""},
    )
    assert world.who("Bo").hand[-1] == card


@pytest.mark.parametrize(
    "junk",
    [
        {"command": "{"},
        {"command": "fly"},
        {"command": "add"},
        {"command": "add", "character": "x"},
        {"command": "play", "pane": "attack", "attack": "[" * 5000, "exchange": "soon"},
        {"command": "play", "prompt": "\0", "answer": '{"using": 5}'},
        {"command": "play", "pane": "attack", "attack": '{"do": "undo", "out_of_order": 3}'},
    ],
)
def test_junk_gets_a_message_and_changes_nothing(world, junk):
    response = post(world, world.gm, **junk)
    assert (response.status_code, 'id="problem"' in response.text) == (400, True)
    assert world.gm.get(world.fight)["version"] == 2


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"command": "add"}, "Tick at least one character to add."),
        ({"command": "ambush", "set.difficulty": "easy"}, "Tick whoever is being ambushed."),
        ({"command": "shuffle", "set.colour": "red"}, "colour: There is no such field."),
    ],
)
def test_a_small_form_says_what_is_wrong_with_it(world, form, message):
    response = post(world, world.gm, **form)
    assert (response.status_code, message in response.text) == (400, True)


def test_an_option_that_stands_for_two_values_gives_both(world):
    soaked = {"set.who": world.ids["Ada"], "set.condition": " Soaked ", "set.until": "exchanges 3"}
    post(world, world.gm, command="adjust", **soaked)
    (condition,) = world.who("Ada").conditions
    assert (condition.name, condition.until, condition.exchanges) == ("Soaked", "exchanges", 3)
    assert "Soaked, for 3 more exchanges" in table(world, world.alice)


def test_the_cue_says_whose_turn_it_is(world):
    def cues():
        return [
            re.search(r'id="cue"[^>]*>(.*?)<', table(world, each))[1] for each in (world.alice, world.bob)
        ]

    assert cues() == ["Free play", "Free play"]
    world.begin()
    assert cues() == ["Your turn!", "Not up yet"]
    world.do(do="pass", by=world.ids["Ada"])
    assert cues() == ["Has acted", "Your turn!"]


def test_those_who_are_awaited_are_named_as_text(world):
    world.do(do="adjust", who=world.ids["Ada"], name="<i>Ada")
    world.begin()
    assert "Waiting for <b>&lt;i&gt;Ada</b>" in table(world, world.bob)


@pytest.mark.parametrize(("before", "steps_shown"), [("2", ["1"]), ("soon", ["2", "1"])])
def test_the_whole_log_goes_back_from_the_step_in_its_link(world, before, steps_shown):
    page = world.gm.browser.get(f"/{world.fight}log/", {"before": before}).text
    assert re.findall(r'id="step-(\d+)"', page) == steps_shown


def test_the_gm_is_warned_of_health_above_full(world):
    reply = post(
        world,
        world.gm,
        command="adjust",
        seat=world.ids["Ada"],
        **{"set.who": world.ids["Ada"], "set.health": "250"},
    )
    assert "Ada has 250 Health, which is above their full 25." in reply.text


def test_two_gms_change_different_settings_without_undoing_each_other(world):
    other, path = world.member("second", "gm"), f"/{world.fight}settings/"
    mine, theirs = (
        form_fields(each.browser.get(path).text, "encounter-settings") for each in (world.gm, other)
    )
    other.browser.post(path, theirs | {"name": "The Pier"})
    assert world.gm.browser.post(path, mine | {"archived": "on"}).status_code == 302
    world.encounter.refresh_from_db()
    assert (world.encounter.name, world.encounter.archived) == ("The Pier", True)
    clash = world.gm.browser.post(path, mine | {"name": "The Quay"})
    assert (clash.status_code, "The Pier" in clash.text, "The Quay" in clash.text) == (400, True, True)


def test_the_gm_is_told_whom_the_next_encounter_leaves_out(world):
    world.gm.api("PATCH", f"characters/{world.bo.pk}/", {"archived": True})
    form = {"name": "Next", "continues": world.encounter.pk}
    reply = world.gm.browser.post(f"/{world.at}encounters/new/", form, follow=True)
    assert "Left out, as archived or not invited to this base: Bo." in reply.text


def test_characters_to_add_are_in_natural_order(world):
    for name in ("Zephyr", "Drone 10", "Éclair", "Drone 2"):
        world.character(f"{name} (Strength 5X)")
    names = re.findall(r'name="character" value="\d+">\s*<img[^>]*>\s*(.+?)\s*<', table(world, world.gm))
    assert names == ["Brute", "Drone 2", "Drone 10", "Éclair", "Lurker", "Zephyr"]
