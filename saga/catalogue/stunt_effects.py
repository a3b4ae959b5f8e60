"""E4: the stunts that aren't another power's name."""

from dataclasses import replace

from saga.catalogue.manoeuvres import PUSH, TRIP
from saga.effects.definitions import Definition
from saga.effects.outcomes import Disarm, Impose, MakeObject
from saga.effects.uses import Use, UsedOn
from saga.effects.vocabulary import Duration, Feature, Measure


def _stunt(name: str, description: str, *uses: Use) -> Definition:
    return Definition(section="stunt", name=name, description=description, uses=uses)


RESHAPING = (
    _stunt("Area", "Spreads the attack over a crowd.", Use(features=(Feature.WOUNDS, Feature.AREA))),
    _stunt(
        "Armor Piercing", "Narrows the attack to a point.", Use(features=(Feature.WOUNDS, Feature.PIERCES))
    ),
)
"""These add their features to whatever attack the parent has."""

STUNTS = (
    *RESHAPING,
    _stunt(
        "Ignite",
        "Sets a target alight.",
        Use(on_success=(Impose(condition="Burning", n=Measure.INTENSITY, lasts=Duration.FIGHT),)),
    ),
    _stunt(
        "Stun",
        "Jolts a target.",
        Use(features=(Feature.WOUNDS, Feature.NONLETHAL), on_wound=(Impose(condition="Stunned"),)),
    ),
    _stunt("Shove", "Knocks a target down, or back.", replace(TRIP, skills=()), replace(PUSH, skills=())),
    _stunt("Disarm", "Snatches a target's gear.", Use(on_success=(Disarm(),))),
    _stunt("Wall", "Raises a barrier.", Use(on=UsedOn.PLACE, on_success=(MakeObject(wall=True),))),
)
