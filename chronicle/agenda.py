"""Reads what a campaign's home page shows: chores, the next game, the cast and the story so far."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from campaign import selectors as campaigns
from campaign.models import Adventure, Membership, Progress
from characters.bases import selectors as bases
from characters.models import Character, Kind
from characters.sheets import reviews
from characters.sheets import selectors as sheets
from chronicle.conduct import selectors
from chronicle.journal import selectors as journal
from chronicle.models import JournalPage, PageKind
from saga.lines import counted
from saga.values import value

MOST_OF_A_KIND = 8
MOST_IN_THE_CAST = 12
"""Of heroes, and again of NPCs."""
MOST_CHAPTERS = 4


@value
class Chore:
    text: str
    path: str


def chores(*, member: Membership) -> list[Chore]:
    """Lists what someone needs to do in a campaign, apart from taking their turn."""
    if not member.plays:
        return []
    found = _of_a_gm(member) if member.is_gm else _of_a_player(member)
    return [Chore(text=text, path=path) for text, path in found]


def _of_a_gm(member: Membership) -> Iterator[tuple[str, str]]:
    for hero in sheets.roster(member=member, waiting=True)[:MOST_OF_A_KIND]:
        yield f"{hero.name} is waiting for your approval", reverse("review", args=[hero.pk])
    if waiting := selectors.complaints(member=member).filter(closed=False).count():
        yield f"Answer {counted(waiting, 'complaint')}", reverse("conduct", args=[member.campaign_id])
    # Only the latest is nagged about: an older one may have been left so on purpose.
    if story := last_ended(member):
        if story.official and not story.awards.exists():
            yield f"Award Hero Points for {story.name}", story.get_absolute_url()
        if not story.recap_published:
            yield f"Check and publish the recap of {story.name}", story.get_absolute_url()


def _of_a_player(member: Membership) -> Iterator[tuple[str, str]]:
    for text, hero in reviews.unfinished(member=member)[:MOST_OF_A_KIND]:
        yield text, reverse("review", args=[hero])
    for place in bases.with_unread_notice(member=member):
        yield f"Read the notice of an invasion of {place.name}", place.get_absolute_url()


def next_game(*, member: Membership) -> tuple[datetime | None, str]:
    """Returns the next game's time and note, or neither if that time is past."""
    when, note = member.campaign.next_game, member.campaign.next_game_note
    return (None, "") if when and when < timezone.now() else (when, note)


def last_ended(member: Membership) -> Adventure | None:
    return campaigns.adventures(member=member).filter(progress=Progress.ENDED).order_by("-ended").first()


def last_time(*, member: Membership) -> Adventure | None:
    """Returns the latest adventure with a published recap."""
    return campaigns.adventures(member=member).filter(recap_published=True).order_by("-ended").first()


def heroes(*, member: Membership) -> list[Character]:
    """Lists the heroes that the member may see: their own, then those with a player, then the rest."""
    found, own = sheets.roster(member=member, kind=Kind.HERO), Q(owner=member.user_id)
    groups = (found.filter(own), found.exclude(own).exclude(owner=None), found.filter(owner=None))
    return [hero for group in groups for hero in group[:MOST_IN_THE_CAST]][:MOST_IN_THE_CAST]


def known_npcs(*, member: Membership) -> list[Character]:
    """Lists the NPCs who are shown to the players. A GM gets no more, since their screen may be shared."""
    return list(sheets.playable(member=member).filter(kind=Kind.NPC, shown=True)[:MOST_IN_THE_CAST])


class Chapter(NamedTuple):
    number: int
    adventure: Adventure

    @property
    def part(self) -> str:
        """Names the adventure's text that tells it: the recap once that is published, or else the pitch."""
        return "recap" if self.adventure.recap_published else "pitch"

    @property
    def is_running(self) -> bool:
        return self.adventure.progress == Progress.RUNNING


def story_so_far(*, member: Membership) -> list[Chapter]:
    """Lists the latest adventures to have started, and older ones that still run. The newest is first."""
    begun = (
        campaigns.adventures(member=member).exclude(progress=Progress.PREPARED).order_by("-started", "-pk")
    )
    every = list(begun.values_list("pk", "progress"))
    numbers = {
        pk: len(every) - place
        for place, (pk, progress) in enumerate(every)
        if place < MOST_CHAPTERS or progress == Progress.RUNNING
    }
    return [Chapter(numbers[each.pk], each) for each in begun.filter(pk__in=list(numbers)[:MOST_OF_A_KIND])]


def last_notes(*, member: Membership) -> JournalPage | None:
    return journal.pages(member=member, kind=PageKind.NOTE).filter(hidden=False).order_by("-pk").first()
