from saga.d20 import commands
from saga.d20.advice.preview import preview
from saga.d20.view import see, witnessed
from saga.viewer import Viewer
from tests.saga.d20.play import Play

GM, ADA = Viewer(gm=True), Viewer(heroes=frozenset({"ada"}))


def scene():
    return Play("Ada (Intellect 5X, Edge 1; Medicine)", "Bo (Intellect 4X, Edge 1)", "!Cur (Agility 4X)")


def roll(play, *dice, **fields):
    question = play.view.questions[0]
    play.do("answer_check", *dice, by=question.who, question=question.id, **fields)


def answers(play):
    (check,) = see(play.scene, GM).checks
    return [(each.name, each.outcome, each.score, each.against) for each in check.answers]


def test_d2_every_hero_is_asked_and_the_skill_helps_whoever_has_it():
    play = scene()
    play.do("call_check", ability="intellect", skill="Medicine", difficulty="daunting")
    assert play.asked == [("check", "ada"), ("check", "bo")]
    roll(play, 5)
    roll(play, 10)
    assert answers(play) == [("Ada", "succeeded", 12, 12), ("Bo", "failed", 15, 16)]


def test_d2_a_check_takes_no_action_and_ending_the_phase_rolls_for_the_rest():
    play = scene()
    play.do("next_phase")
    play.do("call_check", ability="intellect")
    play.refused("D2", "roll", by="ada", using="Agility")
    roll(play, decline=True)
    assert play["ada"].actions_left == 1
    play.do("next_phase", 3)
    assert [each[1] for each in answers(play)] == ["declined", "succeeded"]


def test_p7_an_open_check_can_be_rolled_again_and_a_secret_one_cannot():
    play = scene()
    play.do("set_points", who="ada", hero_points=2)
    play.do("call_check", heroes=["ada"], ability="intellect", difficulty="daunting")
    roll(play, 1, 10, reroll=True)
    assert (answers(play), play["ada"].hero_points) == ([("Ada", "succeeded", 16, 16)], 1)
    play.do("call_check", heroes=["ada"], ability="intellect", secret=True)
    play.refused("P7", "answer_check", by="ada", question=play.view.questions[0].id, reroll=True)


def test_d2_a_player_learns_the_same_of_a_secret_check_however_hard_it_is():
    def learned(difficulty):
        play = scene()
        play.do("call_check", ability="intellect", skill="Medicine", difficulty=difficulty, secret=True)
        answer = commands.AnswerCheck(by="ada", question=play.view.questions[0].id)
        before = see(play.scene, ADA), preview(play.scene, ADA, answer, with_odds=True)
        roll(play, 4)
        return (before, see(play.scene, ADA), witnessed(play.events, ADA)), answers(play)[0]

    (easy, won), (hard, lost) = learned("automatic"), learned("daunting")
    assert easy == hard
    assert (won, lost) == (("Ada", "succeeded", 11, 0), ("Ada", "failed", 11, 12))


def test_d2_nobody_answers_anothers_check_and_the_fallen_are_excused():
    play = scene()
    play.do("call_check", ability="strength")
    play.refused("D1", "answer_check", by="bo", question=play.view.questions[0].id)
    play.do("adjust", who="ada", status="stable")
    assert play.asked == [("check", "bo")]
    play.do("close_check", check=play.scene.checks[0].id)
    assert (play.asked, play.view.checks) == ([], ())


def test_d2_the_answer_that_ends_a_phase_is_still_there_to_read():
    play = scene()
    phase = play.scene.phase
    play.do("call_check", heroes=["ada"], ability="intellect")
    for each in ("ada", "bo", "cur"):
        play.do("pass", by=each)
    assert play.scene.phase == phase
    roll(play, 5)
    assert (play.scene.phase, answers(play)) == (phase + 1, [("Ada", "succeeded", 11, 8)])


def test_d2_a_modifier_to_the_next_action_helps_one_check():
    play = scene()
    play.do("intervene", who=["ada"], how={"tool": "modifier", "amount": 4, "reason": "a torch"})
    scores = []
    for _ in range(2):
        play.do("call_check", heroes=["ada"], ability="intellect")
        roll(play, 5)
        scores.append(answers(play)[0][2])
    assert scores == [15, 11]
