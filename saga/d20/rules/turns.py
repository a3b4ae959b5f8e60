"""D1: who may act, and who owes an answer."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from saga.abilities import Ability
from saga.breakdown import add_up
from saga.catalogue.entries import DamageKind
from saga.d20.commands import Pass
from saga.d20.state import Attempt, CheckDue, Contest, Participant, Strike, Task, Vitality, Volley
from saga.d20.table import Table
from saga.in_play import attacking, conditions, permitting
from saga.refusal import Refusal
from saga.sheet import Power
from saga.values import value


@value
class Question:
    id: int
    """Goes into an answer as `question`. 0 for a death, which is confirmed by naming the hero."""
    kind: Literal["defence", "consent", "stunt", "death", "check"]
    who: str
    for_gm: bool
    text: str
    rule: str
    mental: bool = False
    resisted_with: Ability | None = None
    """E1: the ability that has to oppose it, where there is no choice."""


Prompt = Question  # The API's schema goes by the class's name.


def prompts(cast: Mapping[str, Participant], tasks: Iterable[Task]) -> Iterator[Prompt]:
    for task in tasks:
        match task:
            case Contest():
                verb = "attacks" if task.strike and not task.strike.harmless else "contends with"
                text = f"{cast[task.by].name} {verb} {cast[task.target].name}, using {described(task)}."
                yield Prompt(
                    id=task.id,
                    kind="defence",
                    who=task.target,
                    for_gm=False,
                    text=text,
                    rule="D2",
                    mental=is_mental(task),
                    resisted_with=task.strike.opposed_by if task.strike else None,
                )
            case Volley():
                leader, target = cast[task.contest.by].name, cast[task.contest.target].name
                for share in (each for each in task.shares if each.intensity is None):
                    text = f"{leader} calls on {cast[share.by].name} to join an attack on {target}."
                    yield Prompt(id=task.id, kind="consent", who=share.by, for_gm=False, text=text, rule="D8")
            case Attempt():
                text = f"{cast[task.by].name} would try a stunt with {task.power}: {task.name}."
                yield Prompt(id=task.id, kind="stunt", who=task.by, for_gm=True, text=text, rule="D11")
            case CheckDue():
                text = task.check.question(cast[task.by].name)
                yield Prompt(id=task.id, kind="check", who=task.by, for_gm=False, text=text, rule="D2")
    for each in cast.values():
        if each.status is Vitality.DYING:
            yield Prompt(
                id=0, kind="death", who=each.id, for_gm=True, text=f"Does {each.name} die?", rule="D9"
            )


def is_mental(contest: Contest) -> bool:
    return (
        contest.strike.kind is DamageKind.MENTAL
        if contest.strike
        else contest.effort.suit is Ability.WILLPOWER
    )


def described(contest: Contest) -> str:
    strike = contest.strike or Strike()
    flags = {
        "armor piercing": strike.armor_piercing,
        "killing": strike.killing,
        "concentrated": strike.concentrated,
    }
    facts = [
        str(add_up(*contest.effort.base).total),
        f"{contest.effort.suit.label} suit",
        *filter(flags.get, flags),
    ]
    facts += [f"{strike.bonus.value:+d} damage"] if strike.bonus else []
    return f"{contest.effort.label} ({', '.join(facts)})"


def declare(table: Table, contest: Contest, description: str = "") -> None:
    table.tasks.append(contest)
    text = f"{next(prompts(table.cast, [contest])).text} {description}".strip()
    table.note(contest.by, text, "D2", doing=description)


def involves(task: Task, participant_id: str) -> bool:
    match task:
        case Contest():
            return participant_id in (task.by, task.target)
        case Volley():
            return involves(task.contest, participant_id) or any(s.by == participant_id for s in task.shares)
    return participant_id == task.by


def check_free(table: Table, actor: Participant) -> None:
    if any(involves(task, actor.id) for task in table.tasks):
        raise Refusal("D1", f"{actor.name} is in the middle of something. Settle that first.")


def check_has_action(table: Table, actor: Participant) -> None:
    if not actor.conscious:
        raise Refusal("D9", f"{actor.name} is in no state to act.")
    permitting.check_has_a_turn(actor)
    if table.phase and not actor.actions_left:
        raise Refusal("D1", f"{actor.name} has had their turn, and waits for the next phase.")


def check_turn(table: Table, actor: Participant) -> None:
    check_has_action(table, actor)
    for prompt in prompts(table.cast, table.tasks) if table.tasks else ():
        if prompt.who == actor.id and not prompt.for_gm:
            raise Refusal(prompt.rule, f"{actor.name} has a question to answer first.")


def take_action(table: Table, actor_id: str, power: Power | None = None) -> None:
    """Spends someone's action on something other than an attack or a use, which check for themselves."""
    actor = table[actor_id]
    spend_action(table, actor_id)
    permitting.check_may_act(actor, power)


def spend_action(table: Table, actor_id: str) -> None:
    """Spends one of someone's actions for the phase. While people post freely there is no limit."""
    check_turn(table, table[actor_id])
    if table.phase:
        table.change(actor_id, spent=table[actor_id].spent + 1)
    conditions.turn_comes(table, actor_id)
    attacking.mark_if_controlled(table, actor_id)


def pass_turn(table: Table, command: Pass) -> None:
    if not table.phase:
        raise Refusal("D1", "There is no phase to pass in.")
    check_has_action(table, table[command.by])
    table.change(command.by, passed=True)
    conditions.turn_comes(table, command.by)
    table.note(command.by, f"{table[command.by].name} passes.", "D1")
