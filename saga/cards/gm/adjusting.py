"""The GM sets a character's facts by hand. Each change is logged."""

from saga.cards.commands import (
    Adjust,
)
from saga.cards.contests import prompts
from saga.cards.events import Joined, Left
from saga.cards.gm.overrides import log
from saga.cards.rules import groups, health, hiding
from saga.cards.rules.conditions import MOST_CONDITIONS, lasting
from saga.cards.state import Combatant
from saga.cards.table import Table
from saga.catalogue.definitions import find
from saga.in_play import conditions as effects
from saga.refusal import Refusal
from saga.viewer import Visibility


def _log_number(table: Table, subject: Combatant, what: str, old: int, new: int, warning: str = "") -> None:
    change = f"from {old} to {new}"
    if subject.visibility is Visibility.OPEN:
        log(table, subject.id, f"{subject.name}'s {what} is set {change}.", warning)
    else:
        log(table, subject.id, f"{subject.name}'s {what} is changed.", f"It goes {change}. {warning}".strip())


def adjust(table: Table, command: Adjust) -> None:
    """Sets what the GM gives. Hiding comes first and showing last, to keep the other changes secret."""
    before = table[command.who]
    if command.visibility is Visibility.HIDDEN:
        _set_visibility(table, before, command.visibility)
    _set_plain_facts(table, command)
    _set_standing(table, command)
    _set_health(table, command)
    _set_conditions(table, command)
    if command.visibility:
        _set_visibility(table, table[before.id], command.visibility, named=bool(command.name))
    if table[before.id] == before:
        raise Refusal("B8", f"That changes nothing about {before.name}.")


def _set_plain_facts(table: Table, command: Adjust) -> None:
    subject = table[command.who]
    if command.name not in (None, subject.name):
        table.change(subject.id, name=command.name)
        log(table, subject.id, f"{subject.name} is now called {command.name}.")
        subject = table[subject.id]
    if command.at not in (None, subject.at):
        changed = table.change(subject.id, at=command.at)
        log(table, subject.id, f"{subject.name} is placed at {table.place_name(changed.at)}.")
    if command.field is not None and command.field != subject.field:
        table.change(subject.id, field=command.field)
        _log_number(table, subject, "force field", subject.field, command.field)
    if command.acted not in (None, subject.acted) and table.exchange:
        table.change(subject.id, acted=command.acted, **({} if command.acted else {"used_powers": ()}))
        log(table, subject.id, f"{subject.name} {'has acted' if command.acted else 'may act again'}.")
    if command.surprised not in (None, subject.surprised_in >= max(table.exchange, 1)):
        _set_surprise(table, table[subject.id], surprised=bool(command.surprised))
    if command.ally not in (None, subject.ally) and not subject.hero:
        table.change(subject.id, ally=command.ally, side=None)
        log(
            table,
            subject.id,
            f"{subject.name} now fights {'with' if command.ally else 'against'} the heroes.",
        )


def _set_surprise(table: Table, subject: Combatant, *, surprised: bool) -> None:
    """Surprises someone, or lifts that. Lifting it gives back only an action that the surprise took."""
    table.change(subject.id, surprised_in=max(table.exchange, 1) if surprised else 0)
    if table.edition == 1:
        table.change(subject.id, acted=surprised and table.exchange > 0)
    elif surprised and table.exchange:
        table.change(subject.id, acted=True, acted_unsurprised=subject.acted)
    elif subject.is_surprised(table.exchange):
        table.change(subject.id, acted=subject.acted and subject.acted_unsurprised)
    log(table, subject.id, f"{subject.name} is {'' if surprised else 'no longer '}surprised.")


def _set_standing(table: Table, command: Adjust) -> None:
    """Sets how many of a group stand. The hindmost fall first, and those who get up are unhurt."""
    group, wanted = table[command.who], command.standing
    if wanted is None:
        return
    if group.group_size == 1:
        raise Refusal("B9", f"{group.name} isn't a group.")
    if wanted > group.group_size:
        raise Refusal("B9", f"{group.name} is a group of {group.group_size}. Add more as another group.")
    if wanted == groups.standing(group):
        return
    log(table, group.id, f"{group.name}: {wanted} of {group.group_size} are standing.")
    if wanted == 0:
        health.knock_out(table, group.id)
        return
    on_their_feet = [] if group.out else [group.health, *group.ranks]
    foremost, *ranks = [*on_their_feet, *[group.sheet.full_health] * wanted][:wanted]
    table.change(group.id, health=foremost, ranks=tuple(ranks), out=False, last_gasp=False, fate=None)


def _set_health(table: Table, command: Adjust) -> None:
    """Sets Health, which decides whether someone is out unless the GM says that too."""
    subject = table[command.who]
    out = subject.out
    if command.health == 0 and subject.ranks and table.edition > 1:
        table.change(subject.id, health=groups.wound(table, subject, subject.health, area=False))
    elif command.health is not None and command.health != subject.health:
        table.change(subject.id, health=command.health)
        full = subject.sheet.full_health
        warns = command.health > full and table.edition > 1
        warning = f"That is above their full Health of {full}." if warns else ""
        _log_number(table, subject, "Health", subject.health, command.health, warning)
        out = command.health == 0
    if command.out not in (None, subject.out):
        out = bool(command.out)
    if out and not subject.out:
        log(table, subject.id, f"{subject.name} is taken out of the fight.")
        health.knock_out(table, subject.id)
    elif subject.out and not out:
        table.change(
            subject.id, out=False, last_gasp=False, fate=None, health=max(table[subject.id].health, 1)
        )
        log(table, subject.id, f"{subject.name} is back up.")
        if subject.hero and not subject.hand:
            table.give(subject.id, table.take(1), "C14")


def _set_conditions(table: Table, command: Adjust) -> None:
    subject, added = table[command.who], command.add_condition
    if added and added.particulars:
        raise Refusal(
            "B8", "Give a condition only its name, until and exchanges. `intervene` takes the rest."
        )
    has_effect = added and subject.effects and find("condition", added.name, table.definitions)
    leaving = {name.casefold() for name in (command.remove_condition, added and added.name) if name}
    if added and has_effect:
        leaving.remove(added.name.casefold())
    if command.remove_condition and any(each.name.casefold() in leaving for each in subject.conditions):
        log(table, subject.id, f"{subject.name}'s condition ends: {command.remove_condition}.")
    effects.end(table, subject.id, lambda each: each.name.casefold() in leaving, quietly=True)
    if added and has_effect:
        effects.impose(table, subject.id, added.name, timer=(added.until, added.exchanges))
    elif added:
        held = table[subject.id].conditions
        if len([each for each in held if not each.particulars]) >= MOST_CONDITIONS:
            raise Refusal("B8", f"A character has at most {MOST_CONDITIONS} conditions.")
        table.change(subject.id, conditions=(*held, added))
        described = ", ".join(filter(None, (added.name, lasting(added))))
        log(table, subject.id, f"{subject.name} has a condition: {described}.")


def _set_visibility(table: Table, subject: Combatant, visibility: Visibility, *, named: bool = False) -> None:
    if visibility is subject.visibility:
        return
    if subject.hero:
        raise Refusal("B8", "A hero is always in plain view.")
    hides = visibility is Visibility.HIDDEN
    if (hides or subject.hidden) and any(prompts.concerns(task, subject.id) for task in table.tasks):
        raise Refusal("B8", f"{subject.name} is in the middle of something. Settle that first.")
    if hides:
        table.tell(Left(who=table.who(subject.id)))
    table.change(subject.id, visibility=visibility)
    if subject.hidden:
        hiding.renumber(table, () if named else (subject.id,))
        table.tell(Joined(who=table.who(subject.id)))
    else:
        known = {"hidden": "is now hidden", "seen": "has secret Health", "open": "has open Health"}
        log(table, subject.id, f"{subject.name} {known[visibility]}.")
