from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, PHONE, look, press, sit_down, submit
from tests.pictures import picture
from tests.server import DemoTable, eventually

# With flat damage, a hit leaves Kestrel in a coma with no death save.
COLOSSUS = "Colossus (Strength 20X, Agility 2X, Health 60; Energy Blast 33)"


def post(page, text, deed=None):
    page.locator("#text").fill(text)
    if deed:
        page.locator("#deed .chip", has_text=deed).first.click()
    submit(page.locator("#send"))


def speak_as(gm, name):
    gm.locator("#voice").select_option(label=name)
    expect(gm.locator("#overrides summary")).to_contain_text(name)


def test_three_people_over_three_phases_with_concentrated_fire_a_coma_and_medicine(server, browser):
    table = DemoTable(server)
    table.call("POST", f"{table.at}imports/", text=COLOSSUS, kind="npc")
    roster = table.roster()
    table.call("PATCH", f"characters/{roster['Glimmer']}/", archived=True)
    path = f"characters/{roster['Bulwark']}/"
    sheet = table.call("GET", path)["sheet"]
    sheet["skills"] += [{"name": "Leadership"}, {"name": "Medicine"}]
    table.call("POST", f"{path}revisions/", based_on=1, sheet=sheet)
    page = "/" + table.scene("Colossus")
    gm, bulwark = (sit_down(browser(DESKTOP), server, table.demo, seat, page) for seat in (0, 2))
    kestrel = sit_down(browser(PHONE), server, table.demo, 1, page)

    kestrel.locator("#text").press_sequentially("I *knew* it")
    post(gm, "The lamp turns, and something **huge** turns with it.")
    expect(kestrel.locator("#thread strong")).to_have_text("huge")
    expect(kestrel.locator("#text")).to_have_value("I *knew* it")
    expect(kestrel.locator("#saved")).to_have_text("Draft saved")
    kestrel.reload()
    kestrel.locator("#prose-preview summary").tap()
    expect(kestrel.locator("#preview em")).to_have_text("knew")
    kestrel.get_by_label("Add a picture").set_input_files(
        {"name": "lamp.png", "mimeType": "image/png", "buffer": picture((900, 300))}
    )
    post(gm, "It hums.")  # The picture outlasts the page's catching up.
    expect(kestrel.locator("#thread")).to_contain_text("It hums.")
    submit(kestrel.locator("#send"))
    expect(kestrel.locator("#text")).to_have_value("")
    expect(gm.locator(".post", has_text="knew").locator(".pictured img")).to_have_attribute("width", "900")

    bulwark.locator("#deed .chip", has_text="Attack").first.click()
    bulwark.locator("#attack-more summary").click()
    bulwark.locator("#partners .chip", has_text="Kestrel").click()
    expect(bulwark.locator("#preview")).to_contain_text("d20 plus")
    look(bulwark, "scene-attack")
    post(bulwark, "Together, on three!")
    expect(kestrel.locator("#questions")).to_contain_text("Bulwark calls on Kestrel")
    for width, height in ((320, 568), (667, 375), PHONE["viewport"].values()):
        kestrel.set_viewport_size({"width": width, "height": height})
        look(kestrel, f"scene-consent-{width}")
    submit(kestrel.get_by_role("button", name="Join in"))
    expect(kestrel.locator("#thread")).to_contain_text("half of Kestrel's Energy Blast 12")
    speak_as(gm, "Colossus")
    post(gm, "It barely notices.", "Pass")

    expect(kestrel.locator("#phase-bar")).to_contain_text("Phase 2")
    kestrel.goto(server.url)
    speak_as(gm, "Kestrel")
    gm.locator("#overrides summary").click()
    gm.get_by_label("Defends at").select_option("cosmic")  # So that no die can save her.
    submit(gm.get_by_role("button", name="Set these"))
    speak_as(gm, "Colossus")
    gm.locator("#deed .chip", has_text="Attack").first.click()
    gm.locator("#target").select_option(label="Kestrel")
    post(gm, "Its eye opens.")
    expect(bulwark.locator("#phase-bar")).to_contain_text("Colossus attacks Kestrel")
    post(bulwark, "Kestrel, move!", "Pass")
    kestrel.reload()
    look(kestrel, "turns")
    press(kestrel.locator("#calls"), "The Lighthouse")
    expect(kestrel.locator("#unread")).to_be_visible()
    submit(kestrel.get_by_role("button", name="Defend"))

    expect(bulwark.locator("#phase-bar")).to_contain_text("Phase 3")
    expect(bulwark.locator("#phase-bar")).to_contain_text("Kestrel: dies after phase")
    look(kestrel, "scene-coma")
    post(bulwark, "Stay with me.", "Stabilise")
    expect(kestrel.locator("#cast .member", has_text="Kestrel")).to_contain_text("stable")
    expect(gm.locator("#thread")).to_contain_text("Kestrel is stable, at 0 Health.")
    gm.locator("#overrides summary").click()
    look(gm, "scene-gm")
    submit(kestrel.locator(".post", has_text="knew").locator("header a"))
    look(kestrel, "scene-post")
    for rest in ("rulebook/?q=coma", "rules/deck/", "rules/injuries/"):
        gm.set_viewport_size(PHONE["viewport"])
        gm.goto(f"{server.url}/{table.at}{rest}")
        look(gm, rest.replace("/", "-").partition("?")[0])


def test_a_villain_is_webbed_from_a_phone_and_freed_by_the_gms_hand(server, browser):
    table = DemoTable(server)
    path = f"characters/{table.roster()['Kestrel']}/"
    sheet = table.call("GET", path)["sheet"]
    sheet["powers"] = [{"name": "Ensnarement", "intensity": 12}, {"name": "Telepathy", "intensity": 6}]
    table.call("POST", f"{path}revisions/", based_on=1, sheet=sheet)
    scene = table.scene("Bollard")
    bollard = next(p["id"] for p in table.call("GET", scene)["scene"]["participants"] if not p["hero"])
    paralyse = {"do": "intervene", "who": [bollard], "how": {"tool": "impose", "condition": "Paralysed"}}
    table.call("POST", f"{scene}posts/", action=paralyse)  # So that no die can save him.
    gm = sit_down(browser(DESKTOP), server, table.demo, 0, f"/{scene}")
    kestrel = sit_down(browser(PHONE), server, table.demo, 1, f"/{scene}")

    kestrel.locator("#deed-manoeuvre-chip").tap()
    kestrel.locator("#manoeuvre").select_option("Protect")
    expect(kestrel.locator("#aim option:checked")).not_to_have_text("Bollard")
    look(kestrel, "scene-manoeuvre")
    kestrel.locator("#deed-use-chip").tap()
    expect(kestrel.locator("#aim option:checked")).to_have_text("Bollard")
    look(kestrel, "scene-use")
    submit(kestrel.locator("#send"))
    kestrel.locator("#cast summary", has_text="Held 12").tap()
    expect(kestrel.locator("#cast details[open]")).to_contain_text("From Kestrel")
    look(kestrel, "scene-held")

    gm.locator("#cast summary", has_text="Paralysed").click()
    submit(gm.get_by_role("button", name="End Paralysed"))
    speak_as(gm, "Bollard")
    gm.locator("#deed-first-chip").click()
    expect(gm.locator("#need")).to_have_text("12")
    look(gm, "scene-escape")
    expect(kestrel.locator("#cast")).not_to_contain_text("Paralysed")


@pytest.mark.each_database
def test_d1_a_deadline_passes_with_nobody_on_line_and_across_a_restart(server):
    table = DemoTable(server)
    path = table.scene("Bollard")
    table.call("POST", f"{path}posts/", action={"do": "next_phase"})
    table.call("PATCH", path, deadline=(datetime.now(UTC) + timedelta(seconds=2)).isoformat())
    server.kill()
    server.start(server.port)
    eventually(lambda: table.call("GET", path)["scene"]["phase"] == 2)
    assert "The deadline has passed" in str(table.call("GET", f"{path}posts/")["results"][-1])
