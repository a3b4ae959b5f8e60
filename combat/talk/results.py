"""Gathers a step's lines into results: one line to read, with the sums and the rules a tap away."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from saga.cards import events as cards
from saga.d20 import events as d20
from saga.lines import Line

_OUTCOMES = ("success", "failure")


@dataclass
class Result:
    lines: list[Line] = field(default_factory=list)
    folded: list[Line] = field(default_factory=list)
    """Those of its lines that wait for a tap."""

    @property
    def shown(self) -> list[Line]:
        return [line for line in self.lines if line not in self.folded] or self.lines

    @property
    def asides(self) -> list[Line]:
        return [line for line in self.folded if line not in self.shown]

    @property
    def with_cards(self) -> list[Line]:
        """The folded lines whose cards stay in sight: those that were played, and not those drawn."""
        return [line for line in self.asides if line.tone != "quiet"]

    @property
    def with_sums(self) -> list[Line]:
        return [line for line in self.lines if line.sums]

    @property
    def rules(self) -> list[str]:
        return list(dict.fromkeys(line.rule for line in self.lines if line.rule))

    def is_over_at(self, line: Line) -> bool:
        """Whether that line begins another result."""
        if "heading" in (line.tone, self.lines[-1].tone):
            return line.tone != "quiet"
        return line.tone in _OUTCOMES and any(each.tone in _OUTCOMES for each in self.lines)


def results(
    happened: Sequence[cards.Event | d20.Event], lines: Sequence[Line], *, small_print: bool = True
) -> list[Result]:
    """Takes a step's events, and the line for each. Quiet lines are `small_print`, and wait for a tap."""
    settled = {each.who.id for each in happened if isinstance(each, cards.Resolved)}
    found: list[Result] = []
    for event, line in zip(happened, lines, strict=True):
        if line.tone == "quiet" and found and not (small_print or line.sums):
            continue
        if not found or found[-1].is_over_at(line):
            found.append(Result())
        found[-1].lines.append(line)
        said_again = (
            isinstance(event, cards.Declared) and event.purpose == "attack" and event.who.id in settled
        )
        if said_again or line.tone == "quiet":
            found[-1].folded.append(line)
    return found
