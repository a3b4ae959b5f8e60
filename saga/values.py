"""Immutable values. They are plain dataclasses inside the engine; pydantic checks them at its edges."""

from dataclasses import MISSING, dataclass, fields
from functools import cache, wraps
from threading import RLock
from typing import Annotated, Any, TypeVar, dataclass_transform

from pydantic import ConfigDict, StringConstraints, TypeAdapter, with_config
from pydantic_core import ErrorDetails

T = TypeVar("T")

LONGEST_NAME = 80
LONGEST_PHRASE = 200
LONGEST_PROSE = 20_000

_ONE_LINE = r"^[^\x00-\x1f]*$"
Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME, pattern=_ONE_LINE)
]
Phrase = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=LONGEST_PHRASE, pattern=_ONE_LINE)
]
Prose = Annotated[str, StringConstraints(max_length=LONGEST_PROSE, pattern=r"^[^\x00]*$")]

_WIDE = 6
_CONFIG = ConfigDict(extra="forbid", json_schema_serialization_defaults_required=True)


@dataclass_transform(frozen_default=True, kw_only_default=True)
def value(cls: type[T]) -> type[T]:
    made = dataclass(frozen=True, kw_only=True)(cls)
    _fill_at_once(made)
    return with_config(_CONFIG)(made)


def _fill_at_once(cls: Any) -> None:
    """Has a wide value take its fields in one step. A frozen dataclass sets them slowly, one by one."""
    blank, usual = {each.name: each.default for each in fields(cls)}, cls.__init__
    needed = {name for name, default in blank.items() if default is MISSING}
    if len(blank) < _WIDE or hasattr(cls, "__post_init__"):
        return

    @wraps(usual)
    def fill(self: object, /, **given: Any) -> None:
        held = blank | given
        if len(held) == len(blank) and needed <= given.keys():
            object.__setattr__(self, "__dict__", held)
        else:  # It makes a default, or says what is wrong.
            usual(self, **given)

    cls.__init__ = fill


def amended(item: T, /, **changes: Any) -> T:
    """Copies a value with changes. Quicker than `replace`, for values that check and cache nothing."""
    copy, held = object.__new__(type(item)), item.__dict__ | changes
    if len(held) != len(item.__dict__):
        raise TypeError(f"{type(item).__name__} lacks one of {', '.join(changes)}.")
    object.__setattr__(copy, "__dict__", held)
    return copy


_ADAPTERS: dict[Any, TypeAdapter[Any]] = {}
_BUILDING = RLock()


def adapter(kind: Any) -> TypeAdapter[Any]:
    """The checker for a value type."""
    if kind not in _ADAPTERS:
        with _BUILDING:  # Two threads that build checkers for the same types trip over each other.
            _ADAPTERS[kind] = _ADAPTERS.get(kind) or TypeAdapter(kind)
    return _ADAPTERS[kind]


@cache
def documented_adapter(kind: Any) -> TypeAdapter[Any]:
    """A checker whose schema has each field's docstring. Those are slow to read, so others go without."""
    with _BUILDING:
        _CONFIG["use_attribute_docstrings"] = True
        try:
            return TypeAdapter(kind)
        finally:
            del _CONFIG["use_attribute_docstrings"]


def load(kind: type[T], plain: object) -> T:
    """Checks JSON-like data and builds the value. Raises pydantic's `ValidationError`."""
    loaded: T = adapter(kind).validate_python(plain)
    return loaded


def dump(item: object, kind: Any = None) -> Any:
    """A value as JSON-like data."""
    return adapter(kind or type(item)).dump_python(item, mode="json")


def fields_of(item: Any) -> dict[str, Any]:
    """A value's fields by name, one level deep."""
    return {field.name: getattr(item, field.name) for field in fields(item)}


def from_json(kind: Any, text: str | bytes) -> Any:
    return adapter(kind).validate_json(text)


def to_json(item: object, kind: Any = None) -> str:
    return adapter(kind or type(item)).dump_json(item).decode()


def complaint(error: ErrorDetails) -> str:
    """One of pydantic's errors, in words for people."""
    if error["type"] == "string_pattern_mismatch":
        return "This has a line break, a tab or a control character that can't be stored here."
    if error["type"] in ("unexpected_keyword_argument", "extra_forbidden"):
        return "There is no such field."
    return error["msg"].removeprefix("Value error, ")


def given(**choices: Any) -> dict[str, Any]:
    """The keyword arguments that aren't None."""
    return {name: choice for name, choice in choices.items() if choice is not None}
