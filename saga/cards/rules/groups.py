"""B9: mooks who act as one line, and fall one at a time."""

import re
from dataclasses import replace

from saga.breakdown import Term, term
from saga.cards.rules import hiding
from saga.cards.state import Combatant
from saga.cards.table import Table
from saga.cast import MOST_COMBATANTS, unused_name

MOST_HELP = 4


def numbers(group: Combatant) -> tuple[Term, ...]:
    """What the others add to the group's one attack."""
    others = len(group.ranks)
    return (term(f"{others} more in the group", min(others, MOST_HELP), "B9"),) if others else ()


def standing(group: Combatant) -> int:
    return 0 if group.out else 1 + len(group.ranks)


def wound(table: Table, group: Combatant, wounds: int, *, area: bool) -> int:
    """Wounds one of a group, or all if the hit covers an area. Returns the foremost one's Health."""
    behind = [each - wounds for each in group.ranks] if area else group.ranks
    healths = [group.health - wounds, *behind]
    foremost, *ranks = [each for each in healths if each > 0] or [0]
    table.change(group.id, ranks=tuple(ranks))
    if foremost and (fallen := len(group.ranks) - len(ranks)):
        table.note(group.id, f"{group.name}: {fallen} down, {1 + len(ranks)} still standing.", "B9")
    return foremost


def single_out(table: Table, group: Combatant) -> str:
    """E2: gives the foremost a line of their own, to bear a condition that the rest don't. Returns its id."""
    if len(table.combatants) >= MOST_COMBATANTS:
        return group.id
    one_id = f"new-{table.next_id()}"
    name = unused_name(table.everyone(), re.sub(r" [0-9]+$", "", group.name), numbered=True)
    borne = tuple(
        replace(each, particulars=replace(each.how, source=one_id)) if each.how.source == group.id else each
        for each in group.conditions
    )
    table.combatants[one_id] = replace(
        group, id=one_id, name=name, group_size=1, ranks=(), conditions=borne, asking=""
    )
    table.change(group.id, health=group.ranks[0], ranks=group.ranks[1:], group_size=group.group_size - 1)
    hiding.renumber(table, {one_id})
    table.note(one_id, f"{table[one_id].name} is singled out from {group.name}.", "E2", group.id)
    return one_id
