"""Emblems: drawing them, and changing one by page and by API."""

from dataclasses import replace
from typing import get_args
from xml.etree import ElementTree

import pytest

from characters.faces import drawing, emblems
from characters.models import Character
from tests.forms import form_fields


def test_every_choice_draws_something_different():
    base = emblems.from_code("domino-bolt-red-sky-tan")
    kinds = {"shape": emblems.Shape, "mark": emblems.Mark, "skin": emblems.Skin}
    for part, kind in (kinds | {"costume": emblems.Colour, "backdrop": emblems.Colour}).items():
        drawn = {drawing.svg(replace(base, **{part: each})) for each in get_args(kind)}
        assert len(drawn) == len(get_args(kind))
        assert all(ElementTree.fromstring(each).tag.endswith("svg") and "{" not in each for each in drawn)


def test_a_name_keeps_its_emblem_and_a_crowd_gets_different_ones():
    assert emblems.for_name("Kestrel").code == "domino-bolt-red-yellow-tan"
    assert len({emblems.for_name(f"Mook {number}") for number in range(50)}) == 50


@pytest.mark.parametrize("code", ["cowl", "cowl-bolt-red-sky-plaid", "cowl-bolt-red-sky-tan-tan"])
def test_an_address_that_names_no_emblem_is_not_found(client, db, code):
    assert client.get(f"/emblems/{code}.svg").status_code == 404


def test_a_player_changes_part_of_it_and_can_go_back(world, client):
    path = f"characters/{world.ada.pk}/"
    before, face = world.bob.get(f"{path}emblem/"), world.bob.get(path)["face"]
    changed = world.alice.api("PATCH", f"{path}emblem/", {"shape": "robot", "skin": "jade"}).json()
    assert changed == before | {"shape": "robot", "skin": "jade"} == world.bob.get(f"{path}emblem/")
    assert client.get(world.bob.get(path)["face"]).text == drawing.svg(emblems.Emblem(**changed))
    twin = world.alice.api("POST", f"{path}copies/", {}).json()
    assert twin["face"] == world.bob.get(path)["face"] != face
    world.alice.api("DELETE", f"{path}emblem/")
    assert world.bob.get(path)["face"] == face


def test_only_its_player_and_the_gms_change_it_and_only_to_what_can_be_drawn(world):
    path = f"characters/{world.ada.pk}/emblem/"
    people = (world.bob, world.watcher, world.stranger, world.gm)
    assert [each.api("PATCH", path, {"mark": "none"}).status_code for each in people] == [403, 403, 404, 200]
    assert world.bob.api("GET", f"characters/{world.brute.pk}/emblem/").status_code == 404
    refused = world.alice.api("PATCH", path, {"costume": "#f00"})
    assert refused.status_code == 400 and "costume" in refused.text and "charcoal" in refused.text


def test_a_stale_page_saves_only_what_was_picked_on_it_and_a_clash_is_shown(world):
    page, api = f"/characters/{world.ada.pk}/face/", f"characters/{world.ada.pk}/emblem/"
    form = form_fields(world.alice.browser.get(page).text, "emblem") | {"restyle": ""}
    world.gm.api("PATCH", api, {"shape": "robot"})
    assert world.alice.browser.post(page, form | {"skin": "jade"}).status_code == 302
    assert (world.gm.get(api)["shape"], world.gm.get(api)["skin"]) == ("robot", "jade")
    clash = world.alice.browser.post(page, form | {"shape": "badge"})
    assert clash.status_code == 400 and "Someone else changed this" in clash.text
    assert form_fields(clash.text, "emblem")["shape"] == "badge" and world.gm.get(api)["shape"] == "robot"
    assert "Draw it from the name again" in world.alice.browser.get(page).text
    world.alice.browser.post(page, form | {"follow_the_name": ""})
    assert emblems.Emblem(**world.gm.get(api)) == emblems.for_name("Ada")
    assert "Draw it from the name again" not in world.alice.browser.get(page).text


def test_what_was_picked_is_saved_as_it_looked_though_the_name_has_changed_since(world):
    page = f"/characters/{world.ada.pk}/face/"
    form = form_fields(world.alice.browser.get(page).text, "emblem") | {"restyle": "", "skin": "jade"}
    Character.objects.filter(pk=world.ada.pk).update(name="Kestrel")
    assert world.alice.browser.post(page, form).status_code == 302
    saved = world.gm.get(f"characters/{world.ada.pk}/emblem/")
    assert emblems.Emblem(**saved) == replace(emblems.for_name("Ada"), skin="jade")
