"""Taglines, prose, word processors' lists and spreadsheets' paired columns."""

from dataclasses import replace

import pytest

from saga.abilities import Ability
from saga.catalogue.entries import Effect
from saga.sheet import Abilities, Gear, Power, Skill, SkillClass
from saga.statblock import read

STATS = "Strength 7, Agility 9, Intellect 5, Willpower 6, Edge 2"
MOTH = f"Moth\n{STATS}\n"
FLIGHT, SONAR = Power(name="Flight", intensity=8), Power(name="Sonar", intensity=4)


def sheets(text):
    return [found.sheet for found in read(text).characters]


def only(text):
    (found,) = read(text).characters
    return found.sheet, [notice.message for notice in found.warnings]


@pytest.mark.parametrize(
    "tagline",
    [
        "Cat burglar",
        "Mercenary For Hire",
        "Villain, 55 points",
        "Level 3 villain",
        '"Slow and steady"\nStreet-level villain',
    ],
)
def test_a_tagline_is_not_the_name(tagline):
    names = ["Iron Jackal", "Agent 13", "Moth"]
    found = sheets("\n\n".join(f"{name}\n{tagline}\n{STATS}\nPowers: Flight 8" for name in names))
    assert [(each.name, each.notes, each.powers) for each in found] == [
        (name, tagline, (FLIGHT,)) for name in names
    ]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (f"Villains of the Month\n{MOTH}", ["Moth"]),
        (f"# Night Shift\n## {MOTH}", ["Moth"]),
        (f"IRON JACKAL\nMERCENARY\n{STATS}", ["Iron Jackal"]),
        (f"Moth\nA thief who came in from the cold.\nCat burglar\n{STATS}", ["Moth"]),
        (f"Guard Dog\nHealth 8\nSkills: Tracking\n{MOTH}", ["Guard Dog", "Moth"]),
        (f"Guardian\nCat burglar\n{STATS}", ["Guardian"]),
        (f"{MOTH}Powers: Flight 8\nSlug\nGarden pest\n{STATS}", ["Moth", "Slug"]),
        (f"{MOTH}Powers:\nFlight 8\nGlue Spit\nGiant rat\n{STATS}", ["Moth", "Giant rat"]),
        (f"{MOTH}Powers: Flight 8\n\nSecondary stats\nHealth 30", ["Moth"]),
        (f"{MOTH}Powers: Flight 8\nStunt-Hover\nHealth 30", ["Moth"]),
        (f"{MOTH}Powers: Flight 8\n\nGlue Spit 6\nHealth 30", ["Moth"]),
    ],
)
def test_names_among_titles_and_lists(text, names):
    assert [each.name for each in sheets(text)] == names


@pytest.mark.parametrize(
    "drone",
    [
        "\nSentry Drone\nHealth 10\nPowers: Sonar 4",
        "Sentry Drone\nHealth 10\nPowers: Sonar 4",
        "\nSentry Drone\nFlying camera\nPowers: Sonar 4\nHealth: 10",
        "\nSentry Drone\nPowers: Sonar 4",
    ],
)
def test_a_character_without_abilities_is_not_merged_into_the_one_above(drone):
    moth, other = sheets(f"{MOTH}Powers: Flight 8\n{drone}")
    assert (moth.powers, moth.full_health, moth.notes) == ((FLIGHT,), 25, "")
    assert (other.name, other.powers) == ("Sentry Drone", (SONAR,))


@pytest.mark.parametrize("last", ["Equipment: Sword +3", "Skills: Boxing", "Hindrance: Overconfident"])
@pytest.mark.parametrize("gap", ["\n", "\n\n", ". "])
def test_prose_after_a_block_goes_to_the_notes(last, gap):
    bare, _ = only(MOTH + last)
    for prose in [
        "He fights with a knife (and a grin).",
        "Moth stole 3 cars, and sold them.",
        "Served 12 years. Hates cats. Escaped in 98.",
        "Born in Leeds, she learned to fight early.",
        "A quiet woman, mostly.",
        "She gets +2 when angry",
        "Wanted in 12 states",
        "Always carries a pistol.",
        "Likes dogs.",
        "Moth opens with her Energy Blast 12, then flees.",
        "Moth keeps 2 knives and a Rifle +4 in the trunk.",
        "Posted by sam42 on Tue 3",
        "She left the army in a hurry and took\na rifle +4",
    ]:
        sheet, warnings = only(MOTH + last + gap + prose)
        assert (replace(sheet, notes=""), sheet.notes.split()) == (bare, prose.split())
        assert any("kept in the notes" in each for each in warnings)


def test_entries_in_lower_case_or_with_a_full_stop_are_not_prose():
    sheet, _ = only(
        f"{MOTH}Equipment: a coil of rope, oil lamp.\nRusty old sword +3.\nHer father's axe +4\n"
        "Powers: Flight 8\nLimit: She must be barefoot.\nHindrances: She is afraid of cats"
    )
    assert (len(sheet.equipment), sheet.powers[0].limits) == (4, ("She must be barefoot",))
    assert (sheet.hindrances, sheet.notes) == (("She is afraid of cats",), "")


@pytest.mark.parametrize("label", ["Equipment: ", ""])
def test_what_is_worn_is_armour(label):
    for gear in ["Flak Jacket +2", "Heavy Leather (+1)", "Exoskeleton +4", "Exoskeleton 12", "Riot Gear +2"]:
        sheet, (warning,) = only(MOTH + label + gear)
        assert (sheet.equipment[0].effect, "armour" in warning) == (Effect.ARMOR, True)
    for gear in ["Leather Whip +2", "Flak Cannon +6", "Shotgun Shells +2", "Spiked Cape +2 [Melee]"]:
        assert only(MOTH + label + gear)[0].equipment[0].effect is Effect.WEAPON
    assert only(f"{MOTH}Equipment: Stealth Suit 8")[0].equipment[0].effect is Effect.PLAIN
    assert only(f"{MOTH}Equipment: Trench Coat")[0].equipment == (Gear(name="Trench Coat"),)


@pytest.mark.parametrize(
    "stats",
    [
        f"{STATS}\nHealth/Hand Size: 33/5",
        f"{STATS}\nHand Size (Health): 5 (33)",
        "Str/Agi/Int/Wil: 7/9/5/6\nEdge / Hand Size / Health 2 / 5 / 33",
        "Strength-7\nAgility -9\nIntellect—5\nWillpower ....... 6\nEdge –2\nHand Size-5\nHealth… 33",
    ],
)
def test_scores_that_share_a_label_or_follow_a_dash(stats):
    sheet, warnings = only(f"Moth\n{stats}")
    assert sheet.abilities == Abilities(strength=7, agility=9, intellect=5, willpower=6)
    assert (sheet.edge, sheet.hand_size, sheet.health, warnings) == (2, 5, 33, [])


@pytest.mark.parametrize(
    "powers",
    [
        "Powers:\nFlight\nIntensity: 8\nTrump Suit: Willpower\nStunt(s): Hover\nLimit-Night only\nSonar 4",
        "Powers-Flight 8, Trump: Will, Stunt-Hover, Limit–Night only, Sonar — 4",
        "Powers: Flight -8 (Trump Suit: Willpower; Stunt-Hover; Limit-Night only), Sonar–4",
        "Power\tIntensity\tTrump\tStunts\tLimits\nFlight\t8\tWillpower\tHover\tNight only\nSonar\t4",
        "| Power | Level | Suit | Stunt | Limit |\n|---|---|\n| Flight | 8 | Will | Hover | Night only |\n"
        "| Sonar | 4 | | | |",
    ],
)
def test_what_is_said_under_a_power_belongs_to_it(powers):
    sheet, warnings = only(MOTH + powers)
    flight = replace(FLIGHT, suit=Ability.WILLPOWER, stunts=("Hover",), limits=("Night only",))
    assert (sheet.powers, warnings) == ((flight, SONAR), [])


@pytest.mark.parametrize(
    ("power", "kept"),
    [
        ('Flight ("Moth Wings") 8', "Moth Wings"),
        ("Flight “Moth Wings” 8", "Moth Wings"),
        ("Flight 8 (a.k.a. Moth Wings)", "Moth Wings"),
        ("Flight 8\nRange: Firing distance", "Range: Firing distance"),
        ("Flight 8\nIntensity: 9", "Intensity: 9"),
    ],
)
def test_a_nickname_or_a_remark_is_no_stunt_and_no_power(power, kept):
    sheet, warnings = only(f"{MOTH}Powers:\n{power}")
    assert (sheet.powers, kept in sheet.notes, len(warnings)) == ((FLIGHT,), True, 1)


def test_a_small_minus_is_a_penalty_only_where_a_bonus_could_be():
    sheet, warnings = only(f"{MOTH}Powers: Body Armor -14, Claws -1\nEquipment: Sword -1, AK-47 +5")
    assert [each.rating for each in sheet.everything()] == ["14", "-1", "-1", "+5"]
    assert len([each for each in warnings if "dash" in each]) == 3


@pytest.mark.parametrize("bullet", ["\uf0b7\t", "\to\t", "o ", "§\t", "Ø\t", "➢ ", "+ ", "b)\t", "ii.\t"])
def test_a_word_processors_bullets(bullet):
    sheet, warnings = only(f"{MOTH}Powers:\n{bullet}Flight 8\n{bullet}Sonar .... 4")
    assert (sheet.powers, warnings) == ((FLIGHT, SONAR), [])


@pytest.mark.parametrize(
    ("titles", "cells"),
    [
        ("Power,Intensity,Power,Intensity", "Flight,8,Sonar,4"),
        ("Power 1,Power 2,Power 3,Intensity 1,Intensity 2,Intensity 3", "Flight,Sonar,,8,4,"),
        ("Power1,Level1,Power #2 Name,Power 2 Intensity", "Flight,8.0,Sonar,4"),
        ("Intensity 1,Power 1,Intensity 2,Power 2", "8,Flight,4,Sonar"),
        ("1st Power,Rank,2nd Power,Rank", "Flight,8,Sonar,4"),
        ("Powers,Intensities", '"Flight, Sonar","8, 4"'),
        ("Power,Intensity", "Flight,8\n,,,,,Sonar,4"),
    ],
)
def test_powers_in_paired_columns(titles, cells):
    sheet, warnings = only(f"Name,Str,Agi,Int,Wil,{titles}\nMoth,3,8,5,6,{cells}")
    assert (sheet.powers, warnings) == ((FLIGHT, SONAR), [])


def test_other_numbered_columns():
    sheet, warnings = only(
        "Name,Str,Agi,Int,Wil,Skill 1,Class 1,Power 1,Intensity 1,Stunts 1,Power 2,Intensity 2,"
        "Weapon 1,Bonus 1,Hindrance 1,Team 1\n"
        'Moth,3,8,5,6,Boxing,World,Flight,8,"Hover, Dive",,4,Sword,3,Overconfident,Blue'
    )
    assert sheet.skills == (Skill(name="Boxing", level=SkillClass.WORLD),)
    assert sheet.everything() == (replace(FLIGHT, stunts=("Hover", "Dive")), Gear(name="Sword", bonus=3))
    assert sheet.hindrances == ("Overconfident",)
    assert (sheet.notes, len(warnings)) == ("Intensity 2: 4\nTeam 1: Blue", 2)


@pytest.mark.parametrize(
    ("written", "limit"),
    [
        ("Sonar 4 (Charged 3)", "Charged 3"),
        ("Sonar 4 [Short Duration]", "Short Duration"),
        ("Sonar 4 (3 charges)", "3 charges"),
        ("Sonar 4\nLimits:\nCharged 3", "Charged 3"),
        ("Sonar 4, Limit: Charged (5)", "Charged (5)"),
    ],
)
def test_a_limit_is_neither_a_stunt_nor_a_power(written, limit):
    sheet, warnings = only(f"{MOTH}Powers: {written}")
    assert (sheet.powers, warnings) == ((replace(SONAR, limits=(limit,)),), [])


def test_a_limit_among_the_powers_goes_to_the_one_before_with_a_warning():
    sheet, warnings = only(f"{MOTH}Powers: Sonar 4, Charged 3, Flight 8 (Charged Dive)")
    assert sheet.powers == (replace(SONAR, limits=("Charged 3",)), replace(FLIGHT, stunts=("Charged Dive",)))
    assert warnings == ["Charged 3 is taken to be a limit on Sonar."]


def test_a_hindrance_is_read_as_play_will_read_it():
    sheet, warnings = only(f"{MOTH}Hindrances: Susceptible (Fire), Fatally Vulnerable, Phobic of dogs")
    assert sheet.hindrances == ("Susceptible (Fire)", "Fatally Vulnerable", "Phobic of dogs")
    assert warnings == [
        "Fatally Vulnerable never bites until it names its trigger, as in Fatally Vulnerable (Fire).",
        "Phobic of dogs is taken to be the hindrance Phobic.",
    ]
