"""What a card fight's uses and the GM's hand lead to outside the encounter."""

import re

from campaign.models import Delivery
from combat.models import Aggression


def intervene(world, tool, name, **how):
    world.do(do="intervene", who=[world.ids[name]], how={"tool": tool, **how})


def use_on_bo(world, use):
    world.do(world.alice, do="use", by=world.ids["Ada"], use=use, target=world.ids["Bo"], cards=["9W"])


def test_d15_a_grab_on_another_players_hero_is_recorded(world):
    world.begin()
    use_on_bo(world, "Grab")
    assert Aggression.objects.get().target == world.bo


def test_d15_breaking_their_bonds_is_not(world):
    world.begin()
    intervene(world, "impose", "Bo", condition="Held")
    use_on_bo(world, "Break bonds")
    assert not Aggression.objects.exists()


def test_d15_nor_is_what_a_controlled_hero_does(world):
    world.gm.api("PATCH", world.at, {"options": {"turn_order": "free"}})
    world.begin()
    intervene(world, "impose", "Ada", condition="Controlled")
    use_on_bo(world, "Grab")
    assert not Aggression.objects.exists()


def test_webhooks_get_effects_but_nothing_private(world, receiver, settings):
    settings.PRIVATE_WEBHOOKS = True
    world.gm.api("POST", f"{world.at}webhooks/", {"url": receiver.url})
    intervene(world, "impose", "Ada", condition="Afraid", source=world.ids["Lurker"])
    intervene(world, "impose", "Lurker", condition="Burning")
    intervene(world, "suppress", "Brute", power="Zymurgy")
    intervene(world, "harm", "Brute", damage=13)
    sent = str(list(Delivery.objects.values_list("body", flat=True)))
    assert "Ada is Afraid" in sent
    assert re.findall(r"Lurker|Burning|Zymurgy|\b777\b", sent) == []


def test_e2_a_servants_turn_is_its_heros_players(world):
    world.begin()
    intervene(world, "impose", "Brute", condition="Controlled", source=world.ids["Ada"])
    for name in ("Ada", "Bo"):
        world.do(do="pass", by=world.ids[name])
    assert [len(each.get("me/turns/")["results"]) for each in (world.alice, world.gm)] == [1, 0]
