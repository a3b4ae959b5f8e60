"""D2: a check that a GM calls for. It takes no action, and needs no turn."""

from collections.abc import Iterable
from dataclasses import replace

from saga import called_checks
from saga.breakdown import add_up
from saga.called_checks import CheckResult
from saga.d20.commands import AnswerCheck, CallCheck, CloseCheck
from saga.d20.events import Tested
from saga.d20.rules import scoring, techniques
from saga.d20.state import CheckDue, Task
from saga.d20.table import Table, settled_already
from saga.difficulty import demand
from saga.effects.vocabulary import Ending
from saga.in_play import conditions, query
from saga.in_play.ground import quoted
from saga.refusal import Refusal


def awaited(tasks: Iterable[Task]) -> set[tuple[int, str]]:
    return {(task.check.id, task.by) for task in tasks if isinstance(task, CheckDue)}


def call(table: Table, command: CallCheck) -> None:
    owed = awaited(table.tasks)
    check = called_checks.called(command, table.everyone(), owed, check_id=table.next_id(), rule="D2")
    table.checks = (*called_checks.still_open(table.checks, owed), check)
    table.tasks += [CheckDue(id=table.next_id(), by=by, check=check) for by in check.heroes]
    text = called_checks.announcement(check, [table[each].name for each in check.heroes])
    words = quoted(check.description)
    table.note(None, text + words, "D2", by_gm=True, doing=words)
    if check.secret:
        table.note(None, f"It is {check.difficulty.label}.", "D2", by_gm=True, only_for=())


def close(table: Table, command: CloseCheck) -> None:
    check = called_checks.found(table.checks, command.check, "D2")
    unsettled = [task for task in table.tasks if isinstance(task, CheckDue) and task.check.id == check.id]
    table.tasks = [task for task in table.tasks if task not in unsettled]
    table.checks = tuple(each for each in table.checks if each is not check)
    if unsettled:
        table.note(None, f"The {check.ability.label} check is called off.", "D2", by_gm=True)


def answer(table: Table, command: AnswerCheck) -> None:
    task = table.take_task(command.question, CheckDue)
    if task.by != command.by:
        raise settled_already()
    if command.reroll and task.check.secret:
        raise Refusal("P7", "A secret check can't be rolled again, since that would tell how it went.")
    if command.decline:
        _decline(table, task)
    else:
        _roll(table, task, reroll=command.reroll)


def settle_unasked(table: Table, *, everyone: bool = False) -> None:
    """Excuses those who have fallen since they were asked. With `everyone`, it rolls for the rest."""
    for task in [each for each in table.tasks if isinstance(each, CheckDue)]:
        if not table[task.by].conscious:
            table.tasks.remove(task)
            _decline(table, task)
        elif everyone:
            table.tasks.remove(task)
            _roll(table, task, reroll=False)


def _decline(table: Table, task: CheckDue) -> None:
    table.note(task.by, f"{table[task.by].name} doesn't try the check.", "D2")
    _record(table, task, CheckResult(who=task.by, outcome="declined"))


def _roll(table: Table, task: CheckDue, *, reroll: bool) -> None:
    """The difficulty is the number to reach, and no part of the total, so that the total can be shown."""
    hero, check = table[task.by], task.check
    skill = check.skill_of(hero.sheet)
    effort = replace(techniques.for_action(hero, check.ability, skill), modifiers=query.own_modifiers(hero))
    conditions.end_on(table, hero.id, Ending.ACTS, quietly=True)
    need = add_up(*demand(check.difficulty, skill)).total
    roll = scoring.throw(table, scoring.modifiers(effort, None), "d20", unlucky=effort.unlucky)
    if check.secret:
        table.note(
            hero.id, f"{hero.name} rolls {roll.die} with {effort.label}, for {roll.total.total}.", "D2"
        )
    else:
        roll = scoring.second_chance(table, hero.id, roll, need, wanted=reroll, unlucky=effort.unlucky)
    success = roll.total.total >= need
    table.tell(
        Tested(
            who=table.who(hero.id),
            description=effort.label,
            roll=roll,
            success=success,
            rule="D2",
            need=need,
            gm_only=check.secret,
        )
    )
    result = CheckResult(
        who=hero.id, outcome="succeeded" if success else "failed", score=roll.total.total, against=need
    )
    _record(table, task, result)


def _record(table: Table, task: CheckDue, result: CheckResult) -> None:
    table.checks = called_checks.with_result(table.checks, task.check.id, result)
