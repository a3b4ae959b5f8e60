"""The REST API for a campaign's home."""

from django.urls import reverse
from pydantic import AwareDatetime
from rest_framework.request import Request

from campaign.access.endpoint import CampaignEndpoint
from campaign.campaigns import services as campaign_services
from campaign.models import Membership
from characters.faces.addresses import face_of
from characters.models import Character, Kind
from characters.roster.exports import Export
from chronicle import agenda, calendar_event
from chronicle.adventures.api import AdventureRecord, record
from chronicle.covers import selectors as covers
from combat import attention
from plumbing.api.endpoint import operation
from plumbing.pages import public_url
from saga.values import Phrase, fields_of, value


@value
class NextGame:
    when: AwareDatetime | None
    note: Phrase = ""


def _next_game(member: Membership) -> NextGame:
    when, note = agenda.next_game(member=member)
    return NextGame(when=when, note=note)


@value
class CastRecord:
    id: int
    name: str
    kind: Kind
    owner: int | None
    face: str
    """The path of their portrait, or else of their emblem."""


def _in_the_cast(character: Character) -> CastRecord:
    return CastRecord(
        id=character.pk,
        name=character.name,
        kind=Kind(character.kind),
        owner=character.owner_id,
        face=face_of(character),
    )


@value
class HomeRecord:
    calls: list[attention.Call]
    chores: list[agenda.Chore]
    next_game: NextGame
    last_time: AdventureRecord | None
    last_notes: int | None
    """The journal's latest page of game notes."""
    has_cover: bool = False
    cast: tuple[CastRecord, ...] = ()
    """Up to 12 heroes, your own first, and 12 of the NPCs who are shown to the players."""
    story: tuple[AdventureRecord, ...] = ()
    """The last four adventures to have started and older ones that still run, up to eight, newest first."""


class Home(CampaignEndpoint):
    @operation("campaigns", "get_home", returns=HomeRecord)
    def get(self, request: Request, campaign_id: int) -> HomeRecord:
        """What you need to do, the next game, the cast and the story so far."""
        member = self.member(campaign_id)
        story, notes = agenda.last_time(member=member), agenda.last_notes(member=member)
        return HomeRecord(
            calls=attention.calls(user=self.user, campaign_id=campaign_id),
            chores=agenda.chores(member=member),
            next_game=_next_game(member),
            last_time=record(member, story) if story else None,
            last_notes=notes.pk if notes else None,
            has_cover=bool(covers.version(member=member)),
            cast=tuple(map(_in_the_cast, agenda.heroes(member=member) + agenda.known_npcs(member=member))),
            story=tuple(record(member, each.adventure) for each in agenda.story_so_far(member=member)),
        )


class Plan(CampaignEndpoint):
    @operation("campaigns", "get_next_game", returns=NextGame)
    def get(self, request: Request, campaign_id: int) -> NextGame:
        """Empty once its time is past."""
        return _next_game(self.member(campaign_id))

    @operation("campaigns", "plan_next_game", body=NextGame)
    def put(self, request: Request, campaign_id: int, body: NextGame) -> None:
        """GM only. Everyone is told."""
        campaign_services.plan_game(user=self.user, campaign_id=campaign_id, **fields_of(body))


class NextGameEvent(CampaignEndpoint):
    @operation("campaigns", "export_next_game", returns=Export)
    def get(self, request: Request, campaign_id: int) -> Export:
        """The next game as an iCalendar file, or 404 if none is planned."""
        url = public_url(request, reverse("campaign", args=[campaign_id]))
        return calendar_event.of_next_game(member=self.member(campaign_id), url=url)
