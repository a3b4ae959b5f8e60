"""The tactics play powers, conditions and sides."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from saga.cards import engine as card_engine
from saga.catalogue import POWERS
from saga.catalogue.conditions import COMMON, FROM_MANOEUVRES, FROM_POWERS
from saga.catalogue.hindrances import HINDRANCE_EFFECTS
from saga.d20 import engine as d20_engine
from saga.effects.definitions import Definition
from saga.effects.outcomes import Impose
from saga.effects.passives import Forbids, Grants
from saga.effects.uses import Use
from saga.effects.vocabulary import Trait
from saga.simulation import results, setups
from tests.saga.cards.fight import Fight, hero, npc
from tests.saga.d20.play import Play

pytestmark = pytest.mark.one_pass

WEAK = "Strength 3X, Agility 5X, Willpower 5X, Edge 2"
BRUTE = "Brute (Strength 11X, Agility 4X, Willpower 2X, Edge 1)"


def card_fight(*blocks, **options):
    cast = (npc(each[1:]) if each[0] == "!" else hero(each) for each in blocks)
    return Fight(*cast, start=False, **options)


@pytest.fixture(params=[card_fight, Play], ids=["cards", "d20"])
def stage(request):
    return request.param


@pytest.fixture
def done(monkeypatch):
    """Counts the commands that the engines accept, by who and what."""
    counts = Counter()

    def counting(carry_out):
        def counted(table, command):
            carry_out(table, command)
            what = getattr(command, "use", None) or getattr(command, "power", None) or command.do
            counts[getattr(command, "by", None), what] += 1
            counts["target", getattr(command, "target", None)] += 1

        return counted

    for engine in (card_engine, d20_engine):
        monkeypatch.setattr(engine, "carry_out", counting(engine.carry_out))
    return counts


def report(table, fights=10):
    ready = setups.ready(table.state if isinstance(table, Fight) else table.scene)
    return results.report(setups.play(ready, map(random.Random, range(fights))), setups.cast_of(ready))


def impose(table, who, condition, **more):
    table.do("intervene", who=[who], how={"tool": "impose", "condition": condition, **more})


@pytest.mark.parametrize("power", ["Ensnarement", "Paralysis", "Mind Control"])
@pytest.mark.parametrize("heroic", [True, False])
def test_a_weakling_on_either_side_wins_by_subduing(stage, power, heroic):
    mine, theirs = ("", "!") if heroic else ("!", "")

    def wins(powers):
        chance = report(stage(f"{mine}Ada ({WEAK}{powers})", theirs + BRUTE), 20).heroes_win.chance
        return chance if heroic else 1 - chance

    assert wins(f"; {power} 20") > wins("") + 0.25


@pytest.mark.parametrize(
    "power", ["Animal Form", "Invisibility", "Duplication", "Animation", "Nullification"]
)
def test_a_use_that_promises_more_than_a_punch_is_made(stage, done, power):
    foe = "!Eve (Strength 6X, Agility 4X, Willpower 2X, Edge 1; Energy Blast 12)"
    report(stage(f"Ada ({WEAK}; {power} 14)", foe))
    assert done["ada", power] >= 5 and done["ada", "attack"]


def test_nullification_is_not_wasted_on_someone_with_no_powers(stage, done):
    report(stage(f"Ada ({WEAK}; Nullification 14)", f"!{BRUTE}"))
    assert done["ada", "attack"] and not done["ada", "Nullification"]


def test_a_helpers_wounds_are_its_summoners(stage):
    found = report(stage("Ada (Strength 1X, Edge 1; Animation 28)", "!Eve (Strength 5X, Edge 1)"))
    assert [each.name for each in found.cast] == ["Ada", "Eve"] and found.cast[0].wounds_dealt > 10


@pytest.mark.parametrize(("condition", "n", "relief"), [("Held", 4, "Escape"), ("Burning", 20, "Put out")])
def test_a_condition_is_carried_in_and_got_rid_of(stage, done, condition, n, relief):
    table = stage("Ada (Strength 9X, Agility 9X, Edge 3)", "!Eve (Strength 8X, Agility 3X, Edge 1)")
    impose(table, "ada", condition, n=n)
    report(table)
    assert done["ada", relief] >= 5 and done["ada", "attack"]


def test_the_prone_get_up_and_still_attack(done):
    table = card_fight("Ada (Strength 30X, Agility 20X, Edge 4)", "!Eve (Strength 1X, Edge 1)")
    impose(table, "ada", "Prone")
    assert report(table).mean_length == 1 and done["ada", "Get up"] == 10


def test_a_phaser_slips_a_hold_and_turns_solid_to_attack(stage, done):
    table = stage("Ada (Strength 9X, Agility 9X, Edge 3; Phasing 9)", "!Eve (Strength 3X, Edge 1)")
    impose(table, "ada", "Held", n=40)
    assert report(table).heroes_win.chance == 1 and not done["ada", "Escape"]


def test_an_npc_raises_its_field_as_a_counteraction(done):
    report(card_fight(BRUTE, f"!Eve ({WEAK}; Force Field 12)"))
    assert done["eve", "Force Field"] >= 10


def test_a_hindrance_is_shaken_off_only_against_a_mentalist(stage, done):
    for foe, shakes in (("", False), ("; Psychic Blast 8", True)):
        table = stage(
            "Ada (Strength 2X, Willpower 14X, Edge 2; Hindrance: Phobic)", f"!Eve (Strength 9X{foe})"
        )
        table.do("switch_hindrance", by="ada", hindrance="Phobic")
        report(table)
        assert bool(done["ada", "Shake it off"]) is shakes


def test_a_suppressed_power_stays_suppressed(stage):
    table = stage(f"Ada ({WEAK}; Energy Blast 30)", f"!{BRUTE}")
    before = report(table).heroes_win.chance
    impose(table, "ada", "Powerless")
    assert report(table).heroes_win.chance < before - 0.5


def test_a_campaigns_own_manoeuvre_and_condition_are_played(stage, done):
    rules = (Forbids(deed="act"), Grants(trait=Trait.SUBDUED))
    asleep = Definition(section="condition", name="Asleep", rules=rules)
    lullaby = Definition(
        section="manoeuvre", name="Lullaby", uses=(Use(on_success=(Impose(condition="Asleep"),)),)
    )
    table = stage("Ada (Strength 8X, Agility 20X, Edge 2)", "!Eve (Strength 20X, Agility 1X, Edge 1)")
    name = "state" if stage is card_fight else "scene"
    setattr(table, name, replace(getattr(table, name), definitions=(asleep, lullaby)))
    assert report(table).heroes_win.chance > 0.5 and done["ada", "Lullaby"]


def test_objects_and_bystanders_are_left_alone_and_a_third_side_fights_both(stage, done):
    table = stage(f"Ada ({WEAK})", f"!{BRUTE}", "!Cop (Strength 11X, Edge 1)", "!Kid (Strength 1X)")
    table.do("intervene", who=["cop"], how={"tool": "side", "side": "Police"})
    table.do("intervene", who=["kid"], how={"tool": "side", "side": None})
    table.do("intervene", how={"tool": "object", "name": "Car", "material": 8})
    found = report(table)
    assert [each.name for each in found.cast] == ["Ada", "Brute", "Cop"]
    assert {who for kind, who in done if kind == "target"} == {None, "ada", "brute", "cop"}


def test_a_fight_in_which_nobody_can_act_is_stopped(stage):
    table = stage(f"Ada ({WEAK})", f"!{BRUTE}")
    for who in ("ada", "brute"):
        impose(table, who, "Paralysed")
    assert report(table, 1).unfinished == 1


@pytest.mark.parametrize(
    ("at", "option", "throws"), [(1, "at_hand", 0), (2, "at_hand", 1), (2, "fetched", 0)]
)
def test_a_sword_is_thrown_only_when_a_step_isnt_enough(done, monkeypatch, at, option, throws):
    monkeypatch.setattr("saga.simulation.card_fight.LONGEST_FIGHT", 1)
    ada = hero("Ada (Strength 9X, Agility 9X, Edge 2; Equipment: Sword +4)")
    table = Fight(ada, npc("Eve (Strength 1X)", at=at), start=False, thrown_weapons=option)
    impose(table, "eve", "Paralysed")
    report(table, 1)
    assert (done["ada", "move"], done["ada", "attack"]) == (1, 1 if at == 1 else throws)


@pytest.mark.slow
def test_every_power_condition_and_hindrance_can_be_simulated(stage, monkeypatch):
    for runner in ("card_fight", "d20_tactics"):
        monkeypatch.setattr(f"saga.simulation.{runner}.LONGEST_FIGHT", 4)
    conditions, names = (*COMMON, *FROM_POWERS, *FROM_MANOEUVRES), [each.name for each in POWERS]
    for number, power in enumerate(POWERS):
        hindrance = HINDRANCE_EFFECTS[number % len(HINDRANCE_EFFECTS)].name
        stunts = f" ({', '.join(power.stunts)})" if power.stunts else ""
        first, second = f"{power.name} 12{stunts}", f"{names[number * 7 % len(names) - 1]} 9"
        table = stage(
            f"Ada ({WEAK}; {first})",
            f"Bo ({WEAK}; {second}; Hindrance: {hindrance})",
            f"!Eve ({WEAK}; {first})",
            f"!Fay ({WEAK}; {second})",
        )
        for who in ("bo", "fay"):
            impose(table, who, conditions[number % len(conditions)].name)
        assert report(table, 1).fights == 1
