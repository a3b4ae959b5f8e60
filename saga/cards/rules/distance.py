"""C10, C11, C12: range, aim, movement and knockback."""

from saga.cards.commands import FARTHEST_POSITION, Aim
from saga.cards.events import KnockedBack
from saga.cards.rules import turns
from saga.cards.state import Aiming, Combatant
from saga.cards.table import Table
from saga.catalogue.entries import Effect, Reach
from saga.effects.vocabulary import Trait
from saga.in_play import query
from saga.refusal import Refusal
from saga.sheet import Power

BAND_NAMES = ("Close", "Medium", "Long", "Artillery", "Visual")
FARTHEST_BAND = 4
FIRST_AIMED_BAND = 2

_BANDS = {
    Reach.MELEE: (0,),
    Reach.THROWN: (0, 1),
    Reach.RANGED: (0, 1, 2),
    Reach.ARTILLERY: (2, 3),
    Reach.GUIDED: (0, 1, 2, 3, 4),
}


def band(one: Combatant, other: Combatant) -> int:
    return min(abs(one.at - other.at), FARTHEST_BAND)


def band_name(one: int, other: int) -> str:
    """What the distance between two positions is called."""
    return BAND_NAMES[min(abs(one - other), FARTHEST_BAND)]


def reaches_unaimed(reach: Reach, apart: int) -> bool:
    return apart in _BANDS[reach] and (apart < FIRST_AIMED_BAND or reach is Reach.GUIDED)


def check_range(attacker: Combatant, target: Combatant, reach: Reach, exchange: int) -> None:
    apart = band(attacker, target)
    where = f"{target.name} is at {BAND_NAMES[apart]} range"
    if apart not in _BANDS[reach]:
        problem = "too near" if apart < _BANDS[reach][0] else "too far"
        raise Refusal("C10", f"{where}, {problem} for {reach} attacks.")
    aimed = attacker.aiming and attacker.aiming == Aiming(target=target.id, exchange=exchange - 1)
    if not (reaches_unaimed(reach, apart) or aimed):
        raise Refusal("C10", f"{where}, which takes a whole exchange of aiming first.")


def check_reach(actor: Combatant, place: int, name: str, reach: Reach) -> None:
    """C10: refuses a use on someone willing, or on a place, that is out of range. It needs no aim."""
    apart = min(abs(actor.at - place), FARTHEST_BAND)
    if apart > _BANDS[reach][-1]:
        raise Refusal("C10", f"{name} is at {BAND_NAMES[apart]} range, too far for that.")


def aim(table: Table, command: Aim) -> None:
    turns.check_in_fight(table)
    actor, target = table[command.by], table[command.target]
    if band(actor, target) == 0:
        raise Refusal("C10", "There is no aiming at Close range.")
    turns.take_action(table, command)
    table.change(actor.id, aiming=Aiming(target=target.id, exchange=table.exchange))
    table.note(actor.id, f"{actor.name} takes aim at {target.name}.", "C10", target.id)


def fastest(mover: Combatant) -> Power | None:
    powers = mover.sheet.having(Effect.FLIGHT, Effect.MOVEMENT, Effect.SPEED)
    return max(powers, key=lambda power: power.intensity or 0, default=None)


def pace(mover: Combatant) -> int:
    """C11: the bands that someone covers in an exchange."""
    power = fastest(mover)
    return min(max(power.intensity or 1, 1), FARTHEST_BAND) if power else 1


def knockback(wounds: int, base_strength: int) -> int:
    """C12: the distance bands that a hit throws its target."""
    strength = max(base_strength, 1)
    return min(wounds // strength, FARTHEST_BAND) if wounds > strength else 0


def knock_back(table: Table, attacker: Combatant, target: Combatant, wounds: int) -> None:
    option = table.options.knockback
    strength = target.sheet.abilities.strength
    bands = knockback(wounds, strength)
    if (
        bands
        and not query.having(target, Trait.NEVER_THROWN)
        and (option == "everyone" or (option == "heroes" and target.hero))
    ):
        to = target.at + (bands if target.at >= attacker.at else -bands)
        to = max(-FARTHEST_POSITION, min(to, FARTHEST_POSITION))
        table.change(target.id, at=to)
        table.tell(
            KnockedBack(
                who=table.who(target.id),
                wounds=wounds,
                strength=max(strength, 1),
                bands=bands,
                to=to,
                place=table.place_name(to),
            )
        )
