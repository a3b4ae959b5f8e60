"""E6: manoeuvres, and thrown weapons."""

import pytest

from saga.d20.authority import authorise
from saga.d20.commands import Attack
from tests.saga.in_play.bout import ADA, D20, EVE, Cards, in_both, shows

STRONG = "Strength 12X"


@shows("manoeuvre", "Grab, Let go")
@pytest.mark.parametrize("release", ["lets go", "goes out", "phases", "leaves"])
def test_e6_a_grab_holds_at_the_users_strength_while_they_keep_it_up(rules, release):
    bout = rules(ada=STRONG, eve="")
    bout.use("ada", "Grab", "bo")
    assert (bout.opposition, bout.lost("bo"), bout.conditions("bo")) == ("Agility", 0, ["Held 12"])
    with bout.refuses("E6"):
        bout.use("eve", "Let go", "bo")
    {
        "lets go": lambda: bout.use("ada", "Let go", "bo"),
        "goes out": lambda: bout.gm("ada", "harm", damage=52),
        "phases": lambda: bout.impose("ada", "Phased"),
        "leaves": lambda: bout.do("move", by="ada", to=1) if rules is Cards else bout.remove("ada"),
    }[release]()
    assert bout.conditions("bo") == []


@shows("manoeuvre", "Escape")
@pytest.mark.parametrize(("who", "using"), [("ada", "Strength"), ("bo", "Agility")])
def test_e6_an_escape_must_reach_the_hold_which_each_failure_loosens(rules, who, using):
    bout = rules(**{who: f"{using} 8X"})
    bout.impose(who, "Held", n=10)  # 8 + 5 falls 1 short of Easy + 10.
    for left in (["Held 9"], []):
        bout.use(who, "Escape", using=using)
        assert bout.conditions(who) == left
        bout.next()


@shows("manoeuvre", "Break bonds")
@pytest.mark.parametrize(("n", "left"), [(9, []), (10, ["Held 10"])])
def test_e8_bonds_break_as_an_object_does(rules, n, left):
    bout = rules(ada=STRONG, eve="")
    bout.impose("eve", "Held", n=n)
    bout.use("ada", "Break bonds", "eve")
    assert (bout.conditions("eve"), bout.lost("eve")) == (left, 0)


@shows("manoeuvre", "Shove")
def test_e6_a_shove_is_resisted_with_strength(rules):
    bout = rules(ada=STRONG, eve=STRONG, cy=STRONG, bo="Agility 20X")
    bout.use("ada", "Shove", "bo", mode="Prone")
    bout.use("eve", "Shove", "cy", mode="Prone")
    assert (bout.conditions("bo"), bout.lost("bo"), bout.conditions("cy")) == (["Prone"], 0, [])


def test_e6_a_shove_may_push_one_band_away():
    bout = Cards(ada=STRONG)
    bout.use("ada", "Shove", "bo", mode="Away")
    assert (bout["bo"].at, bout.conditions("bo")) == (1, [])


@shows("manoeuvre", "Get up", only=Cards)
def test_e2_getting_up_takes_the_movement_and_not_the_action(rules):
    bout = rules()
    bout.impose("ada", "Prone")
    bout.use("ada", "Get up")
    assert (bout.conditions("ada"), bout.can_act("ada")) == ([], True)
    bout.refused("C11", "move", by="ada", to=1)


@shows("manoeuvre", "Get up", only=D20)
def test_e2_in_d20_prone_ends_with_the_next_phase_instead(rules):
    bout = rules()
    bout.impose("ada", "Prone")
    with bout.refuses("E1"):
        bout.use("ada", "Get up")
    for left in (["Prone"], []):
        bout.next()
        assert bout.conditions("ada") == left


@shows("manoeuvre", "Put out")
def test_e2_an_action_puts_out_a_fire(rules):
    bout = rules(eve="")
    bout.impose("eve", "Burning")
    bout.use("ada", "Put out", "eve")
    assert (bout.conditions("eve"), bout.can_act("ada")) == ([], False)


@shows("manoeuvre", "Disarm, Pick up")
@shows("condition", "Disarmed")
def test_e6_dropped_gear_is_useless_until_an_action_picks_it_up(rules):
    bout = rules(ada="Energy Blast 12", bo="Equipment: Blaster 12", at={"bo": 1})
    assert not bout.offer("ada", "Disarm").closed
    bout.use("ada", "Disarm", "bo", using="Energy Blast")
    assert (bout.modifiers, bout.lost("bo")) == ({"Disarm": -4}, 0)
    with bout.refuses("E2", "Disarmed"):
        bout.attack("bo", "ada", gear="Blaster")
    bout.use("bo", "Pick up")
    assert not bout.can_act("bo")
    bout.next()
    bout.attack("bo", "ada", gear="Blaster")


@shows("manoeuvre", "Charge")
def test_e6_a_charge_adds_2_and_a_miss_leaves_its_user_prone(rules):
    bout = rules(ada=STRONG, eve="", at={"bo": 1})
    bout.use("ada", "Charge", "bo")
    bout.use("eve", "Charge", "bo")
    assert (bout.lost("bo"), bout.conditions("ada"), bout.conditions("eve")) == (17 + 2 - 4, [], ["Prone"])
    assert bout["ada"].at == bout["bo"].at


def test_e6_a_charge_needs_a_run_that_its_user_can_make():
    bout = Cards(cy="", at={"cy": 2})
    bout.refused("E6", "use", by="ada", use="Charge", target="bo", cards="5D")
    bout.refused("C11", "use", by="ada", use="Charge", target="cy", cards="5D")


@shows("manoeuvre", {"All-out attack": "Wide open", "Full defence": "On guard"})
def test_e6_a_stance_lasts_until_its_users_next_turn(rules, name, case):
    bout = rules(ada=STRONG)
    bout.use("ada", name, "bo" if name == "All-out attack" else None)
    assert bout.lost("bo") == (17 + 4 - 4 if name == "All-out attack" else 0)
    bout.next()
    assert bout.conditions("ada") == [case]
    bout.do("pass", by="ada")
    assert bout.conditions("ada") == []


@shows("manoeuvre", "Called shot")
def test_e6_a_called_shot_halves_the_defence(rules):
    bout = rules(ada="Strength 16X", bo="Strength 9X; Body Armor +2")
    bout.use("ada", "Called shot", "bo")
    assert (bout.modifiers, bout.lost("bo")) == ({"Called shot": -8}, 21 - 5)


@shows("manoeuvre", "Take cover")
def test_e6_taking_cover_takes_the_action(rules):
    bout = rules()
    bout.use("ada", "Take cover")
    assert (bout.conditions("ada"), bout.can_act("ada")) == (["Covered"], False)


@shows("manoeuvre", "Protect")
@shows("condition", "Protected")
def test_e6_an_attack_is_redirected_to_a_protector_once(rules):
    bout = rules(eve="", bo=STRONG)
    bout.use("ada", "Protect", "eve")
    bout.use("eve", "Protect", "ada")
    bout.attack("bo", "eve")
    assert (bout.lost("ada"), bout.lost("eve")) == (13, 0)


@shows("manoeuvre", "Assist")
def test_e6_help_counts_for_one_action(rules):
    bout = rules(eve="")
    bout.use("ada", "Assist", "eve")
    for modifiers in ({"Assisted": 4}, {}):
        bout.roll("eve")
        assert bout.modifiers == modifiers
        bout.next()


@shows("manoeuvre", "Throw")
def test_e6_a_thrown_object_adds_half_its_material_strength(rules):
    bout = rules(ada=STRONG, eve="Strength 10X", at={"bo": 1})
    bout.gm("ada", "object", name="Car", material=9, weight=11)
    car = bout.named("Car").id
    with bout.refuses("E8", "takes Strength 11"):
        bout.use("eve", "Throw", "bo", object=car)
    with bout.refuses("E6", "Held first"):
        bout.use("ada", "Throw", "bo", object="eve")
    bout.use("ada", "Throw", "bo", object=car)
    assert (bout.damage, bout[car].at) == (17 + 4, bout["bo"].at)


@in_both
def test_e6_a_throw_lands_though_the_object_has_been_removed_meanwhile(rules):
    bout = rules(bo=STRONG)
    bout.gm("bo", "object", name="Car", material=8, weight=11)
    bout.do("use", by="bo", use="Throw", target="ada", object=bout.named("Car").id)
    bout.remove(bout.named("Car").id)
    bout.settle()
    assert bout.lost("ada") == 17 + 4 - 4


@shows("manoeuvre", "Throw a friend")
@shows("condition", "Launched")
def test_e6_a_thrown_friend_adds_half_the_throwers_strength(rules):
    bout = rules(ada="Strength 13X", eve=STRONG, at={"bo": 1})
    bout.use("ada", "Throw a friend", "eve", to=1)
    bout.attack("eve", "bo")
    assert (bout.damage, "Launched" in bout.in_the_hit, bout.conditions("eve")) == (17 + 6, True, [])


@shows("manoeuvre", "Subdue", only=D20)
def test_e6_the_subdued_are_out_with_no_coma_or_death_save(rules):
    bout = rules(ada="Energy Blast 90")
    bout.use("ada", "Subdue", "bo", using="Energy Blast")
    assert (bout["bo"].status, "death save" in bout.said()) == ("out", False)


@shows("manoeuvre", "Subdue", only=Cards)
def test_e6_card_play_leaves_subduing_out(rules):
    rules().refused("E1", "use", by="ada", use="Subdue", target="bo", cards="5D")


@shows("manoeuvre", "Chase, Join fire", only=D20)
def test_e9_d20_leaves_out_chases_and_has_its_own_combined_attacks(rules, name):
    bout = rules(eve="Tactics", options={"concentrated_fire": "on"})
    with bout.refuses("E1", "isn't theirs"):
        bout.use("ada", name, "eve")


@shows("manoeuvre", "Chase", only=Cards)
@shows("condition", "Pursuing, Fleeing", only=Cards)
@pytest.mark.parametrize(
    ("agility", "gap", "then", "news"), [(7, 1, 0, "is caught"), (8, 1, 1, "still"), (9, 3, 4, "gets away")]
)
def test_e9_the_higher_score_moves_the_gap_one_band(rules, agility, gap, then, news):
    bout = rules(ada="Flight 8", bo=f"Agility {agility}X", at={"bo": gap})
    bout.use("ada", "Chase", "bo", mode="Pursue", using="Flight")
    bout.use("bo", "Chase", "ada", mode="Flee")
    assert (bout["bo"].at - bout["ada"].at, news in bout.said()) == (then, True)


def test_e9_a_vehicles_speed_and_a_modifier_count_in_a_chase():
    bout = Cards(bo="Agility 10X", at={"bo": 2})
    bout.gm("ada", "object", name="Car", material=8, speed=9)
    bout.gm("ada", "modifier", amount=2, reason="Short cut")
    bout.use("bo", "Chase", "ada", mode="Flee")
    bout.use("ada", "Chase", "bo", mode="Pursue", object=bout.named("Car").id)
    assert (bout["ada"].at, bout.named("Car").at, "16 against 15" in bout.said()) == (1, 1, True)


@pytest.mark.parametrize(("agility", "gains"), [(8, False), (9, True)])
def test_e9_a_chases_preview_has_the_other_sides_score_to_beat(agility, gains):
    bout = Cards(ada=f"Agility {agility}X", bo="Agility 10X", at={"bo": 2})
    bout.gm("ada", "modifier", amount=2, reason="Short cut")
    pursuing = {"by": "ada", "use": "Chase", "mode": "Pursue", "target": "bo", "cards": ["5D"]}
    assert bout.preview(ADA, "use", **pursuing).against is None
    bout.use("bo", "Chase", "ada", mode="Flee")
    shown = bout.preview(ADA, "use", **pursuing)
    bout.use("ada", "Chase", "bo", mode="Pursue")
    assert (shown.against.total, shown.enough, bout["ada"].at == 1) == (15 + 1 - 2, gains, gains)


def with_a_car(**cast):
    bout = Cards(at={"bo": 3}, **cast)
    bout.gm("ada", "object", name="Car", material=8, speed=9)
    return bout, bout.named("Car").id


@shows("condition", "Aboard", only=Cards)
def test_e9_a_vehicle_takes_the_drivers_friends_and_passengers_along(rules):
    bout, car = with_a_car(eve="", rider="", onlooker="", foe="")
    bout.gm("rider onlooker", "side", side=None)
    bout.do("move", by="ada", to=1, vehicle=car, carrying=["rider"])
    for each in ("eve", "onlooker", "foe"):
        bout.do("adjust", who=each, at=1)
    bout.use("ada", "Chase", "bo", mode="Pursue", object=car)
    bout.use("bo", "Chase", "ada", mode="Flee")
    assert {each.id for each in bout.everyone if each.at == 2} == {"ada", car, "eve", "rider"}
    bout.do("move", by="rider", to=1)
    assert bout.conditions("rider") == []


@pytest.mark.parametrize("chasing", [True, False])
def test_e8_passengers_stay_aboard_until_they_leave_or_go_aloft(chasing):
    bout, car = with_a_car(eve="", flier="")
    bout.gm("flier", "side", side=None)
    bout.do("move", by="ada", to=1, vehicle=car, carrying=["eve", "flier"])
    bout.impose("flier", "Aloft")
    if chasing:
        bout.use("ada", "Chase", "bo", mode="Pursue", object=car)
        bout.use("bo", "Chase", "ada", mode="Flee")
    else:
        bout.do("move", by="ada", to=2, vehicle=car)
    assert {each.id for each in bout.everyone if each.at == 2} == {"ada", car, "eve"}
    assert (bout.conditions("eve"), bout.conditions("flier")) == (["Aboard"], ["Aloft"])


def test_e9_a_wrecked_vehicle_and_a_held_winner_stay_where_they_are():
    for mishap, places in (
        (lambda bout, car: bout.gm(car, "harm", damage=30), (1, 0)),
        (lambda bout, car: bout.impose("ada", "Held"), (0, 0)),
    ):
        bout, car = with_a_car()
        bout.use("ada", "Chase", "bo", mode="Pursue", object=car)
        mishap(bout, car)
        bout.use("bo", "Chase", "ada", mode="Flee")
        assert (bout["ada"].at, bout[car].at) == places


def test_e9_the_afraid_do_not_pursue():
    bout = Cards(at={"bo": 2})
    bout.impose("ada", "Afraid", source="bo")
    with bout.refuses("E2", "nearer"):
        bout.use("ada", "Chase", "bo", mode="Pursue")


@pytest.mark.parametrize(("rules", "ways"), [(Cards, ["Agility", "Strength"]), (D20, ["Agility"])])
def test_e6_escape_is_offered_with_either_ability_where_trump_matters(rules, ways):
    bout = rules(ada="Agility 9X")
    bout.impose("ada", "Held")
    assert [each.using for each in bout.offers("ada", "bo").uses if each.group == "first"] == ways


@shows("condition", "Pursuing, Fleeing, Backed, Aboard", only=D20)
def test_e9_what_only_card_play_reads_changes_no_roll_in_d20(rules, name):
    bout = rules(ada=STRONG)
    bout.impose("ada", name, n=8)
    bout.attack("ada", "bo")
    assert (bout.modifiers, bout.damage) == ({}, 17)


@pytest.mark.parametrize(("option", "left"), [("at_hand", []), ("fetched", ["Disarmed (Sword)"])])
def test_e6_any_hand_weapon_can_be_thrown_but_not_claws(option, left):
    bout = Cards(
        ada="Agility 12X; Claws +2; Equipment: Sword +3", at={"bo": 1}, options={"thrown_weapons": option}
    )
    bout.refused("C10", "attack", by="ada", target="bo", gear="Claws", cards="5D")
    bout.attack("ada", "bo", gear="Sword")
    assert (bout.base, bout.damage, bout.conditions("ada")) == (("Agility", 12), 17 + 3, left)
    if left:
        bout.next()
        bout.refused("E6", "use", by="ada", use="Pick up")
        bout.do("move", by="ada", to=1)
        bout.use("ada", "Pick up")


@shows("condition", "Piercing", only=D20)
def test_e6_armor_piercing_needs_a_stunt_or_the_gms_consent(rules):
    bout = rules(eve="Energy Blast 12 (Stunts: Armor Piercing)")
    authorise(bout.scene, EVE, Attack(by="eve", target="bo", using="Energy Blast", armor_piercing=True))
    with bout.refuses("E6"):
        authorise(bout.scene, ADA, Attack(by="ada", target="bo", armor_piercing=True))
    bout.impose("ada", "Piercing")
    authorise(bout.scene, ADA, Attack(by="ada", target="bo", armor_piercing=True))


@shows("condition", "Piercing", only=Cards)
def test_e6_card_play_has_no_piercing_for_the_gm_to_allow(rules):
    bout = rules(ada=STRONG)
    bout.impose("ada", "Piercing")
    bout.attack("ada", "bo")
    assert (bout.lost("bo"), bout.conditions("ada")) == (13, [])


@in_both
def test_e1_the_fallen_use_nothing_even_for_free(rules):
    bout = rules(ada="Shields; Equipment: Shield +2", eve="")
    bout.gm("ada", "harm", damage=44)
    with bout.refuses("B10" if rules is Cards else "D9"):
        bout.use("ada", "Protect", "eve")


@in_both
def test_e1_a_use_that_takes_only_movement_is_not_endless(rules):
    bout = rules()
    mend = {"on": "self", "cost": "movement", "on_success": [{"outcome": "heal", "amount": 1}]}
    bout.define({"section": "manoeuvre", "name": "Breathe", "uses": [mend]})
    bout.use("ada", "Breathe")
    with bout.refuses("E2" if rules is Cards else "E1"):
        bout.use("ada", "Breathe")
