from dataclasses import replace

import pytest

from saga.abilities import Ability
from saga.building.house_definitions import (
    DefinedEntry,
    adopting,
    copy_of,
    faults_of,
    is_named_on,
    needed_by,
    own_entry,
    with_entry,
)
from saga.building.house_reading import read_for_campaign
from saga.building.rules import HeroRules, HouseEntry
from saga.catalogue.definitions import DEFINITIONS, find
from saga.effects.definitions import Definition
from saga.effects.outcomes import Heal, Impose
from saga.effects.passives import Bears, ToHit
from saga.effects.uses import Use, UsedOn
from saga.exports import writing
from saga.options import Options
from saga.scenario.trial import bouts
from saga.sheet import Power, Sheet
from saga.values import dump, load

DIZZY = Definition(section="condition", name="Dizzy", rules=(ToHit(amount=-3),))
SPIN = Definition(section="power", name="Spin", uses=(Use(on_success=(Impose(condition="Dizzy"),)),))
TWIRL = replace(SPIN, section="stunt", name="Twirl")
VERTIGO = Definition(section="hindrance", name="Vertigo", rules=(Bears(condition="Dizzy"),), bites="switch")
SLACK = Definition(section="condition", name="Held")
RULES = HeroRules(definitions=(DIZZY, SPIN, TWIRL, VERTIGO, SLACK))
MENDING = Use(on=UsedOn.SELF, on_success=(Heal(),) * 8)


def having(*powers, **more):
    return Sheet(name="Top", powers=tuple(Power(name=name, intensity=8) for name in powers), **more)


@pytest.mark.parametrize(
    ("sheet", "needed"),
    [
        (having("Flight"), ()),
        (having("spin"), (SPIN, DIZZY)),
        (having("Ensnarement"), (SLACK,)),
        (having(hindrances=("Vertigo (heights)",)), (VERTIGO, DIZZY)),
        (Sheet(name="Top", powers=(Power(name="Flight", stunts=("Loop, Twirl",)),)), (TWIRL, DIZZY)),
        (Sheet(name="Top", powers=(Power(name="Whirl", works_as="Spin"),)), (SPIN, DIZZY)),
    ],
)
def test_a_sheet_needs_what_its_entries_lead_to(sheet, needed):
    assert needed_by(sheet, RULES.definitions) == needed


@pytest.mark.parametrize(
    ("definition", "fault"),
    [
        (replace(SPIN, name="SPIN!"), "already has a power called"),
        (replace(SPIN, name="???"), "needs a letter or a digit"),
        (replace(TWIRL, name="Up/Down"), "several stunts"),
        (replace(SPIN, section="skill"), "can't change what a skill does"),
        (replace(SPIN, name="Big", uses=tuple(replace(MENDING, name=n) for n in "abcde")), "at most 40"),
        (replace(SPIN, name="Sap", uses=(replace(MENDING, on_success=(Heal(amount=-5),)),)), "below 0"),
        (replace(SPIN, name="Timed", n=3), "Only a condition has a number"),
        (replace(DIZZY, name="Phased", rules=(Bears(condition="Dizzy"),)), "Non-Corporeal would break"),
    ],
)
def test_an_entry_is_refused_with_its_cause(definition, fault):
    assert fault in " ".join(faults_of(DefinedEntry(definition=definition), RULES))


def test_a_campaigns_entries_have_a_limit_in_number_and_in_size():
    many = tuple(replace(DIZZY, name=f"Dizzy {n}") for n in range(200))
    large = tuple(replace(each, rules=DIZZY.rules * 8) for each in many[:125])
    for house, limit in ((many, "at most 200"), (large, "at most 1,000")):
        assert limit in faults_of(DefinedEntry(definition=DIZZY), HeroRules(definitions=house))[0]


def test_an_import_adopts_nothing_unsound_unneeded_or_that_would_change_ours():
    endless = replace(SPIN, name="Blur", uses=(replace(MENDING, cost="free"),))
    sheet = having("Spin", "Blur", "Ensnarement", definitions=(*RULES.definitions, endless))
    assert adopting(HeroRules(), [sheet]).definitions == (SPIN, DIZZY)
    reading = read_for_campaign(writing.write(sheet, "json"), HeroRules(), hero=False, by_gm=True)
    said = " ".join(notice.message for notice in reading.warnings)
    assert "Held works differently in this campaign" in said and "it would be endless" in said


def test_an_adopted_power_keeps_its_suit_and_what_of_ours_it_works_as():
    def adopted(works_as, rules=None):
        power = Power(name="Spin", suit=Ability.AGILITY, works_as=works_as)
        return adopting(rules or HeroRules(), [Sheet(name="Top", powers=(power,), definitions=(SPIN, DIZZY))])

    for given, kept in (("stun blast", "Stun Blast"), ("Nonsense", None)):
        entry = DefinedEntry(definition=SPIN, suit=Ability.AGILITY, works_as=kept)
        assert own_entry(adopted(given), "power", "Spin") == entry
    full = HeroRules(catalogue=tuple(HouseEntry(section="skill", name=f"Craft {n}") for n in range(200)))
    assert load(HeroRules, dump(adopted(None, full))) == full


def test_defining_a_listed_name_keeps_the_suit_that_it_was_given():
    listed = HeroRules(
        definitions=(DIZZY,), catalogue=(HouseEntry(section="power", name="Spin", suit="agility"),)
    )
    defined = with_entry(listed, DefinedEntry(definition=SPIN))
    assert own_entry(defined, "power", "Spin").suit == "agility"
    assert with_entry(defined, DefinedEntry(definition=SPIN), "Spin").catalogue == ()


def test_of_two_imported_versions_the_second_is_told_that_it_gives_way():
    sheets = [having("Spin", definitions=(each, DIZZY)) for each in (SPIN, replace(SPIN, uses=(MENDING,)))]
    first, second = read_for_campaign(writing.as_json(sheets), HeroRules(), hero=False, by_gm=True).characters
    assert "another of these sheets" in str(second.warnings) and "another" not in str(first.warnings)


TOP = Sheet(
    name="Top",
    powers=(Power(name="Spin", intensity=8), Power(name="Flight", intensity=4, stunts=("Twirl",))),
    hindrances=("Vertigo (heights)",),
    definitions=(SPIN, TWIRL, VERTIGO, DIZZY),
)


def test_a_sheet_names_its_powers_stunts_and_hindrances():
    assert [each for each in RULES.definitions if is_named_on(TOP, each)] == [SPIN, TWIRL, VERTIGO]
    assert not any(is_named_on(having("Flight", hindrances=("Frail",)), each) for each in RULES.definitions)


def test_a_text_export_reads_back_by_the_campaigns_names_and_elsewhere_says_what_is_lost():
    sheet = TOP
    for text in (
        *(writing.write(sheet, s) for s in ("text", "markdown", "bbcode")),
        writing.as_csv([(sheet, {})]),
    ):
        (found,) = read_for_campaign(text, RULES, hero=True).characters
        assert writing.WITHOUT_EFFECTS in text and (found.sheet, found.warnings) == (sheet, ())
        (notice,) = read_for_campaign(text.replace("'", "’"), HeroRules(), hero=True).warnings
        assert notice.message.endswith("Here, nothing defines Spin, Twirl and Vertigo (heights).")


def log_of(definition, rule_set):
    tried = bouts(definition, RULES, rule_set, Options())
    return [" ".join(map(str, bout.lines)) for bout in tried]


@pytest.mark.parametrize("rule_set", ["cards", "d20"])
def test_a_trial_shows_a_hit_a_miss_and_the_rules_in_their_sums(rule_set):
    for definition in (SPIN, TWIRL):
        hit, miss = log_of(definition, rule_set)
        assert "Dummy has a condition: Dizzy" in hit and "Tester misses Dummy" in miss and "Dizzy" not in miss
    for definition in (DIZZY, VERTIGO):
        (punches,) = log_of(definition, rule_set)
        assert "Dummy attacks Tester" in punches and "Dizzy 3" in punches


@pytest.mark.parametrize("rule_set", ["cards", "d20"])
def test_a_copy_of_any_of_ours_can_be_saved_and_tried(rule_set):
    for ours in (each for each in DEFINITIONS if each.section != "skill"):
        copy = copy_of(DefinedEntry(definition=ours), f"Own {ours.name}")
        tried = bouts(
            copy.definition, with_entry(HeroRules(), copy), rule_set, Options(concentrated_fire="on")
        )
        assert tried and all(bout.lines for bout in tried), ours.name
        assert "can't be tried" not in str(tried), tried


def test_a_copy_of_a_power_keeps_its_suit_and_reach():
    copy = copy_of(DefinedEntry(definition=find("power", "Paralysis")), "Numbing")
    assert (copy.suit, copy.works_as, copy.definition.uses[0].reach) == ("willpower", None, "melee")
