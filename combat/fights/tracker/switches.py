"""The buttons that switch the powers of the combatant in the dock on and off."""

from typing import NamedTuple

from saga.cards.advice.offers import Offers, Switch
from saga.cards.view import CombatantView


class Toggle(NamedTuple):
    switch: Switch
    label: str
    closed: bool
    as_counteraction: bool
    """There is a second button, which raises an NPC's force field as a counteraction."""


def toggles(seat: CombatantView, offered: Offers) -> list[Toggle]:
    return [
        Toggle(
            switch,
            label=f"{switch.power} {_setting(switch)}",
            closed=switch.on and bool(offered.turn),
            as_counteraction=switch.field and switch.on and not seat.hero,
        )
        for switch in offered.switches
    ]


def _setting(switch: Switch) -> str:
    if switch.field:
        return "up in full" if switch.on else "down"
    return "on" if switch.on else "off"
