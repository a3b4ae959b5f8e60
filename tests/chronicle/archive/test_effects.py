"""Fights and scenes come back from an archive with their conditions, objects, servants and private lines."""

import pytest

from campaign.models import Campaign
from characters.sheets.won_stunts import WonStunt, buyable
from chronicle.archive import stand_ins
from combat import audit
from tests.characters.points.test_stunts import win
from tests.characters.rules.entries import FEINT, GLUE_GUN, GLUED, define
from tests.chronicle.archive.test_archive import export

pytestmark = pytest.mark.one_pass

CY = "Cy (Strength 4X, Agility 9X, Intellect 5X, Willpower 5X; Glue Gun 12; Animation 10; Radar Sense 9)"


def play_effects(do, ids, cy, **early):
    do(do="use", by=cy, use="Animation", **early)
    do(do="intervene", who=[ids["Brute"]], how={"tool": "impose", "condition": "Glued", "source": cy})
    do(do="intervene", who=[ids["Ada"]], how={"tool": "suppress", "power": "Energy Blast"})
    do(do="intervene", who=[cy], how={"tool": "object", "name": "Van", "material": 8, "weight": 11})


def fill(world, thread):
    define(world, GLUED, GLUE_GUN, FEINT)
    cy = {"character": world.character(CY, world.alice).pk}
    world.do(do="add", characters=[cy])
    world.begin()
    play_effects(world.do, world.ids, world.state().combatants[-1].id, out_of_order=True)
    thread.do(do="add", characters=[cy])
    in_scene = thread.view()["participants"][-1]["id"]
    play_effects(thread.do, thread.ids, in_scene)
    thread.do(world.alice, 20, do="use", by=in_scene, use="Radar Sense", words="Who is below?")
    thread.do(do="intervene", who=[in_scene], how={"tool": "answer", "text": "Quillon", "privately": True})


def test_effects_come_back_whole_and_private_lines_stay_private(world, thread):
    fill(world, thread)
    archive = export(world.gm, world.campaign.pk)
    copy = Campaign.objects.get(pk=world.gm.api("POST", "campaigns/import/", archive).json()["campaign"])
    assert export(world.gm, copy.pk) == archive

    fight, scene = copy.encounters.order_by("pk")
    for cast in (fight.state().combatants, scene.scene().participants):
        assert any(each.summoned for each in cast) and any(each.thing for each in cast)
        assert [each.name for each in cast if each.bearing("Glued") and each.conditions[0].in_force] == [
            "Brute"
        ]
        assert [each.sheet.powers for each in cast if each.name == "Ada"] == [()]

    for person in (world.alice, world.bob):
        copy.memberships.create(user=person.user, role="player")
        away = copy.memberships.get(user__stands_for=person.user.username).user
        stand_ins.hand_over(user=world.gm.user, campaign_id=copy.pk, user_id=away.pk, to=person.user.pk)
    assert "Quillon" in str(world.alice.get(f"scenes/{scene.pk}/posts/"))
    assert "Quillon" not in str(world.bob.get(f"scenes/{scene.pk}/posts/"))
    assert world.gm.api("POST", f"encounters/{fight.pk}/commands/", {"do": "end_fight"}).status_code == 200
    fight.refresh_from_db()
    assert audit.replayed(fight) == fight.state()


def test_a_stunt_won_in_play_can_still_be_bought(world):
    world.begin()
    win(world)
    archive = export(world.gm, world.campaign.pk)
    copy = Campaign.objects.get(pk=world.gm.api("POST", "campaigns/import/", archive).json()["campaign"])
    won = {each.name: stunts for each in copy.characters.all() if (stunts := buyable(each))}
    assert won == {"Ada": [WonStunt(power="Energy Blast", stunt="Blinding")]}
