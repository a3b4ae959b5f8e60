"""Reading stat blocks by a campaign's own catalogue and bans."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from saga.building.house_catalogue import as_the_campaign_has_it
from saga.building.house_definitions import adopting, arrival_notices, undefined_names
from saga.building.legality import standing_faults
from saga.building.rules import HeroRules, HouseEntry
from saga.effects.definitions import Definition
from saga.lines import listed
from saga.sheet import Sheet
from saga.statblock.findings import Found, Notice, Reading
from saga.statblock.house import House
from saga.statblock.importing import read
from saga.statblock.own_exports import EFFECTS_LEFT_BEHIND

_BANS = "P3"


def read_for_campaign(text: str, rules: HeroRules, *, hero: bool, by_gm: bool = False) -> Reading:
    """Reads sheets as the campaign would store them, with a warning for each banned power.

    A GM's keep the definitions that the campaign would adopt. Anyone else's keep only the campaign's.
    """
    defined = (each for each in rules.definitions if each.section in ("power", "hindrance"))
    entries: tuple[HouseEntry | Definition, ...] = (*defined, *rules.catalogue)
    characters = read(text, House((entry.section, entry.name) for entry in entries)).characters
    adopted = adopting(rules, (found.sheet for found in characters)) if by_gm else None

    def in_campaign(found: Found) -> Found:
        sheet = as_the_campaign_has_it(found.sheet, adopted or rules)
        bans = (fault.message for fault in standing_faults(sheet, rules, hero=hero) if fault.rule == _BANS)
        notices = (
            Notice(line=found.line, kind="custom", character=sheet.name, message=message)
            for message in (*bans, *arrival_notices(found.sheet, rules, adopted))
        )
        return replace(found, sheet=sheet, warnings=(*notices, *_still_true(found.warnings, sheet)))

    return Reading(characters=tuple(map(in_campaign, characters)))


def _still_true(warnings: Iterable[Notice], sheet: Sheet) -> Iterator[Notice]:
    """An export that left its effects behind has lost nothing where the campaign has them."""
    for notice in warnings:
        if notice.message != EFFECTS_LEFT_BEHIND:
            yield notice
        elif names := undefined_names(sheet):
            yield replace(notice, message=f"{notice.message} Here, nothing defines {listed(names)}.")
        elif not sheet.definitions:
            yield notice
