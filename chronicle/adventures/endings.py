"""Works out who fought in an encounter and who won, from its log. The table may have been tidied since."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from saga.cards import events
from saga.cards.state import Combatant
from saga.catalogue.definitions import in_section
from saga.d20.state import Participant
from saga.effects.definitions import Definition
from saga.effects.passives import Grants
from saga.effects.vocabulary import Trait
from saga.in_play.bearer import HEROES
from saga.lines import counted
from saga.viewer import Who


@dataclass
class Fighter:
    name: str
    hero: bool = False
    with_heroes: bool = False
    character: int | None = None


def as_a_fighter(seen: Combatant | Participant) -> Fighter:
    """Someone who is Controlled is told of on their own side."""
    return Fighter(seen.name, seen.hero, seen.own_side == HEROES, seen.character)


class Fights:
    """Reads a card encounter's events in order. `present` is who is in sight at its table now."""

    def __init__(self, present: Iterable[Combatant], house: Iterable[Definition] = ()) -> None:
        everyone = list(present)
        self.present = {each.id: each for each in everyone if each.role == "fighter"}
        self._onlookers = {each.id for each in everyone} - self.present.keys()
        subdues = Grants(trait=Trait.SUBDUED)
        self._subduing = [each.name for each in in_section("condition", house) if subdues in each.rules]
        self._subdued: set[tuple[str, str]] = set()
        self.cast: dict[str, Fighter] = {}
        self._fights: list[tuple[set[str], set[str], int]] = []
        self._heroes: set[str] = set()
        self._blows: set[tuple[str, str]] = set()
        self._standing: set[str] = set()
        self._fallen: set[str] = set()
        self._exchanges = 0

    def _fighter(self, who: Who) -> Fighter:
        fighter = self.cast.setdefault(who.id, Fighter(who.name))
        fighter.name = who.name
        return fighter

    def read_step(self, happened: Sequence[events.Event], *, conjures: bool) -> None:
        """With `conjures`, what joins may be an object. A helper is known by its place in the order."""
        if any(isinstance(each, events.FightEnded) for each in happened):
            self._end()  # Before the holds end with it.
        for event in happened:
            if not (conjures and isinstance(event, events.Joined)):
                self.read(event)

    def read(self, event: events.Event) -> None:
        match event:
            case events.ExchangeStarted():
                self._exchanges += 1
                order = [each for group in event.order for each in group]
                for each in order:
                    self._fighter(each)
                self._standing = {each.id for each in order}
                self._fallen -= self._standing
            case events.Joined() if self._exchanges and event.who.id not in self._fallen:
                self._fighter(event.who)
                self._standing.add(event.who.id)
            case events.Left():
                self._standing.discard(event.who.id)
            case events.KnockedOut():
                self._fighter(event.who)
                self._standing.discard(event.who.id)
                self._fallen.add(event.who.id)
            case events.Overridden(who=Who() as who):
                self._read_override(who, event.text)
            case events.Noted(rule="E2"):
                self._read_condition(event.who, event.text)
            case events.FightEnded():
                self._end()
        self._learn_sides(event)

    def _read_override(self, who: Who, text: str) -> None:
        """Reads a GM's revival or change of side from its text, which is all that the log has."""
        if text.endswith(" is back up."):
            self._fallen.discard(who.id)
            self._standing.add(who.id)
        elif text.endswith((" now fights with the heroes.", " now fights against the heroes.")):
            self._fighter(who).with_heroes = text.endswith("with the heroes.")

    def _read_condition(self, who: Who, text: str) -> None:
        """Reads from a note's text that someone is subdued, or free again."""
        for name in self._subduing:
            if text == f"{who.name}'s condition ends: {name}.":
                self._subdued.discard((who.id, name))
            elif text.startswith((f"{who.name} is {name}", f"{who.name} has a condition: {name}")):
                self._subdued.add((who.id, name))

    def _learn_sides(self, event: events.Event) -> None:
        """Notes clues to the sides, which the log doesn't name: who holds cards, and who attacks whom."""
        if isinstance(event, events.Drew | events.Discarded):
            self._heroes.add(event.who.id)
        elif isinstance(event, events.Resolved) and event.purpose == "attack" and event.target:
            self._blows.add((event.who.id, event.target.id))

    def _end(self) -> None:
        if self._exchanges:
            caught = self._standing & {key for key, _ in self._subdued}
            self._fights.append((self._standing - caught, self._fallen | caught, self._exchanges))
        self._standing, self._fallen, self._exchanges = set(), set(), 0

    def forget_so_far(self) -> None:
        """Keeps only the fight that is under way, and what is known of sides."""
        self._fights = []
        self.cast = {key: each for key, each in self.cast.items() if key in self._standing | self._fallen}

    def finish(self, *, foe_in_hiding: bool) -> list[str]:
        """Settles `cast`, and says how each fight ended. With a foe in hiding, one still going isn't won."""
        self._settle_sides()
        still_going = self._exchanges > 0
        if still_going:
            self._standing = {key for key, each in self.present.items() if not each.out}
            self._fallen |= self.present.keys() - self._standing
            self._end()
        winners = [self._victors(standing, fallen) for standing, fallen, _ in self._fights]
        if still_going and foe_in_hiding:
            winners[-1] = ""
        return [
            f"{f'The {victors} won' if victors else 'It was undecided'} after {counted(length, 'exchange')}."
            for victors, (_, _, length) in zip(winners, self._fights, strict=True)
        ]

    def _settle_sides(self) -> None:
        """Puts each fighter on a side. Only heroes hold cards, and an NPC who hits a foe is an ally."""
        for key in self._heroes & self.cast.keys():
            self.cast[key].hero = self.cast[key].with_heroes = True
        for key, each in self.present.items():
            self.cast[key] = as_a_fighter(each)
        self.cast = {key: each for key, each in self.cast.items() if key not in self._onlookers}
        friends = {key for key, each in self.cast.items() if each.with_heroes}
        pairs = self._blows | {(second, first) for first, second in self._blows}
        foes = {key for key, other in pairs if other in friends} | self.present.keys()
        foes -= friends
        for key in {key for key, other in pairs if other in foes} & self.cast.keys() - foes:
            self.cast[key].with_heroes = True

    def _victors(self, standing: set[str], fallen: set[str]) -> str:
        """Names the one side that is still up, if it felled or subdued someone of the other."""
        up, down = (
            {self.cast[key].with_heroes for key in keys & self.cast.keys()} for keys in (standing, fallen)
        )
        if up == {True} and False in down:
            return "heroes"
        return "villains" if up == {False} and True in down else ""
