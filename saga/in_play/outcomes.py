"""The one interpreter of outcomes."""

from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from saga.abilities import Ability
from saga.breakdown import term
from saga.catalogue import telling_words, words_in
from saga.catalogue.definitions import named_by
from saga.catalogue.entries import Effect
from saga.damage import invulnerability
from saga.effects import outcomes as o
from saga.effects.kinds import DamageKind
from saga.effects.passives import InForce, Trigger
from saga.effects.uses import Use
from saga.effects.vocabulary import Amount, Ending, Feature, Trait, measured
from saga.in_play import chases, conditions, query, scenery
from saga.in_play.bearer import Bearer
from saga.in_play.ground import Engine, Ground, privy
from saga.in_play.strikes import AnyStrike, Working
from saga.lines import listed
from saga.values import value

MOST_QUESTIONS = 5
"""How many of a character's questions wait for the GM at once. One answer covers them."""


@value
class Occasion:
    """Who did what to whom, and how it went."""

    user: str
    target: str
    working: Working
    score: int = 0
    damage: int = 0
    wounds: int = 0
    """The Health that the target lost."""

    def amount(self, amount: Amount) -> int:
        return measured(amount, self.working.intensity, self.wounds)


def after_a_hit(engine: Engine, occasion: Occasion, strike: AnyStrike, struck: Bearer) -> None:
    """Brings about what a hit does besides wounds. `struck` is the target as they stood before it."""
    table, use = engine.table, occasion.working.use
    if immunity := query.immunity(struck, strike):
        if strike.harmless:
            table.say(struck.id, f"It does nothing to {struck.name} ({immunity.label}).", immunity.rule)
        return
    named = invulnerability(struck.sheet, strike.kind, strike.elements)
    if named and not words_in(" ".join(named.stunts)).isdisjoint(strike.elements):
        if strike.harmless:
            table.say(struck.id, f"It does nothing to {struck.name} ({named.name}).", "B10")
    else:
        bring_about(engine, (*use.on_success, *(use.on_wound if occasion.wounds else ())), occasion)
    for trigger, held in list(query.applying(Trigger, struck, table[occasion.user], strike)):
        if trigger.on == "is_hit":
            set_off(engine, struck.id, occasion.user, trigger, held)


def after_any_attack(engine: Engine, occasion: Occasion, *, hit: bool) -> None:
    """Ends what an attack ends, and lands what was thrown. Call it before `after_a_hit`."""
    table, working = engine.table, occasion.working
    if not working.use.has(Feature.COVERT):
        conditions.end_on(table, occasion.target, Ending.IS_ATTACKED)
    if working.use.has(Feature.THROWS) and working.object and working.object in table:
        scenery.land_thrown(engine, working.object, table[occasion.target].at)
    if not hit:
        bring_about(engine, working.use.on_failure, occasion)


def after_a_mishap(engine: Engine, struck: Bearer, strike: AnyStrike) -> None:
    """E8: sets off what a hit would, for the GM's damage. There is nobody to strike back at."""
    triggers = () if query.immunity(struck, strike) else list(query.applying(Trigger, struck, None, strike))
    for trigger, held in triggers:
        if trigger.on == "is_hit":
            own = tuple(each for each in trigger.outcomes if each.to == "user")
            set_off(engine, struck.id, struck.id, replace(trigger, outcomes=own), held)


def set_off(engine: Engine, bearer_id: str, other_id: str, trigger: Trigger, held: InForce) -> None:
    power = None if held.condition else engine.table[bearer_id].sheet.power(held.label)
    working = Working(
        label=held.label, use=Use(), intensity=held.intensity, power=power.name if power else None
    )
    bring_about(engine, trigger.outcomes, Occasion(user=bearer_id, target=other_id, working=working))


def bring_about(engine: Engine, outcomes: Iterable[o.Outcome], occasion: Occasion) -> None:
    for outcome in outcomes:
        subject_id = occasion.user if outcome.to == "user" else occasion.target
        if subject_id in engine.table and occasion.user in engine.table:
            _bring_about(engine, outcome, occasion, engine.table[subject_id])


def _bring_about(engine: Engine, outcome: o.Outcome, occasion: Occasion, subject: Bearer) -> None:
    table, working, user = engine.table, occasion.working, engine.table[occasion.user]
    match outcome:
        case o.DealDamage():
            elements = tuple(sorted(telling_words(outcome.name or "")))
            damage = term(working.label, max(occasion.amount(outcome.amount), 0), "E2")
            engine.harm(
                subject.id, damage, AnyStrike(kind=outcome.kind, elements=elements, bare=outcome.bare)
            )
        case o.Heal():
            if not (subject.out or subject.thing):
                engine.heal(subject.id, term(working.label, max(occasion.amount(outcome.amount), 0), "E3"))
        case o.Revive():
            if subject.out and not subject.thing:
                engine.revive(subject.id)
        case o.Impose():
            _impose(table, outcome, occasion, subject)
        case o.EndCondition():
            held = subject.bearing(outcome.condition)
            if held and not (outcome.own_only and held.how.source != user.id):
                conditions.end(table, subject.id, lambda each: each is held)
        case o.Loosen():
            _loosen(table, subject, outcome.condition)
        case o.BreakBonds():
            scenery.break_bonds(table, subject, outcome.condition, occasion.damage)
        case o.Displace():
            scenery.displace(engine, user, subject, None if outcome.where == "away" else working)
        case o.Summon():
            scenery.summon(engine, user, outcome, working)
        case o.MakeObject():
            scenery.make(engine, user, occasion.amount(outcome.material), working, wall=outcome.wall)
        case o.Disarm():
            _disarm(table, subject, working.choice)
        case o.PickUp():
            dropped = scenery.dropped_here(subject, working.choice)
            conditions.end(table, subject.id, lambda each: each is dropped)
        case o.GiveAction():
            _give_action(engine, user, subject)
        case o.CopyPowers():
            _copy_powers(table, user, table[occasion.target], outcome, working)
        case o.BackUp() if not query.having(subject, Trait.LEADS):
            table.say(subject.id, f"{subject.name} doesn't know how to lead a combined attack.", "D8")
        case o.BackUp():
            conditions.impose(
                table, subject.id, "Backed", n=_best_attack(user), subject=_called(user), source=user.id
            )
        case o.Race():
            chases.race(engine, user, table[occasion.target], outcome, occasion.score, working.object)
        case o.Reveal():
            table.say(
                user.id,
                _revealed(engine, subject, outcome),
                "E3",
                other=subject.id,
                only_for=privy(table, user.id),
            )
        case o.Speak():
            _speak(table, user, subject, working.words, privately=outcome.privately)
        case o.AskGM():
            _ask(table, user, table[occasion.target], working)
        case _:
            assert_never(outcome)


def _called(bearer: Bearer) -> str:
    return "someone unseen" if bearer.hidden else bearer.name


def _impose(table: Ground, outcome: o.Impose, occasion: Occasion, subject: Bearer) -> None:
    working = occasion.working
    if subject.thing or (subject.out and subject.id != occasion.user):
        return
    about = working.choice if scenery.concerns_a_power(table, outcome, table[occasion.user]) else ""
    conditions.impose(
        table,
        subject.id,
        outcome.condition,
        n=None if outcome.n is None else occasion.amount(outcome.n),
        lasts=outcome.lasts,
        ends=outcome.ends,
        brief=working.brief,
        source=occasion.user,
        power=working.power,
        subject=working.lends.name if working.lends else about,
        powers=(working.lends,) if working.lends else (),
        at=subject.at if working.to is None or working.use.names_a_target else working.to,
    )


def _loosen(table: Ground, subject: Bearer, name: str) -> None:
    held = subject.bearing(name)
    if held and held.how.n:
        looser = held.with_number(held.how.n - 1)
        table.change(
            subject.id, conditions=tuple(looser if each is held else each for each in subject.conditions)
        )
        table.say(subject.id, f"{subject.name} is now {conditions.title(looser)}.", "E2")


def _disarm(table: Ground, subject: Bearer, choice: str) -> None:
    """Drops the gear that was named, or else the best weapon, or else anything but armor."""
    loose = [each for each in subject.sheet.equipment if each.effect is not Effect.ARMOR]
    named = subject.sheet.power(choice) if choice else None
    gear = max(
        loose,
        key=lambda each: (
            each == named,
            each.effect in (Effect.ATTACK, Effect.WEAPON),
            each.intensity or each.bonus or 0,
        ),
        default=None,
    )
    if gear:
        conditions.impose(table, subject.id, "Disarmed", subject=gear.name)
    else:
        table.say(subject.id, f"{subject.name} has nothing to drop.", "E6")


def _give_action(engine: Engine, user: Bearer, subject: Bearer) -> None:
    """Gives one more action. Someone else can be given only one in an exchange."""
    if subject.out or subject.role != "fighter" or not engine.table.round:
        return
    if subject.id != user.id:
        if subject.bearing("Hastened"):
            return
        conditions.impose(engine.table, subject.id, "Hastened", source=user.id)
    engine.give_action(subject.id)


def _copy_powers(
    table: Ground, user: Bearer, target: Bearer, outcome: o.CopyPowers, working: Working
) -> None:
    most = working.intensity
    powers = tuple(
        replace(
            power,
            intensity=None if power.intensity is None else min(power.intensity, most),
            bonus=None if power.bonus is None else min(power.bonus, most),
        )
        for power in target.sheet.powers
    )
    if not powers:
        table.say(target.id, f"{target.name} has no powers to take.", "E3")
        return
    conditions.impose(
        table,
        user.id,
        "Borrowing powers",
        lasts=outcome.lasts,
        brief=working.brief,
        powers=powers,
        definitions=tuple(named_by(map(target.sheet.definition_of, powers), target.sheet.definitions)),
    )
    taken = listed([f"{power.name} {power.rating}".strip() for power in powers])
    table.say(user.id, f"{user.name} now has {taken}.", "E3", other=target.id, only_for=privy(table, user.id))


def _best_attack(partner: Bearer) -> int:
    blasts = (each.intensity or 0 for each in partner.sheet.having(Effect.ATTACK) if not each.covers_area)
    return max([partner.score(Ability.STRENGTH), *blasts])


def _revealed(engine: Engine, subject: Bearer, outcome: o.Reveal) -> str:
    if outcome.what == "abilities":
        facts = [f"{each.label} {subject.score(each)}" for each in Ability]
        return f"{subject.name} has {listed([*facts, f'{subject.health} Health'])}."
    facts = [f"{engine.defence(subject.id, kind)} {kind}" for kind in DamageKind]
    hindrances = listed(subject.sheet.hindrances) or "none"
    return f"{subject.name}'s defences are {listed(facts)}. Hindrances: {hindrances}."


def _speak(table: Ground, user: Bearer, subject: Bearer, words: str, *, privately: bool) -> None:
    if words and privately:
        text = f"{subject.name} hears from {_called(user)}."
        table.say(subject.id, text, "E3", only_for=privy(table, user.id, subject.id), words=words)
    elif words:
        table.say(subject.id, f"{subject.name} sees something.", "E3", words=words)


def _ask(table: Ground, user: Bearer, target: Bearer, working: Working) -> None:
    on_whom = "" if target.id == user.id else f" on {_called(target)}"
    question = f"{working.label}{on_whom}" + (f": {working.words}" if working.words else "")
    waiting = [*user.asking.splitlines(), question][-MOST_QUESTIONS:]
    table.change(user.id, asking="\n".join(dict.fromkeys(waiting)))
    table.say(user.id, f"The GM is asked what comes of {user.name}'s {working.label}.", "E1")
    if working.words:
        table.say(user.id, f"{user.name} asks.", "E1", only_for=privy(table, user.id), words=working.words)
