"""E8: carrying out the GM's tools, and switching a hindrance."""

from collections.abc import Callable
from typing import assert_never

from saga.abilities import ability_named
from saga.breakdown import term
from saga.catalogue import did_you_mean, name_key, telling_words
from saga.catalogue.definitions import find, find_hindrance, key_of
from saga.effects.passives import Grants
from saga.effects.vocabulary import Trait, When
from saga.in_play import conditions, outcomes, scenery, tools
from saga.in_play.bearer import HEROES, VILLAINS, Bearer, Condition, Thing
from saga.in_play.ground import Engine, Ground, privy
from saga.in_play.strikes import AnyStrike
from saga.refusal import Refusal, Stale

MOST_SIDES = 6
MOST_CONDITIONS = 40

Threaten = Callable[[str, tools.HarmTool], None]
"""A rule set's way of letting someone try to avoid harm."""


def intervene(engine: Engine, command: tools.Intervening, threaten: Threaten) -> None:
    table, tool = engine.table, command.how
    subjects = [table[each] for each in dict.fromkeys(command.who)]
    if isinstance(tool, tools.ObjectTool):
        at = tool.at if tool.at is not None else subjects[0].at if subjects else 0
        thing = Thing(material=tool.material, weight=tool.weight, speed=tool.speed, wall=tool.wall)
        # With no distance, a wall has to be somebody's.
        owner = subjects[0] if subjects and table.rule_set == "d20" else None
        scenery.place_object(engine, tool.name, thing, at if table.rule_set == "cards" else 0, maker=owner)
        return
    if not subjects:
        raise Refusal("E8", "Choose at least one character.")
    if isinstance(tool, tools.EndTool):
        subjects = _bearers_of(subjects, tool)
    for subject in subjects:
        if subject.thing and not isinstance(tool, tools.HarmTool | tools.HealTool | tools.EndTool):
            raise Refusal("E8", f"{subject.name} is an object. It can only be damaged or mended.")
        _apply(engine, table[subject.id], tool, threaten)
        if len(table[subject.id].conditions) > max(MOST_CONDITIONS, len(subject.conditions)):
            raise Refusal("E2", f"A character has at most {MOST_CONDITIONS} conditions.")


def deal(engine: Engine, victim_id: str, tool: tools.HarmTool) -> None:
    """Deals the GM's damage to someone who hasn't avoided it."""
    victim = engine.table[victim_id]
    strike = AnyStrike(kind=tool.kind, elements=tuple(sorted(telling_words(tool.name))))
    engine.harm(victim_id, term(tool.name or f"{tool.kind} damage", tool.damage, "E8"), strike)
    outcomes.after_a_mishap(engine, victim, strike)


def _apply(engine: Engine, subject: Bearer, tool: tools.Tool, threaten: Threaten) -> None:
    table = engine.table
    match tool:
        case tools.HarmTool():
            what = f"{tool.damage} {tool.kind} damage" + (f" ({tool.name})" if tool.name else "")
            table.say(subject.id, f"GM: {subject.name} faces {what}.", "E8")
            if tool.avoid_with and not (subject.out or subject.thing):
                threaten(subject.id, tool)
            else:
                deal(engine, subject.id, tool)
        case tools.HealTool():
            _heal(engine, subject, tool.amount)
        case tools.ImposeTool():
            _impose(table, subject, tool)
        case tools.EndTool():
            table.say(subject.id, f"GM: {subject.name}'s {tool.condition} is lifted.", "E8", only_for=())
            conditions.end(table, subject.id, lambda each: _is_meant(each, tool))
        case tools.ShiftTool():
            ability = ability_named(tool.of)
            if not tool.amount:
                raise Refusal("E8", "A shift of 0 changes nothing.")
            name, what = (
                "Raised" if tool.amount > 0 else "Lowered",
                ability.label if ability else _power(subject, tool.of),
            )
            _replace(table, subject, name, what)
            conditions.impose(table, subject.id, name, n=abs(tool.amount), subject=what, lasts=tool.lasts)
        case tools.SuppressTool():
            conditions.impose(
                table, subject.id, "Suppressed", subject=_power(subject, tool.power), lasts=tool.lasts
            )
        case tools.ModifierTool():
            _replace(table, subject, "Modifier", tool.reason)
            conditions.impose(table, subject.id, "Modifier", n=tool.amount, subject=tool.reason, quietly=True)
            amount = f"{tool.amount:+d}".replace("-", "−")
            table.say(
                subject.id, f"GM: {subject.name} has {amount} on their next action ({tool.reason}).", "E1"
            )
        case tools.SideTool():
            _set_side(table, subject, tool.side)
        case tools.AnswerTool():
            if not subject.asking:
                raise Stale("E1", f"{subject.name} isn't waiting for an answer.")
            table.change(subject.id, asking="")
            only_for = privy(table, subject.id) if tool.privately else None
            table.say(subject.id, f"The GM answers {subject.name}.", "E1", only_for=only_for, words=tool.text)
        case tools.ObjectTool():
            raise AssertionError("An object is dropped in once, not for each character.")
        case _:
            assert_never(tool)


def _replace(table: Ground, subject: Bearer, name: str, about: str) -> None:
    """Drops an earlier one, since the GM's new number stands even if it is lower."""
    old = subject.bearing(name, about)
    conditions.end(table, subject.id, lambda each: each is old, quietly=True)


def _heal(engine: Engine, subject: Bearer, amount: int) -> None:
    if subject.beyond_reviving:
        raise Refusal("E8", f"{subject.name} is past healing. Change their state first.")
    engine.table.say(subject.id, f"GM: {subject.name} is {'mended' if subject.thing else 'healed'}.", "E8")
    if subject.out:
        engine.revive(subject.id)
        amount -= 1
    if not subject.thing:
        engine.heal(subject.id, term("healing", amount, "E8"))


def _impose(table: Ground, subject: Bearer, tool: tools.ImposeTool) -> None:
    definition = find("condition", tool.condition, table.definitions)
    rules = definition.rules if definition else ()
    needs_source = Grants(trait=Trait.SERVES) in rules or any(
        When.OTHER_IS_SOURCE in each.when for each in rules
    )
    source = table[tool.source].id if tool.source else None
    if needs_source and source is None:  # The likeliest is the nearest foe in sight.
        foes = (e for e in table.everyone() if e.present_side != subject.present_side and e.role == "fighter")
        nearest = min(foes, key=lambda each: (each.hidden, each.out, abs(each.at - subject.at)), default=None)
        source = nearest.id if nearest else None
    conditions.impose(table, subject.id, tool.condition, n=tool.n, lasts=tool.lasts, source=source)


def _is_meant(condition: Condition, tool: tools.EndTool) -> bool:
    same = key_of("condition", condition.name) == key_of("condition", tool.condition)
    return same and tool.subject in (None, condition.how.subject)


def _bearers_of(subjects: list[Bearer], tool: tools.EndTool) -> list[Bearer]:
    bearers = [each for each in subjects if any(_is_meant(held, tool) for held in each.conditions)]
    if not bearers:
        raise Stale("E2", f"Nobody chosen has the condition {tool.condition}.")
    return bearers


def _power(subject: Bearer, name: str) -> str:
    power = subject.sheet.power(name) or subject.own_sheet.power(name)
    if power is None:
        hint = did_you_mean(name, (each.name for each in subject.own_sheet.everything()))
        raise Refusal("E8", f"{subject.name} has no ability, power or gear called {name}.{hint}")
    return power.name


def _set_side(table: Ground, subject: Bearer, side: str | None) -> None:
    if subject.hero:
        raise Refusal("E9", "A hero is on the heroes' side, unless they are Controlled.")
    if side is None:
        table.change(subject.id, role="bystander", ally=False, side=None)
        table.say(subject.id, f"GM: {subject.name} is a bystander.", "E9")
        return
    others = {each.own_side for each in table.everyone() if each.id != subject.id}
    sides = {name_key(each): each for each in (*others, HEROES, VILLAINS)}
    if name_key(side) not in sides and len(sides) >= MOST_SIDES:
        raise Refusal("E9", f"An encounter has at most {MOST_SIDES} sides.")
    side = sides.get(name_key(side), side)
    table.change(
        subject.id, role="fighter", ally=side == HEROES, side=None if side in (HEROES, VILLAINS) else side
    )
    table.say(
        subject.id,
        f"GM: {subject.name} is on the side of {'the ' if side in (HEROES, VILLAINS) else ''}{side}.",
        "E9",
    )


def switches(bearer: Bearer) -> list[str]:
    """E5: the lines of a sheet whose hindrances are switched by hand."""
    found = ((line, find_hindrance(line, bearer.sheet.definitions)) for line in bearer.sheet.hindrances)
    return [
        line for line, hindrance in found if bearer.effects and hindrance and hindrance[0].bites == "switch"
    ]


def switch_hindrance(table: Ground, bearer: Bearer, name: str, *, bites: bool) -> None:
    lines = [each for each in switches(bearer) if name_key(each).startswith(name_key(name))]
    if not lines:
        raise Refusal("E5", f"{bearer.name} has no hindrance called {name} that is switched on and off.")
    line = min(lines, key=len)
    if (line in bearer.biting) == bites:
        raise Stale("E5", f"{line} {'already bites' if bites else 'has already passed'}.")
    table.change(bearer.id, biting=tuple(sorted({*bearer.biting} ^ {line})), gauged=())
    text = f"{bearer.name}'s hindrance {'bites' if bites else 'passes'}: {line}."
    table.say(bearer.id, text, "E5", only_for=conditions.knowing(bearer))
