"""What there is to warn of in an entry, however it was read."""

from collections.abc import Iterator

from saga.catalogue import (
    CALLINGS,
    HINDRANCES,
    POWERS,
    SKILLS,
    calling_named,
    did_you_mean,
    hindrance_named,
    power_named,
    skill_named,
)
from saga.catalogue.definitions import find_hindrance
from saga.catalogue.entries import Effect
from saga.catalogue.weapons import reach_by_name
from saga.effects.vocabulary import When
from saga.sheet import Gear, Power, Sheet, Skill, SkillClass
from saga.statblock.findings import NoticeKind
from saga.statblock.house import House
from saga.statblock.vocabulary import Section

Remark = tuple[NoticeKind, str]

_OURS = {
    Section.SKILLS: [skill.name for skill in SKILLS],
    Section.POWERS: [power.name for power in POWERS],
    Section.HINDRANCES: list(HINDRANCES),
    Section.CALLING: list(CALLINGS),
}
_NEED_A_NUMBER = (Effect.ATTACK, Effect.WEAPON, Effect.ARMOR, Effect.FIELD, Effect.SCREEN, Effect.RESISTANCE)
_LIKE_A_MISSPELLING = 88


def hint(name: str, house: House, *sections: Section) -> str:
    return did_you_mean(name[:80], (each for s in sections for each in (*_OURS[s], *house.names(s))))


def _custom(name: str, what: str, section: Section, house: House) -> Iterator[Remark]:
    if not house.named(section, name):
        yield (
            "custom",
            f"{name[:80]} isn't in the catalogue, so it is a custom {what}.{hint(name, house, section)}",
        )


def on_skill(skill: Skill, house: House) -> Iterator[Remark]:
    if not skill_named(skill.name):
        yield from _custom(skill.name, f"{skill.ability.label} skill", Section.SKILLS, house)
    if skill.level is SkillClass.MASTER and not skill.second_trump:
        yield "assumed", f"{skill.name} is master class: choose its second trump suit on the sheet."


def on_power(power: Power, house: House, *, slotted: bool = False) -> Iterator[Remark]:
    is_gear = isinstance(power, Gear)
    if not (power.entry or is_gear or power_named(power.name)):
        yield from _custom(power.name, "power", Section.POWERS, house)
    elif power.entry and power.effect in _NEED_A_NUMBER and not (power.rating or slotted):
        yield "assumed", lacks_a_number(power)
    elif (
        is_gear
        and power.effect is Effect.WEAPON
        and not (power.entry or power.reach or reach_by_name(power.name))
    ):
        yield "assumed", f"{power.name} is taken to be a melee weapon."
    if power.effect in (Effect.RESISTANCE, Effect.INVULNERABILITY) and not power.stunts:
        yield "assumed", f"{power.name} doesn't say what it is against, so it stops nothing yet."


def lacks_a_number(power: Power) -> str:
    return f"{power.name} has no number, so it does nothing in a fight yet."


def on_hindrance(text: str, house: House, *, known: bool = False) -> Iterator[Remark]:
    if house.named(Section.HINDRANCES, text.partition("(")[0]):
        return
    if found := find_hindrance(text):
        hindrance, trigger = found
        if not trigger and any(When.NAMED in rule.when for rule in hindrance.rules):
            name = hindrance.name
            yield "assumed", f"{name} never bites until it names its trigger, as in {name} (Fire)."
        elif not (known or hindrance_named(text.partition("(")[0])):
            yield "assumed", f"{text[:80]} is taken to be the hindrance {hindrance.name}."
    elif not known:
        yield from _custom(text, "hindrance", Section.HINDRANCES, house)


def on_calling(text: str, house: House) -> Iterator[Remark]:
    if text and not calling_named(text):
        yield from _custom(text, "calling", Section.CALLING, house)


def on_entries(sheet: Sheet, house: House) -> Iterator[Remark]:
    for skill in sheet.skills:
        yield from on_skill(skill, house)
    for power in sheet.everything():
        yield from on_power(power, house)
    for text in sheet.hindrances:
        yield from on_hindrance(text, house)


def on_misspellings(sheet: Sheet, house: House) -> Iterator[Remark]:
    """Warns of only those custom names that are a slip away from known ones.

    It is for a sheet whose other custom names were probably meant.
    """
    powers = (*sheet.powers, *(power for suit in sheet.battlesuits for power in suit.powers))
    named = [
        *((Section.SKILLS, skill.name, on_skill(skill, house)) for skill in sheet.skills),
        *((Section.POWERS, power.name, on_power(power, house)) for power in powers),
        *((Section.HINDRANCES, text, on_hindrance(text, house)) for text in sheet.hindrances),
        (Section.CALLING, sheet.calling, on_calling(sheet.calling, house)),
    ]
    for section, name, remarks in named:
        if did_you_mean(name, (*_OURS[section], *house.names(section)), likeness=_LIKE_A_MISSPELLING):
            yield from (remark for remark in remarks if remark[0] == "custom")
