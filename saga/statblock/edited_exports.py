"""Reads one exported sheet, which someone may have edited.

What is still as Longbox wrote it is taken exactly. The rest goes to the reader of ordinary stat blocks.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from saga.abilities import Ability
from saga.exports import notation, writing
from saga.sheet import Sheet
from saga.statblock import remarks
from saga.statblock.blocks import Block, check_length
from saga.statblock.draft import Draft
from saga.statblock.findings import Found, Line, Notice
from saga.statblock.house import House
from saga.statblock.markup import plain_lines
from saga.statblock.reader import read_block

_STATS = (*(ability.label for ability in Ability), *notation.NUMBERS)
_LISTS = ("Skills", "Powers", "Equipment", *notation.PHRASES)
_OURS_ALONE = re.compile(r'"|[(,] ?Area[,)]')
"""Quoted text, or the stunt Area, which in any other stat block means that the power covers one."""


class Labelled(NamedTuple):
    line: int
    label: str
    text: str


def read(parts: list[Labelled], line: int, house: House, *, edited: Collection[str] = ()) -> Found:
    """Reads a sheet from its labelled parts.

    `edited` names the columns that are known to have changed. Others may have, too.
    """
    sheet = None if edited else _exactly(parts)
    if sheet is None:
        return _mixed(parts, line, house, edited)
    return Found(sheet=sheet, line=line, warnings=())


def with_misspellings(found: Found, house: House) -> Found:
    """Adds warnings of likely misspellings, for an export that can't say whether it was edited."""
    said = {notice.message for notice in found.warnings}
    notices = (
        Notice(line=found.line, kind=kind, character=found.sheet.name, message=message)
        for kind, message in remarks.on_misspellings(found.sheet, house)
        if message not in said
    )
    return replace(found, warnings=(*found.warnings, *notices))


def _exactly(parts: Iterable[Labelled]) -> Sheet | None:
    try:
        return notation.sheet_from((part.label, part.text) for part in parts)
    except ValueError:
        return None


def _without_stats(parts: list[Labelled]) -> Sheet | None:
    """Builds a sheet of only these parts. Returns None if they aren't in our notation."""
    stand_ins = [Labelled(0, ability.label, "4") for ability in Ability]
    if not any(part.label == "Name" for part in parts):
        stand_ins.append(Labelled(0, "Name", "Unnamed"))
    return _exactly([*stand_ins, *parts])


def _quoted_apart(part: Labelled) -> tuple[list[Labelled], Labelled]:
    """Splits a list into the entries that only our notation reads rightly, and the rest."""
    if part.label not in _LISTS or not _OURS_ALONE.search(part.text):
        return [], part
    quoted: list[Labelled] = []
    rest: list[Labelled] = []
    for entry in (part._replace(text=text) for text in notation.entry_texts(part.text)):
        (quoted if _OURS_ALONE.search(entry.text) and _without_stats([entry]) else rest).append(entry)
    return quoted, part._replace(text=", ".join(entry.text for entry in rest))


def _mixed(parts: list[Labelled], line: int, house: House, edited: Collection[str]) -> Found:
    check_length(line, (part.text for part in parts if part.label not in notation.PROSE))
    columns: dict[str, list[Labelled]] = {}
    for part in parts:
        columns.setdefault(writing.column_for(part.label), []).append(part)
    exact, quoted, ordinary = [], [], []
    for column, cell in columns.items():
        if column not in (*_STATS, *edited) and _without_stats(cell):
            exact += cell
            continue
        for entries, rest in map(_quoted_apart, cell):
            quoted += entries
            ordinary.append(rest)
    kept = _without_stats([*exact, *quoted])
    if kept is None:  # Too many of them for a sheet, which the ordinary reader explains.
        kept, ordinary, quoted = _without_stats(exact), [*quoted, *ordinary], []
    assert kept
    draft = _draft_of(kept, line, house)
    if not any(part.label == "Name" for part in exact):
        draft.name = " ".join(
            each.text for part in columns.get("Name", ()) for each in plain_lines(part.text)
        )
    if among_edits := _without_stats(quoted):
        draft.remark(remarks.on_entries(among_edits, house))
    lines = [each for part in ordinary if part.label != "Name" for each in _lines(part)]
    found = read_block(Block(draft.name, line, lines), draft)
    # An export states these only where they don't follow Edge.
    stated = {stat: draft.stats[stat] for stat in ("hand_size", "health") if stat in draft.stats}
    return replace(found, sheet=replace(found.sheet, **stated))  # type: ignore[arg-type]


def _lines(part: Labelled) -> Iterator[Line]:
    label = "Battlesuit" if part.label == writing.SUITS_COLUMN else part.label
    if part.text:
        for each in plain_lines(f"{label}: {part.text}\n"):
            yield each._replace(number=part.line)


def _draft_of(sheet: Sheet, line: int, house: House) -> Draft:
    draft = Draft("", line, house)
    draft.name, draft.real_name, draft.calling = sheet.name, sheet.real_name, sheet.calling
    draft.wealth = sheet.wealth
    draft.skills += sheet.skills
    draft.powers += sheet.powers
    draft.equipment += sheet.equipment
    draft.suits += [(suit, list(suit.powers)) for suit in sheet.battlesuits]
    draft.hindrances += sheet.hindrances
    draft.failed_stunts += sheet.failed_stunts
    draft.description += filter(None, [sheet.description])
    draft.notes += filter(None, [sheet.notes])
    return draft
