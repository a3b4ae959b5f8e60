"""Gathers what a card table's composer shows."""

from typing import Any, NamedTuple

from django.urls import reverse

from campaign import selectors as campaigns
from campaign.models import Role
from combat.selectors import Look
from combat.talk import forms
from combat.talk.requests import LONGEST_TALK
from plumbing import pictures
from saga.cards.state import Combatant
from saga.in_play.showing import commanding

Menu = tuple[tuple[str, str], ...]


class Composer(NamedTuple):
    """The first of each menu is chosen until another is."""

    path: str
    voices: Menu
    audiences: Menu
    gm: bool
    longest: int = LONGEST_TALK
    accept: str = pictures.ACCEPT

    @property
    def placeholder(self) -> str:
        return "Tell the story…" if self.gm else "Say something…"


def _voice(speaker: Combatant) -> tuple[str, str]:
    if speaker.hidden:
        return f"{forms.UNSEEN}{speaker.id}", f"{speaker.name} (hidden: a whisper)"
    return speaker.id, speaker.name


def _voices(look: Look) -> Menu:
    viewer = commanding(look.viewer, look.state.combatants)
    theirs = [each for each in look.state.combatants if viewer.runs(each.id) and viewer.notices(each)]
    yourself = (forms.YOURSELF, "Yourself")
    if not look.member.is_gm:
        return (*map(_voice, sorted(theirs, key=lambda each: not each.hero)), yourself)
    npcs_first = sorted((each for each in theirs if not each.thing), key=lambda each: each.hero)
    return (
        (forms.NARRATOR, "Narrator"),
        yourself,
        (forms.SOMEONE_ELSE, "Someone else…"),
        *map(_voice, npcs_first),
    )


def _audiences(look: Look) -> Menu:
    to_gms = (forms.GMS, "Whisper: the GMs")
    if look.encounter.hidden:
        return (to_gms,)
    others = campaigns.members(member=look.member).exclude(role=Role.GM).exclude(pk=look.member.pk)
    also = "" if look.member.is_gm else " and the GMs"
    people = (
        (str(pk), f"Whisper: {name}{also}") for pk, name in others.values_list("user", "user__username")
    )
    return (forms.EVERYONE, "To everyone"), to_gms, *people


def context(look: Look) -> dict[str, Any]:
    """Gives the context of `talk/composer.html`."""
    if not look.member.plays:
        return {"talk": None}
    path = reverse("talk", args=[look.encounter.pk])
    return {"talk": Composer(path, _voices(look), _audiences(look), look.member.is_gm)}
