"""Whom the combatant in the dock could pick as a target."""

from typing import NamedTuple

from saga.cards.rules.distance import band_name
from saga.cards.view import CombatantView, TableView
from saga.in_play.offering import UseOffer


class Target(NamedTuple):
    id: str
    name: str
    visibility: str
    state: str
    """Empty where there is nothing to say."""
    friend: bool
    """Anyone or anything but a foe."""
    range: str
    """Empty at the same position."""
    face: str = ""


class TargetList(NamedTuple):
    """The targets as the attack pane lists them. The board has them all, so the rest are folded away."""

    everyone: tuple[Target, ...]
    picked: str
    use: UseOffer | None
    fighting: bool
    unfolded: bool

    @property
    def foes(self) -> tuple[Target, ...]:
        """The foes, and whoever is picked."""
        return tuple(each for each in self.everyone if not each.friend or each.id == self.picked)

    @property
    def friends(self) -> tuple[Target, ...]:
        return tuple(each for each in self.everyone if each.friend and each.id != self.picked)

    @property
    def must_show_everyone(self) -> bool:
        """Whether another has to be chosen: nobody is, or the use is closed to the one who is."""
        helps = self.use is not None and not self.use.is_attack and "target" in self.use.takes
        return self.chosen is None or (helps and bool(self.use and self.use.closed))

    @property
    def chosen(self) -> Target | None:
        return next((each for each in self.everyone if each.id == self.picked), None)

    @property
    def shown(self) -> tuple[Target, ...]:
        if self.chosen and not (self.must_show_everyone or self.unfolded):
            return (self.chosen,)
        return self.everyone

    @property
    def can_unfold(self) -> bool:
        return len(self.everyone) > 1 and not self.must_show_everyone

    @property
    def further(self) -> tuple[Target, ...]:
        if self.use and not self.use.several:
            return ()
        return tuple(each for each in self.everyone if each.state != "out")


def is_foe(each: CombatantView, seat: CombatantView) -> bool:
    return each.role == "fighter" and each.side != seat.side


def around(table: TableView, seat: CombatantView) -> list[CombatantView]:
    """Lists the foes, nearest first, and then the rest. Outside a fight, the list begins with oneself."""
    others = sorted(
        (each for each in table.combatants if each is not seat and _can_be_picked(table, each, seat)),
        key=lambda each: (
            not is_foe(each, seat),
            each.role != "fighter",
            each.visibility == "hidden",
            abs(each.at - seat.at),
        ),
    )
    return others if table.exchange else [seat, *others]


def _can_be_picked(table: TableView, each: CombatantView, seat: CombatantView) -> bool:
    """The fallen can be, to be revived, except for foes while the fight goes on."""
    if each.state != "out":
        return True
    return not each.thing and (seat.state == "out" or not (table.exchange and is_foe(each, seat)))


def as_target(each: CombatantView, seat: CombatantView, face: str) -> Target:
    apart = band_name(seat.at, each.at) if each.at != seat.at else ""
    return Target(
        each.id, each.name, each.visibility, _state(each, seat), not is_foe(each, seat), apart, face
    )


def _state(each: CombatantView, seat: CombatantView) -> str:
    if each is seat:
        return "oneself"
    if each.thing:
        return "object"
    if each.state == "out":
        return "out"
    if each.condition_notes:
        return each.condition_notes[-1].name
    return "" if each.state == "unhurt" else each.state
