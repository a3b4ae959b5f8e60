import re

from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, PHONE, fits_the_screen, press, send, sign_up, sit_down

SLOTS = ["Body Armor", "Flight", "Energy Blast", "Life Support", "Resistance"]


def pick(page, button, name, search=None):
    press(page, button)
    page.locator("#picker input").fill(search or name)
    page.locator("#picker").get_by_role("button", name=name, exact=True).tap()


def build_suit_hero(phone):
    press(phone, "Make a hero")
    press(phone, "Start blank")
    for field, typed in {
        "name": "Dynamo",
        "strength": "5",
        "agility": "8",
        "intellect": "12",
        "willpower": "6",
        "edge": "2",
    }.items():
        phone.locator(f"[name={field}]").fill(typed)
    pick(phone, "Add a skill", "Marksmanship", search="aiming")
    press(phone, "Add a suit")
    phone.locator("[name=battlesuits-0-name]").fill("Mark One")
    phone.locator("[name=battlesuits-0-intensity]").fill("14")
    for power in SLOTS:
        pick(phone, "Fill a slot", power)
    phone.locator(".suit summary").last.tap()
    phone.locator("[name=battlesuits-0-powers-4-stunts]").fill("Fire\nCold\nSonic")


def test_a_battlesuit_hero_from_an_invitation_to_a_fight(server, browser):
    demo = server.demo()
    api, at = server.api(demo["logins"][0]["token"]), f"campaigns/{demo['campaign']}/"
    gm, phone = sit_down(browser(DESKTOP), server, demo, 0), browser(PHONE)
    phone.goto(api.post(f"{at}invitations/", json={"role": "player"}).json()["url"])
    sign_up(phone, "pat")

    build_suit_hero(phone)
    expect(phone.locator(".rack li")).to_have_count(7)
    expect(phone.locator(".rack .extra")).to_have_count(2)
    expect(phone.locator("#budget")).to_contain_text("−3 of 55 left")
    assert fits_the_screen(phone)
    press(phone, "Submit")
    expect(phone.locator("main > .notice.error")).to_have_text("This is 3 over the budget of 55.")

    # The fix is typed and the tab closed at once. It is there when the builder is opened again.
    phone.wait_for_load_state()
    builder, closed = phone.url, phone
    phone = closed.context.new_page()
    closed.locator("[name=intellect]").fill("9")
    closed.goto("about:blank")
    hero = int(re.search(r"characters/(\d+)", builder)[1])
    for _ in range(50):
        phone.goto(builder)
        if phone.locator("[name=intellect]").input_value() == "9":
            break
    expect(phone.locator("#budget")).to_contain_text("0 of 55 left")
    press(phone, "Submit")
    expect(phone.locator("main")).to_contain_text("waiting for the GM")

    def approve():
        press(gm, "Harbour Lights")
        press(gm, "Dynamo")
        reviewed = gm.locator("#review").inner_text()
        press(gm, "Approve")
        expect(gm.locator("main")).to_contain_text("Approved.")
        return reviewed

    assert "Mark One: 2 extra slots" in approve()
    press(gm, "Characters")
    press(gm, "Award points")
    gm.get_by_label("Hero Points for each").fill("3")
    press(gm, "Award them")
    expect(gm.locator("main")).to_contain_text("4 ledgers")

    phone.goto(builder)
    phone.locator("[name=strength]").fill("7")
    expect(phone.locator("#budget")).to_contain_text("1 of 3 left")
    press(phone, "Submit")
    expect(phone.locator("main")).to_contain_text("A change is waiting")
    assert re.search(r"Strength\s+5 → 7.*costs 2 of 3", approve(), re.S)
    press(phone, "Points")
    expect(phone.locator("#ledger tbody .amount")).to_have_text(["−2", "1", "+3", "3", "0", "0"])
    expect(phone.locator("#balance")).to_have_text("1")

    api.patch(at, json={"options": {"turn_order": "free", "knockback": "off"}})
    fight = f"encounters/{demo['encounter']}/"
    for request in ({"do": "add", "characters": [{"character": hero}]}, {"do": "start_exchange"}):
        api.post(f"{fight}commands/", json=request).raise_for_status()
    phone.goto(f"{server.url}/{fight}")

    def attack_scores():
        phone.locator("#hand label").first.tap()
        send(phone.locator("#go"))
        table = api.get(fight).json()["table"]
        while table["prompts"]:
            answer = {"do": "answer", "prompt": table["prompts"][0]["id"], "decline": True}
            table = api.post(f"{fight}commands/", json=answer).json()["encounter"]["table"]
        api.post(f"{fight}commands/", json={"do": "start_exchange"}).raise_for_status()
        expect(phone.locator("#status")).to_contain_text(f"Exchange {table['exchange'] + 1}.")
        return phone.locator(
            "#history details", has_text=re.compile("Dynamo (hits|misses)")
        ).first.text_content()

    assert "Energy Blast 14" in attack_scores()
    phone.locator("#tab-more").tap()
    send(phone.get_by_role("button", name="Take off Mark One"))
    expect(phone.locator(".combatant", has_text="Dynamo")).to_contain_text("Mark One off")
    phone.locator("#tab-attack").tap()
    expect(phone.locator("#choices .chip")).to_have_text(["Punch 7"])
    assert "Strength 7" in attack_scores()


def test_a_sheet_prints_on_one_page_even_when_it_is_long(server, browser):
    demo = server.demo()
    api, page = server.api(demo["logins"][0]["token"]), sit_down(browser(DESKTOP), server, demo, 0)
    known = api.get("catalogue/").json()
    long = known["archetypes"]["Suit Pilot"] | {
        "skills": [{"name": each["name"]} for each in known["skills"][40:60]],
        "powers": [
            {"name": each["name"], "intensity": 9, "stunts": ["One", "Two"]} for each in known["powers"][:25]
        ],
        "description": "A long life, told at length. " * 80,
    }
    for sheet in (known["archetypes"]["Suit Pilot"], known["archetypes"]["Weaver"], long):
        made = api.post(f"campaigns/{demo['campaign']}/characters/", json={"sheet": sheet}).json()
        page.goto(f"{server.url}/characters/{made['id']}/")
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
        page.emulate_media(media="print")
        assert page.locator(".does").first.is_visible() == (sheet is not long)
