"""The order of initiative, as a row of faces."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from combat.fights.tracker.faces import Faces
from combat.fights.tracker.sides import Side
from saga.cards.view import CombatantView, TableView

MOST_NAMED_AS_UP = 3


class Turn(NamedTuple):
    """One face in the row. Copies of an NPC who go at the same time share it."""

    names: tuple[str, ...]
    face: str
    side: Side
    state: str
    """`up`, `done` or empty."""
    named: bool

    @property
    def name(self) -> str:
        return ", ".join(self.names)

    @property
    def mark(self) -> str:
        """How many share the face, or which copy this is."""
        if len(self.names) > 1:
            return f"×{len(self.names)}"
        last = self.name.rpartition(" ")[2]
        return last if last.isdigit() and len(last) <= 2 and not self.named else ""


def _state(each: CombatantView) -> str:
    if each.up_now:
        return "up"
    return "" if each.has_action else "done"


def order_of(table: TableView, faces: Faces, sides: Mapping[str, Side]) -> tuple[tuple[Turn, ...], ...]:
    """Lists the groups who act at once, first to last."""
    by_id = {each.id: each for each in table.combatants}
    few_are_up = len([each for each in table.combatants if each.up_now]) <= MOST_NAMED_AS_UP

    def turns(group: Iterable[str]) -> tuple[Turn, ...]:
        alike: dict[tuple[str, Side, str], list[str]] = {}
        for each in map(by_id.__getitem__, group):
            alike.setdefault((faces[each.id], sides[each.id], _state(each)), []).append(each.name)
        return tuple(
            Turn(tuple(names), face, side, state, named=state == "up" and few_are_up and len(names) == 1)
            for (face, side, state), names in alike.items()
        )

    return tuple(map(turns, table.order))
