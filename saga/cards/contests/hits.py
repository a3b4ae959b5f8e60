"""What follows from an attack or a use, once its contest is settled."""

from itertools import filterfalse

from saga.abilities import Ability
from saga.breakdown import term
from saga.cards.events import StuntWon
from saga.cards.rules import groups, harm, health, initiative, mind_control, techniques, touch
from saga.cards.rules.effects.outcomes import CardOutcomes
from saga.cards.rules.scoring import Standing
from saga.cards.state import Combatant, Contest, Effort, FollowUp, Play, Strike, Task
from saga.cards.table import Table
from saga.catalogue.definitions import find, named_by
from saga.catalogue.entries import Effect
from saga.effects.outcomes import Disarm, Displace, Impose, Outcome
from saga.effects.vocabulary import Trait
from saga.in_play import attacking, conditions, outcomes, performing, query
from saga.in_play.outcomes import Occasion
from saga.in_play.strikes import AnyStrike
from saga.sheet import MOST_DETAILS, Power
from saga.values import amended


def once_more(table: Table, contest: Contest, target: str, effort: Effort) -> Contest:
    """A further contest with the same score. The cards stay with the first."""
    return Contest(
        id=table.next_id(),
        purpose="attack",
        heroes=table.heroes_among(target),
        play=Play(by=contest.play.by, means=effort, added=contest.play.added),
        target=target,
        awaits_dodge=True,
        ask=contest.ask,
    )


def after_an_attack(table: Table, contest: Contest, target: str, standing: Standing) -> list[Task]:
    """Returns what is still to be answered."""
    by, effort = contest.play.by, contest.play.effort
    strike, tasks = effort.strike or Strike(), []
    occasion = None
    if effort.working or table[target].conditions or table[target].sheet.in_force:
        working = effort.working if effort.working and not contest.touch else attacking.ORDINARY
        occasion = Occasion(user=by, target=target, working=working)
        outcomes.after_any_attack(CardOutcomes(table), occasion, hit=standing.success)
    if strike.thrown and table[by].sheet.power(strike.thrown):
        conditions.impose(table, by, "Disarmed", subject=strike.thrown, at=table[target].at)
    if standing.success:
        tasks = _hit(table, contest, target, standing, occasion)
    elif strike.controls:
        mind_control.slip(table, target)
    elif contest.dodge and not (strike.harmless or contest.touch or contest.rescued):
        _reflect(table, contest, contest.dodge, standing)
    _fast_exit(table, contest, target)
    return tasks


def _hit(
    table: Table, contest: Contest, target: str, standing: Standing, occasion: Occasion | None
) -> list[Task]:
    by, effort = contest.play.by, contest.play.effort
    strike, struck = effort.strike or Strike(), table[target]
    damage = harm.damage_of(effort, standing.score)
    tasks: list[Task] = []
    lost = 0
    if strike.controls and not effort.working:  # As it was before effects: a label, and wounds as well.
        mind_control.take_hold(table, target)
    if not (contest.touch or strike.harmless):
        if occasion and not struck.thing:
            lost = harm.wounds_from(
                damage.total, strike, harm.behind_its_field(table, struck), table.options
            ).total
            lost = min(lost, struck.health) if health.has_health(struck, table.options) else lost
        tasks = harm.land(table, by, target, strike, damage, contest.ask)
    if occasion:
        occasion = amended(occasion, damage=damage.total, wounds=lost)
        if struck.ranks and not (strike.area or query.immunity(struck, strike)):
            occasion = _for_one_of_a_group(table, occasion, struck)
        outcomes.after_a_hit(CardOutcomes(table), occasion, strike, struck)
    face_to_face = table[target].at == struck.at and not (table[target].out or table[by].out)
    if strike.share == "first" and face_to_face:
        second = amended(effort, strike=amended(strike, share="second"))
        tasks.append(once_more(table, contest, target, second))
    elif contest.purpose == "attack" and _may_follow_up(table[by], effort, struck):
        heroes = table.heroes_among(by, target)
        tasks.append(FollowUp(id=table.next_id(), heroes=heroes, by=by, target=target, pulled=strike.pulled))
    return tasks


def _for_one_of_a_group(table: Table, occasion: Occasion, struck: Combatant) -> Occasion:
    """E2: keeps what a hit leaves on its target to the one of a group whom it struck."""
    use, group = occasion.working.use, table[struck.id]
    if not any(map(marks_its_target, (*use.on_success, *(use.on_wound if occasion.wounds else ())))):
        return occasion
    if len(group.ranks) == len(struck.ranks):
        return amended(occasion, target=groups.single_out(table, group))
    rest = amended(  # That one has fallen.
        use,
        on_success=tuple(filterfalse(marks_its_target, use.on_success)),
        on_wound=tuple(filterfalse(marks_its_target, use.on_wound)),
    )
    return amended(occasion, working=amended(occasion.working, use=rest))


def marks_its_target(outcome: Outcome) -> bool:
    return outcome.to == "target" and isinstance(outcome, Impose | Disarm | Displace)


def _may_follow_up(attacker: Combatant, effort: Effort, struck: Combatant) -> bool:
    """C9: whether a hit was a real touch, by someone with a power to send through it."""
    strike = effort.strike or Strike()
    touched = not (strike.sure or struck.thing or query.immunity(struck, strike))
    return touched and bool(touch.carried_powers(attacker, effort))


def _reflect(table: Table, contest: Contest, dodge: Play, standing: Standing) -> None:
    """E3: turns an energy attack back on its maker, if it was dodged with a power that reflects."""
    strike = contest.play.effort.strike or Strike()
    mirror = techniques.reflector(table[dodge.by], strike.kind)
    if mirror and dodge.effort.base[0].label == mirror.name and not table[contest.play.by].out:
        damage = harm.damage_of(contest.play.effort, standing.score).total
        table.note(dodge.by, f"{table[dodge.by].name} turns the attack back.", "E3", contest.play.by)
        blow = AnyStrike(kind=strike.kind, elements=strike.elements)
        CardOutcomes(table).harm(contest.play.by, term(mirror.name, damage, "E3"), blow)


def _fast_exit(table: Table, contest: Contest, target_id: str) -> None:
    """C5: makes a Fast Exit, unless the target has that skill, or speed or flight above their Agility."""
    if contest.exit_to is None:
        return
    attacker, target = table[contest.play.by], table[target_id]
    chase = max(initiative.in_use(target, Effect.SPEED, Effect.FLIGHT), default=0)
    if query.sheet_grants(target.sheet, Trait.FAST_EXIT) or chase > attacker.score(Ability.AGILITY):
        table.note(attacker.id, f"{target.name} cuts off {attacker.name}'s Fast Exit.", "C5", target_id)
    else:
        table.put(attacker.id, contest.exit_to, "C5")


def after_a_use(table: Table, contest: Contest, standing: Standing) -> None:
    """Settles a use that was played against a difficulty, or a try at a new stunt."""
    by, working = contest.play.by, contest.play.effort.working
    assert working
    if contest.purpose == "use":
        margin = standing.score.total - (standing.against.total if standing.against else 0)
        occasion = Occasion(user=by, target=contest.target or by, working=working, score=margin)
        performing.settle(CardOutcomes(table), occasion, success=standing.success)
    elif standing.success and (power := table[by].sheet.power(working.power or "")):
        power = table[by].own_sheet.power(power.name) or power  # Any shift is added to it again.
        with_stunt = Power(
            name=power.name,
            intensity=power.intensity,
            works_as=power.works_as,
            suit=power.ability,
            kind=power.kind,
            reach=power.reach,
            stunts=(working.choice, *power.stunts)[:MOST_DETAILS],
            limits=power.limits,
            area=power.area,
        )
        conditions.end(table, by, lambda each: each.name == "Using a stunt" and each.until == "exchanges")
        own = named_by(filter(None, [find("stunt", working.choice, table.definitions)]), table.definitions)
        conditions.impose(
            table,
            by,
            "Trying a stunt",
            subject=working.choice,
            powers=(with_stunt,),
            definitions=tuple(own),
            quietly=True,
        )
        if table.exchange:
            CardOutcomes(table).give_action(by)
        table.tell(StuntWon(who=table.who(by), power=power.name, stunt=working.choice))
