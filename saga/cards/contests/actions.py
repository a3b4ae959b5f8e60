"""B5, B9, C7: beginning a plain action, an attack or a rescue."""

from saga.abilities import Ability
from saga.breakdown import taken_off, term
from saga.cards.commands import Act, Attack, Rescue
from saga.cards.contests import declaring, dodging, settling
from saga.cards.events import Declared
from saga.cards.rules import distance, hiding, mind_control, plays, techniques, turns
from saga.cards.rules.effects.outcomes import CardOutcomes
from saga.cards.rules.scoring import standing_of
from saga.cards.state import Combatant, Contest, Effort, Play
from saga.cards.table import Table
from saga.catalogue.entries import DamageKind
from saga.difficulty import Difficulty, demand
from saga.effects.vocabulary import Ending
from saga.in_play import conditions, limits, permitting, query, repertoire
from saga.refusal import Refusal
from saga.techniques import Technique
from saga.values import amended


def act(table: Table, command: Act) -> None:
    actor = table[command.by]
    threat = attack_to_foil(table, actor, table[command.to_rescue]) if command.to_rescue else None
    tool = actor.sheet.power(command.gear or command.using or "")
    if threat is None:
        turns.take_action(table, command, tool)
    repertoire.check_working(actor, command.using, command.gear)
    limits.check_charge(actor, tool)
    techniques.check_further_skills(actor, command.also)
    effort = techniques.for_action(
        actor, Technique(using=command.using, skill=command.skill, gear=command.gear)
    )
    turns.use_power(table, actor.id, effort)
    if command.opposed_by:
        if table[command.opposed_by].hero or command.opposed_by == actor.id:
            raise Refusal("B5", "Only another character, and an NPC, can oppose a plain action.")
        if table.edition == 1:  # Since then, only whoever loses is seen.
            hiding.reveal(table, actor.id, command.opposed_by)
    contest = Contest(
        id=table.next_id(),
        purpose="action",
        heroes=table.heroes_among(actor.id),
        play=plays.make_play(table, actor.id, effort, command.cards),
        label=command.description,
        target=command.opposed_by,
        demand=demand(command.difficulty, effort.skill) + taken_off(*query.own_modifiers(actor)),
        ask=command.ask,
    )
    settling.announce(table, contest)
    if command.opposed_by:
        opposition = _oppose(table, table[command.opposed_by], command.opposed_with, actor.id)
        contest = amended(contest, dodge=opposition)
    if threat:  # The attack waits for it.
        table.swap_task(threat.id, amended(contest, saves=threat.id), threat)
    else:
        table.tasks.append(contest)
    conditions.end_on(table, actor.id, Ending.ACTS, quietly=True)
    if not limits.pay(CardOutcomes(table), actor.id, tool):
        declaring.withdraw(table, contest)


def _oppose(table: Table, npc: Combatant, ability: Ability, actor_id: str) -> Play:
    play = plays.make_play(table, npc.id, techniques.by_ability(npc, ability, None), ())
    if play.flips:
        who, actor = table.who(npc.id), table.who(actor_id) if table.edition > 1 else None
        table.tell(
            Declared(who=who, purpose="oppose", target=actor, means=ability.label, cards=(), flips=play.flips)
        )
    return play


def check_attack(table: Table, command: Attack) -> Effort:
    """Checks everything about an attack but whose turn it is and its cards, and returns its effort."""
    attacker, targets = table[command.by], declaring.checked_targets(table, command)
    effort = declaring.read(attacker, targets, command)
    return declaring.checked(table, command, attacker, effort, declaring.tool_of(attacker, command))


def attack(table: Table, command: Attack) -> None:
    turns.check_in_fight(table)
    turns.spend_action(table, command)
    declaring.launch(
        table, command, check_attack(table, command), declaring.tool_of(table[command.by], command)
    )


def attack_to_foil(table: Table, rescuer: Combatant, victim: Combatant) -> Contest:
    """C7: the attack that a hero could pull someone clear of."""
    waiting = {prompt.task for prompt in table.prompts}
    for task in table.tasks:
        if (
            isinstance(task, Contest)
            and task.awaits_dodge
            and task.target == victim.id
            and task.id in waiting
            and not mind_control.is_covert(table, task)
        ):
            break
    else:
        raise Refusal("C7", f"No attack on {victim.name} is waiting to land.")
    if not rescuer.hero or rescuer.out or rescuer is victim:
        raise Refusal("C7", "Only another hero, on their feet, can make a rescue.")
    if rescuer.effects and rescuer.id == task.play.by:
        raise Refusal("C7", f"{rescuer.name} can't pull anyone clear of their own attack.")
    turns.check_able(table, rescuer)
    permitting.check_may(rescuer, "act")
    permitting.check_may(rescuer, "move")
    if dodging.strike_of(task).kind is DamageKind.MENTAL:
        raise Refusal("C7", "Nobody can be pulled clear of a mental attack.")
    if rescuer.id in task.rescuers:
        raise Refusal("C7", f"{rescuer.name} has already tried.")
    if abs(rescuer.at - victim.at) > distance.pace(rescuer):
        raise Refusal("C7", f"{victim.name} is too far away for {rescuer.name} to reach.")
    return task


def rescue(table: Table, command: Rescue) -> None:
    rescuer, victim = table[command.by], table[command.target]
    threat = attack_to_foil(table, rescuer, victim)
    effort = techniques.for_defence(rescuer, Technique(skill=command.skill), DamageKind.PHYSICAL)
    attacker = table[threat.play.by]
    name = "the attacker" if attacker.hidden and table.edition > 1 else attacker.name
    opposition = term(f"{name}'s score", standing_of(table, threat).score.total, "C7")
    contest = Contest(
        id=table.next_id(),
        purpose="rescue",
        heroes=table.heroes_among(rescuer.id, victim.id),
        play=plays.make_play(table, rescuer.id, effort, command.cards),
        target=victim.id,
        demand=(*demand(Difficulty.AVERAGE, effort.skill), opposition),
        saves=threat.id,
    )
    settling.announce(table, contest)
    table.swap_task(threat.id, contest, amended(threat, rescuers=(*threat.rescuers, rescuer.id)))
