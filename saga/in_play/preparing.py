"""E1: checking what a use needs, and fixing its particulars."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from saga.catalogue.definitions import find
from saga.catalogue.limits import Limit, limits_in
from saga.effects import outcomes as o
from saga.effects.kinds import Reach
from saga.effects.passives import Grants
from saga.effects.uses import UsedOn
from saga.effects.vocabulary import Duration, Ending, Feature, Trait
from saga.in_play import attacking, limits, permitting, query, scenery
from saga.in_play.bearer import Bearer
from saga.in_play.ground import Ground
from saga.in_play.repertoire import Option
from saga.in_play.strikes import AnyStrike, Working
from saga.in_play.using import Using, once_each, reach_of, skill_for, targets_of
from saga.refusal import Refusal
from saga.sheet import Skill
from saga.viewer import Visibility

S = TypeVar("S", bound=AnyStrike)


def target_of_an_attack(option: Option, command: Using) -> str:
    """The first target of a use against someone. Refuses the wrong number of them."""
    if command.target is None:
        raise Refusal("E1", f"{option.label} needs a target.")
    attacking.check_count(option, 1 + len(command.further_targets))
    return command.target


def own_attack(actor: Bearer, option: Option, command: Using, bare: S) -> tuple[Skill | None, S]:
    """The skill and the strike of a use that is an attack in itself. `bare` is the rule set's plain one."""
    skill, strike = skill_for(actor, option, command.skill), attacking.of_option(bare, option)
    attacking.check_skill(skill, option, strike)
    return skill, strike


def other_use(
    table: Ground, actor: Bearer, option: Option, command: Using
) -> tuple[tuple[Bearer, ...], Skill | None]:
    """The targets and the skill of a use that isn't an attack. Refuses one that a condition forbids."""
    use, targets = option.use, targets_of(table, actor, option, command)
    skill = skill_for(actor, option, command.skill) if use.needs_play else None
    attacking.check_skill(skill, option, None)
    if use.cost == "action":
        permitting.check_may_act(actor, option.power, use)
    else:
        permitting.check_may(actor, "move" if use.cost == "movement" else "act", use=use)
    return tuple(targets), skill


def checked_counteraction(table: Ground, actor: Bearer, option: Option) -> Working:
    if not option.use.has(Feature.DEFENSIVE) or option.power is None:
        raise Refusal("E1", f"{option.label} can't be a counteraction.")
    permitting.check_may_counter(actor, option.use)
    return working_of(table, actor, option, Using(use=option.source), [actor], option.power.intensity or 0)


def working_of(
    table: Ground, actor: Bearer, option: Option, command: Using, targets: Sequence[Bearer], intensity: int
) -> Working:
    """Checks what a use needs besides its turn, range and play, and fixes its particulars."""
    use, power = option.use, option.power
    limits.check_charge(actor, power)
    if (once := once_each(table, use)) and actor.bearing("Spent", option.label):
        raise Refusal("E1", f"{option.label} can be used only once each {once}.")
    _check_form(table, actor, option)
    if not command.object and any(isinstance(each, o.MakeObject) for each in use.outcomes()):
        scenery.check_room_for_an_object(table)
    for target in targets[:1]:
        _check_point(table, actor, option, target)
        _check_gives_nothing_away(table, actor, option, target)
        if use.has(Feature.LIFTS_TARGET):
            _check_throwable(intensity, actor, target)
            if target.gripped_by not in (None, actor.id):
                raise Refusal("E6", f"{target.name} is in someone's grip, and has to be freed first.")
    if use.has(Feature.THROWS):
        _check_throw(table, actor, command, intensity, reach=reach_of(option) if power else Reach.MELEE)
    if use.has(Feature.USUAL_SCORE) and (
        not query.clouding(actor) or query.having(actor, Trait.CLEAR_HEADED)
    ):
        raise Refusal("E5", f"No hindrance clouds {actor.name}'s mind.")
    if command.object and use.on is UsedOn.PLACE:
        if any(isinstance(each, o.MakeObject) and each.wall for each in use.outcomes()):
            raise Refusal("E3", f"{option.label} makes a new wall, and remakes nothing.")
        _check_remakable(table[command.object], intensity)
    to = command.to
    if use.on is UsedOn.PLACE and (to is None or command.object):
        to = table[command.object or command.target or actor.id].at
    if option.lends and actor.bearing("Trying a stunt"):  # E4: it is theirs for this use only.
        briefly = (
            replace(e, lasts=Duration.NEXT_EXCHANGE) for e in use.on_success if isinstance(e, o.Impose)
        )
        use = replace(use, on_success=tuple(briefly))
    return Working(
        label=option.label,
        use=use,
        intensity=intensity,
        power=power.name if power else None,
        brief=bool(power and Limit.SHORT_DURATION in limits_in(power.limits)),
        object=command.object,
        to=to if table.rule_set == "cards" else None,
        choice=_choice(table, actor, option, command, targets),
        words=command.words,
        lends=option.lends,
    )


def _check_form(table: Ground, actor: Bearer, option: Option) -> None:
    """Refuses a change that has been made already, and phasing after an attack."""
    use = option.use
    taken_on = [
        each
        for each in use.on_success
        if isinstance(each, o.Impose) and (each.to == "user" or use.on is UsedOn.SELF)
    ]
    is_on = use.has(Feature.STAYS_ON) and use.on is UsedOn.SELF and option.source in actor.on
    taken_up = option.lends and actor.bearing("Using a stunt", option.lends.name)
    if taken_up or (is_on and all(actor.bearing(each.condition) for each in taken_on)):
        raise Refusal("C6", f"{option.label} is already on.")
    for each in taken_on if actor.struck else ():
        definition = find("condition", each.condition, (*table.definitions, *actor.sheet.definitions))
        if definition and Grants(trait=Trait.INTANGIBLE) in definition.rules:
            raise Refusal("E2", f"{actor.name} has just made an attack, and can't be {definition.name} yet.")


def _check_gives_nothing_away(table: Ground, actor: Bearer, option: Option, target: Bearer) -> None:
    """Refuses help from hiding that would show one of the helper's numbers. An attack reveals them."""
    if option.use.is_attack or not actor.hidden or target.hidden:
        return
    house = (*table.definitions, *actor.sheet.definitions)
    for each in option.use.outcomes():
        numbered = isinstance(each, o.Impose) and each.to == "target" and each.n is not None
        condition = find("condition", each.condition, house) if isinstance(each, o.Impose) else None
        if isinstance(each, o.BackUp) or (numbered and not (condition and condition.private)):
            raise Refusal(
                "E2", f"{actor.name} has to come out of hiding to use {option.label} on {target.name}."
            )


def _check_point(table: Ground, actor: Bearer, option: Option, target: Bearer) -> None:
    """Refuses a use whose only outcome couldn't happen."""
    if len(option.use.on_success) != 1 or option.use.has(Feature.WOUNDS):
        return
    (outcome,) = option.use.on_success
    subject = actor if outcome.to == "user" else target
    match outcome:
        case o.EndCondition() | o.BreakBonds():
            held = subject.bearing(outcome.condition)
            if held is None:
                raise Refusal("E2", f"{subject.name} isn't {outcome.condition}.")
            in_a_grip = Ending.SOURCE_FAILS in held.how.ends
            if isinstance(outcome, o.BreakBonds) and in_a_grip:
                raise Refusal("E8", f"{subject.name} is in someone's grip, and has no bonds to break.")
            if isinstance(outcome, o.EndCondition) and outcome.own_only and held.how.source != actor.id:
                raise Refusal("E6", f"It isn't {actor.name} who has {subject.name} {held.name}.")
        case o.Revive() if not subject.out or subject.beyond_reviving:
            raise Refusal("E7", f"{subject.name} isn't simply out.")
        case o.PickUp() if not scenery.dropped_here(subject):
            raise Refusal("E6", f"Nothing of {subject.name}'s lies here.")
        case o.GiveAction() if subject.bearing("Hastened") or not table.round or subject.out:
            raise Refusal("E3", f"{subject.name} can't gain an action now.")
        case o.Race(part="pursuer"):
            permitting.check_may(actor, "approach", target)
        case o.BackUp() if table.options.concentrated_fire == "off":
            raise Refusal("E7", "This campaign doesn't allow concentrated fire in card play.")
        case o.BackUp() if _is_open(subject) and not query.having(subject, Trait.LEADS):
            raise Refusal(
                "D8", f"Leading a combined attack takes Tactics or Leadership, which {subject.name} lacks."
            )


def _is_open(subject: Bearer) -> bool:
    """Whether a refusal may go by what is on their sheet."""
    return subject.visibility is Visibility.OPEN


def _check_throw(table: Ground, actor: Bearer, command: Using, strength: int, *, reach: Reach) -> None:
    if command.object is None or command.object in (actor.id, command.target):
        raise Refusal("E6", "Say what is thrown: an object, or someone else who is Held.")
    load = table[command.object]
    if load.thing and load.out:
        raise Refusal("E8", f"{load.name} is broken.")
    if not (load.thing or load.bearing("Held")):
        raise Refusal("E6", f"{load.name} has to be Held first.")
    holder = load.gripped_by
    if holder and holder in table and table[holder].present_side != actor.present_side:
        raise Refusal("E6", f"{load.name} is in someone's grip, and has to be freed first.")
    if abs(load.at - actor.at) > (0 if reach is Reach.MELEE else 1):
        raise Refusal("E6", f"{load.name} is out of {actor.name}'s reach.")
    _check_throwable(strength, actor, load)


def _check_throwable(strength: int, actor: Bearer, load: Bearer) -> None:
    if load.is_a_group:
        raise Refusal("E8", f"{load.name} is a whole group.")
    heavy = query.having(load, Trait.NEVER_THROWN)
    if heavy and (heavy.condition or _is_open(load)):
        raise Refusal("E3", f"{load.name} is {heavy.label}, and can't be thrown.")
    scenery.check_lifts(strength, actor, load)


def _check_remakable(old: Bearer, intensity: int) -> None:
    if not old.thing or old.out or old.thing.material > intensity:
        raise Refusal("E3", f"Only a whole object of material strength {intensity} or less can be remade.")


def _choice(table: Ground, actor: Bearer, option: Option, command: Using, targets: Sequence[Bearer]) -> str:
    """The power that a use changes: the one that was named, or else the target's strongest."""
    imposed = (each for each in option.use.outcomes() if isinstance(each, o.Impose))
    if not (targets and any(scenery.concerns_a_power(table, each, actor) for each in imposed)):
        return command.choice or ""
    sheet = targets[0].sheet
    rated = [each for each in sheet.everything() if each.rating and each != option.power]
    power = sheet.power(command.choice) if command.choice else None
    if option.use.is_attack or not _is_open(targets[0]):
        power = power if power in rated else None
    elif not rated or (command.choice and power not in rated):
        raise Refusal(
            "E3", f"{targets[0].name} has no {command.choice or 'other power'} with a number to change."
        )
    power = power or max(rated, key=lambda each: each.intensity or 0, default=None)
    return power.name if power else ""
