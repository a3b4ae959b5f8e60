"""The queue of unfinished business: moving it on, and taking answers."""

from saga.cards.commands import Answer, CallOff
from saga.cards.contests import checks, dodging, follow_ups, perils, settling, stunts, surprise, wealth
from saga.cards.events import Left, Overridden
from saga.cards.rules import health
from saga.cards.rules.effects.upkeep import keep_up
from saga.cards.state import (
    Alarm,
    CheckDue,
    Contest,
    FieldCheck,
    FollowUp,
    Misfortune,
    NewStunt,
    Payment,
    Peril,
    Prompt,
    PromptKind,
    Suggestion,
    Task,
)
from saga.cards.table import Table
from saga.in_play import upkeep
from saga.refusal import Refusal, Stale


def advance(table: Table) -> None:
    """Runs every task as far as it can go, and leaves a prompt for each that needs an answer.

    A task waits only for earlier ones that involve the same hero, or that try to foil it. So the first
    task never waits, and unrelated plays don't hold each other up.
    """
    while True:
        _keep_up(table)
        if not _one_step(table):
            return


def _keep_up(table: Table) -> None:
    while keep_up(table) and (gone := upkeep.gone(table)):
        for helper_id in gone:
            send_away(table, helper_id)


def send_away(table: Table, combatant_id: str) -> None:
    """Takes someone off the table, with whatever was pending for them."""
    table.tell(Left(who=table.who(combatant_id)))
    for task in [task for task in table.tasks if concerns(task, combatant_id)]:
        drop(table, task)
    table.discard_hand(combatant_id)
    del table.combatants[combatant_id]


def _one_step(table: Table) -> bool:
    table.prompts = []
    busy: set[str] = set()
    contested: set[int | None] = set()
    for task in table.tasks:
        if busy.isdisjoint(task.heroes) and task.id not in contested:
            prompt = _advance(table, task)
            if prompt is None:
                return True
            table.prompts.append(prompt)
        busy.update(task.heroes)
        if isinstance(task, Contest):
            contested.add(task.saves)
    return False


def _advance(table: Table, task: Task) -> Prompt | None:
    match task:
        case CheckDue():
            return checks.ask(table, task)
        case Contest(check=int() as check_id):
            return checks.advance(table, task, check_id)
        case Contest():
            return settling.advance(table, task)
        case Payment():
            return health.ask_payment(table, task)
        case FieldCheck():
            return follow_ups.ask_hold_field(table, task)
        case FollowUp():
            return follow_ups.ask_follow_up(table, task)
        case Misfortune():
            return wealth.ask_setback(table, task)
        case Alarm():
            return surprise.ask_notice(table, task)
        case Peril():
            return perils.ask_avoid(table, task)
        case NewStunt():
            return stunts.ask_about(table, task)


def settled_already() -> Stale:
    return Stale("B8", "That question has already been settled.")


def open_prompt(table: Table, prompt_id: str) -> tuple[Prompt, Task]:
    for prompt in table.prompts:
        if prompt.id == prompt_id and (task := table.task(prompt.task)):
            return prompt, task
    raise settled_already()


def answer(table: Table, command: Answer) -> None:
    prompt, task = open_prompt(table, command.prompt)
    if command.difficulty and prompt.kind is not PromptKind.RULING:
        raise Refusal("E4", "Only a ruling on a new stunt is answered with a difficulty.")
    if command.hero_point:
        if not (prompt.kind is PromptKind.PUSH and isinstance(task, Contest)):
            raise Refusal("P7", "A Hero Point is spent when a push is offered.")
        settling.buy_flip(table, task, prompt.who)
        return
    if command.luck and prompt.kind is not PromptKind.PUSH:
        raise Refusal("E3", "Luck is tried when a push is offered.")
    if command.luck:
        reply = Suggestion(luck=True)
    elif command.decline:
        reply = Suggestion(decline=True)
    elif command.cards is None and command.using is None and command.skill is None:
        reply = prompt.suggested
    else:
        reply = Suggestion(
            cards=command.cards or (), using=command.using, skill=command.skill, mode=command.mode
        )
    match task:
        case Payment():
            health.pay(table, task, reply)
        case FieldCheck():
            follow_ups.answer_hold_field(table, task, reply)
        case Misfortune():
            wealth.answer_setback(table, task, reply)
        case Alarm():
            surprise.answer_notice(table, task, reply)
        case CheckDue():
            checks.answer(table, task, reply)
        case Peril():
            perils.answer_avoid(table, task, reply)
        case NewStunt() if prompt.kind is PromptKind.RULING:
            stunts.rule_on(table, task, None if command.decline else command.difficulty or stunts.USUAL)
        case NewStunt():
            stunts.answer(table, task, reply, command.ask)
        case FollowUp():
            follow_ups.answer_follow_up(table, task, reply, command.ask)
        case Contest() if prompt.kind is PromptKind.DODGE:
            dodging.answer_dodge(table, task, table[prompt.who], reply)
        case Contest() if prompt.kind is PromptKind.RESCUE:
            dodging.dodge_unasked(table, task, table[prompt.who])
            table.note(task.play.by, f"{table[task.play.by].name}'s attack goes ahead.", "C7")
        case Contest() if prompt.kind is PromptKind.PUSH:
            settling.answer_push(table, task, prompt.who, reply)
        case Contest():
            settling.answer_doom(table, task, reply)


def concerns(task: Task, combatant_id: str) -> bool:
    by = task.play.by if isinstance(task, Contest) else task.by
    target = task.target if isinstance(task, Contest | FollowUp) else None
    return combatant_id in (by, target, *(task.further if isinstance(task, Contest) else ()))


def drop(table: Table, task: Task) -> None:
    """Abandons a task. Cards already played are spent and redrawn as usual."""
    if isinstance(task, Contest):
        settling.clear_away(table, task)
    table.swap_task(task.id)


def call_off(table: Table, command: CallOff) -> None:
    prompt, task = open_prompt(table, command.prompt)
    drop(table, task)
    who = table.who(prompt.who)
    table.tell(Overridden(who=who, text=f"What was pending for {who.name} is called off."))
