"""C11, E3, E8: moving: on foot, Aloft, with a load, or in a vehicle."""

from saga.abilities import Ability
from saga.cards.commands import Move
from saga.cards.rules import distance, switching, turns
from saga.cards.rules.effects.outcomes import CardOutcomes
from saga.cards.state import Combatant
from saga.cards.table import Table
from saga.effects.vocabulary import Ending, Trait
from saga.in_play import chases, conditions, limits, permitting, query, scenery
from saga.refusal import Refusal
from saga.sheet import Power


def check_free(table: Table, mover: Combatant, to: int) -> None:
    """E2: refuses a move that a condition forbids."""
    if mover.thing:
        raise Refusal("E8", f"{mover.name} doesn't move by itself.")
    permitting.check_may(mover, "move")
    check_approach(table, mover, to)


def check_approach(table: Table, mover: Combatant, to: int) -> None:
    """E2: refuses to go nearer to whom they fear. Fear of someone hidden would tell where they are."""
    for other in table.combatants.values() if mover.conditions else ():
        if abs(to - other.at) < abs(mover.at - other.at) and not other.hidden:
            permitting.check_may(mover, "approach", other)


def check_pace(table: Table, mover: Combatant, bands: int, pace: int) -> None:
    left = pace - mover.moved
    if table.exchange and bands > left:
        limit = f"only {left} more" if left > 0 else "no more"
        raise Refusal("C11", f"{mover.name} can cover {limit} of the distance bands this exchange.")


def aloft_choice(mover: Combatant) -> bool | None:
    """What a move could set `aloft` to."""
    if mover.bearing("Aloft"):
        return False
    return True if query.having(mover, Trait.GOES_ALOFT) else None


def check_load(mover: Combatant, load: Combatant, vehicle: Combatant | None) -> None:
    portable = load.thing or load.is_willing(mover) or load.bearing("Held")
    if load.id in (mover.id, vehicle and vehicle.id) or load.at != mover.at:
        raise Refusal("E8", f"{load.name} has to be someone else in {mover.name}'s place.")
    if load.gripped_by not in (None, mover.id) or not portable:
        raise Refusal("E8", f"{load.name} isn't willing, or {mover.name}'s to carry.")
    if load.ranks:
        raise Refusal("E8", f"{load.name} is a whole group.")
    if vehicle is None or load.thing:
        scenery.check_lifts(mover.score(Ability.STRENGTH), mover, load)


def _pace_in(vehicle: Combatant, driver: Combatant) -> int:
    if not (vehicle.thing and vehicle.thing.speed) or vehicle.out or vehicle.at != driver.at:
        raise Refusal("E8", f"{vehicle.name} isn't a working vehicle in {driver.name}'s place.")
    return min(vehicle.thing.speed, distance.FARTHEST_BAND)


def move(table: Table, command: Move) -> None:
    mover, vehicle = table[command.by], table[command.vehicle] if command.vehicle else None
    loads = [table[each] for each in dict.fromkeys(command.carrying)]
    turns.check_able(table, mover)
    if vehicle or loads or command.aloft is not None:
        permitting.check_effects_apply(mover)
    check_free(table, mover, command.to)
    changes_height = command.aloft not in (None, mover.bearing("Aloft") is not None)
    if changes_height and (command.aloft != aloft_choice(mover) or vehicle):
        raise Refusal("E3", f"{mover.name} has no way to go Aloft.")
    bands = abs(command.to - mover.at) or (1 if changes_height else 0)
    if bands == 0:
        raise Refusal("C11", f"{mover.name} is already at {table.place_name(mover.at)}.")
    if len(loads) > 1 and not vehicle:
        raise Refusal("E8", f"{mover.name} can carry only one at a time without a vehicle.")
    for load in loads:
        check_load(mover, load, vehicle)
    check_pace(table, mover, bands, _pace_in(vehicle, mover) if vehicle else distance.pace(mover))
    power = (
        None
        if vehicle
        else _power_needed(table, mover, bands, takes_off=changes_height and bool(command.aloft))
    )
    limits.check_charge(mover, power)
    if not limits.pay(CardOutcomes(table), mover.id, power):
        go(table, mover.id, mover.at, bands, by_own_power=False)
        return
    go(table, mover.id, command.to, bands, by_own_power=vehicle is None)
    seated = [each for each in table.everyone() if vehicle and chases.is_aboard(each, vehicle)]
    for passenger in filter(None, (vehicle, *loads, *seated)):
        go(table, passenger.id, command.to, 0, by_own_power=False)
    for load in (each for each in loads if vehicle and not each.thing):
        conditions.impose(table, load.id, "Aboard", source=command.vehicle, quietly=True)
    if changes_height:
        _change_height(table, mover, aloft=bool(command.aloft))
    if table[mover.id].bearing("Aloft"):
        for load in (each for each in loads if not (each.thing or each.bearing("Aloft"))):
            conditions.impose(table, load.id, "Aloft", source=mover.id, ends=(Ending.SOURCE_LEAVES,))


def _lifting_power(mover: Combatant) -> Power | None:
    held = query.having(mover, Trait.GOES_ALOFT)
    return mover.sheet.power(held.label) if held else None


def _power_needed(table: Table, mover: Combatant, bands: int, *, takes_off: bool) -> Power | None:
    """E4: the power that a move brings into use, and whose limits it pays."""
    speeds_up = table.exchange and mover.moved <= 1 < mover.moved + bands
    power = _lifting_power(mover) if takes_off else distance.fastest(mover) if speeds_up else None
    return None if power and power.name in mover.on else power


def go(table: Table, mover_id: str, to: int, bands: int, *, by_own_power: bool = True) -> None:
    """Makes a move that has been checked. Covering more than one band switches a movement power on."""
    mover = table[mover_id]
    if table.exchange:
        mover = table.change(mover.id, moved=mover.moved + bands)
        power = distance.fastest(mover) if by_own_power else None
        if mover.moved > 1 and power and power.stays_on and power.name not in mover.on:
            table.change(mover.id, on=(*mover.on, power.name))
    if to != mover.at:
        table.put(mover.id, to, "C11")


def _change_height(table: Table, mover: Combatant, *, aloft: bool) -> None:
    power = _lifting_power(mover)
    if not aloft:  # Whoever they carry comes down with them.
        for each in list(table.combatants):
            conditions.end(table, each, lambda held: held.name == "Aloft" and held.how.source == mover.id)
        conditions.end(table, mover.id, lambda held: held.name == "Aloft")
    elif power and switching.has_switch(power):
        table.change(mover.id, on=tuple(sorted({*table[mover.id].on, power.name})))
        conditions.impose(
            table, mover.id, "Aloft", source=mover.id, power=power.name, ends=(Ending.SWITCHED_OFF,)
        )
    else:
        name = power.name if power else None
        conditions.impose(table, mover.id, "Aloft", source=mover.id, power=name, ends=(Ending.SOURCE_FAILS,))
