"""What is said in private reaches those whom it is for, and nobody else."""

import re

import pytest

from campaign.models import Adventure, Delivery, Notification
from campaign.notifications import delivering
from chronicle.adventures import recap
from tests.combat.scenes.test_composer import Device
from tests.combat.scenes.test_secrets import all_shown_to, hook_up, ids
from tests.combat.scenes.test_uses import bring, button, composer_of, intervene, send


def test_the_gms_private_answer_reaches_the_asker_and_nobody_else(world, thread):
    hook_up(world)
    alice = composer_of(world, thread, "Radar Sense 9").save(deed="use").save(words="Who is below?")
    send(alice, 20)
    gm = Device(world.gm, thread)
    assert "Who is below?" in gm.page and world.gm.get("me/turns/")["results"][0]["your_turn"]
    answer = {"command": button(gm.page, "Tell only them"), "hand-answer-text": "Quillon is"}
    assert gm.browser.post(thread.page, answer).status_code == 302

    (line,) = thread.posts(world.alice)[-1]["lines"]
    assert line["private"] and "Quillon is" in line["text"] and "Quillon is" in alice.reload().page
    assert Notification.objects.filter(topic="whisper").get().user == world.alice.user
    assert len(thread.posts(world.bob)) == len(thread.posts(world.alice)) - 1
    for outsider in (world.bob, world.watcher):
        shown = all_shown_to(world, thread, outsider, "is")
        assert "Quillon" not in shown and "below" not in shown
    assert Delivery.objects.exists() and "Quillon" not in str(world.alice.get(f"{thread.at}copy/"))


def test_a_hidden_telepath_is_heard_by_one_hero_and_stays_unnamed(world, thread):
    cy = bring(world, thread, "Telepathy 9", hidden=True, ally=True)
    speech = {"do": "use", "by": cy, "use": "Telepathy", "mode": "Speak", "target": thread.ids["Bo"]}
    thread.post(world.gm, text="Xebec thinks", action=speech | {"words": "Duck now"})
    heard = all_shown_to(world, thread, world.bob)
    assert "Duck now" in heard and "Xebec" not in heard and not re.search(r"\bCy\b", heard)
    assert "Duck now" not in all_shown_to(world, thread, world.alice)


def unread(person):
    return {each["name"]: each["unread"] for each in person.get("me/turns/")["results"]}.get("The Roof", 0)


@pytest.fixture
def answered(world, thread):
    """Alice's Cy has asked, everyone has read that, and the GM has answered in private."""
    cy = bring(world, thread, "Radar Sense 9", world.alice)
    thread.do(world.alice, 20, do="use", by=cy, use="Radar Sense")
    for person in (world.alice, world.bob):
        person.browser.get(thread.page)
    intervene(thread, "Cy", tool="answer", text="Quillon is below", privately=True)
    return cy


def test_a_private_line_is_unread_for_its_reader_alone(world, thread, answered):
    assert (unread(world.alice), unread(world.bob)) == (1, 0)
    thread.post(world.gm, text="Rain falls")
    assert (unread(world.alice), unread(world.bob)) == (2, 1)


def test_a_hero_who_has_left_keeps_what_they_were_told(world, thread, answered):
    for _ in range(2):
        thread.do(world.alice, do="leave", by=ids(thread)["Cy"])
        assert "Quillon" in str(thread.posts(world.alice)) and "Quillon" not in str(thread.posts(world.bob))
        thread.do(do="add", characters=[{"character": world.campaign.characters.get(name="Cy").pk}])


@pytest.mark.one_pass
def test_withdrawing_a_whisper_leaves_the_notice_of_an_unread_private_line(world, thread, answered):
    number = thread.post(world.gm, text="Psst", recipient=world.alice.user.pk).json()["post"]["number"]
    world.gm.api("POST", f"{thread.at}posts/{number}/withdrawal/", {})
    assert Notification.objects.get(topic="whisper", read=False).user == world.alice.user


@pytest.mark.one_pass
def test_nothing_private_leaves_by_a_webhook_a_notice_a_copy_or_a_recap(world, thread, receiver, settings):
    settings.PRIVATE_WEBHOOKS = True
    hooks = [
        world.gm.api("POST", f"{world.at}webhooks/", {"url": receiver.url, "format": style}).json()["id"]
        for style in ("json", "discord")
    ]
    story = world.gm.api("POST", f"{world.at}adventures/", {"name": "Heist"}).json()["id"]
    world.gm.api("PATCH", thread.at, {"adventure": story})
    cy = bring(world, thread, "Telepathy 9; Assessment", world.alice)
    brute, lurker = thread.ids["Brute"], thread.ids["Lurker"]
    for use in (
        {"use": "Telepathy", "mode": "Speak", "target": thread.ids["Ada"], "words": "Xebec"},
        {"use": "Telepathy", "mode": "Read", "target": brute, "words": "Yarrow"},
        {"use": "Assessment", "target": brute},
    ):
        thread.do(world.alice, 20, 1, do="use", by=cy, **use)
        thread.do(do="next_phase")
    intervene(thread, "Cy", tool="answer", text="Quillon", privately=True)
    intervene(thread, "Ada", tool="impose", condition="Afraid", source=lurker)
    intervene(thread, "Lurker", tool="impose", condition="Burning", n=20)
    intervene(thread, "Brute", tool="suppress", power="Zymurgy")
    for action in ("next_phase", "undo", "undo"):
        thread.do(do=action)
    for hook in hooks:
        delivering.drain(hook)

    private = ["Xebec", "Yarrow", "Quillon", "777 Health", "defences are"]
    assert all(each in str(thread.posts(world.alice)) for each in private)
    assert len([body for body in receiver.bodies if "Ada is Afraid" in str(body)]) == 2
    told = str(
        [
            receiver.bodies,
            list(Notification.objects.values_list("text")),
            world.gm.get(f"{thread.at}copy/"),
            recap.draft(Adventure.objects.get(pk=story)),
            world.bob.get(f"{world.at}search/?q=Quillon"),
            thread.posts(world.bob),
        ]
    )
    assert [each for each in (*private, "Lurker", lurker, "Burning", "Zymurgy") if each in told] == []


def test_a_player_who_is_now_a_spectator_is_not_told_of_a_line_that_they_cannot_read(world, thread):
    cy = bring(world, thread, "Radar Sense 9", world.alice)
    thread.do(world.alice, 20, do="use", by=cy, use="Radar Sense")
    world.campaign.memberships.filter(user=world.alice.user).update(role="spectator")
    intervene(thread, "Cy", tool="answer", text="Quillon is below", privately=True)
    assert "Quillon" not in all_shown_to(world, thread, world.alice, "is")
    assert not Notification.objects.filter(topic="whisper").exists()
