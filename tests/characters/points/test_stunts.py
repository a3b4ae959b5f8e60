from dataclasses import replace

from characters.approval.services import revise_in_play


def won(world, hero):
    return world.alice.get(f"characters/{hero}/won-stunts/")["stunts"]


def win(world):
    ada = world.ids["Ada"]
    trying = {"do": "try_stunt", "by": ada, "power": "Energy Blast", "stunt": "Blinding"}
    world.do(**trying, difficulty="automatic", cards=["9W"])
    assert not world.state().prompts
    return world.state().combatant(ada).character


def test_e4_a_stunt_won_in_card_play_is_listed_until_it_is_undone(world):
    world.begin()
    hero = win(world)
    assert won(world, hero) == [{"power": "Energy Blast", "stunt": "Blinding"}]
    assert "Energy Blast: Blinding" in world.alice.browser.get(f"/characters/{hero}/points/").text
    assert world.bob.api("GET", f"characters/{hero}/won-stunts/").status_code == 403
    world.do(do="undo")
    assert won(world, hero) == []


def test_e4_it_outlasts_the_heros_place_at_the_table_until_it_is_bought(world):
    world.begin()
    hero = win(world)
    world.do(do="remove", who=world.ids["Ada"])
    assert len(won(world, hero)) == 1

    def bought(sheet):
        return replace(sheet, powers=tuple(replace(each, stunts=("blinding",)) for each in sheet.powers))

    revise_in_play(character_id=hero, change=bought, author=None)
    assert won(world, hero) == []
