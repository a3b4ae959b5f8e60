"""What a change to an entry means for the sheets that have it, in words for the GM."""

from collections.abc import Iterator

from campaign.models import Membership
from characters.rules.selectors import names_where
from saga.building.house_definitions import DefinedEntry, is_named_on, keeps_its_own
from saga.catalogue.definitions import find
from saga.effects.definitions import Definition
from saga.lines import counted, listed

_MOST_NAMED = 6


def _some_of(names: list[str]) -> str:
    others = [counted(len(names) - _MOST_NAMED, "other")] if len(names) > _MOST_NAMED else []
    return listed([*names[:_MOST_NAMED], *others])


def of_losing(member: Membership, definition: Definition) -> str:
    """What follows when the campaign no longer has an entry of this name."""
    if ours := find(definition.section, definition.name):
        said = f"Our {ours.name} takes its place again."
    elif names := names_where(member, lambda sheet: is_named_on(sheet, definition)):
        said = f"{_some_of(names)} will keep the name {definition.name}, and lose what it does."
    else:
        said = "No sheet has it."
    return f"{said} A fight that is under way isn't changed."


def of_saving(member: Membership, entry: DefinedEntry, *, is_new_name: bool) -> Iterator[str]:
    definition = entry.definition
    ours = find(definition.section, definition.name)
    if ours and is_new_name:
        yield f"In this campaign it takes the place of our {ours.name}."
    says_more = entry.suit or (entry.works_as and not ours)
    if says_more and (names := names_where(member, lambda sheet: keeps_its_own(sheet, entry))):
        yield f"{_some_of(names)} had it already. Edit the sheet to change its suit, or what it works as."
