"""A scene's events as sentences, with the sums and the rule behind each."""

from dataclasses import replace
from typing import assert_never

from saga.breakdown import Breakdown
from saga.d20 import events as e
from saga.d20.rules.mortality import TO_LIVE
from saga.d20.state import Vitality
from saga.lines import Line, Tone, broken, counted, line


def _sum(label: str, roll: e.Throw | None) -> dict[str, Breakdown | None]:
    again = f" (the first d20 was {roll.discarded})" if roll and roll.discarded else ""
    return {label + again: roll.total if roll else None}


def _tone(success: bool) -> Tone:
    return "success" if success else "failure"


def narrate(event: e.Event) -> Line:
    match event:
        case e.PhaseOpened():
            return line(f"Phase {event.phase} begins.", "D1", "heading")
        case e.Noted():
            text = f"{'GM: ' if event.by_gm else ''}{event.text} {event.secret}".strip()
            return replace(
                line(text, event.rule, "gm" if event.by_gm else "plain"), private=event.only_for is not None
            )
        case e.Tested():
            verdict = "succeeds" if event.success else "fails"
            numbers = f"{event.roll.total.total}, needing {event.need}"
            text = f"{event.who.name} {verdict} ({event.description}): {numbers}."
            told = line(text, event.rule, _tone(event.success), sums=_sum("Total", event.roll))
            return replace(told, private=event.gm_only)
        case e.Opposed():
            won, lost = ("hits", "misses") if event.is_attack else ("beats", "fails against")
            verb = won if event.success else lost
            against = f"against {event.defence.total.total}" if event.defence else "unopposed"
            text = f"{event.who.name} {verb} {event.target.name}: {event.attack.total.total} {against}."
            sums = _sum(event.who.name, event.attack) | _sum(event.target.name, event.defence)
            return line(text, "D2", _tone(event.success), sums=sums)
        case e.Damaged() if event.to_break:
            return broken(event.who.name, event.damage, event.to_break)
        case e.Damaged():
            wounds = event.wounds.total
            text = f"{event.who.name} takes {counted(wounds, 'wound') if wounds else 'no wounds'}."
            sums = {
                "Damage": event.damage,
                "Defence": event.defence,
                "Wounds": event.wounds,
                "Health": event.health,
            }
            return line(text, "D5", "harm" if wounds else "plain", sums=sums)
        case e.DeathSave():
            verdict = "makes" if event.passed else "fails"
            text = f"{event.who.name} {verdict} a death save: {event.roll.die}, needing {TO_LIVE}."
            return line(text, "D9", _tone(event.passed), sums=_sum("Save", event.roll))
        case e.StatusChanged():
            return _status(event)
        case e.StuntTried():
            verdict = "pulls off" if event.success else "fails at"
            numbers = f"{event.roll.total.total} against {event.against.total}"
            sums = _sum("Score", event.roll) | {"To beat": event.against}
            return line(
                f"{event.who.name} {verdict} {event.name}: {numbers}.", "D11", _tone(event.success), sums=sums
            )
        case e.SheetMarked():
            mark, name = event.mark, event.who.name
            if mark.change == "burnout":
                return line(f"{name}'s {mark.power} burns out: it falls by 1 for good.", "D10", "harm")
            lasting = (
                "is on the sheet for good" if mark.change == "stunt" else "can never be tried or bought again"
            )
            return line(f"{name}'s stunt {mark.stunt} {lasting}.", "D11")
        case e.Rerolled():
            return line(f"{event.who.name} spends a Hero Point to roll again.", "P7")
        case e.Undone() if event.secret or event.what:
            return line(f"GM: this is undone: {event.secret or event.what}", None, "gm")
        case e.Undone():
            return line(f"GM: what post {event.step} did is undone. Its rolls stay on show.", None, "gm")
        case _:
            assert_never(event)


def _status(event: e.StatusChanged) -> Line:
    if event.status is Vitality.COMA and not event.phases:
        return line(f"{event.who.name} would die, and lies in a coma instead.", "E3", "harm")
    news = {
        Vitality.OK: "is back up",
        Vitality.COMA: f"falls into a coma, and has {counted(event.phases or 0, 'more phase')} to live (d6)",
        Vitality.STABLE: "is stable, at 0 Health",
        Vitality.DYING: "is at death's door, until a GM confirms it",
        Vitality.DEAD: "is dead",
        Vitality.OUT: "is out",
    }[event.status]
    return line(
        f"{event.who.name} {news}.",
        "D9",
        "plain" if event.status in (Vitality.OK, Vitality.STABLE) else "harm",
    )
