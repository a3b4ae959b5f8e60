"""What a tap on a sheet picks in the tracker's action panel."""

import json
import re
from html import unescape

import pytest
from django.utils.html import strip_tags

from tests.combat.fights.tracker.screen import Screen, join

pytestmark = pytest.mark.one_pass

WEAVER = """Weaver (Strength 9X, Agility 5C, Intellect 3X, Willpower 3X, Edge 2; Acrobatics, Marksmanship;
Ensnarement 12; Energy Blast 7)"""


def buttons(person, at, who):
    """Each button's words, and the fields that it picks."""
    html = person.browser.get(f"/{at}sheet/", {"who": who}).text
    found = re.findall(r'data-pick="([^"]*)"[^>]*>(.*?)</button>', html, re.S)
    return {
        " ".join(unescape(strip_tags(words)).split()): json.loads(unescape(pick)) for pick, words in found
    }


def tap(world, screen, words):
    offered = buttons(world.alice, world.fight, world.ids["Weaver"])
    return screen.pick(**next(pick for label, pick in offered.items() if label.startswith(words)))


@pytest.fixture
def screen(world):
    world.gm.api("PATCH", world.at, {"options": {"turn_order": "free"}})
    join(world, WEAVER, world.alice)
    world.deal("Weaver", "9W.1", "2S.1")
    return Screen(world, world.alice)


def start(world):
    world.stack("4S.2", "3A.1", "3A.2", "4A.1")
    world.do(do="start_exchange")


def test_each_tap_picks_its_play_on_the_right_tab(world, screen):
    assert not any("Attack" in each for each in buttons(world.alice, world.fight, world.ids["Weaver"]))
    start(world)
    dock = tap(world, screen, "Acrobatics")
    assert (dock["pane"], dock["using"], dock["skill"]) == ("action", "Agility", "Acrobatics")
    dock = tap(world, screen, "Strength")
    assert (dock["pane"], dock["using"], dock["skill"]) == ("action", "Strength", "")
    dock = tap(world, screen, "Energy Blast")
    assert (dock["pane"], json.loads(dock["attack"])["using"]) == ("attack", "Energy Blast")
    assert tap(world, screen, "Ensnarement").picked == "Ensnarement"
    assert screen.pick(cards="9W.1").sums()[0] == 21
    assert screen.play() == 200 and world.who("Brute").bearing("Held")


def test_an_attack_out_of_reach_gives_its_reason_and_no_button(world, screen):
    world.do(do="adjust", who=world.ids["Brute"], at=9)
    start(world)
    sheet = world.alice.get(f"{world.fight}sheet/?who={world.ids['Weaver']}&target={world.ids['Lurker']}")
    assert sheet["target"] == world.ids["Brute"]
    reason = sheet["sections"][0]["entries"][1]["plays"][-1]["closed"]["message"]
    page = world.alice.browser.get(f"/{world.fight}sheet/", {"who": world.ids["Weaver"]}).text
    assert reason in unescape(page)
    assert tap(world, screen, "Energy Blast")["pane"] == "action"


def test_while_a_dodge_is_asked_for_the_sheet_offers_its_answers(world, screen):
    start(world)
    world.do(do="attack", by=world.ids["Brute"], target=world.ids["Weaver"])
    dock = tap(world, screen, "Agility")
    assert (dock["pane"], json.loads(dock["answer"])["skill"]) == ("prompt", "Acrobatics")
    assert json.loads(tap(world, screen, "Acrobatics")["answer"])["skill"] == "Acrobatics"
    assert not any("Strength" in each for each in buttons(world.alice, world.fight, world.ids["Weaver"]))
