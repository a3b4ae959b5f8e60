from playwright.sync_api import expect

from tests.browser.board import aim, open_choices, seat
from tests.browser.driving import DESKTOP, PHONE, button, look, send, sit_down
from tests.server import DemoTable


def test_a_fight_with_a_surprise_a_rescue_an_injury_and_a_dramatic_event(server, browser):
    table = DemoTable(server)
    table.call("PATCH", table.at, options={"turn_order": "free"})
    table.do("remove", who=table.ids["Glimmer"])
    table.deal(
        "4S.1 4S.2 4S.3 5S.1 5S.2 5S.3 5S.4 6S.1", Kestrel="7I.1 9A 8A 2S", Bulwark="3I.1 4W.1 5W.1 6A.1"
    )
    gm, bulwark = (sit_down(browser(DESKTOP), server, table.demo, each) for each in (0, 2))
    kestrel = sit_down(browser(PHONE), server, table.demo, 1)
    everyone = (gm, kestrel, bulwark)

    gm.locator("#ambush summary").click()
    look(gm, "ambush")
    send(button(gm, "Ambush them"), *everyone)
    expect(kestrel.locator("#question")).to_contain_text("Does Kestrel notice")
    look(kestrel, "notice")
    send(kestrel.locator("#go"), *everyone)
    send(bulwark.locator("#decline"), *everyone)
    send(gm.locator("#next-exchange"), *everyone)
    expect(bulwark.locator("#cue")).to_have_text("Surprised")

    seat(gm, "Wharf Rat 1")
    aim(gm, "Bulwark")
    gm.locator("#attack-options summary").click()
    gm.get_by_label("wait for a rescue").check()
    expect(gm.locator("#dock-head")).to_contain_text("Wharf Rat 1")
    send(gm.locator("#go"), *everyone)
    kestrel.locator("#tab-rescue").tap()
    kestrel.locator("[id='hold-9A.1']").tap()
    expect(kestrel.locator("#running-total")).to_have_text("19")
    look(kestrel, "rescue")
    send(kestrel.locator("#go"), *everyone)
    expect(bulwark.locator("#history")).to_contain_text("Bulwark was pulled clear")

    aim(kestrel, "Wharf Rat 2")
    kestrel.locator("[id='hold-8A.1']").tap()
    open_choices(kestrel)
    kestrel.locator("#attack-options summary").tap()
    expect(kestrel.locator("#running-total")).to_have_text("20")
    look(kestrel, "attack-more")
    send(kestrel.locator("#go"), *everyone)
    expect(kestrel.locator("#table")).not_to_contain_text("risks an injury")

    kestrel.locator("#tab-more").tap()
    kestrel.locator("#drama summary").tap()
    kestrel.locator("[name='set.how']").fill("The crane's cable parts over the boss.")
    look(kestrel, "event")
    send(button(kestrel, "Propose it"), *everyone)
    expect(bulwark.locator("#table")).not_to_contain_text("cable parts")
    look(gm, "rulings")
    for card in ("10D", "7W.1"):
        table.do("move_card", card=card, to="top")
    expect(gm.locator("#history li").first).to_contain_text("7W")
    send(button(gm, "Check"), *everyone)
    expect(kestrel.locator(".combatant", has_text="Wharf Rat 2")).to_contain_text("Broken bone")
    send(button(gm, "Accept"), *everyone)
    gm.locator("[name='set.text']").fill("The pier catches fire.")
    send(button(gm, "Tell the table"), *everyone)
    expect(bulwark.locator("#history")).to_contain_text(
        "cable parts over the boss. (Kestrel spends a Plot Point.) Doom!"
    )
    expect(bulwark.locator("#history")).to_contain_text("The pier catches fire.")
    look(bulwark, "event-log")
