"""Adds the definitions that a GM's new characters bring with them to the campaign's catalogue."""

from collections.abc import Sequence

from campaign.models import Campaign, Membership
from plumbing.edits import locked
from saga.building.house_definitions import adopting, arrival_notices
from saga.sheet import Sheet
from saga.values import dump


def warnings(member: Membership, sheet: Sheet | None, *, is_new: bool) -> tuple[str, ...]:
    """Says what will become of the definitions that a sheet brings. Only a GM's new character adds any."""
    if not (sheet and sheet.definitions):
        return ()
    rules = member.campaign.hero_rules
    return tuple(arrival_notices(sheet, rules, adopting(rules, [sheet]) if is_new and member.is_gm else None))


def adopt(member: Membership, sheets: Sequence[Sheet]) -> None:
    """Does nothing for a player, whose sheets keep only what the campaign has."""
    if not (member.is_gm and any(sheet.definitions for sheet in sheets)):
        return
    with locked(member.campaign) as campaign:
        rules = adopting(campaign.hero_rules, sheets)
        Campaign.objects.filter(pk=campaign.pk).update(stored_hero_rules=dump(rules))
    member.campaign.stored_hero_rules, member.campaign.hero_rules = dump(rules), rules
