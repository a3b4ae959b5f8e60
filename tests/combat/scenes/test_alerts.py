"""Whose turn it is, and what a deadline does, once effects are in play."""

from datetime import timedelta

import pytest
from django.utils import timezone

from campaign.models import Notification, Role
from combat.models import Encounter
from combat.scenes import deadlines
from tests.combat.scenes.test_secrets import lines
from tests.combat.scenes.test_uses import assert_replays, bring, conditions, intervene

pytestmark = pytest.mark.one_pass


def called():
    """Names those who were told of their turn, and empties the inboxes."""
    names = {each.user.username for each in Notification.objects.filter(topic="turn")}
    Notification.objects.all().delete()
    return names


def awaits(person):
    return any(each["your_turn"] for each in person.get("me/turns/")["results"])


def expire(thread):
    Encounter.objects.filter(pk=thread.pk).update(deadline=timezone.now() - timedelta(seconds=1))
    deadlines.expire_due()


def test_e2_a_servants_turn_is_its_heros_players_until_the_control_ends(world, thread):
    other = world.member("gm2", Role.GM)
    intervene(thread, "Brute", tool="impose", condition="Controlled", source=thread.ids["Ada"])
    thread.do(do="next_phase")
    thread.do(world.alice, do="pass", by=thread.ids["Ada"])
    assert called() == {"alice", "bob"} and awaits(world.alice) and not awaits(other)
    intervene(thread, "Brute", tool="end", condition="Controlled")
    assert called() == {"gm2"} and awaits(other) and not awaits(world.alice)


def test_e2_a_controlled_hero_is_still_their_players(world, thread):
    intervene(thread, "Ada", tool="impose", condition="Controlled", source=thread.ids["Brute"])
    thread.do(do="next_phase")
    assert called() == {"alice", "bob"} and awaits(world.alice)


def test_d1_a_deadline_passes_for_the_held_skips_the_paralysed_and_leaves_a_question_open(world, thread):
    cy = bring(world, thread, "Radar Sense 9", world.alice)
    intervene(thread, "Ada", tool="impose", condition="Held", n=8)
    intervene(thread, "Bo", tool="impose", condition="Paralysed")
    thread.do(do="next_phase")
    thread.do(do="pass", by=thread.ids["Brute"])
    thread.do(world.alice, 20, do="use", by=cy, use="Radar Sense")
    assert called() == {"alice", "gm"}
    expire(thread)
    assert lines(thread, world.bob)[-3:] == [
        "The deadline has passed.",
        "Ada is passed for.",
        "Phase 2 begins.",
    ]
    assert conditions(thread, "Ada") == ["Held 8"] and called() == {"alice", "gm"}
    intervene(thread, "Cy", tool="answer", text="Nobody")
    assert_replays(thread)


def test_d1_the_clock_doesnt_tell_that_a_hidden_npc_acted(world, thread):
    roll = {"do": "roll", "by": thread.ids["Lurker"], "using": "Agility"}
    world.gm.api("PATCH", thread.at, {"phase_hours": 24})
    thread.do(do="next_phase")
    thread.do(**roll)
    expire(thread)
    assert any("Nobody acted" in each for each in lines(thread, world.bob))
    thread.do(**roll)
    assert world.bob.get(thread.at)["deadline"] is None
