from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, PHONE, button, look, send, sit_down, submit
from tests.server import DemoTable


def test_the_gm_asks_and_shows_at_a_card_table_and_in_a_scene(server, browser):
    table = DemoTable(server)
    table.do("remove", who=table.ids["Glimmer"])
    table.call("POST", f"{table.at}pages/", title="Ledger", text="Paid in full.", kind="handout", hidden=True)
    gm = sit_down(browser(DESKTOP), server, table.demo, 0)
    kestrel = sit_down(browser(PHONE), server, table.demo, 1)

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

    kestrel.locator("#own-sheet").tap()  # A handout comes in front of an open sheet.
    gm.locator("#show-tool summary").click()
    gm.get_by_label("A handout or an NPC").select_option(label="Ledger (hidden)")
    send(button(gm, "Show it to everyone"), kestrel)
    words = kestrel.get_by_text("Paid in full.")
    expect(words).to_be_visible()
    look(kestrel, "handout")
    for _ in range(4):
        gm.keyboard.press("Tab")
        expect(gm.locator(".exhibit :focus")).to_have_count(1)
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

    scene = table.scene("Bollard")
    note = {"title": "Lamp room", "text": "The lamp is cold.", "aloud": True}
    table.call("POST", f"{scene.replace('scenes', 'encounters')}notes/", **note)
    for page in (gm, kestrel):
        page.goto(f"{server.url}/{scene}")
    gm.locator("#notes-tool > summary").click()
    submit(button(gm, "Read it aloud"))
    expect(kestrel.locator("#thread")).to_contain_text("The lamp is cold.")
    gm.locator("#call-check > summary").click()
    gm.locator("#call-check .chip", has_text="Kestrel").click()
    gm.get_by_label("How hard").select_option("easy")
    submit(button(gm, "Ask for it"))
    submit(button(kestrel, "Roll the check"))
    expect(gm.locator(".tally .verdict")).to_have_text(["Succeeds"])
    gm.locator("#show-tool > summary").click()
    gm.get_by_label("A handout or an NPC").select_option(label="Madame Verdigris")
    submit(button(gm, "Show it to everyone"))
    expect(kestrel.locator(".exhibit .face")).to_be_visible()
    look(kestrel, "npc-shown")
