import base64

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from combat import audit
from tests.pictures import picture


def save(world, person=None, content=None, **fields):
    upload = {"picture": SimpleUploadedFile("roof.png", content)} if content else {}
    return (person or world.gm).browser.post(f"/{world.fight}places/", fields | upload)


def places(world):
    return world.alice.get(world.fight)["table"]["places"]


def test_a_name_and_a_picture_are_one_step_that_acts_once_replays_and_is_undone(world):
    for _ in range(2):
        assert save(world, content=picture(), at=1, name="Roof", key="k").status_code == 204
    (place,) = places(world)
    address = f"/{world.fight}pictures/{place['picture']}/"
    assert (place["name"], world.encounter.pictures.count()) == ("Roof", 1)
    assert address in world.watcher.browser.get(f"/{world.fight}").text
    assert world.watcher.browser.get(address).status_code == 200
    world.encounter.refresh_from_db()
    assert audit.replayed(world.encounter) == world.encounter.state()
    world.do(do="undo")
    assert places(world) == []


def test_the_api_gives_a_picture_and_the_form_takes_it_and_the_name_away(world):
    world.send(world.gm, do="name_place", at=0, name="Pier")
    body = {"at": 0, "picture": base64.b64encode(picture()).decode()}
    given = world.gm.api("POST", f"{world.fight}places/pictures/", body).json()
    assert given["picture"] and places(world) == [given]
    save(world, at=0, remove="picture")
    assert places(world) == [{"at": 0, "name": "Pier", "picture": ""}]
    save(world, at=0, remove="both")
    assert places(world) == []


def test_a_picture_from_the_talk_or_on_show_cant_be_a_places(world):
    body = {"picture": base64.b64encode(picture()).decode()}
    for path in ("talk/", "exhibit/pictures/"):
        assert world.gm.api("POST", f"{world.fight}{path}", body).status_code == 201
    keys = world.encounter.pictures.values_list("key", flat=True)
    assert [world.send(world.gm, do="name_place", at=1, picture=key).status_code for key in keys] == [
        400,
        400,
    ]


@pytest.mark.one_pass
def test_bad_input_and_players_change_nothing(world):
    replies = {
        "Give the place a name": save(world, at=1),
        "at most 40 characters": save(world, at=1, name="x" * 41),
        "picture": save(world, content=b"words", at=1, name="Roof"),
    }
    assert all(reply.status_code == 400 and cause in reply.text for cause, reply in replies.items())
    assert "no such picture" in world.send(world.gm, do="name_place", at=1, picture="abc").text
    assert save(world, world.alice, at=1, name="Roof").status_code == 403
    assert world.send(world.alice, do="name_place", at=1, name="Roof").status_code == 403
    assert (places(world), world.encounter.pictures.count()) == ([], 0)
