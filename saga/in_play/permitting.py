"""E2: refusing what a condition or a hindrance forbids."""

from saga.effects import outcomes as o
from saga.effects.kinds import DamageKind, Reach
from saga.effects.passives import Deed
from saga.effects.uses import Use
from saga.effects.vocabulary import Trait
from saga.in_play import limits, query
from saga.in_play.bearer import Bearer
from saga.in_play.strikes import AnyStrike
from saga.refusal import Refusal
from saga.sheet import Power

_DEEDS = {
    "act": "do that",
    "move": "move",
    "dodge": "dodge",
    "attack": "make that attack",
    "approach": "move nearer",
    "pull_punch": "pull punches",
}


def earlier_rules() -> Refusal:
    return Refusal("E1", "This fight began under the earlier rules. Effects apply once it has ended.")


def check_effects_apply(actor: Bearer) -> None:
    if not actor.effects:
        raise earlier_rules()


def check_may(
    actor: Bearer,
    deed: Deed,
    other: Bearer | None = None,
    strike: AnyStrike | None = None,
    use: Use | None = None,
) -> None:
    ended = (
        {each.condition.casefold() for each in use.outcomes() if isinstance(each, o.EndCondition)}
        if use
        else ()
    )
    for held in query.forbidding(actor, deed, other, strike):
        if held.label.casefold() not in ended:
            cause = f"is {held.label}, and" if held.condition else f"has {held.label}, and"
            raise Refusal(held.rule_id, f"{actor.name} {cause} can't {_DEEDS[deed]}.")


def check_may_counter(actor: Bearer, use: Use | None = None) -> None:
    """Refuses a counteraction to someone who can neither act nor dodge. The Stunned still make one."""
    if query.forbidding(actor, "dodge"):
        check_may(actor, "act", use=use)


def check_has_a_turn(actor: Bearer) -> None:
    if actor.role != "fighter":
        raise Refusal("E8" if actor.thing else "E9", f"{actor.name} has no turn.")
    if held := query.helpless(actor):
        raise Refusal(held.rule_id, f"{actor.name} is {held.label}, and can't act.")


def check_may_act(actor: Bearer, power: Power | None = None, use: Use | None = None) -> None:
    """Refuses an action that isn't an attack."""
    check_may(actor, "act", use=use)
    limits.check_not_prevented(actor, power)
    if query.having(actor, Trait.SECOND_ATTACK):
        raise Refusal("E7", f"{actor.name} has only a second attack left. Make it, or pass.")


def check_may_attack(
    attacker: Bearer, target: Bearer, strike: AnyStrike, power: Power | None, *, reaches: bool = False
) -> None:
    """Refuses an attack that is forbidden, used up or pointless. With `reaches`, it gets to someone Aloft."""
    if target.thing and strike.kind is DamageKind.MENTAL:
        raise Refusal("E8", f"{target.name} has no mind.")
    limits.check_charge(attacker, power)
    check_may(attacker, "act", target, strike)
    check_may(attacker, "attack", target, strike)
    limits.check_not_prevented(attacker, power)
    if not reaches:
        check_within_reach(attacker, target, strike.reach)


def check_within_reach(actor: Bearer, target: Bearer, reach: Reach) -> None:
    out_of_reach = reach is Reach.MELEE and target.conditions and query.having(target, Trait.ALOFT)
    if out_of_reach and not (query.having(actor, Trait.ALOFT) or query.having(actor, Trait.REACHES_ALOFT)):
        raise Refusal("E2", f"{target.name} is Aloft, out of {actor.name}'s reach.")
