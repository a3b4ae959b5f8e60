"""E1: what effects add to an attack as it is declared."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, TypeVar

from saga import techniques
from saga.abilities import Ability
from saga.breakdown import Breakdown, Term, add_up, term
from saga.catalogue.entries import Effect, SkillUse
from saga.catalogue.limits import Limit, limits_in
from saga.damage import elements_in
from saga.effects.kinds import DamageKind, Reach
from saga.effects.outcomes import BreakBonds
from saga.effects.passives import InForce
from saga.effects.uses import Use
from saga.effects.vocabulary import MOST_PARTS, Ending, Feature, Trait
from saga.in_play import conditions, query, repertoire, scenery, using
from saga.in_play.bearer import Bearer
from saga.in_play.ground import Ground
from saga.in_play.repertoire import PLAIN_ATTACK, STUNT_PENALTY, Option
from saga.in_play.strikes import AnyStrike, Working
from saga.lines import counted
from saga.refusal import Refusal
from saga.sheet import Power, Skill
from saga.values import amended

B = TypeVar("B", bound=AnyStrike)

MOST_FROM_THE_REST = 3
_AT_ONE_TARGET = (Feature.CHARGES, Feature.THROWS, Feature.TWICE, Feature.SURE, Feature.HALVED)
ORDINARY = Working(label="", use=PLAIN_ATTACK)
"""An attack that only wounds."""


def working_of_attack(actor: Bearer, tool: Power | None, intensity: int) -> Working | None:
    """What the `attack` command does with a tool besides wounding. None is nothing."""
    if tool is None or not actor.effects:
        return None
    use = repertoire.attack_use(actor.sheet, tool) or PLAIN_ATTACK
    if use is PLAIN_ATTACK and not tool.limits:
        return None
    brief = Limit.SHORT_DURATION in limits_in(tool.limits)
    return Working(
        label=tool.name, use=use, intensity=tool.intensity or intensity, power=tool.name, brief=brief
    )


def riding_on(option: Option, actor: Bearer, tool: Power | None) -> Option:
    """A manoeuvre that is made with any attack, together with what that attack does."""
    use, own = option.use, repertoire.attack_use(actor.sheet, tool) or PLAIN_ATTACK
    if not own.has(Feature.WOUNDS):
        raise Refusal(
            "E6", f"{option.label} needs an attack that wounds, which {tool.name if tool else ''} doesn't."
        )
    if use.has(Feature.WOUNDS) and own is not PLAIN_ATTACK:
        use = replace(
            use,
            opposed_by=own.opposed_by,
            features=tuple(dict.fromkeys((*use.features, *own.features)))[:MOST_PARTS],
            on_success=(*use.on_success, *own.on_success)[:MOST_PARTS],
            on_wound=(*use.on_wound, *own.on_wound)[:MOST_PARTS],
        )
    return replace(option, use=use, power=tool)


def shaped(strike: B, use: Use, label: str) -> B:
    """An attack as a use makes it."""
    mental = use.opposed_by is Ability.WILLPOWER
    return amended(
        strike,
        kind=DamageKind.MENTAL if mental else use.kind or strike.kind,
        opposed_by=Ability.STRENGTH if use.opposed_by is Ability.STRENGTH else None,
        area=strike.area or use.has(Feature.AREA),
        armor_piercing=strike.armor_piercing or use.has(Feature.PIERCES),
        harmless=not use.has(Feature.WOUNDS),
        nonlethal=use.has(Feature.NONLETHAL),
        sure=use.has(Feature.SURE),
        banked=use.has(Feature.BANKED),
        ground_only=use.has(Feature.GROUND_ONLY),
        to_hit=(term(label, use.to_hit, "E6"),) if use.to_hit else (),
        extra=(term(label, use.damage, "E6"),) if use.damage else (),
    )


def of_option(strike: B, option: Option) -> B:
    """The attack of a power's, a stunt's or a manoeuvre's own use. `strike` is the rule set's bare one."""
    power, like = option.power, option.like
    harm = techniques.harm_of(power, "B10")
    names = " ".join(filter(None, (option.stunt, power.works_as if power else None)))
    elements = {*harm.elements, *(like.elements if like else ()), *elements_in(names)}
    # A mind's power that is used as a net or a sickness works on the body.
    as_named = like and (like.effect in (Effect.ATTACK, Effect.WEAPON) or harm.kind is DamageKind.MENTAL)
    kind = like.kind if like and as_named else harm.kind
    strike = amended(
        strike,
        kind=kind,
        reach=using.reach_of(option),
        bonus=harm.bonus,
        elements=tuple(sorted(elements - set(DamageKind))),
        area=harm.area and not option.stunt,
    )
    strike = shaped(strike, option.use, option.label)
    return (
        amended(strike, to_hit=(*strike.to_hit, term("stunt", STUNT_PENALTY, "E4")))
        if option.stunt
        else strike
    )


def check_skill(skill: Skill | None, option: Option, strike: AnyStrike | None) -> None:
    """Refuses a skill that doesn't fit a use."""
    use = option.use
    if (
        skill is None
        or skill.name in use.skills
        or skill.name == option.source
        or use.has(Feature.SET_DIFFICULTY)
    ):
        return
    if strike and option.power:
        fits = techniques.fits(skill, Power(name=option.source, kind=strike.kind, reach=strike.reach))
    else:
        throws = use.has(Feature.THROWS) and skill.name == "Flinging"
        fits = (
            throws
            or use.played_with == "movement"
            or (strike is not None and skill.use is SkillUse.ANY_ATTACK)
        )
    if not fits:
        raise Refusal("E7", f"{skill.name} doesn't fit {option.label}.")


def share_of(whole: int, share: Literal["first", "second"]) -> Term:
    """E7: what comes off a number that two attacks share. The first gets any odd point."""
    return term("shared between two", -(whole // 2) if share == "first" else whole // 2 - whole, "E7")


def sharing(attacker: Bearer, use: Use, base: Sequence[Term]) -> tuple[Term, ...]:
    """E7: what comes off a base number, if two attacks or two targets share it."""
    if query.having(attacker, Trait.SECOND_ATTACK) or use.has(Feature.TWO_TARGETS):
        return (share_of(add_up(*base).total, "second"),)
    return (share_of(add_up(*base).total, "first"),) if use.has(Feature.HALVED) else ()


def bruising(strength: Sequence[Term], bruiser: InForce) -> Term:
    """E5: a Bruiser's Strength, as the base of the damage. It names whatever has changed that."""
    causes = ", ".join((bruiser.label, *(each.label for each in strength if each.label != "Strength")))
    return term(f"Strength ({causes})", add_up(*strength).total, "E5")


def strength_in_damage(strength: int, base: Sequence[Term]) -> int:
    """E5: what Strength counts for in the damage, which is half where two attacks share it."""
    return strength // 2 if any(each.rule == "E7" for each in base) else strength


def backing(leader: Bearer, strike: AnyStrike) -> tuple[Term, ...]:
    """D8: what partners add to a leader's base number."""
    partners = query.granting(leader, Trait.BACKED)
    if not partners or strike.area or strike.armor_piercing or strike.harmless:
        return ()
    first = partners[0]
    return combined_terms(f"{first.subject}'s", first.intensity, len(partners) - 1)


def combined_terms(first: str, intensity: int, further: int) -> tuple[Term, ...]:
    """D8: half the `first` partner's intensity, and 1 for each further partner."""
    half = term(f"half of {first} {intensity}", intensity // 2, "D8")
    rest = term(counted(further, "further partner"), min(further, MOST_FROM_THE_REST), "D8")
    return (half, rest) if further else (half,)


def described(strike: B, tool: Power | None) -> B:
    """Says of an attack whether it is made with the bare body, and whether by a power."""
    natural = tool is None or (
        tool.entry is not None and tool.entry.effect is Effect.WEAPON and tool.counts_as_power
    )
    limb = (
        tool is not None and strike.harmless and strike.kind is DamageKind.PHYSICAL and tool.counts_as_power
    )
    unarmed = strike.reach is Reach.MELEE and strike.kind is not DamageKind.MENTAL and (natural or limb)
    return amended(strike, unarmed=unarmed, by_power=tool is not None)


def aimed_at(strike: B, attacker: Bearer, target: Bearer, strength: int) -> B:
    """An attack with its attacker's modifiers and damage against one target."""
    if not (attacker.conditions or attacker.sheet.in_force):
        return strike
    return amended(
        strike,
        to_hit=strike.to_hit + query.own_modifiers(attacker, target, strike),
        extra=strike.extra + query.damage_terms(attacker, target, strike, strength),
    )


def thrown_weight(table: Ground, working: Working) -> tuple[Term, ...]:
    load = table[working.object] if working.object and working.use.has(Feature.THROWS) else None
    if load and load.thing:
        return (term(f"half of {load.name}'s material strength", load.thing.material // 2, "E6"),)
    return ()


def check_count(option: Option, targets: int) -> None:
    use = option.use
    if use.has(Feature.TWO_TARGETS):
        if targets != 2:
            raise Refusal("E7", f"{option.label} takes exactly two targets.")
    elif targets > 1 and any(map(use.has, _AT_ONE_TARGET)):
        raise Refusal("E6", f"{option.label} takes one target.")


def made_as(strike: B, option: Option) -> B:
    """An ordinary attack as a manoeuvre makes it. Refuses one of the wrong reach."""
    use = option.use
    if (
        use.reach
        and strike.reach is not use.reach
        and (use.reach, strike.reach) != (Reach.MELEE, Reach.THROWN)
    ):
        raise Refusal("E6", f"{option.label} takes a {use.reach} attack.")
    if use.has(Feature.BANKED) and strike.reach is Reach.MELEE:
        raise Refusal("E7", f"{option.label} takes an attack from range.")
    return shaped(amended(strike, reach=use.reach or strike.reach), use, option.label)


def charge_bonus(use: Use, powers: Sequence[Power]) -> tuple[Term, ...]:
    """E6: what a movement power adds to a Charge, past the usual."""
    fastest = max(powers, key=lambda each: each.intensity or 0, default=None)
    more = (fastest.intensity or 0) // 2 - use.damage if fastest else 0
    return (term(f"{fastest.name}'s speed", more, "E6"),) if fastest and more > 0 else ()


def redirected(table: Ground, attacker: Bearer, strike: AnyStrike, targets: Sequence[str]) -> list[str]:
    """E6: the targets, with protectors in place of the Protected. None steps in from hiding."""
    aimed = list(targets)
    for place, target in enumerate(map(table.__getitem__, targets)):
        held = (
            query.having(target, Trait.PROTECTED)
            if target.conditions and not (strike.area or strike.sure)
            else None
        )
        guard = table[held.source] if held and held.source and held.source in table else None
        if guard and guard.id not in (attacker.id, *aimed) and not (guard.hidden or query.helpless(guard)):
            aimed[place] = guard.id
            table.say(guard.id, f"{guard.name} steps in front of {target.name}.", "E6", other=target.id)
    return aimed


def can_oppose(target: Bearer, strike: AnyStrike) -> bool:
    """E1: whether a target that is on its feet may dodge or resist."""
    if target.thing or strike.sure:
        return False
    return strike.opposing is not Ability.AGILITY or not query.forbidding(target, "dodge")


def made(table: Ground, attacker_id: str, strike: AnyStrike) -> None:
    """Records an attack that has been declared."""
    attacker = table[attacker_id]
    if attacker.effects and strike.kind is not DamageKind.MENTAL and not attacker.struck:
        table.change(attacker_id, struck=True)
    if attacker.conditions:
        conditions.end_on(table, attacker_id, Ending.ACTS, quietly=True)
        conditions.end_on(table, attacker_id, Ending.ATTACKS)


def mark_if_controlled(table: Ground, actor_id: str) -> None:
    actor = table[actor_id]
    if actor.conditions and query.having(actor, Trait.FORGETS):
        table.say(actor_id, f"{actor.name} acts under another's control, and won't remember it.", "C16")


def to_break(target: Bearer, working: Working | None) -> Breakdown | None:
    """E8: the damage that an attack on an object, or on someone's bonds, has to reach."""
    if target.thing:
        return scenery.to_break(target.thing.material)
    named = (
        (each.condition for each in working.use.on_success if isinstance(each, BreakBonds)) if working else ()
    )
    bonds = next(filter(None, map(target.bearing, named)), None)
    return scenery.to_break(bonds.how.n or 0) if bonds else None


def warnings(target: Bearer, strike: AnyStrike, working: Working | None) -> list[str]:
    """What a hit won't do by itself, as far as everyone can see."""
    if needed := to_break(target, working):
        return [f"Breaking it takes {needed.total} damage in one hit."]
    immunity = query.immunity(target, strike)
    if immunity and any(each.condition == immunity.label for each in query.in_force(target)):
        return [f"{target.name} is {immunity.label}, so a hit will do nothing."]
    return []
