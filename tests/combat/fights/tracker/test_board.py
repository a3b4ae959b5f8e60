import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.combat.fights.tracker.screen import Screen, join

pytestmark = pytest.mark.one_pass


def panels(html):
    return re.findall(r'<div class="caption">\s*<h3>(.*?)</h3>\s*(?:<span class="range">(\w+))?', html)


def bursts(world, person, shown):
    headers = {} if shown is None else {"X-Shown-Version": str(shown)}
    html = person.browser.get(f"/{world.fight}table/", headers=headers).text
    names = {key: name for name, key in world.ids.items()}
    found = re.findall(r'class="burst (\w+)"[^>]*data-on="(.+?)">.*?<b>(.*?)</b>', html, re.S)
    return [(kind, names[on], number) for kind, on, number in found]


def test_panels_have_names_as_text_and_the_range_from_you(world):
    world.do(do="name_place", at=0, name="<i>Pier")
    world.do(do="name_place", at=2, name="Roof")
    mine, watchers = (Screen(world, world.alice).dock.html, world.watcher.browser.get(f"/{world.fight}").text)
    assert panels(mine) == [("&lt;i&gt;Pier", "Here"), ("The east side", "Medium"), ("Roof", "Long")]
    assert [name for name, _ in panels(watchers)] == ["&lt;i&gt;Pier", "The east side", "Roof"]
    assert "osition" not in Screen(world, world.gm).pick(tab="more").html.replace("Opposition", "")


def test_a_hidden_npc_has_no_face_panel_or_side_for_players(world):
    lurker = world.ids["Lurker"]
    world.do(do="adjust", who=lurker, at=7)
    world.do(do="intervene", who=[lurker], how={"tool": "side", "side": "The Syndicate"})
    world.begin()
    secrets = (lurker, "7 bands east", "The Syndicate", "side-third")
    assert all(each in Screen(world, world.gm).dock.html for each in secrets)
    for person in (world.alice, world.watcher):
        html = person.browser.get(f"/{world.fight}").text
        assert [each for each in secrets if each in html] == []


def test_only_a_panel_in_reach_offers_a_move(world):
    world.do(do="adjust", who=world.ids["Brute"], at=2)
    world.begin()
    screen = Screen(world, world.alice)
    assert re.findall(r'id="move-to-(-?\d+)"', screen.dock.html) == ["-1", "1"]
    world.do(do="move", by=world.ids["Ada"], to=1)
    assert "move-to-" not in screen.pick().html


def test_bursts_come_only_for_steps_that_the_page_has_yet_to_show(world):
    world.begin()
    world.do(do="adjust", who=world.ids["Brute"], health=1)
    step = world.do(
        do="attack", by=world.ids["Ada"], target=world.ids["Brute"], using="Energy Blast", cards=["2S", "5I"]
    )
    wounds = next(each.wounds.total for each in step.events() if each.event == "damaged")
    expected = [("trump", "Ada", "+3"), ("hit", "Brute", str(wounds)), ("knockout", "Brute", "")]
    assert bursts(world, world.watcher, step.number - 1) == expected
    assert [bursts(world, world.watcher, shown) for shown in (step.number, None, "soon")] == [[], [], []]
    world.do(do="undo")
    assert bursts(world, world.watcher, step.number - 1) == []


def test_what_befalls_a_hidden_npc_bursts_only_for_the_gm(world):
    step = world.do(do="intervene", who=[world.ids["Lurker"]], how={"tool": "harm", "damage": 9})
    assert bursts(world, world.gm, step.number - 1) == [("hit", "Lurker", "4")]
    assert bursts(world, world.alice, step.number - 1) == []


def van(world):
    world.do(do="intervene", who=[world.ids["Brute"]], how={"tool": "object", "name": "Van", "material": 9})
    world.ids["Van"] = world.state().combatants[-1].id
    return world.ids["Van"]


def test_an_object_cracks_only_when_it_breaks(world):
    thing, landed = van(world), []
    for damage in (2, 30):
        step = world.do(do="intervene", who=[thing], how={"tool": "harm", "damage": damage})
        landed += bursts(world, world.alice, step.number - 1)
    assert landed == [("miss", "Van", "0"), ("hit", "Van", "30")]


def test_a_tap_on_a_panel_puts_an_object_or_the_fallen_there_for_the_gm_alone(world):
    world.do(do="adjust", who=world.ids["Ada"], out=True)
    assert "move-to-" not in Screen(world, world.alice).dock.html
    for who in (van(world), world.ids["Ada"]):
        screen = Screen(world, world.gm)
        html = screen.pick(seat=who).html
        assert re.findall(r'id="move-to-(-?\d+)"', html) == ["-1", "1"]
        assert (
            screen.play(command=unescape(re.search(r'id="move-to-1".*?value="(.+?)"', html, re.S)[1])) == 200
        )
        assert world.state().combatant(who).at == 1


def test_a_side_stands_together_in_the_same_colour_for_the_gm_as_for_the_table(world):
    join(world, "Rat (Strength 3X)", copies=3)
    rats = [each.id for each in world.state().combatants[-3:]]
    for who, side in (([world.ids["Lurker"]], "The Syndicate"), (rats[::2], "Police")):
        world.do(do="intervene", who=who, how={"tool": "side", "side": side})
    for person in (world.gm, world.alice):
        drawn = re.findall(
            r'<li id="(\S+)" class="combatant [^"]*(side-\w+)', Screen(world, person).dock.html
        )
        assert [each for each in drawn if each[0] in rats] == [
            (rats[1], "side-villains"),
            (rats[0], "side-third"),
            (rats[2], "side-third"),
        ]


@pytest.mark.parametrize("number", ["", " 12"])
def test_a_long_name_is_cut_short_on_its_plate_but_for_a_copys_number(world, number):
    name = f"Professor Bartholomew Featherstonehaugh{number}"
    world.do(do="adjust", who=world.ids["Brute"], name=name)
    plate = re.search(rf'class="name"\s+title="{name}"[^>]*>(.*?)<', Screen(world, world.alice).dock.html)
    assert plate[1] == f"Professor Bartholomew F…{number}"


def test_empty_places_between_people_are_left_out_when_they_would_crowd_the_board(world):
    def drawn():
        return re.findall(r'id="place-(-?\d+)"', world.watcher.browser.get(f"/{world.fight}").text)

    world.do(do="adjust", who=world.ids["Brute"], at=4)
    assert drawn() == ["0", "1", "2", "3", "4"]
    world.do(do="adjust", who=world.ids["Bo"], at=-4)
    world.do(do="name_place", at=8, name="Lighthouse")
    assert drawn() == ["-4", "0", "4", "8"]


def test_a_place_keeps_its_backdrop_when_another_is_drawn_before_it(world):
    def backdrops():
        html = world.watcher.browser.get(f"/{world.fight}").text
        return re.findall(r'id="place-(-?\d+)" class="place (\w+)', html)

    assert backdrops() == [("0", "rays")]
    world.do(do="adjust", who=world.ids["Brute"], at=-1)
    assert backdrops() == [("-1", "dots"), ("0", "rays")]


def test_picking_a_card_unfolds_a_phones_panel(world):
    screen = Screen(world, world.alice)
    assert 'class="panel dock folded"' in screen.dock.html
    assert 'class="panel dock "' in screen.pick(cards=screen.dock.any_of[-1][1]).html


def test_the_narrator_card_shows_its_event_and_calling(world):
    world.begin()
    card = world.state().narrator
    says = Screen(world, world.alice).dock.text("narrator-says", "p")
    assert says == f"Event {card.event} Calling {card.calling}"


def test_a_dodged_attack_bursts_as_a_miss_on_the_dodger(world):
    world.begin()
    world.do(do="attack", by=world.ids["Brute"], target=world.ids["Bo"], out_of_order=True)
    step = world.do(world.bob, do="answer", prompt=world.state().prompts[0].id, cards=["8A.1"])
    flips = next(each.flips for each in step.events() if each.event == "declared")
    html = world.watcher.browser.get(f"/{world.fight}table/", headers={"X-Shown-Version": "0"}).text
    assert bursts(world, world.watcher, step.number - 1) == [
        ("trump", "Bo", f"+{sum(card.value for card in flips)}"),
        ("miss", "Bo", ""),
    ]
    chain = re.findall(r'aria-label="(\d+) of', html[html.index('id="news"') : html.index('id="latest"')])
    assert chain[:5] == ["3", "3", "4", "4", "4"] and len(chain) == len(flips)


def test_copies_who_go_together_share_a_face_in_the_order_until_one_has_acted(world):
    def order():
        html = Screen(world, world.alice).dock.html
        return re.findall(r'class="turn [^>]*title="(Rat.*?)">.*?<small[^>]*>(.*?)<', html, re.S)

    last = join(world, "Rat (Strength 3X, Agility 2X)", copies=3)
    world.begin()
    assert order() == [("Rat 1, Rat 2, Rat 3", "×3")]
    world.do(do="attack", by=last, target=world.ids["Brute"], out_of_order=True)
    assert order() == [("Rat 1, Rat 2", "×2"), ("Rat 3", "3")]


def test_the_api_has_the_boards_faces_and_none_of_the_hidden(world):
    html = Screen(world, world.alice).dock.html
    drawn = dict(re.findall(r'id="face-(.+?)".*?src="(.+?)"', html, re.S))
    assert set(drawn) == {world.ids[name] for name in ("Ada", "Bo", "Brute")}
    assert world.alice.get(world.fight)["faces"] == drawn
    assert world.ids["Lurker"] in world.gm.get(world.fight)["faces"]


def test_more_people_and_places_cost_no_more_queries(world):
    def queries():
        with CaptureQueriesContext(connection) as made:
            for person in (world.gm, world.alice):
                person.browser.get(f"/{world.fight}table/")
        return len(made)

    world.begin()
    before = queries()
    for at in range(3):
        join(world, f"Thug {'ABC'[at]} (Strength 3X)", copies=2, at=at)
        world.do(do="name_place", at=at, name=f"Pier {at}")
    assert queries() == before


def test_the_boards_shortcuts_are_the_gms_and_each_opens_a_tool(world):
    html = Screen(world, world.gm).dock.html
    tools = re.findall(r'data-opens="(.+?)"', html)
    assert len(tools) == 5 and all(f'<details id="{each}"' in html for each in tools)
    assert "data-opens" not in Screen(world, world.alice).dock.html


def test_what_goes_with_a_move_comes_before_it_and_a_chase_asks_for_a_vehicle(world):
    van = {"tool": "object", "name": "Van", "material": 8, "speed": 3}
    world.do(do="intervene", who=[world.ids["Ada"]], how=van)
    world.begin()
    screen = Screen(world, world.alice)
    screen.pick(manoeuvres="yes")
    assert re.search(r"Vehicle\s*<select[^>]*name=\"object\"", screen.use("Chase", "Pursue").html)
    html = screen.pick(tab="more").html
    assert html.index("Driving") < html.index("Taking along") < html.index("Move to")
