"""Setting, cropping, removing and swapping a character's portrait."""

from django.db import transaction
from django.db.models import F

from campaign.models import User
from characters.models import Character, Portrait
from characters.sheets import selectors as sheets
from plumbing.cropping import Crop, cropped, new_version
from plumbing.pictures import redrawn
from plumbing.problems import Conflict, NotFound, Outdated
from saga.values import dump

SIDE = 512
WHOLE_SIDE = 1600
"""Of the copy that is kept to crop from."""

_CHANGED = "The portrait has changed since you looked."


def set_portrait(*, user: User, character_id: int, content: bytes | None, crop: Crop | None = None) -> None:
    """Stores a picture, and keeps the one that it replaces for `swap`. None removes both."""
    sheets.editable(user=user, character_id=character_id)
    stored = Portrait.objects.filter(character_id=character_id)
    columns = None if content is None else _columns(redrawn(content, WHOLE_SIDE), crop)
    with transaction.atomic():
        sheets.editable(user=user, character_id=character_id, lock=True)
        Character.objects.filter(pk=character_id).update(portrait_version=new_version() if columns else 0)
        if columns is None:
            stored.delete()
            return
        stored.exclude(whole=columns["whole"]).update(
            replaced=F("webp"), replaced_whole=F("whole"), replaced_crop=F("stored_crop")
        )
        if not stored.update(**columns):
            Portrait.objects.create(character_id=character_id, **columns)


@transaction.atomic
def remove(*, user: User, character_id: int, seen: int | None = None) -> None:
    """Deletes the portrait and the one before it. `seen` is the version that the user was shown."""
    version = sheets.editable(user=user, character_id=character_id, lock=True)[0].portrait_version
    if version and seen not in (None, version):
        raise Outdated(_CHANGED)
    set_portrait(user=user, character_id=character_id, content=None)


def _columns(whole: bytes, crop: Crop | None) -> dict[str, object]:
    webp = cropped(whole, crop, (SIDE, SIDE))
    return {"webp": webp, "whole": whole, "stored_crop": dump(crop) if crop else None}


def uncropped(*, user: User, character_id: int) -> tuple[bytes, Crop | None]:
    """Returns the whole picture and its crop. What is cropped away is only for those who may edit."""
    sheets.editable(user=user, character_id=character_id)
    found = Portrait.objects.filter(character_id=character_id).defer("replaced", "replaced_whole").first()
    if found is None:
        raise NotFound("This character has no portrait.")
    return bytes(found.whole or found.webp), found.crop


def crop_of(character: Character) -> Crop | None:
    found = Portrait.objects.filter(character=character).only("stored_crop").first()
    return found.crop if found else None


def set_crop(*, user: User, character_id: int, crop: Crop, seen: int | None = None) -> None:
    """Cuts the portrait afresh from the whole picture. `seen` is the version that the user was shown."""
    began = sheets.editable(user=user, character_id=character_id)[0].portrait_version
    if seen not in (None, began):
        raise Outdated(_CHANGED)
    columns = _columns(uncropped(user=user, character_id=character_id)[0], crop)
    with transaction.atomic():
        if sheets.editable(user=user, character_id=character_id, lock=True)[0].portrait_version != began:
            raise Outdated(_CHANGED)
        Portrait.objects.filter(character_id=character_id).update(**columns)
        Character.objects.filter(pk=character_id).update(portrait_version=new_version())


@transaction.atomic
def swap(*, user: User, character_id: int, seen: int | None = None) -> None:
    """Goes back to the picture before. `seen` is the version of the portrait that the user was shown."""
    character, _ = sheets.editable(user=user, character_id=character_id, lock=True)
    if seen not in (None, character.portrait_version):
        raise Outdated(_CHANGED)
    swapped = Portrait.objects.filter(character=character, replaced__isnull=False).update(
        webp=F("replaced"),
        whole=F("replaced_whole"),
        stored_crop=F("replaced_crop"),
        replaced=F("webp"),
        replaced_whole=F("whole"),
        replaced_crop=F("stored_crop"),
    )
    if not swapped:
        raise Conflict("There is no earlier portrait to go back to.")
    Character.objects.filter(pk=character_id).update(portrait_version=new_version())
