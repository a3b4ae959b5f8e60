"""B10: defence, and the wounds that get past it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType

from saga.abilities import Ability
from saga.breakdown import Breakdown, Term, add_up, taken_off, term
from saga.catalogue import telling_words, words_in
from saga.catalogue.entries import DamageKind, Effect
from saga.sheet import Power, Sheet

Losses = Mapping[Ability, Term]
"""What is taken off abilities for the time being."""
NO_LOSSES: Losses = MappingProxyType({})

_SAY_NOTHING = {"to", "and", "or", "of", "the", "all", "attack", "attacks", "damage", "control", "blast"}


def raised(base: Term, powers: Iterable[Power], rule: str) -> tuple[Term, ...]:
    """An ability as powers raise it. An unsigned power replaces it if higher, and a signed one adds."""
    bonuses = []
    for power in powers:
        if power.intensity is not None and power.intensity > base.value:
            base = term(power.name, power.intensity, rule)
        if power.bonus:
            bonuses.append(term(power.name, power.bonus, rule))
    return (base, *bonuses)


def ability_terms(
    sheet: Sheet, ability: Ability, on: Collection[str], rule: str, losses: Losses = NO_LOSSES
) -> tuple[Term, ...]:
    """An ability as it stands, with the boosts among the powers that are `on`."""
    terms: tuple[Term, ...] = (term(ability.label, sheet.abilities.of(ability), rule),)
    if on:
        terms = raised(
            terms[0], (p for p in sheet.everything() if p.name in on and p.boosted is ability), rule
        )
    return (*terms, losses[ability]) if ability in losses else terms


def protections(sheet: Sheet, kind: DamageKind, also: Collection[Effect] = ()) -> list[Power]:
    """The screens against mental harm, or else the armor and whatever a rule set `also` counts as armor."""
    return sheet.having(Effect.SCREEN) if kind is DamageKind.MENTAL else sheet.having(Effect.ARMOR, *also)


def plain_defence(
    sheet: Sheet, kind: DamageKind, on: Collection[str], losses: Losses = NO_LOSSES
) -> tuple[Term, ...]:
    """A defence before any Resistance: Strength with armor, or Willpower with a screen."""
    return protected(sheet, kind, ability_terms(sheet, defending_ability(kind), on, "B10", losses))


def defending_ability(kind: DamageKind) -> Ability:
    return Ability.WILLPOWER if kind is DamageKind.MENTAL else Ability.STRENGTH


def protected(sheet: Sheet, kind: DamageKind, own: tuple[Term, ...]) -> tuple[Term, ...]:
    """The defending ability's `own` terms with armor or a screen, which may stand in for them."""
    if not (powers := protections(sheet, kind)):
        return own
    bare = term("", add_up(*own).total, "B10")
    best, *bonuses = raised(bare, powers, "B10")
    return (*(own if best is bare else (best,)), *bonuses)


def best_resistance(sheet: Sheet, kind: DamageKind, elements: Collection[str]) -> list[Term]:
    """The best Resistance that names the attack, if there is one. No other counts."""
    resistances = [
        term(power.name, power.bonus or power.intensity or 0, "B10")
        for power in sheet.having(Effect.RESISTANCE)
        if _names(power, kind, elements)
    ]
    return sorted(resistances, key=lambda resistance: resistance.value)[-1:]


def defence(
    sheet: Sheet, kind: DamageKind, elements: Collection[str], on: Collection[str], losses: Losses = NO_LOSSES
) -> Breakdown:
    return add_up(*plain_defence(sheet, kind, on, losses), *best_resistance(sheet, kind, elements))


def invulnerability(sheet: Sheet, kind: DamageKind, elements: Collection[str]) -> Power | None:
    return next((p for p in sheet.having(Effect.INVULNERABILITY) if _names(p, kind, elements)), None)


@lru_cache(maxsize=1024)
def elements_of(power: Power) -> tuple[str, ...]:
    """The words by which a Resistance may name an attack made with this power or weapon."""
    known = power.entry.elements if power.entry else ()
    return tuple(sorted((words_in(power.name) | set(known)) - _SAY_NOTHING - set(DamageKind)))


def elements_in(name: str) -> set[str]:
    """The same for a stunt's name."""
    return telling_words(name) - _SAY_NOTHING


def gauge(kind: DamageKind, elements: Iterable[str]) -> str:
    """A key that is equal for attacks which meet the same defence."""
    return " ".join((kind, *elements))


def _names(protection: Power, kind: DamageKind, elements: Collection[str]) -> bool:
    return not words_in(" ".join(protection.stunts)).isdisjoint({kind.value, *elements})


def wounds(*terms: Term) -> Breakdown:
    """Damage less what stops it, and at least 0."""
    left = add_up(*terms)
    return left if left.total >= 0 else add_up(*terms, term("never below zero", -left.total, "B10"))


def wounds_past(
    sheet: Sheet, kind: DamageKind, elements: Collection[str], dealt: Sequence[Term], stopped: Iterable[Term]
) -> Breakdown:
    """The wounds left once a defence has `stopped` its share. An Invulnerability stops it all."""
    if immunity := invulnerability(sheet, kind, elements):
        return add_up(*dealt, term(immunity.name, -add_up(*dealt).total, "B10"))
    return wounds(*dealt, *taken_off(*stopped))


def health_after(health: int, wounds: int) -> Breakdown:
    floor = [term("never below zero", wounds - health, "B10")] if wounds > health else []
    return add_up(term("Health", health, "B2"), term("wounds", -wounds, "B10"), *floor)


def health_regained(health: int, full: int, gains: Iterable[Term], rule: str) -> Breakdown:
    """Health with what it gains, up to `full`. `rule` is the one that the cap is put down to."""
    terms = (term("Health", health, "B2"), *gains)
    excess = add_up(*terms).total - full
    return add_up(*terms, term("above full Health", -excess, rule)) if excess > 0 else add_up(*terms)
