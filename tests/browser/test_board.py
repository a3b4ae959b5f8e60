"""The board, with 15 combatants: on a desktop, a TV and phones, by finger, mouse and keyboard."""

from playwright.sync_api import expect

from tests.browser.board import aim, open_choices, seat
from tests.browser.driving import PHONE, look, send, sit_down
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


def fifteen(server):
    table = DemoTable(server)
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


def test_a_fight_of_fifteen_on_every_screen(server, browser):
    table = fifteen(server)
    watcher = table.call("GET", f"{table.at}members/")["results"]
    watcher = next(each for each in watcher if each["username"] == table.demo["logins"][2]["username"])
    table.call("PATCH", f"{table.at}members/{watcher['user']}/", role="spectator")
    gm, tv = (sit_down(browser(LAPTOP), server, table.demo, each) for each in (0, 2))
    phone = sit_down(browser(TALL_PHONE), server, table.demo, 1)

    seat(gm, "Bulwark")
    expect(gm.locator("#dock-head")).to_contain_text("Bulwark")
    for page in (gm, tv):
        expect(page.locator(".combatant")).to_have_count(15)
        in_sight(page, ".combatant", "#order .face")
    in_sight(gm, "#hand label", "#go")
    look(gm, "board-gm")
    look(tv, "board-tv")

    # Until it is opened, the action panel leaves half of the screen. An attack is a card and the button.
    look(phone, "board-phone")
    assert phone.locator("#play").bounding_box()["y"] >= 844 / 2
    tv.emulate_media(reduced_motion="reduce")
    for page in (gm, tv):
        page.evaluate(NOTE_BURSTS)
    phone.locator("[id='hold-6I.1']").tap()
    send(phone.locator("#go"), gm, tv)
    expect(gm.locator("#history li").first).to_contain_text("Kestrel hits Bollard")

    # Bursts play once, and not where motion is reduced.
    gm.wait_for_function("() => bursts.length === 2")
    aim(gm, "Wharf Rat 1")
    expect(gm.locator("#overlay .burst")).to_have_count(0)
    assert (gm.evaluate("bursts"), tv.evaluate("bursts")) == (["burst trump", "burst hit"], [])

    # A tap on a panel, a drag, and the keyboard each move someone.
    phone.locator("#place-1 .caption").tap(position={"x": 8, "y": 8})
    stands_at(gm, "Kestrel", 1)
    gm.locator(f"#face-{table.ids['Glimmer']}").drag_to(gm.locator("#place--1 .caption"))
    stands_at(phone, "Glimmer", -1)
    expect(gm.locator("#tracker.busy")).to_have_count(0)
    gm.get_by_role("button", name="Move Bulwark to Crane Gantry").press("Enter")
    expect(tv.locator("#latest")).to_contain_text("Bulwark moves to Crane Gantry.")
    gm.get_by_role("button", name="Target Madame Verdigris").press("Space")
    expect(gm.locator("#targets .chip")).to_have_text("Madame Verdigris")

    # A refused picture loses nothing typed.
    gm.get_by_role("link", name="Name places").click()
    gm.get_by_label("Call it").fill("The Slipway")
    for content in (b"words", picture((600, 400))):
        gm.get_by_label("A picture of it").set_input_files(
            {"name": "pier.png", "mimeType": "image/png", "buffer": content}
        )
        gm.get_by_role("button", name="Save the place").click()
        expect(gm.locator("#place-form-cause")).to_have_count(1 if content == b"words" else 0)
    expect(tv.locator("#place-0:has(.scenery) h3")).to_have_text("The Slipway")
    expect(gm.get_by_label("Call it")).to_have_value("")

    # Small phones, one on its side, and text half as large again.
    table.call("PATCH", table.at, options={"turn_order": "free"})
    table.do("end_fight")
    table.do("start_exchange")
    expect(phone.locator("#plan")).to_be_visible()
    fonts = phone.context.new_cdp_session(phone)
    for width, height, text, name in (
        (320, 568, 16, "Wharf Rat 7"),
        (667, 375, 16, "Wharf Rat 8"),
        (390, 844, 24, "Wharf Rat 9"),
    ):
        fonts.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        phone.set_viewport_size({"width": width, "height": height})
        aim(phone, name)
        expect(phone.locator("#plan")).to_contain_text(f"on {name}")
        look(phone, f"board-{width}-{text}")
        in_sight(phone, "#plan", "#hand label", "#go")
    open_choices(phone)
    phone.locator("#hand label").first.tap()
    send(phone.locator("#go"))
    expect(tv.locator("#history li").first).to_contain_text("Wharf Rat 9")
