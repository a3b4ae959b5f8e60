"""A fight that began before effects ends without them, and the next has them."""

from dataclasses import replace

import pytest

from saga.cards import apply
from saga.cards.commands import StartExchange
from saga.cards.events import Noted, Recovered
from saga.cards.state import EDITION
from saga.chance import Stacked
from saga.deck import Aura
from tests.saga.in_play.bout import ADA, D20, Cards, in_both


def under_the_earlier_rules(rules, **cast):
    bout = rules(**cast)
    if rules is Cards:
        bout.do("use_edition", edition=2)
    else:
        bout.scene = replace(
            bout.scene, participants=tuple(replace(each, effects=False) for each in bout.everyone)
        )
    return bout


def catch_up(bout):
    if isinstance(bout, Cards):
        assert bout.state.edition_due == 2
        bout.finish()
        assert bout.state.edition_due == EDITION
        bout.do("use_edition", edition=EDITION)
        bout.next()
    else:
        bout.do("stop_phases")


@in_both
def test_e1_there_are_no_uses_or_tools_until_the_fight_ends(rules):
    bout = under_the_earlier_rules(rules, ada="Ensnarement 12; Hindrances: Phobic")
    bout.next()
    assert (bout.view().effects, bout.offers("ada", "bo").uses) == (False, ())
    for refused in (
        lambda: bout.use("ada", "Ensnarement", "bo"),
        lambda: bout.impose("bo", "Held"),
        lambda: bout.do("switch_hindrance", by="ada", hindrance="Phobic"),
    ):
        with bout.refuses("E1", "earlier rules"):
            refused()
    catch_up(bout)
    bout.use("ada", "Ensnarement", "bo")
    assert (bout.view().effects, bout.conditions("bo")) == (True, ["Held 12"])


@in_both
def test_e3_mind_control_wounds_until_the_fight_ends(rules):
    bout = under_the_earlier_rules(rules, ada="Mind Control 12", cy="")
    bout.attack("ada", "bo", "Mind Control")
    assert (bout.lost("bo"), bout.seen("bo").side) == (13, "villains")
    catch_up(bout)
    bout.attack("ada", "cy", "Mind Control")
    assert (bout.lost("cy"), bout.seen("cy").side) == (0, "heroes")


@in_both
def test_e5_hindrances_and_passive_powers_do_nothing_until_the_fight_ends(rules):
    weak = "Strength 9X; Quills 20; Hindrances: Frail"
    bout = under_the_earlier_rules(rules, ada="Strength 12X", bo=weak, cy=weak)
    bout.attack("ada", "bo")
    assert (bout.lost("bo"), bout.lost("ada")) == (17 - 9, 0)
    catch_up(bout)
    bout.attack("ada", "cy")
    assert (bout.lost("cy"), bout.lost("ada")) == (17, 20 - 12)


def test_e2_an_old_label_stays_a_label():
    bout = under_the_earlier_rules(Cards, bo="Strength 12X")
    bout.do("adjust", who="bo", add_condition={"name": "Paralysed"})
    bout.attack("bo", "ada")
    catch_up(bout)
    bout.attack("bo", "ada")
    assert (bout.conditions("bo"), bout.lost("ada")) == (["Paralysed"], 26)


@pytest.mark.parametrize(
    ("power", "old", "new"), [("Leaping", "strength", "agility"), ("Life Drain", "willpower", "intellect")]
)
def test_e3_two_powers_keep_their_old_suits_until_the_fight_ends(power, old, new):
    bout = under_the_earlier_rules(Cards, ada=f"{power} 12")
    action = {"by": "ada", "using": power, "difficulty": "easy"}
    assert bout.preview(ADA, "action", **action).trumps == (old,)
    catch_up(bout)
    assert bout.preview(ADA, "action", **action).trumps == (new,)


def test_e1_a_harmless_power_wounds_in_d20_until_the_phases_stop():
    bout = under_the_earlier_rules(D20, ada="Wall-Crawling 12")
    bout.attack("ada", "bo", "Wall-Crawling")
    assert bout.lost("bo") == 13
    catch_up(bout)
    with bout.refuses("D2"):
        bout.attack("ada", "bo", "Wall-Crawling")


def test_a_pending_attack_is_stored_as_it_was_before_effects():
    """Otherwise a stored fight would differ from the one that its log rebuilds."""
    bout = under_the_earlier_rules(Cards, eve="", bo="Strength 12X; Flight 9")
    bout.do("attack", by="bo", target="ada", further_targets=["eve"])
    assert {(each.play.effort.ability, each.play.effort.edge) for each in bout.state.tasks} == {(None, None)}


@pytest.mark.parametrize(("edition", "order"), [(2, [Noted, Recovered]), (EDITION, [Recovered, Noted])])
@pytest.mark.parametrize("until", ["positive_aura", "exchanges"])
def test_e2_conditions_end_before_recovery_only_under_the_earlier_rules(edition, order, until):
    bout = Cards()
    bout.do("use_edition", edition=edition)
    bout.do("adjust", who="ada", health=5, add_condition={"name": "Dizzy", "until": until})
    bout.next()
    bout.stack(aura=Aura.POSITIVE)
    _, happened = apply(bout.state, StartExchange(), Stacked())
    assert [type(each) for each in happened if isinstance(each, Noted | Recovered)] == order
