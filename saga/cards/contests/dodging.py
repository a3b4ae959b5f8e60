"""B9, B10, C7: getting out of the way."""

from typing import Literal

from saga.abilities import Ability
from saga.breakdown import add_up, term
from saga.cards.contests import counteractions
from saga.cards.events import Declared
from saga.cards.rules import force_fields, harm, mind_control, plays, switching, techniques, touch, turns
from saga.cards.rules.scoring import Standing, standing_of
from saga.cards.rules.trump import legal_plays, suggested_play
from saga.cards.state import (
    Combatant,
    Contest,
    Effort,
    Play,
    Prompt,
    PromptKind,
    Strike,
    Suggestion,
)
from saga.cards.table import Table
from saga.catalogue.entries import DamageKind, Effect
from saga.deck import worth
from saga.in_play import attacking, limits, permitting, query, using
from saga.refusal import Refusal, why_closed
from saga.sheet import Power
from saga.techniques import Technique
from saga.values import amended


def strike_of(contest: Contest) -> Strike:
    return contest.play.effort.strike or Strike()


def ask_dodge(table: Table, contest: Contest, target: Combatant) -> Prompt | None:
    """Asks a hero to dodge, unless nothing is at stake. NPCs dodge by themselves."""
    strike = strike_of(contest)
    awake = target.hero and _alert(table, target) and not strike.sure
    opposes = bool(awake and target.hand and attacking.can_oppose(target, strike))
    counters = awake and not opposes and counteractions.open_to(table, target, strike)
    automatic = not (opposes or counters) or _rescue_stands(contest, target)
    if mind_control.is_covert(table, contest):
        if automatic or not opposes:
            dodge_unasked(table, contest, target)
            return None
        action = f"{'an' if strike.opposing is Ability.AGILITY else 'a'} {strike.opposing.label} action"
        question = f"The GM needs {action} from {target.name}, and doesn't say why."
        return _prompt(contest, PromptKind.DODGE, target, question, _utmost(table, target, strike))
    if automatic and (PromptKind.RESCUE in contest.ask or _bystander_to_save(table, contest, target)):
        question = f"{_threat(table, contest, target)} Let it land once the heroes could have made a rescue."
        return _prompt(contest, PromptKind.RESCUE, target, question, Suggestion(decline=True))
    if automatic or not (_could_harm(table, contest, target) or PromptKind.DODGE in contest.ask):
        dodge_unasked(table, contest, target)
        return None
    verb = "Counter it" if counters else "Dodge" if strike.opposing is Ability.AGILITY else "Resist"
    return _prompt(
        contest,
        PromptKind.DODGE,
        target,
        f"{_threat(table, contest, target)} {verb}?",
        _suggest(table, contest, target) if opposes else counteractions.suggested(table, target, strike),
    )


def _bystander_to_save(table: Table, contest: Contest, target: Combatant) -> bool:
    """E9: whether a hero might pull a bystander clear, for whom the attack then waits."""
    if target.role != "bystander" or target.hidden or strike_of(contest).kind is DamageKind.MENTAL:
        return False
    attacker = table[contest.play.by]
    heroes = (each for each in table.everyone() if each.hero and not each.out and each.id != attacker.id)
    return not (attacker.hero and attacker.with_heroes) and any(
        each.id not in contest.rescuers for each in heroes
    )


def _threat(table: Table, contest: Contest, target: Combatant) -> str:
    effort, score = contest.play.effort, standing_of(table, contest).score
    if strike_of(contest).harmless:
        return f"{table[contest.play.by].name} tries {effort.label} on {target.name}, scoring {score.total}."
    damage = 0 if contest.touch else harm.damage_of(effort, score).total
    differs = f", for {damage} damage" if damage not in (0, score.total) else ""
    attacker = table[contest.play.by].name
    return f"{attacker} attacks {target.name} with {effort.label}, scoring {score.total}{differs}."


def _alert(table: Table, target: Combatant) -> bool:
    return not (target.out or target.is_surprised(table.exchange))


def _utmost(table: Table, hero: Combatant, strike: Strike) -> Suggestion:
    """Suggests a hero's highest play, which says nothing of the number to reach."""
    best = techniques.defences(hero, strike.kind, strike.opposed_by)[0]
    cards = max(legal_plays(hero.hand, plays.edge_of(hero, table.narrator)), key=worth)
    return Suggestion(cards=tuple(card.id for card in cards), using=best.using, skill=best.skill)


def _rescue_stands(contest: Contest, target: Combatant) -> bool:
    """C7: whether a rescuer's score serves as their dodge, as it does for the rest of the exchange."""
    return target.standing_dodge is not None and strike_of(contest).opposing is Ability.AGILITY


def _prompt(contest: Contest, kind: PromptKind, target: Combatant, text: str, hint: Suggestion) -> Prompt:
    for_gm = kind is PromptKind.RESCUE
    return Prompt(
        id=f"{kind}-{contest.id}",
        task=contest.id,
        kind=kind,
        who=target.id,
        for_gm=for_gm,
        question=text,
        rule="C7" if for_gm else "B9",
        suggested=hint,
    )


def _could_harm(table: Table, contest: Contest, target: Combatant) -> bool:
    """Whether an attack could do harm, judged by what everyone can see so that asking gives away no hand."""
    attacker = table[contest.play.by]
    working = contest.play.effort.working
    if attacker.hero or touch.carried_powers(attacker, contest.play.effort):
        return True
    if working and working.use.on_success:  # E1: a condition counts as harm.
        return not query.immunity(target, strike_of(contest))
    target = harm.behind_its_field(table, target)
    worst = harm.damage_of(contest.play.effort, standing_of(table, contest).score).total + worth(
        table.doom_bank
    )
    return not contest.touch and any(harm.toll(worst, strike_of(contest), target, table.options))


def shortfall(standing: Standing) -> int:
    """How much more a dodge needs in order to work."""
    if standing.against is None or standing.dodge is None:
        return 0
    if standing.dodger_plays:
        return standing.against.total - standing.dodge.total
    return standing.score.total - standing.against.total + 1


def field_to_raise(hero: Combatant, kind: DamageKind, exchange: int) -> Power | None:
    useless = (
        kind is DamageKind.MENTAL
        or why_closed(lambda: permitting.check_may_counter(hero))
        or force_fields.why_not_raise(hero, exchange)
        or why_closed(lambda: limits.check_charge(hero, force_fields.field_power(hero.sheet)))
    )
    return None if useless else force_fields.field_power(hero.sheet)


def _suggest(table: Table, contest: Contest, hero: Combatant) -> Suggestion:
    strike = strike_of(contest)
    best = techniques.defences(hero, strike.kind, strike.opposed_by)[0]
    effort = techniques.for_defence(hero, best, strike.kind, strike.opposed_by)
    need = shortfall(standing_of(table, amended(contest, dodge=Play(by=hero.id, means=effort))))
    cards = suggested_play(hero.hand, plays.edge_of(hero, table.narrator), effort.trumps, need)
    if worth(cards) < need:
        if (counter := counteractions.suggested(table, hero, strike)).using:
            return counter
        if not strike.harmless and (field := field_to_raise(hero, strike.kind, table.exchange)):
            return Suggestion(using=field.name)
    return Suggestion(
        decline=not cards, cards=tuple(card.id for card in cards), using=best.using, skill=best.skill
    )


def _guard(npc: Combatant, strike: Strike) -> Effort:
    """How an NPC opposes an attack: by its guard, or the best way where that doesn't fit or can reflect."""
    kind, guard = strike.kind, npc.guard
    if guard and strike.opposing is not Ability.AGILITY:
        guard = techniques.defences(npc, kind, strike.opposed_by)[0]
    effort = techniques.for_defence(npc, guard or Technique(), kind, strike.opposed_by)
    mirror = techniques.reflector(npc, kind) if guard and strike.opposing is Ability.AGILITY else None
    if guard and mirror and (mirror.intensity or 0) >= add_up(*effort.base).total:
        return techniques.for_defence(npc, amended(guard, using=mirror.name), kind)
    return effort


def dodge_unasked(table: Table, contest: Contest, target: Combatant) -> None:
    strike = strike_of(contest)
    dodge, opposes = None, attacking.can_oppose(target, strike)
    if opposes and not target.hero and _alert(table, target):
        effort = _guard(target, strike)
        if table[contest.play.by].hero:
            dodge = plays.make_play(table, target.id, effort, ())
        else:
            dodge = plays.flipped_play(table, target.id, effort)
            _announce(table, dodge)
    elif opposes and _rescue_stands(contest, target) and not target.out:
        effort = Effort(
            label="rescue", base=(term("rescue score", target.standing_dodge or 0, "C7"),), trumps=()
        )
        dodge = Play(by=target.id, means=effort)
    table.swap_task(contest.id, amended(contest, dodge=dodge, awaits_dodge=False))


def answer_dodge(table: Table, contest: Contest, hero: Combatant, reply: Suggestion) -> None:
    """Makes a hero's one counteraction: a dodge, raising a force field, or a defensive use (C6, E1)."""
    power, strike = hero.sheet.power(reply.using) if reply.using else None, strike_of(contest)
    dodge, covert = None, mind_control.is_covert(table, contest)
    if reply.decline:
        table.note(hero.id, f"{hero.name} plays no cards." if covert else f"{hero.name} doesn't dodge.", "B9")
    elif power and power.effect is Effect.FIELD and not (reply.cards or reply.mode):
        permitting.check_may_counter(hero)
        if reason := force_fields.why_not_raise(hero, table.exchange):
            raise Refusal("C13", reason)
        switching.switch_on(table, hero, power)
    elif power and not reply.cards and using.defensive(hero, power):
        dodge = counteractions.make(table, contest, hero, power, reply.mode)
    else:
        if strike.opposing is Ability.AGILITY:
            permitting.check_may(hero, "dodge")
        technique = Technique(using=reply.using, skill=reply.skill)
        effort = techniques.for_defence(hero, technique, strike.kind, strike.opposed_by)
        turns.use_power(table, hero.id, effort)
        dodge = plays.make_play(table, hero.id, effort, reply.cards)
        _announce(table, dodge, "action" if covert else "dodge")
    table.swap_task(contest.id, amended(contest, dodge=dodge, awaits_dodge=False))


def _announce(table: Table, dodge: Play, purpose: Literal["action", "dodge"] = "dodge") -> None:
    who = table.who(dodge.by)
    table.tell(
        Declared(who=who, purpose=purpose, means=dodge.effort.label, cards=dodge.cards, flips=dodge.flips)
    )
