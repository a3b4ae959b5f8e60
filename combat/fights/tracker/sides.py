"""How each side is marked on the board. `tracker.css` gives each style a colour and a shape."""

from collections.abc import Iterable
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
    """Maps each id to a side. The heroes come first, and bystanders and objects last."""
    known, further = dict(_USUAL), 0
    found: dict[str, Side] = {}
    for each in sorted(in_sight, key=lambda each: (each.role != "fighter", each.side != HEROES)):
        side = each.side or VILLAINS
        if each.role != "fighter":
            found[each.id] = _OBJECTS if each.thing else _BYSTANDERS
            continue
        if side not in known:
            known[side] = Side(side, _FURTHER_STYLES[further % len(_FURTHER_STYLES)])
            further += 1
        found[each.id] = known[side]
    return found
