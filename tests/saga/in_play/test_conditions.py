"""E2: conditions, and their names in the sums that they change."""

import pytest

from tests.saga.in_play.bout import ADA, D20, EVE, Cards, in_both, shows

# The modifiers to its bearer's punch, and to a punch and a shot at its bearer. Each is imposed with n = 6.
TO_HIT = {
    "Blinded": ({"Blinded": -8}, {"Bo is Blinded": 4}, {"Bo is Blinded": 4}),
    "Unseen": ({}, {"Bo is Unseen": -8}, {"Bo is Unseen": -8}),
    "Prone": ({"Prone": -4}, {"Bo is Prone": 4}, {}),
    "Covered": ({}, {}, {"Bo is Covered": -4}),
    "Deceived": ({"Deceived": -4}, {}, {}),
    "On guard": ({}, {"Bo is On guard": -8}, {"Bo is On guard": -8}),
    "Assisted": ({"Assisted": 4}, {}, {}),
    "Focused": ({"Focused": 4}, {}, {}),
    "Modifier": ({"Modifier": 6}, {}, {}),
}
# What it adds to Strength 9 and Agility 7 with n = 12, and the modifier to hit its bearer.
SCORES = {
    "Weakened": (-9, -7, 0),
    "Grown": (3, 0, 4),
    "Shrunk": (-5, 0, -8),
    "Dense": (3, -4, 0),
    "Mighty": (3, 0, 0),
    "Nimble": (0, 5, 0),
}


@shows("condition", TO_HIT)
def test_e1_a_modifier_to_hit_is_named_and_never_changes_damage(rules, name, case):
    own, in_melee, at_range = case
    bout = rules(ada="Strength 20X", eve="Energy Blast 20", bo="Strength 20X")
    bout.impose("bo", name, n=6)
    for by, target, using, modifiers in (
        ("ada", "bo", None, in_melee),
        ("eve", "bo", "Energy Blast", at_range),
        ("bo", "ada", None, own),
    ):
        bout.attack(by, target, using)
        assert (bout.modifiers, bout.succeeded, bout.damage) == (modifiers, True, 25)


@in_both
def test_e1_modifiers_add_up_and_most_spare_the_mind(rules):
    bout = rules(ada="Strength 20X", eve="Psychic Blast 12")
    bout.impose("ada eve", "Blinded")
    bout.impose("ada", "Prone")
    bout.impose("bo", "Unseen")
    bout.attack("ada", "bo")
    assert (bout.modifiers, bout.succeeded) == ({"Blinded": -8, "Prone": -4, "Bo is Unseen": -8}, False)
    bout.attack("eve", "bo", "Psychic Blast")
    assert bout.modifiers == {}


@shows("condition", SCORES)
def test_e2_a_changed_score_is_named_in_attacks_dodges_and_defence(rules, name, case):
    strength, agility, to_hit = case
    bout = rules(ada="Strength 30X", bo="Strength 9X, Agility 7X")
    bout.impose("bo", name, n=12)
    bout.attack("ada", "bo")
    expected = {f"Bo's {name}": -agility, f"Bo is {name}": to_hit}
    assert bout.modifiers == {label: amount for label, amount in expected.items() if amount}
    assert (bout.lost("bo"), name in bout.in_the_hit) == (35 - 9 - strength, bool(strength))
    bout.attack("bo", "ada")
    assert bout.modifiers == ({name: strength} if strength else {})


def test_e3_the_dense_are_never_thrown():
    bout = Cards(bo="Strength 30X", cy="Strength 30X", eve="", options={"knockback": "heroes"})
    bout.impose("ada", "Dense")
    bout.attack("bo", "ada")
    bout.attack("cy", "eve")
    assert (bout["ada"].at, bout["eve"].at) == (0, 4)


@in_both
def test_e2_a_second_of_one_name_replaces_the_first_and_keeps_the_higher_number(rules):
    bout = rules()
    bout.impose("bo", "Weakened", n=3)
    bout.impose("bo", "Weakened", n=1, lasts="exchange")
    assert bout.conditions("bo") == ["Weakened 3"]
    bout.next()
    assert bout.conditions("bo") == []


@shows("condition", "Held, Paralysed, Wide open")
def test_e1_someone_who_cannot_dodge_is_hit_but_still_resists(rules, name):
    bout = rules(eve="Psychic Blast 4", bo="Agility 20X, Willpower 20X")
    bout.impose("bo", name)
    bout.attack("ada", "bo")
    assert (bout.opposition, bout.succeeded) == (None, True)
    bout.attack("eve", "bo", "Psychic Blast")
    assert (bout.opposition, bout.succeeded) == ("Willpower", False)


@in_both
def test_e2_someone_held_is_offered_escape_first_and_may_use_only_the_mind(rules):
    bout = rules(ada="Energy Blast 12, Psychic Blast 12, Phasing 12")
    bout.impose("ada", "Held")
    assert [each.use for each in bout.offers("ada", "bo").uses if each.group == "first"][-2:] == [
        "Escape",
        "Phasing",
    ]
    for refused in (lambda: bout.attack("ada", "bo", "Energy Blast"), lambda: bout.roll("ada")):
        with bout.refuses("E2", "Held"):
            refused()
    bout.attack("ada", "bo", "Psychic Blast")
    assert bout.lost("bo") == 13
    bout.finish()
    assert bout.conditions("ada") == []


@pytest.mark.parametrize("name", ["Held", "Paralysed", "Prone"])
def test_e2_some_conditions_stop_a_move(name):
    bout = Cards()
    bout.impose("bo", name)
    bout.refused("E2", "move", by="bo", to=1)


@in_both
def test_e2_nobody_waits_for_the_paralysed(rules):
    bout = rules()
    bout.impose("ada", "Paralysed")
    assert "ada" not in bout.view().waiting_for
    with bout.refuses("E2"):
        bout.roll("ada")


@shows("condition", "Stunned")
def test_e2_the_stunned_lose_their_next_action_and_still_dodge(rules):
    bout = rules(cy="")
    bout.roll("cy")
    bout.impose("bo cy", "Stunned")
    bout.attack("ada", "bo")
    assert (bout.opposition, bout.can_act("bo")) == ("Agility", False)
    bout.next()
    assert (bout.can_act("bo"), bout.can_act("cy")) == (True, False)
    bout.next()
    assert bout.can_act("cy")


def test_e2_a_speedster_who_is_stunned_between_two_actions_loses_only_the_second():
    bout = D20(bo="Lightning Speed 8")
    bout.roll("bo")
    bout.impose("bo", "Stunned")
    assert not bout.can_act("bo")
    bout.next()
    assert bout["bo"].actions_left == 2


def test_e2_outside_a_fight_passing_time_ends_a_stun():
    bout = Cards()
    bout.finish()
    bout.impose("ada", "Stunned")
    bout.do("pass_time")
    assert bout.conditions("ada") == []


@shows("condition", "Phased")
def test_e2_only_the_mind_touches_someone_phased(rules):
    bout = rules(ada="Strength 12X", eve="Psychic Blast 12", bo="Psychic Blast 12", cy="Strength 12X")
    bout.impose("bo", "Phased")
    bout.attack("ada", "bo")
    assert "Phased" in bout.in_the_hit
    bout.use("cy", "Grab", "bo")
    assert (bout.lost("bo"), bout.conditions("bo")) == (0, ["Phased"])
    bout.attack("eve", "bo", "Psychic Blast")
    with bout.refuses("E2"):
        bout.attack("bo", "ada")
    bout.attack("bo", "ada", "Psychic Blast")
    assert (bout.lost("bo"), bout.modifiers) == (13, {"Phased": -4})


@in_both
def test_e2_nobody_phases_in_an_exchange_in_which_they_struck(rules):
    bout = rules(ada="Phasing 12", bo="Strength 12X")
    bout.attack("ada", "bo")
    assert bout.offer("ada", "Phasing").closed.rule == "E2"
    bout.next()
    assert bout.offer("ada", "Phasing").closed is None


@shows("condition", "Aloft")
def test_e2_melee_does_not_reach_someone_aloft_except_in_d20(rules):
    bout = rules(ada="Strength 12X", eve="Strength 12X")
    bout.impose("bo eve", "Aloft")
    assert bool(bout.offer("ada", "Grab").closed) == (rules is Cards)
    bout.attack("eve", "bo")
    assert bout.lost("bo") == 13


@shows("condition", "Afraid")
def test_e2_the_afraid_attack_anyone_but_the_source(rules):
    bout = rules(eve="")
    bout.impose("bo", "Afraid", source="ada")
    with bout.refuses("E2"):
        bout.attack("bo", "ada")
    bout.attack("bo", "eve")


def test_e2_the_afraid_come_no_nearer_and_cover_ends_with_a_move():
    bout = Cards(at={"bo": 1})
    bout.impose("bo", "Afraid", source="ada")
    bout.impose("bo", "Covered")
    bout.refused("E2", "move", by="bo", to=0)
    bout.do("move", by="bo", to=2)
    assert bout.conditions("bo") == ["Afraid"]


@shows("condition", "Calm")
def test_e2_the_calm_do_not_attack_until_they_are_attacked(rules):
    bout = rules(bo="Agility 20X")
    bout.impose("bo", "Calm")
    with bout.refuses("E2"):
        bout.attack("bo", "ada")
    bout.attack("ada", "bo")
    assert (bout.succeeded, bout.conditions("bo")) == (False, [])


@shows("condition", "Distracted")
def test_e2_the_distracted_hit_only_the_source_well(rules):
    bout = rules(eve="", cy="")
    bout.impose("bo cy", "Distracted", source="ada")
    bout.attack("bo", "ada")
    assert bout.modifiers == {}
    bout.attack("cy", "eve")
    assert bout.modifiers == {"Distracted": -4}


@shows("condition", "Controlled")
def test_e2_a_player_acts_for_whom_their_hero_controls(rules):
    bout = rules(eve="", cy="")
    bout.impose("bo", "Controlled", source="ada")
    bout.impose("eve", "Controlled", source="cy")
    assert [bout.seen("bo", each).yours for each in (ADA, EVE)] == [True, False]
    eve = bout.seen("eve", EVE)
    assert (bout.seen("bo").side, eve.side, eve.yours, eve.condition_notes[0].source) == (
        "heroes",
        "villains",
        True,
        "Cy",
    )
    bout.attack("bo", "cy")
    assert "won't remember" in bout.said(ADA)


@shows("condition", {"Poisoned": 12 - 4, "Bleeding": 12 - 4, "Burning": 12 - 4 - 3})
def test_e2_lasting_harm_bites_as_each_exchange_starts(rules, name, case):
    bout = rules(bo="Body Armor +3")
    bout.impose("bo", name, n=12)
    assert bout.lost("bo") == 0
    bout.next()
    assert (bout.lost("bo"), name in bout.in_the_hit) == (case, True)


@in_both
def test_e2_poison_passes_a_field_but_not_regeneration_or_its_own_resistance(rules):
    bout = rules(bo="Force Field 20", cy="Regeneration 9", di="Resistance +5 (Stunts: Poison)")
    bout.impose("bo cy di", "Poisoned", n=12)
    bout.next()
    assert [bout.lost(each) for each in ("bo", "cy", "di")] == [12 - 4, 12 - 9, 12 - 4 - 5]


def test_e2_recovery_comes_first_then_conditions_end_then_harm_bites():
    bout = Cards()
    bout.impose("ada", "Poisoned", n=20, lasts="aura")
    bout.impose("ada", "Burning", n=7)
    bout.next("positive")
    assert bout.lost("ada") == 3


@shows("condition", "Powerless")
def test_e2_the_powerless_keep_only_their_gear(rules):
    bout = rules(ada="Invisibility 12, Energy Blast 12; Equipment: Blaster 12")
    bout.use("ada", "Invisibility")
    bout.impose("ada", "Powerless", lasts="next_exchange")
    bout.next()
    with bout.refuses("E2", "Powerless"):
        bout.attack("ada", "bo", "Energy Blast")
    bout.attack("ada", "bo", gear="Blaster")
    bout.next()
    assert (bout.lost("bo"), bout.conditions("ada"), bout["ada"].on) == (13, [], ())


@shows("condition", "Sheathed")
def test_e3_one_trigger_sets_off_no_other(rules):
    bout = rules(ada="Strength 8X")
    bout.impose("ada bo", "Sheathed", n=12)
    bout.attack("ada", "bo")
    assert (bout.lost("ada"), bout.lost("bo"), "Sheathed" in bout.in_the_hit) == (12 - 8, 13 - 4, True)


@pytest.mark.parametrize(
    ("card", "conditions"),
    [
        (3, ["Stunned", "Winded"]),
        (4, ["Dazed", "Stunned"]),
        (5, ["Bleeding 8"]),
        (6, ["Sprained", "Weakened 2"]),
        (7, ["Broken bone", "Weakened 4"]),
    ],
)
def test_e2_an_injury_imposes_its_condition(card, conditions):
    bout = Cards(ada="Strength 12X")
    bout.attack("ada", "bo")
    bout.stack(value=card)
    bout.do("check_injury", who="bo")
    assert bout.conditions("bo") == conditions


def test_e2_alcohol_and_surprise_show_as_conditions():
    bout = Cards()
    bout.do("drink", by="ada", intensity=2)
    bout.do("adjust", who="ada", surprised=True)
    assert bout.conditions("ada") == ["Alcohol 2", "Surprised"]
