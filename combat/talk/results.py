"""Gathers a step's lines into results: one line to read, with the sums and the rules a tap away."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from saga.cards import events as cards
from saga.d20 import events as d20
from saga.lines import Line, listed

Event = cards.Event | d20.Event

_OUTCOMES = ("success", "failure")
_ENTERS = " enters the scene."


@dataclass
class Result:
    lines: list[Line] = field(default_factory=list)
    folded: list[Line] = field(default_factory=list)
    """Those of its lines that wait for a tap."""

    @property
    def _in_sight(self) -> list[Line]:
        return [line for line in self.lines if line not in self.folded] or self.lines

    @property
    def shown(self) -> list[Line]:
        """The lines that need no tap. Those who enter together share a sentence."""
        entrances = [line for line in self._in_sight if line.text.endswith(_ENTERS) and not line.private]
        if len(entrances) < 2:
            return self._in_sight
        names = listed([line.text.removesuffix(_ENTERS) for line in entrances])
        together = replace(entrances[0], text=f"{names} enter the scene.")
        return [together, *(line for line in self._in_sight if line not in entrances)]

    @property
    def asides(self) -> list[Line]:
        return [line for line in self.folded if line not in self._in_sight]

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


def _is_said_again(event: Event, happened: Sequence[Event]) -> bool:
    """Whether an event declares an attack that the same step settles, in a line that names both sides."""
    if isinstance(event, cards.Declared) and event.purpose == "attack":
        return any(isinstance(each, cards.Resolved) and each.who.id == event.who.id for each in happened)
    return isinstance(event, d20.Noted) and any(
        event.text.startswith(f"{each.who.name} attacks {each.target.name}, using ")
        for each in happened
        if isinstance(each, d20.Opposed)
    )


def results(happened: Sequence[Event], lines: Sequence[Line], *, small_print: bool = True) -> list[Result]:
    """Takes a step's events, and the line for each. Quiet lines are `small_print`, and wait for a tap."""
    found: list[Result] = []
    for event, line in zip(happened, lines, strict=True):
        if line.tone == "quiet" and found and not (small_print or line.sums):
            continue
        if not found or found[-1].is_over_at(line):
            found.append(Result())
        found[-1].lines.append(line)
        if line.tone == "quiet" or _is_said_again(event, happened):
            found[-1].folded.append(line)
    return found
