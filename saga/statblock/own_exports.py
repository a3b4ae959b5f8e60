"""Reading Longbox's own exports. They are told apart from fans' layouts by their format mark."""

import csv
import io
import json
import re
import unicodedata
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from pydantic import ValidationError

from saga.abilities import Ability
from saga.catalogue import name_key
from saga.effects.definitions import MOST_DEFINITIONS
from saga.exports import forums, notation, writing
from saga.sheet import MOST_ENTRIES, Sheet
from saga.statblock import edited_exports
from saga.statblock.blocks import too_many
from saga.statblock.edited_exports import Labelled
from saga.statblock.findings import Found, Line, Notice, StatBlockError
from saga.statblock.house import House
from saga.statblock.tables import is_summary
from saga.statblock.vocabulary import STAT
from saga.values import LONGEST_PROSE, complaint, load

EFFECTS_LEFT_BEHIND = "This export leaves out what its campaign's own entries do. The JSON export has that."

_WITHOUT_EFFECTS = re.compile(re.escape(writing.WITHOUT_EFFECTS).replace("'", "['’]"), re.I)
_MARK = re.compile(r"longbox sheet,? format ([0-9]{1,9})", re.I)
_FOOTER = re.compile(rf"\s*\({_MARK.pattern}\)\s*", re.I)
_LABELLED = re.compile(r"\s*(\*\*|\[b\])?([A-Za-z ]{1,20}):(?:\*\*|\[/b\])?(?:\s(.*))?", re.I)
_FENCE = re.compile(r"^```\w{0,20}(?=\r?$)", re.M)
_JSON_START = re.compile(r'\A\s*(?:\[\s*)?\{\s*"|\{\s{0,20}"longbox"', re.I)
_CHOICES = ("level", "suit", "second_trump", "kind", "reach", "frame")
_NEWLINE = re.compile(r"\r*\n|\r")
_SCORE = re.compile(r"\s*[0-9]{1,3}(?:\.0+)? ?[A-DX]?\s*", re.I)
_NOT_IMPORTED = {name_key(title) for title in (*writing.ROSTER_COLUMNS, writing.CHECK_COLUMN)}
_LINES_ABOVE_A_HEADER = 30


def read(text: str, house: House | None = None, most: int | None = None) -> tuple[list[Found], str]:
    """Returns the exported characters, and the rest of the text with its line numbers unchanged."""
    house = house or House()
    text = _FENCE.sub("", text.lstrip("\ufeff").rstrip("\0\x1a"))
    if start := _JSON_START.search(text):
        return _json(text, start.start(), most), text[: start.start()]
    marked = bool(_MARK.search(text))
    # The writer escapes whatever this would alter, so it undoes only what copying and pasting has done.
    lines = _NEWLINE.split(unicodedata.normalize("NFC", text.replace("\u00a0", " ")))
    found = _table(lines, *header, house, most) if (header := _header(lines, marked=marked)) else []
    if marked:
        found += _blocks(lines, house, most)
    return found, "\n".join(lines)


def _check_count(count: int, most: int | None) -> None:
    if most is not None and count > most:
        raise too_many(most)


def _check_format(number: object, line: int) -> None:
    if str(number).removesuffix(".0") != str(writing.FORMAT):
        raise StatBlockError(
            f"Line {line}: this is format {str(number)[:20]}, and this Longbox reads format {writing.FORMAT}."
        )


def _why(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    return f"{'.'.join(map(str, first['loc']))}: {complaint(first)}".removeprefix(": ").rstrip(".")


def _json(text: str, start: int, most: int | None) -> list[Found]:
    def lower_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        keys = {key.strip().lower(): each for key, each in pairs}
        if len(keys) < len(pairs):
            raise StatBlockError("This JSON gives one key twice.")
        # Checking makes an error of each bad value, so a long list of them is refused before that.
        lengths = {
            key: len(each) for key, each in keys.items() if key != "characters" and isinstance(each, list)
        }
        if lengths.pop("definitions", 0) > MOST_DEFINITIONS:
            raise StatBlockError(f"No sheet has more than {MOST_DEFINITIONS} definitions.")
        if max([len(keys), *lengths.values()]) > MOST_ENTRIES:
            raise StatBlockError(f"No part of a sheet has more than {MOST_ENTRIES} entries.")
        return keys | {key: keys[key].strip().lower() for key in _CHOICES if isinstance(keys.get(key), str)}

    try:
        document = json.loads("\n" * text.count("\n", 0, start) + text[start:], object_pairs_hook=lower_keys)
    except (ValueError, RecursionError) as error:
        raise StatBlockError(f"This JSON can't be read: {error}") from error
    bare = document if isinstance(document, list) else [document]
    if isinstance(document, dict) and "characters" in document:
        _check_format(document.get("format", "missing"), 1)
        bare = document["characters"]
    if not (isinstance(bare, list) and bare):
        raise StatBlockError("No character was found in this JSON.")
    _check_count(len(bare), most)
    found = []
    for place, sheet in enumerate(bare, start=1):
        _check_format(sheet.pop("format", writing.FORMAT) if isinstance(sheet, dict) else writing.FORMAT, 1)
        try:
            found.append(Found(sheet=load(Sheet, sheet), line=1, warnings=()))
        except ValueError as error:
            raise StatBlockError(f"Character {place}: {_why(error)}") from error
    return found


def _labelled(number: int, line: str) -> Labelled | None:
    match = _LABELLED.fullmatch(line)
    label = notation.label_for(match[2]) if match else None
    if not (match and label):
        return None
    text = (match[3] or "").strip()
    if match[1]:
        text = forums.from_markdown(text) if match[1] == "**" else forums.from_bbcode(text)
    return Labelled(number, label, text)


def _blocks(lines: list[str], house: House, most: int | None) -> list[Found]:
    """Reads text exports, and blanks their lines. A rewrapped one is left for the ordinary reader."""
    found: list[Found] = []
    start, had_effects = None, False
    for place, line in enumerate(lines):
        if (part := _labelled(place + 1, line)) and part.label == "Name":
            start, had_effects = place, False
        elif _WITHOUT_EFFECTS.fullmatch(line.strip()):
            lines[place], had_effects = "", True
        elif footer := _FOOTER.fullmatch(line):
            _check_format(footer[1], place + 1)
            lines[place] = ""
            if start is not None and (character := _block(lines[start:place], start + 1, house)):
                found.append(_without_effects(character) if had_effects else character)
                _check_count(len(found), most)
                lines[start:place] = [""] * (place - start)
            start = None
    return found


def _without_effects(found: Found) -> Found:
    notice = Notice(line=found.line, kind="custom", character=found.sheet.name, message=EFFECTS_LEFT_BEHIND)
    return replace(found, warnings=(*found.warnings, notice))


def _block(lines: list[str], first: int, house: House) -> Found | None:
    parts = [_labelled(number, line) for number, line in enumerate(lines, start=first) if line.strip()]
    if not all(parts):
        return None
    return edited_exports.with_misspellings(
        edited_exports.read(list(filter(None, parts)), first, house), house
    )


def _header(lines: list[str], *, marked: bool) -> tuple[int, str] | None:
    """Finds an exported table's header, and returns its place and its delimiter.

    Without its Format column, an export is still known by two columns that nobody else would have.
    """
    for place, line in enumerate(lines[:_LINES_ABOVE_A_HEADER]):
        for delimiter in "" if _labelled(0, line) else ",;\t|":
            titles = set(map(name_key, line[:2000].split(delimiter)))
            ours = (marked and "format" in titles) or {"failedstunts", "suits"} <= titles
            if ours and {"name", "strength"} <= titles:
                return place, delimiter
    return None


def _table(lines: list[str], start: int, delimiter: str, house: House, most: int | None) -> list[Found]:
    """Reads an exported table, and blanks its lines and title. A total or footnote is left to be reported."""
    rows = csv.reader(io.StringIO("\n".join(lines[start:])), delimiter=delimiter, skipinitialspace=True)
    found: list[Found] = []
    try:
        header, place = [title.strip() for title in next(rows)], start + rows.line_num
        for cells in rows:
            end = start + rows.line_num
            if _is_character(header, cells):
                found.append(_row(header, cells, place + 1, house))
                _check_count(len(found), most)
                lines[place:end] = [""] * (end - place)
            elif [cell.strip() for cell in cells] == header or not "".join(cells).strip():
                lines[place:end] = [""] * (end - place)
            else:
                lines[place] = lines[place].strip(delimiter)
            place = end
    except csv.Error as error:
        raise StatBlockError(f"Line {start + rows.line_num}: {error}.") from error
    first = start if any(map(STAT.search, lines[:start])) else 0
    lines[first : start + 1] = [""] * (start + 1 - first)
    return found


def _is_character(header: list[str], cells: list[str]) -> bool:
    row = {name_key(title): cell for title, cell in zip(header, cells, strict=False)}
    if _MARK.search(row.get("format", "")):
        return True
    scored = any(_SCORE.fullmatch(row.get(ability, "")) for ability in Ability)
    return scored and not is_summary(row.get("name", "")) and not is_summary(cells[0])


def _row(header: list[str], cells: list[str], number: int, house: House) -> Found:
    parts: list[Labelled] = []
    unknown: list[Line] = []
    row: dict[str, str] = {}
    for title, cell in zip_longest(header, cells, fillvalue=""):
        key, label, texts = name_key(title), notation.label_for(title), cell.strip().split("\n")
        row[key] = cell
        if not cell.strip() or key in _NOT_IMPORTED:
            continue
        if label:
            parts += [
                Labelled(number, label, text) for text in texts if text.strip() or label in notation.PROSE
            ]
        elif key == "format":
            _check_format(mark[1] if (mark := _MARK.search(cell)) else cell.strip(), number)
        elif key == "suits":
            suits = filter(str.strip, texts)
            parts += [
                _labelled(number, text) or Labelled(number, writing.SUITS_COLUMN, text) for text in suits
            ]
        else:
            unknown += [Line(number, f"{title}: {text}") for text in texts if text.strip()]
    if "check" in row:
        found = edited_exports.read(parts, number, house, edited=_edited(row))
    else:
        found = edited_exports.with_misspellings(edited_exports.read(parts, number, house), house)
    if _WITHOUT_EFFECTS.search(row.get("format", "")):
        found = _without_effects(found)
    return with_stray_text(found, unknown)


def _edited(row: dict[str, str]) -> list[str]:
    marks = row["check"].casefold().split()
    cells = {column: row.get(name_key(column), "") for column in writing.CHECKED_COLUMNS}
    return [
        column
        for column, cell in cells.items()
        if cell.strip() and writing.check_mark(column, cell) not in marks
    ]


def with_stray_text(found: Found, lines: list[Line]) -> Found:
    stray = [line for line in lines if line.text]
    if not stray:
        return found
    notes = "\n".join(filter(None, [found.sheet.notes, *(line.text for line in stray)])).replace("\0", "")
    if len(notes) > LONGEST_PROSE:
        raise StatBlockError(
            f"Line {stray[0].number}: there is too much text here that isn't part of a sheet."
        )
    message = f"“{stray[0].text[:60]}” isn't part of a sheet, so it is kept in the notes."
    notice = Notice(line=stray[0].number, kind="unread", character=found.sheet.name, message=message)
    return replace(found, sheet=replace(found.sheet, notes=notes), warnings=(*found.warnings, notice))
