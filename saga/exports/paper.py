"""How much room a sheet takes in print. The figures are lines of ordinary print, measured in Chromium."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from saga.sheet import Sheet


class Size(NamedTuple):
    """A size of print, as `sheets.css` sets it."""

    name: str
    room: int
    """What a Letter page has left after the portrait, abilities and defences, less some for other fonts."""
    columns: int
    letters_in_a_column: int
    letters_in_a_line: int


_FULL = Size("full", room=30, columns=3, letters_in_a_column=28, letters_in_a_line=90)
_SMALL = Size("small", room=37, columns=3, letters_in_a_column=34, letters_in_a_line=106)
_DENSE = Size("dense", room=48, columns=4, letters_in_a_column=30, letters_in_a_line=128)
_SKILL, _POWER, _ATTACK, _HEADING, _ROW_OF_SLOTS = 1.5, 3.5, 5, 2, 3
_SLOTS_IN_A_ROW = 7


def print_size(sheet: Sheet, *, attacks: int, effects: Sequence[str]) -> str:
    """Names the largest print that keeps a sheet on one page with these lines of what its entries do.

    If none does, it is `bare`: the smallest, without those lines.
    """
    sizes = (_FULL, _SMALL, _DENSE)
    fitting = (e.name for e in sizes if not crowds_a_page(sheet, attacks=attacks, effects=effects, size=e))
    return next(fitting, "bare")


def crowds_a_page(sheet: Sheet, *, attacks: int, effects: Sequence[str] = (), size: Size = _FULL) -> bool:
    """Says whether a sheet must be printed smaller so as to stay on one page."""
    powers = sheet.everything()
    details = [
        *("; ".join(phrases) for power in powers for phrases in (power.stunts, power.limits)),
        *(suit.trigger for suit in sheet.battlesuits),
        *sheet.hindrances,
        *sheet.failed_stunts,
        *effects,
    ]
    in_columns = (
        _SKILL * len(sheet.skills)
        + _POWER * len(powers)
        + _ATTACK * attacks
        + sum(ceil(len(detail) / size.letters_in_a_column) for detail in details)
    )
    racks = sum(
        _HEADING + _ROW_OF_SLOTS * ceil(max(len(suit.powers), 1) / _SLOTS_IN_A_ROW)
        for suit in sheet.battlesuits
    )
    prose = sum(_HEADING + _lines(text, size) for text in (sheet.description, sheet.notes) if text)
    return in_columns / size.columns + racks + prose > size.room


def _lines(prose: str, size: Size) -> int:
    return sum(len(line) // size.letters_in_a_line + 1 for line in prose.splitlines())
