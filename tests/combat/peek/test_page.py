"""A selected NPC at a glance."""

import pytest

from tests.combat.fights.tracker.screen import Screen, join

pytestmark = pytest.mark.one_pass

WISP = """Wisp (Strength 2X, Agility 11X, Intellect 6X, Willpower 7X, Health 17; Flight 9; Ensnarement 8;
Calling: Greed; Hindrances: Overconfident)"""


def test_the_gm_sees_the_selected_npc_as_it_stands_and_no_hero(world):
    wisp, screen = join(world, WISP), Screen(world, world.gm)
    world.do(do="intervene", who=[wisp], how={"tool": "suppress", "power": "Flight"})
    glance = screen.pick(seat=wisp).text("glance", "section")
    for words in ("Agility 11", "Ensnarement 8", "Flight (not working)", "Calling Greed", "Overconfident"):
        assert words in glance
    assert 'id="glance"' not in screen.pick(seat=world.ids["Ada"]).html
    assert 'id="glance"' not in Screen(world, world.alice).pick(seat=wisp).html
