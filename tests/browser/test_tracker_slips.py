"""The tracker with two devices, two GMs, a bad connection and a heavy finger."""

from playwright.sync_api import expect

from tests.browser.board import open_choices, seat
from tests.browser.driving import DESKTOP, PHONE, look, press, send, sit_down, version

HOW = "[name='set.how']"


def settled(page):
    expect(page.locator("#tracker.busy")).to_have_count(0)


def open_drama(page):
    page.locator("#tab-more").click()
    expect(page.locator("#drama")).to_be_visible()
    if page.locator("#drama").get_attribute("open") is None:
        page.locator("#drama summary").click()


def centre(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def sign_in_again(page, server, demo, person):
    """In another tab, which gives the browser a new CSRF token."""
    tab = sit_down(page.context.new_page(), server, demo, person)
    tab.close()


def test_one_player_on_two_devices_loses_nothing_typed(server, browser, demo):
    phone = sit_down(browser(PHONE, may_lag=False), server, demo, 1)
    kestrel = demo["ids"]["Kestrel"]
    open_drama(phone)
    phone.locator(HOW).fill("The crane")

    demo["command"](do="ambush", victims=[kestrel])
    expect(phone.locator("#question")).to_be_in_viewport()
    send(phone.locator("#decline"))
    expect(phone.locator(HOW)).to_have_value("The crane")

    phone.reload()
    open_drama(phone)
    expect(phone.locator(HOW)).to_have_value("The crane")
    look(phone, "kept-event")
    press(phone, "Account")
    phone.go_back()
    open_drama(phone)
    expect(phone.locator(HOW)).to_have_value("The crane")

    phone.context.set_offline(True)
    phone.locator(HOW).fill("The crane falls")
    press(phone, "Propose it")
    expect(phone.locator("#offline")).to_be_visible()
    with phone.expect_response(lambda reply: reply.request.method == "PATCH" and reply.ok):
        phone.context.set_offline(False)

    laptop = sit_down(browser(DESKTOP), server, demo, 1)
    open_drama(laptop)
    expect(laptop.locator(HOW)).to_have_value("The crane falls")

    laptop.context.clear_cookies()
    laptop.locator(HOW).fill("The crane falls on the boss")
    press(laptop, "Propose it")
    expect(laptop.locator("#offline")).to_contain_text("signed out")
    expect(laptop.locator("#hand")).to_be_hidden()
    sign_in_again(laptop, server, demo, 1)
    expect(laptop.locator(HOW)).to_be_visible()
    before = version(laptop)
    laptop.get_by_role("button", name="Propose it").dblclick(delay=60)
    expect(phone.locator("#history")).to_contain_text("The crane falls on the boss")
    settled(laptop)
    assert version(laptop) == before + 1

    demo["command"](do="rule_on_event", who=kestrel, accept=False)
    expect(laptop.locator(HOW)).to_have_value("")

    laptop.locator("#tab-action").click()
    laptop.get_by_label("Doing what?").fill("lift the van")
    laptop.reload()
    laptop.locator("#tab-action").click()
    laptop.locator("#hand label").first.click()
    expect(laptop.locator("#go")).to_be_enabled()
    laptop.get_by_label("Doing what?").press("Enter")
    expect(laptop.locator("#history")).to_contain_text("Kestrel tries an action")
    while laptop.locator("#question").count():
        send(laptop.locator("#decline"))
    expect(laptop.locator("#history")).to_contain_text("(lift the van)")
    laptop.locator("#tab-action").click()
    expect(laptop.get_by_label("Doing what?")).to_have_value("")


def test_two_gms_and_their_slips(server, browser, demo):
    boss = server.api(demo["logins"][0]["token"])
    members = boss.get(f"campaigns/{demo['campaign']}/members/").json()["results"]
    second = next(each for each in members if each["username"] == demo["logins"][2]["username"])
    boss.patch(
        f"campaigns/{demo['campaign']}/members/{second['user']}/", json={"role": "gm"}
    ).raise_for_status()
    demo["command"](do="remove", who=demo["ids"]["Glimmer"])  # With no player, she would be up first.
    gm, other = (sit_down(browser(DESKTOP, may_lag=False), server, demo, each) for each in (0, 2))

    # Enter presses the highlighted button, and not the one that was clicked last.
    send(gm.locator("#next-exchange"), other)
    settled(gm)
    expect(gm.locator("#go")).to_be_enabled()
    gm.keyboard.press("Enter")
    expect(gm.locator("#history li").first).to_contain_text("attacks")
    expect(gm.locator("#status")).to_contain_text("Exchange 2.")
    expect(other.locator("#history li").first).to_contain_text("attacks")

    # Each keeps their own typing, and an Undo from a page that has fallen behind undoes nothing.
    for page, words in ((gm, "Soaked"), (other, "Singed")):
        seat(page, "Wharf Rat 2")
        expect(page.locator("#overrides")).to_contain_text("Override Wharf Rat 2")
        page.locator("#overrides summary").click()
        page.locator("[name='set.name']").fill(words)
    other.route("**/table/*", lambda route: route.abort())
    send(gm.locator("#undo"))
    other.locator("#undo").click()
    expect(other.locator("#problem")).to_be_in_viewport()
    expect(other.locator("#problem")).to_contain_text("no longer the latest step")
    other.unroute("**/table/*")
    other.reload()
    seat(other, "Wharf Rat 2")
    expect(other.locator("[name='set.name']")).to_have_value("Singed")
    look(other, "kept-override")
    seat(gm, "Wharf Rat 2")
    expect(gm.locator("[name='set.name']")).to_have_value("Soaked")

    # An ambush is sprung from the foot of the desk, and its question is at the top.
    for tool in ("#ambush summary", "#deck-tools summary"):
        gm.locator(tool).click()
    send(gm.get_by_role("button", name="Ambush them"))
    for hero in ("Kestrel", "Bulwark"):
        question = gm.locator("#other-prompts button", has_text=hero)
        expect(question).to_be_in_viewport()
        question.click()
        expect(gm.locator("#question")).to_contain_text(hero)
        send(gm.locator("#decline"))

    # However slow a double click is, its second half doesn't press what has taken the button's place.
    settled(gm)
    address, before = gm.url, version(gm)
    gm.mouse.click(*centre(gm.locator("#end-fight")))
    expect(gm.locator("#status")).to_contain_text("The fight is over")
    settled(gm)
    gm.get_by_role("link", name="Next encounter").hover()
    gm.mouse.down(click_count=2)
    gm.mouse.up(click_count=2)
    send(gm.locator("#undo"), other)
    assert (gm.url, version(gm)) == (address, before + 2)


def test_a_small_or_turned_phone_has_room_for_a_turn_and_hears_of_a_second_hero(server, browser, demo):
    phone = sit_down(browser(PHONE), server, demo, 1)
    open_choices(phone)
    for width, height in ((667, 375), (320, 568), (844, 390), (360, 700)):
        phone.set_viewport_size({"width": width, "height": height})
        phone.locator("#play").evaluate("(dock) => dock.scrollIntoView({block: 'nearest'})")
        look(phone, f"turn-{width}")
        for part in ("#targets .chip", "#choices .chip", "#hand label", "#go"):
            expect(phone.locator(part).first, f"{part} at {width}").to_be_in_viewport(ratio=0.95)

    boss = server.api(demo["logins"][0]["token"])
    owner = server.api(demo["logins"][1]["token"]).get("me/").json()["id"]
    table = boss.get(f"encounters/{demo['encounter']}/").json()["table"]
    glimmer = next(each["character"] for each in table["combatants"] if each["name"] == "Glimmer")
    boss.patch(f"characters/{glimmer}/", json={"owner": owner}).raise_for_status()
    expect(phone.locator("[data-set=seat]", has_text="Glimmer")).to_be_attached()
