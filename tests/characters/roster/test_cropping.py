"""Cropping a portrait, by page and by API."""

import base64

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from characters.models import Portrait
from tests.forms import form_fields, say_yes
from tests.pictures import BLUE, GREEN, RED, WHITE, picture, quartered, size_and_corners

QUARTERED = {"picture": base64.b64encode(quartered()).decode()}


@pytest.fixture
def portrait(world):
    path = f"characters/{world.ada.pk}/portrait/"
    world.alice.api("PUT", path, QUARTERED | {"crop": {"zoom": 200, "across": 0, "down": 100}})
    return path


def shown(world):
    return size_and_corners(
        world.bob.browser.get(world.bob.get(f"characters/{world.ada.pk}/")["face"]).content
    )


@pytest.mark.parametrize(
    ("crop", "expected"),
    [
        ({}, ((400, 400), [RED, GREEN, BLUE, WHITE])),
        ({"across": 100}, ((400, 400), [GREEN, GREEN, WHITE, WHITE])),
        ({"zoom": 400, "across": 0, "down": 0}, ((100, 100), [RED] * 4)),
    ],
)
def test_each_crop_is_cut_from_the_whole_picture(world, portrait, crop, expected):
    assert shown(world) == ((200, 200), [BLUE] * 4)
    assert world.alice.api("PUT", f"{portrait}crop/", crop).status_code == 204
    assert shown(world) == expected


def test_what_is_cropped_away_is_only_for_those_who_may_edit(world, portrait):
    whole = world.alice.get(f"{portrait}crop/")
    assert size_and_corners(whole["picture"]) == ((800, 400), [RED, GREEN, BLUE, WHITE])
    assert whole["crop"] == {"zoom": 200, "across": 0, "down": 100}
    assert size_and_corners(world.bob.get(portrait)["picture"])[1] == [BLUE] * 4
    assert [world.bob.api(each, f"{portrait}crop/", {}).status_code for each in ("GET", "PUT")] == [403, 403]
    assert world.bob.browser.get(f"/{portrait}whole/").status_code == 403


def test_going_back_and_copying_keep_the_whole_picture_and_its_crop(world, portrait):
    before = world.alice.get(f"{portrait}crop/")
    twin = world.alice.api("POST", f"characters/{world.ada.pk}/copies/", {}).json()["id"]
    assert world.alice.get(f"characters/{twin}/portrait/crop/") == before
    for _ in range(2):
        world.alice.api("PUT", portrait, {"picture": base64.b64encode(picture()).decode()})
    assert world.alice.get(f"{portrait}crop/")["crop"] is None
    world.alice.api("PUT", f"{portrait}crop/", {"zoom": 600})
    world.alice.api("POST", f"{portrait}swap/")
    assert world.alice.get(f"{portrait}crop/") == before and shown(world)[1] == [BLUE] * 4


def test_a_crop_of_a_picture_that_has_been_replaced_or_removed_is_refused(world, portrait):
    page = f"/characters/{world.ada.pk}/face/"
    form = form_fields(world.alice.browser.get(page).text, "crop") | {"crop": "", "across": "100"}
    world.gm.api("PUT", portrait, QUARTERED)
    assert "has changed since you looked" in world.alice.browser.post(page, form, follow=True).text
    assert world.alice.get(f"{portrait}crop/")["crop"] is None
    world.gm.api("DELETE", portrait)
    assert "has changed since you looked" in world.alice.browser.post(page, form, follow=True).text
    assert world.alice.api("PUT", f"{portrait}crop/", {}).status_code == 404


@pytest.mark.parametrize(("name", "number"), [("zoom", 99), ("zoom", 601), ("down", -1), ("across", "nan")])
def test_a_frame_out_of_range_is_refused_by_name(world, portrait, name, number):
    refused = world.alice.api("PUT", f"{portrait}crop/", {name: number})
    assert refused.status_code == 400 and name in refused.text
    page = f"/characters/{world.ada.pk}/face/"
    form = form_fields(world.alice.browser.get(page).text, "crop") | {"crop": "", name: number}
    assert f'id="id_{name}_error"' in world.alice.browser.post(page, form).text
    assert shown(world)[1] == [BLUE] * 4


def test_the_manage_tabs_address_still_takes_a_portrait(world):
    upload = {"upload": "", "picture": SimpleUploadedFile("me.png", quartered())}
    world.alice.browser.post(f"/characters/{world.ada.pk}/manage/", upload)
    assert shown(world) == ((512, 256), [RED, GREEN, BLUE, WHITE])


def test_removing_spares_a_portrait_that_was_put_up_after_the_page_was_opened(world, portrait):
    browser, at = world.alice.browser, f"/characters/{world.ada.pk}/"

    def asked():
        form = form_fields(browser.get(f"{at}face/").text, "portrait-buttons")
        return browser.post(f"{at}switch/", form | {"to": "no_portrait"})

    question = asked()
    world.gm.api("PUT", portrait, QUARTERED)
    assert "has changed since you looked" in say_yes(browser, question, follow=True).text
    assert shown(world)[0] == (512, 256)
    for question in (asked(), asked()):
        assert "has changed since you looked" not in say_yes(browser, question, follow=True).text
    assert world.alice.api("GET", portrait).status_code == 404


def test_a_stored_picture_that_cant_be_decoded_is_named_as_the_cause(world, portrait):
    whole = bytes(Portrait.objects.get().whole)
    Portrait.objects.update(whole=whole[:30].ljust(len(whole), b"\xff"))
    refused = world.alice.api("PUT", f"{portrait}crop/", {})
    assert refused.status_code == 400 and "is damaged" in refused.text and shown(world)[1] == [BLUE] * 4
