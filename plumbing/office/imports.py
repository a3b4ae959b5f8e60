"""Reads a file of stat blocks or of cards, and chooses among a workbook's sheets."""

from collections.abc import Sequence
from dataclasses import replace

from plumbing.office import files
from plumbing.office.files import FileText
from plumbing.office.spreadsheets import Worksheet
from plumbing.problems import Invalid
from saga import deck_file, statblock

_SAMPLE = 5000
"""How many of a sheet's first characters tell what it holds."""


def stat_blocks(content: bytes) -> FileText:
    return files.read(content, largest=statblock.LARGEST_IMPORT, choose=_with_characters)


def deck(content: bytes) -> FileText:
    return files.read(content, largest=deck_file.LARGEST_FILE, choose=_with_cards)


def notices(remarks: Sequence[str]) -> tuple[statblock.Notice, ...]:
    return tuple(statblock.Notice(line=1, kind="unread", character="", message=each) for each in remarks)


def with_remarks(reading: statblock.Reading, remarks: Sequence[str]) -> statblock.Reading:
    """Puts the remarks on a file before its first character's warnings."""
    first, *rest = reading.characters
    return replace(reading, characters=(replace(first, warnings=(*notices(remarks), *first.warnings)), *rest))


def _sample(sheet: Worksheet) -> str:
    return sheet.text[: sheet.text.find("\n", _SAMPLE) + 1 or None]


def _names(text: str) -> list[str]:
    try:
        return [found.sheet.name for found in statblock.read(text).characters]
    except statblock.StatBlockError:
        return []


def _with_characters(sheets: Sequence[Worksheet]) -> list[Worksheet]:
    """Picks every sheet with characters, unless one's rows would be read under another's headings."""
    names = {sheet: found for sheet in sheets if (found := _names(_sample(sheet)))}
    apart = [name for found in names.values() for name in found]
    if len(names) > 1 and _names("\n".join(map(_sample, names))) != apart:
        raise Invalid(
            f"The sheets {_listed(list(names))} can't be read as one. Import each from its own file."
        )
    return list(names)


def _with_cards(sheets: Sequence[Worksheet]) -> list[Worksheet]:
    found = [sheet for sheet in sheets if deck_file.has_header(_sample(sheet))]
    if len(found) > 1:
        raise Invalid(
            f"The sheets {_listed(found)} each hold cards. Put the deck on one, and hide the others."
        )
    return found


def _listed(sheets: Sequence[Worksheet]) -> str:
    return " and ".join(f"“{sheet.name[:40]}”" for sheet in sheets)
