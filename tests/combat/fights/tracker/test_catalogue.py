"""The catalogue's uses, played through the pane's real form, do what it showed."""

import json
import random
from dataclasses import replace

import pytest

from combat.models import Encounter
from combat.selectors import Look
from saga import cards
from saga.cards import commands, events
from saga.catalogue import power_named
from saga.catalogue.definitions import DEFINITIONS
from saga.chance import Stacked
from saga.sheet import Gear, Power, Skill
from saga.values import to_json
from tests.combat.fights.tracker.screen import Screen, played_sums

pytestmark = [pytest.mark.one_pass, pytest.mark.slow]

ENTRIES = [each for each in DEFINITIONS if each.section in ("power", "skill") and (each.uses or each.stunts)]


class Range:
    """Ada, with one entry at a time, against Brute and beside Bo. Each try starts from the same table."""

    def __init__(self, world, monkeypatch, actor="Ada"):
        self.world, self.actor, self.previews = world, world.ids[actor], []
        self.targets = [world.ids[each] for each in (("Brute", "Bo") if actor == "Ada" else ("Bo", "Lurker"))]
        world.gm.api("PATCH", world.at, {"options": {"turn_order": "free"}})
        crate = {"tool": "object", "name": "Crate", "material": 4, "weight": 3}
        world.do(do="intervene", who=[self.actor], how=crate)
        world.begin()
        self.screen, self.opening = Screen(world, world.alice if actor == "Ada" else world.gm), world.state()
        preview = Look.preview

        def noted(look, play):
            self.previews.append((play, preview(look, play)))
            return self.previews[-1][1]

        monkeypatch.setattr(Look, "preview", noted)

    def set_up(self, state):
        Encounter.objects.filter(pk=self.world.encounter.pk).update(snapshot=to_json(state))

    def armed_with(self, entry):
        sheet = replace(self.opening.combatant(self.actor).sheet, powers=())
        if entry.section == "power":
            stunts = tuple(each for each in entry.stunts if not power_named(each))
            sheet = replace(sheet, powers=(Power(name=entry.name, intensity=8, stunts=stunts),))
        elif entry.section == "skill":
            sheet = replace(
                sheet, skills=(Skill(name=entry.name),), equipment=(Gear(name="Shield", bonus=2),)
            )
        return cards.apply(self.opening, commands.ReplaceSheet(who=self.actor, sheet=sheet), Stacked())[0]

    def play_each_use(self, entry):
        """Yields each of the entry's uses that was open against someone, once it has been checked."""
        state = self.armed_with(entry)
        self.set_up(state)
        folded = {"manoeuvres": "yes" if entry.section == "manoeuvre" else "", "everyone": "yes"}
        self.screen.dock.sent = {"seat": self.actor, "by": self.actor}
        listed = self.screen.pick(target=self.targets[0], **folded)
        for key in (
            each for each in listed.one_of.get("attack", ()) if json.loads(each).get("use") == entry.name
        ):
            for target in self.targets:
                self.screen.dock = listed
                dock = self.screen.pick(attack=key, target=target, cards="9W.1")
                if not dock.picked_is_closed:
                    assert dock.ready, (key, dock.text("score", "div"))
                    yield self.play(dock)
                    self.set_up(state)
                    break

    def play(self, dock):
        play, shown = self.previews[-1]
        assert self.screen.play() == 200, play
        step = self.world.encounter.steps.latest("number")
        assert step.commands()[-1] == play
        happened = step.events()
        if dock["cards"] and dock.picked != "Chase":
            score, need = dock.sums()
            was = played_sums(self.world, step, self.actor)
            assert score == was[0] and need in (None, was[1]), play
        settled = next((each for each in happened if isinstance(each, events.Resolved)), None)
        if settled and not shown.will_flip:
            assert shown.enough in (None, settled.success), play
            dealt = [
                e.damage.total for e in happened if isinstance(e, events.Damaged) and e.who.id == play.target
            ]
            assert dealt[:1] == ([shown.damage.total] if shown.damage and settled.success else []), play
        return play


def test_a_sample_of_the_catalogue_plays_what_it_previewed(world, monkeypatch):
    rng, place = random.Random(11), Range(world, monkeypatch)
    always = ("Teleportation", "Telepathy", "Fire Control", "Throw", "Called shot", "Throw a friend", "Shove")
    sample = [each for each in DEFINITIONS if each.name in always and each.section != "stunt"]
    played = [play for entry in (*sample, *rng.sample(ENTRIES, 6)) for play in place.play_each_use(entry)]
    assert {each.use for each in played} > set(always)
