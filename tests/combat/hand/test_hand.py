"""The GM's hand and the chips of conditions, through both pages that have them."""

import re
from html import unescape

import pytest
from django.urls import reverse

from tests.combat.fights.tracker.screen import Screen, join
from tests.forms import form_fields

pytestmark = pytest.mark.one_pass


class Page:
    """Presses the hand's buttons as a browser would."""

    def __init__(self, world, thread):
        self.world, self.thread = world, thread
        self.ids = (thread or world).ids
        self.path = thread.page if thread else f"/{world.fight}"

    def html(self, person=None):
        return (person or self.world.gm).browser.get(self.path).text

    def press(self, tool, label, who=(), person=None, **typed):
        html = self.html()
        part = html[html.index(f'data-tool="{tool}"') :] if tool else html
        value = re.search(rf'value="(hand:[^"]*)"\s*>\s*{label}\s*<', part).group(1)
        sent = dict(form_fields(html, "hand-tools").items()) if tool else {}
        sent |= {f"hand-{tool or 'answer'}-{name}": text for name, text in typed.items()}
        sent |= {"command": unescape(value), "hand-who": [self.ids[name] for name in who]}
        browser = (person or self.world.gm).browser
        return browser.post(
            self.path if self.thread else reverse("tracker_command", args=[self.world.encounter.pk]), sent
        )

    def cast(self):
        if self.thread:
            return {each["name"]: each for each in self.thread.view()["participants"]}
        return {each["name"]: each for each in self.world.gm.get(self.world.fight)["table"]["combatants"]}

    def conditions(self, name):
        return [each["title"] for each in self.cast()[name]["condition_notes"]]


@pytest.fixture(params=["cards", "d20"])
def page(request, world):
    return Page(world, request.getfixturevalue("thread") if request.param == "d20" else None)


def test_damage_falls_and_healing_reach_everyone_who_is_ticked(page):
    page.press("harm", "Deal it", ["Brute", "Lurker"], damage=14, name="fire")
    page.press("harm", "A tower", ["Brute"], damage=1)
    page.press("heal", "Heal them", ["Brute"], amount=5)
    cast = page.cast()
    assert cast["Brute"]["health"] == 777 - 2 - 13 + 5
    assert cast["Lurker"]["full_health"] - cast["Lurker"]["health"] == 9


def test_conditions_are_imposed_and_ended(page):
    page.press("impose", "Held", ["Ada", "Bo", "Brute"], n=11)
    page.press("impose", "Impose it", ["Ada"], condition="<b>Soaked")
    page.press("end", "Held", ["Bo"])
    page.press("", "End Held")  # The first chip's.
    assert [page.conditions(name) for name in ("Ada", "Bo", "Brute")] == [["<b>Soaked"], [], ["Held 11"]]
    theirs = page.html(page.world.alice)
    assert "&lt;b&gt;Soaked" in theirs and "<b>Soaked" not in theirs and 'value="hand:' not in theirs


def test_a_power_is_changed_only_for_those_who_are_ticked_and_have_it(page):
    page.press("suppress", "Zymurgy")  # As when the one who was ticked has just been removed.
    assert page.conditions("Brute") == []
    page.press("suppress", "Zymurgy", ["Brute"])
    page.press("shift", "Energy Blast", ["Ada", "Bo"], amount=-3)
    page.press("modifier", "Add the modifier", ["Bo"], reason="high ground")
    assert [page.conditions(name) for name in ("Brute", "Ada", "Bo")] == [
        ["Suppressed (Zymurgy)"],
        ["Lowered 3 (Energy Blast)"],
        ["Modifier 4 (high ground)"],
    ]
    assert "Zymurgy" not in page.html(page.world.alice)


def test_objects_and_sides(page):
    page.press("object", "Car")
    page.press("object", "Brick", wall="true")
    page.press("object", "Drop it in", name="Piano", material=3, weight=7)
    page.press("side", "Put them on it", ["Brute"], side="Police")
    page.press("side", "Bystander", ["Lurker"])
    cast = page.cast()
    assert [tuple(cast[name]["thing"].values()) for name in ("Car", "Brick wall", "Piano")] == [
        (8, 11, 9, False),
        (8, None, None, True),
        (3, 7, None, False),
    ]
    assert (cast["Brute"]["side"], cast["Lurker"]["role"]) == ("Police", "bystander")


def test_a_slip_is_named_and_only_a_gm_has_a_hand(page):
    before = page.cast()
    slips = {
        "Tick at least one character.": page.press("heal", "Heal them", amount=3),
        "Give the damage as a whole number": page.press("harm", "Deal it", ["Bo"], damage="lots"),
        "Nobody who is ticked has that.": page.press("suppress", "Zymurgy", ["Bo"]),
        "Give the object a name.": page.press("object", "Drop it in", material=3),
    }
    for message, response in slips.items():
        assert response.status_code == 400 and message in response.text
    assert page.press("impose", "Held", ["Bo"], person=page.world.alice).status_code == 403
    assert page.cast() == before


def test_a_source_who_has_gone_is_not_taken_for_the_nearest_foe(page):
    response = page.press("impose", "Afraid", ["Ada"], source=[])  # A menu with nothing chosen sends nothing.
    assert response.status_code == 400 and "fear or obey has gone" in response.text
    assert page.conditions("Ada") == []


def test_only_a_power_with_a_number_is_shifted(world):
    join(world, "Diver (Strength 5X; Waterbreathing; Flight 4)")
    html = Page(world, None).html()
    shifts = html[html.index('data-tool="shift"') : html.index('data-tool="suppress"')]
    assert ("Flight" in shifts, "Waterbreathing" in shifts, "Waterbreathing" in html) == (True, False, True)


def test_two_gms_a_repeat_a_removal_and_undo(world):
    first, second = Screen(world, world.gm), Screen(world, world.member("second", "gm"))
    brute, lurker = world.ids["Brute"], world.ids["Lurker"]
    blow = {"hand-who": [lurker, brute], "hand-harm-damage": 14, "key": "one-press"}
    pressed, stale = first.dock, second.dock
    for _ in range(2):
        first.dock = pressed
        assert first.press("Deal it", **blow) == 200
    assert world.who("Brute").health == 775
    assert second.press("Undo") == 409 and "no longer the latest" in second.dock.html
    assert (second.press("Undo"), first.press("Undo"), world.who("Brute").health) == (200, 409, 777)

    world.do(do="remove", who=brute)
    second.dock, before = stale, world.state()
    assert second.press("Deal it", **blow) == 422
    assert world.state() == before


def test_a_private_answer_reaches_only_the_one_who_asked(world, thread):
    seer = world.character("Seer (Strength 5X; Radar Sense 12)", world.alice)
    thread.do(do="add", characters=[{"character": seer.pk}])
    page = Page(world, thread)
    thread.do(world.alice, 20, do="use", by=page.cast()["Seer"]["id"], use="Radar Sense")
    page.press("", "Tell only them", text="Two ticking parcels.")
    assert ["ticking" in page.html(each) for each in (world.alice, world.bob)] == [True, False]
