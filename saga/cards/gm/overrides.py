"""The GM's overrides of the rules. Each is logged."""

from saga.cards.commands import (
    MoveCard,
    Rest,
    SetDefinitions,
    SetGuard,
    SetOptions,
    Shuffle,
    UseEdition,
)
from saga.cards.events import Overridden
from saga.cards.rules import force_fields, techniques
from saga.cards.table import Table, pick, without
from saga.catalogue.entries import DamageKind
from saga.deck import Card, Suit
from saga.effects.vocabulary import Ending
from saga.in_play import conditions as effects
from saga.refusal import Refusal
from saga.sheet import LARGEST_HAND
from saga.techniques import Technique


def log(table: Table, who: str, text: str, secret: str = "") -> None:
    table.tell(Overridden(who=table.who(who), text=text, secret=secret))


def set_guard(table: Table, command: SetGuard) -> None:
    npc = table[command.who]
    if npc.hero:
        raise Refusal("C7", "A hero chooses how to dodge each attack.")
    guard = Technique(using=command.using, skill=command.skill)
    label = techniques.for_defence(npc, guard, DamageKind.PHYSICAL).label
    table.change(npc.id, guard=guard)
    log(table, npc.id, f"{npc.name} changes guard.", f"They dodge with {label}.")


def move_card(table: Table, command: MoveCard) -> None:
    card = _lift(table, command)
    secret = f"It is {card.code}."
    if command.source in table.combatants:
        log(table, command.source, f"A card is taken from {table[command.source].name}.", secret)
    if command.to == "discards":
        table.discard([card], seen=False)
        table.tell(Overridden(text="A card goes to the discards.", secret=secret))
    elif command.to == "top":
        table.draw_pile.insert(0, card)
        table.tell(Overridden(text="A card is put on top of the draw pile.", secret=secret))
    elif command.to == "doom_bank":
        if card.suit is not Suit.DOOM:
            raise Refusal("B5", "Only Doom cards go in the Doom Bank.")
        table.doom_bank += (card,)
        table.tell(Overridden(text=f"{card.code} goes to the Doom Bank."))
    elif command.to == "narrator":
        if table.narrator is None:
            raise Refusal("B8", "There is no Narrator card outside a fight.")
        table.discards.append(table.narrator)
        table.narrator = card
        table.tell(Overridden(text=f"The Narrator card is now {card.code}, with a {card.aura} aura."))
    else:
        hero = table[command.to]
        if not hero.hero or hero.out or len(hero.hand) >= LARGEST_HAND:
            raise Refusal("B3", f"Only a conscious hero with fewer than {LARGEST_HAND} cards can take one.")
        log(table, hero.id, f"{hero.name} is given a card.")
        table.give(hero.id, (card,), "B3")


def _lift(table: Table, command: MoveCard) -> Card:
    if command.source == "deck":
        if command.card is None:
            for card in table.take(1):
                return card
            raise Refusal("B3", "The draw pile and the discards are empty.")
        (card,) = pick(
            [command.card], table.discards + table.draw_pile, "B3", "the draw pile or the discards"
        )
        table.discards = list(without(table.discards, [card]))
        table.face_down = tuple(each.id for each in table.discards)  # Nobody else knows which one has gone.
        table.draw_pile = list(without(table.draw_pile, [card]))
        return card
    if command.card is None:
        raise Refusal("B3", "Say which card to move.")
    if command.source == "doom_bank":
        (card,) = pick([command.card], table.doom_bank, "B3", "the Doom Bank")
        table.doom_bank = without(table.doom_bank, [card])
        return card
    holder = table[command.source]
    (card,) = pick([command.card], holder.hand, "B3", f"{holder.name}'s hand")
    table.change(holder.id, hand=without(holder.hand, [card]))
    return card


def shuffle(table: Table, command: Shuffle) -> None:
    table.tell(Overridden(text="The deck is gathered up."))
    table.shuffle()


def rest(table: Table, command: Rest) -> None:
    if table.tasks:
        raise Refusal("B8", "Settle the open questions first.")
    heroes = [combatant for combatant in table.combatants.values() if combatant.hero]
    resting = [hero for hero in heroes if not hero.fate]
    beyond_it = [hero for hero in heroes if hero.fate and table.edition > 1]
    for hero in beyond_it:
        plight = "in a coma" if hero.fate == "coma" else hero.fate
        log(table, hero.id, f"{hero.name} is {plight}, and rest doesn't help.")
    if resting or not beyond_it:
        who = "The other heroes" if beyond_it else "The heroes"
        table.tell(Overridden(text=f"{who} rest, and regain all their Health and cards."))
    for each in list(table.combatants):
        effects.end_on(table, each, Ending.REST)
        effects.calm_down(table, each)
    for hero in resting:
        effects.end(table, hero.id, lambda each: each.particulars is not None and each.until != "removed")
        table.change(
            hero.id,
            health=hero.sheet.full_health,
            field=force_fields.full_field(hero.own_sheet),
            out=False,
            last_gasp=False,
            slow_cards=0,
            drunk=0,
            sobering=0,
        )
        table.give(hero.id, table.take(max(hero.sheet.full_hand - len(hero.hand), 0)), "B8")


def set_options(table: Table, command: SetOptions) -> None:
    table.options, table.injuries = command.options, command.injuries
    table.tell(Overridden(text="The campaign's current options now apply."))


def use_edition(table: Table, command: UseEdition) -> None:
    table.edition = command.edition
    for each in list(table.combatants):
        table.change(each, effects=table.effects)


def set_definitions(table: Table, command: SetDefinitions) -> None:
    table.definitions = command.definitions
