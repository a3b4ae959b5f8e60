from itertools import product

import pytest

from saga.d20 import apply, commands, events
from saga.d20.advice import odds
from saga.d20.advice.preview import preview
from saga.difficulty import Difficulty
from saga.viewer import Viewer
from tests.saga.d20.play import Play

ADA = "Ada (Strength 10X, Edge 2; Energy Blast 9)"
PLAYER = Viewer(heroes=frozenset({"ada"}))


def every_roll(scene, command, dice):
    """The share of all rolls that hit, and their mean wounds, through the real engine."""
    hits = wounds = 0
    for faces in product(range(1, 21), repeat=dice):
        left = iter([*faces, 20, 20])
        _, happened = apply(scene, command, lambda sides, purpose, left=left: min(next(left), sides))
        if any(isinstance(each, events.Opposed) and each.success for each in happened):
            hits += 1
        wounds += sum(each.wounds.total for each in happened if isinstance(each, events.Damaged))
    return hits / 20**dice, wounds / 20**dice


@pytest.mark.slow
@pytest.mark.parametrize("reroll", [False, True])
def test_odds_agree_with_every_roll_of_the_dice(reroll):
    play = Play(ADA, "!Cat (Strength 20X, Agility 14X, Health 99; Acrobatics)")
    play.do("set_points", who="ada", hero_points=1)
    play.do("stand_guard", by="cat", guard={"skill": "Acrobatics"})
    attack = commands.Attack(by="ada", target="cat", using="Energy Blast", reroll=reroll)
    found = preview(play.scene, Viewer(gm=True), attack, with_odds=True).odds
    assert (found.chance, found.wounds) == pytest.approx(every_roll(play.scene, attack, 2 + reroll))

    play.do("attack", by="cat", target="ada")
    defence = commands.Defend(by="ada", question=1, using="Strength", reroll=reroll)
    found = preview(play.scene, PLAYER, defence, with_odds=True).odds
    assert (1 - found.chance, found.wounds) == pytest.approx(every_roll(play.scene, defence, 2 + reroll))


@pytest.mark.slow
def test_e3_a_lucky_npcs_reroll_counts_for_those_who_know_its_sheet():
    play = Play(ADA, "!Cat (Strength 20X, Agility 14X, Health 99; Luck Control 5)")
    attack = commands.Attack(by="ada", target="cat", using="Energy Blast")
    play.do("stand_guard", by="cat", guard={})
    play.do("attack", 1, 20, by="ada", target="cat")  # The thread sees how it defends.
    play.do("next_phase")
    found = preview(play.scene, Viewer(gm=True), attack, with_odds=True).odds
    assert (found.chance, found.wounds) == pytest.approx(every_roll(play.scene, attack, 3))
    assert preview(play.scene, PLAYER, attack, with_odds=True).odds.chance == 136 / 400


def test_a_player_learns_an_npcs_numbers_only_from_the_thread():
    attack, found = commands.Attack(by="ada", target="cat"), []
    for block in (
        "!Cat (Strength 3X, Agility 3X, Health 99)",
        "!Cat (Strength 20X, Agility 20X, Health 50; Acrobatics)",
    ):
        play = Play(ADA, block)
        found.append(preview(play.scene, PLAYER, attack, with_odds=True).odds)
    assert found[0] == found[1] and (found[0].chance, found[0].wounds) == (None, None)
    play.attack("ada", "cat", 20, 1)
    play.do("next_phase")
    assert preview(play.scene, PLAYER, attack, with_odds=True).odds.chance == 66 / 400


def test_unopposed_rolls_and_stunts():
    play = Play(ADA, "!Cat")
    roll = commands.Act(by="ada", using="Strength", difficulty=Difficulty.SUPERHUMAN)
    assert preview(play.scene, PLAYER, roll, with_odds=True).odds.chance == 9 / 20
    assert preview(play.scene, PLAYER, roll).odds is None
    wins = len([(d20, d10) for d20 in range(1, 21) for d10 in range(1, 11) if 11 + d20 > 16 + d10])
    assert odds.stunt(play["ada"], "Energy Blast", Difficulty.DAUNTING, reroll=False) == wins / 200
