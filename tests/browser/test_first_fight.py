"""A GM and two players, in three browsers, from sign-up to a knockout, on a really shuffled deck."""

from playwright.sync_api import expect

from tests.browser.board import open_choices, seat
from tests.browser.driving import DESKTOP, PHONE, fits_the_screen, press, send, sign_up

VILLAINS = """[b]THE TALLYMAN[/b]
STR: 11X   AGI: 2X   INT: 6X   WIL: 5X
Edge 2 / Health 30

Watchman: Strength 4X, Agility 3X, Intellect 3X, Willpower 3X. Whistles when he is nervous."""
HERO = "Sparrow (Strength 9X, Agility 9X, Intellect 5X, Willpower 6X, Edge 2; Energy Blast 14)"


def import_blocks(page, text):
    page.get_by_label("Stat blocks").fill(text)
    press(page, "Preview")
    expect(page.locator("#preview")).to_be_visible()


def set_up_campaign(gm, url):
    gm.goto(url)
    sign_up(gm, "gm")
    press(gm, "Start a campaign")
    gm.get_by_label("Name").fill("Night Shift")
    press(gm, "Start it")
    press(gm, "Import stat blocks")
    import_blocks(gm, VILLAINS)
    expect(gm.locator(".warnings")).to_contain_text("Line 5")
    press(gm, "Save to the campaign")
    press(gm, "People")
    press(gm, "Invite players")
    return gm.get_by_label("Invitation link").input_value()


def make_hero_from_an_archetype(page):
    press(page, "Make a hero")
    press(page, "Start as the Powerhouse")
    page.get_by_label("Name", exact=True).first.fill("Anvil")
    press(page, "Submit")
    expect(page.locator("main")).to_contain_text("waiting for the GM")


def approve(gm, hero):
    press(gm, "Night Shift")
    press(gm, hero)
    press(gm, "Approve")
    expect(gm.locator(".sheet")).to_contain_text(hero)


def take_a_turn(gm, players):
    """Whoever the table is waiting for does the obvious thing. Returns who, and the taps of an attack."""
    everyone = [gm, *players]
    waiting = gm.locator("#waiting").inner_text()
    page = next((page for page in players if page.locator(".dock.urgent").count()), gm)
    if page is gm and ("the GM" in waiting and not gm.locator("#question").count()):
        send(gm.locator("#next-exchange"), *everyone)
    elif page.locator("#question").count():
        send(page.locator(".go .primary"), *everyone)
    elif page.locator("#choices label.chip").count() == 0:  # Knocked out of reach: give up the turn.
        page.locator("#tab-more").click()
        send(page.get_by_role("button", name="Pass", exact=True), *everyone)
    else:
        open_choices(page)
        taps = [page.locator("#targets .chip").first, page.locator("#choices .chip").first]
        for tap in taps + ([] if page is gm else [page.locator("#hand label").last]):
            tap.click()
        send(page.locator("#go"), *everyone)
        return page
    return None


def test_from_sign_up_to_a_knockout(server, browser):
    gm, laptop, phone = browser(DESKTOP), browser(DESKTOP), browser(PHONE)
    invitation = set_up_campaign(gm, server.url)
    for page, name in [(laptop, "lee"), (phone, "pat")]:
        page.goto(invitation)
        sign_up(page, name)
    make_hero_from_an_archetype(laptop)
    press(phone, "Paste a stat block")
    import_blocks(phone, HERO)
    press(phone, "Save to the campaign")
    press(phone, "Check and submit")
    press(phone, "Submit to the GM")
    expect(phone.locator("main")).to_contain_text("waiting for the GM")
    for hero in ("Anvil", "Sparrow"):
        approve(gm, hero)

    press(gm, "Encounters")
    press(gm, "New encounter")
    gm.get_by_label("Name").fill("The Counting House")
    press(gm, "Open the tracker")
    expect(gm.locator("#table")).to_be_visible()
    for page in (laptop, phone):
        if page is phone:
            page.locator("#campaign-menu summary").click()
        press(page, "Encounters")
        press(page, "The Counting House")
    gm.get_by_label("The Tallyman", exact=True).check()
    send(gm.get_by_role("button", name="Add", exact=True), laptop, phone)
    expect(phone.locator(".combatant", has_text="Tallyman")).to_contain_text("unhurt")
    expect(phone.locator("#hand .card")).to_have_count(4)

    # Tough enough that no first blow ends it, so that both players always get to attack.
    seat(gm, "Tallyman")
    gm.get_by_text("Override The Tallyman").click()
    gm.locator("[name='set.health']").fill("70")
    send(gm.get_by_role("button", name="Set what is filled in"), laptop, phone)
    send(gm.locator("#next-exchange"), laptop, phone)

    attackers = set()
    for _ in range(150):
        if gm.locator(".victory").count():
            break
        attackers.add(take_a_turn(gm, [laptop, phone]))
        assert fits_the_screen(phone)
    assert attackers >= {laptop, phone}
    for page in (gm, laptop, phone):
        expect(page.locator("#history")).to_contain_text("The Tallyman is out!")
        expect(page.locator("#waiting")).to_have_text("The heroes win!")
    send(gm.locator("#end-fight"), laptop, phone)
    expect(phone.locator("#status")).to_contain_text("The fight is over.")
