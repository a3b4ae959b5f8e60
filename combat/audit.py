"""Rebuilds an encounter from its log alone, to check the snapshot against."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from combat.models import Encounter, Happenings, Step
from combat.scenes.requests import Rolled
from saga import cards, d20
from saga.cards import State, events
from saga.cards.gm.undo import rewind
from saga.d20 import view as scene_view
from saga.d20.table import Die
from saga.values import from_json


class _Recorded:
    """Luck that repeats the shuffles in a step's events."""

    def __init__(self, happened: Iterable[events.Event]) -> None:
        self.orders = [event.order for event in happened if isinstance(event, events.Shuffled)]

    def shuffle(self, pile: list[Any], /) -> None:
        order = self.orders.pop(0)
        pile.sort(key=lambda card: order.index(card.id))


def replayed(encounter: Encounter) -> State:
    state: State = from_json(State, encounter.opening)
    before: dict[int, State] = {}
    for step in encounter.steps.filter(number__gt=encounter.opening_step).order_by("number").iterator():
        before[step.pk] = state
        if step.undoes_id:
            state, _ = rewind(state, before[step.undoes_id], step.number, ())
        chance = _Recorded(step.events())
        for command in step.commands():
            state, _ = cards.apply(state, command, chance)
    return state


class Replayed(NamedTuple):
    step: Step
    scene: d20.Scene
    """As the step left it."""
    happened: Happenings


def history(encounter: Encounter, instead: Mapping[int, Rolled] | None = None) -> Iterator[Replayed]:
    """Plays a scene's steps again. `instead` has other commands for some of them, by their numbers."""
    scene: d20.Scene = from_json(d20.Scene, encounter.opening)
    earlier: dict[int, tuple[d20.Scene, int, Happenings]] = {}
    for step in encounter.steps.filter(number__gt=encounter.opening_step).order_by("number").iterator():
        before = scene
        happened: Happenings = ()
        if step.undoes_id:
            scene, notice = scene_view.rewind(scene, *earlier[step.undoes_id])
            happened = (notice,)
        elif rolled := (instead or {}).get(step.number) or Rolled.of(step):
            die = _recorded_die(rolled.dice)
            for command in rolled.commands:
                scene, more = d20.apply(scene, command, die, edition=rolled.edition)
                happened += more
        earlier[step.pk] = before, step.number, happened
        yield Replayed(step, scene, happened)


def replayed_scene(encounter: Encounter) -> d20.Scene:
    scene: d20.Scene = from_json(d20.Scene, encounter.opening)
    for each in history(encounter):
        scene = each.scene
    return scene


def _recorded_die(dice: Iterable[int]) -> Die:
    left = iter(dice)
    return lambda sides, purpose: next(left)
