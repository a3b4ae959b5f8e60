"""Where a face is fetched from. Give a character's only to those who may see them."""

from collections.abc import Iterable
from functools import lru_cache

from django.urls import reverse

from characters.faces import emblems
from characters.models import Character


def face_of(character: Character) -> str:
    if character.portrait_version:
        return f"{reverse('portrait', args=[character.pk])}?{character.portrait_version}"
    return face_for_name(character.name)


@lru_cache(maxsize=2000)
def face_for_name(name: str, *, thing: bool = False) -> str:
    """For someone with no character, or whose character the viewer may not see. A `thing` is an object."""
    emblem = emblems.for_name(name)
    return reverse("emblem", args=[emblem.code.replace(emblem.shape, "thing", 1) if thing else emblem.code])


def faces_of(character_ids: Iterable[int]) -> dict[int, str]:
    found = Character.objects.filter(pk__in=character_ids).only("name", "portrait_version")
    return {each.pk: face_of(each) for each in found}
