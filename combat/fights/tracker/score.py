"""The foot of the dock: the running score, its odds, and the buttons that play and decline."""

from collections.abc import Sequence
from dataclasses import dataclass

from combat.fights.tracker.held_cards import HandCard
from combat.fights.tracker.posting import picked_play
from combat.fights.tracker.selection import Selection
from combat.fights.tracker.uses import Uses
from combat.selectors import Look
from plumbing.problems import Problem, as_problem
from saga.cards.advice.attacks import Offer
from saga.cards.advice.offers import Offers
from saga.cards.advice.preview import Playing, Preview
from saga.cards.state import Prompt, PromptKind

_BUTTONS = {
    PromptKind.DODGE: ("Defend", "Take it"),
    PromptKind.RESCUE: ("", "Let it land"),
    PromptKind.PUSH: ("Push", "Don't push"),
    PromptKind.DOOM: ("Spend Doom", "Keep it"),
    PromptKind.DISCARD: ("Discard", ""),
    PromptKind.HOLD_FIELD: ("Hold it", "Let it fall"),
    PromptKind.SETBACK: ("Play", "Take the loss"),
    PromptKind.NOTICE: ("Look", "Don't try"),
    PromptKind.CHECK: ("Make the check", "Don't try"),
    PromptKind.AVOID: ("Avoid it", "Take it"),
    PromptKind.FOLLOW_UP: ("Follow up", "No thanks"),
    PromptKind.RULING: ("Allow it", "Veto"),
    PromptKind.STUNT: ("Try it", "Give up"),
}
_PLAY_LABELS = {"attack": "Attack", "rescue": "Rescue", "stunt": "Try the stunt"}


@dataclass(frozen=True)
class Score:
    preview: Preview | None
    obstacle: Problem | None
    prompt: Prompt | None
    cards: Sequence[HandCard]
    needs_cards: bool
    can_play: bool
    """There is a button that plays."""
    must_wait: bool
    """The play takes an action that can't be taken yet."""

    @property
    def picked(self) -> set[str]:
        return {held.card.id for held in self.cards if held.picked}

    @property
    def lacks_cards(self) -> bool:
        return self.needs_cards and not self.picked

    @property
    def ready(self) -> bool:
        paying = self.prompt and self.prompt.kind is PromptKind.DISCARD
        return not (
            self.must_wait
            or self.obstacle
            or self.preview is None
            or (paying and not self.preview.enough)
            or self.lacks_cards
        )

    @property
    def sure_play(self) -> str:
        """The cheapest certain play, unless it is the one that is picked."""
        certain = set(self.preview.odds.certain or ()) if self.preview and self.preview.odds else set()
        codes = (held.card.code for held in self.cards if held.card.id in certain)
        return "" if certain == self.picked else " + ".join(codes)

    @property
    def caption(self) -> str:
        if self.preview and self.preview.against:
            return f"need {self.preview.against.total}"
        return "" if self.preview and self.preview.will_flip else "score"

    @property
    def luck_is_default(self) -> bool:
        return bool(self.prompt and self.prompt.suggested.luck and not self.picked)

    @property
    def declining_is_default(self) -> bool:
        return (self.lacks_cards or not self.can_play) and not self.luck_is_default

    @property
    def shows_odds(self) -> bool:
        """Whether the odds mean anything yet. A push has odds before its card is picked."""
        return not self.lacks_cards or (self.prompt is not None and self.prompt.kind is PromptKind.PUSH)

    @property
    def asks_for_a_card(self) -> bool:
        """Whether to say what to do next, when there is no line of odds to say it."""
        without_odds = self.preview is not None and not self.preview.odds
        return self.lacks_cards and without_odds and not (self.prompt or self.obstacle)


def running(look: Look, selection: Selection) -> tuple[Preview | None, Problem | None]:
    """Returns the preview of what is picked, or else what stands in its way."""
    if selection.pane == "more" or (selection.pane == "attack" and not selection.attack):
        return None, None
    try:
        play = picked_play(look, selection)
        assert isinstance(play, Playing)
        return look.preview(play), None
    except Exception as error:
        if problem := as_problem(error):
            return None, problem
        raise


def button_labels(
    asked: PromptKind | None, pane: str, offered: Offers, counteraction: Offer | None, usable: Uses | None
) -> tuple[str, str]:
    """Returns the labels of the button that plays, and of the one that declines."""
    if asked is None:
        return usable.name if usable and usable.picked else _PLAY_LABELS.get(pane, "Play"), ""
    play, decline = _BUTTONS[asked]
    if counteraction:
        return counteraction.label if counteraction.does else "Raise it", decline
    if asked is PromptKind.PUSH and not offered.can_push:  # Only a flip is on offer.
        return "", "Keep the point" if offered.can_buy_flip else "Leave it"
    return play, decline
