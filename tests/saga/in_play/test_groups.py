"""B9, E2: a group of mooks is affected one at a time, unless the use covers an area."""

from dataclasses import replace

import pytest

from saga.cards.commands import Arrival
from tests.saga.in_play.bout import ADA, Cards


def against_a_mob(ada, health=40):
    bout = Cards(ada=ada)
    sheet = replace(bout["bo"].sheet, name="Mob", health=health)
    bout.do("join", arrivals=[Arrival(id="mob", sheet=sheet, hero=False, group_size=3)])
    return bout


@pytest.mark.parametrize(
    ("power", "condition", "lost"),
    [("Ensnarement", "Held 12", 0), ("Mind Control", "Controlled", 0), ("Poison", "Poisoned 12", 13)],
)
def test_e2_the_one_who_is_hit_is_singled_out(power, condition, lost):
    bout = against_a_mob(f"{power} 12")
    shown = bout.preview(ADA, "attack", by="ada", target="mob", using=power)
    assert shown.warnings == ("It affects only one of Mob.",)
    bout.attack("ada", "mob", power)
    one, rest = bout.named("Mob 2").id, bout.seen("mob")
    assert (bout.conditions(one), bout.lost(one)) == ([condition], lost)
    assert (bout.conditions("mob"), rest.standing, rest.group_size, rest.health) == ([], 2, 2, 40)


def test_e2_a_condition_goes_down_with_the_one_who_falls():
    bout = against_a_mob("Stun Blast 12", health=10)
    bout.attack("ada", "mob", "Stun Blast")
    assert (bout.conditions("mob"), bout.seen("mob").standing, len(bout.everyone)) == ([], 2, 3)


def test_e2_an_area_affects_them_all():
    bout = against_a_mob("Ensnarement 12 (Stunts: Area)")
    bout.use("ada", "Ensnarement", "mob", mode="Area")
    assert (bout.conditions("mob"), bout.seen("mob").standing) == (["Held 12"], 3)


def test_b9_a_group_is_not_thrown():
    bout = against_a_mob("Strength 20X")
    bout.impose("mob", "Held")
    with bout.refuses("E8", "whole group"):
        bout.use("ada", "Throw", "bo", object="mob")
