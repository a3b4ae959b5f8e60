"""D2, D5: a contest from the defence to the wounds."""

from dataclasses import replace
from functools import partial

from saga.abilities import ability_named
from saga.breakdown import add_up, term
from saga.catalogue.entries import DamageKind
from saga.d20.commands import Defend, SetGuard
from saga.d20.events import Opposed, Throw
from saga.d20.rules import harm, scoring, techniques, turns
from saga.d20.rules.outcomes import SceneOutcomes
from saga.d20.state import Contest, Effort, Guard, Participant, Strike
from saga.d20.table import Table, settled_already
from saga.effects.vocabulary import Trait
from saga.in_play import attacking, outcomes, performing, preparing, query, repertoire, using
from saga.in_play.outcomes import Occasion
from saga.in_play.strikes import AnyStrike
from saga.refusal import Refusal, why_closed
from saga.values import amended


def defend(table: Table, command: Defend) -> None:
    contest = table.take_task(command.question, Contest)
    if contest.target != command.by:
        raise settled_already()
    counters = counter(table, contest, command.using, command.mode)
    needed = contest.strike.opposed_by if contest.strike else None
    if needed and not counters and ability_named(command.using or needed) is not needed:
        raise Refusal("E1", f"This is resisted with {needed.label}.")
    resolve(table, contest, Guard(using=command.using, skill=command.skill, reroll=command.reroll))


def counter(table: Table, contest: Contest, name: str | None, mode: str | None = None) -> bool:
    """E1: makes a defending power's defensive use, if it has one that is open. Returns whether it has any."""
    target = table[contest.target]
    options = using.defensive(target, target.sheet.power(name or "")) if contest.strike else []
    if options and mode:
        options = repertoire.meant(table, target, options[0].source, mode, None)
    if options and (
        mode or not why_closed(lambda: preparing.checked_counteraction(table, target, options[0]))
    ):
        working = preparing.checked_counteraction(table, target, options[0])
        performing.do_without_a_play(SceneOutcomes(table), target.id, [target], working)
    return bool(options)


def opposes(target: Participant, contest: Contest) -> bool:
    """Whether a target rolls against a contest at all."""
    return target.conscious and (
        attacking.can_oppose(target, contest.strike) if contest.strike else not target.thing
    )


def defence_against(target: Participant, contest: Contest, guard: Guard) -> Effort:
    opposed_by = contest.strike.opposed_by if contest.strike else None
    power = target.sheet.power(guard.using or "")
    if power and power.intensity is None and using.defensive(target, power):  # It has no number to roll with.
        guard = replace(guard, using=None)
    return techniques.for_defence(target, guard, mental=turns.is_mental(contest), opposed_by=opposed_by)


def guard_against(target: Participant, contest: Contest) -> Guard | None:
    """Someone's standing defence as it fits this contest: Strength where that is needed, or reflection."""
    guard, strike = standing_guard(target, mental=turns.is_mental(contest)), contest.strike
    if guard and strike and strike.opposed_by:
        return Guard(reroll=guard.reroll)
    mirror = query.having(target, Trait.REFLECTS) if strike and strike.kind is DamageKind.ENERGY else None
    if (
        guard
        and mirror
        and not target.hero
        and mirror.intensity >= add_up(*defence_against(target, contest, guard).base).total > 0
    ):
        return replace(guard, using=mirror.label, skill=None)
    return guard


def set_guard(table: Table, command: SetGuard) -> None:
    actor = table.change(command.by, guard=command.guard, mind_guard=command.mind_guard)
    for guard, mental in ((command.guard, False), (command.mind_guard, True)):
        if guard:
            techniques.for_defence(actor, guard, mental=mental)


def standing_guard(target: Participant, *, mental: bool) -> Guard | None:
    """Someone's standing defence. One that names a power which has since gone falls back to the usual."""
    guard = target.mind_guard if mental else target.guard
    if guard is None or _is_always_open(target, guard):
        return guard
    lapsed = why_closed(lambda: techniques.for_defence(target, guard, mental=mental))
    return Guard() if lapsed else guard


def _is_always_open(target: Participant, guard: Guard) -> bool:
    by_an_ability = guard.using is None or ability_named(guard.using) is not None
    return by_an_ability and (guard.skill is None or target.sheet.skill(guard.skill) is not None)


def _could_counter(table: Table, contest: Contest) -> bool:
    """E1: whether a target who can't dodge could still make a defensive use, such as phasing out of a net."""
    target = table[contest.target]
    if not (target.conscious and contest.strike) or contest.strike.sure:
        return False
    options = (each for power in target.sheet.everything() for each in using.defensive(target, power))
    return any(
        not why_closed(partial(preparing.checked_counteraction, table, target, each)) for each in options
    )


def settle_unasked(table: Table, *, everyone: bool = False) -> None:
    """Resolves what needs no answer: attacks on the helpless, and on those with a standing defence."""
    for contest in [task for task in table.tasks if isinstance(task, Contest)]:
        guard = guard_against(table[contest.target], contest)
        if (
            guard
            or everyone
            or not (opposes(table[contest.target], contest) or _could_counter(table, contest))
        ):
            table.tasks.remove(contest)
            if guard and guard.using and table[contest.target].conscious:
                counter(table, contest, guard.using)
            resolve(table, contest, guard or Guard())


def resolve(table: Table, contest: Contest, guard: Guard) -> None:
    """Rolls a contest and applies any hit. A tie goes to the defender, and the helpless don't roll."""
    attacker, target, effort = table[contest.by], table[contest.target], contest.effort
    guarding = defence_against(target, contest, guard) if opposes(target, contest) else None
    terms = scoring.attack_modifiers(attacker, contest, guarding, target)
    attack, defence = scoring.throw(table, terms, "attack", unlucky=effort.unlucky), None
    if guarding:
        if not (attacker.hidden or target.hidden or (contest.strike and contest.strike.opposed_by)):
            table.change(
                target.id, **{"seen_mind_guard" if turns.is_mental(contest) else "seen_guard": guarding}
            )
        terms = scoring.modifiers(guarding, target.defence_difficulty, effort)
        defence = scoring.throw(table, terms, "defence", unlucky=guarding.unlucky)
    again = partial(scoring.second_chance, table, attacker.id, wanted=contest.reroll, unlucky=effort.unlucky)
    attack = again(attack, _to_beat(defence))
    if defence and guarding:
        defence = scoring.second_chance(
            table, target.id, defence, attack.total.total, wanted=guard.reroll, unlucky=guarding.unlucky
        )
        attack = again(attack, _to_beat(defence))
    sure = bool(contest.strike and (contest.strike.sure or target.thing))
    success = sure or attack.total.total >= _to_beat(defence)
    table.tell(
        Opposed(
            who=table.who(attacker.id),
            target=table.who(target.id),
            is_attack=contest.strike is not None,
            intensity=add_up(*effort.base).total,
            attack=attack,
            defence=defence,
            success=success,
        )
    )
    if contest.strike:
        unspent = guard.reroll and not (defence and defence.discarded)
        _after_an_attack(table, contest, contest.strike, attack.die, hit=success, reroll=unspent)
    if contest.strike and guarding and not success:
        _reflect(table, contest, contest.strike, guarding, attack.die)


def _after_an_attack(
    table: Table, contest: Contest, strike: Strike, die: int, *, hit: bool, reroll: bool
) -> None:
    engine, effort, struck = SceneOutcomes(table), contest.effort, table[contest.target]
    occasion = None
    if effort.working or struck.conditions or struck.sheet.in_force:
        occasion = Occasion(user=contest.by, target=struck.id, working=effort.working or attacking.ORDINARY)
        outcomes.after_any_attack(engine, occasion, hit=hit)
    if hit:
        damage, lost = harm.damage_of(effort, strike, die, table.options), 0
        if not strike.harmless:
            lost = harm.land(table, struck.id, strike, damage, add_up(*effort.base).total, reroll=reroll)
        if occasion:
            outcomes.after_a_hit(engine, amended(occasion, damage=damage.total, wounds=lost), strike, struck)


def _reflect(table: Table, contest: Contest, strike: Strike, guarding: Effort, die: int) -> None:
    """E3: turns an energy attack back on its maker, if it was beaten with a power that reflects."""
    target, mirror = table[contest.target], query.having(table[contest.target], Trait.REFLECTS)
    if mirror and mirror.label == guarding.power and strike.kind is DamageKind.ENERGY and not strike.harmless:
        table.say(target.id, f"{target.name} turns the attack back.", "E3", other=contest.by)
        damage = harm.damage_of(contest.effort, strike, die, table.options).total
        blow = AnyStrike(kind=strike.kind, elements=strike.elements)
        SceneOutcomes(table).harm(contest.by, term(mirror.label, damage, "E3"), blow)


def _to_beat(defence: Throw | None) -> int:
    return defence.total.total + 1 if defence else 0
