"""How each side is marked on the board. `tracker.css` gives each style a colour and a shape."""

from collections.abc import Iterable
from itertools import cycle
from typing import NamedTuple

from saga.cards.view import CombatantView
from saga.d20.view import ParticipantView
from saga.in_play.bearer import HEROES, VILLAINS

_FURTHER_STYLES = ("side-third", "side-fourth", "side-fifth")


class Side(NamedTuple):
    name: str
    style: str


_USUAL = {HEROES: Side("Heroes", "side-heroes"), VILLAINS: Side("Opposition", "side-villains")}
_BYSTANDERS, _OBJECTS = Side("Bystanders", "side-bystanders"), Side("Objects", "side-objects")


def sides_of(in_sight: Iterable[CombatantView | ParticipantView]) -> dict[str, Side]:
    """Maps each id to a side, one side after another: the heroes first, and bystanders and objects last.

    The hidden take their colours last, so that a GM sees each side in the colour that the table does.
    """
    cast, known = list(in_sight), dict(_USUAL)
    styles = cycle(_FURTHER_STYLES)
    for each in sorted(cast, key=lambda each: each.visibility == "hidden"):
        if each.role == "fighter" and each.side and each.side not in known:
            known[each.side] = Side(each.side, next(styles))

    def side_of(each: CombatantView | ParticipantView) -> Side:
        if each.role == "fighter":
            return known[each.side or VILLAINS]
        return _OBJECTS if each.thing else _BYSTANDERS

    in_order = [*known.values(), _BYSTANDERS, _OBJECTS]
    return {each.id: side_of(each) for each in sorted(cast, key=lambda each: in_order.index(side_of(each)))}
