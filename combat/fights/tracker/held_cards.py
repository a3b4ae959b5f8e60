"""The cards in the dock: a hero's hand, or the Doom Bank."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from saga.cards.advice.preview import Preview
from saga.cards.rules.trump import is_edge_card
from saga.cards.state import PromptKind
from saga.cards.view import CombatantView, TableView
from saga.deck import Card


@dataclass(frozen=True)
class HandCard:
    card: Card
    picked: bool
    edge: bool
    trump: bool
    only_one: bool
    """Tapping it puts back any other such card."""


def to_pick_from(table: TableView, seat: CombatantView, asked: PromptKind | None) -> Sequence[Card]:
    if asked is PromptKind.DOOM:
        return table.doom_bank
    return () if asked in (PromptKind.RESCUE, PromptKind.RULING) else seat.hand or ()


def marked(
    pile: Sequence[Card], picked: Collection[str], asked: PromptKind | None, shown: Preview | None, edge: int
) -> list[HandCard]:
    """Marks the Edge and trump cards. `edge` is their usual one, which a play may change."""
    plays_by_edge = asked not in (PromptKind.PUSH, PromptKind.DOOM, PromptKind.DISCARD)
    if shown and shown.edge is not None:
        edge = shown.edge
    return [
        HandCard(
            card=card,
            picked=card.id in picked,
            edge=(is_edge := plays_by_edge and is_edge_card(card, edge)),
            trump=bool(shown and card.suit in shown.trumps),
            only_one=asked is PromptKind.PUSH or (plays_by_edge and not is_edge),
        )
        for card in pile
    ]
