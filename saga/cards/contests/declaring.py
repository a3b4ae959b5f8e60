"""B9, E1: checking an attack or a use against someone, and putting it on the table."""

from collections.abc import Sequence

from saga.abilities import Ability
from saga.cards import events
from saga.cards.commands import Attack
from saga.cards.contests import settling
from saga.cards.rules import distance, groups, hiding, mind_control, plays, techniques, turns
from saga.cards.rules.effects.outcomes import CardOutcomes
from saga.cards.state import Combatant, Contest, Effort, Strike
from saga.cards.table import Table
from saga.catalogue.entries import Effect, Reach, SkillUse
from saga.effects.vocabulary import Feature, Trait
from saga.in_play import attacking, performing, permitting, query, repertoire
from saga.in_play.repertoire import PLAIN_ATTACK
from saga.refusal import Refusal, why_closed
from saga.sheet import Gear, Power
from saga.techniques import Technique
from saga.values import amended


def tool_of(attacker: Combatant, command: Attack) -> Power | None:
    return attacker.sheet.power(command.gear or command.using or "")


def checked_targets(table: Table, command: Attack) -> list[Combatant]:
    turns.check_in_fight(table)
    attacker, targets = (
        table[command.by],
        [table[each] for each in (command.target, *command.further_targets)],
    )
    for each in targets:
        if each is attacker:
            raise Refusal("B9", f"{attacker.name} can't attack themselves.")
        if each.out and not attacker.last_gasp:
            raise Refusal("B10", f"{each.name} is already {'broken' if each.thing else 'out'}.")
    if len({each.id for each in targets}) < len(targets):
        raise Refusal("B9", "Name each target once.")
    techniques.check_further_skills(attacker, command.also)
    return targets


def read(attacker: Combatant, targets: Sequence[Combatant], command: Attack) -> Effort:
    """Reads an ordinary attack off the sheet. A weapon is thrown at a target who is Aloft."""
    repertoire.check_working(attacker, command.using, command.gear)
    band = max(distance.band(attacker, each) for each in targets)
    if not band and targets[0].conditions:
        band = (
            1 if why_closed(lambda: permitting.check_within_reach(attacker, targets[0], Reach.MELEE)) else 0
        )
    technique = Technique(using=command.using, skill=command.skill, gear=command.gear)
    effort, tool = techniques.for_attack(attacker, technique, band), tool_of(attacker, command)
    if tool and tool.touch_only and tool.effect is Effect.ATTACK:
        raise Refusal("C9", f"{tool.name} works by touch. Land a touch or a blow, then follow up with it.")
    return effort


def checked(table: Table, command: Attack, attacker: Combatant, effort: Effort, tool: Power | None) -> Effort:
    """Checks an effort against its targets, and adds what the command and the attacker's state bring."""
    targets = [table[each] for each in (command.target, *command.further_targets)]
    strike = effort.strike or Strike()
    if command.touch and (strike.reach is not Reach.MELEE or command.further_targets):
        raise Refusal("C9", "A touch is made by hand, on one target.")
    if strike.controls and command.further_targets:
        raise Refusal("C16", "Mind Control takes one mind at a time.")
    skill = attacker.sheet.skill(effort.skill) if effort.skill else None
    if skill and skill.use is SkillUse.FLYING and not _is_flying(attacker, tool):
        raise Refusal("C5", "Aerial Combat only helps while flying.")
    if attacker.effects:
        effort = _with_effects(table, command, attacker, targets, effort, tool)
        strike = effort.strike or strike
    for each in targets:
        distance.check_range(attacker, each, strike.reach, table.exchange)
    turns.check_power_unused(attacker, effort)
    if command.exit_to is not None:
        _check_fast_exit(attacker, targets[0], command.exit_to)
    two_targets = effort.working and effort.working.use.has(Feature.TWO_TARGETS)
    if command.further_targets and not (strike.area or two_targets):
        effort = amended(effort, strike=amended(strike, spread=len(command.further_targets)))
    if attacker.ranks:
        effort = amended(effort, base=effort.base + groups.numbers(attacker))
        if attacker.effects and effort.strike and effort.strike.in_place_of_base:
            helped = amended(effort.strike, extra=effort.strike.extra + groups.numbers(attacker))
            effort = amended(effort, strike=helped)
    return techniques.pulled(effort) if command.pull_punch else effort


def _is_flying(attacker: Combatant, tool: Power | None) -> bool:
    return any(power == tool or power.name in attacker.on for power in attacker.sheet.having(Effect.FLIGHT))


def _with_effects(
    table: Table,
    command: Attack,
    attacker: Combatant,
    targets: Sequence[Combatant],
    effort: Effort,
    tool: Power | None,
) -> Effort:
    strike = attacking.described(
        effort.strike or Strike(), None if tool and tool.effect is Effect.FLIGHT else tool
    )
    skills = (command.skill, *command.also)
    if not strike.banked and query.skill_grants(attacker, skills, Trait.BANKS_SHOTS):
        strike = amended(strike, banked=True)
    for each in targets:
        # C5: an attack with Flight takes off to reach its target.
        flies_up = tool and tool.effect is Effect.FLIGHT
        permitting.check_may_attack(attacker, each, strike, tool, reaches=bool(flies_up))
    if command.pull_punch:
        permitting.check_may(attacker, "pull_punch")
    if command.exit_to is not None:
        permitting.check_may(attacker, "move")
    if table.options.thrown_weapons == "fetched" and isinstance(tool, Gear) and strike.reach is Reach.THROWN:
        comes_back = strike.banked or query.skill_grants(attacker, skills, Trait.RETURNS_WEAPONS)
        strike = amended(strike, thrown=None if comes_back or attacker.at == targets[0].at else tool.name)
    if not (attacker.conditions or effort.working):
        return amended(effort, strike=strike)
    use, backing = effort.working.use if effort.working else PLAIN_ATTACK, attacking.backing(attacker, strike)
    if strike.in_place_of_base:  # The damage has a base of its own, which is shared and backed alike.
        more = attacking.sharing(attacker, use, [strike.in_place_of_base]) + backing
        strike = amended(strike, extra=more + strike.extra)
    return amended(
        effort, strike=strike, base=effort.base + attacking.sharing(attacker, use, effort.base) + backing
    )


def _check_fast_exit(attacker: Combatant, target: Combatant, to: int) -> None:
    if not query.sheet_grants(attacker.sheet, Trait.FAST_EXIT):
        raise Refusal("C5", f"{attacker.name} doesn't have the skill Fast Exit.")
    if distance.band(attacker, target) != 0 or abs(to - attacker.at) != 1:
        raise Refusal("C5", "A Fast Exit leaves Close range by one band.")


def launch(table: Table, command: Attack, effort: Effort, tool: Power | None) -> None:
    """Plays the cards of an attack that has been checked, and queues its contests."""
    by, strike = command.by, effort.strike or Strike()
    turns.use_power(table, by, effort)
    attacker = table.change(by, aiming=None)
    if tool and tool.effect is Effect.FLIGHT:  # C5: the attack is also the take-off.
        table.change(by, on=tuple(sorted({*attacker.on, tool.name})))
    named = [command.target, *command.further_targets]
    target, *further = targets = (
        named if strike.controls else attacking.redirected(table, attacker, strike, named)
    )
    strikes: list[Strike] = []
    if attacker.effects and (attacker.conditions or attacker.sheet.in_force):
        strength = _strength_in(attacker, effort)
        first, *strikes = (attacking.aimed_at(strike, attacker, table[each], strength) for each in targets)
        edge = min(plays.edge_of(attacker, table.narrator, table[each]) for each in targets)
        effort = amended(effort, strike=first, edge=edge)
    between_npcs = not table.heroes_among(by, *targets) and not command.cards
    contest = Contest(
        id=table.next_id(),
        purpose="attack",
        heroes=table.heroes_among(by, target),
        play=plays.flipped_play(table, by, effort)
        if between_npcs
        else plays.make_play(table, by, effort, command.cards),
        target=target,
        awaits_dodge=True,
        touch=command.touch,
        exit_to=command.exit_to,
        ask=command.ask,
        further=tuple(further),
        further_strikes=tuple(strikes),
    )
    if not mind_control.is_covert(table, contest):
        load = effort.working.object if effort.working and effort.working.use.has(Feature.THROWS) else None
        hiding.reveal(table, by, *targets, *filter(None, [load]))
    settling.announce(table, contest)
    table.tasks.append(contest)
    attacking.made(table, by, strike)
    if pay_for(table, contest) and further and not attacker.hero:
        # Nothing can be pushed, so every target answers at once.
        rest = settling.against_the_rest(table, contest)
        table.swap_task(contest.id, amended(contest, further=(), further_strikes=()), *rest)


def _strength_in(attacker: Combatant, effort: Effort) -> int:
    """What the attacker's Strength counts for in an attack's damage."""
    strike = effort.strike or Strike()
    instead = strike.in_place_of_base
    if not (instead.rule == "E5" if instead else effort.ability is Ability.STRENGTH):
        return 0
    strength = attacking.strength_in_damage(attacker.score(Ability.STRENGTH), effort.base)
    return strength // 2 if strike.share else strength


def pay_for(table: Table, contest: Contest) -> bool:
    """E4: applies the limits of a use that is queued, and withdraws it if it fails to work."""
    working, by = contest.play.effort.working, contest.play.by
    if working is None:
        return True
    told = len(table.events)
    works = performing.begin(CardOutcomes(table), by, contest.target or by, working, played=True)
    if only_for := mind_control.audience(table, contest):
        _hush(table, told, only_for)
    if not works:
        withdraw(table, contest)
    return works


def _hush(table: Table, since: int, only_for: tuple[str, ...]) -> None:
    """C16: keeps what a covert use has cost its user as secret as the use is."""
    for place, event in enumerate(table.events[since:], since):
        if isinstance(event, events.Private) and event.only_for is None:
            table.events[place] = amended(event, only_for=only_for)
            if isinstance(event, events.AuraRead):
                table.face_down += tuple(card.id for card in event.cards)


def withdraw(table: Table, contest: Contest) -> None:
    """Takes a contest off the queue. Its cards are spent and redrawn as usual."""
    settling.clear_away(table, contest)
    table.swap_task(contest.id)
