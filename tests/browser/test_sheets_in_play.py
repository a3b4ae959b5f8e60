from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.driving import PHONE, button, look, send, sit_down
from tests.browser.test_uses import weaver_against_two_thugs


def test_a_player_plays_from_their_sheet_in_a_fight_and_in_a_scene(server, browser):
    table = weaver_against_two_thugs(server)
    phone = sit_down(browser(PHONE), server, table.demo, 1)
    drawer, own = phone.get_by_role("dialog", name="Sheet"), phone.locator("#own-sheet")

    # It follows the fight, and Escape gives the focus back.
    own.tap()
    expect(drawer.get_by_role("heading", name="Weaver")).to_be_visible()
    how = {"tool": "shift", "of": "Ensnarement", "amount": -2}
    table.do("intervene", who=[table.ids["Weaver"]], how=how)
    expect(drawer).to_contain_text("usually 12")
    look(phone, "sheet-in-play")
    assert Axe().run(phone, context="#peek").response["violations"] == []
    phone.keyboard.press("Escape")
    expect(drawer).to_be_hidden()
    expect(own).to_be_focused()

    # A power, a card, and the button.
    own.tap()
    drawer.get_by_role("button", name="Ensnarement 10").tap()
    expect(phone.locator("#go")).to_contain_text("Ensnarement on Cosh")
    phone.locator("[id='hold-9W.1']").tap()
    expect(phone.locator("#running-total")).to_have_text("19")
    send(phone.locator("#go"))

    # Someone else's, who leaves.
    phone.locator(f"[data-peek='{table.ids['Cosh']}']:visible").first.tap()
    expect(drawer).to_contain_text("Held 10")
    table.do("remove", who=table.ids["Cosh"])
    expect(drawer).to_have_text("✕ Cosh is no longer at the table.")
    button(drawer, "Close the sheet").tap()

    # In a scene, it changes the composer's voice as well, and keeps what is written.
    phone.goto(f"{server.url}/{table.scene('Shiv')}")
    phone.get_by_label("Your post").fill("I listen.")
    assert "Weaver" not in phone.locator("#voice :checked").inner_text()
    phone.locator("#cast [data-peek]", has_text="Weaver").tap()
    drawer.get_by_role("button", name="Agility 9").tap()
    expect(drawer).to_be_hidden()
    expect(phone.locator("#preview")).to_contain_text("Agility")
    button(phone, "Post").tap()
    expect(phone.locator(".post").last).to_contain_text("I listen.")
    expect(phone.locator(".post").last).to_contain_text("Weaver")
    expect(phone.locator(".post").last).to_contain_text("Agility")
