"""What happened in a scene. An event holds its own dice and names, so reading history rolls nothing."""

from typing import Annotated, Literal

from pydantic import Field

from saga.breakdown import Breakdown
from saga.d20.rules.marks import Mark
from saga.d20.state import Vitality
from saga.values import value
from saga.viewer import Who


@value
class PhaseOpened:
    event: Literal["phase_opened"] = "phase_opened"
    phase: int


@value
class Remarked:
    """A thing that needs no sum."""

    event: Literal["remarked"] = "remarked"
    who: Who | None = None
    text: str
    rule: str | None
    secret: str = ""
    """Particulars for the GMs, and for those who may know this character's numbers."""
    by_gm: bool = False
    doing: str = ""
    """The end of `text`, where that is in a player's own words."""
    target: Who | None = None
    only_for: tuple[str, ...] | None = None
    """The characters whose players may know of it, besides the GMs. Null is everyone."""
    quoted_from: int | None = None
    """The earlier post whose words `doing` is. Null if they are this post's own. The host fills it in."""


Noted = Remarked  # The API's schema goes by the class's name.


@value
class Throw:
    total: Breakdown
    die: int
    discarded: int | None = None
    """P7: the d20 that a Hero Point replaced."""


@value
class Tested:
    """An unopposed roll."""

    event: Literal["tested"] = "tested"
    who: Who
    description: str
    roll: Throw
    success: bool
    rule: str
    need: int = 0
    gm_only: bool = False
    """It answers a secret check."""


@value
class Opposed:
    event: Literal["opposed"] = "opposed"
    who: Who
    target: Who
    is_attack: bool
    intensity: int
    attack: Throw
    defence: Throw | None
    """Null when the target was helpless."""
    success: bool


@value
class Wounded:
    event: Literal["wounded"] = "wounded"
    who: Who
    damage: Breakdown
    defence: Breakdown
    wounds: Breakdown
    health: Breakdown | None
    """What is left. Null for those who may not know."""
    to_break: Breakdown | None = None
    """E8: for an object, the damage that breaks it."""


Damaged = Wounded  # The API's schema goes by the class's name.


@value
class DeathSave:
    event: Literal["death_save"] = "death_save"
    who: Who
    roll: Throw
    passed: bool


@value
class StatusChanged:
    event: Literal["status_changed"] = "status_changed"
    who: Who
    status: Vitality
    phases: int | None = None
    """For a coma, the d6."""


@value
class StuntTried:
    event: Literal["stunt_tried"] = "stunt_tried"
    who: Who
    name: str
    roll: Throw
    against: Breakdown
    success: bool


@value
class SheetMarked:
    """D10, D11: a lasting change, which the host writes to the character's sheet."""

    event: Literal["sheet_marked"] = "sheet_marked"
    who: Who
    mark: Mark


@value
class Rerolled:
    event: Literal["rerolled"] = "rerolled"
    who: Who


@value
class TakenBack:
    event: Literal["taken_back"] = "taken_back"
    step: int
    gm_only: bool
    what: str = ""
    """The step's first sentence."""
    secret: str = ""
    """The same for the GMs, who may see more."""


Undone = TakenBack  # The API's schema goes by the class's name.


Event = Annotated[
    PhaseOpened
    | Noted
    | Tested
    | Opposed
    | Damaged
    | DeathSave
    | StatusChanged
    | StuntTried
    | SheetMarked
    | Rerolled
    | Undone,
    Field(discriminator="event"),
]
