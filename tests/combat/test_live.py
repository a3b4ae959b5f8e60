"""Streams, on real server processes."""

import asyncio
import contextlib
import json
import signal

import httpx
import pytest
from django.db import connection

from combat import live
from tests.server import DemoTable


def versions(response):
    return (json.loads(line[6:])["version"] for line in response.iter_lines() if line.startswith("data: "))


@pytest.fixture
def demo(server):
    made = server.demo()
    return f"encounters/{made['encounter']}/", [login["token"] for login in made["logins"]]


def test_a_play_reaches_streams_on_this_process_and_on_another(server, demo):
    fight, (gm, player, _) = demo
    with (
        server.api(player).stream("GET", f"{fight}stream/") as here,
        server.api(player, server.start()).stream("GET", f"{fight}stream/") as there,
    ):
        streams = [versions(here), versions(there)]
        first = server.api(gm).get(fight).json()["version"]
        assert [next(stream) for stream in streams] == [first, first]
        for version in (first + 1, first + 2):
            server.api(gm).post(f"{fight}commands/", json={"do": "start_exchange"}).raise_for_status()
            assert [next(each for each in stream if each >= version) for stream in streams] == [version] * 2


def test_a_stream_is_refused_to_strangers_and_does_not_hold_up_shutdown(server, demo):
    fight, (gm, *_) = demo
    outsider = server.demo()["logins"][0]["token"]
    assert [server.api(token).get(f"{fight}stream/").status_code for token in ("none", outsider)] == [
        401,
        404,
    ]
    with server.api(gm).stream("GET", f"{fight}stream/") as response:
        stream = versions(response)
        first = next(stream)
        server.processes[0].send_signal(signal.SIGINT)
        assert set(stream) <= {first}  # A stream that was cut off, not closed, would raise here.
    assert server.processes[0].wait(timeout=20) == 0


def until(response, event):
    """Reads a stream up to the named event, or for None to its end. Two heartbeats are too long."""
    beats = 0
    for line in response:
        if line == "event: alive":
            beats += 1
        assert beats < 2, f"There was no {event or 'end'}."
        if line == f"event: {event}":
            return True
    return event is None


def test_a_stream_tells_of_a_new_seat_and_ends_with_the_right_to_watch(server):
    table = DemoTable(server)
    path, (_, first, second) = f"{table.fight}stream/", table.demo["logins"]
    players = [server.api(login["token"]) for login in (first, second)]
    ids = [player.get("me/").json()["id"] for player in players]
    hero = table.roster()["Kestrel"]
    spare = table.call("POST", "me/tokens/", name="Spare")
    secret = "x" * 32
    web = httpx.Client(base_url=server.url, headers={"X-CSRFToken": secret}, trust_env=False, timeout=20)
    web.cookies["csrftoken"] = secret
    web.post("/account/sign-in/", data={"login": first["username"], "password": first["password"]})

    with contextlib.ExitStack() as stack:
        giver, taker, revoked, signed_out = (
            stack.enter_context(client.stream("GET", address)).raise_for_status().iter_lines()
            for client, address in [
                *((player, path) for player in players),
                (server.api(spare["token"]), path),
                (web, f"/api/v1/{path}"),
            ]
        )
        table.call("PATCH", f"characters/{hero}/", owner=ids[1])
        table.call("DELETE", f"me/tokens/{spare['id']}/")
        cookies = {"csrftoken": secret, "sessionid": web.cookies["sessionid"]}
        out = httpx.post(
            f"{server.url}/account/sign-out/", cookies=cookies, headers=web.headers, trust_env=False
        )
        assert out.status_code == 302
        assert until(giver, "seat") and until(taker, "seat")
        assert until(revoked, None) and until(signed_out, None)

        table.call("PATCH", f"{table.at}members/{ids[0]}/", role="spectator")
        table.call("DELETE", f"{table.at}members/{ids[1]}/")
        assert until(giver, "seat") and until(taker, None)


def test_live_updates_work_on_an_event_loop_that_cannot_watch_sockets(transactional_db, world):
    """Windows' default loop is one."""

    class WindowsLoop(asyncio.SelectorEventLoop):
        def add_reader(self, *_):
            raise NotImplementedError

        add_writer = add_reader

    def play():
        world.do(do="read_aura")
        connection.close()

    async def follow():
        hub = live.Hub()
        with contextlib.closing(hub), hub.watching(world.encounter.pk) as watch:
            before = await watch.next_version(10)
            await asyncio.to_thread(play)
            return before, await watch.next_version(10)

    world.encounter.refresh_from_db()
    with asyncio.Runner(loop_factory=WindowsLoop) as runner:
        assert runner.run(follow()) == (world.encounter.version, world.encounter.version + 1)
