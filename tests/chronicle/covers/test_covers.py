"""A campaign's cover: the skyline, and a GM's picture."""

import base64
import re
from xml.etree import ElementTree

from django.core.files.uploadedfile import SimpleUploadedFile

from campaign.models import Role
from chronicle.covers import skyline
from tests.forms import form_fields, say_yes
from tests.pictures import BLUE, GREEN, RED, WHITE, quartered, size_and_corners

QUARTERED = {"picture": base64.b64encode(quartered((600, 600))).decode()}


def test_each_name_has_a_skyline_of_its_own_which_is_small():
    drawn = {skyline.svg(name) for name in ("Night Shift", "Harbour Lights", "<b>&", "😀")}
    assert len(drawn) == 4 and skyline.svg.__wrapped__("Night Shift") in drawn
    assert all(ElementTree.fromstring(each).tag.endswith("svg") and len(each) < 15_000 for each in drawn)


def test_a_gm_uploads_crops_and_removes_it(world):
    page, browser = f"/{world.at}cover/", world.gm.browser

    def shown():
        return world.watcher.browser.get(f"{page}picture/")

    assert shown().text == skyline.svg("Night Shift")
    browser.post(page, {"upload": "", "picture": SimpleUploadedFile("city.png", quartered((600, 600)))})
    assert size_and_corners(shown().content) == ((600, 200), [RED, GREEN, BLUE, WHITE])
    form = form_fields(browser.get(page).text, "crop") | {"crop": ""}
    browser.post(page, form | {"down": "100"})
    assert "has changed since you looked" in browser.post(page, form | {"down": "0"}, follow=True).text
    refused = browser.post(page, {"upload": "", "picture": SimpleUploadedFile("city.png", b"Not one")})
    assert refused.status_code == 400 and "or it is damaged" in refused.text
    question = browser.post(page, {"remove": ""})
    assert size_and_corners(shown().content)[1] == [BLUE, WHITE, BLUE, WHITE]
    say_yes(browser, question)
    assert shown()["Content-Type"] == "image/svg+xml"
    assert "has changed since you looked" in browser.post(page, form, follow=True).text


def test_members_see_it_as_cropped_and_only_gms_change_it(world):
    path = f"{world.at}cover/"
    assert (
        world.bob.api("GET", path).status_code == 404 and not world.bob.get(f"{world.at}home/")["has_cover"]
    )
    assert world.gm.api("PUT", path, QUARTERED | {"crop": {"down": 0}}).status_code == 204
    assert size_and_corners(world.watcher.get(path)["picture"])[1] == [RED, GREEN, RED, GREEN]
    assert world.bob.get(f"{world.at}home/")["has_cover"]
    closed = [("PUT", "", QUARTERED), ("DELETE", "", None), ("GET", "crop/", None), ("PUT", "crop/", {})]
    assert {world.bob.api(method, path + rest, body).status_code for method, rest, body in closed} == {403}
    assert {world.bob.browser.get(f"/{path}{rest}").status_code for rest in ("", "whole/")} == {403}
    assert world.stranger.browser.get(f"/{path}picture/").status_code == 404
    world.gm.api("PUT", f"{path}crop/", {"zoom": 200, "across": 100, "down": 100})
    assert size_and_corners(world.watcher.get(path)["picture"]) == ((300, 100), [WHITE] * 4)
    assert size_and_corners(world.gm.get(f"{path}crop/")["picture"])[0] == (600, 600)


def test_a_browser_fetches_it_again_only_when_it_has_changed(world):
    path = f"/{world.at}cover/picture/"
    for change in [("PATCH", world.at, {"name": "Day Shift"}), ("PUT", f"{world.at}cover/", QUARTERED)]:
        held = {"If-None-Match": world.bob.browser.get(path)["ETag"]}
        assert world.bob.browser.get(path, headers=held).status_code == 304
        world.gm.api(*change)
        assert world.bob.browser.get(path, headers=held).status_code == 200


def test_removing_spares_a_cover_that_was_put_up_after_the_page_was_opened(world):
    page, browser = f"/{world.at}cover/", world.gm.browser

    def asked():
        version = re.search(r'name="remove" value="(\d+)"', browser.get(page).text)[1]
        return browser.post(page, {"remove": version})

    world.gm.api("PUT", page[1:], QUARTERED)
    question = asked()
    world.member("second", Role.GM).api("PUT", page[1:], QUARTERED)
    assert "has changed since you looked" in say_yes(browser, question, follow=True).text
    assert world.bob.get(f"{world.at}home/")["has_cover"]
    assert [say_yes(browser, each).url for each in (asked(), asked())] == [f"/{world.at}"] * 2
    assert not world.bob.get(f"{world.at}home/")["has_cover"]
