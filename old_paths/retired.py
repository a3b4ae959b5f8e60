"""What a release offered and Longbox itself has no use for."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

M = TypeVar("M")

# The first limits on an archive. Those in force follow `LONGBOX_ARCHIVE_MB`.
LONGEST_LINE = 8_000_000
MOST_ROWS = 1_000_000


def once(view: M) -> M:
    """Returns the view as it is, since `signed_in` makes every form act once."""
    return view


def prepared(build: Callable[..., Any]) -> Callable[..., list[Any]]:
    """Turns a function that builds a query into one that gives its rows."""
    return lambda *arguments: list(build(*arguments))


prepared_rows = prepared


class Token(NamedTuple):
    """Someone on a distance line."""

    name: str
    friend: bool
    out: bool


class Stop(NamedTuple):
    """A position on a distance line where someone stands."""

    at: int
    combatants: tuple[Token, ...]
    gap: str
