"""Keeps conditions true to the table: ends those whose footing has gone, and lets timed ones bite."""

from saga.breakdown import term
from saga.catalogue.definitions import find
from saga.catalogue.limits import Limit, limits_in
from saga.catalogue.materials import FALLS
from saga.effects.passives import Fills, Grants, Trigger
from saga.effects.vocabulary import Ending, Trait
from saga.in_play import altering, conditions, limits, outcomes, query
from saga.in_play.bearer import Bearer, Condition
from saga.in_play.ground import Engine, Ground
from saga.in_play.strikes import AnyStrike

FALL = FALLS["two storeys"]
_NEED_A_SOURCE = {Ending.SOURCE_FAILS, Ending.SOURCE_LEAVES, Ending.SWITCHED_OFF}


def tidy(engine: Engine) -> None:
    """Ends each condition that no longer holds, until none is left. One may bring down another."""
    table = engine.table
    while lapsed := next(
        ((b, c) for b in table.everyone() for c in b.conditions if c.particulars and _lapsed(table, b, c)),
        None,
    ):
        _lapse(engine, *lapsed)
    for caster in list(table.everyone()):
        for condition in caster.conditions:
            _fill(table, caster, condition)


def _lapsed(table: Ground, bearer: Bearer, condition: Condition) -> bool:
    how = condition.how
    if how.filled_by:
        filling = table[how.source].bearing(how.filled_by) if how.source and how.source in table else None
        return filling is None or filling.how.at != bearer.at
    if Ending.MOVES in how.ends and bearer.at != how.at:
        return True
    if how.source and how.source not in table and how.side:
        return True
    if not how.source or _NEED_A_SOURCE.isdisjoint(how.ends):
        return _is_aloft(condition) and bearer.out
    if how.source not in table:
        return True
    source = table[how.source]
    lost_the_power = how.power is not None and altering.altered(source).power(how.power) is None
    return (
        source.out
        or lost_the_power
        or (Ending.SOURCE_LEAVES in how.ends and _has_left(source, bearer, condition))
        or (Ending.SWITCHED_OFF in how.ends and how.power not in source.on)
    )


def _has_left(source: Bearer, bearer: Bearer, condition: Condition) -> bool:
    """Whether someone who grips, guards or carries another has moved away, phased, come down or let go."""
    phased = condition.how.power is None and query.having(source, Trait.INTANGIBLE) is not None
    carried = source.bearing(condition.name) and (bearer.is_willing(source) or bearer.bearing("Held"))
    return source.at != bearer.at or phased or (_is_aloft(condition) and not carried)


def _is_aloft(condition: Condition) -> bool:
    return any(
        isinstance(each.rule, Grants) and each.rule.trait is Trait.ALOFT for each in condition.in_force
    )


def _lapse(engine: Engine, bearer: Bearer, condition: Condition) -> None:
    conditions.end(engine.table, bearer.id, lambda each: each is condition)
    if _is_aloft(condition):
        engine.table.say(bearer.id, f"{bearer.name} falls.", "E8")
        engine.harm(bearer.id, term("fall", FALL, "E8"), AnyStrike(elements=("fall",)))


def _fill(table: Ground, caster: Bearer, condition: Condition) -> None:
    for rule in (each.rule for each in condition.in_force if isinstance(each.rule, Fills)):
        house = (*table.definitions, *condition.how.definitions, *caster.sheet.definitions)
        known = find("condition", rule.condition, house)
        name = known.name if known else rule.condition
        for other in list(table.everyone()):
            there = other.at == condition.how.at and other.id != caster.id and not (other.thing or other.out)
            if there and not (other.bearing(name) or query.immunity_to(other, name)):
                conditions.impose(
                    table,
                    other.id,
                    name,
                    ends=(Ending.MOVES,),
                    source=caster.id,
                    filled_by=condition.name,
                    definitions=condition.how.definitions,
                )


def round_starts(engine: Engine) -> None:
    """Lets Poisoned, Burning and the like bite, and wears down Degradable powers that are on."""
    table = engine.table
    for bearer in [each for each in table.everyone() if each.effects and not each.out]:
        for name in bearer.powers_in_use:
            power = bearer.sheet.power(name)
            if power and Limit.DEGRADABLE in limits_in(power.limits):
                limits.drain(table, bearer.id, power)
        for trigger, held in list(query.applying(Trigger, bearer)):
            if trigger.on == "exchange_starts" and not table[bearer.id].out:
                outcomes.set_off(engine, bearer.id, bearer.id, trigger, held)


def gone(table: Ground) -> list[str]:
    """The summoned helpers whose time is up."""
    return [each.id for each in table.everyone() if each.summoned and not each.bearing("Summoned")]
