"""A tag that says who plays whom, for the campaign app's pages, which can't import characters."""

from django import template

from campaign.models import Membership
from characters.models import Character, Kind
from characters.sheets import selectors

register = template.Library()


@register.simple_tag
def played_heroes(member: Membership) -> list[Character]:
    """Lists the heroes that have a player, of those that the member may see."""
    return list(selectors.roster(member=member, kind=Kind.HERO).exclude(owner=None))


@register.filter
def played_by(heroes: list[Character], user_id: int) -> list[Character]:
    return [hero for hero in heroes if hero.owner_id == user_id]
