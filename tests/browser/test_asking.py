from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, PHONE, button, look, send, sit_down
from tests.server import DemoTable


def test_the_gm_reads_a_passage_calls_for_a_check_and_shows_a_handout(server, browser):
    table = DemoTable(server)
    table.do("remove", who=table.ids["Glimmer"])
    table.call("POST", f"{table.fight}notes/", title="The office", text="A kettle is still warm.", aloud=True)
    table.call("POST", f"{table.at}pages/", title="Ledger", text="Paid in full.", kind="handout", hidden=True)
    gm = sit_down(browser(DESKTOP), server, table.demo, 0)
    kestrel = sit_down(browser(PHONE), server, table.demo, 1)

    gm.locator("#notes-tool summary").click()
    send(button(gm, "Read it aloud"), kestrel)
    expect(kestrel.locator("#history")).to_contain_text("A kettle is still warm.")
    expect(button(gm, "Read it aloud again")).to_be_visible()

    gm.locator("#call-check summary").click()
    gm.get_by_label("How hard").select_option("impossible")
    gm.get_by_label("What it is for").fill("Search the desk")
    gm.get_by_label("Keep the difficulty").check()
    send(button(gm, "Ask for it"), kestrel)
    expect(kestrel.locator("#question")).to_contain_text("a secret Willpower check: Search the desk")
    look(kestrel, "check-asked")
    send(kestrel.locator("#go"), gm)
    button(gm, "Answer for Bulwark").click()
    expect(gm.locator("#question")).to_contain_text("Bulwark must make")
    send(gm.locator("#decline"), kestrel)
    expect(gm.locator(".tally .verdict")).to_have_text(["Fails", "Didn't try"])
    expect(kestrel.locator(".tally .verdict")).to_have_text(["Answered", "Didn't try"])
    send(button(gm, "Done"), kestrel)
    expect(kestrel.locator(".tally")).to_have_count(0)

    gm.locator("#show-tool summary").click()
    gm.get_by_label("A handout or an NPC").select_option(label="Ledger (hidden)")
    send(button(gm, "Show it to everyone"), kestrel)
    words = kestrel.get_by_text("Paid in full.")
    expect(words).to_be_visible()
    look(kestrel, "handout")
    kestrel.get_by_text("Put away").tap()
    table.do("shuffle")
    expect(kestrel.locator("#table")).to_have_attribute(
        "data-version", str(table.call("GET", table.fight)["version"])
    )
    expect(words).to_be_hidden()
    kestrel.reload()
    kestrel.locator(".exhibit").get_by_text("Open").tap()
    expect(words).to_be_visible()
    send(button(gm, "Take it down"), kestrel)
    expect(kestrel.locator(".exhibit")).to_have_count(0)
