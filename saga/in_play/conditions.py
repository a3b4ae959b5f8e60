"""E2: imposing conditions, and ending them."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from saga.catalogue.conditions import COMMON, FROM_MANOEUVRES, FROM_POWERS
from saga.catalogue.definitions import find, find_hindrance, named_by
from saga.effects.definitions import Definition
from saga.effects.passives import Grants
from saga.effects.vocabulary import Duration, Ending, Trait
from saga.in_play import query
from saga.in_play.bearer import Bearer, Condition, Particulars
from saga.in_play.ground import Audience, Ground
from saga.injuries import Lasting
from saga.lines import counted
from saga.viewer import Visibility

D20_AURA = 2
"""The phases that an aura lasts after the present one."""
_READ_AFTER_IS = {each.name for each in (*COMMON, *FROM_POWERS, *FROM_MANOEUVRES)}
_ALSO_ENDS = {
    Duration.ITS_TURN: Ending.SOURCE_ACTS,
    Duration.WHILE_ON: Ending.SWITCHED_OFF,
    Duration.REST: Ending.REST,
}


def _timer(table: Ground, lasts: Duration, bearer: Bearer) -> tuple[Lasting, int]:
    cards = table.rule_set == "cards"
    before_the_fight = 0 if table.round else 1
    timers: dict[Duration, tuple[Lasting, int]] = {
        Duration.AURA: ("positive_aura", 1) if cards else ("exchanges", D20_AURA + before_the_fight),
        Duration.FIGHT: ("fight_ends", 1),
        Duration.EXCHANGE: ("exchanges", before_the_fight),
        Duration.NEXT_EXCHANGE: ("exchanges", 1),
        Duration.ITS_TURN: ("exchanges", 1),
        Duration.LOST_ACTION: ("exchanges", 1 if bearer.has_acted else before_the_fight),
        Duration.GETS_UP: ("fight_ends", 1) if cards else ("exchanges", 1),
    }
    return timers.get(lasts, ("removed", 1))


def impose(
    table: Ground,
    bearer_id: str,
    name: str,
    *,
    lasts: Duration | None = None,
    ends: Iterable[Ending] = (),
    brief: bool = False,
    timer: tuple[Lasting, int] | None = None,
    quietly: bool = False,
    **particulars: Any,
) -> None:
    """Gives someone a condition, in place of any of that name. A name that nothing defines is a label.

    `timer` is a condition's `until` and `exchanges`, in place of `lasts`.
    """
    bearer = table[bearer_id]
    how = replace(Particulars(at=bearer.at), **particulars)
    source = table[how.source] if how.source and how.source in table else bearer
    house = (*table.definitions, *how.definitions, *source.sheet.definitions)
    definition = find("condition", name, house) or Definition(section="condition", name=name)
    if immunity := query.immunity_to(bearer, definition.name):
        table.say(bearer.id, f"{bearer.name} can't be {definition.name}.", immunity.rule_id)
        return
    if definition.lasts is Duration.LOST_ACTION or lasts is None:
        lasts = definition.lasts
    until, exchanges = timer or _timer(table, lasts, bearer)
    endings = [*definition.ends, *ends, *filter(None, [_ALSO_ENDS.get(lasts)])]
    if brief and table.rule_set == "cards":
        endings.append(Ending.BAD_AURA)
    elif brief:
        until, exchanges = "exchanges", min(exchanges, 1)
    old = bearer.bearing(definition.name, how.subject)
    n = None if definition.n is None else definition.n if how.n is None else how.n
    if old and how.source not in (None, old.how.source) and _would_undo(old, n, endings):
        table.say(bearer.id, f"{bearer.name} is already {title(old)}.", "E2")
        return
    side = source.own_side if bearer.summoned and definition.name == "Summoned" else source.present_side
    serves = any(isinstance(rule, Grants) and rule.trait is Trait.SERVES for rule in definition.rules)
    how = replace(
        how,
        n=max(n, old.how.n) if old and n is not None and old.how.n is not None else n,
        source=how.source or (bearer.id if lasts is Duration.ITS_TURN else None),
        side=side if serves and source is not bearer else None,
        ends=tuple(dict.fromkeys(endings)),
        definitions=tuple(dict.fromkeys((*named_by([definition], house), *how.definitions))),
    )
    condition = Condition(name=definition.name, until=until, exchanges=exchanges, particulars=how)
    kept = (each for each in bearer.conditions if not _same(each, condition))
    table.change(bearer.id, conditions=(*kept, condition), gauged=())
    if old:
        _switch_off_if_idle(table, old.how)
    if not quietly:
        verb = "is" if condition.name in _READ_AFTER_IS else "has a condition:"
        described = ", ".join(filter(None, (title(condition), lasting(condition, table.rule_set == "cards"))))
        table.say(
            bearer.id, f"{bearer.name} {verb} {described}.", "E2", only_for=_audience(bearer, condition)
        )


def _would_undo(old: Condition, n: int | None, endings: list[Ending]) -> bool:
    """Whether a second condition would cure the first: a weaker grip, or a spell of a lasting ill."""
    if n is None or old.how.n is None:
        return False
    lasting = old.until == "removed" and not old.how.ends
    return old.how.n >= n if lasting else old.how.n > n and Ending.SOURCE_FAILS in endings


def _same(one: Condition, other: Condition) -> bool:
    return one.name.casefold() == other.name.casefold() and one.how.subject == other.how.subject


def is_private(condition: Condition) -> bool:
    return bool(condition.definition and condition.definition.private)


def knowing(bearer: Bearer) -> Audience:
    """Those who may know what is on this character's sheet."""
    return None if bearer.visibility is Visibility.OPEN else ()


def _audience(bearer: Bearer, condition: Condition) -> Audience:
    return knowing(bearer) if is_private(condition) else None


def title(condition: Condition) -> str:
    how = condition.how
    number = "" if how.n is None else f" {how.n}".replace("-", "−")
    return f"{condition.name}{number}" + (f" ({how.subject})" if how.subject else "")


def lasting(condition: Condition, cards: bool) -> str:
    """How long a condition has left, in words. Empty for one that only something else ends."""
    turn, ends = "exchange" if cards else "phase", condition.how.ends
    if Ending.SOURCE_ACTS in ends:
        return "until the next turn"
    if Ending.SWITCHED_OFF in ends and condition.until == "removed":
        return "while the power is on"
    if Ending.REST in ends:
        return "until a rest"
    return {
        "removed": "",
        "positive_aura": "until the next positive aura",
        "fight_ends": "until the fight ends" if cards else "until the scene ends",
        "exchanges": f"for {counted(condition.exchanges, f'more {turn}')}"
        if condition.exchanges
        else f"for this {turn}",
    }[condition.until]


def end(
    table: Ground, bearer_id: str, is_over: Callable[[Condition], bool], *, quietly: bool = False
) -> None:
    bearer = table[bearer_id]
    for condition in filter(is_over, bearer.conditions):
        left = tuple(each for each in table[bearer_id].conditions if each is not condition)
        table.change(bearer_id, conditions=left, **({"gauged": ()} if condition.particulars else {}))
        if not (quietly or is_private(condition)):
            rule = "E2" if condition.particulars else "B8"
            table.say(bearer_id, f"{bearer.name}'s condition ends: {condition.name}.", rule)
        _switch_off_if_idle(table, condition.how)


def _switch_off_if_idle(table: Ground, ended: Particulars) -> None:
    """Switches a power off once nothing is left that it keeps up."""
    if Ending.SWITCHED_OFF in ended.ends and ended.source and ended.source in table:
        kept_up = (each.how for bearer in table.everyone() for each in bearer.conditions)
        if not any(
            Ending.SWITCHED_OFF in how.ends and (how.source, how.power) == (ended.source, ended.power)
            for how in kept_up
        ):
            table.change(
                ended.source, on=tuple(name for name in table[ended.source].on if name != ended.power)
            )


def end_on(table: Ground, bearer_id: str, *endings: Ending, quietly: bool = False) -> None:
    if table[bearer_id].conditions:
        end(table, bearer_id, lambda each: any(one in each.how.ends for one in endings), quietly=quietly)


def count_down(table: Ground, bearer_id: str) -> None:
    """Takes one exchange off each timed condition as an exchange begins, and ends those that are over."""
    if table[bearer_id].conditions:
        end(table, bearer_id, lambda each: each.until == "exchanges" and not each.exchanges)
        held = table[bearer_id].conditions
        left = (replace(c, exchanges=c.exchanges - 1) if c.until == "exchanges" else c for c in held)
        table.change(bearer_id, conditions=tuple(left))


def turn_comes(table: Ground, actor_id: str) -> None:
    """E6: ends what lasted until this character's turn."""

    def is_over(each: Condition) -> bool:
        return Ending.SOURCE_ACTS in each.how.ends and each.how.source == actor_id and not each.exchanges

    for bearer in [each for each in table.everyone() if each.conditions]:
        end(table, bearer.id, is_over)


def action_given(table: Ground, actor_id: str) -> None:
    """E2: someone Stunned loses the action that they have just been given, and so not the next as well."""

    def retimed(each: Condition) -> Condition:
        costs_an_action = each.definition and each.definition.lasts is Duration.LOST_ACTION
        return replace(each, exchanges=0) if costs_an_action and each.exchanges == 1 else each

    table.change(actor_id, conditions=tuple(map(retimed, table[actor_id].conditions)))


def fight_ends(table: Ground, bearer_id: str) -> None:
    end(table, bearer_id, lambda each: each.until in ("fight_ends", "exchanges"))
    calm_down(table, bearer_id)


def calm_down(table: Ground, bearer_id: str) -> None:
    """E5: ends the bite of the hindrances that a wound set off."""
    bearer = table[bearer_id]
    table.change(bearer_id, biting=tuple(line for line in bearer.biting if line not in _once_wounded(bearer)))


def _once_wounded(bearer: Bearer) -> list[str]:
    found = ((line, find_hindrance(line, bearer.sheet.definitions)) for line in bearer.sheet.hindrances)
    return [line for line, hindrance in found if hindrance and hindrance[0].bites == "once_wounded"]


def wounded(table: Ground, bearer_id: str) -> None:
    """E5: sets off the hindrances that bite once their bearer is wounded."""
    bearer = table[bearer_id]
    if bearer.effects and bearer.sheet.hindrances:
        for line in _once_wounded(bearer):
            if line not in bearer.biting:
                table.change(bearer_id, biting=(*table[bearer_id].biting, line), gauged=())
                table.say(
                    bearer_id, f"{bearer.name}'s hindrance bites: {line}.", "E5", only_for=knowing(bearer)
                )
