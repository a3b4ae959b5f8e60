"""Where faces are shown, and who can fetch a portrait."""

import base64
import re

import pytest

from characters.faces.addresses import face_for_name, face_of, faces_at_table
from characters.models import Character
from tests.pictures import picture, quartered


def give_portrait(world, character, content=None):
    body = {"picture": base64.b64encode(content or picture()).decode()}
    assert world.gm.api("PUT", f"characters/{character.pk}/portrait/", body).status_code == 204
    return face_of(Character.objects.get(pk=character.pk))


def test_a_heros_face_is_on_every_page_that_is_about_them(world):
    face, ada = give_portrait(world, world.ada), f"characters/{world.ada.pk}/"
    base = world.gm.api("POST", f"{world.at}bases/", {"owner": world.brute.pk, "name": "Lair"}).json()["id"]
    world.gm.api("POST", f"{world.at}bases/", {"owner": world.ada.pk, "name": "Loft"})
    tabs = ("", "face/", "edit/", "review/", "points/", "wealth/", "revisions/", "export/", "manage/")
    lists = ("", "characters/", "awards/", "bases/")
    pages = [ada + each for each in tabs] + [world.at + each for each in lists] + [f"bases/{base}/"]
    assert [each for each in pages if f'src="{face}"' not in world.gm.browser.get(f"/{each}").text] == []
    assert world.bob.get(ada)["face"] == face


def test_a_player_gets_the_portrait_of_an_npc_in_sight_but_not_of_a_hidden_one(world):
    brute, lurker = give_portrait(world, world.brute), give_portrait(world, world.lurker)
    table = world.alice.browser.get(f"/{world.fight}").text
    assert set(re.findall(r"/faces/\d+/\w+/", table)) == {brute}
    assert world.alice.browser.get(brute)["Content-Type"] == "image/webp"
    assert base64.b64decode(world.alice.get(brute[1:])["picture"]) == world.alice.browser.get(brute).content
    borrowed = lurker.replace(lurker.split("/")[3], brute.split("/")[3])
    for closed in (borrowed, f"/characters/{world.lurker.pk}/portrait/", f"/characters/{world.brute.pk}/"):
        assert world.alice.browser.get(closed).status_code == 404
        assert world.alice.api("GET", closed[1:]).status_code == 404


def test_an_address_is_for_members_and_for_that_picture_alone(world, client):
    face = give_portrait(world, world.brute)
    assert (client.get(face).status_code, world.stranger.browser.get(face).status_code) == (302, 404)
    assert world.watcher.browser.get(face).status_code == 200
    assert give_portrait(world, world.brute, quartered()) != face
    assert world.watcher.browser.get(face).status_code == 404


@pytest.mark.parametrize(("name", "is_known"), [("Brute 2", True), ("A stranger", False), ("Bruter", False)])
def test_an_npc_under_another_name_wears_that_names_emblem(world, name, is_known):
    face = give_portrait(world, world.brute)
    world.do(do="adjust", who=world.ids["Brute"], name=name)
    shown = face if is_known else face_for_name(name)
    assert faces_at_table([world.who("Brute")]) == {world.ids["Brute"]: shown}
    table = world.alice.browser.get(f"/{world.fight}").text
    assert shown in table and (face in table) == is_known
