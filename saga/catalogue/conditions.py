"""E2: the conditions, and then those that powers, manoeuvres and the GM's tools leave on someone."""

from typing import Any

from saga.effects.definitions import Definition
from saga.effects.kinds import DamageKind
from saga.effects.outcomes import DealDamage
from saga.effects.passives import (
    ChangesDamage,
    ChangesScore,
    ChangesSheet,
    Fills,
    Forbids,
    Grants,
    Immune,
    Rule,
    ToHit,
    Trigger,
)
from saga.effects.vocabulary import Duration, Ending, Measure, Trait, When


def _condition(name: str, description: str, *rules: Rule, **more: Any) -> Definition:
    return Definition(section="condition", name=name, description=description, rules=rules, **more)


def _each_exchange(name: str, kind: DamageKind, *, bare: bool) -> Trigger:
    return Trigger(on="exchange_starts", outcomes=(DealDamage(to="user", name=name, kind=kind, bare=bare),))


def _harder_to_hit(amount: int, *when: When) -> ToHit:
    return ToHit(on="attacks_on_it", amount=-amount, when=when)


def _easier_to_hit(amount: int, *when: When) -> ToHit:
    return ToHit(on="attacks_on_it", amount=amount, when=when)


_STRONGER = ChangesScore(of="strength", change="raise_to")

COMMON = (
    _condition(
        "Held",
        "Caught in a grip or in bonds.",
        Forbids(deed="move"),
        Forbids(deed="dodge"),
        Forbids(deed="act", when=(When.NOT_A_MENTAL_POWER,)),
        Grants(trait=Trait.SUBDUED),
        n=8,
        lasts=Duration.FIGHT,
    ),
    _condition(
        "Paralysed",
        "Can't move a muscle.",
        Forbids(deed="act"),
        Forbids(deed="move"),
        Forbids(deed="dodge"),
        Grants(trait=Trait.SUBDUED),
    ),
    _condition("Stunned", "Reeling.", Forbids(deed="act"), lasts=Duration.LOST_ACTION),
    _condition(
        "Blinded",
        "Can't see.",
        ToHit(amount=-8, when=(When.VS_AGILITY, When.BEARER_NEEDS_SIGHT)),
        _easier_to_hit(4, When.VS_AGILITY, When.BEARER_NEEDS_SIGHT),
    ),
    _condition(
        "Unseen", "Can't be seen.", _harder_to_hit(8, When.VS_AGILITY, When.NOT_AREA, When.OTHER_NEEDS_SIGHT)
    ),
    _condition(
        "Phased",
        "Not quite solid.",
        Immune(when=(When.BODILY,)),
        Forbids(deed="attack", when=(When.BODILY,)),
        ToHit(amount=-4, when=(When.MENTAL,)),
        Grants(trait=Trait.INTANGIBLE),
    ),
    _condition(
        "Prone",
        "On the ground.",
        Forbids(deed="move"),
        ToHit(amount=-4),
        _easier_to_hit(4, When.MELEE),
        lasts=Duration.GETS_UP,
    ),
    _condition("Aloft", "Up in the air, or on a wall.", Grants(trait=Trait.ALOFT)),
    _condition(
        "Covered",
        "Behind something solid.",
        _harder_to_hit(4, When.VS_AGILITY, When.AT_RANGE, When.NOT_BANKED),
        ends=(Ending.MOVES,),
    ),
    _condition(
        "Afraid",
        "In dread of someone.",
        Forbids(deed="attack", when=(When.OTHER_IS_SOURCE,)),
        Forbids(deed="approach", when=(When.OTHER_IS_SOURCE,)),
    ),
    _condition("Calm", "In no mood to fight.", Forbids(deed="attack"), ends=(Ending.IS_ATTACKED,)),
    _condition(
        "Distracted", "Has eyes for one foe only.", ToHit(amount=-4, when=(When.OTHER_IS_NOT_SOURCE,))
    ),
    _condition(
        "Controlled",
        "Obeys another's will.",
        Grants(trait=Trait.SERVES),
        Grants(trait=Trait.FORGETS),
        Grants(trait=Trait.SUBDUED),
    ),
    _condition(
        "Weakened",
        "Sick, or hurt in a limb.",
        ChangesScore(of="strength", change="lower"),
        ChangesScore(of="agility", change="lower"),
        n=2,
    ),
    _condition(
        "Poisoned", "A toxin is at work.", _each_exchange("poison", DamageKind.PHYSICAL, bare=True), n=8
    ),
    _condition("Burning", "On fire.", _each_exchange("fire", DamageKind.ENERGY, bare=False), n=8),
    _condition("Powerless", "Cut off from its powers.", ChangesSheet(change="suppress_all")),
)

FROM_POWERS = (
    _condition("Bleeding", "Losing blood.", _each_exchange("bleeding", DamageKind.PHYSICAL, bare=True), n=8),
    _condition("Deceived", "Sees what isn't there.", ToHit(amount=-4)),
    _condition("Casting shadows", "Keeps one place dark.", Fills(condition="Blinded")),
    _condition("Grown", "A giant.", _STRONGER, _easier_to_hit(4), n=12),
    _condition("Shrunk", "Tiny.", _harder_to_hit(8), ChangesScore(of="strength", change="halve")),
    _condition(
        "Dense",
        "Hard and heavy.",
        _STRONGER,
        ChangesScore(of="agility", change="halve"),
        Grants(trait=Trait.NEVER_THROWN),
        n=12,
    ),
    _condition("Mighty", "Stronger than usual.", _STRONGER, n=12),
    _condition("Nimble", "Quicker than usual.", ChangesScore(of="agility", change="raise_to"), n=12),
    _condition(
        "Sheathed",
        "Crackling with energy.",
        Trigger(when=(When.UNARMED,), outcomes=(DealDamage(kind=DamageKind.ENERGY),)),
        n=8,
    ),
    _condition("Shielded", "Inside another's force field.", Grants(trait=Trait.SHARES_FIELD), n=8),
    _condition("Armed", "Wields a weapon of force.", ChangesDamage(when=(When.UNARMED,)), n=2),
    _condition("Amplified", "One power is stronger.", ChangesSheet(change="amplify"), n=4, private=True),
    _condition("Borrowing powers", "Has another's powers."),
    _condition("Using a stunt", "Has a power by way of a stunt."),
    _condition("Trying a stunt", "Has a stunt for one use.", ends=(Ending.ACTS,), lasts=Duration.EXCHANGE),
    _condition("Summoned", "Here only for a while.", Grants(trait=Trait.SERVES)),
    _condition("Hastened", "Has had an extra action.", lasts=Duration.EXCHANGE),
    _condition("Focused", "Has gathered itself.", ToHit(on="any_action", amount=4), ends=(Ending.ACTS,)),
)

FROM_MANOEUVRES = (
    _condition("Disarmed", "Has dropped something.", ChangesSheet(change="remove"), lasts=Duration.FIGHT),
    _condition(
        "Wide open", "Has thrown everything into a blow.", Forbids(deed="dodge"), lasts=Duration.ITS_TURN
    ),
    _condition(
        "On guard", "Does nothing but defend.", _harder_to_hit(8, When.VS_AGILITY), lasts=Duration.ITS_TURN
    ),
    _condition(
        "Protected",
        "Someone stands in the way.",
        Grants(trait=Trait.PROTECTED),
        lasts=Duration.ITS_TURN,
        ends=(Ending.SOURCE_FAILS, Ending.SOURCE_LEAVES),
    ),
    _condition(
        "Assisted",
        "Has a helping hand.",
        ToHit(on="any_action", amount=4),
        lasts=Duration.FIGHT,
        ends=(Ending.ACTS,),
    ),
    _condition(
        "Launched",
        "Was thrown at a foe.",
        ChangesDamage(when=(When.MELEE,)),
        n=4,
        lasts=Duration.EXCHANGE,
        ends=(Ending.ATTACKS,),
    ),
    _condition(
        "Following up",
        "Has a second attack to make.",
        Grants(trait=Trait.SECOND_ATTACK),
        lasts=Duration.EXCHANGE,
        ends=(Ending.ACTS,),
    ),
    _condition(
        "Backed",
        "Leads a combined attack.",
        Grants(trait=Trait.BACKED),
        n=8,
        lasts=Duration.EXCHANGE,
        ends=(Ending.ATTACKS,),
    ),
    _condition("Aboard", "Rides in a vehicle.", ends=(Ending.SOURCE_LEAVES,)),
    _condition("Pursuing", "Has made its play in a chase.", n=0, lasts=Duration.EXCHANGE),
    _condition("Fleeing", "Has made its play in a chase.", n=0, lasts=Duration.EXCHANGE),
    _condition("Steeled", "Has shaken off its troubles.", Grants(trait=Trait.CLEAR_HEADED)),
)

FROM_THE_GM = (
    _condition(
        "Modifier",
        "The GM has given its next action a modifier.",
        ToHit(on="any_action", amount=Measure.INTENSITY),
        n=4,
        ends=(Ending.ACTS,),
    ),
    _condition(
        "Piercing",
        "The GM allows an armor-piercing attack.",
        Grants(trait=Trait.MAY_PIERCE),
        ends=(Ending.ATTACKS,),
    ),
    _condition("Raised", "An ability or power is higher.", ChangesSheet(change="raise"), n=2, private=True),
    _condition("Lowered", "An ability or power is lower.", ChangesSheet(change="lower"), n=2, private=True),
    _condition("Suppressed", "One power doesn't work.", ChangesSheet(change="remove"), private=True),
)

FROM_LIMITS = (
    _condition(
        "Drained",
        "A power is wearing out.",
        ChangesSheet(change="lower"),
        n=1,
        lasts=Duration.REST,
        private=True,
    ),
    _condition("Charges used", "A power has only so many uses.", n=1, lasts=Duration.REST, private=True),
    _condition("Spent", "Something can't be done again yet.", private=True),
)

CONDITIONS = (*COMMON, *FROM_POWERS, *FROM_MANOEUVRES, *FROM_THE_GM, *FROM_LIMITS)
