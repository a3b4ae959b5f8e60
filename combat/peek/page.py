"""What a GM sees of the selected NPC's sheet, beside the place where they act."""

from typing import Any, NamedTuple

from combat.selectors import Look
from plumbing.render_cache import part
from saga.abilities import Ability
from saga.cards.view import CombatantView
from saga.in_play import repertoire
from saga.in_play.bearer import Bearer
from saga.sheet import Power, Sheet
from saga.viewer import Viewer


class Item(NamedTuple):
    text: str
    note: str = ""
    stopped: bool = False


class Glance(NamedTuple):
    """All that a glance is rendered from, and so the key under which its HTML is kept."""

    name: str
    scores: tuple[tuple[Ability, int], ...]
    sheet: Sheet
    written: tuple[Power, ...]
    biting: tuple[str, ...]

    @property
    def lines(self) -> list[tuple[str, list[Item]]]:
        sheet = self.sheet
        left = {each.name for each in sheet.everything()}
        stopped = [Item(each.name, "not working", True) for each in self.written if each.name not in left]
        lines = [
            ("Uses", [*map(self._power, sheet.everything()), *stopped]),
            ("Skills", [Item(each.name) for each in sheet.skills]),
            ("Calling", [Item(sheet.calling)] if sheet.calling else []),
            ("Hindrances", [Item(e, "bites now" if e in self.biting else "") for e in sheet.hindrances]),
        ]
        return [(title, items) for title, items in lines if items]

    def _power(self, power: Power) -> Item:
        """Names its uses and stunts, or else what it applies to."""
        modes = [each.mode for each in repertoire.of_power(self.sheet, power) if each.mode]
        return Item(f"{power.name} {power.rating}".strip(), ", ".join(dict.fromkeys(modes or power.stunts)))


def glance(bearer: Bearer | None, viewer: Viewer) -> str:
    """Renders an NPC in brief for a GM. Anyone else gets nothing."""
    if not (viewer.gm and bearer) or bearer.hero or bearer.thing:
        return ""
    scores = tuple((each, bearer.score(each)) for each in Ability)
    shown = Glance(bearer.name, scores, bearer.sheet, bearer.own_sheet.everything(), bearer.biting)
    return part("combat/peek/glance.html", glance=shown)


def context(look: Look, seat: CombatantView | None) -> dict[str, Any]:
    """Gives the context of `peek/sheet.html`."""
    return {"glance": glance(look.state.combatant(seat.id) if seat else None, look.viewer)}
