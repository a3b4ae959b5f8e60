"""Turns an archive's lines into checked rows, which are not yet saved."""

import base64
import io
import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO, Annotated, Any, Literal

from django.core.exceptions import ValidationError as FieldError
from django.db import DataError, IntegrityError
from django.db.models import BinaryField, DateTimeField, JSONField, Model, TextField
from PIL import Image
from pydantic import Field, ValidationError

from characters.models import Character
from chronicle.archive import checking, limits, upgrading
from chronicle.archive.format import FORMAT, MANIFEST, Table
from chronicle.archive.limits import Size
from plumbing.problems import Invalid, invalid
from saga.values import Name, load, value

_LONGEST_MANIFEST = 1_000_000
_DAMAGE = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    OverflowError,
    RecursionError,
    FieldError,
    IntegrityError,
    DataError,
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    NotImplementedError,
    RuntimeError,
    OSError,
    Image.DecompressionBombError,
)


@value
class Manifest:
    longbox: Literal["campaign"]
    format: int
    people: Annotated[tuple[Name, ...], Field(max_length=2000)]
    exported_by: int
    rows: dict[str, Annotated[int, Field(ge=0)]]


class Reader:
    """Reads an archive's rows. It keeps its place, so that damage is refused with its file and line."""

    def __init__(self, file: IO[bytes]) -> None:
        self.where = "its list of files"
        self.ids: dict[Any, list[int]] = {}
        """For each model, the primary keys of the rows that have been saved, by line."""
        self.later: list[tuple[Table, int, Any, Any]] = []
        """Links to rows that come further on: a table, a line, a field and the line that it names."""
        size = Size(packed=file.seek(0, io.SEEK_END))
        size.check()
        if not zipfile.is_zipfile(file):
            raise Invalid("This isn't a zip file, or it has been cut short.", field="file")
        with self.refusing_damage():
            self.archive = zipfile.ZipFile(file)
            size.unpacked = sum(each.file_size for each in self.archive.infolist())
            self.folder, self.where = self._folder(), MANIFEST
            self.manifest = self._manifest()
        size.rows = sum(self.manifest.rows.values())
        size.check()

    @contextmanager
    def refusing_damage(self) -> Iterator[None]:
        try:
            yield
        except _DAMAGE as error:
            raise Invalid(
                f"This archive is damaged, at {self.where}: {_cause(error)}. Nothing was imported.",
                field="file",
            ) from error

    def _folder(self) -> str:
        """Finds the manifest's folder. An archive that was unpacked and zipped again is one level down."""
        found = [name for name in self.archive.namelist() if name.rpartition("/")[2] == MANIFEST]
        if not found:
            raise Invalid(f"This zip file has no {MANIFEST}, so it isn't a campaign archive.", field="file")
        return min(found, key=len).removesuffix(MANIFEST)

    def _manifest(self) -> Manifest:
        with self.archive.open(self.folder + MANIFEST) as file:
            plain = json.loads(file.read(_LONGEST_MANIFEST))
        if plain.get("format") not in range(1, FORMAT + 1):
            raise Invalid(
                f"This archive has format {_as_written(plain.get('format'))}, and this Longbox reads formats "
                f"up to {FORMAT}.",
                field="file",
            )
        manifest = load(Manifest, plain)
        if manifest.rows.get("campaign") != 1 or not 0 < manifest.exported_by <= len(manifest.people):
            raise ValueError("it must have one campaign, and say who exported it")
        return manifest

    def id_of(self, model: type[Model], wanted: object) -> int:
        if type(wanted) is not int or not 0 < wanted <= len(self.ids[model]):
            raise ValueError(f"there is no {model._meta.verbose_name} {_as_written(wanted)}")
        return self.ids[model][wanted - 1]

    def rows(self, table: Table) -> Iterator[tuple[Any, int]]:
        """Yields each row with the length of its line."""
        self.where, number, promised = table.file, 0, self.manifest.rows.get(table.name, 0)
        if table.since > self.manifest.format:
            return
        with self.archive.open(self.folder + table.file) as file:
            lines = filter(bytes.strip, iter(partial(file.readline, limits.longest_line() + 1), b""))
            for number, line in enumerate(lines, 1):
                if number > promised:
                    break
                Size(heaviest_line=limits.weight(line)).check()
                yield self._row(table, number, line), len(line)
        self.where = table.file
        if number != promised:
            raise ValueError(f"it should have {promised} rows")

    def _row(self, table: Table, number: int, line: bytes) -> Model:
        self.where = f"{table.file}, line {number}"
        cells, row = json.loads(line), table.model()
        fields = table.fields_in(self.manifest.format)
        if cells.keys() != {each.name for each in fields} or b"\\u0000" in line.replace(b"\\\\", b""):
            columns = " ".join(each.name for each in fields)
            raise ValueError(f"it should have just the columns {columns}, with no NUL in them")
        for field in fields:
            held = cells[field.name]
            if held is None:
                if not field.null:
                    raise ValueError(f"{field.name} is empty")
            elif not field.related_model:
                setattr(row, field.attname, _cell(field, held))
            elif field.related_model in self.ids:
                setattr(row, field.attname, self.id_of(field.related_model, held))
            else:
                self.later.append((table, number, field, held))
        if self.manifest.format == 1:
            upgrading.row_from_format_1(row, self.ids)
        checking.finish(row, partial(self.id_of, Character))
        return row


def _as_written(cell: object) -> str:
    """Quotes a value, so that the text "4" isn't taken for the number."""
    return f"“{cell[:20]}”" if isinstance(cell, str) else json.dumps(cell)[:20]


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError):
        cause = invalid(error).message
    else:
        cause = "; ".join(error.messages) if isinstance(error, FieldError) else str(error).strip("\"'")
    return cause[:300].rstrip(".")


def _cell(field: Any, held: Any) -> Any:
    if isinstance(field, JSONField):
        return held
    if isinstance(field, BinaryField):
        return base64.b64decode(held, validate=True)
    if field.name in ("snapshot", "stored_events"):
        return json.dumps(held, separators=(",", ":"))  # As play stores it: queries look for its text.
    if isinstance(field, TextField) and held == "":
        return held  # `blank` is for forms. The database takes any text, so a service may have stored none.
    cleaned = field.clean(held, None)
    if isinstance(field, DateTimeField) and not (cleaned.tzinfo and 1970 < cleaned.year < 9000):
        raise ValueError(f"{field.name} needs a time zone, and a likely year")
    return cleaned
