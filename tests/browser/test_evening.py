"""One evening at a card table: a GM, a player on a laptop and a player on a phone, on a stacked deck."""

import base64
from typing import NamedTuple

from playwright.sync_api import Page, expect

from tests.browser.board import aim, open_choices, seat
from tests.browser.driving import PHONE, button, look, send, sit_down
from tests.pictures import picture
from tests.server import DemoTable

WIDE = {"viewport": {"width": 1440, "height": 900}}
EXTRAS = """Sergeant Okoro (Strength 12X, Agility 6X, Intellect 5X, Willpower 7X, Health 17)

Night Watchman (Strength 3X, Agility 2X, Intellect 3X, Willpower 3X, Health 10)"""


class Evening(NamedTuple):
    table: DemoTable
    gm: Page
    kestrel: Page
    bulwark: Page

    @property
    def screens(self):
        return self.gm, self.kestrel, self.bulwark

    def send(self, control):
        send(control, *self.screens)

    def everyone_reads(self, words):
        for page in self.screens:
            expect(page.locator("#history")).to_contain_text(words)

    def look(self, name):
        for page, whose in zip(self.screens, ("gm", "phone", "laptop"), strict=True):
            look(page, f"evening-{name}-{whose}")


def prepared(server):
    """The demo's pier with only two heroes on it, and a handout in the journal."""
    table = DemoTable(server)
    table.call("PATCH", table.at, options={"turn_order": "free"})
    table.call("POST", f"{table.at}imports/", text=EXTRAS, kind="npc")
    for name in table.ids.keys() - {"Kestrel", "Bulwark"}:
        table.do("remove", who=table.ids[name])
    words = {"title": "Tide table", "text": "Midnight is *circled*.", "gm_text": "It was planted."}
    page = table.call("POST", f"{table.at}pages/", **words, kind="handout", hidden=True)["id"]
    table.call("POST", f"pages/{page}/pictures/", picture=base64.b64encode(picture((600, 300))).decode())
    hands = {"Kestrel": "7I.1 7W.1 9W.1 8I.1", "Bulwark": "3A.1 6I.1 8W.1 9I.1"}
    table.deal("3S.1 3S.2 2S.1 4S.2 3I.1 4W.1 3W.1 3W.2 4A.1 4A.2 4I.1 4A.3", **hands)
    return table


def open_tool(gm, tool):
    if gm.locator(tool).get_attribute("open") is None:
        gm.locator(f"{tool} > summary").click()
    return gm.locator(tool)


def play(evening, page, card):
    """Plays one card, which the page may already have suggested."""
    page.locator(f"[id='hold-{card}']").check()
    evening.send(page.locator("#go"))


def use_manoeuvre(page, name, target):
    aim(page, target)
    open_choices(page)
    page.locator("#show-manoeuvres").click()
    page.locator("#manoeuvres .chip", has_text=name).first.click()
    expect(page.locator("#go")).to_contain_text(name)


def bring_in(evening, names, place):
    adding = open_tool(evening.gm, "#add")
    for name in names:
        adding.get_by_label(name, exact=True).check()
    adding.locator("[name='set.at']").select_option(label=place)
    evening.send(button(adding, "Add"))


def by_hand(evening, tool, name):
    hand = evening.gm.locator("#gm-hand")
    hand.locator(".tool-names .chip", has_text=tool).click()
    hand.locator(".subjects .chip", has_text=name).click()
    return hand


def investigate(evening):
    table, gm, kestrel, bulwark = evening

    notes = open_tool(gm, "#notes-tool")
    notes.get_by_label("Title").fill("The office")
    notes.get_by_label("Text").fill("The door hangs open. A kettle is *still warm*.")
    notes.get_by_label("It is a passage").check()
    button(notes, "Add the note").click()
    evening.send(button(notes, "Read it aloud"))
    kestrel.get_by_label("What you say").fill("Someone left in a hurry.")
    evening.send(button(kestrel, "Say"))
    evening.everyone_reads("A kettle is still warm.")
    evening.everyone_reads("Someone left in a hurry.")
    evening.look("narration")

    asking = open_tool(gm, "#call-check")
    asking.get_by_label("How hard").select_option("challenging")
    asking.get_by_label("Skill that helps").select_option("Observation")
    asking.get_by_label("What it is for").fill("Search the office")
    evening.send(button(asking, "Ask for it"))
    expect(kestrel.locator("#question")).to_contain_text("Search the office")
    evening.look("asked")
    play(evening, kestrel, "7I.1")
    play(evening, bulwark, "3A.1")
    evening.send(button(bulwark, "Don't push"))
    for page in evening.screens:
        expect(page.locator(".tally .verdict")).to_have_text(["Succeeds", "Fails"])
        expect(page.locator(".tally .scored b")).to_have_text(["12", "11"])
    evening.look("answers")

    showing = open_tool(gm, "#show-tool")
    showing.get_by_label("A handout or an NPC").select_option(label="Tide table (hidden)")
    evening.send(button(showing, "Show it to everyone"))
    for page in evening.screens:
        expect(page.get_by_text("Midnight is circled.")).to_be_visible()
        expect(page.locator(".exhibit figure img")).to_have_js_property("naturalWidth", 600)
        assert "planted" not in page.content()
    evening.look("handout")
    evening.send(button(gm, "Take it down"))

    asking = open_tool(gm, "#call-check")
    asking.locator(".chip", has_text="Bulwark").click()
    asking.get_by_label("What it is for").fill("Is anyone watching?")
    asking.get_by_label("Keep the difficulty").check()
    evening.send(button(asking, "Ask for it"))
    play(evening, bulwark, "6I.1")
    expect(gm.locator(".tally .verdict")).to_have_text(["Succeeds"])
    expect(bulwark.locator(".tally .verdict")).to_have_text(["Answered"])
    hears = gm.get_by_label("Who hears it")
    hears.select_option(
        hears.locator("option", has_text=table.demo["logins"][2]["username"]).get_attribute("value")
    )
    gm.get_by_label("What you say").fill("A boot scrapes on the gantry.")
    evening.send(button(gm, "Whisper"))
    expect(bulwark.locator("#history")).to_contain_text("A boot scrapes")
    assert "A boot scrapes" not in kestrel.content()


def chase(evening):
    _, gm, kestrel, _ = evening
    bring_in(evening, ["Wharf Rat"], "Crane Gantry")
    evening.send(gm.locator("#next-exchange"))

    seat(gm, "Wharf Rat")
    use_manoeuvre(gm, "Flee", "Kestrel")
    evening.send(gm.locator("#go"))
    use_manoeuvre(kestrel, "Pursue", "Wharf Rat")
    evening.look("chase")
    play(evening, kestrel, "7W.1")
    evening.everyone_reads("Wharf Rat is caught")
    expect(kestrel.locator(".place", has_text="Crane Gantry").locator(".name")).to_have_text(
        ["Kestrel", "Wharf Rat"]
    )


def fight(evening):
    _, gm, kestrel, bulwark = evening
    bring_in(evening, ["Bollard", "Sergeant Okoro", "Night Watchman"], "Pier Nine")
    hand = by_hand(evening, "Side", "Sergeant Okoro")
    hand.get_by_label("A new side").fill("Police")
    evening.send(button(hand, "Put them on it"))
    evening.send(button(by_hand(evening, "Side", "Night Watchman"), "Bystander"))
    evening.send(by_hand(evening, "Object", "Bulwark").get_by_role("button", name="Motorbike"))
    evening.send(gm.locator("#next-exchange"))
    expect(bulwark.locator("#combatants")).to_contain_text("Police")
    evening.look("three-sides")

    # Bollard swings at the watchman, and Kestrel pulls him clear.
    seat(gm, "Bollard")
    aim(gm, "Night Watchman")
    expect(gm.locator("#glance")).to_contain_text("Phobic")
    evening.look("npc")
    gm.locator("#choices .chip", has_text="Wrestling").click()
    evening.send(gm.locator("#go"))
    kestrel.locator("#tab-rescue").click()
    evening.look("rescue")
    play(evening, kestrel, "9W.1")
    evening.everyone_reads("Night Watchman was pulled clear")

    # Kestrel plays from her sheet.
    aim(kestrel, "Wharf Rat")
    kestrel.locator("#own-sheet").click()
    kestrel.get_by_role("dialog").get_by_role("button", name="Energy Blast 12").click()
    play(evening, kestrel, "8I.1")
    evening.everyone_reads("Wharf Rat is out!")

    # The sergeant has come for Bollard too, and Bulwark has a motorbike.
    seat(gm, "Sergeant Okoro")
    aim(gm, "Bollard")
    evening.send(gm.locator("#go"))
    evening.everyone_reads("Sergeant Okoro hits Bollard")
    use_manoeuvre(bulwark, "Throw", "Bollard")
    expect(bulwark.locator("#menu-object :checked")).to_contain_text("Motorbike")
    play(evening, bulwark, "9I.1")
    evening.everyone_reads("Bollard is out!")
    evening.look("knockouts")

    evening.send(gm.locator("#end-fight"))
    for page in evening.screens:
        expect(page.locator("#status")).to_contain_text("The fight is over.")


def test_an_investigation_a_chase_and_a_three_sided_fight(server, browser):
    table = prepared(server)
    devices = (WIDE, PHONE, WIDE)
    evening = Evening(
        table, *(sit_down(browser(each), server, table.demo, n) for n, each in enumerate(devices))
    )
    investigate(evening)
    chase(evening)
    fight(evening)
