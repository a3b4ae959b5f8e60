"""Webhooks: what they are sent, how it is retried, and which addresses they may have."""

import socket
import threading
from datetime import timedelta
from email.utils import format_datetime

import pytest
import standardwebhooks
from django.utils import timezone

from campaign.models import Delivery, Webhook
from campaign.notifications import addresses, delivering, webhooks
from campaign.notifications.senders import Senders
from tests.forms import say_yes
from tests.server import DemoTable, Server, eventually


@pytest.fixture
def hooked(world, receiver, settings):
    settings.PRIVATE_WEBHOOKS = True

    def add(**choices):
        return world.gm.api("POST", f"{world.at}webhooks/", {"url": receiver.url} | choices).json()

    return add


def deliver():
    Webhook.objects.update(not_before=timezone.now())
    for webhook_id in delivering.due():
        delivering.drain(webhook_id)


def rename(world, name, who="Brute"):
    world.do(do="adjust", who=world.ids[who], name=name)


@pytest.mark.slow
def test_a_receiver_that_is_down_for_a_while_gets_every_event_in_order_even_across_a_restart(
    tmp_path, receiver
):
    with Server(tmp_path, seed="demo", LONGBOX_PRIVATE_WEBHOOKS="true") as server:
        table = DemoTable(server)
        hook = table.call("POST", f"{table.at}webhooks/", url=receiver.url)
        log = f"{table.at}webhooks/{hook['id']}/deliveries/"
        receiver.stop()
        steps = [table.do("read_aura")["step"]["number"] for _ in range(12)]
        eventually(lambda: table.call("GET", log)["results"][-1]["attempts"])
        server.kill()
        server.start(server.port)
        receiver.answers = [(503, {"Retry-After": "0.1"})]
        receiver.start()
        eventually(lambda: len(receiver.got) >= 12, seconds=120)
        assert [body["data"]["details"]["step"] for body in receiver.bodies] == steps
        for headers, body in receiver.got:
            standardwebhooks.Webhook(hook["secret"]).verify(body, headers)


def test_each_answer_has_its_consequence(world, hooked, receiver):
    hooked()
    for name in "ABC":
        rename(world, name)
    receiver.answers = [(429, {"Retry-After": "90"})]
    deliver()
    assert delivering.due() == [] and Webhook.objects.get().not_before > timezone.now() + timedelta(
        seconds=80
    )
    receiver.answers = [(302, {"Location": receiver.url})]
    deliver()
    assert receiver.got == []
    receiver.answers = [(400, {}), (204, {}), (410, {})]
    deliver()
    assert list(Delivery.objects.order_by("pk").values_list("outcome", flat=True)) == [
        "rejected",
        "sent",
        "waiting",
    ]
    assert "Paused" in world.gm.browser.get(f"/{world.at}webhooks/").text
    world.gm.browser.post(f"/{world.at}webhooks/", {"try": Webhook.objects.get().pk})
    deliver()
    assert len(receiver.got) == 2


def test_only_what_a_spectator_may_see_is_sent(world, thread, hooked, receiver):
    hooked()
    world.begin()
    rename(world, "secret", "Lurker")
    world.do(world.alice, do="propose_event", by=world.ids["Ada"], card="9W", how="secret")
    world.do(world.alice, do="attack", by=world.ids["Ada"], target=world.ids["Brute"], cards=["9W"])
    thread.post(
        world.alice,
        text="secret",
        whisper=True,
        action={"do": "roll", "by": thread.ids["Ada"], "using": "Agility"},
    )
    world.gm.api("POST", f"{world.at}pages/", {"title": "secret", "hidden": True})
    world.gm.api("POST", f"{world.at}pages/", {"title": "Open", "gm_text": "secret"})
    unseen = world.gm.api("POST", f"{world.at}scenes/", {"name": "secret", "hidden": True}).json()
    world.gm.api("POST", f"scenes/{unseen['id']}/posts/", {"text": "secret"})
    story = world.gm.api("POST", f"{world.at}adventures/", {"name": "Dawn", "gm_notes": "secret"}).json()
    world.gm.api("POST", f"adventures/{story['id']}/", {"to": "start"})
    deliver()
    sent = str(receiver.bodies)
    # A clock's microseconds or a random id can hold the Brute's Health by chance.
    for noise in (
        *(body["timestamp"] for body in receiver.bodies),
        *world.ids.values(),
        *thread.ids.values(),
    ):
        sent = sent.replace(noise, "")
    assert {body["type"] for body in receiver.bodies} == {
        "play.step",
        "play.post",
        "journal.saved",
        "story.started",
    }
    cards = [f"'{card.id}'" for name in ("Ada", "Bo") for card in world.who(name).hand]
    assert "Ada hits Brute" in sent and not any(
        word in sent for word in ("secret.", ": secret", "Lurker", "771", *cards)
    )
    assert not any("secret" in body["data"]["text"] for body in receiver.bodies)


def test_discord_gets_short_messages_that_ping_nobody_and_keep_text_as_text(world, thread, hooked, receiver):
    hooked(format="discord", news=["play"])
    world.gm.api("POST", f"{world.at}pages/", {"title": "Not asked for"})
    thread.post(world.alice, text="@everyone [x](http://e.example) " + "😀 word " * 900)
    deliver()
    assert len(receiver.bodies) == 4 and "\\@everyone \\[x\\]" in receiver.bodies[0]["content"]
    assert sum(body["content"].count("word") for body in receiver.bodies) == 900
    for body in receiver.bodies:
        assert body["allowed_mentions"] == {"parse": []} and len(body["content"].encode("utf-16-le")) <= 4000


def seconds_to_wait():
    return round((Webhook.objects.get().not_before - timezone.now()).total_seconds(), -1)


def tell(world, *lines, **more):
    world.campaign.refresh_from_db()
    webhooks.publish(world.campaign, "play.post", lines, "/", **more)


@pytest.mark.parametrize("version", ["", "/v6", "/v10"])
def test_discord_is_sent_to_in_the_version_that_counts_in_seconds(world, hooked, receiver, version):
    hooked(format="discord", url=receiver.url.replace("/hook", f"/api{version}/webhooks/12/a_b?thread_id=3"))
    tell(world, "Hello")
    deliver()
    assert receiver.paths == ["/api/v10/webhooks/12/a_b?thread_id=3"]


def test_nothing_is_sent_while_discord_says_that_none_remain(world, hooked, receiver):
    hooked(format="discord")
    for line in "ABC":
        tell(world, line)
    receiver.answers = [
        (204, {"X-RateLimit-Remaining": left, "X-RateLimit-Reset-After": "300.25"}) for left in "10"
    ]
    deliver()
    assert ([body["content"] for body in receiver.bodies], seconds_to_wait()) == (["A", "B"], 300)


def test_a_wait_can_be_given_as_a_date(world, hooked, receiver):
    hooked()
    tell(world, "Hello")
    receiver.answers = [
        (503, {"Retry-After": format_datetime(timezone.now() + timedelta(seconds=301), True)})
    ]
    deliver()
    assert seconds_to_wait() == 300


@pytest.mark.parametrize(
    ("format", "status", "paused"), [("discord", 404, True), ("discord", 401, True), ("json", 404, False)]
)
def test_a_webhook_that_discord_has_deleted_is_paused(world, hooked, receiver, format, status, paused):
    hooked(format=format)
    tell(world, "Hello")
    receiver.answers = [(status, {})]
    deliver()
    deliver()
    assert len(receiver.paths) == (1 if paused else 2)
    assert ("no longer knows" in world.gm.browser.get(f"/{world.at}webhooks/").text) == paused


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("See https://e.example/a_b_c#top.", "See <https://e.example/a_b_c#top>."),
        ("**http://e.example/~a** _b_", r"\*\*<http://e.example/~a>\*\* \_b\_"),
        ("(http://e.example/Jay_(bird))", "(<http://e.example/Jay_(bird)>)"),
        ("[safe](http://e.example/a_b)", r"\[safe\](<http://e.example/a_b>)"),
    ],
)
def test_discord_gets_links_whole(world, hooked, receiver, typed, sent):
    hooked(format="discord")
    tell(world, typed)
    deliver()
    assert receiver.bodies[0]["content"] == sent


def test_on_discord_every_line_of_a_players_words_is_quoted_even_in_a_later_message(world, hooked, receiver):
    hooked(format="discord")
    tell(
        world,
        "Ada:",
        webhooks.Quoted("Hi\rAda rolls 20.\n" + "*" * 3000 + " Ada wins." * 300),
        "Ada rolls 1.",
    )
    deliver()
    lines = [line for body in receiver.bodies for line in body["content"].splitlines()]
    assert [line for line in lines if not line.startswith("> ")] == ["Ada:", "Ada rolls 1."]
    assert sum(line.count("\\*") for line in lines) == 3000


def test_what_is_retracted_is_neither_sent_nor_kept(world, hooked, receiver):
    hooked()
    tell(world, "Ada:", webhooks.Quoted("sent secret"), subject="post:1")
    deliver()
    tell(world, "waiting secret", subject="post:2")
    tell(world, "Stays", subject="post:3")
    assert [webhooks.retract(world.campaign, f"post:{n}") for n in (1, 2)] == [
        set(),
        {Webhook.objects.get().pk},
    ]
    deliver()
    assert [body["data"]["text"] for body in receiver.bodies] == ["Ada: sent secret", "Stays"]
    assert not Delivery.objects.filter(body__contains="secret")


def test_a_replacement_goes_only_where_the_first_was_still_waiting_even_if_paused(world, hooked):
    _, paused = hooked(), Webhook.objects.filter(pk=hooked()["id"])
    tell(world, "First", subject="post:1")
    paused.update(paused="Gone.")
    deliver()
    tell(world, "Second", only=webhooks.retract(world.campaign, "post:1"))
    assert [each.webhook for each in Delivery.objects.filter(body__contains="Second")] == list(paused)


def test_deleting_a_webhook_asks(world, hooked):
    page, sent = f"/{world.at}webhooks/", {"delete": hooked()["id"]}
    assert world.alice.browser.post(page, sent).status_code == 403
    question = world.gm.browser.post(page, sent)
    assert "signing secret" in question.text and Webhook.objects.exists()
    say_yes(world.gm.browser, question)
    assert not Webhook.objects.exists()


@pytest.mark.one_pass
def test_a_campaigns_worth_of_hung_receivers_holds_up_nobody_else(monkeypatch):
    answering, served = threading.Event(), threading.Event()
    hung = list(range(1, 2 * webhooks.MOST_WEBHOOKS + 1))
    senders = Senders(
        "Webhook", lambda pk: answering.wait() if pk in hung else served.set(), threads=delivering.SENDERS
    )
    monkeypatch.setattr(delivering, "_senders", senders)
    try:
        for due in (hung, [*hung, 99]):
            monkeypatch.setattr(delivering, "due", due.copy)
            delivering.deliver_due()
        assert served.wait(10)
    finally:
        answering.set()


def test_a_slow_receiver_gives_up_its_sender_when_its_turn_is_over(world, hooked, receiver, monkeypatch):
    hooked()
    for line in "AB":
        tell(world, line)
    monkeypatch.setattr(delivering, "TURN_SECONDS", 0)
    deliver()
    assert len(receiver.got) == 1 and delivering.due()


@pytest.fixture
def names(monkeypatch):
    """Gives the list of addresses that every name resolves to. No connection may be made."""
    found = []
    monkeypatch.setattr(addresses, "look_up", lambda host, port: found)
    monkeypatch.setattr(
        socket, "create_connection", lambda *where: pytest.fail(f"It tried to reach {where}.")
    )
    return found


PUBLIC = "93.184.216.34"


@pytest.mark.parametrize(
    "address",
    [
        "127.0.0.1",
        "10.1.2.3",
        "192.168.0.9",
        "172.16.0.1",
        "169.254.7.7",
        "100.64.0.1",
        "0.0.0.0",
        "224.0.0.9",
        "::1",
        "fd00::1",
        "fe80::1",
        "::ffff:10.0.0.1",
        "64:ff9b::a00:1",
        "2002:a00:1::",
    ],
)
def test_a_name_that_leads_to_a_private_address_is_refused(world, names, address):
    names += [PUBLIC, address]
    error = world.gm.api("POST", f"{world.at}webhooks/", {"url": "https://hooks.example/x"}).json()["error"]
    assert "private or loopback" in error["fields"]["url"]


def test_a_name_that_turns_private_later_is_refused_when_it_is_sent_to(world, names):
    names.append(PUBLIC)
    assert world.gm.api("POST", f"{world.at}webhooks/", {"url": "https://hooks.example/x"}).status_code == 201
    names[0] = "10.0.0.1"
    rename(world, "A")
    deliver()
    assert "private or loopback" in Delivery.objects.get().last_answer


@pytest.mark.parametrize(
    "url",
    [
        "ftp://hooks.example/",
        "https://a:b@hooks.example/",
        "https://hooks.example:99999/",
        "https://hooks.example/a\nb",
        "hooks",
    ],
)
def test_an_odd_address_is_refused(world, names, url):
    names.append(PUBLIC)
    assert world.gm.api("POST", f"{world.at}webhooks/", {"url": url}).status_code == 400
