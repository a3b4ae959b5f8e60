"""What everyone chooses in a simulated card fight."""

import contextlib
from collections.abc import Collection, Hashable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from saga.breakdown import add_up
from saga.cards import commands
from saga.cards.advice.attacks import Offer, attack_offers
from saga.cards.contests import counteractions, settling
from saga.cards.rules import distance, force_fields, harm, plays, techniques
from saga.cards.rules.scoring import standing_of
from saga.cards.rules.trump import trump_suits
from saga.cards.state import Combatant, Contest, Effort, Prompt, PromptKind, State, Strike
from saga.cards.table import Table
from saga.chance import Chance
from saga.deck import Card, Suit, worth
from saga.effects.kinds import Reach
from saga.in_play import permitting, query, using
from saga.in_play.bearer import Bearer
from saga.in_play.strikes import AnyStrike
from saga.options import Options
from saga.refusal import Refusal, why_closed
from saga.simulation import choosing, repertoires, sides, weighing
from saga.simulation.card_fight import Fight
from saga.simulation.card_fight import ready as ready
from saga.simulation.choosing import Plan, Turn
from saga.simulation.repertoires import Repertoire
from saga.simulation.results import Record
from saga.techniques import Technique
from saga.values import fields_of, value

TACTICS = (
    "Every fight has a fresh shuffle and fresh hands. Health and positions start as they stand, and hidden "
    "NPCs join in at once.",
    "Everyone attacks the foe within reach who has the least Health left, with their hardest-hitting "
    "attack. An area attack takes in every foe within reach.",
    *choosing.TACTICS,
    "Someone Prone gets up. Someone with nobody within reach closes on the nearest foe, and then attacks if "
    "they can. A hand weapon is thrown only if that isn't enough, and needn't be fetched.",
    "Heroes play their highest total, counting a trump as 5 more and Doom as 3 less. They take the "
    "suggested dodge, discard, push and follow-up, unless a defensive power would stop the attack outright. "
    "An NPC who is attacked raises its force field, or makes a defensive use, as its counteraction.",
    "The GM spends the least Doom that turns a hit into a miss, or a dodge into a hit.",
    "Nobody aims, rescues, delays, goes Aloft, spends a Hero Point or makes any other manoeuvre. There are "
    "no injury checks or Dramatic Events.",
)
TRUMP_WORTH, DOOM_COST = 5, 3
USUAL_CARDS, SPREAD = 7, 14

Attacks = list[tuple[Offer, Effort]]


@value
class _Means:
    """What someone can do, for as long as their sheet and conditions stay as they are."""

    attacks: Attacks
    throws: Attacks
    """Their hand weapons, thrown."""
    known: Repertoire
    field: str | None
    """The power that they would raise when attacked."""


def _means(table: Table, actor: Combatant) -> _Means:
    attacks, throws = [], []
    for offer in (each for each in attack_offers(actor) if not each.touch):
        technique = Technique(using=offer.using, skill=offer.skill, gear=offer.gear)
        gear = actor.sheet.power(offer.gear or "")
        with contextlib.suppress(Refusal):
            effort = techniques.for_attack(actor, technique, 1)
            if gear and techniques.is_hand_weapon(gear):
                throws.append((offer, effort))
                effort = techniques.for_attack(actor, technique, 0)
            if not (effort.strike and effort.strike.harmless):
                attacks.append((offer, effort))
    field = force_fields.field_power(actor.sheet)
    return _Means(
        attacks=sorted(attacks, key=lambda pair: -_hardness(pair[1])),
        throws=sorted(throws, key=lambda pair: -_hardness(pair[1])),
        known=repertoires.read(table, actor, Strike()),
        field=field.name if field and not repertoires.is_preventative(field) else None,
    )


def _hardness(effort: Effort) -> int:
    """The damage before any cards, and 1 more for a skill."""
    return harm.damage_of(effort, add_up(*effort.base)).total + (1 if effort.skill else 0)


def _wounds(options: Options, damage: int, strike: AnyStrike, target: Bearer) -> int:
    assert isinstance(strike, Strike) and isinstance(target, Combatant)
    return harm.wounds_from(damage, strike, target, options).total


def play(start: State, luck: Iterable[Chance]) -> Record:
    """One fight for each source of luck, from a state that `ready` gave."""
    record, scales = Record(), weighing.Scales(USUAL_CARDS, SPREAD, partial(_wounds, start.options), Strike())
    means: dict[Hashable, _Means] = {}
    for chance in luck:
        _Played(Table(start, chance), record, scales, means).play()
    return record


class _Played(Fight):
    """A fight in which everyone follows `TACTICS`."""

    def __init__(
        self, table: Table, record: Record, scales: weighing.Scales, means: dict[Hashable, _Means]
    ) -> None:
        super().__init__(table, record)
        self.scales, self.means = scales, means

    def _means_of(self, actor: Combatant) -> _Means:
        key = repertoires.key_of(actor)
        if key not in self.means:
            self.means[key] = _means(self.table, actor)
        return self.means[key]

    def _foes(self, actor: Combatant) -> list[Combatant]:
        return sorted(
            sides.foes_of(actor, self.table.everyone()),
            key=lambda foe: (bool(foe.conditions) and weighing.is_harmless(foe), foe.health + sum(foe.ranks)),
        )

    def act(self, actor: Combatant) -> bool:
        if not (foes := self._foes(actor)):
            return False
        if actor.conditions or actor.on or actor.field or actor.biting or self._means_of(actor).known.uses:
            return self._act_with_effects(actor.id)
        return self._attack(actor, foes)

    def _turn(self, actor_id: str) -> Turn | None:
        actor = self.table.combatants.get(actor_id)
        foes = self._foes(actor) if actor and actor.has_action else []
        if not (actor and foes):
            return None
        steps = 0 if query.forbidding(actor, "move") else distance.pace(actor) - actor.moved
        reaches = partial(_reaches, actor, max(steps, 0))
        return Turn(self.table, actor, self._means_of(actor).known, foes, self.scales, reaches)

    def _act_with_effects(self, actor_id: str) -> bool:
        actor = self.table[actor_id]
        for power in choosing.in_the_way(actor, self._means_of(actor).known):
            self.tries(commands.SwitchPower(by=actor_id, power=power, on=False))
        turn = self._turn(actor_id)
        plans = turn.plans() if turn else []
        besides = [each for each in plans if each.known.option.use.cost != "action"]
        if any(self._carry_out(actor_id, each) for each in besides):
            turn = self._turn(actor_id)
            plans = turn.plans() if turn else []
        if turn is None:
            return False
        plans = [each for each in plans if each.known.option.use.cost == "action"]
        usual = self._worth_of_attacking(turn) if plans else 0
        if any(self._carry_out(actor_id, each) for each in plans if each.worth > usual):
            return True
        if actor_id not in self.table or not (foes := self._foes(self.table[actor_id])):
            return False
        return self._attack(self.table[actor_id], foes)

    def _worth_of_attacking(self, turn: Turn) -> float:
        actor = self.table[turn.actor.id]
        for _, effort in self._means_of(actor).attacks:
            strike = effort.strike or Strike()
            near = [
                e
                for e in turn.foes
                if turn.reaches(e, strike.reach) and choosing.could_affect(actor, e, strike)
            ]
            if near and effort.power not in actor.used_powers:
                base = add_up(*effort.base).total
                return turn.of_an_attack(base, _hardness(effort), strike, near if strike.area else near[:1])
        return 0

    def _carry_out(self, actor_id: str, plan: Plan) -> bool:
        """Makes a use, after any move that it needs. Returns whether the rules allowed it."""
        known, targets = plan.known, plan.targets
        if not all(each in self.table for each in (actor_id, *(target.id for target in targets))):
            return False
        reach = known.strike.reach if known.strike else using.reach_of(known.option)
        if targets and not _reaches(self.table[actor_id], 0, targets[0], reach):
            self._close_on(self.table[actor_id], targets[0].at)
        actor = self.table[actor_id]
        plan = replace(
            plan, targets=(*targets[:1], *(e for e in targets[1:] if _reaches(actor, 0, e, reach)))
        )
        cards: tuple[str, ...] = ()
        if known.option.use.needs_play:
            trumps = trump_suits(known.ability, actor.sheet.skill(known.skill or ""))
            cards = self._cards(actor, trumps, plan.targets if known.strike else ())
        if known.strike:
            self._counter(plan.targets, known.strike)
        return self.tries(commands.MakeUse(by=actor_id, cards=cards, **fields_of(plan.wanted)))

    def _attack(self, actor: Combatant, foes: list[Combatant]) -> bool:
        means = self._means_of(actor)
        if self._attack_with(actor, foes, means.attacks):
            return True
        open_to_it = [e for e in foes if not (e.conditions and query.immunity(e, Strike()))] or foes
        if self._close_on(actor, min(open_to_it, key=lambda foe: abs(foe.at - actor.at)).at):
            actor, foes = self.table[actor.id], self._foes(self.table[actor.id])
            if self._attack_with(actor, foes, self._means_of(actor).attacks):
                return True
        return self.table.options.thrown_weapons == "at_hand" and self._attack_with(actor, foes, means.throws)

    def _attack_with(self, actor: Combatant, foes: list[Combatant], attacks: Attacks) -> bool:
        for offer, effort in attacks:
            strike = effort.strike or Strike()
            reached = _reached(actor, foes, strike) if effort.power not in actor.used_powers else iter(())
            targets = list(
                islice(reached, commands.MOST_TARGETS if strike.area and not strike.controls else 1)
            )
            if not targets:
                continue
            self._counter(targets, strike)
            attack = commands.Attack(
                by=actor.id,
                target=targets[0].id,
                further_targets=tuple(foe.id for foe in targets[1:]),
                using=offer.using,
                skill=offer.skill,
                gear=offer.gear,
                cards=self._cards(actor, effort.trumps, targets),
            )
            if self.tries(attack):
                return True
        return False

    def _close_on(self, actor: Combatant, place: int) -> bool:
        steps = max(distance.pace(actor) - actor.moved, 0)
        to = actor.at + max(-steps, min(place - actor.at, steps))
        return to != actor.at and self.tries(commands.Move(by=actor.id, to=to))

    def _cards(
        self, actor: Combatant, trumps: Collection[Suit], targets: Iterable[Bearer]
    ) -> tuple[str, ...]:
        if not actor.hand:
            return ()
        edge = actor.sheet.edge
        if actor.conditions or actor.sheet.in_force:
            against: list[Combatant | None] = [self.table[each.id] for each in targets]
            edge = min(plays.edge_of(actor, self.table.narrator, each) for each in against or [None])
        return _best_play(actor, trumps, edge)

    def _counter(self, targets: Iterable[Bearer], strike: AnyStrike) -> None:
        """C6: has each NPC who is about to be attacked make its counteraction."""
        for npc in [self.table[each.id] for each in targets if not each.hero and each.id in self.table]:
            means = self._means_of(npc)
            if means.field and not npc.field and not force_fields.why_not_raise(npc, self.table.exchange):
                self.tries(commands.SwitchPower(by=npc.id, power=means.field, on=True, counteraction=True))
            elif option := choosing.counteraction(npc, means.known, strike, self.scales):
                self.tries(
                    commands.MakeUse(by=npc.id, use=option.source, mode=option.mode, counteraction=True)
                )

    def answer(self, prompt: Prompt) -> commands.Answer:
        table = self.table
        if prompt.kind is PromptKind.DOOM:
            return commands.Answer(prompt=prompt.id, cards=_doom(table, prompt) or None)
        if prompt.kind is PromptKind.DODGE and self._means_of(table[prompt.who]).known.defensive:
            return _countered(table, prompt)
        return commands.Answer(prompt=prompt.id)


def _reaches(actor: Combatant, steps: int, other: Bearer, reach: Reach) -> bool:
    """Whether someone is within reach, after so many steps towards them."""
    return distance.reaches_unaimed(
        reach, min(max(abs(actor.at - other.at) - steps, 0), distance.FARTHEST_BAND)
    )


def _reached(actor: Combatant, foes: Iterable[Combatant], strike: Strike) -> Iterator[Combatant]:
    for foe in foes:
        if distance.reaches_unaimed(strike.reach, distance.band(actor, foe)):
            aloft = foe.conditions and why_closed(
                partial(permitting.check_within_reach, actor, foe, strike.reach)
            )
            if not aloft and choosing.could_affect(actor, foe, strike):
                yield foe


def _best_play(hero: Combatant, trumps: Collection[Suit], edge: int) -> tuple[str, ...]:
    free = [card for card in hero.hand if card.value <= edge and card.suit is not Suit.DOOM]

    def worth_as_last(card: Card) -> int:
        added = 0 if card in free else card.value
        if card.suit in trumps:
            added += TRUMP_WORTH
        if card.suit is Suit.DOOM:
            added -= DOOM_COST
        return added

    last = max(hero.hand, key=worth_as_last)
    return (*(card.id for card in free if card is not last), last.id)


def _countered(table: Table, prompt: Prompt) -> commands.Answer:
    """The defensive use that would make an attack do nothing, or else the suggested answer."""
    contest = table.task(prompt.task)
    assert isinstance(contest, Contest)
    counter = counteractions.suggested(table, table[prompt.who], contest.play.effort.strike or Strike())
    return commands.Answer(prompt=prompt.id, using=counter.using, mode=counter.mode)


def _doom(table: Table, prompt: Prompt) -> tuple[str, ...]:
    """The Doom to spend: the lowest card that turns the outcome, or else the highest until they do."""
    contest = table.task(prompt.task)
    assert isinstance(contest, Contest)
    need = settling.doom_to_turn(standing_of(table, contest), by_hero=table[contest.play.by].hero)
    bank = sorted(table.doom_bank, key=lambda card: card.value)
    tries = [[card] for card in bank] + [bank[-count:] for count in range(2, len(bank) + 1)]
    return tuple(card.id for card in next((cards for cards in tries if need and worth(cards) >= need), ()))
