"""Random commands, legal and not, for the property tests."""

from saga.cards.advice.offers import offers
from saga.deck import fate_deck
from saga.viewer import Viewer

BLOCKS = [
    "Kite (Agi 8X, Edge 2; Aerial Combat; Fast Exit; Acrobatics (World-Class); Flight 9; Energy Blast 12)",
    "Halo (Strength 7X, Edge 3; Martial Arts; Force Field 10; Psychic Blast 12 [Limit: Touch only])",
    "Zip (Strength 8X, Edge 1; Hammers; Lightning Speed 9; Regeneration 3; Hammer +3 [Thrown])",
    "Lump (Strength 13X, Edge 1; Boxing; Finance; Wealth: Rich; "
    "Battlesuit: Rig 9; Slots: Force Field, Danger Sense, Energy Blast)",
    "Eye (Edge 1; Mental Control; Mind Control 11; Stun Blast 9 [Limit: Touch only]; Force Field 6)",
]
PROMPTS = ["push", "doom", "dodge", "discard", "rescue"]


def random_options(rng):
    return {
        "force_field": rng.choice("AB"),
        "hero_health": rng.choice(["house", "house", "cards_only"]),
        "knockback": rng.choice(["heroes", "everyone", "off", "off"]),
        "turn_order": rng.choice(["enforced", "free"]),
    }


def random_command(rng, state):
    """Mostly sensible, so that fights get somewhere, with a wrong name or card now and then."""

    def someone():
        return rng.choice(state.combatants).id if state.combatants and rng.random() < 0.97 else "nobody"

    def some_of(pile):
        pile = pile if rng.random() < 0.93 else fate_deck()
        return [card.id for card in rng.sample(pile, min(len(pile), rng.choice([1, 1, 1, 1, 2, 3])))]

    def maybe(choice):
        return choice if rng.random() < 0.25 else None

    if state.prompts and rng.random() < 0.65:
        prompt = rng.choice(state.prompts)
        pile = state.doom_bank if prompt.kind == "doom" else state.combatant(prompt.who).hand
        reply = rng.choice(
            [
                {},
                {},
                {"decline": True},
                {"cards": some_of(pile)},
                {"using": "Force Field"},
                {"hero_point": True},
            ]
        )
        return {"do": "answer", "prompt": prompt.id, **reply}

    for each in state.combatants:
        if each.injury_offers and rng.random() < 0.3:
            return {"do": "check_injury", "who": each.id, "wave_off": bool(maybe(1))}
        if each.fate == "dying" and rng.random() < 0.3:
            return {"do": "settle_fate", "who": each.id, "reading": not maybe(1)}
        if each.proposal and rng.random() < 0.3:
            ruling = {"do": "rule_on_event", "who": each.id, "accept": not maybe(1)}
            return (
                {"do": "describe_backfire", "who": each.id, "text": "Rain"}
                if each.proposal.backfired
                else ruling
            )

    ready = [each.id for each in state.combatants if each.has_action]
    by, target = rng.choice(ready) if ready and rng.random() < 0.8 else someone(), someone()
    actor = state.combatant(by)
    cards = some_of(actor.hand if actor else ())
    play = {
        "by": by,
        "cards": cards,
        "out_of_order": rng.random() < 0.8,
        "ask": rng.sample(PROMPTS, rng.randrange(3)),
    }
    if not state.exchange or not ready:
        if rng.random() < 0.6:
            return {"do": "start_exchange" if rng.random() < 0.9 else "pass_time"}
    elif actor and state.combatant(target) and rng.random() < 0.6:
        offer = rng.choice(offers(state, Viewer(gm=True), by, target, with_uses=False).attacks)
        technique = {"using": offer.using, "skill": offer.skill, "gear": offer.gear, "touch": offer.touch}
        exit_to = maybe(actor.at + 1) if actor.sheet.skill("Fast Exit") else None
        rare = {
            "further_targets": [someone() for _ in range(maybe(rng.choice([1, 2])) or 0)],
            "pull_punch": bool(maybe(1)),
        }
        return {"do": "attack", "target": target, "exit_to": exit_to, **technique, **rare, **play}
    is_financier = actor and actor.hero and actor.sheet.skill("Finance")
    victim = rng.choice(state.prompts).who if state.prompts else target
    place = rng.choice([someone(), someone(), "doom_bank", "discards", "top", "narrator"])
    return rng.choice(
        [
            {
                "do": "action",
                "using": rng.choice(["Agility", "Flight"]),
                "difficulty": "daunting",
                "opposed_by": maybe(target),
                **play,
            },
            *[{"do": "rescue", "by": by, "target": victim, "cards": cards}] * (5 if state.prompts else 0),
            {"do": "move", "by": by, "to": rng.randint(-1, 2)},
            {"do": "aim", "by": by, "target": target},
            {"do": rng.choice(["pass", "delay"]), "by": by},
            rng.choice(
                [{"do": "declare", "by": by, "intent": "Run"}, {"do": "drink", "by": by, "intensity": 6}]
            ),
            {"do": "propose_event", "by": by, "card": next(iter(cards), "9W"), "how": "Suddenly"},
            rng.choice(
                [
                    {"do": "ambush", "victims": [by, target], "difficulty": "daunting"},
                    {"do": "give_plot_point", "who": by},
                ]
            ),
            {
                "do": "adjust",
                "who": target,
                "add_condition": {"name": "Hot", "until": rng.choice(["exchanges", "fight_ends"])},
            },
            *[{"do": "action", "to_rescue": victim, "using": "Strength", "difficulty": "daunting", **play}]
            * (1 if state.prompts else 0),
            {"do": "switch_suit", "by": by, "suit": "Rig", "to": rng.choice(["on", "off", "triggered"])},
            {"do": rng.choice(["wealth", "finance"]), "difficulty": "daunting", **play},
            *[{"do": "finance", "difficulty": "daunting", **play}] * (2 if is_financier else 0),
            rng.choice(
                [{"do": "setback", "who": target, "intensity": 5}, {"do": "lift_setbacks", "who": target}]
            ),
            {
                "do": "switch_power",
                "by": by,
                "power": rng.choice(["Flight", "Force Field"]),
                "on": rng.random() < 0.6,
            },
            {"do": "start_exchange", "exchange": maybe(1)},
            {
                "do": "adjust",
                "who": target,
                "health": maybe(rng.choice([0, 5, 30])),
                "at": 0,
                "out": maybe(False),
            },
            {"do": "adjust", "who": target, "visibility": rng.choice(["hidden", "seen", "open"])},
            {"do": "move_card", "to": place, "card": maybe(rng.choice(["5D", "7D", "9S"]))},
            {"do": "move_card", "to": place, "source": by, "card": cards[0] if cards else None},
            {
                "do": "call_check",
                "heroes": maybe([by, target]) or [],
                "ability": "agility",
                "skill": maybe("Acrobatics"),
                "difficulty": "daunting",
                "secret": rng.random() < 0.5,
            },
            *[{"do": "close_check", "check": check.id} for check in state.checks[-1:]],
            {"do": "read_aura", "complex_for": maybe(target)},
            rng.choice(
                [
                    {"do": "shuffle"},
                    {"do": "rest"},
                    {"do": "name_place", "at": 1, "name": "The roof"},
                    {"do": "pass_time"},
                    {"do": "end_fight"},
                    {"do": "remove", "who": target},
                ]
                + [{"do": "call_off", "prompt": prompt.id} for prompt in state.prompts]
            ),
        ]
    )
