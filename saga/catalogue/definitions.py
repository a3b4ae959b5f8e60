"""Finding what an entry does: by a campaign's own definition if it has one, and else by ours."""

import re
from collections.abc import Iterable
from functools import lru_cache

from saga.catalogue import POWERS, name_key, power_named, skill_named, telling_words
from saga.catalogue.conditions import CONDITIONS
from saga.catalogue.entries import Effect, PowerEntry
from saga.catalogue.hindrances import HINDRANCE_EFFECTS
from saga.catalogue.manoeuvres import MANOEUVRES
from saga.catalogue.skill_effects import SKILL_EFFECTS
from saga.catalogue.stunt_effects import STUNTS
from saga.difficulty import Difficulty
from saga.effects.definitions import Definition, Section
from saga.effects.outcomes import AskGM
from saga.effects.passives import Trigger
from saga.effects.uses import Use, UsedOn
from saga.effects.vocabulary import Feature

ASK = Use(
    on=UsedOn.SELF, difficulty=Difficulty.AVERAGE, features=(Feature.SET_DIFFICULTY,), on_success=(AskGM(),)
)
"""E1: the use of a sense, or of a power whose effect is the story's to decide."""

_ALSO_WRITTEN: dict[tuple[Section, str], str] = {
    ("condition", "paralyzed"): "Paralysed",
    ("manoeuvre", "fulldefense"): "Full defence",
    ("manoeuvre", "grapple"): "Grab",
    ("stunt", "armourpiercing"): "Armor Piercing",
    ("stunt", "areaattack"): "Area",
    ("stunt", "areaeffect"): "Area",
    ("stunt", "burning"): "Ignite",
}


def of_power(entry: PowerEntry) -> Definition:
    asks = entry.effect is Effect.SENSE or (entry.effect is Effect.PLAIN and not (entry.uses or entry.rules))
    return Definition(
        section="power",
        name=entry.name,
        description=entry.description,
        uses=(*entry.uses, ASK) if asks else entry.uses,
        rules=entry.rules,
        stunts=entry.stunts,
    )


DEFINITIONS = (*map(of_power, POWERS), *STUNTS, *SKILL_EFFECTS, *CONDITIONS, *HINDRANCE_EFFECTS, *MANOEUVRES)
_OURS = {(each.section, name_key(each.name)): each for each in DEFINITIONS}


def key_of(section: Section, name: str) -> tuple[Section, str]:
    """A key that is equal for every spelling of an entry."""
    entry = power_named(name) if section == "power" else skill_named(name) if section == "skill" else None
    return section, name_key(entry.name if entry else _ALSO_WRITTEN.get((section, name_key(name)), name))


def find(section: Section, name: str, house: Iterable[Definition] = ()) -> Definition | None:
    key = key_of(section, name)
    for each in house:
        if each.section == section and key_of(section, each.name) == key:
            return each
    return _OURS.get(key)


def in_section(section: Section, house: Iterable[Definition] = ()) -> list[Definition]:
    """Ours in their order, each replaced by the campaign's version if it has one, and then its own."""
    both = (each for each in (*DEFINITIONS, *house) if each.section == section)
    return list({key_of(section, each.name): each for each in both}.values())


def find_hindrance(line: str, house: Iterable[Definition] = ()) -> tuple[Definition, frozenset[str]] | None:
    """E5: the hindrance that a line of a sheet begins with, and the words of its trigger."""
    house = tuple(house)
    for name, trigger in _splits(line):
        if found := find("hindrance", name, house):
            return found, frozenset(telling_words(trigger))
    return None


@lru_cache(maxsize=1024)
def _splits(line: str) -> tuple[tuple[str, str], ...]:
    """Each way to cut a line after a word, the longest beginning first."""
    ends = [len(line), *reversed([word.end() for word in re.finditer(r"\w+", line)])]
    return tuple((line[:end], line[end:]) for end in ends)


def conditions_named(definition: Definition) -> list[str]:
    """The conditions that a definition's rules and uses name."""
    triggered = (each for rule in definition.rules if isinstance(rule, Trigger) for each in rule.outcomes)
    parts = (*definition.rules, *triggered, *(each for use in definition.uses for each in use.outcomes()))
    return [name for part in parts if (name := getattr(part, "condition", None))]


def named_by(definitions: Iterable[Definition], house: Iterable[Definition]) -> list[Definition]:
    """Those of these that are a campaign's own, with its own conditions that they lead to."""
    house, reached = tuple(house), list(dict.fromkeys(definitions))
    for definition in reached if house else ():
        named = (find("condition", name, house) for name in conditions_named(definition))
        reached.extend(each for each in dict.fromkeys(named) if each and each not in reached)
    return [each for each in reached if each in house]
