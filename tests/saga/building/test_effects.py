"""What effects mean for building a hero, and how a sheet's entries are explained."""

from dataclasses import replace
from fractions import Fraction

import pytest

from saga.building import explaining
from saga.building.archetypes import archetypes
from saga.building.changes import differences, merge
from saga.building.cosmic import shielding
from saga.building.costs import bill
from saga.building.legality import appraise_change, standing_faults
from saga.building.rules import HeroRules
from saga.building.summary import full_figures
from saga.effects.definitions import Definition
from saga.effects.outcomes import Impose
from saga.effects.uses import Use
from saga.sheet import Battlesuit, Gear, Power, Sheet, spelt_as_catalogue

pytestmark = pytest.mark.one_pass

RULES = HeroRules()
BARE = Sheet(name="Ada", edge=1)
GLUE = Definition(
    section="power", name="Glue", uses=(Use(on_success=(Impose(condition="Prone"),)),), stunts=("Paralysis",)
)


def having(name, *stunts, intensity=10, **more):
    return replace(BARE, powers=(Power(name=name, intensity=intensity, stunts=stunts, **more),))


def faults(sheet, rules=RULES, **more):
    return [(each.rule, each.needs_consent) for each in standing_faults(sheet, rules, **more)]


def earned(*hindrances):
    return bill(BARE, RULES).total - bill(replace(BARE, hindrances=hindrances), RULES).total


def words(sheet, rule_set="cards"):
    return {each.label: each.text for each in explaining.of_power(sheet, sheet.everything()[0], rule_set)}


def test_e4_a_power_that_the_parent_does_not_list_needs_consent_as_a_stunt():
    assert faults(having("Light Control", "blinding", "Area", "Rainbows")) == []
    assert faults(having("Light Control", "Rainbows, mind control")) == [("E4", True)]
    assert faults(having("Prism", "Blinding", works_as="Light Control")) == []
    suit = Battlesuit(name="Rig", intensity=10, powers=having("Flight", "Paralysis").powers)
    assert faults(replace(BARE, battlesuits=(suit,))) == [("E4", True)]


def test_e4_a_campaigns_own_power_lists_its_own_stunts():
    rules = HeroRules(definitions=(GLUE,))
    assert faults(having("Glue", "Paralysis"), rules) == []
    assert faults(having("Flight", "Glue"), rules) == [("E4", True)]
    assert faults(replace(having("Glue", "Paralysis"), definitions=(GLUE,))) == [("E4", True)]


@pytest.mark.parametrize(
    "name", ["Resistance", "Invulnerability", "Absorption", "Detection", "Ability Boost"]
)
def test_e4_what_a_protection_or_a_sense_names_is_no_stunt(name):
    assert faults(having(name, "Magic"), HeroRules(banned=("Magic",))) == []


def test_p3_a_ban_covers_a_stunt_even_a_listed_one():
    sheet = having("Telepathy", "Mind Control")
    assert faults(sheet, HeroRules(banned_for_heroes=("mind control",))) == [("P3", False)]
    assert faults(sheet, HeroRules(banned_for_heroes=("Mind Control",)), hero=False) == []
    assert faults(sheet, HeroRules(banned=("Mind Control",)), hero=False) == [("P3", False)]


def test_p3_a_hero_keeps_a_stunt_that_is_now_faulty_but_cannot_spread_it():
    rules, before = HeroRules(banned=("Magic",)), having("Flight", "Magic")
    raised = having("Flight", "Magic", intensity=11)
    spread = replace(before, powers=before.powers + having("Digging", "Magic").powers)
    assert appraise_change(before, raised, rules, Fraction(1)).faults == ()
    assert [each.rule for each in appraise_change(before, spread, rules, Fraction(99)).blocking] == ["P3"]


def test_e5_non_corporeal_earns_nothing_and_leaves_room_for_two_that_do():
    assert earned("Non-Corporeal") == earned("non corporeal (a ghost)") == 0
    assert earned("Non-Corporeal", "Frail", "Unlucky") == 6


def test_e5_a_hindrance_with_a_trigger_is_spelt_and_priced_as_that_hindrance():
    typed = replace(BARE, hindrances=("susceptible (Fire)", "guilt ridden: her brother", "Owes (a lot)"))
    assert spelt_as_catalogue(typed).hindrances == (
        "Susceptible (Fire)",
        "Guilt-Ridden: her brother",
        "Owes (a lot)",
    )
    assert (earned("Susceptible (Fire)"), earned("Susceptible (Fire)", "Susceptible (Cold)")) == (3, 6)
    assert earned("Frail", "Frail (very)") == 3


@pytest.mark.parametrize(
    "ghost",
    [
        having("Phasing"),
        having("Density Control"),
        having("Lightning Speed", "Phasing"),
        replace(BARE, hindrances=("Non-Corporeal",)),
    ],
)
def test_d12_being_able_to_be_phased_shields_against_physical_and_energy(ghost):
    assert [each.shielded for each in shielding(ghost)] == [True, True, False]
    cosmic = replace(ghost, powers=(*ghost.powers, Power(name="Psi-Screen", bonus=11)))
    assert faults(cosmic) == [("D12", True)]
    assert appraise_change(cosmic, replace(cosmic, calling="Outcast"), RULES, Fraction(0)).faults == ()


def test_a_harmless_attack_has_no_damage_in_the_figures():
    damage = {each.label: each.damage.terms for each in full_figures(having("Mind Control")).attacks}
    assert damage["Punch"] and not damage["Mind Control"]


def test_definitions_are_no_change_and_survive_a_merge():
    base = having("Glue")
    mine, theirs = replace(base, calling="Soldier", definitions=(GLUE,)), replace(base, edge=2)
    assert [each.what for each in differences(base, mine)] == ["Calling"]
    assert merge(base, mine, theirs) == (replace(mine, edge=2), ())


def test_a_power_is_explained_with_its_numbers_stunts_and_limits():
    assert words(having("Ensnarement", "Blinding", intensity=12, limits=("Charged 5", "Smells"))) == {
        "": "Ranged, vs Agility: Held 12.",
        "Blinding": "Ranged, vs Agility at −4: Blinded for an aura.",
        "Charged": "5 uses until a rest.",
    }
    assert words(having("Air Control", "Flight"))["Flight"] == "An action gives the user Flight 10."
    assert "vs Willpower at −4" in words(having("Psychic Blast", "Stun"))["Stun"]
    assert "Shove Away" in words(having("Telekinesis")).keys() - words(having("Telekinesis"), "d20").keys()


def test_armor_weapons_and_resistances_are_explained_from_their_numbers():
    assert "to 10" in words(having("Body Armor"))[""]
    assert words(having("Resistance", "Fire, Cold"))[""] == "Adds 10 to defence against Fire and Cold."
    assert words(replace(BARE, equipment=(Gear(name="Sword", bonus=3),)))[""].endswith("physical damage +3.")


def test_a_hindrance_is_explained_by_what_it_names():
    def said(line):
        return " ".join(each.text for each in explaining.of_hindrance(BARE, line))

    assert "against fire attacks" in said("Susceptible (Fire)") and "never bites" in said("Susceptible")
    assert "Blinded" in said("Physically Disabled (blind)") and "Agility is 0" in said("Physically Disabled")
    assert said("Owes money") == ""


def test_the_archetypes_hold_phase_control_and_have_hindrances_that_bite():
    sheets = archetypes().values()
    said = " ".join(
        e.text for s in sheets for p in s.everything() for e in explaining.of_power(s, p, "cards")
    )
    assert all(each in said for each in ("Held 15", "Phased", "Controlled", "Burning 15", "Powerless"))
    assert all(explaining.of_hindrance(sheet, line) for sheet in sheets for line in sheet.hindrances)
    assert sum(len(sheet.hindrances) for sheet in sheets) >= 5


def test_a_limit_that_applies_once_earns_once():
    def price(*limits):
        return bill(
            Sheet(name="Zap", powers=(Power(name="Flight", intensity=9, limits=limits),)), HeroRules()
        ).total

    assert price("Charged 3", "Charged 5") == price("Charged 3") > price("Charged 3", "Unpredictable")
