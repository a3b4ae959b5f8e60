"""A character as effects see them, and the conditions that they bear."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from saga.abilities import Ability
from saga.catalogue.definitions import find
from saga.catalogue.gathering import gather
from saga.effects.definitions import Definition, Definitions
from saga.effects.passives import InForce
from saga.effects.vocabulary import Ending
from saga.injuries import Lasting
from saga.sheet import Power, Sheet
from saga.values import Name, value
from saga.viewer import Visibility

HEROES, VILLAINS = "heroes", "villains"
FARTHEST_POSITION = 99
Position = Annotated[int, Field(ge=-FARTHEST_POSITION, le=FARTHEST_POSITION)]
Role = Literal["fighter", "bystander", "object"]


@value
class Particulars:
    """What makes a condition more than a label."""

    n: int | None = None
    source: str | None = None
    power: str | None = None
    """The source's power that it comes from."""
    subject: str = ""
    """The power, gear or ability that it concerns, or the GM's reason."""
    at: int = 0
    """The place that it is tied to."""
    side: str | None = None
    """The side that it puts its bearer on."""
    ends: tuple[Ending, ...] = ()
    vehicle: str | None = None
    """E9: what its bearer drives in a chase."""
    filled_by: str | None = None
    """The source's own condition, which fills the place with this one."""
    powers: tuple[Power, ...] = ()
    """Powers that it lends. Of two with one name, only the stronger counts."""
    definitions: Definitions = ()
    """A campaign's own versions of it and of what it names, as they were when it began."""


_NONE = Particulars()


@value
class Condition:
    name: Name
    until: Lasting = "removed"
    exchanges: Annotated[int, Field(ge=0, le=99)] = 1
    """With `exchanges`: how many more it lasts, after the present one."""
    particulars: Annotated[SkipJsonSchema[Particulars | None], Field(exclude_if=lambda given: not given)] = (
        None
    )
    """The engine's own, and never shown. Without them it is only a label."""

    @property
    def how(self) -> Particulars:
        return self.particulars or _NONE

    @cached_property
    def definition(self) -> Definition | None:
        return find("condition", self.name, self.how.definitions) if self.particulars else None

    @cached_property
    def in_force(self) -> tuple[InForce, ...]:
        how = self.how
        if self.definition is None:
            return ()
        origin = {"condition": self.name, "source": how.source, "subject": how.subject}
        return tuple(
            gather(
                self.definition,
                how.definitions,
                label=self.name,
                intensity=how.n or 0,
                names=frozenset(),
                **origin,
            )
        )

    def with_number(self, n: int) -> "Condition":
        return replace(self, particulars=replace(self.how, n=n))


@value
class Thing:
    """E8: what an object has in place of a sheet."""

    material: Annotated[int, Field(ge=0, le=99)]
    weight: Annotated[int, Field(ge=0, le=99)] | None = None
    """The Strength that lifts it. Null is fixed in place."""
    speed: Annotated[int, Field(ge=1, le=99)] | None = None
    """A vehicle's."""
    wall: bool = False


@value
class Bearer:
    """What both rule sets' characters have."""

    id: str
    name: str
    hero: bool
    ally: bool = False
    visibility: Visibility = Visibility.OPEN
    health: int
    effects: bool = False
    """False in a fight that began before effects did, where powers and conditions are only labels."""
    conditions: tuple[Condition, ...] = ()
    on: tuple[str, ...] = ()
    """The powers that are switched on."""
    biting: tuple[str, ...] = ()
    """E5: the hindrances that bite now, of those that don't always."""
    side: str | None = None
    """E9: a side other than the heroes' or the villains'."""
    role: Role = "fighter"
    thing: Thing | None = None
    summoned: bool = False
    asking: str = ""
    """E1: what the GM has yet to give an answer to."""
    struck: bool = False
    """E2: they have made a physical or energy attack in this exchange."""

    if TYPE_CHECKING:  # Each rule set keeps these in its own way.

        @property
        def sheet(self) -> Sheet:
            """Their sheet as their conditions leave it."""

        @property
        def own_sheet(self) -> Sheet: ...

        @property
        def out(self) -> bool: ...

        @property
        def at(self) -> int: ...

        @property
        def beyond_reviving(self) -> bool: ...

        @property
        def has_acted(self) -> bool: ...

        @property
        def powers_in_use(self) -> tuple[str, ...]: ...

        def score(self, ability: Ability) -> int: ...

    @property
    def hidden(self) -> bool:
        return self.visibility is Visibility.HIDDEN

    @property
    def own_side(self) -> str:
        return self.side or (HEROES if self.hero or self.ally else VILLAINS)

    @property
    def present_side(self) -> str:
        """Their side, or that of whoever controls them."""
        return self._service.side or self.own_side

    @property
    def master(self) -> str | None:
        """E2: whoever controls or has summoned them, if they are an NPC in sight."""
        return None if self.hero or self.hidden else self._service.source

    @property
    def _service(self) -> Particulars:
        """The latest of their conditions that puts them on another's side."""
        for condition in reversed(self.conditions):
            if condition.how.side:
                return condition.how
        return _NONE

    @property
    def with_heroes(self) -> bool:
        return self.present_side == HEROES if self.conditions else self.hero or self.ally

    @property
    def is_a_group(self) -> bool:
        return False

    @property
    def gripped_by(self) -> str | None:
        """E6: whoever has them Held, unless it is bonds that hold them."""
        held = self.bearing("Held")
        return held.how.source if held and Ending.SOURCE_FAILS in held.how.ends else None

    def is_willing(self, helper: "Bearer") -> bool:
        """E1: whether they are that character's ally, a bystander or out."""
        willing = self.role == "bystander" or self.out or self.present_side == helper.present_side
        return willing and not self.thing

    def bearing(self, name: str, subject: str | None = None) -> Condition | None:
        """Their condition of that name, unless it is only a label."""
        wanted = name.casefold()
        for each in self.conditions:
            if each.particulars and each.name.casefold() == wanted and subject in (None, each.how.subject):
                return each
        return None
