"""Uses, conditions and the GM's hand, on a scene's page and in its API."""

import html
import json
import re

import pytest

from campaign.models import Role
from combat import audit
from combat.models import Aggression, Encounter
from tests.combat.scenes.test_composer import Device, text_of
from tests.combat.scenes.test_secrets import ids, lines, prepare

pytestmark = pytest.mark.one_pass


def bring(world, thread, powers, player=None, **casting):
    """Adds Cy, as this player's hero or as an NPC."""
    made = world.character(f"Cy (Strength 4X, Agility 4X, Intellect 2X, Willpower 3X; {powers})", player)
    thread.do(do="add", characters=[{"character": made.pk, **casting}])
    thread.ids = ids(thread)
    return thread.ids["Cy"]


def composer_of(world, thread, powers):
    cy = bring(world, thread, powers, world.alice)
    return Device(world.alice, thread).save(voice=cy)


def intervene(thread, *names, **how):
    return thread.do(do="intervene", who=[thread.ids[each] for each in names], how=how)


def conditions(thread, name):
    (who,) = (each for each in thread.view()["participants"] if each["name"] == name)
    return [note["title"] for note in who["condition_notes"]]


def button(page, label):
    buttons = re.findall(r'<button[^>]*value="([^"]*)"[^>]*>(.*?)</button>', page, re.S)
    return next(html.unescape(value) for value, words in buttons if text_of(words) == label)


def send(device, *dice):
    device.thread.dice.queue = list(dice)
    reply = device.post()
    assert reply.status_code == 302, re.findall(r'id="problem"[^>]*>([^<]*)', reply.text)
    return device.reload()


def assert_replays(thread):
    encounter = Encounter.objects.get(pk=thread.pk)
    assert audit.replayed_scene(encounter) == encounter.scene()


def test_e1_webbing_someone_is_one_choice_and_they_are_then_offered_escape_first(world, thread):
    alice = composer_of(world, thread, "Ensnarement 12").save(deed="use")
    assert (alice.form["use"], alice.form["aim"]) == ("Ensnarement", thread.ids["Brute"])
    assert "Held 12" in alice.page and "Ensnarement 12" in text_of(alice.page.partition('id="preview"')[2])
    send(alice, 20, 1)
    cast = text_of(alice.page.partition('id="cast"')[2].partition("</section>")[0])
    assert "Held 12" in cast and "From Cy" in cast and "heroes have the upper hand" in alice.page

    gm = Device(world.gm, thread).save(voice=thread.ids["Brute"])
    assert gm.offered("deed")[:2] == ["", "first"]
    assert "To reach 12" in text_of(gm.save(deed="first").page)
    send(gm, 20)
    assert conditions(thread, "Brute") == [] and "first" not in gm.offered("deed")
    assert_replays(thread)


def test_e6_each_manoeuvre_suggests_a_target_that_suits_it(world, thread):
    ada, bo, brute = (thread.ids[name] for name in ("Ada", "Bo", "Brute"))
    intervene(thread, "Bo", tool="impose", condition="Held", n=3)
    alice = Device(world.alice, thread).save(deed="manoeuvre", manoeuvre="Grab")
    aims = [
        alice.save(manoeuvre=name).form.get("aim") for name in ("Grab", "Take cover", "Charge", "Break bonds")
    ]
    assert aims == [brute, None, brute, bo]
    send(alice)
    assert conditions(thread, "Bo") == [] and not Aggression.objects.exists()
    bob = Device(world.bob, thread).save(deed="manoeuvre", manoeuvre="Assist")
    assert bob.form["aim"] == ada and thread.ids["Lurker"] not in bob.page
    assert bob.save(manoeuvre="Grab").form["aim"] == brute


@pytest.mark.slow
def test_every_use_on_the_page_does_what_it_previewed(world, thread):
    cy = bring(world, thread, "Force Field 9; Telepathy 9; Animation 9; Transmutation 9; Boxing; Medicine")
    thread.do(do="adjust", who=thread.ids["Brute"], status="out")
    for hero in ("Ada", "Bo"):  # So that each attack is rolled in the post that makes it.
        guards = {"do": "stand_guard", "by": thread.ids[hero], "guard": {}, "mind_guard": {}}
        assert thread.post(world.gm, action=guards).status_code == 201
    gm, made = Device(world.gm, thread).save(voice=cy), set()
    offered = [(group, key) for group in ("use", "manoeuvre") for key in gm.offered(group)]
    for group, key in offered:
        gm.save(deed=group, **{group: key})
        preview = text_of(gm.page.partition('id="preview"')[2].partition('id="prose-preview"')[0])
        outlook = gm.browser.post(f"{thread.page}draft/", gm.form).context["outlook"]
        reply = gm.post()
        if reply.status_code != 302:
            assert text_of(re.search(r'id="problem"[^>]*>([^<]*)', reply.text)[1]) in preview
            continue
        last = thread.posts(world.gm)[-1]
        told = [line["text"] for line in last["lines"]]
        if asked := thread.view()["questions"]:  # Against a hero, nothing is rolled until they defend.
            thread.do(do="defend", by=asked[0]["who"], question=asked[0]["id"])
            last = thread.posts(world.gm)[-1]
            thread.do(do="undo")
        rolls = filter(None, (each.get("attack") or each.get("roll") for each in last["events"]))
        added = next((each["total"]["total"] - each["die"] for each in rolls), None)
        assert added == (outlook.modifier.total if outlook.modifier else None), key
        assert 'id="obstacle"' not in gm.page and any(key in each for each in told), (key, told[-3:])
        made.add(key)
        thread.do(do="undo")
        gm.reload()
    assert made >= {"Force Field: Wall", "Telepathy: Read", "Animation", "Disarm", "Full defence"}
    assert any(key.startswith("Medicine") for key in made)


def test_a_use_that_has_been_taken_away_is_refused_and_not_replaced(world, thread):
    alice = composer_of(world, thread, "Ensnarement 8; Paralysis 8").save(deed="use", text="Hold still")
    intervene(thread, "Cy", tool="suppress", power="Ensnarement")
    for _ in range(2):
        refused = alice.post()
        assert (
            refused.status_code == 400 and "no longer open" in refused.text and "Hold still" in refused.text
        )
        alice.reload()


def test_e8_objects_and_bystanders_can_be_aimed_at_and_thrown(world, thread):
    bring(world, thread, "Flight 2")
    intervene(thread, "Cy", tool="side", side=None)
    intervene(thread, tool="object", name="Crate", material=4, weight=3)
    crate = ids(thread)["Crate"]
    alice = Device(world.alice, thread).save(deed="manoeuvre", manoeuvre="Throw")
    assert all(each in alice.page for each in ("Crate (object)", "Cy (bystander)", "<h3>Objects</h3>"))
    assert (alice.form["load"], alice.form["aim"]) == (crate, thread.ids["Brute"])
    assert "Crate" in str(send(alice, 20, 1).thread.posts(world.alice)[-1]["lines"])
    assert "Leave the scene" in Device(world.gm, thread).save(voice=crate).page


def test_a_use_for_oneself_or_a_friend_and_one_with_several_targets(world, thread):
    alice = composer_of(world, thread, "Power Amplification 6; Earthquake 6")
    alice.save(deed="use", use="Power Amplification")
    assert alice.form["aim"] == thread.ids["Cy"]
    send(alice.save(aim=thread.ids["Ada"]).save(choice="Energy Blast"))
    assert "Energy Blast" in conditions(thread, "Ada")[0]
    send(alice.save(deed="use", use="Earthquake").save(others=[thread.ids["Bo"]]), 20, 1)
    assert conditions(thread, "Brute") == ["Prone"]
    assert Aggression.objects.get().target == world.bo


def test_the_offers_take_a_target_but_not_a_hidden_one(world, thread):
    def against(target):
        return world.alice.api("GET", f"{thread.at}choices/?by={thread.ids['Ada']}&target={target}").json()

    for name, is_open in (("Bo", True), ("Brute", False)):
        (assist,) = (each for each in against(thread.ids[name])["uses"] if each["use"] == "Assist")
        assert (assist["closed"] is None) == is_open
    assert against(thread.ids["Lurker"]) == against("nobody")


def test_e6_armor_piercing_is_offered_to_a_player_only_with_consent(world, thread):
    alice = Device(world.alice, thread).save(deed="attack")
    assert "armor_piercing" not in alice.offered("flags")
    assert "armor_piercing" in Device(world.gm, thread).save(voice=thread.ids["Ada"]).offered("flags")
    intervene(thread, "Ada", tool="impose", condition="Piercing")
    send(alice.reload().save(flags=["armor_piercing"]))
    assert "armor piercing" in str(lines(thread, world.bob))


def test_a_hidden_npcs_use_against_someone_is_public_as_an_attack_is(world, thread):
    lurker = thread.ids["Lurker"]
    grabbing, hiding = (
        Device(world.member(name, Role.GM), thread).save(
            voice=lurker, text="Boo", deed="manoeuvre", manoeuvre=name
        )
        for name in ("Grab", "Protect")
    )
    assert "This brings Lurker into sight." in grabbing.page and "Only the GMs read this." in hiding.page
    thread.do(do="adjust", who=lurker, visibility="seen")
    assert [each.reload().form["audience"] for each in (grabbing, hiding)] == ["story", "gms"]


def test_e2_a_player_acts_for_the_npc_that_their_hero_controls(world, thread):
    brute = thread.ids["Brute"]
    intervene(thread, "Brute", tool="impose", condition="Controlled", source=thread.ids["Ada"])
    assert brute not in Device(world.bob, thread).offered("voice")
    thread.do(do="next_phase")
    thread.do(world.alice, do="pass", by=thread.ids["Ada"])
    assert world.alice.get("me/turns/")["results"][0]["your_turn"]
    alice = Device(world.alice, thread).save(
        voice=brute, text="I obey", deed="attack", target=thread.ids["Bo"]
    )
    assert not re.search(r"\b777\b", alice.page) and "Leave the scene" not in alice.page
    send(alice)
    assert thread.posts(world.bob)[-1]["voice"] == "Brute" and Aggression.objects.get().attacker == world.ada


def test_e1_a_question_offers_what_resists_it_and_defensive_uses(world, thread):
    cy = bring(world, thread, "Density Control 9", world.alice)
    thread.do(do="use", by=thread.ids["Brute"], use="Shove", target=cy)
    alice = Device(world.alice, thread)
    ways = [json.loads(each) for each in alice.offered("way")]
    assert [each.get("mode") or each["using"] for each in ways] == ["Strength", "Dense", "Thin"]
    alice.browser.post(thread.page, {"command": button(alice.page, "Defend"), "way": json.dumps(ways[2])})
    assert conditions(thread, "Cy") == ["Phased"]
    alice.reload().save(voice=cy)
    alice.browser.post(thread.page, {"command": button(alice.page, "Switch off Density Control")})
    assert conditions(thread, "Cy") == []


def test_e5_a_player_switches_their_hindrance(world, thread):
    alice = composer_of(world, thread, "Flight 3; Hindrances: Phobic")
    for label, left in (("Switch on Phobic", ["Phobic"]), ("Switch off Phobic", [])):
        alice.browser.post(thread.page, {"command": button(alice.reload().page, label)})
        assert conditions(thread, "Cy") == left


def test_e8_the_gms_hand_is_theirs_alone_and_is_undone(world, thread):
    intervene(thread, "Ada", tool="impose", condition="Blinded")
    gm, alice = Device(world.gm, thread), Device(world.alice, thread)
    ending = {"command": button(gm.page, "End Blinded")}
    assert "gm-hand" not in alice.page and alice.browser.post(thread.page, ending).status_code == 403
    assert [gm.browser.post(thread.page, ending).status_code for _ in range(2)] == [302, 409]
    assert conditions(thread, "Ada") == []
    thread.do(do="undo")
    assert conditions(thread, "Ada") == ["Blinded"]
    assert_replays(thread)


def test_phases_begun_under_the_earlier_rules_say_so_and_offer_no_uses(world, thread):
    thread.do(do="next_phase")
    snapshot = Encounter.objects.get(pk=thread.pk).snapshot
    Encounter.objects.filter(pk=thread.pk).update(
        snapshot=snapshot.replace('"effects":true', '"effects":false')
    )
    gm = Device(world.gm, thread).save(voice=thread.ids["Ada"])
    assert "earlier rules" in gm.page and "gm-hand" not in gm.page and "manoeuvre" not in gm.offered("deed")
    thread.do(do="stop_phases")
    assert "manoeuvre" in gm.reload().offered("deed")


def test_a_campaigns_own_manoeuvre_arrives_between_fights(world, thread):
    def define(name):
        use = {"on": "self", "on_success": [{"outcome": "impose", "condition": "Covered"}]}
        own = {"section": "manoeuvre", "name": name, "uses": [use]}
        campaign = type(world.campaign).objects.get(pk=world.campaign.pk)
        campaign.stored_hero_rules |= {"definitions": [own]}
        campaign.save()

    define("Duck")
    thread.do(do="next_phase")
    define("Weave")
    alice = Device(world.alice, thread)
    assert "Weave" not in alice.offered("manoeuvre")
    send(alice.save(deed="manoeuvre", manoeuvre="Duck"))
    assert conditions(thread, "Ada") == ["Covered"]
    thread.do(do="stop_phases")
    assert {"Duck", "Weave"} & set(alice.reload().offered("manoeuvre")) == {"Weave"}
    thread.do(do="next_phase")
    assert_replays(thread)


def test_a_use_isnt_made_with_choices_that_were_out_of_sight(world, thread):
    alice = composer_of(world, thread, "Telepathy 9").save(deed="use", use="Telepathy: Speak")
    assert alice.form["aim"] == thread.ids["Ada"]
    refused = alice.post(deed="manoeuvre", manoeuvre="Grab")
    assert refused.status_code == 400 and "on show yet" in refused.text
    alice.page = refused.text
    assert 'id="obstacle"' not in alice.page and alice.post(aim=thread.ids["Brute"]).status_code == 302


def test_running_a_scene_tells_nothing_of_a_servant_who_leaves_with_their_hero(world, thread):
    prepare(world, thread)
    cy = bring(world, thread, "Animation 9", world.alice)
    thread.do(do="use", by=cy, use="Animation", words="Quillon")
    world.campaign.characters.filter(name="Cy").update(archived=True)
    thread.do(do="run")
    assert lines(thread, world.bob) == ["Ada enters the scene.", "Bo enters the scene."]


def test_p3_a_banned_power_cant_be_tried_as_a_stunt(world, thread):
    campaign = type(world.campaign).objects.get(pk=world.campaign.pk)
    campaign.stored_hero_rules |= {"banned": ["Paralysis"]}
    campaign.save()
    alice = Device(world.alice, thread).save(deed="stunt", stunt="Paralysis")
    assert "is banned" in alice.page and alice.post().status_code != 302
    send(alice.save(stunt="Ricochet"))
