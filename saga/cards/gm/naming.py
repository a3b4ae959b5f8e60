"""C10: the GM names a place, or gives it a picture."""

from dataclasses import replace

from saga.cards.commands import NamePlace
from saga.cards.events import Overridden
from saga.cards.places import MOST_PLACES, place_at, place_name
from saga.cards.table import Table
from saga.refusal import Refusal
from saga.values import given


def name_place(table: Table, command: NamePlace) -> None:
    before, was_called = place_at(table.places, command.at), table.place_name(command.at)
    place = replace(before, **given(name=command.name, picture=command.picture))
    others = [each for each in table.places if each.at != place.at]
    if place == before:
        raise Refusal("C10", f"That changes nothing about {was_called}.")
    if len(others) >= MOST_PLACES:
        raise Refusal("C10", f"An encounter has at most {MOST_PLACES} places with a name or a picture.")
    if place.name and any(each.name.casefold() == place.name.casefold() for each in others):
        raise Refusal("C10", f"Another place is already called {place.name}.")
    kept = [*others, place] if place.name or place.picture else others
    table.places = tuple(sorted(kept, key=lambda each: each.at))
    called = place_name(table.places, place.at)
    if called != was_called:
        table.tell(Overridden(text=f"{was_called[0].upper()}{was_called[1:]} is now called {called}."))
    elif place.picture == before.picture:
        table.tell(Overridden(text=f"The name {called} stays as it is."))
    if place.picture != before.picture:
        news = "is a new picture" if place.picture else "is no longer a picture"
        table.tell(Overridden(text=f"There {news} of {called}."))
