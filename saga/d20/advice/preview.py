"""What a command would roll, worked out with no dice."""

from dataclasses import replace
from functools import partial

from saga.breakdown import Breakdown, add_up
from saga.d20 import engine
from saga.d20.advice import odds
from saga.d20.authority import authorise
from saga.d20.commands import Act, Command, Defend, Rolling
from saga.d20.contests import settling, volleys
from saga.d20.events import Opposed, Tested, Throw
from saga.d20.rules import scoring, techniques, turns
from saga.d20.state import Attempt, CheckDue, Contest, Guard, Participant, Scene
from saga.d20.table import Table, no_die
from saga.in_play import attacking, limits, query
from saga.odds import Odds
from saga.refusal import Closed, why_closed
from saga.sheet import Sheet
from saga.values import value
from saga.viewer import Viewer


@value
class Outlook:
    modifier: Breakdown | None = None
    """The chooser's total before the d20. For an attack, that is before the defence is known."""
    against: Breakdown | None = None
    """For a defence, the attacker's total before their d20."""
    warning: Closed | None = None
    """D10: the burnout that it would cause."""
    odds: Odds | None = None
    """Null when the campaign has them switched off. An attack's are against the likeliest defence."""
    reveals: tuple[str, ...] = ()
    """The ids of the hidden NPCs whom it would bring into sight."""
    may_reveal: tuple[str, ...] = ()
    """Those whom it would if they lost."""
    need: int = 0
    """For an unopposed roll, the total to reach."""
    cautions: tuple[str, ...] = ()
    """What these numbers leave out."""


Preview = Outlook  # The API's schema goes by the class's name.


def preview(scene: Scene, viewer: Viewer, command: Command, *, with_odds: bool = False) -> Preview:
    """What a command would roll. It refuses what `apply` would, except that a burnout is a warning."""
    authorise(scene, viewer, command)
    table, warning = Table(scene, no_die), None
    if isinstance(command, Rolling):
        warning = why_closed(
            partial(engine.begin, Table(scene, no_die), replace(command, accept_burnout=False))
        )
        command = replace(command, accept_burnout=True)
    engine.begin(table, command)
    hidden = [each.id for each in scene.participants if each.hidden and each.id in table.cast]
    if isinstance(command, Act) and (rivals := {command.by, command.target or command.by}) & set(hidden):
        at_stake = rivals & set(hidden) if rivals - set(hidden) else ()
        shown = replace(_unseen(table, scene, viewer, command), may_reveal=tuple(at_stake))
    else:
        reveals = tuple(each for each in hidden if not table[each].hidden)
        shown = replace(_preview(table, scene, viewer, command), reveals=reveals)
    actor = table.cast.get(command.by) if isinstance(command, Rolling) and table.effects else None
    name = (
        getattr(command, "use", None) or getattr(command, "weapon", None) or getattr(command, "using", None)
    )
    cautions = limits.warnings(actor.sheet.power(name or "")) if actor else []
    for task in table.tasks:
        if task.id > scene.serial and isinstance(task, Contest) and task.strike:
            cautions += attacking.warnings(table[task.target], task.strike, task.effort.working)
    shown = replace(shown, warning=warning, cautions=tuple(cautions))
    return shown if with_odds else replace(shown, odds=None)


def _preview(table: Table, before: Scene, viewer: Viewer, command: Command) -> Preview:
    roller = Table(before, no_die).cast.get(getattr(command, "by", ""))
    reroll = roller is not None and scoring.would_reroll(roller, wanted=getattr(command, "reroll", False))
    for event in table.events:
        if isinstance(event, Tested) and roller:
            unlucky, modifier = techniques.for_action(roller, "Strength", None).unlucky, _bare(event.roll)
            if event.gm_only and not viewer.gm:
                return Preview(modifier=modifier)
            again = reroll and not event.gm_only
            chances = odds.unopposed(modifier.total - event.need, reroll=again, unlucky=unlucky)
            return Preview(modifier=modifier, odds=chances, need=event.need)
        if isinstance(event, Opposed) and event.defence and isinstance(command, Defend):
            earlier = Table(before, no_die)
            contest = earlier.take_task(command.question, Contest)
            guard = Guard(using=command.using, skill=command.skill)
            settling.counter(earlier, contest, command.using, command.mode)
            defence = settling.defence_against(earlier[contest.target], contest, guard)
            chances = odds.opposed(earlier, viewer, contest, defence, defending=True, reroll=reroll)
            return Preview(modifier=_bare(event.defence), against=_bare(event.attack), odds=chances)
    for task in table.tasks:
        if task.id <= before.serial or isinstance(task, Attempt | CheckDue):
            continue
        contest = task if isinstance(task, Contest) else volleys.if_all_agree(table, task, viewer)
        target = _as_known(table[contest.target], viewer)
        modifier = add_up(*scoring.attack_modifiers(table[contest.by], contest, None, target))
        return Preview(modifier=modifier, odds=odds.of_attack(table, viewer, contest, reroll=reroll))
    return Preview()


def _as_known(target: Participant, viewer: Viewer) -> Participant:
    """A target with their conditions, and with no powers if the viewer may not read their sheet."""
    return (
        target if viewer.knows_numbers(target) else replace(target, full_sheet=Sheet(name=target.sheet.name))
    )


def _unseen(table: Table, before: Scene, viewer: Viewer, command: Act) -> Preview:
    """Previews a roll by or against a hidden NPC, which only a GM can ask for."""
    if command.target is None:
        return _preview(table, before, viewer, command)
    earlier = Table(before, no_die)
    actor, rival = earlier[command.by], earlier[command.target]
    effort = replace(
        techniques.for_action(actor, command.using, command.skill), modifiers=query.own_modifiers(actor)
    )
    contest = Contest(id=0, by=actor.id, target=rival.id, effort=effort, blow=None)
    mental = turns.is_mental(contest)
    guard = settling.standing_guard(rival, mental=mental) or Guard()
    defence = techniques.for_defence(rival, guard, mental=mental) if rival.conscious else None
    reroll = scoring.would_reroll(actor, wanted=command.reroll)
    return Preview(
        modifier=add_up(*scoring.attack_modifiers(actor, contest, None)),
        odds=odds.opposed(earlier, viewer, contest, defence, defending=False, reroll=reroll),
    )


def _bare(roll: Throw) -> Breakdown:
    return add_up(*roll.total.terms[:-1])
