"""A tracker, driven as a browser would drive it."""

import json
import re
from html import unescape
from html.parser import HTMLParser

from django.utils.html import strip_tags

from saga.cards import events
from saga.cards.rules.scoring import standing_of
from saga.cards.state import Contest
from saga.cards.table import Table
from saga.chance import Stacked


class Dock(HTMLParser):
    """The form `#play`: what it holds, and what can be picked on it."""

    def __init__(self, html):
        super().__init__()
        self.html, self.sent, self.one_of, self.any_of, self.tabs = html, {}, {}, [], []
        self.select, self.ready = None, False
        self.feed(re.search(r'<form id="play".*?</form>', html, re.S)[0])

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name, kind, value = given.get("name"), given.get("type"), given.get("value") or ""
        if given.get("id") == "go":
            self.ready = "disabled" not in given
        if given.get("data-set") == "tab":
            self.tabs.append(value)
        if tag == "select":
            self.select = None if "form" in given else name
        if "form" in given or "disabled" in given:
            return
        if tag == "option" and self.select:
            self.one_of.setdefault(self.select, []).append(value)
            if "selected" in given or self.select not in self.sent:
                self.sent[self.select] = [value]
        elif tag == "input":
            if kind == "radio":
                self.one_of.setdefault(name, []).append(value)
            if kind == "checkbox":
                self.any_of.append((name, value))
            if kind not in ("radio", "checkbox") or "checked" in given:
                self.sent.setdefault(name, []).append(value)

    def __getitem__(self, name):
        return self.sent.get(name, [""])[-1]

    @property
    def faces(self):
        """The ids of those whom a tap on the board would target."""
        return re.findall(r'data-aim="(.+?)"', self.html)

    def key(self, use, mode=None):
        """The value of a use's radio button."""
        keys = {
            (each.get("use"), each.get("mode")): key
            for key in reversed(self.one_of["attack"])
            if (each := json.loads(key))
        }
        return keys[use, mode]

    @property
    def picked(self):
        """The name of the use that is picked, if one is."""
        return json.loads(self["attack"] or "{}").get("use")

    @property
    def picked_is_closed(self):
        return bool(re.search(r'class="chip use shut">\s*<input[^>]*\schecked', self.html))

    def text(self, element_id, tag):
        inside = re.search(rf'id="{element_id}"[^>]*>(.*?)</{tag}>', self.html, re.S)[1]
        return " ".join(unescape(strip_tags(inside)).split())

    @property
    def button(self):
        return self.text("go", "button")

    def sums(self):
        """The score and the number to reach, as far as they are shown."""
        found = (re.search(each, self.html) for each in (r'id="running-total"[^>]*>(\d+)', r"need (-?\d+)"))
        return [int(each[1]) if each else None for each in found]


class Screen:
    """One person's tracker, without the browser."""

    def __init__(self, world, person):
        self.browser, self.at = person.browser, f"/{world.fight}"
        self.dock = Dock(self.browser.get(f"{self.at}table/").text)

    def pick(self, **changes):
        self.dock = Dock(self.browser.get(f"{self.at}table/", self.dock.sent | changes).text)
        return self.dock

    def use(self, name, mode=None, **changes):
        return self.pick(attack=self.dock.key(name, mode), **changes)

    def press(self, label, **typed):
        """Presses the one button with this label, among those that carry their own command."""
        buttons = re.findall(
            r'<button[^>]*?name="command"\s+value="([^"]*)"[^>]*>(.*?)</button>', self.dock.html, re.S
        )
        (command,) = (
            value for value, inside in buttons if " ".join(strip_tags(inside).split()).startswith(label)
        )
        return self.play(command=unescape(command), **typed)

    def play(self, **typed):
        reply = self.browser.post(f"{self.at}command/", self.dock.sent | {"command": "play"} | typed)
        self.dock = Dock(reply.text)
        return reply.status_code


def played_sums(world, step, chooser):
    """The chooser's score and the number to reach, less what was flipped."""
    state = world.state()
    going_on = [each for each in state.tasks if isinstance(each, Contest) and each.play.by == chooser]
    settled = [each for each in step.events() if isinstance(each, events.Resolved)]
    result = next((each for each in settled if each.who.id == chooser), None)
    if result is None and going_on:
        result = standing_of(Table(state, Stacked(), rehearsal=True), max(going_on, key=lambda each: each.id))
    return result and [
        part and sum(term.value for term in part.terms if not term.label.startswith("flip "))
        for part in (result.score, result.against)
    ]


def join(world, block, player=None, **addition):
    """Brings in an NPC, or a hero for a player, and returns their id in the fight."""
    made = world.character(block, player and world.member(f"maker{len(world.ids)}", "player"))
    if player:
        world.gm.api("PATCH", f"characters/{made.pk}/", {"owner": player.user.pk})
    world.do(do="add", characters=[{"character": made.pk, **addition}])
    joined = world.state().combatants[-1]
    world.ids[joined.name] = joined.id
    return joined.id
