"""E1: the uses that sit beside the attacks in the dock."""

import json
from dataclasses import dataclass
from typing import NamedTuple

from combat.fights.tracker.menus import Menu
from combat.fights.tracker.selection import Selection, offer_key
from combat.forms import json_object
from saga.cards.advice.offers import Offers
from saga.cards.view import CombatantView, TableView
from saga.in_play.offering import UseOffer

_COSTS = {"action": "uses the action", "movement": "uses the move", "free": "costs no action"}


class UseChoice(NamedTuple):
    key: str
    offer: UseOffer
    picked: bool

    @property
    def id(self) -> str:
        return "use-" + f"{self.offer.use}:{self.offer.mode}:{self.offer.using}".encode().hex()

    @property
    def figure(self) -> str:
        """What follows its name. A manoeuvre that is made with any attack has no number of its own."""
        if self.offer.closed:
            return "closed"
        return "" if self.offer.base is None or "attack" in self.offer.takes else str(self.offer.base)

    @property
    def wants_another_target(self) -> bool:
        return bool(self.offer.closed) and not self.offer.is_attack and "target" in self.offer.takes


def use_key(offer: UseOffer) -> str:
    """Writes a use as the value of its radio button, with the controls that its command is to read."""
    optional = {
        "cards": offer.plays,
        "further": offer.several,
        "counteraction": offer.defensive,
        "pull_punch": offer.is_attack,
    }
    reads = [*offer.takes, *(name for name, read in optional.items() if read)]
    return json.dumps(
        {"use": offer.use, "mode": offer.mode, "using": offer.using, "skill": offer.skill, "reads": reads}
    )


def named_by(key: str, offered: Offers) -> UseOffer | None:
    """Finds a use again, though its skill, weapon or controls may have changed with the target."""
    wanted = json_object(key)
    name = (wanted.get("use"), wanted.get("mode"))
    namesakes = [each for each in offered.uses if (each.use, each.mode) == name]
    return min(namesakes, key=lambda each: each.using != wanted.get("using"), default=None)


def likeliest(offered: Offers, meant: str, *, hostile: bool) -> str:
    """Returns the key of the attack or use to show as picked.

    A chosen use stays picked while it is closed, since another target or object may open it. No attack is
    picked unasked, unless the target is one to be `hostile` to.
    """
    if chosen := named_by(meant, offered):
        return use_key(chosen)
    attacks = [offer_key(each) for each in offered.attacks if not each.closed]
    if meant in attacks:
        return meant
    uses = [each for each in offered.uses if not each.closed]
    ways_out = [use_key(each) for each in uses if each.group == "first"]
    own = [each for each in uses if each.group == "use"]
    if hostile:
        return next(iter(ways_out + attacks + [use_key(each) for each in own if each.is_attack]), "")
    helps = sorted((each for each in own if not each.is_attack), key=lambda each: "target" not in each.takes)
    return next(iter(ways_out + [use_key(each) for each in helps]), "")


@dataclass(frozen=True)
class Uses:
    """The uses in the attack pane."""

    first: list[UseChoice]
    """The ways out of their own plight."""
    own: list[UseChoice]
    """Their powers' and skills', and a manoeuvre that is picked while the rest are folded away."""
    manoeuvres: list[UseChoice]
    picked: UseOffer | None
    menus: list[Menu]
    can_counter: bool
    countering: bool
    consequence: str
    """Under the button's label: whom it is on, or else what it costs."""

    @property
    def name(self) -> str:
        return ": ".join(filter(None, (self.picked.use, self.picked.mode))) if self.picked else ""

    @property
    def takes_no_action(self) -> bool:
        return self.picked is not None and (self.picked.cost != "action" or self.countering)

    @property
    def takes_no_cards(self) -> bool:
        return self.picked is not None and not self.picked.plays


def can_counter(table: TableView, seat: CombatantView, use: UseOffer | None) -> bool:
    """C6: whether a use can be an NPC's counteraction."""
    return bool(use and use.defensive and table.exchange and not seat.hero)


def build(
    table: TableView, seat: CombatantView, offered: Offers, selection: Selection, menus: list[Menu]
) -> Uses:
    picked = named_by(selection.attack, offered)
    first: list[UseChoice] = []
    own: list[UseChoice] = []
    manoeuvres: list[UseChoice] = []
    for offer in offered.uses:
        choice = UseChoice(use_key(offer), offer, offer is picked)
        if offer.group == "first":
            first.append(choice)
        elif offer.group == "manoeuvre" and selection.manoeuvres:
            manoeuvres.append(choice)
        elif offer.group == "use" or choice.picked:
            own.append(choice)
    countering = bool(selection.counteraction)
    return Uses(
        first=first,
        own=own,
        manoeuvres=manoeuvres,
        picked=picked,
        menus=menus,
        can_counter=can_counter(table, seat, picked),
        countering=countering,
        consequence="as a counteraction" if countering else _consequence(table, picked, selection),
    )


def _consequence(table: TableView, use: UseOffer | None, selection: Selection) -> str:
    if use is None:
        return ""
    target = next((each for each in table.combatants if each.id == selection.target), None)
    if target and "target" in use.takes:
        return f"on {target.name} and others" if selection.further else f"on {target.name}"
    return _COSTS[use.cost] if table.exchange else ""
