"""E9: chases."""

from saga.effects.outcomes import Race
from saga.effects.vocabulary import Duration, Trait
from saga.in_play import conditions, query
from saga.in_play.bearer import FARTHEST_POSITION, Bearer, Condition
from saga.in_play.ground import Engine, Ground

OUT_OF_SIGHT = 4


def play_against(user: Bearer, other: Bearer, outcome: Race) -> Condition | None:
    """The condition that holds the other side's score, once they have played in this exchange."""
    answer = other.bearing("Fleeing" if outcome.part == "pursuer" else "Pursuing")
    return answer if answer and answer.how.source == user.id else None


def race(engine: Engine, user: Bearer, other: Bearer, outcome: Race, score: int, vehicle: str | None) -> None:
    """Enters one side's score. Once both are in, the higher moves the gap one band."""
    table, pursues = engine.table, outcome.part == "pursuer"
    answer = play_against(user, other, outcome)
    if answer is None:
        mine = "Pursuing" if pursues else "Fleeing"
        conditions.impose(
            table, user.id, mine, n=score, source=other.id, vehicle=vehicle, lasts=Duration.EXCHANGE
        )
        return
    conditions.end(table, other.id, lambda each: each is answer, quietly=True)
    pursuer, quarry = (user, other) if pursues else (other, user)
    lead = score - (answer.how.n or 0) if pursues else (answer.how.n or 0) - score
    away = 1 if quarry.at >= pursuer.at else -1
    winner, loser = (pursuer, quarry) if lead > 0 else (quarry, pursuer)
    moves = pursuer.at != quarry.at if lead > 0 else lead < 0 and abs(quarry.at + away) <= FARTHEST_POSITION
    if moves and not (winner.out or query.forbidding(winner, "move")):
        driven = vehicle if winner is user else answer.how.vehicle
        for each in (winner.id, *_going_along(table, winner, driven, loser)):
            engine.place(each, winner.at + away, "E9")
    gap = abs(table[pursuer.id].at - table[quarry.id].at)
    news = "is caught" if gap == 0 else "gets away" if gap >= OUT_OF_SIGHT else "is still being chased"
    scores = f"{score} against {answer.how.n}"
    table.say(quarry.id, f"{quarry.name} {news} ({scores}).", "E9", other=pursuer.id)


def _going_along(table: Ground, driver: Bearer, vehicle_id: str | None, rival: Bearer) -> list[str]:
    """A vehicle that its driver still has, and its passengers."""
    vehicle = table[vehicle_id] if vehicle_id and vehicle_id in table else None
    if vehicle is None or vehicle.out or vehicle.at != driver.at:
        return []
    others = (
        each for each in table.everyone() if each.at == driver.at and each.id not in (driver.id, rival.id)
    )
    return [vehicle.id, *(each.id for each in others if _rides(table, each, driver, vehicle))]


def is_aboard(other: Bearer, vehicle: Bearer) -> bool:
    """Whether a vehicle has carried them, and they haven't left it since, on foot or by going Aloft."""
    aboard = other.bearing("Aboard")
    return bool(aboard and aboard.how.source == vehicle.id) and not query.having(other, Trait.ALOFT)


def _rides(table: Ground, other: Bearer, driver: Bearer, vehicle: Bearer) -> bool:
    if other.bearing("Aboard"):
        return is_aboard(other, vehicle)
    if other.gripped_by and other.gripped_by in table:
        return table[other.gripped_by].present_side == driver.present_side
    on_their_own = other.bearing("Pursuing") or other.bearing("Fleeing") or query.having(other, Trait.ALOFT)
    return other.role == "fighter" and other.present_side == driver.present_side and not on_their_own
