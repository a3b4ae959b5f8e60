from dataclasses import replace

import pytest

from saga.cards import commands
from saga.cards.advice.offers import offers
from saga.cards.advice.preview import preview
from saga.cards.authority import authorise
from saga.cards.gm.roster import carried_over
from saga.cards.narration import narrate
from saga.cards.view import see
from saga.refusal import Forbidden
from saga.viewer import Viewer
from tests.saga.cards.fight import Fight, hero, npc

GM, ADA = Viewer(gm=True), Viewer(heroes=frozenset({"ada"}))


def table(**options):
    return Fight(
        hero("Ada (Intellect 5X, Edge 1; Medicine)", "3S 6A 9W"),
        hero("Bo (Intellect 4X, Edge 1)", "3A 5S 7W"),
        npc("Cur (Agility 4X)"),
        **{"start": False} | options,
    )


def answers(fight, viewer=GM):
    (check,) = see(fight.state, viewer).table.checks
    return [(each.name, each.outcome, each.score, each.against) for each in check.answers]


def test_b5_every_hero_is_asked_and_the_skill_helps_whoever_has_it():
    fight = table()
    fight.do("call_check", ability="intellect", skill="medicine", difficulty="challenging")
    assert fight.asked == [("check", "ada"), ("check", "bo")]
    fight.answer("3S")
    assert answers(fight) == [("Ada", "succeeded", 8, 8), ("Bo", "waiting", None, None)]
    fight.answer("3A")
    assert fight.asked == [("push", "bo")] and answers(fight)[1][1] == "waiting"
    fight.answer(decline=True)
    assert answers(fight, ADA) == [("Ada", "succeeded", 8, 8), ("Bo", "failed", 7, 12)]


def test_b5_a_push_counts_in_the_answer():
    fight = table()
    fight.do("call_check", heroes=["bo"], ability="intellect", difficulty="challenging")
    fight.answer("3A")
    fight.answer("5S")
    assert answers(fight) == [("Bo", "succeeded", 12, 12)]


def test_b5_a_check_in_a_fight_takes_no_action_and_goes_with_its_exchange():
    fight = table(start=True)
    fight.do("pass", by="bo")
    fight.do("call_check", ability="intellect", difficulty="easy")
    fight.refused("B8", "start_exchange")
    fight.answer()
    fight.answer(decline=True)
    assert fight["ada"].has_action
    assert [each[1] for each in answers(fight)] == ["succeeded", "declined"]
    fight.do("start_exchange")
    assert see(fight.state, GM).table.checks == ()


def test_b5_a_player_learns_the_same_of_a_secret_check_however_hard_it_is():
    def learned(difficulty):
        fight = table()
        fight.do("move_card", card="5D", to="doom_bank")
        fight.do("call_check", ability="intellect", difficulty=difficulty, secret=True)
        play = commands.Answer(prompt=fight.state.prompts[0].id, cards=("6A",))
        before = see(fight.state, ADA), preview(fight.state, ADA, play, with_odds=True)
        fight.answer("6A")
        sight = see(fight.state, ADA, [fight.events])
        return (before, sight, [narrate(each) for each in sight.events[0]]), answers(fight)[0]

    (easy, won), (hard, lost) = learned("average"), learned("challenging")
    assert easy == hard
    assert (won, lost) == (("Ada", "succeeded", 11, 8), ("Ada", "failed", 11, 12))
    assert "Ada scores 11." in [line.text for line in easy[2]]


def test_b5_calling_it_off_drops_what_is_unsettled_and_loses_no_card():
    fight = table()
    fight.do("call_check", ability="intellect", difficulty="challenging")
    fight.answer("3S")
    assert fight.asked == [("push", "ada"), ("check", "bo")]
    check = fight.state.checks[0].id
    fight.do("close_check", check=check)
    assert (fight.state.tasks, fight.state.checks, len(fight.state.all_cards())) == ((), (), 96)
    fight.refused("B5", "close_check", check=check)


def test_b5_one_hero_can_be_excused_or_removed():
    fight = table()
    fight.do("call_check", ability="intellect")
    fight.do("call_off", prompt=fight.state.prompts[0].id)
    fight.do("remove", who="bo")
    assert answers(fight) == [("Ada", "called off", None, None)]


def test_b5_checks_of_different_heroes_run_side_by_side_and_a_new_one_clears_the_settled():
    fight = table()
    fight.do("call_check", heroes=["ada"], ability="intellect", difficulty="easy")
    fight.refused("B5", "call_check", ability="agility")
    fight.do("call_check", heroes=["bo"], ability="strength")
    fight.answer()
    fight.do("call_check", heroes=["ada"], ability="agility")
    assert [each.ability for each in fight.state.checks] == ["strength", "agility"]
    assert carried_over(replace(fight.state, tasks=()), fight.state.options).checks == ()


def test_b5_only_a_gm_calls_for_a_check_and_only_of_heroes_on_their_feet():
    fight = table()
    with pytest.raises(Forbidden):
        authorise(fight.state, ADA, commands.CallCheck(ability="agility"))
    fight.do("adjust", who="bo", out=True)
    fight.refused("B5", "call_check", heroes=["cur"], ability="agility")
    fight.refused("B5", "call_check", heroes=["bo"], ability="agility")
    fight.refused("B6", "call_check", ability="agility", skill="Medcine")
    fight.do("call_check", ability="agility")
    assert fight.asked == [("check", "ada")]
    for other in ({"using": "Intellect"}, {"skill": "Medicine"}):
        fight.refused("B5", "answer", prompt=fight.state.prompts[0].id, cards="3S", **other)


def test_b5_a_check_from_before_a_fight_does_not_come_back_after_it():
    fight = table()
    fight.do("call_check", heroes=["ada"], ability="intellect", difficulty="easy")
    fight.answer()
    fight.do("start_exchange")
    fight.do("end_fight")
    assert see(fight.state, GM).table.checks == ()


def test_b5_a_modifier_to_the_next_action_helps_one_check():
    fight = table()
    fight.do("intervene", who=["ada"], how={"tool": "modifier", "amount": 4, "reason": "a torch"})
    needs = []
    for card in ("9W", "6A"):
        fight.do("call_check", heroes=["ada"], ability="intellect")
        fight.answer(card)
        needs.append(answers(fight)[0][3])
    assert needs == [4, 8]


def test_b5_the_answer_on_offer_is_one_that_is_taken():
    fight = table()
    fight.do("call_check", heroes=["ada"], ability="intellect", skill="Medicine")
    (offer,) = offers(fight.state, ADA, "ada").answers
    assert (offer.using, offer.skill, offer.base) == ("Intellect", "Medicine", 5)
    fight.answer("6A", using=offer.using, skill=offer.skill)
    assert answers(fight) == [("Ada", "succeeded", 11, 4)]
