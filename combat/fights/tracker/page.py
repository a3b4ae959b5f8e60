"""Everything that the tracker's templates show."""

import secrets
from itertools import groupby
from typing import Any, NamedTuple

from campaign.models import Rules
from characters.sheets import selectors as sheets
from combat.asks import page as asks
from combat.fights.tracker import dock, seating
from combat.fights.tracker.logbook import Logbook
from combat.fights.tracker.overrides import Overrides
from combat.fights.tracker.rows import Row
from combat.fights.tracker.selection import Selection
from combat.fights.tracker.status import Status
from combat.hand.panel import panel as hand_panel
from combat.peek import page as peek
from combat.selectors import Look, encounters_of, latest_undoable
from combat.talk import page as talk
from plumbing.render_cache import part
from saga.abilities import Ability
from saga.cards.rules.distance import band_name
from saga.cards.view import CombatantView, TableView
from saga.difficulty import Difficulty
from saga.in_play.bearer import HEROES, VILLAINS

STEPS_SHOWN = 25
EARLIER_OFFERED = 10


class Token(NamedTuple):
    name: str
    friend: bool
    out: bool
    neutral: bool = False

    @property
    def classes(self) -> str:
        side = "friend" if self.friend else "foe"
        if self.neutral:
            side = "neutral"
        return f"{side} out" if self.out else side


class Stop(NamedTuple):
    """A position on the distance line where someone stands."""

    at: int
    combatants: tuple[Token, ...]
    gap: str
    """The range from the stop before it."""


def _distance_line(table: TableView) -> tuple[Stop, ...]:
    stops: list[Stop] = []
    for at, here in groupby(sorted(table.combatants, key=lambda each: each.at), key=lambda each: each.at):
        tokens = tuple(
            Token(each.name, each.with_heroes, each.state == "out", each.role != "fighter") for each in here
        )
        stops.append(Stop(at, tokens, band_name(stops[-1].at, at) if stops else ""))
    return tuple(stops)


def _turn(each: CombatantView) -> tuple[str, str]:
    """Returns a name in the order of initiative, and its style."""
    if each.up_now:
        return each.name, "up"
    return each.name, "" if each.has_action else "done"


def _heading(each: CombatantView) -> str:
    if each.role != "fighter":
        return "Objects" if each.thing else "Bystanders"
    return {HEROES: "Heroes", VILLAINS: "Opposition"}.get(each.side or VILLAINS, each.side or "")


def _sides(
    look: Look, table: TableView, seat: CombatantView | None, *, switches: bool
) -> list[tuple[str, list[str]]]:
    """Returns each side's title, and its rows as HTML. Bystanders and objects come last."""
    member, acted = look.member, seating.have_acted(look.state)
    sides: dict[str, list[str]] = {}
    for each in sorted(table.combatants, key=lambda each: (each.role != "fighter", each.side != HEROES)):
        row = Row(
            each,
            seated=each is seat,
            switches=switches and each.yours,
            fighting=bool(table.exchange),
            acted=each.id in acted,
            may_end_conditions=member.is_gm and table.effects,
        )
        html = part("combat/fights/tracker/combatant.html", row=row, campaign_id=member.campaign_id)
        sides.setdefault(_heading(each), []).append(html)
    return list(sides.items())


def _rulings(table: TableView) -> list[CombatantView]:
    """Lists those who are waiting for the GM's call."""
    return [
        each
        for each in table.combatants
        if each.injury_offers or each.proposal or each.calling or each.fate == "dying"
    ]


def _overrides(panel: dock.Dock, table: TableView) -> Overrides:
    prompt_id = panel.prompt.id if panel.prompt else ""
    return Overrides(panel.seat, panel.offers.guards, prompt_id, panel.fighting, table.effects)


def _layout(*, gm: bool, seated: bool) -> str:
    if gm:
        return "for-gm"
    return "for-player" if seated else "for-spectator"


def context(look: Look, selection: Selection) -> dict[str, Any]:
    table, member = look.table(), look.member
    by_id = {each.id: each for each in table.combatants}
    logbook = Logbook(look, look.steps_before(None, STEPS_SHOWN)[0])
    entries, latest = list(logbook.entries()), [] if member.is_gm else logbook.latest()
    logbook.remember()
    roster = sheets.castable(member=member)
    others = {each.pk for each in roster if each.owner not in (None, member.user_id)}
    present = {each.character for each in table.combatants if each.hero}
    seat = seating.choose_seat(table, selection, seating.run_by_players(look.state, others))
    panel = dock.build(look, table, seat, selection) if seat else None
    return {
        "member": member,
        "gm": member.is_gm,
        "encounter": look.encounter,
        "table": table,
        "key": secrets.token_hex(12),
        "layout": _layout(gm=member.is_gm, seated=seat is not None),
        "status": Status(look.encounter, table, member.is_gm),
        "sides": _sides(look, table, seat, switches=panel is not None and panel.has_other_seats),
        "order": tuple(tuple(_turn(by_id[each]) for each in group) for group in table.order),
        "declarations": tuple((by_id[each].name, by_id[each].declared) for each in table.declarations),
        "other_prompts": [prompt for prompt in table.prompts if not seat or prompt.who != seat.id],
        "has_foes": any(each.role == "fighter" and not each.with_heroes for each in table.combatants),
        "rulings": _rulings(table) if member.is_gm else [],
        "earlier": encounters_of(member=member).filter(hidden=False, rules=Rules.CARDS)[:EARLIER_OFFERED]
        if look.encounter.hidden
        else [],
        "stops": _distance_line(table),
        "entries": entries,
        "latest": latest,
        "standing": tuple(
            (each.id, each.name, each.with_heroes)
            for each in table.combatants
            if each.state != "out" and each.role == "fighter"
        ),
        "undoable": latest_undoable(look.encounter, member),
        "addable": tuple(each for each in roster if each.pk not in present),
        "heroes": [each for each in table.combatants if each.hero],
        "dock": panel,
        "overrides": _overrides(panel, table) if panel and member.is_gm else None,
        "gm_hand": hand_panel(table.combatants, look.state.combatants, look.state.definitions, cards=True)
        if member.is_gm and table.effects and table.combatants
        else None,
        "difficulties": tuple(Difficulty),
        "abilities": list(Ability),
        **talk.context(look),
        **asks.context(look),
        **peek.context(look, seat),
    }
