"""E5: a Narrator card that bears a hero's calling."""

import re

from saga.cards.commands import MarkCalling
from saga.cards.events import CallingMarked
from saga.cards.table import Table
from saga.catalogue import name_key
from saga.deck import Card
from saga.refusal import Stale


def call(table: Table, narrator: Card) -> None:
    for hero in [
        each for each in table.combatants.values() if each.hero and each.sheet.calling and not each.out
    ]:
        bare = re.split(r"[(:]", hero.sheet.calling)[0]  # As in Guardian (of the docks).
        if narrator.calling and name_key(narrator.calling) in (name_key(hero.sheet.calling), name_key(bare)):
            event = narrator.event or narrator.calling
            table.change(hero.id, calling=event)
            table.note(
                hero.id, f"The card speaks to {hero.name}'s calling, {hero.sheet.calling}: {event}.", "E5"
            )


def mark(table: Table, command: MarkCalling) -> None:
    hero = table[command.who]
    if not hero.calling:
        raise Stale("E5", f"No call on {hero.name} is waiting to be marked.")
    table.change(hero.id, calling="")
    table.tell(CallingMarked(who=table.who(hero.id), answered=command.answered))
