"""What happened. An event holds its own results and names, so reading history needs nothing else."""

from typing import Annotated, Literal

from pydantic import Field

from saga.breakdown import Breakdown
from saga.cards.state import Purpose
from saga.deck import Aura, Card
from saga.injuries import Injury
from saga.sheet import Wealth
from saga.values import value
from saga.viewer import Who

Audience = tuple[str, ...] | None
ONLY_GMS: Audience = ()


@value
class Private:
    only_for: Audience = None
    """The characters whose players may know of it, besides the GMs. Null is everyone."""


@value
class Shuffled:
    event: Literal["shuffled"] = "shuffled"
    order: tuple[str, ...]
    """Kept for replays, and shown to nobody."""


@value
class Joined:
    event: Literal["joined"] = "joined"
    who: Who


@value
class Left:
    event: Literal["left"] = "left"
    who: Who


@value
class Drew:
    event: Literal["drew"] = "drew"
    who: Who
    count: int
    cards: tuple[Card, ...]
    """Empty for those who may not see this hand."""
    rule: str


@value
class ExchangeStarted:
    event: Literal["exchange_started"] = "exchange_started"
    number: int
    narrator: Card
    order: tuple[tuple[Who, ...], ...]


@value
class FightEnded:
    event: Literal["fight_ended"] = "fight_ended"


@value
class Recovered:
    event: Literal["recovered"] = "recovered"
    who: Who
    cards: int
    health: Breakdown | None


@value
class AuraRead(Private):
    event: Literal["aura_read"] = "aura_read"
    cards: tuple[Card, ...]
    aura: Aura
    rule: str = "B8"


@value
class TimePassed:
    event: Literal["time_passed"] = "time_passed"
    narrator: Card


@value
class InjuryOffered(Private):
    event: Literal["injury_offered"] = "injury_offered"
    who: Who
    reason: str


@value
class Injured:
    event: Literal["injured"] = "injured"
    who: Who
    card: Card
    injury: Injury


@value
class AlcoholChanged:
    event: Literal["alcohol_changed"] = "alcohol_changed"
    who: Who
    sobering: bool
    intensity: Breakdown


@value
class DramaticEvent:
    event: Literal["dramatic_event"] = "dramatic_event"
    who: Who
    title: str
    how: str
    plot_points: int
    hero_points: int
    """What it cost."""
    card: Card


@value
class PlotPointGiven:
    event: Literal["plot_point_given"] = "plot_point_given"
    who: Who


@value
class Declared(Private):
    """Someone begins an action, a dodge or an attack, with the cards that it turns up."""

    event: Literal["declared"] = "declared"
    who: Who
    purpose: Literal[Purpose, "dodge", "oppose"]
    target: Who | None = None
    further: tuple[str, ...] = ()
    """The names of any other targets."""
    means: str
    cards: tuple[Card, ...]
    flips: tuple[Card, ...]
    harmless: bool = False
    """It is settled as an attack, and causes no wounds."""


@value
class Pushed(Private):
    event: Literal["pushed"] = "pushed"
    who: Who
    card: Card


@value
class PointSpent:
    event: Literal["point_spent"] = "point_spent"
    who: Who
    flips: tuple[Card, ...]


@value
class LuckTried(Private):
    event: Literal["luck_tried"] = "luck_tried"
    who: Who
    flips: tuple[Card, ...]
    used: bool


@value
class StuntWon:
    """E4: a hero has pulled off a stunt that isn't on the sheet, and may now buy it."""

    event: Literal["stunt_won"] = "stunt_won"
    who: Who
    power: str
    stunt: str


@value
class CallingMarked:
    event: Literal["calling_marked"] = "calling_marked"
    who: Who
    answered: bool


@value
class WealthChanged:
    event: Literal["wealth_changed"] = "wealth_changed"
    who: Who
    setbacks: int
    """Levels lost, or with a minus sign given back."""
    level: Wealth


@value
class DoomSpent(Private):
    event: Literal["doom_spent"] = "doom_spent"
    who: Who
    cards: tuple[Card, ...]


@value
class Resolved(Private):
    event: Literal["resolved"] = "resolved"
    who: Who
    purpose: Purpose
    target: Who | None = None
    description: str = ""
    score: Breakdown
    dodge: Breakdown | None = None
    against: Breakdown | None
    """The number that the card player had to reach: the dodge's, when an NPC attacks a hero."""
    dodger_plays: bool = False
    success: bool
    rescued: bool = False


@value
class Damaged:
    event: Literal["damaged"] = "damaged"
    who: Who
    damage: Breakdown
    wounds: Breakdown
    health: Breakdown | None
    """What is left. Null for those who may not know."""
    to_break: Breakdown | None = None
    """E8: for an object, the damage that breaks it."""


@value
class Discarded:
    event: Literal["discarded"] = "discarded"
    who: Who
    cards: tuple[Card, ...]


@value
class KnockedOut:
    event: Literal["knocked_out"] = "knocked_out"
    who: Who
    still_acts: bool


@value
class KnockedBack:
    event: Literal["knocked_back"] = "knocked_back"
    who: Who
    wounds: int
    strength: int
    bands: int
    to: int
    place: str = ""
    """What `to` was called. Empty in a log from before places had names."""


@value
class FieldChanged:
    event: Literal["field_changed"] = "field_changed"
    who: Who
    change: Literal["raised", "worn", "down"]
    strength: int | None


@value
class Moved:
    event: Literal["moved"] = "moved"
    who: Who
    to: int
    place: str = ""
    """What `to` was called. Empty in a log from before places had names."""
    rule: str


@value
class Noted(Private):
    """A small thing that needs no sum, such as aiming or passing."""

    event: Literal["noted"] = "noted"
    who: Who
    target: Who | None = None
    text: str
    rule: str


@value
class Overridden:
    event: Literal["overridden"] = "overridden"
    who: Who | None = None
    text: str
    secret: str = ""
    """The particulars, for the GM and that character's player."""


@value
class Undone:
    event: Literal["undone"] = "undone"
    step: int
    seen: tuple[Card, ...]
    """Cards that the table saw, and that are now face down again."""
    drawn: int
    """How many cards went back from hands to the draw pile."""
    gm_only: bool


Event = Annotated[
    Shuffled
    | Joined
    | Left
    | Drew
    | ExchangeStarted
    | FightEnded
    | Recovered
    | AuraRead
    | TimePassed
    | InjuryOffered
    | Injured
    | AlcoholChanged
    | DramaticEvent
    | PlotPointGiven
    | Declared
    | Pushed
    | PointSpent
    | LuckTried
    | StuntWon
    | CallingMarked
    | WealthChanged
    | DoomSpent
    | Resolved
    | Damaged
    | Discarded
    | KnockedOut
    | KnockedBack
    | FieldChanged
    | Moved
    | Noted
    | Overridden
    | Undone,
    Field(discriminator="event"),
]
