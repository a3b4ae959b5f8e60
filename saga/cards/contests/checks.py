"""B5: a check that the GM calls for. It takes no action, and needs no turn."""

from collections.abc import Iterable

from saga import called_checks
from saga.abilities import ability_named
from saga.breakdown import Term, add_up, taken_off
from saga.called_checks import Check, CheckResult
from saga.cards.commands import CallCheck, CloseCheck
from saga.cards.contests import settling
from saga.cards.events import ONLY_GMS, Overridden, Resolved
from saga.cards.rules import plays, techniques
from saga.cards.rules.scoring import Standing, standing_of
from saga.cards.rules.trump import legal_plays, suggested_play
from saga.cards.state import CheckDue, Combatant, Contest, Effort, Prompt, PromptKind, Suggestion, Task
from saga.cards.table import Table
from saga.deck import worth
from saga.difficulty import Difficulty, demand
from saga.effects.vocabulary import Ending
from saga.in_play import conditions, query
from saga.in_play.ground import quoted
from saga.refusal import Refusal
from saga.sheet import skill_key
from saga.techniques import Technique


def awaited(tasks: Iterable[Task]) -> set[tuple[int, str]]:
    return {(t.check, t.heroes[0]) for t in tasks if isinstance(t, CheckDue | Contest) and t.check}


def call(table: Table, command: CallCheck) -> None:
    owed = awaited(table.tasks)
    check = called_checks.called(command, table.everyone(), owed, check_id=table.next_id(), rule="B5")
    table.checks = (*called_checks.still_open(table.checks, owed), check)
    table.tasks += [CheckDue(id=table.next_id(), heroes=(by,), by=by, check=check.id) for by in check.heroes]
    text = called_checks.announcement(check, [table[each].name for each in check.heroes])
    secret = f"(For the GMs only: it is {check.difficulty.label}.)" if check.secret else ""
    table.tell(Overridden(text=text + quoted(check.description), secret=secret))


def close(table: Table, command: CloseCheck) -> None:
    check = check_of(table, command.check)
    unsettled = [t for t in table.tasks if isinstance(t, CheckDue | Contest) and t.check == check.id]
    for task in unsettled:
        if isinstance(task, Contest):
            settling.clear_away(table, task)
        table.swap_task(task.id)
    table.checks = tuple(each for each in table.checks if each is not check)
    if unsettled:
        table.tell(Overridden(text=f"The {check.ability.label} check is called off."))


def is_secret(table: Table, contest: Contest) -> bool:
    return contest.check is not None and check_of(table, contest.check).secret


def check_of(table: Table, check_id: int) -> Check:
    return called_checks.found(table.checks, check_id, "B5")


def effort_of(hero: Combatant, check: Check) -> Effort:
    return techniques.for_action(hero, Technique(using=check.ability.label, skill=check.skill_of(hero.sheet)))


def _demand(hero: Combatant, effort: Effort, difficulty: Difficulty) -> tuple[Term, ...]:
    return demand(difficulty, effort.skill) + taken_off(*query.own_modifiers(hero))


def ask(table: Table, task: CheckDue) -> Prompt | None:
    hero, check = table[task.by], check_of(table, task.check)
    if hero.out or not hero.hand:
        answer(table, task, Suggestion(decline=hero.out))
        return None
    return Prompt(
        id=f"check-{task.id}",
        task=task.id,
        kind=PromptKind.CHECK,
        who=hero.id,
        for_gm=False,
        question=check.question(hero.name),
        rule="B5",
        suggested=_suggestion(table, hero, check),
    )


def _suggestion(table: Table, hero: Combatant, check: Check) -> Suggestion:
    """The cheapest play that will do, or else the best. A secret check is taken to be Average."""
    effort, edge = effort_of(hero, check), plays.edge_of(hero, table.narrator)
    known = Difficulty.AVERAGE if check.secret else check.difficulty
    need = add_up(*_demand(hero, effort, known)).total - add_up(*effort.base).total
    cards = suggested_play(hero.hand, edge, effort.trumps, need) or max(
        legal_plays(hero.hand, edge), key=worth
    )
    return Suggestion(cards=tuple(card.id for card in cards), using=check.ability.label, skill=effort.skill)


def answer(table: Table, task: CheckDue, reply: Suggestion) -> None:
    hero, check = table[task.by], check_of(table, task.check)
    if reply.decline:
        table.note(hero.id, f"{hero.name} doesn't try the check.", "B5")
        _record(table, check.id, CheckResult(who=hero.id, outcome="declined"))
        table.swap_task(task.id)
        return
    effort = effort_of(hero, check)
    other_skill = reply.skill and skill_key(reply.skill) != skill_key(effort.skill or "")
    if other_skill or ability_named(reply.using or check.ability) is not check.ability:
        raise Refusal("B5", f"{hero.name} makes this check with {effort.label}.")
    contest = Contest(
        id=task.id,
        purpose="action",
        heroes=task.heroes,
        play=plays.make_play(table, hero.id, effort, reply.cards),
        label=check.description or f"{check.ability.label} check",
        demand=_demand(hero, effort, check.difficulty),
        check=check.id,
    )
    settling.announce(table, contest)
    table.swap_task(task.id, contest)
    conditions.end_on(table, hero.id, Ending.ACTS, quietly=True)


def advance(table: Table, contest: Contest, check_id: int) -> Prompt | None:
    """Takes an answer on as any action is, and records how it came out."""
    standing = standing_of(table, contest)
    if is_secret(table, contest):
        _settle_in_secret(table, contest, standing)
    elif prompt := settling.advance(table, contest):
        return prompt
    if table.task(contest.id) is None:
        result = CheckResult(
            who=contest.play.by,
            outcome="succeeded" if standing.success else "failed",
            score=standing.score.total,
            against=standing.against.total if standing.against else None,
        )
        _record(table, check_id, result)
    return None


def _settle_in_secret(table: Table, contest: Contest, standing: Standing) -> None:
    """Offers no push and no Doom, since either is offered only when it would turn the outcome."""
    hero = table[contest.play.by]
    table.note(hero.id, f"{hero.name} scores {standing.score.total}.", "B5")
    table.tell(
        Resolved(
            who=table.who(hero.id),
            purpose=contest.purpose,
            description=contest.label,
            score=standing.score,
            against=standing.against,
            success=standing.success,
            only_for=ONLY_GMS,
        )
    )
    settling.clear_away(table, contest)
    table.swap_task(contest.id)


def _record(table: Table, check_id: int, result: CheckResult) -> None:
    table.checks = called_checks.with_result(table.checks, check_id, result)
