"""One item of a list, such as `Blaster (Energy Blast) 14 [Complex]`, taken apart and put to use."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, TypeVar

from saga.abilities import ability_named
from saga.catalogue import hindrance_named, name_key, power_named, skill_named
from saga.catalogue.entries import DamageKind, Effect, Reach
from saga.catalogue.limits import limits_in
from saga.sheet import Power, Skill, SkillClass
from saga.statblock.vocabulary import TRUMP, Section, entry_label_at, stat_named

P = TypeVar("P", bound=Power)

_NUMBER = re.compile(
    r"(?:(?<=\s)|^|(?=\+))(?:intensity\s)?(?P<sign>\+\s?|-)?(?P<digits>\d{1,9})(?![\w'\"%-]|\.\d)", re.I
)
_ONLY_NUMBER = re.compile(r"(?:intensity:?\s)?(?P<sign>[+-])?(?P<digits>\d{1,9})(?:\s(?:damage|dmg))?", re.I)
_AGAINST = re.compile(r"\s(?:to|vs\.?|versus|against)\s", re.I)
_CLASS = re.compile(
    r"(?:(?P<master>master|mc|m(?!\S))|(?P<world>world|wc))(?:[\s-]?class)?(?![\w'-])[\s:,-]{0,3}", re.I
)
_NICKNAME = re.compile(r'"[^"]*"|(?:a\.?k\.?a\.?|called|known as) .*', re.I)
_DASHED_NUMBER = re.compile(r"(.*[^\W\d])-(\d{1,3})")
_LIMIT = re.compile(r"(?:\d{1,2} )?([a-z]+|short.duration)[\s:(x×]{0,3}(?:\d{1,2}(?: uses)?\)?)?", re.I)
_AND = re.compile(r"\s(?:and|&)\s|/", re.I)
_NAMES_ITS_SUBJECTS = (Effect.RESISTANCE, Effect.INVULNERABILITY, Effect.SENSE, Effect.BOOST)
_FLAGS: dict[str, dict[str, Any]] = {
    **{reach.value: {"reach": reach} for reach in Reach},
    **{kind.value: {"kind": kind} for kind in DamageKind},
    **{word: {"area": True} for word in ("area", "areaeffect", "areaattack")},
}


@dataclass
class Entry:
    name: str = ""
    intensity: int | None = None
    bonus: int | None = None
    groups: list[str] = field(default_factory=list)
    """What stood in brackets."""
    leftover: list[str] = field(default_factory=list)
    nicknames: list[str] = field(default_factory=list)
    """They are left over too, since a sheet has no place for them."""

    @property
    def rated(self) -> bool:
        return self.intensity is not None or self.bonus is not None

    def rate(self, number: re.Match[str]) -> None:
        amount = int(number["digits"]) * (-1 if number["sign"] == "-" else 1)
        if number["sign"] and self.bonus is None:
            self.bonus = amount
        elif not number["sign"] and self.intensity is None:
            self.intensity = amount
        else:
            self.leftover.append(number[0])


def split_outside_brackets(text: str, separators: str) -> list[str]:
    parts, depth, start = [], 0, 0
    for place, letter in enumerate(text):
        if letter in "([":
            depth += 1
        elif letter in ")]":
            depth = max(depth - 1, 0)
        if letter in separators and depth == 0:
            parts.append(text[start:place])
            start = place + 1
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def take_apart(text: str) -> Entry:
    entry, outside, depth, start = Entry(), "", 0, 0
    for place, letter in enumerate(text):
        if letter in "([":
            start, depth = start if depth else place + 1, depth + 1
        elif letter in ")]" and depth:
            depth -= 1
            if not depth:
                entry.groups.append(text[start:place].strip())
                outside += " "
        elif not depth:
            outside += letter
    if depth:
        entry.groups.append(text[start:].strip())
    for group in list(entry.groups):
        if number := _ONLY_NUMBER.fullmatch(group):
            entry.groups.remove(group)
            entry.rate(number)

    outside = " ".join(outside.replace(":", " ").replace("=", " ").split())
    if (dashed := _DASHED_NUMBER.fullmatch(outside)) and power_named(dashed[1]):
        outside = f"{dashed[1]} -{dashed[2]}"
    numbers = [number for number in _NUMBER.finditer(outside) if number["sign"] or number.start()]
    for number in numbers:
        entry.rate(number)
    before, after = (
        (outside[: numbers[0].start()], outside[numbers[-1].end() :]) if numbers else (outside, "")
    )
    between = [outside[one.end() : other.start()].strip() for one, other in pairwise(numbers)]
    before, after = before.strip(" -"), after.strip(" -")
    entry.name = before or after
    entry.leftover += filter(None, between)
    _find_subjects(entry, after if before else "")
    _find_nicknames(entry)
    return entry


def is_known(text: str) -> bool:
    name = take_apart(text).name
    return bool(power_named(name) or skill_named(name) or hindrance_named(name))


def is_limit(text: str) -> bool:
    """Says whether a text is just one of the limits that the rules know, as `Charged 3` is."""
    named = _LIMIT.fullmatch(text)
    return bool(named and limits_in((named[1],))) or name_key(text) in ("touch", "touchonly")


def _find_nicknames(entry: Entry) -> None:
    """Sets nicknames aside: `Flight ("Moth Wings")` and `Flight "Moth Wings"` are Flight, with no stunt."""
    name, quote, nickname = entry.name.partition(' "')
    if quote and power_named(name):
        entry.name = name
        entry.nicknames.append(nickname)
    entry.nicknames += filter(_NICKNAME.fullmatch, entry.groups)
    entry.groups = [group for group in entry.groups if not _NICKNAME.fullmatch(group)]
    entry.leftover += entry.nicknames


def _find_subjects(entry: Entry, after: str) -> None:
    """Finds what a protection is against.

    `Resistance to Fire +4`, `Resistance +4 to Fire` and `Fire Resistance +4` all name Fire.
    """
    name, *subjects = _AGAINST.split(entry.name, maxsplit=1)
    first, _, last = entry.name.rpartition(" ")
    if not power_named(entry.name) and not subjects and first:
        name, subjects = last, [first]
    known = power_named(name)
    if not (known and known.effect in (Effect.RESISTANCE, Effect.INVULNERABILITY)):
        subjects = []
    elif against := _AGAINST.match(f" {after}"):
        subjects, after = [*subjects, after[against.end() - 1 :]], ""
    if subjects:
        entry.name, entry.groups = name, subjects + entry.groups
    if after and after.casefold() not in ("damage", "dmg"):
        entry.leftover.append(after)


def class_prefix(name: str) -> tuple[str, list[str]]:
    """Splits `World-Class Boxing` or `Boxing - Master Class` into a name and a bracketed class."""
    if (match := _CLASS.match(name)) and "class" in match[0].casefold() and match.end() < len(name):
        return name[match.end() :], [match[0]]
    match = re.search(r"[\s-]{1,3}((?:master|world)[\s-]?class)$", name, re.I)
    return (name[: match.start()], [match[1]]) if match else (name, [])


def as_skill(name: str, groups: list[str]) -> tuple[Skill, list[str]]:
    """Builds a skill, and returns it with the bracketed text that says nothing of its class or suit."""
    skill, unread = Skill(name=name), []
    for part in (part for group in groups for part in split_outside_brackets(group, ";")):
        grade = _CLASS.match(part)
        rest = part[grade.end() if grade else 0 :].strip()
        suit = ability_named(stat_named(re.sub(r"(?i)^(?:trump suit|trump|suit):?\s", "", rest)) or "")
        if grade and (suit or not rest):
            level = SkillClass.MASTER if grade["master"] else SkillClass.WORLD
            skill = replace(skill, level=level, second_trump=suit)
        elif suit and part.casefold().startswith("trump") and skill.level is not SkillClass.SKILLED:
            skill = replace(skill, second_trump=suit)
        elif suit:
            skill = replace(skill, suit=suit)
        elif grade:
            skill = replace(skill, level=SkillClass.MASTER if grade["master"] else SkillClass.WORLD)
            unread.append(rest)
        elif part.casefold() != "skilled":
            unread.append(part)
    return skill, unread


def with_details(power: P, group: str, section: Section = Section.STUNTS) -> P:
    """Adds what one pair of brackets says: flags, an imitated power, stunts and limits."""
    labelled = section is not Section.STUNTS
    for part in split_outside_brackets(group, ",;"):
        if (label := entry_label_at(part)) and label[0] in (Section.STUNTS, Section.LIMITS):
            section, part, labelled = label[0], part[label[1] :].strip(), True
        trump = TRUMP.fullmatch(part)
        suit = trump and ability_named(stat_named(trump["suit"]) or "")
        flag = {"suit": suit} if suit else None if labelled else _flag(power, part)
        if flag is not None:
            power = replace(power, **flag)
        elif section is Section.LIMITS or (not labelled and is_limit(part)):
            power = replace(power, limits=(*power.limits, part) if part else power.limits)
        else:
            stunts = _AND.split(part) if power.effect in _NAMES_ITS_SUBJECTS else [part]
            cleaned = (re.sub(r"(?i)^(?:and|to|vs\.?)\s", "", stunt.strip()) for stunt in stunts)
            power = replace(power, stunts=(*power.stunts, *filter(None, cleaned)))
    return power


def _flag(power: Power, part: str) -> dict[str, Any] | None:
    key = name_key(part)
    if key == "complex" and hasattr(power, "complex"):
        return {"complex": True}
    if key.startswith("suit") and (suit := ability_named(key[4:])):
        return {"suit": suit}
    if power.effect in _NAMES_ITS_SUBJECTS and power.effect is not Effect.SENSE:
        return None
    if suit := ability_named(part):
        return {"suit": suit}
    if power.works_as is None and not power_named(power.name):
        imitated = take_apart(part.removeprefix("As: "))
        if (known := power_named(imitated.name)) and not imitated.leftover:
            if imitated.rated and (power.intensity, power.bonus) != (None, None):
                return None
            rating = {"intensity": imitated.intensity, "bonus": imitated.bonus} if imitated.rated else {}
            stunts = tuple(stunt for group in imitated.groups for stunt in _AND.split(group))
            return {"works_as": known.name, "stunts": (*power.stunts, *stunts), **rating}
    return _FLAGS.get(key)
