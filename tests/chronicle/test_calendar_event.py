"""The next game as a calendar event."""

from datetime import UTC, datetime, timedelta

from django.utils import timezone
from icalendar import Calendar

from campaign.models import Campaign

YEAR = timezone.now().year + 1


def plan(world, when, note=""):
    assert world.gm.api("PUT", f"{world.at}next-game/", {"when": when, "note": note}).status_code < 300


def test_the_home_page_offers_the_game_as_an_event_whose_note_stays_text(world):
    plan(world, f"{YEAR}-03-05T19:30:00+01:00", "Zoë's; bring dice, END:VEVENT")
    path = f"/{world.at}next-game/event/"
    assert f'href="{path}"' in world.watcher.browser.get(f"/{world.at}").text
    response = world.watcher.browser.get(path)
    assert response["Content-Type"] == "text/calendar; charset=utf-8"
    assert "next-game.ics" in response["Content-Disposition"]
    (event,) = Calendar.from_ical(response.content).events
    assert (event.start, event.end) == tuple(datetime(YEAR, 3, 5, hour, 30, tzinfo=UTC) for hour in (18, 21))
    assert event["summary"] == "Night Shift"
    assert event["description"] == f"Zoë's; bring dice, END:VEVENT\nhttp://testserver/{world.at}"


def test_a_later_download_updates_the_first(world, monkeypatch):
    def download():
        return Calendar.from_ical(world.bob.get(f"{world.at}next-game/event/")["content"]).events[0]

    plan(world, f"{YEAR}-03-05T19:30:00Z")
    first, later = download(), timezone.now() + timedelta(minutes=1)
    monkeypatch.setattr(timezone, "now", lambda: later)
    plan(world, f"{YEAR}-03-04T19:30:00Z")
    second = download()
    assert (second.uid, second.start.day) == (first.uid, 4)
    assert second.sequence > first.sequence


def test_there_is_no_event_for_a_game_that_is_past_or_not_planned(world):
    for when in (None, timezone.now() - timedelta(days=1)):
        Campaign.objects.update(next_game=when)
        response = world.bob.api("GET", f"{world.at}next-game/event/")
        assert (response.status_code, "No game is planned" in response.text) == (404, True)
        assert "Add to my calendar" not in world.bob.browser.get(f"/{world.at}").text
