"""Random d20 commands, legal and not, for the property tests."""

from saga.d20.advice.offers import offers
from saga.d20.view import see
from saga.viewer import Viewer

BLOCKS = [
    "Kite (Agility 8X, Edge 2; Tactics; Acrobatics (World-Class); Energy Blast 12; Sonic Control 9 [Area])",
    "Halo (Strength 7X, Edge 3; Martial Arts; Medicine; Force Field 10; Psychic Blast 8)",
    "Zip (Strength 8X, Edge 2; Hammers; Medicine; Lightning Speed 9; Hammer +3 [Thrown])",
    "Lump (Strength 13X, Edge 4; Boxing; Leadership; Battlesuit: Rig 15; Slots: Body Armor, Danger Sense)",
]


def random_action(rng, scene):
    def someone():
        return rng.choice(scene.participants).id if scene.participants and rng.random() < 0.97 else "nobody"

    def rarely():
        return rng.random() < 0.15

    questions = see(scene, Viewer(gm=True)).questions
    if questions and rng.random() < 0.6:
        asked = rng.choice(questions)
        own = {"by": asked.who, "question": asked.id}
        return {
            "defence": {
                "do": "defend",
                "using": rng.choice([None, None, "Force Field"]),
                "reroll": rarely(),
                **own,
            },
            "consent": {"do": "consent", "agree": not rarely(), **own},
            "stunt": {
                "do": "rule_on_stunt",
                "question": asked.id,
                "difficulty": rng.choice([None, "daunting", "daunting"]),
            },
            "check": {"do": "answer_check", "decline": rarely(), "reroll": rarely(), **own},
            "death": {"do": "confirm_death", "who": asked.who, "dies": rarely()},
        }[asked.kind]
    ready = [each.id for each in scene.participants if each.actions_left]
    by, target = rng.choice(ready) if ready and not rarely() else someone(), someone()
    rolling = {"by": by, "reroll": rng.random() < 0.5, "accept_burnout": not rarely()}
    if scene.participant(by):
        offered = offers(scene, Viewer(gm=True), by, with_uses=False)
        if offered.patients and rng.random() < 0.5:
            return {"do": "stabilise", "target": offered.patients[0], **rolling}
        if rng.random() < 0.5:
            offer = rng.choice(offered.attacks)
            attack = {
                "do": "attack",
                "target": target,
                "using": offer.using,
                "skill": offer.skill,
                "killing": rarely(),
                "armor_piercing": rarely(),
            }
            bystander = someone()
            attack["further_targets"] = [bystander] if rarely() else []
            partners = rng.choice([0, 1, 2])
            attack["partners"] = [{"by": someone()} for _ in range(partners)] if offered.may_lead else []
            return attack | rolling
    return rng.choice(
        [
            {"do": "pass", "by": by},
            {
                "do": "roll",
                "using": "Agility",
                "difficulty": "daunting",
                "target": target if rarely() else None,
                **rolling,
            },
            {
                "do": "stunt",
                "using": rng.choice(["Energy Blast", "Danger Sense"]),
                "name": rng.choice("ABC"),
                **rolling,
            },
            {"do": "stand_guard", "by": by, "guard": rng.choice([None, {}, {"using": "Danger Sense"}])},
            {"do": "switch_suit", "by": by, "suit": "Rig", "on": rarely()},
            {"do": "adjust", "who": target, "health": rng.choice([0, 5, 30, 30]), "act_again": rarely()},
            {"do": "adjust", "who": target, "visibility": rng.choice(["hidden", "seen", "open"])},
            {
                "do": "call_check",
                "heroes": [by] if rarely() else [],
                "ability": "intellect",
                "skill": "Medicine",
                "difficulty": "desperate",
                "description": "Take a pulse",
                "secret": rng.random() < 0.5,
            },
            *[{"do": "close_check", "check": check.id} for check in scene.checks[-1:]],
            {"do": "next_phase", "phase": 1 if rarely() else None},
            rng.choice([{"do": "stop_phases"}, {"do": "leave", "by": by}]),
        ]
    )
