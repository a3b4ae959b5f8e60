"""What `combat/hand.html` shows."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from combat.hand.buttons import Button, pressing, pressing_for
from combat.hand.chips import Seen
from plumbing.render_cache import part
from saga.abilities import Ability
from saga.catalogue.conditions import COMMON, FROM_MANOEUVRES, FROM_POWERS
from saga.catalogue.materials import FALLS, MATERIALS
from saga.difficulty import Difficulty
from saga.effects.definitions import Definition
from saga.effects.kinds import DamageKind
from saga.effects.vocabulary import Duration
from saga.in_play.bearer import HEROES, VILLAINS, Bearer

TOOLS = {
    "harm": "Damage",
    "heal": "Heal",
    "impose": "Condition",
    "end": "End one",
    "shift": "Shift",
    "suppress": "Suppress",
    "modifier": "Modifier",
    "object": "Object",
    "side": "Side",
}


class Subject(NamedTuple):
    """As much of a character as the tools show. It leaves out Health, so most plays don't change it."""

    id: str
    name: str
    hidden: bool
    is_object: bool
    side: str | None
    powers: tuple[str, ...]
    rated_powers: tuple[str, ...]
    """Those with a number to shift."""
    conditions: tuple[str, ...]
    face: str | None


class Tools(NamedTuple):
    """All that the tools are rendered from, and so the key under which their HTML is kept."""

    cast: tuple[Subject, ...]
    own_conditions: tuple[str, ...]
    cards: bool

    @property
    def names(self) -> dict[str, str]:
        return TOOLS

    @property
    def pressed(self) -> dict[str, str]:
        """The value of each tool's own button. Enter in a box presses `picked`."""
        return {tool: pressing(tool) for tool in TOOLS} | {"picked": pressing("")}

    @property
    def kinds(self) -> list[DamageKind]:
        return list(DamageKind)

    @property
    def abilities(self) -> list[Ability]:
        return list(Ability)

    @property
    def difficulties(self) -> list[Difficulty]:
        return list(Difficulty)

    @property
    def durations(self) -> dict[Duration, str]:
        turn, fight = ("exchange", "fight") if self.cards else ("phase", "scene")
        return {
            Duration.AURA: "for an aura" if self.cards else "three phases",
            Duration.EXCHANGE: f"this {turn}",
            Duration.NEXT_EXCHANGE: f"this {turn} and the next",
            Duration.FIGHT: f"until the {fight} ends",
            Duration.REST: "until a rest",
            Duration.REMOVED: "until you end it",
        }

    @property
    def people(self) -> list[Subject]:
        return [each for each in self.cast if not each.is_object]

    @property
    def falls(self) -> list[Button]:
        return [
            Button(
                height.capitalize(),
                pressing("harm", damage=damage, kind=DamageKind.PHYSICAL, name="a fall"),
                str(damage),
            )
            for height, damage in FALLS.items()
        ]

    @property
    def conditions(self) -> list[Button]:
        common = (each.name for each in COMMON if self.cards or each.name != "Aloft")
        names = dict.fromkeys((*common, *self.own_conditions))
        return [Button(name, pressing("impose", condition=name)) for name in names]

    @property
    def rarer_conditions(self) -> list[str]:
        return sorted(each.name for each in (*FROM_POWERS, *FROM_MANOEUVRES))

    @property
    def endings(self) -> list[Button]:
        return _buttons_for("end", "condition", {each: each.conditions for each in self.cast})

    @property
    def shifts(self) -> list[Button]:
        abilities = [Button(each.label, pressing("shift", of=each)) for each in Ability]
        return abilities + _buttons_for("shift", "of", {each: each.rated_powers for each in self.cast})

    @property
    def suppressions(self) -> list[Button]:
        return _buttons_for("suppress", "power", {each: each.powers for each in self.cast})

    @property
    def materials(self) -> list[Button]:
        return [
            Button(
                each.name,
                pressing(
                    "object", kind=each.name, material=each.strength, weight=each.weight, speed=each.speed
                ),
                str(each.strength),
            )
            for each in MATERIALS
        ]

    @property
    def sides(self) -> list[Button]:
        names = dict.fromkeys((HEROES, VILLAINS, *(each.side for each in self.cast if each.side)))
        labels = {HEROES: "Heroes", VILLAINS: "Villains"}
        sides = [Button(labels.get(name, name), pressing("side", side=name)) for name in names]
        return [*sides, Button("Bystander", pressing("side", bystander=True))]


def _buttons_for(tool: str, field: str, having: Mapping[Subject, Iterable[str]]) -> list[Button]:
    """Makes a button for each name that anyone has, which says who has it."""
    bearers: dict[str, list[Subject]] = {}
    for subject, names in having.items():
        for name in names:
            bearers.setdefault(name, []).append(subject)
    return [
        Button(
            name,
            pressing(tool, (each.id for each in them), **{field: name}),
            them[0].name if len(them) == 1 else f"{len(them)} have it",
        )
        for name, them in sorted(bearers.items())
    ]


class Asker(NamedTuple):
    """E1: someone whose use waits for the GM's answer."""

    id: str
    name: str
    asking: str

    @property
    def aloud(self) -> str:
        return pressing_for(self.id, "answer")

    @property
    def privately(self) -> str:
        return pressing_for(self.id, "answer", privately=True)


class Panel(NamedTuple):
    tools: Tools
    askers: tuple[Asker, ...]

    @property
    def html(self) -> str:
        return part("combat/hand/tools.html", tools=self.tools)


def panel(
    seen: Sequence[Seen],
    cast: Iterable[Bearer],
    definitions: Iterable[Definition],
    *,
    cards: bool,
    faces: Mapping[str, str] | None = None,
) -> Panel:
    """Builds the panel for a GM, from their view of the cast and the same characters in the state."""
    powers = {each.id: (*each.own_sheet.everything(), *each.sheet.everything()) for each in cast}
    subjects = tuple(
        Subject(
            id=each.id,
            name=each.name,
            hidden=each.visibility == "hidden",
            is_object=each.thing is not None,
            side=each.side,
            powers=tuple(dict.fromkeys(power.name for power in powers[each.id])),
            rated_powers=tuple(dict.fromkeys(power.name for power in powers[each.id] if power.rating)),
            conditions=tuple(dict.fromkeys(note.name for note in each.condition_notes if note.removable)),
            face=faces.get(each.id) if faces else None,
        )
        for each in seen
    )
    own = tuple(each.name for each in definitions if each.section == "condition")
    askers = tuple(Asker(each.id, each.name, each.asking) for each in seen if each.asking)
    return Panel(Tools(subjects, own, cards), askers)
