"""Changing a character's emblem."""

from dataclasses import replace

from django.db import transaction

from campaign.models import User
from characters.faces import emblems
from characters.faces.emblems import Colour, Emblem, Mark, Shape, Skin
from characters.models import Character
from characters.sheets import selectors as sheets
from saga.values import fields_of, given, value


@value
class EmblemChange:
    """What is left out stays as it is."""

    shape: Shape | None = None
    mark: Mark | None = None
    costume: Colour | None = None
    backdrop: Colour | None = None
    skin: Skin | None = None


def emblem_of(character: Character) -> Emblem:
    return emblems.worn(character.name, character.emblem)


@transaction.atomic
def restyle(*, user: User, character_id: int, changes: EmblemChange) -> Emblem:
    """Changes the emblem, which from then on no longer follows the character's name."""
    character, _ = sheets.editable(user=user, character_id=character_id, lock=True)
    emblem = replace(emblem_of(character), **given(**fields_of(changes)))
    Character.objects.filter(pk=character_id).update(emblem=emblem.code)
    return emblem


@transaction.atomic
def forget(*, user: User, character_id: int) -> None:
    """Goes back to the emblem that follows the character's name."""
    sheets.editable(user=user, character_id=character_id, lock=True)
    Character.objects.filter(pk=character_id).update(emblem="")
