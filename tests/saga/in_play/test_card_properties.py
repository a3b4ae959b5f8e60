"""Random card fights among characters with random powers, conditions and GM-made effects."""

import os
import random
from collections import Counter
from dataclasses import replace

import pytest

from saga.cards import State, apply, commands, events, new_state
from saga.cards.advice.offers import offers
from saga.cards.advice.preview import preview
from saga.cards.gm.undo import rewind
from saga.cards.narration import narrate
from saga.cards.view import see, witnessed
from saga.chance import Stacked
from saga.deck import fate_deck
from saga.options import Options
from saga.refusal import Refusal
from saga.values import from_json, load, to_json
from saga.viewer import Viewer
from tests.saga.in_play import chaos

pytestmark = pytest.mark.slow

SEEDS = range(*map(int, os.environ.get("SEEDS", "0 24").split()))
ALL_CARDS = sorted(card.id for card in fate_deck())
GM, PLAYER = Viewer(gm=True), Viewer(heroes=frozenset({"c0"}))
LURKER = "Zymurgy"


def random_command(rng, state):
    cast = state.combatants
    if state.prompts:
        prompt = rng.choice(state.prompts)
        answers = offers(state, GM, prompt.who, with_uses=False).answers
        way = rng.choice(answers) if answers else None
        unusual = {"using": way.using, "mode": way.mode} if way and way.base is None else {"luck": True}
        return {"do": "answer", "prompt": prompt.id, **rng.choice([{}, {}, {"decline": True}, unusual])}
    ready = [each for each in cast if each.has_action]
    if not (state.exchange and ready) or rng.random() < 0.04:
        return {"do": rng.choice(["start_exchange"] * 8 + ["end_fight", "rest"])}
    for each in cast:
        if each.calling or (each.injury_offers and rng.random() < 0.2):
            marked = {"do": "mark_calling", "answered": True} if each.calling else {"do": "check_injury"}
            return marked | {"who": each.id}
    if rng.random() < 0.17:
        return chaos.random_tool(rng, cast)
    actor = rng.choice(ready)
    target, *others = rng.sample([each.id for each in cast if each is not actor], 2)
    with_uses = rng.random() < 0.65
    offered = offers(state, GM, actor.id, target, with_uses=with_uses)
    cards = {"cards": [card.id for card in rng.sample(actor.hand, min(len(actor.hand), 1))]}
    if offered.uses:
        offer = chaos.pick_offer(rng, offered.uses)
        place = {"to": actor.at + 1} if "to" in offer.takes and rng.random() < 0.5 else {}
        return (
            chaos.as_a_command(rng, offer, actor.id, target, others) | place | (cards if offer.plays else {})
        )
    way = rng.choice(offered.attacks)
    moving = {"aloft": offered.aloft, "carrying": offered.loads[: rng.randint(0, 1)]}
    return {"by": actor.id} | rng.choice(
        [
            *[
                {
                    "do": "attack",
                    "target": target,
                    "using": way.using,
                    "skill": way.skill,
                    "gear": way.gear,
                    **cards,
                }
            ]
            * 3,
            {
                "do": "move",
                "to": rng.randint(0, 1),
                **rng.choice([moving, {"vehicle": next(iter(offered.vehicles), None)}]),
            },
            {"do": "pass"},
            *(
                {"do": "switch_hindrance", "hindrance": e.hindrance, "bites": not e.bites}
                for e in offered.hindrances
            ),
            *({"do": "switch_power", "power": each.power, "on": each.on} for each in offered.switches[:1]),
            *({"do": "try_stunt", "power": each, "stunt": "Phasing"} for each in offered.stunt_powers[:1]),
        ]
    )


def opening(rng):
    options = Options(
        turn_order="free",
        force_field=rng.choice("AB"),
        hero_health=rng.choice(["house", "house", "cards_only"]),
        knockback=rng.choice(["heroes", "off", "off"]),
        thrown_weapons=rng.choice(["at_hand", "fetched"]),
        concentrated_fire="on",
    )
    house = chaos.house_definitions(rng)
    arrivals = tuple(
        commands.Arrival(
            id=f"c{place}",
            sheet=chaos.random_sheet(rng, name, house),
            hero=place < 2,
            hidden=name == LURKER,
            group_size=3 if place == 3 else 1,
        )
        for place, name in enumerate(["Ada", "Bo", "Cur", "Dregs", LURKER])
    )
    state = replace(new_state(options, rng), definitions=house)
    return apply(state, commands.Join(arrivals=arrivals), rng)[0]


def random_fight(seed, length=70):
    """Yields each state, a command, the seed of its shuffles, and what came of it, or None if refused."""
    rng = random.Random(seed)
    state = opening(rng)
    for _ in range(length):
        command, luck = load(commands.Command, random_command(rng, state)), rng.random()
        try:
            outcome = apply(state, command, random.Random(luck))
        except Refusal:
            outcome = None
        yield state, command, luck, outcome
        state = outcome[0] if outcome else state


@pytest.fixture(scope="module")
def steps():
    return [step for seed in SEEDS for step in random_fight(seed)]


@pytest.fixture(scope="module")
def accepted(steps):
    return [(before, command, luck, *outcome) for before, command, luck, outcome in steps if outcome]


def test_the_fights_reach_every_new_command_and_many_effects(steps, accepted):
    done = Counter(command.do for _, command, *_ in accepted)
    assert done.keys() >= {"use", "intervene", "try_stunt", "switch_hindrance", "mark_calling"}
    used = {command.use for _, command, *_ in accepted if command.do == "use"}
    borne = {each.name for *_, state, _ in accepted for one in state.combatants for each in one.conditions}
    assert len(used) > 50 and len(borne) > 35 and {"Knack", "Gambit"} <= used
    asked = {prompt.kind for *_, state, _ in accepted for prompt in state.prompts}
    assert asked >= {"avoid", "ruling", "stunt"}
    assert 0.05 < 1 - len(accepted) / len(steps) < 0.5


def test_all_96_cards_stay_accounted_for_and_health_in_bounds(accepted):
    for *_, state, _ in accepted:
        assert sorted(card.id for card in state.all_cards()) == ALL_CARDS
        for each in state.combatants:
            assert 0 <= each.health <= each.sheet.full_health and (each.health or each.out)
            assert len(each.hand) <= each.sheet.full_hand


def test_nothing_loops_or_gets_stuck(accepted):
    for *_, state, _ in accepted:
        assert bool(state.tasks) == bool(state.prompts)
        if state.prompts:
            for _ in range(20 * len(state.tasks)):
                if state.prompts:
                    state, _ = apply(state, commands.Answer(prompt=state.prompts[-1].id), Stacked())
            assert not state.prompts


def test_nobody_is_awaited_who_cannot_pass(accepted):
    for *_, state, _ in accepted[::4]:
        for each in () if state.prompts else see(state, GM).table.waiting_for:
            assert each == "gm" or apply(state, commands.Pass(by=each), Stacked())


def test_the_stored_log_replays_and_undo_restores(accepted):
    for before, command, luck, after, happened in accepted[::4]:
        stored = from_json(State, to_json(before))
        again = apply(stored, from_json(commands.Command, to_json(command)), random.Random(luck))
        assert again == (after, happened)
        assert replace(rewind(after, stored, 1, happened)[0], serial=before.serial) == before
        assert all(from_json(events.Event, to_json(each)) == each and narrate(each).text for each in happened)


def test_a_preview_gives_the_numbers_of_the_result(accepted):
    compared = 0
    for before, command, _, _, happened in accepted:
        result = next((each for each in happened if isinstance(each, events.Resolved)), None)
        if result and command.do in ("use", "attack") and not any(getattr(e, "flips", ()) for e in happened):
            shown = preview(before, GM, command, with_odds=True)
            assert shown.score == result.score
            if shown.against and not any(each.rule == "E9" for each in shown.against.terms):  # Not a chase.
                assert (shown.against.total, shown.enough) == (result.against.total, result.success)
                assert shown.odds.chance == result.success
                compared += 1
            hit = next((each for each in happened if isinstance(each, events.Damaged)), None)
            if shown.damage and result.success and hit and hit.who == result.target:
                assert shown.damage == hit.damage
    assert compared > 40


def test_no_secret_leaks(accepted):
    """Nothing that a player is shown names the hidden NPC, or changes when the unseen cards are swapped."""
    checked = 0
    for before, _, _, state, happened in accepted[::4]:
        if not all(each.combatant("c4").hidden for each in (before, state)):
            continue
        pile = state.draw_pile[::-1]
        twin = replace(state, draw_pile=pile, combatants=tuple(c for c in state.combatants if not c.hidden))
        assert see(twin, PLAYER) == see(state, PLAYER)
        shown = [see(state, PLAYER), *witnessed(happened, PLAYER), offers(state, PLAYER, "c0", "c2")]
        assert not [text for text in map(to_json, shown) if LURKER in text or '"c4"' in text]
        checked += 1
    assert checked > 50
