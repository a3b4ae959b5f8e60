"""Turns each engine's offers into the plays that a sheet shows. The manoeuvres aren't on a sheet."""

from collections.abc import Iterable, Iterator
from typing import Literal

from combat.peek.records import PlayOnSheet
from saga.cards.advice.attacks import Offer
from saga.cards.advice.offers import Offers
from saga.d20.advice.offers import Choices
from saga.in_play.offering import UseOffer
from saga.sheet import Sheet


def in_card_play(offered: Offers, sheet: Sheet, *, fighting: bool) -> Iterator[PlayOnSheet]:
    if fighting:
        yield from (_offer("attack", each) for each in offered.attacks)
    yield from _uses(each for each in offered.uses if fighting or not each.is_attack)
    yield from (_offer("action", each) for each in offered.actions)
    yield from _skills("action", offered.skills, sheet)


def answers(offered: Offers) -> Iterator[PlayOnSheet]:
    return (_offer("answer", each) for each in offered.answers)


def in_a_scene(offered: Choices, uses: Iterable[UseOffer], sheet: Sheet) -> Iterator[PlayOnSheet]:
    if offered.turn:
        yield from _uses(each for each in uses if each.cost != "action" and not each.closed)
        return
    for way in offered.attacks:
        yield PlayOnSheet(do="attack", label=way.label, base=way.base, using=way.using, skill=way.skill)
    yield from _uses(uses)
    for way in offered.rolls:
        yield PlayOnSheet(do="roll", label=way.label, base=way.base, using=way.using)
    yield from _skills("roll", offered.skills, sheet)


def _offer(do: Literal["action", "attack", "answer"], offer: Offer) -> PlayOnSheet:
    return PlayOnSheet(
        do=do,
        label=offer.label,
        base=offer.base,
        closed=offer.closed,
        using=offer.using,
        skill=offer.skill,
        gear=offer.gear,
        touch=offer.touch,
        mode=offer.mode,
    )


def _uses(offered: Iterable[UseOffer]) -> Iterator[PlayOnSheet]:
    for each in offered:
        if each.group != "manoeuvre":
            yield PlayOnSheet(
                do="use",
                label=each.label,
                base=None if "attack" in each.takes else each.base,
                closed=each.closed,
                using=each.using,
                skill=each.skill,
                use=each.use,
                mode=each.mode,
                way_out=each.group == "first",
            )


def _skills(do: Literal["action", "roll"], offered: Iterable[str], sheet: Sheet) -> Iterator[PlayOnSheet]:
    """Gives each skill with the ability of its suit."""
    for skill in filter(None, map(sheet.skill, offered)):
        ability = skill.ability.label
        yield PlayOnSheet(do=do, label=f"{ability} + {skill.name}", using=ability, skill=skill.name)
