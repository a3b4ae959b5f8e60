"""Retakes the manual's pictures from the demo campaign: `make screenshots`."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.board import seat
from tests.browser.driving import button, launch, press, sit_down
from tests.server import DemoTable, Server

IMAGES = Path(__file__).parents[2] / "docs/images"
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}


def shot(page):
    page.wait_for_timeout(1200)  # For the cards to finish turning over.
    return page.screenshot()


def side_by_side(browser, name, *shots):
    pictures = "".join(
        f'<img src="data:image/png;base64,{base64.b64encode(each).decode()}">' for each in shots
    )
    page = browser.new_page()
    style = "display:inline-flex;align-items:center;gap:16px;padding:16px;background:#17161c"
    page.set_content(f'<div style="{style}">{pictures}</div>')
    page.locator("div").screenshot(path=IMAGES / f"{name}.png")


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        table, browser = DemoTable(server), launch(playwright)
        demo, do, ids = table.demo, table.do, table.ids
        table.deal("4S.2 3W 4A 5W 7W", Kestrel="2S 6I 8A 5D", Bulwark="7S 4W 3I 6A", Glimmer="9W 5A 4S.1 1I")
        rust = "Rust creeps up the crane like ivy. Somebody up there is **humming**."
        table.call("POST", f"{table.fight}talk/", text=rust)
        do("start_exchange")

        gm = sit_down(browser.new_page(**DESKTOP), server, demo, 0)
        phone = sit_down(browser.new_page(**PHONE), server, demo, 1)
        for place in (0, 1):
            phone.locator("#hand label").nth(place).tap()
        turn = shot(phone)
        phone.locator("#go").tap()
        phone.locator("#latest summary", has_text="hits").tap()
        result = shot(phone)
        do("pass", by=ids["Glimmer"])
        taunt = {"text": "Such a shiny little bird.", "voice": ids["Madame Verdigris"]}
        table.call("POST", f"{table.fight}talk/", **taunt)
        do(
            "attack",
            by=ids["Madame Verdigris"],
            target=ids["Kestrel"],
            using="Rust Ray",
            skill="Marksmanship",
        )
        dodge = shot(phone)
        seat(gm, "Bulwark")
        side_by_side(browser, "tracker", shot(gm), dodge)
        side_by_side(browser, "phone", turn, dodge, result)

        gm.goto(f"{server.url}/{table.at}")
        phone.goto(f"{server.url}/characters/{table.roster()['Kestrel']}/")
        side_by_side(browser, "home", shot(gm), shot(phone))

        phone.goto(f"{server.url}/campaigns/{demo['campaign']}/characters/new/")
        press(phone, "Start as the Suit Pilot")
        press(phone, "Fill a slot")
        phone.locator("#picker input").fill("defence")
        picker = shot(phone)
        phone.locator("#picker").get_by_role("button", name="Resistance").tap()
        phone.locator(".suit summary").last.tap()
        phone.locator("[name=battlesuits-0-powers-4-stunts]").fill("Fire\nCold\nSonic")
        views = []
        for part in (".suit", "#sums"):
            phone.wait_for_timeout(800)
            phone.locator(part).evaluate("part => part.scrollIntoView()")
            views.append(shot(phone))
        side_by_side(browser, "builder", picker, *views)
        gm.goto(f"{server.url}/{table.fight}simulate/")
        gm.get_by_label("Add", exact=True).select_option(label="Madame Verdigris")
        gm.get_by_label("How many").fill("2")
        button(gm, "Simulate").click()
        gm.locator("#verdict").wait_for(timeout=120_000)
        gm.locator("#results").screenshot(path=IMAGES / "simulator.png")
        scene(server, table, browser, gm, phone)


def scene(server, table, browser, gm, phone):
    path = table.scene("Madame Verdigris", "Bollard")
    ids = {each["name"]: each["id"] for each in table.call("GET", path)["scene"]["participants"]}
    table.call("PATCH", path, phase_hours=48)
    bulwark = server.api(table.demo["logins"][2]["token"])
    table.call(
        "POST", f"{path}posts/", text="The lamp room smells of **wet pennies**. Every rivet has turned green."
    )
    shove = {"do": "attack", "by": ids["Bulwark"], "target": ids["Bollard"], "skill": "Brawling"}
    bulwark.post(f"{path}posts/", json={"text": "*Mind the stairs.*", "action": shove}).raise_for_status()
    ray = {"do": "attack", "by": ids["Madame Verdigris"], "target": ids["Kestrel"], "using": "Rust Ray"}
    table.call("POST", f"{path}posts/", text="“Such a shiny little bird.”", action=ray)
    for page in (gm, phone):
        page.goto(f"{server.url}/{path}#latest")
    gm.locator(".post", has_text="Mind the stairs").evaluate("post => post.scrollIntoView()")
    side_by_side(browser, "scene", shot(gm), shot(phone))


if __name__ == "__main__":
    main()
