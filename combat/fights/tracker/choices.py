"""The attacks in the dock, or the ways to answer its question."""

from collections.abc import Iterable
from dataclasses import dataclass

from combat.fights.tracker.selection import offer_key
from saga.cards.advice.attacks import Offer
from saga.refusal import Closed


@dataclass(frozen=True)
class Choice:
    key: str
    offer: Offer
    picked: bool


def choices_of(on_offer: Iterable[Offer], picked: str) -> list[Choice]:
    return [Choice(offer_key(offer), offer, offer_key(offer) == picked) for offer in on_offer]


def reasons_closed(choices: Iterable[Choice]) -> list[tuple[str, Closed]]:
    """Lists each reason that closes any of the choices, after the names of those that it closes."""
    labels: dict[Closed, list[str]] = {}
    for offer in (each.offer for each in choices):
        if offer.closed:
            labels.setdefault(offer.closed, []).append(offer.label)
    return [(", ".join(names), closed) for closed, names in labels.items()]
