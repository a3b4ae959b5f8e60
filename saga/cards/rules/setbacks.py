"""C18: a hero's level of wealth, as setbacks lower it and the GM restores it."""

from dataclasses import replace

from saga.cards.events import WealthChanged
from saga.cards.state import Combatant
from saga.cards.table import Table
from saga.sheet import Wealth
from saga.wealth import level_after


def level(hero: Combatant) -> Wealth:
    sheet = hero.sheet
    if sheet.hindrances and not hero.effects and Wealth.DESTITUTE not in sheet.hindrances:
        sheet = replace(sheet, hindrances=())  # Under the earlier rules, only the bare word counts.
    return level_after(sheet, hero.setbacks)


def shift(table: Table, hero_id: str, setbacks: int) -> None:
    hero = table.change(hero_id, setbacks=table[hero_id].setbacks + setbacks)
    table.tell(WealthChanged(who=table.who(hero_id), setbacks=setbacks, level=level(hero)))


def fall(table: Table, hero_id: str) -> None:
    if level(table[hero_id]) is not Wealth.DESTITUTE:
        shift(table, hero_id, 1)
