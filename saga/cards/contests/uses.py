"""E1: the `use` command in card play."""

from saga.breakdown import taken_off, term
from saga.cards.commands import Attack, MakeUse, SwitchPower
from saga.cards.contests import actions, declaring, settling, use_checks
from saga.cards.rules import distance, movement, plays, switching, turns
from saga.cards.rules.effects.outcomes import CardOutcomes
from saga.cards.state import Combatant, Contest
from saga.cards.table import Table
from saga.catalogue.entries import Effect
from saga.difficulty import demand
from saga.effects.vocabulary import Feature
from saga.in_play import performing, permitting, query, repertoire, using
from saga.refusal import Refusal
from saga.sheet import Power

_ATTACKS_AS_IT_IS = (Effect.ATTACK, Effect.WEAPON, Effect.FLIGHT)


def attack(table: Table, command: Attack) -> None:
    """Makes an attack. One that names a power such as Ensnarement is that power's use against someone."""
    attacker = table[command.by]
    tool = declaring.tool_of(attacker, command) if attacker.effects else None
    own = (
        repertoire.attack_use(attacker.sheet, tool) if tool and tool.effect not in _ATTACKS_AS_IT_IS else None
    )
    if tool and own:
        if command.touch or command.exit_to is not None:
            raise Refusal("E1", f"{tool.name} is used as it is: not as a bare touch, or with a Fast Exit.")
        shared = (
            "by",
            "out_of_order",
            "target",
            "further_targets",
            "skill",
            "also",
            "pull_punch",
            "cards",
            "ask",
        )
        use(table, MakeUse(use=tool.name, mode=own.name, **{name: getattr(command, name) for name in shared}))
    else:
        actions.attack(table, command)


def is_switched_on_by_a_use(actor: Combatant, power: Power) -> bool:
    uses = actor.sheet.definition_of(power).uses if actor.effects else ()
    return any(each.has(Feature.STAYS_ON) for each in uses)


def switch_power(table: Table, command: SwitchPower) -> None:
    """Switches a power. Switching on one such as Phasing is its use."""
    power = table[command.by].sheet.power(command.power)
    if command.on and power and is_switched_on_by_a_use(table[command.by], power):
        by, early = command.by, command.out_of_order
        use(table, MakeUse(by=by, use=power.name, out_of_order=early, counteraction=command.counteraction))
    else:
        switching.switch_power(table, command)


def use(table: Table, command: MakeUse) -> None:
    actor = table[command.by]
    turns.check_able(table, actor)
    permitting.check_has_a_turn(actor)
    checked = use_checks.check(table, command)
    effort, working, cost = checked.effort, checked.working, checked.working.use.cost
    if cost == "action" and not command.counteraction:
        turns.spend_action(table, command)
    elif cost == "movement" and table.exchange:
        table.change(actor.id, moved=distance.FARTHEST_BAND)
    if checked.attack:
        if working.use.has(Feature.CHARGES):
            to = table[checked.attack.target].at
            movement.go(table, actor.id, to, abs(to - actor.at))
        declaring.launch(table, checked.attack, effort, checked.tool)
        return
    turns.use_power(table, actor.id, effort)
    if not working.use.needs_play:
        if command.cards:
            raise Refusal("E1", f"{working.label} needs no cards.")
        performing.do_without_a_play(CardOutcomes(table), actor.id, checked.targets, working)
        return
    hold = using.hold_to_beat(actor, working.use)
    contest = Contest(
        id=table.next_id(),
        purpose="use",
        heroes=table.heroes_among(actor.id),
        play=plays.make_play(table, actor.id, effort, command.cards),
        label=working.label,
        target=next((each.id for each in checked.targets if each.id != actor.id), None),
        demand=(
            *demand(using.difficulty_of(working.use, command), effort.skill),
            *([term(*hold, "E6")] if hold else []),
            *taken_off(*query.own_modifiers(actor)),
        ),
        ask=command.ask,
    )
    settling.announce(table, contest)
    table.tasks.append(contest)
    declaring.pay_for(table, contest)
