"""E8, E9: objects, summoned helpers, and the outcomes that move people about."""

from dataclasses import replace

from saga.abilities import HIGHEST_SCORE
from saga.breakdown import Breakdown, add_up, term
from saga.cast import MOST_COMBATANTS
from saga.catalogue.definitions import find
from saga.catalogue.materials import PERSON_WEIGHT
from saga.difficulty import Difficulty
from saga.effects import outcomes as o
from saga.effects.passives import ChangesSheet
from saga.effects.vocabulary import Ending, Trait, measured
from saga.in_play import conditions, query
from saga.in_play.bearer import FARTHEST_POSITION, HEROES, Bearer, Condition, Thing
from saga.in_play.ground import Engine, Ground, Newcomer
from saga.in_play.strikes import Working
from saga.refusal import Refusal
from saga.sheet import Abilities, Sheet
from saga.values import LONGEST_NAME
from saga.viewer import Visibility

HELPERS_HEALTH = 10
MOST_HELPERS = 10
MOST_OBJECTS = 30
_MIDDLING_WEIGHT = 3
"""What a made object weighs, above its material strength."""


def to_break(material: int) -> Breakdown:
    """The damage that one hit must reach."""
    return add_up(
        term(Difficulty.AVERAGE.label, Difficulty.AVERAGE.number, "E8"),
        term("material strength", material, "E8"),
    )


def check_lifts(strength: int, lifter: Bearer, load: Bearer) -> None:
    if phased := query.having(lifter, Trait.INTANGIBLE):
        raise Refusal("E2", f"{lifter.name} is {phased.label}, and can lift nothing.")
    weight = load.thing.weight if load.thing else PERSON_WEIGHT
    if weight is None:
        raise Refusal("E8", f"{load.name} is fixed in place.")
    if weight > strength:
        raise Refusal("E8", f"Lifting {load.name} takes Strength {weight}, and {lifter.name} has {strength}.")


def check_room_for_an_object(table: Ground) -> None:
    """Refuses to make one more, so that a power can't crowd out the GM's cast."""
    if len([each for each in table.everyone() if each.thing and not each.hidden]) >= MOST_OBJECTS:
        raise Refusal("E8", f"There are {MOST_OBJECTS} objects here already. The GM has to remove one first.")


def _has_room(table: Ground, user: Bearer, count: int) -> bool:
    """Whether so many can come in. A use that is being settled can't be refused any more."""
    if len(table.everyone()) + count <= MOST_COMBATANTS:
        return True
    table.say(user.id, f"There is no room here for what {user.name} would bring.", "E8")
    return False


def _as_a_name(text: str) -> str:
    return text[:LONGEST_NAME].strip()


def sheet_of_an_object(name: str) -> Sheet:
    return Sheet(name=_as_a_name(name), abilities=Abilities(strength=0, agility=0, intellect=0, willpower=0))


def place_object(engine: Engine, name: str, thing: Thing, at: int, *, maker: Bearer | None = None) -> None:
    """Puts an object on the table. A wall covers those in its place, but for its maker's foes."""
    table = engine.table
    (object_id,) = engine.add(Newcomer(sheet=sheet_of_an_object(name), at=at, thing=thing))
    for each in list(table.everyone()) if thing.wall else ():
        sheltered = maker is None or each.role == "bystander" or each.present_side == maker.present_side
        if each.at == at and sheltered and not each.thing:
            conditions.impose(table, each.id, "Covered", source=object_id, ends=(Ending.SOURCE_FAILS,))


def make(engine: Engine, user: Bearer, most: int, working: Working, *, wall: bool) -> None:
    """Makes an object, or remakes the one that was named."""
    table, material = engine.table, min(max(most, 0), 99)
    old = table[working.object] if working.object and working.object in table else None
    if old and old.thing:
        table.change(old.id, thing=replace(old.thing, material=material))
        table.say(old.id, f"{old.name} now has material strength {material}.", "E8")
        return
    thing = Thing(material=material, weight=None if wall else min(material + _MIDDLING_WEIGHT, 99), wall=wall)
    at = user.at if working.to is None else working.to
    if _has_room(table, user, 1):
        place_object(engine, working.words or ("Wall" if wall else "Object"), thing, at, maker=user)


def break_bonds(table: Ground, captive: Bearer, name: str, damage: int) -> None:
    if bonds := captive.bearing(name):
        needed = to_break(bonds.how.n or 0)
        verdict = "break" if damage >= needed.total else "hold"
        table.say(captive.id, f"{captive.name}'s bonds {verdict}: {damage} damage against {needed}.", "E8")
        conditions.end(table, captive.id, lambda each: each is bonds and damage >= needed.total)


def summon(engine: Engine, user: Bearer, outcome: o.Summon, working: Working) -> None:
    table = engine.table
    for each in [each for each in table.everyone() if each.summoned]:
        conditions.end(
            table, each.id, lambda held: held.name == "Summoned" and held.how.source == user.id, quietly=True
        )
    half = min(max(working.intensity // 2, 0), HIGHEST_SCORE)
    copies = outcome.what == "copies"
    kind = "copy" if copies else "servant"
    name = kind.capitalize() if user.hidden else f"{user.name}'s {kind}"
    sheet = Sheet(
        name=_as_a_name(name if copies else working.words or name),
        abilities=user.sheet.abilities if copies else Abilities(strength=half, agility=half),
        health=HELPERS_HEALTH,
    )
    count = min(max(measured(outcome.count, working.intensity), 1), MOST_HELPERS)
    if not _has_room(table, user, count):
        return
    for helper_id in engine.add(Newcomer(sheet=sheet, at=user.at, count=count, hidden=user.hidden)):
        visibility = user.visibility if user.hero or user.hidden else Visibility.SEEN
        table.change(
            helper_id, summoned=True, ally=user.own_side == HEROES, side=user.side, visibility=visibility
        )
        conditions.impose(
            table, helper_id, "Summoned", lasts=outcome.lasts, brief=working.brief, source=user.id
        )


def displace(engine: Engine, user: Bearer, subject: Bearer, chosen: Working | None) -> None:
    """Moves someone to the place that was `chosen`, or else one band away from the user."""
    if chosen:
        to = chosen.to
    elif query.having(subject, Trait.NEVER_THROWN) or (subject.thing and subject.thing.weight is None):
        engine.table.say(subject.id, f"{subject.name} doesn't budge.", "E3")
        return
    else:
        to = subject.at + (1 if subject.at >= user.at else -1)
    if to is not None and to != subject.at and abs(to) <= FARTHEST_POSITION:
        engine.place(subject.id, to, "E6")


def land_thrown(engine: Engine, thrown_id: str, at: int) -> None:
    """Lands a thrown object or person at the target's place. A person lands free, and Prone."""
    table = engine.table
    if table[thrown_id].at != at:
        engine.place(thrown_id, at, "E6")
    if not table[thrown_id].thing:
        conditions.end(
            table, thrown_id, lambda each: each.name == "Held" and Ending.SOURCE_FAILS in each.how.ends
        )
        conditions.impose(table, thrown_id, "Prone")


def dropped_here(bearer: Bearer, gear: str = "") -> Condition | None:
    here = [
        each
        for each in bearer.conditions
        if each.name == "Disarmed" and each.particulars and each.how.at == bearer.at
    ]
    return next(
        (each for each in here if each.how.subject.casefold() == gear.casefold()), next(iter(here), None)
    )


def concerns_a_power(table: Ground, outcome: o.Impose, user: Bearer) -> bool:
    """Whether a condition changes one power, which its user has to pick."""
    definition = find("condition", outcome.condition, (*table.definitions, *user.sheet.definitions))
    rules = definition.rules if definition else ()
    return any(isinstance(rule, ChangesSheet) and rule.change != "suppress_all" for rule in rules)
