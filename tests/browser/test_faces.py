"""Picking an emblem, and cropping a portrait by finger, mouse and keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, PHONE, button, look, press, sit_down, submit
from tests.pictures import BLUE, GREEN, RED, WHITE, quartered, size_and_corners
from tests.server import DemoTable


def middle(element):
    element.scroll_into_view_if_needed()
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def swipe(element, right, down):
    (x, y), screen = middle(element), element.page.context.new_cdp_session(element.page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    for share in (0.5, 1):
        point = {"x": x + right * share, "y": y + down * share}
        screen.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def drag(element, right, down):
    (x, y), mouse = middle(element), element.page.mouse
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + right, y + down, steps=2)
    mouse.up()


def upload(page):
    page.get_by_label("Picture", exact=True).set_input_files(
        {"name": "photo.png", "mimeType": "image/png", "buffer": quartered()}
    )
    submit(button(page, "Upload"))
    expect(page.locator(".crop-frame")).to_be_visible()


def test_a_player_picks_an_emblem_and_crops_a_portrait_and_the_gm_a_cover(server, browser):
    table = DemoTable(server)
    hero = f"characters/{table.roster()['Kestrel']}/"
    phone = sit_down(browser(PHONE), server, table.demo, 1, f"/{table.at}")
    look(phone, "home")
    submit(phone.locator("#cast .yours a"))
    expect(phone.get_by_role("heading", name="Kestrel")).to_be_in_viewport(ratio=1)
    submit(phone.get_by_role("link", name="Change the face"))
    press(phone, "Surprise me")
    phone.get_by_title("Robot").tap()
    phone.get_by_role("group", name="Costume").get_by_title("Teal").tap()
    phone.get_by_role("group", name="Costume").get_by_label("Teal").press("ArrowRight")
    picked = phone.locator("#emblem-now").get_attribute("src")
    look(phone, "emblem")
    submit(button(phone, "Save the emblem"))
    emblem = table.call("GET", f"{hero}emblem/")
    assert (emblem["shape"], emblem["costume"]) == ("robot", "sky")
    assert picked == server.url + phone.locator(".card-art img").get_attribute("src")

    def saved(page, path):
        submit(button(page, "Save the crop"))
        return size_and_corners(table.call("GET", path)["picture"])[1]

    phone.goto(f"{server.url}/{hero}face/")
    upload(phone)
    side = phone.locator(".crop-frame").bounding_box()["width"]
    swipe(phone.locator(".crop-corner"), -side * 0.6, -side * 0.6)
    assert phone.locator(".crop-frame").bounding_box()["width"] == pytest.approx(side * 0.4, abs=2)
    swipe(phone.locator(".crop-frame"), side, side)
    look(phone, "crop")
    assert saved(phone, f"{hero}portrait/") == [WHITE] * 4

    gm = sit_down(browser(DESKTOP), server, table.demo, 0, f"/{hero}face/")
    drag(gm.locator(".crop-frame"), -400, 0)
    assert saved(gm, f"{hero}portrait/") == [BLUE] * 4
    gm.goto(f"{server.url}/{table.at}")
    submit(gm.get_by_role("link", name="Change the cover"))
    upload(gm)
    gm.get_by_label("Zoom").press("End")
    gm.get_by_label("Top to bottom").press("Home")
    assert saved(gm, f"{table.at}cover/") == [RED, GREEN, RED, GREEN]
    assert gm.locator(".cover img").evaluate("image => image.naturalWidth") == 133
