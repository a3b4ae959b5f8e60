from playwright.sync_api import expect

from tests.browser.board import aim, open_choices, seat
from tests.browser.driving import DESKTOP, PHONE, button, look, send, sit_down
from tests.server import DemoTable

WEAVER = "Weaver (Strength 8X, Agility 9X, Intellect 5X, Willpower 5X, Edge 2; Ensnarement 12; Radar Sense 6)"
FOES = """Cosh (Strength 7X, Agility 4X, Intellect 3X, Willpower 3X, Health 17)

Shiv (Strength 5X, Agility 3X, Intellect 3X, Willpower 3X, Health 10)"""


def weaver_against_two_thugs(server):
    table = DemoTable(server)
    table.call("PATCH", table.at, options={"turn_order": "free"})
    for text, kind in ((WEAVER, "hero"), (FOES, "npc")):
        table.call("POST", f"{table.at}imports/", text=text, kind=kind)
    roster = table.roster()
    player = server.api(table.demo["logins"][1]["token"]).get("me/").json()["id"]
    table.call("PATCH", f"characters/{roster['Weaver']}/", owner=player)
    for each in table.ids.values():
        table.do("remove", who=each)
    table.do("add", characters=[{"character": roster[name]} for name in ("Weaver", "Cosh", "Shiv")])
    table.use(table.fight)
    table.deal("4S.1 2S.1 3I.1 4W.1 3W.1 3W.2 5W.1 4I.1", Weaver="9W.1 8I.1 7W.1 7I.1")
    table.do("start_exchange")
    return table


def test_a_fight_is_won_without_wounds_on_a_phone(server, browser):
    table = weaver_against_two_thugs(server)
    gm, phone = (
        sit_down(browser(DESKTOP), server, table.demo, 0),
        sit_down(browser(PHONE), server, table.demo, 1),
    )

    # A target, the use, a card and one button.
    aim(phone, "Shiv")
    open_choices(phone)
    phone.locator("#uses .chip", has_text="Held 12").tap()
    phone.locator("[id='hold-9W.1']").tap()
    expect(phone.locator("#go")).to_have_text("Ensnarement on Shiv")
    expect(phone.locator("#running-total")).to_have_text("21")
    look(phone, "use")
    send(phone.locator("#go"), gm)
    shiv = phone.locator(".combatant", has_text="Shiv")
    shiv.locator("summary", has_text="Held 12").tap()
    expect(shiv.get_by_text("From Weaver")).to_be_visible()
    look(phone, "condition")

    # Shiv struggles in vain, and the GM's hand pins Weaver in turn.
    seat(gm, "Shiv")
    expect(gm.locator("#go")).to_contain_text("Escape")
    look(gm, "npc-escape")
    send(gm.locator("#go"), phone)
    expect(shiv).to_contain_text("Held 11")
    send(gm.locator("#next-exchange"), phone)
    gm.locator("#gm-hand .chip", has_text="Condition").click()
    gm.locator("#gm-hand .chip", has_text="Weaver").click()
    look(gm, "gm-hand")
    send(button(gm.locator("#gm-hand"), "Held"), phone)
    expect(phone.locator("#ways-out .chip:has(:checked)")).to_contain_text("Escape")
    phone.locator("[id='hold-8I.1']").tap()
    expect(phone.locator("#go")).to_be_enabled()
    look(phone, "escape")
    send(phone.locator("#go"), gm)
    expect(phone.locator("#play .condition")).to_have_count(0)

    # A manoeuvre is one tap further.
    send(gm.locator("#next-exchange"), phone)
    aim(phone, "Cosh")
    open_choices(phone)
    phone.locator("#show-manoeuvres").tap()
    phone.locator("#manoeuvres .chip", has_text="Grab").first.tap()
    phone.locator("[id='hold-7W.1']").tap()
    expect(phone.locator("#go")).to_have_text("Grab on Cosh")
    expect(phone.locator("#running-total")).to_have_text("15")
    look(phone, "manoeuvre")
    send(phone.locator("#go"), gm)

    for page in (phone, gm):
        expect(page.locator("#upper-hand")).to_contain_text("The heroes have the upper hand!")
    look(phone, "upper-hand")
    look(gm, "upper-hand-gm")
    assert [each["state"] for each in table.table()["combatants"]] == ["unhurt"] * 3
    send(gm.locator("#end-fight.primary"), phone)
    expect(phone.locator("#status")).to_contain_text("The fight is over.")


def test_a_stunts_name_is_kept_and_a_picked_tool_is_no_typing(server, browser):
    table = weaver_against_two_thugs(server)
    gm = sit_down(browser(DESKTOP), server, table.demo, 0)

    def name_of_a_new_stunt():
        seat(gm, "Weaver")
        expect(gm.locator("#dock-head")).to_contain_text("Weaver")
        gm.locator("#tab-more").click()
        button(gm, "Try a new stunt").click()
        expect(gm.locator("#stunt-power")).to_be_visible()
        if gm.locator("#stunt").count():
            gm.locator("#stunt").select_option("")
        return gm.get_by_label("Its name")

    gm.locator("#gm-hand .chip", has_text="Heal").click()
    name_of_a_new_stunt().fill("Web parachute")
    expect(button(gm, "Heal them")).to_be_visible()
    gm.reload()
    expect(name_of_a_new_stunt()).to_have_value("Web parachute")
    expect(button(gm, "Heal them")).to_be_visible()
    expect(gm.locator("#gm-hand .kept")).to_have_count(0)
