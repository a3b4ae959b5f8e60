import pytest
from pydantic import ValidationError

from saga.cards import events
from saga.cards.gm.roster import carried_over
from saga.cards.narration import narrate
from saga.cards.places import MOST_PLACES, Place, place_name
from saga.cards.view import see
from saga.values import load
from saga.viewer import Viewer
from tests.saga.cards.fight import Fight, hero, npc

ADA = "Ada (Strength 5X, Agility 8X, Intellect 4X, Willpower 4X, Edge 2)"
OGRE = "Ogre (Strength 20X, Agility 9X, Intellect 2X, Willpower 2X)"


@pytest.fixture
def fight():
    return Fight(hero(ADA, "9W 8A 3I 4S"), npc(OGRE), start=False)


def said(happened):
    return [narrate(each).text for each in happened]


def test_c10_a_named_place_is_called_so_in_the_log_the_view_and_refusals(fight):
    assert said(fight.do("name_place", at=1, name=" Roof ")) == ["GM: The east side is now called Roof."]
    assert said(fight.do("move", by="ada", to=1)) == ["Ada moves to Roof."]
    assert said(fight.do("adjust", who="ogre", at=1)) == ["GM: Ogre is placed at Roof."]
    table = see(fight.state, Viewer()).table
    assert (table.places, table.combatants[0].place) == ((Place(at=1, name="Roof"),), "Roof")
    with pytest.raises(Exception, match="Ada is already at Roof"):
        fight.do("move", by="ada", to=1)


def test_c10_every_unnamed_place_has_words_of_its_own():
    names = [place_name((), at) for at in range(-99, 100)]
    assert len(set(names)) == len(names) and not any("osition" in each for each in names)
    assert names[98:101] == ["the west side", "the centre", "the east side"]


def test_c10_a_line_keeps_the_name_that_the_place_had_then(fight):
    fight.do("name_place", at=1, name="Roof")
    moved = fight.do("move", by="ada", to=1)
    fight.do("name_place", at=1, name="Rubble")
    assert said(moved) == ["Ada moves to Roof."]


def test_c10_a_stored_line_from_before_names_reads_as_it_did():
    stored = {"who": {"id": "ada", "name": "Ada", "visibility": "open"}, "to": 2, "rule": "C11"}
    assert narrate(load(events.Moved, stored)).text == "Ada moves to position 2."


def test_c10_what_is_left_out_stays_and_what_is_empty_goes(fight):
    fight.do("name_place", at=0, name="Pier", picture="abc")
    fight.do("name_place", at=0, name="Quay")
    assert fight.state.places == (Place(at=0, name="Quay", picture="abc"),)
    fight.do("name_place", at=0, name="", picture="")
    assert fight.state.places == ()


def test_c10_names_are_distinct_short_and_few(fight):
    for at in range(MOST_PLACES):
        fight.do("name_place", at=at, name=f"Room {at}")
    fight.refused("C10", "name_place", at=1, name="room 2")
    fight.refused("C10", "name_place", at=1, name="Room 1")
    fight.refused("C10", "name_place", at=-1, name="Porch")
    with pytest.raises(ValidationError):
        fight.do("name_place", at=1, name="x" * 41)
    fight.do("name_place", at=1, name="Hall")


def test_c10_the_next_encounter_is_somewhere_else(fight):
    fight.do("name_place", at=0, name="Pier")
    assert carried_over(fight.state, fight.state.options).places == ()
