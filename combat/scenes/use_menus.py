"""E1: fills the composer's menus for uses and manoeuvres, by the same rule as its other menus."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from combat.scenes.composing import USE_DEEDS, Composition
from combat.scenes.menus import GONE, LAPSED, Menu, People, keeping, ways
from combat.scenes.uses import Uses
from saga.d20.advice.preview import preview
from saga.d20.commands import MakeUse
from saga.d20.rules.techniques import Way
from saga.difficulty import Difficulty
from saga.in_play.offering import UseOffer
from saga.refusal import why_closed

_NO_LONGER = "No longer open: choose again"


@dataclass(frozen=True)
class UseRow:
    """A use in a list to pick from."""

    key: str
    label: str
    does: str
    closed: bool
    picked: bool = False


@dataclass(frozen=True)
class UseMenus:
    draft: Composition
    menus: Mapping[str, Menu]
    rows: Mapping[str, list[UseRow]]
    """For each group that has any."""
    picked: UseOffer | None


def fill(uses: Uses, people: People, kept: Composition, *, only_free: bool) -> UseMenus:
    """Takes a draft whose attack is filled in. With `only_free`, lists what takes no action."""
    rows = {group: _rows(uses, group, kept, only_free=only_free) for group in USE_DEEDS}
    picks = {group: _pick(rows[group], getattr(kept, group)) for group in USE_DEEDS}
    kept = replace(kept, first=picks["first"], use=picks["use"], manoeuvre=picks["manoeuvre"])
    menus = {"manoeuvre": {row.key: row.label for row in rows["manoeuvre"]}}
    rows = {
        group: [replace(row, picked=row.key == picks[group]) for row in listed]
        for group, listed in rows.items()
        if listed
    }
    if kept.use_key not in uses.listed:
        return UseMenus(kept.without_particulars(), menus, rows, None)
    aim = kept.aim or uses.likeliest(kept.use_key, kept.target)
    picked = uses.chosen(kept.use_key, aim)
    assert picked
    draft, more = _particulars(uses, people, replace(kept, aim=aim), picked)
    return UseMenus(draft, menus | more, rows, picked)


def _pick(rows: list[UseRow], kept: str) -> str:
    keys = [row.key for row in rows]
    return kept if kept in keys else next(iter(keys), "")


def _rows(uses: Uses, group: str, kept: Composition, *, only_free: bool) -> list[UseRow]:
    offered = {
        key: offer
        for key, offer in uses.in_group(group).items()
        if not only_free or (offer.cost != "action" and not offer.closed)
    }
    rows = [_row(key, offer) for key, offer in offered.items()]
    if kept.deed == group and kept.use_key and kept.use_key not in offered:
        moved = uses.listed.get(kept.use_key)
        rows.append(_row(kept.use_key, moved) if moved else UseRow(kept.use_key, _NO_LONGER, "", closed=True))
    return rows


def _row(key: str, offer: UseOffer) -> UseRow:
    rated = offer.base is not None and "attack" not in offer.takes
    label = f"{offer.label} {offer.base}" if rated else offer.label
    if offer.closed:
        return UseRow(key, f"{label} (closed)", offer.closed.message, closed=True)
    return UseRow(key, label, offer.does, closed=False)


def _particulars(
    uses: Uses, people: People, kept: Composition, offer: UseOffer
) -> tuple[Composition, dict[str, Menu]]:
    """Fills in the further controls that a use takes, and leaves the others blank."""
    draft, menus = replace(kept.without_particulars(), shown_for=kept.deed), {}
    if "target" in offer.takes:
        draft = replace(draft, aim=kept.aim)
        menus["aim"] = people.targets(kept.aim) if offer.is_attack else people.helped(kept.aim)
    if offer.several:
        draft = replace(draft, others=kept.others)
        rest = (each for each in people.foes_first if each.id != kept.aim)
        menus["others"] = people.menu(rest, *kept.others, usual=people.foes)
    if "object" in offer.takes and (offer.objects or kept.load):
        suggested = offer.objects[0] if offer.is_attack and offer.objects else ""
        draft = replace(draft, load=kept.load or suggested)
        names = {each.id: each.name for each in uses.view.participants}
        loads = keeping({each: names[each] for each in offer.objects}, [draft.load], GONE)
        menus["load"] = loads if offer.is_attack else loads | {"": "Something new"}
    if "choice" in offer.takes and (offer.choices or kept.choice):
        draft = replace(draft, choice=kept.choice)
        choices = {"": "The best"} | {each: each for each in offer.choices}
        menus["choice"] = keeping(choices, [kept.choice], LAPSED)
    if "difficulty" in offer.takes:
        levels = {"": "As usual"} | {each.value: f"{each.label} {each.number}" for each in Difficulty}
        draft = replace(draft, challenge=kept.challenge if kept.challenge in levels else "")
        menus["challenge"] = levels
    if "words" in offer.takes:
        draft = replace(draft, words=kept.words)
    if "attack" in offer.takes:
        attacks = uses.look.offers(uses.voice.id).attacks
        draft = replace(draft, made_with=kept.made_with or _likeliest_attack(uses, offer, draft, attacks))
        menus["made_with"] = keeping(ways(attacks), [draft.made_with], LAPSED)
    return draft, menus


def _likeliest_attack(uses: Uses, offer: UseOffer, draft: Composition, attacks: tuple[Way, ...]) -> str:
    """Finds the strongest attack that a manoeuvre can be made with."""

    def is_open(way: Way) -> bool:
        command = MakeUse(
            by=uses.voice.id,
            use=offer.use,
            mode=offer.mode,
            target=draft.aim,
            using=way.using,
            skill=way.skill,
        )
        return not why_closed(partial(preview, uses.look.scene, uses.look.viewer, command))

    best = next(filter(is_open, attacks), attacks[0]) if uses.suits(draft.use_key, draft.aim) else attacks[0]
    return next(iter(ways([best])))
