"""The board, with 15 combatants: on a laptop, a TV and phones, by finger, mouse and keyboard."""

import httpx
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.board import aim, seat
from tests.browser.driving import PHONE, held_up, look, send, sit_down
from tests.pictures import picture
from tests.server import DemoTable

LAPTOP = {"viewport": {"width": 1440, "height": 900}}
TALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 844}}
OUT_OF_SIGHT = """async (selector) => {
  const all = [...document.querySelectorAll(selector)];
  const entries = await new Promise((done) => {
    const observer = new IntersectionObserver(done);
    all.forEach((each) => observer.observe(each));
  });
  return entries.filter((each) => each.intersectionRatio < .99).map((each) => each.target.innerText);
}"""
NOTE_BURSTS = """() => {
  window.bursts = [];
  const added = (changes) => changes.flatMap((change) => [...change.addedNodes]);
  const note = (changes) => bursts.push(...added(changes).map((each) => each.className));
  new MutationObserver(note).observe(document.getElementById("overlay"), { childList: true });
}"""
LOADED = """() => [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
  .filter((each) => each.initiatorType !== "img" && !each.name.endsWith("/stream/"))
  .map((each) => each.name)"""
IS_UNCOVERED = """(control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2)?.closest("#desk") === null;
}"""


def fifteen(server, **options):
    table = DemoTable(server)
    table.call("PATCH", table.at, options=options)
    rat = table.roster()["Wharf Rat"]
    table.do("add", characters=[{"character": rat, "copies": 4, "at": at} for at in (-1, 1)])
    table.do("remove", who=table.ids["The Lookout"])
    table.deal("4S.2 3W 4A 5W 7W", Kestrel="2S 6I 8A 5D", Bulwark="7S 4W 3I 6A", Glimmer="9W 5A 4S.1 1I")
    table.do("start_exchange")
    return table


def in_sight(page, *selectors):
    for selector in selectors:
        assert page.locator(selector).count() and page.evaluate(OUT_OF_SIGHT, selector) == [], selector


def stands_at(page, name, place):
    expect(page.locator(f"#place-{place} .combatant", has_text=name)).to_be_visible()


def serious_findings(page):
    found = Axe().run(page).response["violations"]
    return [
        (each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")
    ]


def sizes_as_sent(page):
    """Fetches all that a page has loaded but its pictures, as a browser with no cache would."""
    cookies = {each["name"]: each["value"] for each in page.context.cookies()}
    with httpx.Client(cookies=cookies, timeout=20, trust_env=False) as client:
        return {url: client.get(url).raise_for_status().num_bytes_downloaded for url in page.evaluate(LOADED)}


def middle(control):
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def face_width(page, who):
    return page.locator(f"#face-{who} img").evaluate("face => face.width")


def drag_by_finger(face, panel):
    face.page.evaluate("scrollTo(0, 0)")
    screen, start, end = face.page.context.new_cdp_session(face.page), middle(face), middle(panel)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [start]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [end]})
    expect(face.page.locator(".place.under")).to_have_count(1)
    face.page.wait_for_timeout(200)  # Lifted at speed it is a fling, which Chromium spends the next tap on.
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_fight_of_fifteen_on_laptops_and_a_tv(server, browser):
    table = fifteen(server)
    members = table.call("GET", f"{table.at}members/")["results"]
    watcher = next(each for each in members if each["username"] == table.demo["logins"][2]["username"])
    table.call("PATCH", f"{table.at}members/{watcher['user']}/", role="spectator")
    gm, player = (sit_down(browser(LAPTOP), server, table.demo, each) for each in (0, 1))
    tv = sit_down(
        browser(LAPTOP | {"color_scheme": "dark", "reduced_motion": "reduce"}), server, table.demo, 2
    )

    sizes = sizes_as_sent(gm)
    assert sizes[gm.url] and sizes[f"{server.url}/static/js/tracker.js"] and sum(sizes.values()) < 200_000

    seat(gm, "Bulwark")
    expect(gm.locator("#dock-head")).to_contain_text("Bulwark")
    for name, page in (("gm", gm), ("player", player), ("tv", tv)):
        expect(page.locator(".combatant")).to_have_count(15)
        look(page, f"board-{name}")
        in_sight(page, ".combatant", "#order .face")
        page.evaluate(NOTE_BURSTS)
    for page in (gm, player):
        in_sight(page, "#hand label", "#go", "#talk", "#history li:first-child")
    assert face_width(tv, table.ids["Kestrel"]) > face_width(gm, table.ids["Kestrel"]) * 1.4

    # An attack is a card and the button. Its bursts play once, and not where motion is reduced.
    player.locator("#hand label", has=player.get_by_label("6 of Intellect")).click()
    send(player.locator("#go"), gm, tv)
    expect(gm.locator("#history li").first).to_contain_text("Kestrel hits Bollard")
    gm.wait_for_function("() => bursts.length === 2")
    aim(gm, "Wharf Rat 1")
    expect(gm.locator("#overlay .burst")).to_have_count(0)
    assert (gm.evaluate("bursts"), tv.evaluate("bursts")) == (["burst trump", "burst hit"], [])

    # A drag and the keyboard each move someone. A face dropped while another is on its way isn't lost.
    with held_up(gm, "**/command/"):
        for name in ("Glimmer", "Bulwark"):
            gm.locator(f"#face-{table.ids[name]}").drag_to(gm.locator("#place--1 .caption"))
    for name in ("Glimmer", "Bulwark"):
        stands_at(player, name, -1)
    expect(gm.locator("#tracker.busy")).to_have_count(0)
    gm.get_by_role("button", name="Move Bulwark to Pier Nine").press("Enter")
    expect(tv.locator("#latest")).to_contain_text("Bulwark moves to Pier Nine.")
    gm.get_by_role("button", name="Target Madame Verdigris").press("Space")
    expect(gm.locator("#targets .chip")).to_contain_text("Madame Verdigris")
    gm.get_by_role("link", name="Skip to the action panel").press("Enter")
    expect(gm.locator("#play")).to_be_focused()

    # A refused picture loses nothing typed.
    gm.get_by_role("link", name="Name places").click()
    gm.get_by_label("Call it", exact=True).fill("The Slipway")
    for content in (b"words", picture((600, 400))):
        gm.get_by_label("A picture of it").set_input_files(
            {"name": "pier.png", "mimeType": "image/png", "buffer": content}
        )
        gm.get_by_role("button", name="Save the place").click()
        expect(gm.locator("#place-form-cause")).to_have_count(1 if content == b"words" else 0)
    expect(tv.locator("#place-0:has(.scenery) h3")).to_have_text("The Slipway")
    expect(gm.get_by_label("Call it", exact=True)).to_have_value("")

    # The fallen shrink, and everyone stays in sight with a third side, conditions, a speech and 12 places.
    table.use(table.fight)
    rats = [table.ids[f"Wharf Rat {number}"] for number in range(1, 11)]
    table.do("intervene", who=rats[:1], how={"tool": "harm", "damage": 30})
    table.do("intervene", who=rats[2:5], how={"tool": "side", "side": "Harbour Police"})
    table.do("intervene", who=rats[5:8], how={"tool": "impose", "condition": "Blinded"})
    scenery = next(each["picture"] for each in table.table()["places"] if each["picture"])
    for rat, at in zip(rats[1:], (6, -6, 5, 4, -4, 3, -3, 2, -2), strict=True):
        table.do("adjust", who=rat, at=at)
        table.do("name_place", at=at, picture=scenery)
    table.call("POST", f"{table.fight}talk/", text="The crane groans, and rust falls like snow. " * 8)
    for name, page in (("gm", gm), ("player", player), ("tv", tv)):
        expect(page.locator("#history li").first).to_contain_text("The crane groans")
        look(page, f"board-spread-{name}")
        in_sight(page, ".combatant")
    in_sight(tv, "#latest .balloon")
    assert face_width(tv, rats[0]) < face_width(tv, rats[1]) * 0.7
    assert serious_findings(gm) + serious_findings(tv) == []


def test_a_fight_of_fifteen_on_phones(server, browser):
    table = fifteen(server, turn_order="free")
    phone = sit_down(browser(TALL_PHONE), server, table.demo, 1)

    # Until it is opened, the action panel leaves half of the screen. An attack is two taps.
    look(phone, "board-phone")
    assert phone.locator("#desk").bounding_box()["y"] >= 844 / 2
    in_sight(phone, "#hand label", "#go", "#narrator-says", "#order .face")
    phone.locator("#hand label", has=phone.get_by_label("6 of Intellect")).tap()
    send(phone.locator("#go"))
    expect(phone.locator("#latest")).to_contain_text("Kestrel hits Bollard")
    assert phone.locator("#desk").bounding_box()["y"] >= 844 / 2

    # A finger drags, or taps a panel.
    expect(phone.locator("#tracker.busy")).to_have_count(0)
    drag_by_finger(phone.locator(f"#face-{table.ids['Kestrel']}"), phone.locator("#place--1 h3"))
    stands_at(phone, "Kestrel", -1)
    expect(phone.locator("#tracker.busy")).to_have_count(0)
    phone.locator("#place-0 .caption").tap(position={"x": 8, "y": 8})
    stands_at(phone, "Kestrel", 0)

    # Their turn brings their own place into sight. The hand never hides what the keyboard has reached.
    table.do("adjust", who=table.ids["Kestrel"], at=4)
    stands_at(phone, "Kestrel", 4)
    assert not phone.locator(".seated .name").evaluate(IS_UNCOVERED)
    table.do("start_exchange")
    expect(phone.locator("#plan")).to_be_visible()
    assert phone.locator(".seated .name").evaluate(IS_UNCOVERED)
    table.do("adjust", who=table.ids["Kestrel"], at=0)
    stands_at(phone, "Kestrel", 0)
    phone.locator("#to-talk").focus()
    for _ in range(30):
        phone.keyboard.press("Tab")
        assert phone.locator(":focus").evaluate(IS_UNCOVERED)

    # A long speech is shown from its beginning.
    table.call("POST", f"{table.fight}talk/", text="**Listen.** " + "The crane groans overhead. " * 30)
    expect(phone.locator("#latest strong")).to_be_in_viewport(ratio=0.9)

    # Small phones, one on its side, and text half as large again.
    fonts = phone.context.new_cdp_session(phone)
    for width, height, text, name in (
        (667, 375, 16, "Wharf Rat 8"),
        (390, 844, 24, "Wharf Rat 9"),
        (320, 568, 16, "Wharf Rat 7"),
    ):
        fonts.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        phone.set_viewport_size({"width": width, "height": height})
        aim(phone, name)
        expect(phone.locator("#plan")).to_contain_text(f"on {name}")
        look(phone, f"board-{width}-{text}")
        in_sight(phone, "#plan", "#hand label", "#go")
    assert serious_findings(phone) == []
    phone.locator("#hand label").first.tap()
    send(phone.locator("#go"))
    expect(phone.locator("#history li").first).to_contain_text("Wharf Rat 7")
