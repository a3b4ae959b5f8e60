import random

import pytest

from saga.simulation import results, setups
from tests.saga.cards.fight import Fight, hero, npc
from tests.saga.cards.test_properties import random_fight
from tests.saga.d20.play import Play
from tests.saga.d20.test_properties import random_scene

GIANT = "Giant (Strength 30X, Agility 20X, Edge 4)"
GNAT = "Gnat (Strength 1X, Agility 1X, Edge 1)"


def report(setup, fights=40):
    ready = setups.ready(setup)
    return results.report(setups.play(ready, map(random.Random, range(fights))), setups.cast_of(ready))


@pytest.mark.parametrize(
    ("setup", "chance"),
    [
        (Fight(hero(GIANT), npc(GNAT, at=3)).state, 1),
        (Fight(hero(GNAT), npc(GIANT)).state, 0),
        (Play(GIANT, f"!{GNAT}").scene, 1),
        (Play(GNAT, f"!{GIANT}").scene, 0),
    ],
)
def test_a_mismatch_goes_one_way_and_the_wounds_are_the_winners(setup, chance):
    found = report(setup)
    giant, gnat = sorted(found.cast, key=lambda each: each.name)
    assert (found.heroes_win.chance, giant.goes_down, gnat.goes_down) == (chance, 0, 1)
    assert giant.wounds_dealt >= 17 > gnat.wounds_dealt and sum(found.lengths.values()) == pytest.approx(1)


def test_d20_twins_win_about_half_the_time():
    twin = "(Strength 8X, Agility 8X, Edge 2)"
    found = report(Play(f"Ada {twin}", f"!Eve {twin}").scene, 400).heroes_win
    assert found.low < 0.5 < found.high


def test_a_stalemate_is_stopped_and_not_won():
    wall = "(Strength 1X, Edge 1; Invulnerability (Physical))"
    found = report(Fight(hero(f"Ada {wall}"), npc(f"Eve {wall}")).state, 3)
    assert (found.unfinished, found.heroes_win.chance, found.mean_length) == (1, 0, results.LONGEST_FIGHT)


@pytest.mark.slow
@pytest.mark.parametrize("source", [random_fight, random_scene])
def test_the_tactics_are_legal_from_any_position(source, monkeypatch):
    for runner in ("card_fight", "d20_tactics"):
        monkeypatch.setattr(f"saga.simulation.{runner}.LONGEST_FIGHT", 4)
    played = 0
    for state, *_ in (step for seed in range(25) for step in list(source(seed))[10::20]):
        if len({each.with_heroes for each in setups.cast_of(state)}) == 2:
            played += report(state, 2).fights
    assert played > 150


def test_the_margin_is_wilsons():
    found = results.estimate(81, 263)
    assert (round(found.low, 4), round(found.high, 4)) == (0.2553, 0.3662)
    assert results.estimate(100, 100).margin == pytest.approx(0.037, abs=0.001)
