"""A character as the API shows it."""

from campaign.access.endpoint import Endpoint
from campaign.models import Membership
from characters.faces.addresses import face_of
from characters.models import Character, Kind
from characters.sheets import selectors
from saga.building.points import Points
from saga.building.summary import FullFigures, full_figures
from saga.sheet import Sheet, Wealth
from saga.values import value
from saga.wealth import level_after


@value
class CharacterRecord:
    id: int
    campaign: int
    kind: Kind
    owner: int | None
    shown: bool
    archived: bool
    tags: list[str]
    has_portrait: bool
    gm_notes: str | None
    """Null for all but GMs."""
    may_edit: bool
    revision: int
    """0 until the character is first approved."""
    hero_points: Points | None
    """Null for those who may not edit."""
    wealth_now: Wealth
    """After any setbacks."""
    sheet: Sheet
    figures: FullFigures
    face: str = ""
    """The path of their portrait, or else of their emblem."""


def record(character: Character, member: Membership) -> CharacterRecord:
    sheet, may_edit = selectors.sheet_for(character, member), selectors.may_edit(character, member)
    return CharacterRecord(
        id=character.pk,
        campaign=character.campaign_id,
        kind=Kind(character.kind),
        owner=character.owner_id,
        shown=character.shown or character.is_hero,
        archived=character.archived,
        tags=selectors.tags_of(character, member),
        has_portrait=bool(character.portrait_version),
        gm_notes=character.gm_notes if member.is_gm else None,
        may_edit=may_edit,
        revision=character.revision.number,
        hero_points=character.points if may_edit else None,
        wealth_now=level_after(sheet, character.setbacks),
        sheet=sheet,
        figures=full_figures(sheet),
        face=face_of(character),
    )


class CharacterEndpoint(Endpoint):
    def record(self, character_id: int) -> CharacterRecord:
        return record(*selectors.character(user=self.user, character_id=character_id))
