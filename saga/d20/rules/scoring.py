"""D2, D3, D4, P7: each side's total, and the die."""

from dataclasses import replace

from saga.breakdown import Term, add_up, taken_off, term
from saga.d20.commands import Rolling
from saga.d20.events import Rerolled, Tested, Throw
from saga.d20.state import Contest, Effort, Participant
from saga.d20.table import Table
from saga.difficulty import LEVEL, Difficulty, demand
from saga.effects.vocabulary import Duration, Trait
from saga.in_play import conditions, query
from saga.sheet import SkillClass, skill_key
from saga.techniques import D20_BONUS

D20 = 20
KILLING_PENALTY = 10
UNLUCKY_FACES = range(1, 7)
_GRADES = tuple(SkillClass)


def _same_skill(one: Effort, other: Effort | None) -> bool:
    return bool(
        one.skill and other and other.skill and skill_key(one.skill.name) == skill_key(other.skill.name)
    )


def _skill_bonus(effort: Effort, rival: Effort | None) -> list[Term]:
    """D2, D3: a skill's bonus. Against the same skill, only the grades that one side leads by count."""
    if effort.skill is None:
        return []
    if not (rival and rival.skill and _same_skill(effort, rival)):
        return [term(f"{effort.skill.name} bonus", D20_BONUS[effort.skill.level], "D2")]
    lead = _GRADES.index(effort.skill.level) - _GRADES.index(rival.skill.level)
    return [
        term(f"{effort.skill.name} against itself", D20_BONUS[_GRADES[lead - 1]] if lead > 0 else 0, "D3")
    ]


def modifiers(effort: Effort, difficulty: Difficulty | None, rival: Effort | None = None) -> tuple[Term, ...]:
    """The terms of a total, all but its die."""
    asked = demand(difficulty, effort.skill.name if effort.skill else None) if difficulty else ()
    return (
        *effort.base,
        term("Edge", effort.edge, "D2"),
        *effort.edge_changes,
        *_skill_bonus(effort, rival),
        *filter(None, [effort.weapon]),
        *taken_off(*asked),
        *effort.modifiers,
    )


def _is_trump_defence(attack: Effort, defence: Effort) -> bool:
    """D4: whether a defence is a power, or a different skill, of the attack's suit."""
    by_skill = defence.skill and defence.skill.ability is attack.suit and not _same_skill(attack, defence)
    return bool(by_skill or (defence.power and defence.suit is attack.suit))


def attack_modifiers(
    attacker: Participant, contest: Contest, defence: Effort | None, target: Participant | None = None
) -> tuple[Term, ...]:
    terms = list(modifiers(contest.effort, attacker.attack_difficulty, defence))
    if defence and _is_trump_defence(contest.effort, defence):
        terms.append(term("trump defence", -LEVEL, "D4"))
    if contest.strike and contest.strike.killing:
        terms.append(term("killing attack", -KILLING_PENALTY, "D9"))
    if contest.strike:
        terms += contest.strike.to_hit
        terms += query.modifiers_against(target, attacker, contest.strike) if target else ()
    return tuple(terms)


def bad_luck(unlucky: Term | None, die: int) -> tuple[Term, ...]:
    """E5: what a low roll costs someone who is Unlucky."""
    return (unlucky,) if unlucky and die in UNLUCKY_FACES else ()


def throw(
    table: Table, terms: tuple[Term, ...], purpose: str, rule: str = "D2", unlucky: Term | None = None
) -> Throw:
    die = table.die(D20, purpose)
    return Throw(total=add_up(*terms, *bad_luck(unlucky, die), term("d20", die, rule)), die=die)


def has_luck(roller: Participant) -> bool:
    """E3: whether they have this phase's free reroll."""
    return query.unspent(roller, Trait.LUCKY) is not None


def would_reroll(roller: Participant, *, wanted: bool) -> bool:
    return has_luck(roller) or (wanted and roller.hero and roller.hero_points > 0)


def second_chance(
    table: Table, roller_id: str, first: Throw, need: int, *, wanted: bool, unlucky: Term | None = None
) -> Throw:
    """P7, E3: rerolls a total below `need`, if any roll could reach it: by luck, or else for a Hero Point."""
    roller = table[roller_id]
    if first.total.total >= need or first.discarded is not None or not would_reroll(roller, wanted=wanted):
        return first
    terms = first.total.terms[: -1 - len(bad_luck(unlucky, first.die))]
    if need > add_up(*terms).total + D20:
        return first
    if luck := query.unspent(roller, Trait.LUCKY):
        if table.phase:
            conditions.impose(
                table, roller_id, "Spent", subject=luck.label, lasts=Duration.EXCHANGE, quietly=True
            )
        table.note(roller_id, f"{roller.name}'s luck gives them another roll.", "E3")
        return replace(throw(table, terms, "reroll", "E3", unlucky), discarded=first.die)
    table.change(roller_id, hero_points=roller.hero_points - 1)
    table.tell(Rerolled(who=table.who(roller_id)))
    return replace(throw(table, terms, "reroll", "P7", unlucky), discarded=first.die)


def unopposed(
    table: Table,
    command: Rolling,
    effort: Effort,
    difficulty: Difficulty,
    description: str,
    rule: str,
    need: int = 0,
) -> bool:
    """Makes an unopposed roll, and returns whether it succeeds, which it does at `need` or more."""
    first = throw(table, modifiers(effort, difficulty), "d20", unlucky=effort.unlucky)
    roll = second_chance(table, command.by, first, need, wanted=command.reroll, unlucky=effort.unlucky)
    success = roll.total.total >= need
    table.tell(
        Tested(
            who=table.who(command.by),
            description=description,
            roll=roll,
            success=success,
            rule=rule,
            need=need,
        )
    )
    return success
