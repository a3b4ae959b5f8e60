import pytest

from saga.building.rules import HeroRules
from saga.building.tried_stunts import check_not_banned, is_banned
from saga.refusal import Refusal

RULES = HeroRules(banned=("Teleportation",), banned_for_heroes=("Magic",))


@pytest.mark.parametrize("stunt", ["teleport", "Magic", "Ignite, Magic"])
def test_p3_a_banned_power_is_not_tried_as_a_stunt(stunt):
    with pytest.raises(Refusal, match="banned"):
        check_not_banned(stunt, RULES, hero=True)


def test_p3_other_stunts_are_open_and_so_is_a_ban_on_heroes_to_an_npc():
    assert not (is_banned("Ignite", RULES, hero=True) or is_banned("Magic", RULES, hero=False))
