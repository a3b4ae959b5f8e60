"""P8: the catalogue, and finding an entry by its name, however it is typed."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import fuzz, process

from saga.catalogue.entries import PowerEntry, SkillEntry
from saga.catalogue.powers import POWERS
from saga.catalogue.skills import SKILLS
from saga.catalogue.traits import CALLINGS, HINDRANCES

__all__ = [
    "CALLINGS",
    "HINDRANCES",
    "POWERS",
    "SKILLS",
    "calling_named",
    "did_you_mean",
    "hindrance_named",
    "name_key",
    "power_named",
    "skill_named",
    "telling_words",
    "words_in",
]

_ALSO_WRITTEN = {
    "Body Armor": ("Body Armour", "Armor", "Armour"),
    "Psychic Blast": ("Psionic Blast", "Psi-Blast", "Mental Blast"),
    "Psi-Screen": ("Psychic Screen", "Psionic Screen"),
    "Lightning Speed": ("Super Speed",),
    "Enhanced Senses": ("Enhanced Sense",),
    "Electrical Control": ("Electricity Control",),
    "Invulnerability": ("Invulnerable", "Invulnerabilities"),
    "Resistance": ("Resistances",),
    "Teleportation": ("Teleport",),
    "Size Alteration": ("Growth", "Shrinking"),
    "Medicine": ("Medical",),
    "Weapon Systems": ("Weapons Systems",),
    "Archaeology": ("Archeology",),
    "Demolitions": ("Demolition",),
    "Computers": ("Computer",),
    "Escape Artistry": ("Escape Artist",),
}


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Strips a name of its case, accents, spaces and punctuation."""
    bare = "".join(letter for letter in unicodedata.normalize("NFKD", name).casefold() if letter.isalnum())
    return bare or name


def words_in(text: str) -> set[str]:
    """Returns the words of a name, each also without a plural's s."""
    words = re.findall(r"[^\W\d_]+", text.casefold())
    return {*words, *(word.removesuffix("s") for word in words)}


def telling_words(text: str) -> set[str]:
    """Returns the words by which a weakness and a harm may match. "Fall to the street" has no "to"."""
    return {word for word in words_in(text) if len(word) > 1} - _FILLER


def _spellings(name: str) -> list[str]:
    return [name_key(spelling) for spelling in (name, *_ALSO_WRITTEN.get(name, ()))]


_FILLER = words_in("all an and any at by for from in into its of on or the to when with attacks damage")
_POWERS = {key: entry for entry in POWERS for key in _spellings(entry.name)}
_SKILLS = {key: entry for entry in SKILLS for key in _spellings(entry.name)}
_CALLINGS = {name_key(name): name for name in CALLINGS}
_HINDRANCES = {name_key(name): name for name in HINDRANCES}


def power_named(name: str) -> PowerEntry | None:
    return _POWERS.get(name_key(name))


def skill_named(name: str) -> SkillEntry | None:
    return _SKILLS.get(name_key(name))


def calling_named(name: str) -> str | None:
    return _CALLINGS.get(name_key(name))


def hindrance_named(name: str) -> str | None:
    return _HINDRANCES.get(name_key(name))


def did_you_mean(name: str, known: Iterable[str], *, likeness: int = 80) -> str:
    """Offers the nearest known name in a sentence, or returns nothing when none is near."""
    nearest = process.extractOne(
        name, list(known), scorer=fuzz.ratio, processor=str.lower, score_cutoff=likeness
    )
    return f" Did you mean {nearest[0]}?" if nearest else ""
