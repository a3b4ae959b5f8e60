"""E4: the limits that the engines apply. Any other limit on a sheet is for the table to honour."""

import re
from enum import StrEnum
from functools import lru_cache


class Limit(StrEnum):
    DEGRADABLE = "Degradable"
    CHARGED = "Charged"
    INFREQUENT = "Infrequent"
    MASOCHISTIC = "Masochistic"
    PREVENTATIVE = "Preventative"
    SHORT_DURATION = "Short Duration"
    UNPREDICTABLE = "Unpredictable"


USUAL_CHARGES = 3

LIMITS = {
    Limit.DEGRADABLE: "1 less intensity for each exchange of use, until a rest.",
    Limit.CHARGED: f"Only so many uses until a rest, as in Charged 5. With no number, {USUAL_CHARGES}.",
    Limit.INFREQUENT: "One use until a rest.",
    Limit.MASOCHISTIC: "Each use deals the user damage equal to the intensity.",
    Limit.PREVENTATIVE: "No other action while it is on.",
    Limit.SHORT_DURATION: "What it does ends on a negative Narrator card; in d20, with the next phase.",
    Limit.UNPREDICTABLE: "Each use flips a card, and fails on a negative aura; in d20, on a roll of 1 to 6.",
}

_WRITTEN = {limit: re.compile(rf"\b{limit.replace(' ', '[ -]?')}\b", re.IGNORECASE) for limit in Limit} | {
    Limit.CHARGED: re.compile(r"\bcharge[ds]\b", re.IGNORECASE),
    Limit.PREVENTATIVE: re.compile(r"\bprevent(?:at)?ive\b", re.IGNORECASE),
}


@lru_cache(maxsize=1024)
def limits_in(lines: tuple[str, ...]) -> frozenset[Limit]:
    return frozenset(limit for limit, written in _WRITTEN.items() if any(map(written.search, lines)))


def charges_in(lines: tuple[str, ...]) -> int | None:
    """How many uses these limits allow between rests. None is any number."""
    if Limit.INFREQUENT in limits_in(lines):
        return 1
    for line in filter(_WRITTEN[Limit.CHARGED].search, lines):
        number = re.search(r"[0-9]+", line)
        return int(number.group()) if number else USUAL_CHARGES
    return None
