from playwright.sync_api import expect

from tests.browser.board import aim, open_choices
from tests.browser.driving import DESKTOP, PHONE, button, look, send, sit_down, submit
from tests.server import DemoTable

DOZER = "Dozer (Strength 6X, Agility 9X, Intellect 5X, Willpower 5X, Edge 2; Sleep Dust 12)"
THUG = "Cosh (Strength 7X, Agility 4X, Intellect 3X, Willpower 3X, Health 17)"


def make_sleep_dust(gm):
    submit(gm.get_by_role("link", name="New power"))
    gm.get_by_label("Name", exact=True).fill("Sleep Dust")
    gm.get_by_label("Opposed by").select_option("Willpower")
    gm.get_by_label("Reach").select_option("Ranged")
    submit(button(gm, "Save"))
    expect(gm.get_by_role("alert")).to_contain_text("Use 1: it does nothing.")
    look(gm, "editor-refused")

    submit(button(gm.get_by_role("group", name="If it works"), "Add an outcome"))
    gm.get_by_label("Condition", exact=True).select_option("Paralysed")
    gm.get_by_label("It lasts").select_option("For an aura")
    gm.reload()  # The new part and all that was typed are still there.
    expect(gm.get_by_label("Name", exact=True)).to_have_value("Sleep Dust")
    expect(gm.get_by_label("Condition", exact=True)).to_have_value("Paralysed")

    submit(button(gm, "Try it"))
    expect(gm.locator("#plain-words")).to_contain_text("Ranged, vs Willpower: Paralysed")
    expect(gm.locator("#trial")).to_contain_text("Dummy is Paralysed")
    look(gm, "editor-tried")
    submit(button(gm, "Save"))
    expect(gm.locator(".own-entries")).to_contain_text("Sleep Dust")
    look(gm, "own-entries")


def test_a_gm_makes_a_power_that_a_player_then_uses(server, browser):
    table = DemoTable(server)
    gm = sit_down(browser(DESKTOP), server, table.demo, 0, f"/{table.at}rules/catalogue/")
    make_sleep_dust(gm)

    table.call("PATCH", table.at, options={"turn_order": "free"})
    for text, kind in ((DOZER, "hero"), (THUG, "npc")):
        table.call("POST", f"{table.at}imports/", text=text, kind=kind)
    roster = table.roster()
    player = server.api(table.demo["logins"][1]["token"]).get("me/").json()["id"]
    table.call("PATCH", f"characters/{roster['Dozer']}/", owner=player)
    for each in table.ids.values():
        table.do("remove", who=each)
    table.do("add", characters=[{"character": roster[name]} for name in ("Dozer", "Cosh")])
    table.use(table.fight)
    table.deal("4S.1 2S.1 3I.1 4W.1 3W.1", Dozer="9W.1 8I.1 7W.1 7I.1")
    table.do("start_exchange")

    phone = sit_down(browser(PHONE), server, table.demo, 1)
    aim(phone, "Cosh")
    open_choices(phone)
    phone.locator("#uses .chip", has_text="Sleep Dust").tap()
    phone.locator("[id='hold-9W.1']").tap()
    expect(phone.locator("#go")).to_have_text("Sleep Dust on Cosh")
    send(phone.locator("#go"))
    expect(phone.locator(".combatant", has_text="Cosh")).to_contain_text("Paralysed")
