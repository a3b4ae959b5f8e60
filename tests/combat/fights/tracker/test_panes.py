"""Each pane's form, as a browser would send it, plays what it previewed."""

import random
from collections import Counter

import pytest

from combat.selectors import Look
from tests.combat.fights.tracker.screen import Screen, join, played_sums

KITE = (
    "Kite (Strength 6X, Agility 8X, Intellect 4X, Willpower 5X, Edge 2; Acrobatics; Fast Exit; Finance; "
    "Energy Blast 9)"
)


def add_kite(world):
    join(world, KITE, world.alice)


def stir(rng, world):
    """Moves the fight on, so that every pane gets its turn."""
    state, ids = world.state(), world.ids
    hero = ids[rng.choice(["Ada", "Bo", "Bo"])]
    if state.prompts:
        return
    setback = {"do": "setback", "who": hero, "intensity": 3}
    blow = {"do": "attack", "by": ids["Brute"], "target": hero}
    again = {"do": "start_exchange"}
    if state.exchange:
        turns = [[again, blow]] * 4 + [[{"do": "rest"}, again]] * 4 + [[{"do": "end_fight"}]]
    else:
        turns = [[again], [setback], [{"do": "rest"}], []]
    for command in rng.choice(turns):
        world.send(world.gm, **command)


def pick_at_random(rng, screen, *, stay=False):
    if not stay and (tabs := screen.dock.tabs):
        screen.pick(tab="rescue" if "rescue" in tabs else rng.choice([tab for tab in tabs if tab != "more"]))
    dock = screen.dock
    one_of = dock.one_of | ({"target": dock.faces} if "target" in dock.one_of else {})
    changes = {name: rng.choice(values) for name, values in one_of.items() if rng.random() < 0.4}
    for name, value in dock.any_of:
        if rng.random() < 0.12:
            changes.setdefault(name, []).append(value)
    if cards := [value for name, value in dock.any_of if name == "cards"]:
        changes["cards"] = [*{*changes.get("cards", dock.sent.get("cards", [])), rng.choice(cards)}]
        changes["cards"].sort()
    dock = screen.pick(**changes)
    return dock if dock.ready or not cards else screen.pick(cards=rng.choice(cards))


@pytest.mark.slow
@pytest.mark.one_pass
def test_every_pane_plays_what_it_previewed(world, monkeypatch):
    world.gm.api("PATCH", world.at, {"options": {"turn_order": "free", "knockback": "off"}})
    add_kite(world)
    previewed, preview = [], Look.preview
    monkeypatch.setattr(Look, "preview", lambda look, play: previewed.append(play) or preview(look, play))
    rng, played, compared = random.Random(3), Counter(), Counter()
    people = {"Ada": world.alice, "Kite": world.gm, "Bo": world.bob, "Brute": world.gm}
    screens = {name: Screen(world, person) for name, person in people.items()}
    for _ in range(150):
        stir(rng, world)
        asked = [name for name in people for each in world.state().prompts if each.who == world.ids[name]]
        name = rng.choice([*asked, "Kite"] if asked else list(people))
        screen = screens[name] if not any(p.for_gm for p in world.state().prompts) else screens["Brute"]
        screen.pick(seat=world.ids[name])
        dock = pick_at_random(rng, screen)
        if not dock.ready:
            if dock["prompt"]:
                world.do(do="answer", prompt=dock["prompt"])
            continue
        shown = previewed[-1]
        assert screen.play() == 200, shown
        step = world.encounter.steps.latest("number")
        assert step.commands()[-1] == shown
        played[dock["pane"]] += 1
        if (
            not dock["prompt"]
            and (sums := played_sums(world, step, dock["by"]))
            and "Has to" not in screen.dock.html
            and not any(each.kind == "rescue" and dock["pane"] == "attack" for each in world.state().prompts)
        ):
            for said, was in zip(dock.sums(), sums, strict=True):
                assert said in (None, was), shown
            compared[dock["pane"]] += 1
    assert set(played) == {"attack", "action", "wealth", "rescue", "prompt"}, played
    assert set(compared) == {"attack", "action", "wealth", "rescue"}, compared


@pytest.mark.slow
@pytest.mark.one_pass
def test_attacks_and_rescues_play_what_they_previewed(world):
    """The walk above seldom has a hero on their turn beside someone under attack, so this sets it up."""
    world.gm.api("PATCH", world.at, {"options": {"turn_order": "free", "knockback": "off"}})
    add_kite(world)
    world.do(do="add", characters=[{"character": world.brute.pk}])
    rng, compared = random.Random(5), Counter()
    for pane in ["attack", "rescue"] * 15:
        world.do(do="rest")
        world.do(do="start_exchange")
        if pane == "rescue":
            world.do(do="attack", by=world.ids["Brute"], target=world.ids["Bo"], ask=["rescue"])
        hero, screen = world.ids[rng.choice(["Ada", "Kite", "Kite"])], Screen(world, world.alice)
        screen.pick(seat=hero)
        screen.pick(tab=pane)
        dock = pick_at_random(rng, screen, stay=True)
        if dock.ready:
            assert (dock["pane"], screen.play()) == (pane, 200)
            sums = played_sums(world, world.encounter.steps.latest("number"), hero)
            score, need = dock.sums()
            assert score == sums[0] and need in (None, sums[1]), dock.sent
            compared[pane] += 1
        while prompts := world.state().prompts:
            world.do(do="call_off", prompt=prompts[0].id)
    assert min(compared["attack"], compared["rescue"]) >= 10, compared


def test_a_rescue_is_played_with_the_skill_that_its_preview_counted(world):
    add_kite(world)
    world.begin()
    world.deal("Kite", "9S.1")
    world.do(do="attack", by=world.ids["Brute"], target=world.ids["Bo"], out_of_order=True)
    screen = Screen(world, world.gm)
    screen.pick(seat=world.ids["Kite"])
    assert screen.pick(tab="rescue", cards="9S.1").sums() == [17, 20]
    screen.play()
    assert played_sums(world, world.encounter.steps.latest("number"), world.ids["Kite"]) == [17, 20]


def test_an_attack_that_stood_in_for_a_used_one_is_not_kept(world):
    world.begin()
    screen = Screen(world, world.alice)
    assert "Energy Blast" in screen.pick(cards="9W.1")["attack"]
    screen.play()
    assert "Energy Blast" not in screen.pick()["attack"]
    world.do(do="start_exchange")
    assert "Energy Blast" in screen.pick()["attack"]
    punch = next(each for each in screen.dock.one_of["attack"] if "Energy" not in each)
    screen.pick(attack=punch)
    world.do(do="start_exchange")
    assert screen.pick()["attack"] == punch


def test_a_chosen_target_who_has_gone_must_be_chosen_again(world):
    world.do(do="add", characters=[{"character": world.brute.pk, "copies": 2}])
    first, second, third = (each.id for each in world.state().combatants if "Brute" in each.name)
    world.begin()
    screen = Screen(world, world.alice)
    world.do(do="adjust", who=first, out=True)
    assert screen.pick()["target"] == second  # Nobody had chosen the first.
    assert screen.pick(target=third, cards="9W.1").ready
    world.do(do="remove", who=third)
    assert screen.play() == 422
    for _ in range(2):
        dock = screen.pick()
        assert (dock["target"], dock.ready, dock["cards"]) == ("", False, "9W.1")
        assert "Your target has gone" in dock.html
    assert screen.pick(target=second).ready


def test_picking_cards_settles_on_the_target_that_is_shown(world):
    world.do(do="add", characters=[{"character": world.brute.pk}])
    world.begin()
    screen = Screen(world, world.alice)
    screen.pick(cards="9W.1")
    world.do(do="adjust", who=world.ids["Brute"], out=True)
    assert (screen.pick()["target"], screen.dock.ready) == ("", False)


def test_an_opponent_who_has_gone_does_not_leave_the_action_unopposed(world):
    world.deal("Ada", "9W.1")
    screen = Screen(world, world.alice)
    assert screen.pick(opposed_by=world.ids["Brute"], cards="9W.1").ready
    world.do(do="remove", who=world.ids["Brute"])
    assert [screen.pick().ready, screen.pick().ready, screen.pick(opposed_by="").ready] == [
        False,
        False,
        True,
    ]


def test_cards_picked_for_a_rescue_are_put_back_when_its_chance_has_passed(world):
    world.begin()
    world.do(do="attack", by=world.ids["Brute"], target=world.ids["Bo"], out_of_order=True)
    screen = Screen(world, world.alice)
    assert screen.pick(tab="rescue", cards="9W.1").ready
    world.do(do="call_off", prompt=world.state().prompts[0].id)
    assert (screen.pick()["pane"], screen.dock.ready) == ("attack", False)


def test_a_question_does_not_lose_the_action_that_was_being_prepared(world):
    world.deal("Ada", "9W.1", "2S.1")
    screen = Screen(world, world.alice)
    screen.pick(tab="action", using="Agility", difficulty="daunting")
    world.do(do="ambush", victims=[world.ids["Ada"]], difficulty="easy")
    assert screen.pick()["pane"] == "prompt"
    screen.play()
    assert [screen.dock[name] for name in ("pane", "using", "difficulty")] == [
        "action",
        "Agility",
        "daunting",
    ]
