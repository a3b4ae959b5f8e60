"""C9, C13: the further plays that a hit leads to: a touch power's follow-up, and holding a field."""

from saga.abilities import Ability
from saga.cards.contests import declaring, settling
from saga.cards.rules import force_fields, plays, techniques, touch, turns
from saga.cards.rules.trump import legal_plays, suggested_play
from saga.cards.state import Contest, FieldCheck, FollowUp, Prompt, PromptKind, Suggestion
from saga.cards.table import Table
from saga.deck import Suit, suit_of, worth
from saga.difficulty import Difficulty, demand
from saga.in_play import attacking
from saga.refusal import Refusal
from saga.techniques import Technique, as_before_effects
from saga.values import amended


def ask_follow_up(table: Table, task: FollowUp) -> Prompt | None:
    attacker, target = table[task.by], table[task.target]
    powers = touch.touch_powers(attacker)
    if not powers or target.out or (attacker.out and not attacker.last_gasp):
        table.swap_task(task.id)
        return None
    power = max(powers, key=lambda each: each.intensity or 0)
    power = power if attacker.effects else as_before_effects(power)
    best = max(
        legal_plays(attacker.hand, plays.edge_of(attacker, table.narrator)),
        key=lambda play: (
            play[-1].suit is suit_of(power.ability),
            play[-1].suit is not Suit.DOOM,
            worth(play),
        ),
        default=(),
    )
    return Prompt(
        id=f"follow_up-{task.id}",
        task=task.id,
        kind=PromptKind.FOLLOW_UP,
        who=attacker.id,
        for_gm=not attacker.hero,
        question=f"{attacker.name} has hold of {target.name}. Follow up with {power.name}? It can't miss.",
        rule="C9",
        suggested=Suggestion(cards=tuple(card.id for card in best), using=power.name),
    )


def answer_follow_up(table: Table, task: FollowUp, reply: Suggestion, ask: tuple[PromptKind, ...]) -> None:
    attacker = table[task.by]
    if reply.decline:
        table.note(task.by, f"{attacker.name} doesn't follow up.", "C9")
        table.swap_task(task.id)
        return
    powers = touch.touch_powers(attacker)
    power = attacker.sheet.power(reply.using) if reply.using else powers[0]
    if power is None or power not in powers:
        raise Refusal("C9", f"{reply.using} isn't a touch power that {attacker.name} can use now.")
    effort = techniques.for_attack(attacker, Technique(using=power.name, skill=reply.skill), 0)
    effort = techniques.pulled(effort) if task.pulled else effort
    if effort.strike and attacker.effects:
        strike = attacking.aimed_at(
            attacking.described(effort.strike, power), attacker, table[task.target], 0
        )
        effort = amended(effort, strike=amended(strike, unarmed=False))  # The touch has set off any trigger.
    turns.use_power(table, task.by, effort)
    contest = Contest(
        id=task.id,
        purpose="follow_up",
        heroes=task.heroes,
        play=plays.make_play(table, task.by, effort, reply.cards),
        target=task.target,
        ask=ask,
    )
    settling.announce(table, contest)
    table.swap_task(task.id, contest)
    declaring.pay_for(table, contest)


def ask_hold_field(table: Table, task: FieldCheck) -> Prompt | None:
    owner = table[task.by]
    if not owner.field:
        table.swap_task(task.id)
        return None
    if owner.out or not owner.hero:
        answer_hold_field(table, task, Suggestion(decline=owner.out))
        return None
    need = Difficulty.AVERAGE.number - owner.score(Ability.WILLPOWER)
    cards = suggested_play(owner.hand, plays.edge_of(owner, table.narrator), [Suit.WILLPOWER], need)
    return Prompt(
        id=f"hold_field-{task.id}",
        task=task.id,
        kind=PromptKind.HOLD_FIELD,
        who=owner.id,
        for_gm=False,
        question=f"{owner.name}'s force field is breached. Hold it with an Average Willpower action?",
        rule="C13",
        suggested=Suggestion(decline=not cards, cards=tuple(card.id for card in cards)),
    )


def answer_hold_field(table: Table, task: FieldCheck, reply: Suggestion) -> None:
    if reply.decline:
        force_fields.collapse(table, task.by)
        table.swap_task(task.id)
        return
    effort = techniques.by_ability(table[task.by], Ability.WILLPOWER, None)
    contest = Contest(
        id=task.id,
        purpose="hold_field",
        heroes=task.heroes,
        play=plays.make_play(table, task.by, effort, reply.cards),
        demand=demand(Difficulty.AVERAGE, None),
    )
    settling.announce(table, contest)
    table.swap_task(task.id, contest)
