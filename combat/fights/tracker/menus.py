"""E1: the menus of the use that is picked: its attack, its object, its place and its choice."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from django.utils.text import capfirst

from combat.fights.tracker.posting import picked_play
from combat.fights.tracker.selection import Selection, offer_key
from combat.selectors import Look
from plumbing.problems import Problem
from saga.cards.advice.offers import Offers
from saga.cards.advice.preview import Playing, preview
from saga.cards.commands import FARTHEST_POSITION
from saga.cards.places import place_name
from saga.cards.rules.distance import FARTHEST_BAND
from saga.cards.view import CombatantView, TableView
from saga.in_play.offering import UseOffer
from saga.refusal import Refusal

_NAMES = ("made_with", "object", "to", "choice")


class Menu(NamedTuple):
    """A field of the selection, with its values and their labels."""

    name: str
    label: str
    options: dict[str, str]
    picked: str = ""


def holding(selection: Selection, menus: list[Menu]) -> Selection:
    """Makes a selection hold what its menus show, and nothing for those that aren't there."""
    picked = dict.fromkeys(_NAMES, "") | {menu.name: menu.picked for menu in menus}
    return replace(
        selection,
        made_with=picked["made_with"],
        object=picked["object"],
        to=picked["to"],
        choice=picked["choice"],
    )


def menus_of(
    look: Look, table: TableView, seat: CombatantView, offered: Offers, use: UseOffer, selection: Selection
) -> list[Menu]:
    """Lists a use's menus. Each has only what the engine would take, given what those before it hold."""
    found: list[Menu] = []
    for menu in _in_full(table, seat, offered, use, selection):
        if menu.name == "to" and holding(selection, found).object and not use.is_attack:
            continue  # An object is remade where it stands.
        tries = {key: holding(selection, [*found, menu._replace(picked=key)]) for key in menu.options}
        open_ones = [key for key, tried in tries.items() if _would_stand(look, tried)]
        found.append(_narrowed(menu, open_ones, getattr(selection, menu.name)))
    return found


def _narrowed(menu: Menu, open_ones: list[str], chosen: str) -> Menu:
    """Picks what was chosen if it is still on the menu, or else a default. An object gets no stand-in."""
    if menu.name == "object" and chosen and chosen not in open_ones:
        options = {chosen: menu.options.get(chosen, "Choose again")} | {k: menu.options[k] for k in open_ones}
        return menu._replace(options=options, picked=chosen)
    # With nothing open, one stays, and its preview says why.
    left = open_ones or list(menu.options)
    picked = next(each for each in (chosen, menu.picked, *left) if each in left)
    return menu._replace(options={key: menu.options[key] for key in open_ones or [picked]}, picked=picked)


def _would_stand(look: Look, selection: Selection) -> bool:
    try:
        play = picked_play(look, replace(selection, cards=()))
        assert isinstance(play, Playing)
        preview(look.state, look.viewer, play)
    except (Problem, Refusal):
        return False
    return True


def _in_full(
    table: TableView, seat: CombatantView, offered: Offers, use: UseOffer, selection: Selection
) -> Iterator[Menu]:
    """Yields each menu with all that it could hold, and its default picked."""
    by_id = {each.id: each for each in table.combatants}
    attacks = {offer_key(each): each.label for each in offered.attacks if not each.touch}
    if "attack" in use.takes and attacks:
        yield Menu("made_with", "Made with", attacks)
    things = {each: by_id[each].name for each in use.objects}
    if "object" in use.takes and use.use == "Chase":
        yield Menu("object", "Vehicle", {"": "None"} | things)
    elif "object" in use.takes and not use.is_attack:
        yield Menu("object", "Object", {"": "None"} | things)
    elif "object" in use.takes and things:
        yield Menu("object", "Throwing", things)
    if "to" in use.takes:
        yield Menu("to", "Where", _places(table, seat), str(by_id.get(selection.target, seat).at))
    if "choice" in use.takes and use.choices:
        yield Menu("choice", "Which", {"": "The best"} | {each: each for each in use.choices})


def _places(table: TableView, seat: CombatantView) -> dict[str, str]:
    """Lists the places in sight, nearest first."""
    present = {each.at: f", by {each.name}" for each in reversed(table.combatants)} | {seat.at: ", here"}
    around = range(seat.at - FARTHEST_BAND, seat.at + FARTHEST_BAND + 1)
    places = sorted((at for at in around if abs(at) <= FARTHEST_POSITION), key=lambda at: abs(at - seat.at))
    return {str(at): capfirst(place_name(table.places, at)) + present.get(at, "") for at in places}
