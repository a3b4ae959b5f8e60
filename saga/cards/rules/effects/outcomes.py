"""The outcomes that card play brings about in its own way. It is an `Engine` for `saga.in_play`."""

from dataclasses import replace

from saga.breakdown import Term, add_up
from saga.cards.commands import Arrival
from saga.cards.events import ONLY_GMS, Joined, Recovered
from saga.cards.rules import auras, harm, health, hiding, initiative
from saga.cards.rules.effects import refitting
from saga.cards.state import Strike
from saga.cards.table import Table
from saga.cast import MOST_COMBATANTS, unused_name
from saga.catalogue.entries import DamageKind
from saga.damage import health_regained
from saga.deck import Aura
from saga.in_play import conditions
from saga.in_play.ground import Newcomer
from saga.in_play.strikes import AnyStrike
from saga.refusal import Refusal
from saga.values import fields_of
from saga.viewer import Visibility


class CardOutcomes:
    def __init__(self, table: Table) -> None:
        self.table = table

    def harm(self, target_id: str, damage: Term, strike: AnyStrike) -> None:
        strike = replace(Strike(**fields_of(strike)), area=True)  # Nobody in a group is spared it.
        self.table.tasks += harm.land(self.table, None, target_id, strike, add_up(damage), ())

    def heal(self, target_id: str, amount: Term) -> None:
        """Gives back Health. Where heroes have none, it gives back one card."""
        table, target = self.table, self.table[target_id]
        if not health.has_health(target, table.options):
            if amount.value and len(target.hand) < target.sheet.full_hand and not target.last_gasp:
                table.give(target_id, () if self._is_playing(target_id) else table.take(1), amount.rule)
        elif amount.value and target.health < target.sheet.full_health:
            regained = health_regained(target.health, target.sheet.full_health, [amount], "B2")
            table.change(target_id, health=regained.total)
            table.tell(Recovered(who=table.who(target_id), cards=0, health=regained))

    def _is_playing(self, hero_id: str) -> bool:
        """Whether a redraw is still to come to them, which would overfill the hand."""
        plays = (getattr(task, side, None) for task in self.table.tasks for side in ("play", "dodge"))
        held = {card.id for card in self.table[hero_id].hand}
        return any(
            play and play.by == hero_id and play.redraw and held.isdisjoint(c.id for c in play.redraw)
            for play in plays
        )

    def revive(self, target_id: str) -> None:
        table, target = self.table, self.table[target_id]
        if target.beyond_reviving:
            return
        full = target.sheet.full_health
        table.change(
            target_id, out=False, last_gasp=False, health=full if target.thing else max(target.health, 1)
        )
        table.note(target_id, f"{target.name} is {'whole again' if target.thing else 'back up'}.", "E7")
        if target.hero and not target.hand:
            table.give(target_id, table.take(1), "E7")

    def place(self, mover_id: str, to: int, rule: str) -> None:
        self.table.put(mover_id, to, rule)

    def give_action(self, actor_id: str) -> None:
        actor = self.table[actor_id]
        if not actor.is_surprised(self.table.exchange):
            self.table.change(actor_id, **{"acted": False} if actor.acted else {"spare_action": True})
            conditions.action_given(self.table, actor_id)

    def add(self, newcomer: Newcomer) -> list[str]:
        table = self.table
        if len(table.combatants) >= MOST_COMBATANTS:
            raise Refusal("B8", f"An encounter holds at most {MOST_COMBATANTS} combatants.")
        arrival = Arrival(
            id=f"new-{table.next_id()}",
            sheet=newcomer.sheet,
            hero=False,
            hidden=newcomer.hidden,
            group_size=newcomer.count,
            at=newcomer.at,
        )
        name = unused_name(table.combatants.values(), newcomer.sheet.name, numbered=False)
        added = refitting.with_best_guard(refitting.fresh(arrival, name))
        if newcomer.thing:
            added = replace(added, role="object", thing=newcomer.thing, visibility=Visibility.OPEN)
        # A helper's first action comes in the next exchange.
        table.combatants[added.id] = replace(
            added, initiative=initiative.speed(added), acted=table.exchange > 0
        )
        hiding.renumber(table, {added.id})
        table.tell(Joined(who=table.who(added.id)))
        return [added.id]

    def defence(self, target_id: str, kind: DamageKind) -> int:
        return harm.defence_of(self.table[target_id], Strike(kind=kind)).total

    def fizzles(self, user_id: str) -> bool:
        only_for = ONLY_GMS if self.table[user_id].hidden else None
        return auras.reading(self.table, 1, "E4", only_for) is Aura.NEGATIVE
