"""Writes a campaign's next game as an iCalendar event."""

import uuid
from datetime import UTC, timedelta

from django.utils import timezone

from campaign.models import Membership
from characters.roster.exports import Export
from chronicle import agenda
from plumbing.problems import NotFound

LENGTH = timedelta(hours=3)
"""A plan has only a start, and a calendar wants an end."""


def of_next_game(*, member: Membership, url: str) -> Export:
    """A campaign's event always has one UID and a rising sequence, so a later one replaces an earlier."""
    import icalendar  # Here, so that starting up doesn't wait for it.

    when, note = agenda.next_game(member=member)
    if when is None:
        raise NotFound("No game is planned.")
    campaign, now = member.campaign, timezone.now()
    event = icalendar.Event.new(
        uid=uuid.uuid5(uuid.NAMESPACE_URL, f"longbox:next-game:{campaign.pk}:{campaign.created.timestamp()}"),
        sequence=max(0, int((now - campaign.created).total_seconds())),
        stamp=now,
        start=when.astimezone(UTC),
        end=when.astimezone(UTC) + LENGTH,
        summary=campaign.name,
        description=f"{note}\n{url}".strip(),
        url=url,
    )
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Longbox//Next game//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    return Export(filename="next-game.ics", content=calendar.to_ical().decode())
