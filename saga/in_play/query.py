"""The one place that asks which rules hold for a character, and what they come to."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from saga.abilities import Ability
from saga.breakdown import Term, add_up, term
from saga.catalogue import telling_words, words_in
from saga.catalogue.entries import Effect
from saga.effects import passives
from saga.effects.kinds import DamageKind, Reach
from saga.effects.passives import Deed, InForce, Passive
from saga.effects.vocabulary import Trait, When, measured
from saga.in_play.bearer import Bearer
from saga.in_play.strikes import AnyStrike
from saga.sheet import Sheet

R = TypeVar("R", bound=Passive)

STRONG = 11
_MIND = ("intellect", "willpower")
_IN_ORDER = ("raise_to", "add", "lower", "halve", "zero")


def in_force(bearer: Bearer) -> Sequence[InForce]:
    """Every rule that holds for them now. Their sheet has already lost whatever is suppressed."""
    from_sheet = bearer.sheet.in_force
    if not (bearer.effects and (from_sheet or bearer.conditions)):
        return ()
    found = [each for condition in bearer.conditions for each in condition.in_force]
    biting = set(bearer.biting)
    if biting and any(_grants(each, Trait.CLEAR_HEADED) for each in found):
        biting -= clouding(bearer)
    return found + [each for each in from_sheet if each.switch is None or each.switch in biting]


def clouding(bearer: Bearer) -> set[str]:
    """E5: the biting hindrances that cloud the mind."""
    return {
        each.switch
        for each in bearer.sheet.in_force
        if each.switch and each.switch in bearer.biting
        if isinstance(each.rule, passives.ChangesScore) and each.rule.of in _MIND
    }


def _grants(held: InForce, trait: Trait) -> bool:
    return isinstance(held.rule, passives.Grants) and held.rule.trait is trait


def granting(bearer: Bearer, trait: Trait) -> list[InForce]:
    return [each for each in in_force(bearer) if _grants(each, trait)]


def having(bearer: Bearer, trait: Trait) -> InForce | None:
    """The strongest rule that gives them a trait."""
    if not (bearer.conditions or bearer.sheet.in_force):
        return None
    return max(granting(bearer, trait), key=lambda each: each.intensity, default=None)


def unspent(bearer: Bearer, trait: Trait) -> InForce | None:
    """The same for a trait such as luck, if it hasn't been used up for now."""
    held = having(bearer, trait)
    return None if held and bearer.bearing("Spent", held.label) else held


def skill_grants(bearer: Bearer, names: Sequence[str | None], trait: Trait) -> bool:
    """Whether one of the skills that are named gives a trait."""
    granted = [skill for each in granting(bearer, trait) if (skill := bearer.sheet.skill(each.label))]
    return bool(granted) and any(bearer.sheet.skill(name) in granted for name in names if name)


def sheet_grants(sheet: Sheet, trait: Trait) -> bool:
    """Whether a sheet has a trait. It holds in every edition, so it serves for C5's skills."""
    return any(_grants(each, trait) and each.switch is None for each in sheet.in_force)


def applying(
    kind: type[R],
    bearer: Bearer,
    other: Bearer | None = None,
    strike: AnyStrike | None = None,
    *,
    bad_luck: bool = False,
) -> Iterator[tuple[R, InForce]]:
    """Their rules of one kind whose `when` fits."""
    for held in in_force(bearer):
        rule = held.rule
        if isinstance(rule, kind) and all(
            bad_luck if when is When.BAD_LUCK else _fits(when, held, bearer, other, strike)
            for when in rule.when
        ):
            yield rule, held


def _fits(when: When, held: InForce, bearer: Bearer, other: Bearer | None, strike: AnyStrike | None) -> bool:
    match when:
        case When.NOT_A_MENTAL_POWER:
            return not (strike and strike.by_power and strike.kind is DamageKind.MENTAL)
        case When.OTHER_IS_SOURCE:
            return other is not None and other.id == held.source
        case When.OTHER_IS_NOT_SOURCE:
            return other is None or other.id != held.source
        case When.BEARER_NEEDS_SIGHT:
            return not having(bearer, Trait.SIGHTLESS)
        case When.OTHER_NEEDS_SIGHT:
            return other is not None and not having(other, Trait.SIGHTLESS)
        case When.OTHER_IS_STRONG:
            return other is not None and not other.thing and other.score(Ability.STRENGTH) >= STRONG
        case When.OTHER_HAS_LESS_EDGE:
            return other is not None and not other.thing and other.sheet.edge < bearer.sheet.edge
    return strike is not None and _fits_strike(when, held, strike)


def _fits_strike(when: When, held: InForce, strike: AnyStrike) -> bool:
    return {
        When.VS_AGILITY: strike.opposing is Ability.AGILITY,
        When.PHYSICAL: strike.kind is DamageKind.PHYSICAL,
        When.ENERGY: strike.kind is DamageKind.ENERGY,
        When.MENTAL: strike.kind is DamageKind.MENTAL,
        When.BODILY: strike.kind is not DamageKind.MENTAL,
        When.MELEE: strike.reach is Reach.MELEE,
        When.AT_RANGE: strike.reach is not Reach.MELEE,
        When.UNARMED: strike.unarmed,
        When.NOT_AREA: not strike.area,
        When.NOT_BANKED: not strike.banked,
        When.NAMED: not held.names.isdisjoint({strike.kind.value, *strike.elements}),
    }[when]


# Abilities


def _changed(score: int, rule: passives.ChangesScore, held: InForce) -> int:
    amount = measured(rule.amount, held.intensity)
    to = {
        "raise_to": max(score, amount),
        "add": score + amount,
        "lower": score - amount,
        "halve": score // 2,
        "zero": 0,
    }[rule.change]
    return max(to, 0)


def _changes(score: int, rules: list[tuple[passives.ChangesScore, InForce]]) -> Iterator[Term]:
    for rule, held in sorted(rules, key=lambda pair: _IN_ORDER.index(pair[0].change)):
        if difference := _changed(score, rule, held) - score:
            score += difference
            yield term(held.label, difference, held.rule_id)


def ability_terms(bearer: Bearer, ability: Ability, plain: tuple[Term, ...]) -> tuple[Term, ...]:
    """An ability's `plain` terms, and then what conditions and hindrances do to it."""
    if not (bearer.conditions or bearer.sheet.in_force):
        return plain
    rules = [pair for pair in applying(passives.ChangesScore, bearer) if pair[0].of == ability]
    for shift, held in applying(passives.ChangesSheet, bearer):
        if held.subject == ability.label and shift.change in ("raise", "lower"):
            rules.append((passives.ChangesScore(change="add" if shift.change == "raise" else "lower"), held))
    return (*plain, *_changes(add_up(*plain).total, rules)) if rules else plain


def edge_terms(bearer: Bearer, other: Bearer | None = None, *, bad_luck: bool = False) -> tuple[Term, ...]:
    """What changes their Edge, when they attack `other` or in any action."""
    if not (bearer.conditions or bearer.sheet.in_force):
        return ()
    rules = applying(passives.ChangesScore, bearer, other, bad_luck=bad_luck)
    return tuple(_changes(bearer.sheet.edge, [pair for pair in rules if pair[0].of == "edge"]))


# To hit


def _modifier(rule: passives.ToHit, held: InForce, label: str) -> Term:
    return term(label, measured(rule.amount, held.intensity), held.rule_id)


def own_modifiers(
    actor: Bearer, target: Bearer | None = None, strike: AnyStrike | None = None
) -> tuple[Term, ...]:
    """E1: the modifiers to someone's attack, or with no `strike` to any other action."""
    return tuple(
        _modifier(rule, held, held.subject or held.label)
        for rule, held in applying(passives.ToHit, actor, target, strike)
        if rule.on == "any_action" or (strike and rule.on == "own_attacks")
    )


def modifiers_against(target: Bearer, attacker: Bearer, strike: AnyStrike) -> tuple[Term, ...]:
    if not (target.conditions or target.sheet.in_force):
        return ()
    return tuple(
        _modifier(rule, held, target.name + (" is " if held.condition else "'s ") + held.label)
        for rule, held in applying(passives.ToHit, target, attacker, strike)
        if rule.on == "attacks_on_it"
    )


# Damage, defence and immunity


def damage_terms(attacker: Bearer, target: Bearer, strike: AnyStrike, strength: int) -> tuple[Term, ...]:
    """What the attacker's rules do to damage in which their Strength counts for `strength`."""
    terms = (
        term(
            held.label,
            measured(rule.amount, held.intensity) if rule.change == "add" else -strength,
            held.rule_id,
        )
        for rule, held in applying(passives.ChangesDamage, attacker, target, strike)
    )
    return tuple(each for each in terms if each.value)


def _defence_rules(
    target: Bearer, strike: AnyStrike, change: str
) -> list[tuple[passives.ChangesDefence, InForce]]:
    if not (target.conditions or target.sheet.in_force):
        return []
    return [
        pair for pair in applying(passives.ChangesDefence, target, None, strike) if pair[0].change == change
    ]


def ability_in_defence(target: Bearer, strike: AnyStrike, own: tuple[Term, ...]) -> tuple[Term, ...]:
    """The defending ability's `own` terms, brought to 0 where a hindrance says so."""
    for _, held in _defence_rules(target, strike, "ignore_ability"):
        return (*own, term(held.label, -add_up(*own).total, held.rule_id))
    return own


def whole_defence(target: Bearer, strike: AnyStrike, terms: tuple[Term, ...]) -> tuple[Term, ...]:
    """A defence's terms, and then what the target's rules and armor piercing do to it."""
    for rule, held in _defence_rules(target, strike, "add"):
        terms += (term(held.label, measured(rule.amount, held.intensity), held.rule_id),)
    if weakness := fatal_weakness(target, strike):
        return (*terms, term(weakness.label, -add_up(*terms).total, weakness.rule_id))
    if strike.armor_piercing:
        whole = add_up(*terms).total
        return (*terms, term("armor piercing", whole // 2 - whole, "D7"))
    return terms


def bare_defence(target: Bearer, strike: AnyStrike, strength: tuple[Term, ...]) -> tuple[Term, ...]:
    """E2: the defence against poison: Strength or Regeneration, and a Resistance that names it."""
    healing = having(target, Trait.REGENERATES)
    if healing and healing.intensity > add_up(*strength).total:
        strength = (term(healing.label, healing.intensity, "E2"),)
    resistances = [
        term(each.name, each.bonus or each.intensity or 0, "B10")
        for each in target.sheet.having(Effect.RESISTANCE)
        if not words_in(" ".join(each.stunts)).isdisjoint(strike.elements)
    ]
    return (*strength, *sorted(resistances, key=lambda each: each.value)[-1:])


def fatal_weakness(target: Bearer, strike: AnyStrike) -> InForce | None:
    return next((held for _, held in _defence_rules(target, strike, "fatal")), None)


def immunity(target: Bearer, strike: AnyStrike) -> Term | None:
    """Why an attack does nothing at all to them, as a term of no value."""
    if not (target.conditions or target.sheet.in_force):
        return None
    if strike.ground_only and (aloft := having(target, Trait.ALOFT)):
        return term(aloft.label, 0, "E3")
    for rule, held in applying(passives.Immune, target, None, strike):
        named = not telling_words(" ".join(rule.names)).isdisjoint(strike.elements)
        # Poison is already inside, so only an immunity that names it helps.
        if not rule.condition and (named or not (rule.names or strike.bare)):
            return term(held.label, 0, held.rule_id)
    return None


def immunity_to(target: Bearer, condition: str) -> InForce | None:
    for rule, held in applying(passives.Immune, target):
        if rule.condition and rule.condition.casefold() == condition.casefold():
            return held
    return None


# What they may do


def forbidding(
    actor: Bearer, deed: Deed, other: Bearer | None = None, strike: AnyStrike | None = None
) -> list[InForce]:
    if not (actor.conditions or actor.sheet.in_force):
        return []
    return [held for rule, held in applying(passives.Forbids, actor, other, strike) if rule.deed == deed]


def helpless(actor: Bearer) -> InForce | None:
    """E2: what leaves them with no action at all, so that nobody waits for them."""
    if not (actor.conditions or actor.biting):
        return None
    return next((held for held in forbidding(actor, "act") if not held.rule.when), None)
