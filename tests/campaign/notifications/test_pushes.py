"""Pushes: who gets one, what it says, and when a device stops getting them."""

import time
from datetime import timedelta

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from campaign.access.reset_links import reset_path
from campaign.models import Device, Push, User
from campaign.notifications import devices, pushing, sealing
from combat.models import Encounter
from tests.push_service import CURVE, Subscriber, claims_in, decoded, encoded
from tests.world import PASSWORD

DEVICES = "/api/v1/me/devices/"
NEW = "another long password"


class Phones:
    """People's browsers, each subscribed at its own path on the test's receiver."""

    def __init__(self, receiver):
        self.receiver, self.keys = receiver, {}

    def subscription(self, name):
        self.keys[name] = Subscriber()
        return self.keys[name].subscription(f"{self.receiver.url}/{name}") | {"name": name}

    def add(self, person, name=None, browser=None):
        sent = self.subscription(name or person.user.username)
        reply = (browser or person.browser).post(DEVICES, sent, "application/json")
        assert reply.status_code == 201, reply.content
        return reply.json()["id"]

    def told(self):
        """Sends all that is waiting, and gives each phone's name with what it read."""
        self.receiver.paths.clear()
        self.receiver.got.clear()
        send()
        names = [path.rpartition("/")[2] for path in self.receiver.paths]
        read = [
            (name, self.keys[name].read(body))
            for name, (_, body) in zip(names, self.receiver.got, strict=True)
        ]
        return sorted(read, key=lambda each: each[0])

    def kinds(self):
        return [f"{name}: {message['kind']}" for name, message in self.told()]


def send():
    Push.objects.update(not_before=timezone.now())
    for user_id in pushing.due():
        pushing.drain(user_id)


@pytest.fixture
def phones(world, receiver, settings):
    settings.PRIVATE_WEBHOOKS = True
    return Phones(receiver)


@pytest.fixture
def everyone(world, phones):
    people = (world.gm, world.alice, world.bob, world.watcher, world.stranger)
    return {person.user.username: phones.add(person) for person in people}


def whisper(world, to, text="The butler did it."):
    reply = world.gm.api(
        "POST", f"{world.fight}talk/", {"text": text, "whisper": True, "recipient": to.user.pk}
    )
    assert reply.status_code == 201, reply.content
    return reply.json()


def second_browser(person):
    browser = Client()
    browser.force_login(person.user)
    return browser


def test_the_tests_own_reader_decrypts_the_example_in_rfc_8291():
    number = int.from_bytes(decoded("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"))
    reader = Subscriber(ec.derive_private_key(number, CURVE), decoded("BTBZMqHH6r4Tts7J_aSIgg"))
    body = decoded(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6Tlz"
        "AC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
    )
    assert reader.decrypt(body) == b"When I grow up, I want to be a watermelon"


def test_a_push_is_encrypted_for_its_device_and_signed_with_the_sites_key(world, phones, receiver):
    phones.add(world.alice)
    world.begin()
    assert pushing.due() == []
    message = {"kind": "turn", "title": "Your turn", "body": "Night Shift", "path": f"/{world.fight}"}
    assert phones.told() == [("alice", message)]
    ((headers, _),) = receiver.got
    claims = claims_in(headers, world.alice.get("me/push-key/")["key"])
    assert claims["aud"].startswith("http://127.0.0.1") and claims["sub"] == "mailto:longbox@localhost"
    assert time.time() < claims["exp"] <= time.time() + 86_400
    assert headers["content-encoding"] == "aes128gcm" and 86_000 < int(headers["ttl"]) <= 86_400
    assert phones.told() == []


def test_a_card_fight_tells_each_person_once_as_it_comes_to_them(world, phones, everyone):
    world.begin()
    assert phones.kinds() == ["alice: turn"]
    world.do(do="adjust", who=world.ids["Brute"], name="Bruiser")
    assert phones.kinds() == []
    world.do(world.alice, do="pass", by=world.ids["Ada"])
    assert phones.kinds() == ["bob: turn"]
    world.do(world.bob, do="pass", by=world.ids["Bo"])
    assert phones.kinds() == ["gm: turn"]
    world.do(do="attack", by=world.ids["Brute"], target=world.ids["Ada"])
    assert phones.kinds() == ["alice: turn"]


def test_a_turn_that_is_over_before_it_is_sent_is_dropped(world, phones, everyone):
    world.begin()
    world.do(world.alice, do="pass", by=world.ids["Ada"])
    assert phones.kinds() == ["bob: turn"]
    world.do(world.bob, do="pass", by=world.ids["Bo"])
    world.do(do="undo")
    assert phones.kinds() == ["bob: turn"]


def test_nobody_is_told_of_a_turn_that_they_gave_themselves(world, phones, everyone):
    world.begin()
    for hero in ("Ada", "Bo"):
        world.do(do="pass", by=world.ids[hero])
    assert phones.kinds() == []


def test_an_unseen_fight_tells_nobody_until_it_is_run(world, phones, everyone):
    world.begin()
    send()
    Encounter.objects.update(hidden=True)
    world.do(do="pass", by=world.ids["Ada"])
    assert phones.kinds() == []
    world.do(do="run")
    assert phones.kinds() == ["bob: turn"]


def test_a_called_check_tells_each_hero_who_is_asked(world, phones, everyone):
    world.do(do="call_check", ability="intellect", difficulty="easy")
    assert phones.kinds() == ["alice: turn", "bob: turn"]


def test_a_scene_tells_those_it_waits_for_unless_they_have_acted(world, thread, phones, everyone):
    thread.do(do="next_phase")
    thread.do(world.bob, do="pass", by=thread.ids["Bo"])
    message = {"kind": "turn", "title": "Your turn", "body": "Night Shift", "path": f"{thread.page}#act"}
    assert phones.told() == [("alice", message)]


def test_a_whisper_is_pushed_without_its_words_or_its_author(world, phones, everyone):
    for text in ("The butler did it.", "With the pipe."):
        whisper(world, world.bob, text)
    message = {
        "kind": "whisper",
        "title": "A whisper for you",
        "body": "Night Shift",
        "path": f"/{world.fight}",
    }
    assert phones.told() == [("bob", message)]


def test_a_whisper_in_a_scene_is_pushed_to_the_gms(world, thread, phones, everyone):
    assert thread.post(world.alice, text="I pocket it.", whisper=True).status_code == 201
    assert phones.kinds() == ["gm: whisper"]


def test_a_withdrawn_whisper_is_not_pushed(world, phones, everyone):
    number = whisper(world, world.bob)["number"]
    assert Push.objects.count() == 1
    assert world.gm.api("POST", f"{world.fight}talk/{number}/withdrawal/").status_code == 200
    assert phones.kinds() == []


def test_other_notices_and_open_talk_are_not_pushed(world, phones, everyone):
    world.award(world.ada, 3)
    assert world.gm.api("POST", f"{world.fight}talk/", {"text": "Fog rolls in."}).status_code == 201
    assert world.alice.get("me/notifications/")["results"] and phones.kinds() == []


def test_a_device_that_is_showing_the_page_is_spared_and_the_others_are_not(world, phones):
    laptop = phones.add(world.alice, "laptop")
    phone = phones.add(world.alice, "phone", second_browser(world.alice))
    world.begin()
    for device, path in ((laptop, f"/{world.fight}"), (phone, "/encounters/")):
        assert world.alice.api("POST", f"me/devices/{device}/seen/", {"path": path}).status_code == 204
    assert phones.kinds() == ["phone: turn"]


def test_someone_who_has_left_the_campaign_gets_nothing_that_was_waiting(world, phones, everyone):
    whisper(world, world.bob)
    assert world.gm.api("DELETE", f"{world.at}members/{world.bob.user.pk}/").status_code == 204
    assert phones.kinds() == [] and not Push.objects.exists()


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_has_gone_is_dropped(world, phones, receiver, status):
    phones.add(world.alice)
    world.begin()
    receiver.answers = [(status, {})]
    send()
    assert world.alice.get("me/devices/")["results"] == [] and not Push.objects.exists()


def test_a_failure_that_may_pass_is_tried_again_and_shown(world, phones, receiver):
    phones.add(world.alice)
    world.begin()
    receiver.answers = [(429, {"Retry-After": "90"})]
    send()
    assert Push.objects.get().not_before > timezone.now() + timedelta(seconds=80)
    assert "answered HTTP 429" in world.alice.browser.get("/account/devices/").text
    assert phones.kinds() == ["alice: turn"]
    assert world.alice.get("me/devices/")["results"][0]["trouble"] == ""


@pytest.mark.parametrize(("status", "tries"), [(503, pushing.MOST_ATTEMPTS), (403, 1), (302, 1)])
def test_a_push_that_keeps_failing_is_given_up_and_its_device_kept(world, phones, receiver, status, tries):
    phones.add(world.alice)
    world.begin()
    receiver.answers = [(status, {"Location": receiver.url})] * 20
    for _ in range(pushing.MOST_ATTEMPTS + 1):
        send()
    assert len(receiver.paths) == tries and not Push.objects.exists() and Device.objects.exists()


def test_a_push_a_day_old_is_not_sent(world, phones, everyone):
    world.begin()
    Push.objects.update(created=timezone.now() - pushing.KEPT_FOR)
    assert phones.kinds() == []


def test_a_second_worker_leaves_a_push_that_is_being_sent(world, phones, monkeypatch):
    phones.add(world.alice)
    world.begin()
    post = pushing.addresses.post

    def post_while_another_drains(*arguments):
        monkeypatch.setattr(pushing.addresses, "post", post)
        pushing.drain(world.alice.user.pk)
        return post(*arguments)

    monkeypatch.setattr(pushing.addresses, "post", post_while_another_drains)
    assert phones.kinds() == ["alice: turn"]


@pytest.mark.parametrize(("scheme", "cause"), [("https", "private or loopback"), ("http", "with https://")])
def test_a_private_or_plain_address_is_refused_when_subscribing_and_when_sending(
    world, phones, receiver, settings, scheme, cause
):
    sent = Subscriber().subscription(receiver.url.replace("http", scheme))
    assert world.alice.api("POST", "me/devices/", sent).status_code == 201
    settings.PRIVATE_WEBHOOKS = False
    assert cause in world.bob.api("POST", "me/devices/", sent).json()["error"]["fields"]["endpoint"]
    world.begin()
    send()
    assert receiver.paths == [] and cause in Device.objects.get().trouble


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"p256dh": encoded(b"\4" + b"\1" * 64)}, "keys"),
        ({"p256dh": "short"}, "keys.p256dh"),
        ({"auth": "!" * 22}, "keys.auth"),
    ],
)
def test_keys_that_are_no_good_are_refused(world, phones, change, field):
    sent = phones.subscription("alice")
    sent["keys"] |= change
    assert list(world.alice.api("POST", "me/devices/", sent).json()["error"]["fields"]) == [field]


def test_subscribing_again_replaces_the_device(world, phones):
    phones.add(world.alice, "old")
    phones.add(world.alice, "new")
    assert world.alice.api("POST", "me/devices/", phones.subscription("new")).status_code == 201
    assert [each.name for each in Device.objects.all()] == ["new"]


def test_devices_have_a_limit(world, phones):
    replies = [
        world.alice.api("POST", "me/devices/", phones.subscription(f"phone{each}"))
        for each in range(devices.MOST_DEVICES + 1)
    ]
    assert [each.status_code for each in replies] == [201] * 10 + [400]
    assert "You have 10 devices" in replies[-1].json()["error"]["message"]
    assert world.alice.api("POST", "me/devices/", phones.subscription("phone0")).status_code == 201


def test_the_list_marks_this_device_and_shows_no_address_or_key(world, phones):
    phones.add(world.alice, "here")
    phones.add(world.alice, "there", second_browser(world.alice))
    reply = world.alice.browser.get(DEVICES)
    assert [(each["name"], each["current"]) for each in reply.json()["results"]] == [
        ("here", True),
        ("there", False),
    ]
    shown = reply.text + world.alice.browser.get("/account/devices/").text
    assert not [
        secret
        for device in Device.objects.all()
        for secret in (device.endpoint, device.auth)
        if secret in shown
    ]


def test_the_page_sends_a_test_and_removes_a_device(world, phones):
    device = phones.add(world.alice)
    for _ in range(2):
        world.alice.browser.post("/account/devices/", {"test": device})
    assert phones.kinds() == ["alice: test"]
    assert (
        "no more pushes"
        in world.alice.browser.post("/account/devices/", {"remove": device}, follow=True).text
    )
    assert not Device.objects.exists()


def test_someone_elses_device_is_not_found(world, phones):
    device = phones.add(world.alice)
    replies = [
        world.gm.api("DELETE", f"me/devices/{device}/"),
        world.gm.api("POST", f"me/devices/{device}/test/"),
        world.gm.api("POST", f"me/devices/{device}/seen/", {"path": "/"}),
        *(world.gm.browser.post("/account/devices/", {button: device}) for button in ("test", "remove")),
    ]
    assert [each.status_code for each in replies] == [404] * 5
    assert world.gm.get("me/devices/")["results"] == [] and Device.objects.exists()


def test_signing_out_ends_that_devices_pushes_alone(world, phones):
    phones.add(world.alice, "laptop")
    phones.add(world.alice, "phone", second_browser(world.alice))
    world.begin()
    world.alice.browser.post("/account/sign-out/")
    assert phones.kinds() == ["phone: turn"]


def test_a_session_that_runs_out_ends_its_pushes(world, phones):
    phones.add(world.alice)
    Session.objects.update(expire_date=timezone.now())
    assert world.alice.get("me/devices/")["results"] == []
    world.begin()
    assert phones.kinds() == [] and not Device.objects.exists()


def test_revoking_a_token_ends_the_pushes_that_it_asked_for(world, phones):
    assert world.alice.api("POST", "me/devices/", phones.subscription("bot")).status_code == 201
    phones.add(world.alice, "phone")
    world.alice.api("DELETE", f"me/tokens/{world.alice.token_record.pk}/")
    world.begin()
    assert phones.kinds() == ["phone: turn"]


def change_on_the_page(person):
    person.browser.post("/account/password/", {"oldpassword": PASSWORD, "password1": NEW, "password2": NEW})


def change_by_the_api(person):
    person.api("POST", "me/password/", {"current": PASSWORD, "new": NEW})


def reset(person):
    browser = Client()
    page = browser.get(reset_path(User.objects.get(pk=person.user.pk)), follow=True)
    browser.post(page.request["PATH_INFO"], {"password1": NEW, "password2": NEW})


@pytest.mark.parametrize("change", [change_on_the_page, change_by_the_api, reset])
def test_a_new_password_ends_all_of_that_persons_pushes(world, phones, everyone, change):
    phones.add(world.alice, "phone", second_browser(world.alice))
    change(world.alice)
    assert {each.name for each in Device.objects.all()} == everyone.keys() - {"alice"}


def test_a_server_without_the_library_says_so(world, phones, monkeypatch):
    monkeypatch.setattr(sealing, "is_installed", lambda: False)
    for reply in (
        world.alice.api("GET", "me/push-key/"),
        world.alice.api("POST", "me/devices/", phones.subscription("alice")),
    ):
        assert reply.status_code == 409 and "webpush" in reply.json()["error"]["message"]


def test_a_player_who_is_made_a_spectator_is_told_of_no_turn(world, thread, phones, everyone):
    reply = world.gm.api("PATCH", f"{world.at}members/{world.alice.user.pk}/", {"role": "spectator"})
    assert reply.status_code == 200
    world.begin()
    thread.do(do="next_phase")
    assert phones.kinds() == ["bob: turn"]
    assert not [each for each in world.alice.get("me/notifications/")["results"] if each["topic"] == "turn"]
