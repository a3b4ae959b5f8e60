"""One slip does no lasting harm, and one person's save doesn't undo another's."""

import base64
import io
import re

import pytest
from PIL import Image

from campaign.models import Role
from characters.models import Character, Revision
from tests.characters.pages import opened, saying_yes


@pytest.fixture
def other(world):
    return world.member("other", Role.GM)


def stored(character):
    return Character.objects.get(pk=character.pk)


def test_awarding_from_a_ledger_ticks_only_that_hero_and_goes_back_there(world):
    ledger = f"/characters/{world.ada.pk}/points/"
    link = re.search(r'href="([^"]+)">Award or correct', world.gm.browser.get(ledger).text)[1]
    form = opened(world.gm, link, f"award-{world.ada.pk}")
    assert form["heroes"] == [str(world.ada.pk)]
    assert world.gm.browser.post(link, form | {"amount": "2"}).url == ledger
    assert (stored(world.ada).points, stored(world.bo).points) == (7, 17)


def test_handing_a_hero_over_asks_and_names_who_gets_them(world):
    path = f"/characters/{world.ada.pk}/manage/"
    form = opened(world.alice, path, "arrangement")
    assert 'name="sure"' in world.alice.browser.post(path, form | {"owner": ""}).text
    question = world.alice.browser.post(path, form | {"owner": world.bob.user.pk})
    assert "Hand Ada to bob?" in question.text and stored(world.ada).owner == world.alice.user
    saying_yes(world.alice, path, question)
    assert stored(world.ada).owner == world.bob.user


def test_making_a_hidden_npc_a_hero_asks(world):
    path = f"/characters/{world.lurker.pk}/manage/"
    question = world.gm.browser.post(path, opened(world.gm, path, "arrangement") | {"kind": "hero"})
    assert world.alice.api("GET", f"characters/{world.lurker.pk}/").status_code == 404
    saying_yes(world.gm, path, question)
    assert stored(world.lurker).is_hero


def test_a_players_share_link_does_not_go_on_showing_a_hero_who_became_a_hidden_npc(world):
    link = world.alice.api("POST", f"characters/{world.ada.pk}/share/").json()["url"]
    world.gm.api("PATCH", f"characters/{world.ada.pk}/", {"kind": "npc"})
    assert world.alice.browser.get(link).status_code == 404


def test_revoking_a_link_asks(world):
    path = f"/characters/{world.ada.pk}/switch/"
    world.alice.browser.post(path, {"to": "share"})
    question = world.alice.browser.post(path, {"to": "unshare"})
    assert stored(world.ada).share_token
    saying_yes(world.alice, path, question)
    assert not stored(world.ada).share_token


def test_lifting_setbacks_asks(world):
    Character.objects.update(setbacks=1)
    path = f"/characters/{world.ada.pk}/wealth/"
    question = world.gm.browser.post(path, {"to": "lift"})
    assert stored(world.ada).setbacks == 1
    assert world.alice.browser.post(path, {"to": "lift"}).status_code == 403
    saying_yes(world.gm, path, question)
    assert stored(world.ada).setbacks == 0


def test_a_stale_page_does_not_pay_to_reroll_a_roll_that_it_never_showed(world):
    world.gm.api("PATCH", world.at, {"rules": "d20"})
    path, hopeless = f"/characters/{world.ada.pk}/wealth/", {"difficulty": "impossible"}
    world.alice.api("POST", f"characters/{world.ada.pk}/wealth-rolls/", hopeless)
    form = opened(world.alice, path, "reroll") | {"to": "reroll"}
    world.alice.api("POST", f"characters/{world.ada.pk}/wealth-rolls/", hopeless)
    world.alice.browser.post(path, form)
    assert stored(world.ada).points == 5
    world.alice.browser.post(path, opened(world.alice, path, "reroll") | {"to": "reroll"})
    assert stored(world.ada).points == 4


def test_a_replaced_portrait_can_be_brought_back_and_removing_one_asks(world):
    api, switch = f"characters/{world.ada.pk}/portrait/", f"/characters/{world.ada.pk}/switch/"
    shown = []
    for colour in ("red", "blue"):
        Image.new("RGB", (8, 8), colour).save(picture := io.BytesIO(), "PNG")
        world.alice.api("PUT", api, {"picture": base64.b64encode(picture.getvalue()).decode()})
        shown.append(world.alice.get(api))
    question = world.alice.browser.post(switch, {"to": "no_portrait"})
    assert world.alice.get(api) == shown[1]
    form = opened(world.alice, f"/characters/{world.ada.pk}/face/", "portrait-buttons")
    for device in ("phone", "laptop"):
        world.alice.browser.post(switch, form | {"to": "earlier_portrait", "once": device})
        assert world.alice.get(api) == shown[0]
    assert world.bob.api("POST", f"{api}swap/").status_code == 403
    world.alice.api("POST", f"{api}swap/")
    assert world.alice.get(api) == shown[1]
    saying_yes(world.alice, switch, question)
    assert world.alice.api("GET", api).status_code == 404


def test_a_stale_manage_page_does_not_show_an_npc_whom_another_gm_hid(world, other):
    api, path = f"characters/{world.brute.pk}/", f"/characters/{world.brute.pk}/manage/"
    other.api("PATCH", api, {"shown": True})
    form = opened(world.gm, path, "arrangement")
    other.api("PATCH", api, {"shown": False, "gm_notes": "He is the mole."})
    world.gm.browser.post(path, form | {"tags": "docks"})
    now = world.gm.get(api)
    assert (now["shown"], now["gm_notes"], now["tags"]) == (False, "He is the mole.", ["docks"])
    clash = world.gm.browser.post(path, form | {"gm_notes": "Mine"})
    assert "He is the mole." in clash.text and world.gm.get(api)["gm_notes"] == "He is the mole."


def test_a_manage_page_from_when_a_hero_was_an_npc_leaves_them_their_player(world, other):
    path = f"/characters/{world.brute.pk}/manage/"
    form = opened(world.gm, path, "arrangement")
    other.api("PATCH", f"characters/{world.brute.pk}/", {"kind": "hero", "owner": world.bob.user.pk})
    world.gm.browser.post(path, form | {"tags": "docks"})
    assert (stored(world.brute).is_hero, stored(world.brute).owner) == (True, world.bob.user)


def test_two_gms_change_different_rules(world, other):
    path = f"/{world.at}rules/"
    mine, theirs = opened(world.gm, path, "rules"), opened(other, path, "rules")
    other.browser.post(path, theirs | {"budget": "70", "stunt": "2", "banned": "Magic", "save": ""})
    world.gm.browser.post(path, mine | {"skill": "1/2", "save": ""})
    assert world.gm.browser.post(path, mine | {"budget": "60", "save": ""}).status_code == 400
    rules = world.gm.get(path[1:])["rules"]
    found = (rules["budget"], rules["banned"], rules["costs"]["stunt"], rules["costs"]["skill"])
    assert found == ("70", ["Magic"], "2", "1/2")


def test_two_gms_each_add_to_the_catalogue(world, other):
    path = f"/{world.at}rules/catalogue/"
    forms = [(person, opened(person, path, "entries")) for person in (world.gm, other, world.gm)]
    replies = [
        person.browser.post(
            path,
            form
            | {"catalogue-TOTAL_FORMS": "1", "catalogue-0-section": "power"}
            | {"catalogue-0-name": name, "catalogue-0-description": str(place)},
        )
        for place, ((person, form), name) in enumerate(zip(forms, ("Hex", "Jinx", "Jinx"), strict=True))
    ]
    entries = world.gm.get(f"{world.at}rules/")["rules"]["catalogue"]
    assert {each["name"]: each["description"] for each in entries} == {"Hex": "0", "Jinx": "1"}
    assert "Someone else has changed Jinx" in replies[2].text


def test_two_gms_change_different_prices(world, other):
    path = f"/{world.at}rules/prices/"
    mine, theirs = opened(world.gm, path, "entries"), opened(other, path, "entries")
    other.browser.post(path, theirs | {"price_guide-1-difficulty": "impossible"})
    world.gm.browser.post(path, mine | {"price_guide-0-DELETE": "on"})
    first = world.gm.get(f"{world.at}rules/")["rules"]["price_guide"][0]
    assert first == {"item": mine["price_guide-1-item"], "difficulty": "impossible"}


def test_a_stale_base_page_saves_only_what_was_changed(world):
    base = world.alice.api("POST", f"{world.at}bases/", {"owner": world.ada.pk, "name": "Loft"}).json()["id"]
    form = opened(world.alice, f"/bases/{base}/", "base")
    world.gm.api("PATCH", f"bases/{base}/", {"description": "Damp."})
    world.alice.api("PATCH", f"bases/{base}/", {"guests": [world.bo.pk]})
    world.alice.browser.post(f"/bases/{base}/", form | {"name": "The Loft", "to": "save"})
    now = world.alice.get(f"bases/{base}/")
    assert (now["name"], now["description"], now["guests"]) == ("The Loft", "Damp.", [world.bo.pk])


def test_a_base_refuses_a_description_that_would_be_slow_to_show(world):
    slow = ("|" * 200 + "\n" + "|-" * 199 + "|\n" + "x\n" * 300 + "\n") * 4
    new = {"owner": world.ada.pk, "name": "Loft"}
    assert "too many" in world.alice.api("POST", f"{world.at}bases/", new | {"description": slow}).text
    path = f"bases/{world.alice.api('POST', f'{world.at}bases/', new).json()['id']}/"
    assert "too many" in world.alice.api("PATCH", path, {"description": slow}).text
    form = opened(world.alice, f"/{path}", "base") | {"description": slow, "to": "save"}
    assert "too many" in world.alice.browser.post(f"/{path}", form).text
    assert world.alice.get(path)["description"] == ""


def test_history_reaches_the_first_revision_a_page_at_a_time(world):
    Revision.objects.bulk_create(
        Revision(character=world.ada, number=number, document=world.ada.revision.document)
        for number in range(2, 103)
    )
    path = f"/characters/{world.ada.pk}/revisions/"
    first = world.alice.browser.get(path).text
    second = world.alice.browser.get(path + re.search(r'href="([^"]+)">Next', first)[1]).text
    numbers = [list(map(int, re.findall(r">Revision (\d+)<", page))) for page in (first, second)]
    assert numbers == [list(range(102, 2, -1)), [2, 1]]
