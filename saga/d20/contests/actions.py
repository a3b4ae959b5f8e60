"""D2: beginning an attack, or any other roll."""

from collections.abc import Sequence
from dataclasses import replace

from saga.abilities import Ability
from saga.breakdown import term
from saga.d20.commands import Act, Attack
from saga.d20.contests import settling, volleys
from saga.d20.events import Opposed
from saga.d20.rules import burnout, scoring, techniques, turns
from saga.d20.rules.outcomes import SceneOutcomes
from saga.d20.state import Contest, Effort, Guard, Participant, Strike, Vitality
from saga.d20.table import Table
from saga.effects.vocabulary import Ending, Feature, Trait
from saga.in_play import attacking, conditions, limits, performing, permitting, query, repertoire
from saga.in_play.repertoire import PLAIN_ATTACK, STUNT_PENALTY
from saga.refusal import Refusal
from saga.sheet import Power
from saga.values import amended


def act(table: Table, command: Act) -> None:
    actor = table[command.by]
    repertoire.check_working(actor, command.using)
    effort = replace(
        techniques.for_action(actor, command.using, command.skill), modifiers=query.own_modifiers(actor)
    )
    power = actor.sheet.power(effort.power or "")
    limits.check_charge(actor, power)
    turns.take_action(table, actor.id, power)
    if command.target:
        check_targets(table, actor, [command.target])
    burnout.check(table, command, effort.power)
    conditions.end_on(table, actor.id, Ending.ACTS, quietly=True)
    if not limits.pay(SceneOutcomes(table), actor.id, power):
        return
    if command.target is None:
        description = command.description or effort.label
        scoring.unopposed(table, command, effort, command.difficulty, description, "D2")
    else:
        if table.edition == 1:
            table.reveal(actor.id, command.target)
        contest = Contest(
            id=table.next_id(),
            by=actor.id,
            target=command.target,
            effort=effort,
            blow=None,
            reroll=command.reroll,
        )
        if table[actor.id].hidden or table[command.target].hidden:
            _contend_unseen(table, contest, command.description)
        else:
            turns.declare(table, contest, command.description)
    burnout.use(table, command, effort.power)


def _contend_unseen(table: Table, contest: Contest, description: str) -> None:
    """Settles a contest with a hidden NPC, asking nothing. Losing to someone in sight reveals it."""
    guard = settling.standing_guard(table[contest.target], mental=turns.is_mental(contest)) or Guard()
    settling.resolve(table, contest, replace(guard, reroll=False))
    result = table.events.pop()
    assert isinstance(result, Opposed)
    outcome = ", and nothing comes of it" if table[contest.target].hidden and not result.success else ""
    text = f"{table[contest.by].name} rolls with {contest.effort.label}{outcome}. {description}".strip()
    table.note(contest.by, text, "D2", doing=description)
    winner, loser = (contest.by, contest.target) if result.success else (contest.target, contest.by)
    if not table[winner].hidden:
        table.reveal(loser)
    table.tell(replace(result, who=table.who(contest.by), target=table.who(contest.target)))


def check_targets(table: Table, actor: Participant, targets: Sequence[str]) -> None:
    if actor.id in targets or len(set(targets)) < len(targets):
        raise Refusal("D2", "Name each target once, and not the attacker.")
    for target in map(table.__getitem__, targets):
        if target.thing and target.out:
            raise Refusal("E8", f"{target.name} is already broken.")
        if target.status in (Vitality.DYING, Vitality.DEAD):
            raise Refusal("D9", f"{target.name} is past harming.")


def attack(table: Table, command: Attack) -> None:
    actor = table[command.by]
    turns.spend_action(table, actor.id)
    check_targets(table, actor, (command.target, *command.further_targets))
    repertoire.check_working(actor, command.using, command.weapon)
    effort, strike = techniques.for_attack(actor, command.using, command.skill, command.weapon)
    tool = techniques.tool_of(actor, command.using, command.weapon)
    area = command.area or bool(tool and tool.covers_area and effort.power)
    strike = amended(strike, armor_piercing=command.armor_piercing, killing=command.killing)
    if actor.effects and command.armor_piercing and techniques.pierces_by(tool) == "stunt":
        strike = replace(strike, to_hit=(*strike.to_hit, term("stunt", STUNT_PENALTY, "E4")))
    if actor.effects and command.killing and (strike.harmless or strike.nonlethal):
        raise Refusal("D9", f"{effort.label} can't be a killing attack.")
    launch(table, command, *checked(table, command, effort, strike, tool, area=area), area=area)


def checked(
    table: Table, command: Attack, effort: Effort, strike: Strike, tool: Power | None, *, area: bool
) -> tuple[Effort, Strike]:
    """Checks an attack or a use against its targets, and adds what the attacker's state brings."""
    actor, use = table[command.by], effort.working.use if effort.working else PLAIN_ATTACK
    if (area or command.further_targets) and not ((area and effort.power) or use.has(Feature.TWO_TARGETS)):
        raise Refusal("D10", "Only a power that covers an area takes in more than one target.")
    if not actor.effects:
        return effort, strike
    if use.has(Feature.COVERT) and (area or command.further_targets):
        raise Refusal("C16", "Mind Control takes one mind at a time.")
    banks = query.skill_grants(actor, [command.skill], Trait.BANKS_SHOTS)
    strike = amended(attacking.described(strike, tool), area=area, banked=strike.banked or banks)
    for target in map(table.__getitem__, (command.target, *command.further_targets)):
        permitting.check_may_attack(actor, target, strike, tool, reaches=True)
    if strike.in_place_of_base:  # The damage has a base of its own, which is shared alike.
        strike = replace(
            strike, extra=attacking.sharing(actor, use, [strike.in_place_of_base]) + strike.extra
        )
    return amended(effort, base=effort.base + attacking.sharing(actor, use, effort.base)), strike


def launch(table: Table, command: Attack, effort: Effort, strike: Strike, *, area: bool) -> None:
    """Declares an attack that has been checked. No die is rolled until nothing can refuse it."""
    actor = table[command.by]
    targets = attacking.redirected(table, actor, strike, (command.target, *command.further_targets))
    burnout.check(table, command, effort.power, area=area)
    load = effort.working.object if effort.working and effort.working.use.has(Feature.THROWS) else None
    table.reveal(actor.id, *targets, *filter(None, [load]))
    instead = strike.in_place_of_base
    by_strength = effort.suit is Ability.STRENGTH and not effort.power
    strength = instead.value if instead else actor.score(Ability.STRENGTH) if by_strength else 0
    strength = attacking.strength_in_damage(strength, effort.base)
    queued = len(table.tasks)
    for place, target in enumerate(targets):
        contest = Contest(
            id=table.next_id(),
            by=actor.id,
            target=target,
            effort=techniques.with_edge(effort, actor, table[target]),
            blow=attacking.aimed_at(strike, actor, table[target], strength),
            reroll=command.reroll and not place,  # P7: once in an action.
        )
        if command.partners:
            volleys.call(table, contest, command.partners, area=area)
        else:
            turns.declare(table, contest)
    burnout.use(table, command, effort.power, area=area)
    attacking.made(table, actor.id, strike)
    if effort.working and not performing.begin(
        SceneOutcomes(table), actor.id, targets[0], effort.working, played=True
    ):
        del table.tasks[queued:]
