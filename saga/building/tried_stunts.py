"""P3, E4: a campaign's bans, as they cover a stunt that is tried in play."""

from saga.building.legality import closed_powers
from saga.building.rules import HeroRules
from saga.catalogue.definitions import key_of
from saga.catalogue.stunts import stunts_on
from saga.refusal import Refusal


def is_banned(stunt: str, rules: HeroRules, *, hero: bool) -> bool:
    """Whether a stunt's name, or any stunt in a list of them, is that of a banned power."""
    closed = closed_powers(rules, hero=hero)
    return any(key_of("power", each)[1] in closed for each in stunts_on(stunt))


def check_not_banned(stunt: str, rules: HeroRules, *, hero: bool) -> None:
    if is_banned(stunt, rules, hero=hero):
        raise Refusal("P3", f"{stunt} is banned in this campaign, even as a stunt.")
