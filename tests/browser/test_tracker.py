import pytest
from playwright.sync_api import expect

from tests.browser.board import aim
from tests.browser.driving import (
    DESKTOP,
    PHONE,
    fits_the_screen,
    press,
    send,
    sit_down,
    version,
)


def test_a_live_update_keeps_cards_choices_focus_and_half_typed_text(server, browser, demo):
    phone, gm = sit_down(browser(PHONE), server, demo, 1), sit_down(browser(DESKTOP), server, demo, 0)
    aim(phone, "Wharf Rat 2")
    phone.locator("#hand label").nth(1).tap()
    expect(phone.locator("#go")).to_be_enabled()
    score = phone.locator("#running-total").inner_text()
    gm.locator("#overrides summary").click()
    gm.locator("[name='set.name']").press_sequentially("Half ty")

    demo["command"](do="remove", who=demo["ids"]["Wharf Rat 1"])
    for page in (phone, gm):
        expect(page.locator("#history")).to_contain_text("Wharf Rat 1 leaves")
    expect(phone.locator("#hand input").nth(1)).to_be_checked()
    expect(phone.locator("#targets .chip:has(:checked)")).to_have_text("Wharf Rat 2")
    expect(phone.locator("#running-total")).to_have_text(score)
    gm.keyboard.type("ped")
    expect(gm.locator("[name='set.name']")).to_have_value("Half typed")

    phone.locator("#tab-action").tap()
    phone.get_by_label("Doing what?").press_sequentially("lift the ")
    demo["command"](do="read_aura")
    expect(phone.locator("#history")).to_contain_text("aura reading")
    phone.keyboard.type("van")
    expect(phone.get_by_label("Doing what?")).to_have_value("lift the van")


def test_a_page_recovers_from_a_server_restart_and_a_lost_connection(server, browser, demo):
    phone = sit_down(browser(PHONE, may_lag=False), server, demo, 1)
    phone.locator("#hand label").first.tap()
    expect(phone.locator("#go")).to_be_enabled()

    server.kill()
    expect(phone.locator("#offline")).to_be_visible()
    server.start(server.port)
    demo["command"](do="read_aura")
    expect(phone.locator("#history")).to_contain_text("aura reading")
    expect(phone.locator("#offline")).to_be_hidden()

    phone.context.set_offline(True)
    expect(phone.locator("#offline")).to_be_visible()
    phone.get_by_role("link", name="Account").click(trial=True)
    demo["command"](do="remove", who=demo["ids"]["Wharf Rat 1"])
    phone.context.set_offline(False)
    expect(phone.locator("#history")).to_contain_text("Wharf Rat 1 leaves")
    expect(phone.locator("#hand input").first).to_be_checked()


def test_polling_takes_over_when_streams_are_blocked(server, browser, demo):
    phone = browser(PHONE)
    phone.route("**/stream/", lambda route: route.abort())
    sit_down(phone, server, demo, 1)
    demo["command"](do="read_aura")
    expect(phone.locator("#history")).to_contain_text("aura reading")


def test_a_double_tap_acts_once_and_the_keyboard_runs_the_table(server, browser, demo):
    gm = sit_down(browser(DESKTOP), server, demo, 0)
    before = version(gm)
    gm.locator("#next-exchange").dblclick(delay=60)
    expect(gm.locator("#status")).to_contain_text("Exchange 2.")
    expect(gm.locator("#tracker.busy")).to_have_count(0)
    assert version(gm) == before + 1
    gm.keyboard.press("u")
    expect(gm.locator("#status")).to_contain_text("Exchange 1.")
    expect(gm.locator("#history")).to_contain_text("Everyone has seen")


def test_a_term_in_the_log_opens_its_rule(server, browser, demo):
    page = sit_down(browser(DESKTOP), server, demo, 1)
    page.locator("#hand label").first.click()
    send(page.locator("#go"))
    while page.locator("#question").count():
        send(page.locator("#decline"))
    page.locator("#history summary", has_text="against").click()
    with page.expect_popup() as rules:
        page.locator("#history .term a", has_text="Narrator card").first.click()
    expect(rules.value.locator(":target")).to_have_text("B8 An exchange")


def test_no_page_scrolls_sideways_on_a_phone(server, browser, demo):
    page = sit_down(browser(PHONE), server, demo, 0)
    at = f"campaigns/{demo['campaign']}/"
    paths = [
        "",
        "account/",
        "catalogue/",
        "manual/rules/",
        "manual/api/",
        at,
        "characters/1/",
        "characters/1/edit/",
    ]
    paths += [
        at + rest
        for rest in ("members/", "settings/", "characters/", "characters/import/", "encounters/new/")
    ]
    paths += [
        at + rest for rest in ("rules/", "rules/catalogue/", "rules/prices/", "awards/", "characters/new/")
    ]
    paths += [
        f"characters/1/{rest}/" for rest in ("review", "points", "wealth", "manage", "export", "revisions/1")
    ]
    for path in [*paths, f"encounters/{demo['encounter']}/", f"encounters/{demo['encounter']}/log/"]:
        assert page.goto(f"{server.url}/{path}").ok
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert fits_the_screen(page), path


def test_the_demo_is_one_click_and_the_api_docs_need_no_internet(server, browser, demo):
    page = sit_down(browser(DESKTOP), server, demo, 1)
    page.goto(server.url)
    press(page, "Try the demo campaign")
    expect(page.locator("#next-exchange")).to_contain_text("Start the fight")
    page.goto(f"{server.url}/api/v1/docs/")
    page.locator("#operations-tag-encounters").click()
    expect(page.locator("#operations-encounters-send_command")).to_be_visible()


def test_a_turn_is_played_with_tab_alone_and_its_result_is_announced(server, browser, demo):
    player = sit_down(browser(DESKTOP), server, demo, 1)

    def tab_to(selector):
        for _ in range(80):
            player.keyboard.press("Tab")
            if player.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
                return
        pytest.fail(f"Tab never reaches {selector}.")

    tab_to("#hand input")
    player.keyboard.press("Space")
    expect(player.locator("#go")).to_be_enabled()
    tab_to("#go")
    player.keyboard.press("Enter")
    announcer = player.locator("#announcer[aria-live]")
    expect(announcer).to_contain_text("Kestrel")
    expect(announcer).to_contain_text("Waiting for")
