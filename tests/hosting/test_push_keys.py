"""The keys that sign pushes, on real servers."""

import pytest

from tests.push_service import Subscriber, claims_in
from tests.server import DemoTable, Server, eventually

pytestmark = pytest.mark.slow


def test_the_keys_are_the_same_for_two_servers_and_outlast_a_restart_and_a_move(tmp_path, receiver):
    phone, backup = Subscriber(), str(tmp_path / "backup.sqlite3")
    with Server(tmp_path / "old", "--no-worker", seed="demo", LONGBOX_PRIVATE_WEBHOOKS="true") as old:
        made_at_first_start = old.evaluate(
            "from longbox import site; site.configure()\n"
            "from campaign.models import PushKey\n"
            "print(json.dumps([each.for_browsers for each in PushKey.objects.all()]))"
        )
        table = DemoTable(old)
        token = table.demo["logins"][0]["token"]
        key = table.call("GET", "me/push-key/")["key"]
        assert made_at_first_start == [key] == [old.api(token, old.start()).get("me/push-key/").json()["key"]]
        device = table.call("POST", "me/devices/", **phone.subscription(receiver.url))
        table.call("POST", f"me/devices/{device['id']}/test/")
        old.longbox("backup", backup)
    assert receiver.got == []

    with Server(tmp_path / "new", LONGBOX_PRIVATE_WEBHOOKS="true") as new:
        new.longbox("restore", backup)
        ((headers, body),) = eventually(lambda: receiver.got)
    assert claims_in(headers, key) and phone.read(body)["title"] == "This is a test"
