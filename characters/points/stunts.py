"""E4: the stunts that a hero has won in card play. They are read from the logs, so an undo takes one back."""

from collections.abc import Iterator

from characters.models import Character
from saga.cards.events import StuntWon
from saga.catalogue import name_key
from saga.values import value

_WINNING = '"event":"stunt_won"'


@value
class WonStunt:
    power: str
    stunt: str


def buyable(character: Character) -> list[WonStunt]:
    """Lists the stunts that a hero has won with a power that they still have, and hasn't bought yet."""
    found = {}
    for event in _wins(character) if character.is_approved_hero else ():
        power = character.revision.sheet.power(event.power)
        if power and name_key(event.stunt) not in map(name_key, (*power.stunts, *power.each_stunt)):
            found[power.name, name_key(event.stunt)] = WonStunt(power=power.name, stunt=event.stunt)
    return list(found.values())


def _wins(hero: Character) -> Iterator[StuntWon]:
    """Yields a hero's wins in the encounters that players can see. One who has left a table goes by name."""
    encounters = hero.campaign.encounters.filter(hidden=False)
    tried = encounters.filter(steps__do="try_stunt").values("pk")
    for encounter in encounters.filter(pk__in=tried).only("campaign", "snapshot").order_by("pk"):
        steps = encounter.steps.filter(stored_events__contains=_WINNING, undone_by=None).order_by("number")
        wins = [each for step in steps for each in step.events() if isinstance(each, StuntWon)]
        characters = {each.id: each.character for each in encounter.state().combatants} if wins else {}
        for win in wins:
            if characters[win.who.id] == hero.pk if win.who.id in characters else win.who.name == hero.name:
                yield win
