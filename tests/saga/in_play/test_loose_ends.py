"""Effects that meet one another: none may be a way round another."""

from dataclasses import replace

import pytest

from saga.cards import authority as card_authority
from saga.cards.commands import SwitchHindrance
from saga.catalogue.checks import faults
from saga.d20 import authority as d20_authority
from saga.d20 import commands as moves
from saga.deck import Aura
from saga.effects.definitions import Definition
from saga.effects.outcomes import Displace
from saga.effects.uses import Use
from saga.in_play.bearer import VILLAINS
from saga.refusal import Forbidden
from tests.saga.in_play.bout import ADA, D20, EVE, GM, Cards, in_both


def take_up(bout, stunt):
    bout.play("try_stunt", by="ada", power="Energy Blast", stunt=stunt, difficulty="easy")
    bout.use("ada", "Energy Blast", mode=stunt)
    assert bout["ada"].sheet.power(stunt)


def test_e4_a_passive_power_that_was_only_tried_ends_with_the_next_exchange():
    bout = Cards(ada="Energy Blast 14")
    take_up(bout, "Body Armor")
    bout.next()
    assert bout["ada"].sheet.power("Body Armor")
    bout.next()
    assert not bout["ada"].sheet.power("Body Armor")


def test_e4_a_new_try_ends_the_last_one():
    bout = Cards(ada="Energy Blast 14")
    bout.finish()
    take_up(bout, "Body Armor")
    take_up(bout, "Regeneration")
    assert not bout["ada"].sheet.power("Body Armor")


@in_both
def test_e2_grabbing_and_letting_go_does_not_undo_stronger_bonds(rules):
    bout = rules(ada="Strength 8X")
    bout.impose("bo", "Held", n=25)
    bout.use("ada", "Grab", "bo")
    with bout.refuses("E6", "isn't Ada"):
        bout.use("ada", "Let go", "bo")
    assert bout.conditions("bo") == ["Held 25"]


def test_e8_a_foe_who_is_let_go_in_the_air_falls():
    bout = Cards(ada="Strength 12X; Flight 8")
    bout.use("ada", "Grab", "bo")
    bout.do("move", by="ada", to=0, aloft=True, carrying=["bo"])
    assert "Aloft" in bout.conditions("bo")
    bout.use("ada", "Let go", "bo")
    assert (bout.conditions("bo"), bout.lost("bo")) == ([], 6)


@in_both
def test_e3_helpers_are_on_their_summoners_own_side_whoever_controls_them(rules):
    bout = rules(bo="Animation 8")
    bout.impose("bo", "Controlled", source="ada")
    bout.use("bo", "Animation")
    bout.gm("bo", "end", condition="Controlled")
    assert bout.named("Bo's servant").present_side == VILLAINS


@in_both
def test_e1_a_second_question_waits_beside_the_first(rules):
    bout = rules(ada="ESP 12")
    bout.use("ada", "ESP", words="first")
    bout.next()
    bout.use("ada", "ESP", words="second")
    assert bout["ada"].asking.splitlines() == ["ESP: first", "ESP: second"]


def test_e2_the_afraid_cannot_teleport_nearer():
    bout = Cards(ada="Teleportation 8", at={"ada": 2})
    bout.impose("ada", "Afraid", source="bo")
    with bout.refuses("E2", "nearer"):
        bout.use("ada", "Teleportation", to=0)
    bout.use("ada", "Teleportation", to=4)
    assert bout["ada"].at == 4


def test_e3_only_an_object_in_range_is_remade_and_never_by_a_wall():
    bout = Cards(ada="Transmutation 12, Force Field 12")
    bout.gm("", "object", name="Safe", material=10, at=40)
    safe = bout.named("Safe").id
    with bout.refuses("C10"):
        bout.use("ada", "Transmutation", object=safe, to=0)
    with bout.refuses("E3", "remakes nothing"):
        bout.use("ada", "Force Field", mode="Wall", object=safe)


@in_both
def test_e2_an_affliction_does_not_cure_a_lasting_weakness(rules):
    bout = rules(ada="Affliction 8")
    bout.impose("bo", "Weakened", n=4)
    bout.use("ada", "Affliction", "bo")
    assert bout.succeeded and bout["bo"].bearing("Weakened").until == "removed"


def test_e6_a_friend_is_not_thrown_out_of_a_grip():
    bout = Cards(ada="Strength 12X", eve="", bo="Strength 12X")
    bout.use("bo", "Grab", "eve")
    with bout.refuses("E6", "grip"):
        bout.use("ada", "Throw a friend", "eve", to=1)


def test_e2_no_help_from_hiding_shows_the_helpers_numbers():
    bout = Cards(bo="Tactics", cur="Energy Blast 13, Force Field 12", options={"concentrated_fire": "on"})
    bout.hide("cur")
    for use, mode in (("Join fire", None), ("Force Field", "Cover")):
        with bout.refuses("E2", "hiding"):
            bout.use("cur", use, "bo", mode=mode)


@in_both
def test_a_preview_says_that_a_hit_on_the_phased_does_nothing(rules):
    bout = rules()
    bout.impose("bo", "Phased")
    shown = bout.preview(ADA, "attack", by="ada", target="bo", using="Strength")
    said = shown.warnings if rules is Cards else shown.cautions
    assert said == ("Bo is Phased, so a hit will do nothing.",)


def test_e8_the_odds_against_an_object_or_bonds_are_of_breaking_them():
    bout = Cards(ada="Strength 10X")
    bout.gm("ada", "object", name="Vault", material=18)
    shown = bout.preview(ADA, "attack", by="ada", target=bout.named("Vault").id, cards=["5D"])
    assert (shown.odds.chance, shown.warnings) == (0, ("Breaking it takes 26 damage in one hit.",))
    bout.impose("bo", "Held", n=7)
    assert bout.preview(ADA, "use", by="ada", use="Break bonds", target="bo", cards=["5D"]).odds.chance == 1


def test_e2_a_controller_changes_nothing_that_would_outlast_the_control():
    fight, scene = (rules(bo="Hindrances: Transformative") for rules in (Cards, D20))
    for bout in (fight, scene):
        bout.impose("bo", "Controlled", source="ada")
        assert bout.offers("bo", "ada", ADA).hindrances == ()
    with pytest.raises(Forbidden):
        card_authority.authorise(fight.state, ADA, SwitchHindrance(by="bo", hindrance="Transformative"))
    for command in (moves.SetGuard(by="bo"), moves.SwitchHindrance(by="bo", hindrance="Transformative")):
        with pytest.raises(Forbidden):
            d20_authority.authorise(scene.scene, ADA, command)


@in_both
def test_a_helper_does_not_name_a_hidden_summoner_nor_amplification_a_secret_power(rules):
    bout = rules(bo="Animation 8", cur="Power Amplification 8", dregs="Energy Blast 9")
    bout.hide("bo")
    bout.use("bo", "Animation")
    bout.use("cur", "Power Amplification", "dregs")
    assert bout.named("Servant") and "Energy Blast" in bout.said()
    assert "Energy Blast" not in bout.said(ADA) and bout.conditions("dregs", ADA) == []


@in_both
def test_e1_a_question_stays_in_the_log_for_its_asker_and_the_gm(rules):
    bout = rules(ada="ESP 12", eve="")
    bout.use("ada", "ESP", words="Who is upstairs")
    assert ["upstairs" in bout.said(viewer) for viewer in (GM, ADA, EVE)] == [True, True, False]


def test_d8_a_partner_needs_a_charge_and_spends_it():
    bout = D20(ada="Tactics", eve="Energy Blast 16 [Limit: Infrequent]")
    partners = [{"by": "eve", "using": "Energy Blast"}]
    bout.do("attack", by="ada", target="bo", partners=partners)
    bout.do("consent", by="eve", question=bout.scene.tasks[0].id, agree=True)
    bout.next()
    bout.do("attack", by="ada", target="bo", partners=partners)
    with bout.refuses("E4"):
        bout.do("consent", by="eve", question=bout.scene.tasks[0].id, agree=True)


def test_d11_a_borrowed_power_learns_no_stunt():
    bout = D20(ada="Power Duplication 12", bo="Energy Blast 9")
    bout.use("ada", "Power Duplication", "bo")
    bout.next()
    with bout.refuses("D11", "borrowed"):
        bout.do("stunt", by="ada", using="Energy Blast", name="Area")


def test_d9_a_hero_who_comes_back_keeps_what_they_kept_up():
    bout = D20(ada="Phasing 12")
    sheet = bout["ada"].full_sheet
    bout.scene = replace(bout.scene, participants=(replace(bout["ada"], character=1), *bout.everyone[1:]))
    bout.use("ada", "Phasing")
    bout.remove("ada")
    bout.do("enter", arrivals=[{"id": "again", "sheet": sheet, "hero": True, "character": 1}])
    assert (bout.conditions("again"), bout["again"].former_ids) == (["Phased"], ("ada",))


def test_a_campaign_cannot_redefine_the_engines_own_records():
    assert "keeps its own records" in faults(Definition(section="condition", name="Summoned"))[0]


def test_d8_a_controlled_leader_does_not_command_its_friends():
    bout = D20(bo="Tactics", cy="", dan="")
    bout.impose("bo", "Controlled", source="ada")
    bout.do("attack", by="bo", target="dan", partners=[{"by": "cy"}])
    assert (bout.asked, bout.can_act("cy")) == ([("consent", "cy")], True)


def test_d10_a_controller_cannot_burn_a_power_out():
    bout = D20(bo="Weather Control 12", cy="")
    bout.attack("bo", "cy", "Weather Control")
    bout.next()
    bout.impose("bo", "Controlled", source="ada")
    with pytest.raises(Forbidden, match="burnout"):
        bout.preview(ADA, "attack", by="bo", target="cy", using="Weather Control", accept_burnout=True)


def test_e1_a_power_with_no_intensity_is_still_a_counteraction_in_d20():
    bout = D20(ada="Phasing", bo="Strength 20X")
    bout.attack("bo", "ada", defence={"using": "Phasing"})
    assert (bout.conditions("ada"), bout.lost("ada")) == (["Phased"], 0)


@in_both
def test_e9_help_is_offered_to_a_bystander_and_a_wall_covers_one(rules):
    bout = rules(ada="Force Field 8", cy="")
    bout.gm("cy", "side", side=None)
    bout.impose("cy", "Burning")
    assert "target" in bout.offer("ada", "Put out", "cy").takes
    bout.use("ada", "Force Field", mode="Wall")
    assert (bout.conditions("cy"), bout.conditions("bo")) == (["Burning 8", "Covered"], [])


def test_e9_a_controlled_heros_attack_on_a_bystander_waits_for_a_rescue():
    bout = Cards(eve="", cy="")
    bout.gm("cy", "side", side=None)
    bout.impose("ada", "Controlled", source="bo")
    bout.do("attack", by="ada", target="cy", cards="5D")
    assert bout.offers("eve", viewer=EVE).rescues == ("cy",)


@in_both
def test_e6_nobody_is_thrown_out_of_a_foes_grip(rules):
    bout = rules(ada="Strength 12X", eve="", bo="Strength 20X")
    bout.use("bo", "Grab", "eve")
    with bout.refuses("E6", "grip"):
        bout.use("ada", "Throw", "bo", object="eve")


def test_e2_the_phased_carry_nobody():
    bout = Cards(ada="Strength 12X", eve="")
    bout.impose("ada", "Phased")
    bout.refused("E2", "move", by="ada", to=1, carrying=["eve"])


@in_both
def test_e3_a_power_goes_off_when_its_condition_is_replaced(rules):
    bout = rules(ada="Invisibility 8, Blending 8")
    bout.use("ada", "Invisibility")
    bout.next()
    bout.use("ada", "Blending")
    assert (bout.conditions("ada"), bout["ada"].on) == (["Unseen"], ())


@pytest.mark.parametrize("move", [{"to": 0, "aloft": True}, {"to": 3}])
def test_e4_a_move_that_needs_a_power_pays_its_limits(move):
    bout = Cards(ada="Flight 8 (Limits: Infrequent)")
    bout.do("move", by="ada", **move)
    bout.switch_off("ada", "Flight")
    bout.next()
    bout.refused("E4", "move", by="ada", **move | {"to": 0})
    bout.do("move", by="ada", to=bout["ada"].at + 1)


def test_e4_a_move_that_fizzles_goes_nowhere():
    bout = Cards(ada="Flight 8 (Limits: Unpredictable)")
    bout.stack(aura=Aura.NEGATIVE)
    bout.do("move", by="ada", to=3, aloft=True)
    assert (bout["ada"].at, bout["ada"].on, bout["ada"].moved) == (0, (), 3)


def test_e1_a_use_is_not_silently_made_without_its_touch():
    Cards(ada="Ensnarement 8").refused("E1", "attack", by="ada", target="bo", using="Ensnarement", touch=True)


def test_c10_an_attack_throws_its_target_only_so_far():
    bout = Cards()
    toss = Use(on_success=(Displace(where="thrown"),))
    bout.define(Definition(section="manoeuvre", name="Toss", uses=(toss,)))
    bout.refused("C10", "use", by="ada", use="Toss", target="bo", to=9, cards="5D")


@pytest.mark.parametrize(("visibility", "warned"), [("open", True), ("seen", False)])
def test_e3_a_preview_warns_of_an_npcs_luck_only_if_its_sheet_is_known(visibility, warned):
    bout = Cards(bo="Luck Control 8")
    if bout["bo"].visibility != visibility:
        bout.do("adjust", who="bo", visibility=visibility)
    assert bool(bout.preview(ADA, "attack", by="ada", target="bo").warnings) == warned
