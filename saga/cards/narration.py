"""Events as sentences, with the sums and the rule behind each."""

from dataclasses import replace
from typing import assert_never

from saga.cards import events as e
from saga.deck import Suit, codes, worth
from saga.lines import Line, Tone, broken, counted, line, listed

_RULES = {
    "action": "B5",
    "hold_field": "C13",
    "rescue": "C7",
    "notice": "C8",
    "use": "E1",
    "stunt": "E4",
    "avoid": "E8",
}


def narrate(event: e.Event) -> Line:
    told = _narrate(event)
    return (
        replace(told, private=True) if isinstance(event, e.Private) and event.only_for is not None else told
    )


def _narrate(event: e.Event) -> Line:
    match event:
        case e.Shuffled():
            return line("The discards are shuffled into the draw pile.", "B3", "quiet")
        case e.Joined():
            hidden = ", hidden" if event.who.visibility == "hidden" else ""
            return line(f"{event.who.name} enters the scene{hidden}.", None)
        case e.Left():
            return line(f"{event.who.name} leaves the scene.", None)
        case e.Drew():
            text = f"{event.who.name} draws {counted(event.count, 'card')}."
            return line(text, event.rule, "quiet", cards=event.cards)
        case e.ExchangeStarted():
            first = {"positive": "heroes go first, and recover", "negative": "villains go first"}
            aura = event.narrator.aura
            text = f"Exchange {event.number}. The aura is {aura}: {first.get(aura, 'the quickest go first')}."
            return line(text, "C4", "heading", flips=(event.narrator,))
        case e.FightEnded():
            return line("The fight is over.", None, "heading")
        case e.Recovered():
            gains = ["a card"] * event.cards
            if event.health or not event.cards:
                gains.append("Health")
            return line(
                f"{event.who.name} regains {' and '.join(gains)}.", "B8", sums={"Health": event.health}
            )
        case e.AuraRead():
            return line(f"The aura reading is {event.aura}.", event.rule, flips=event.cards)
        case e.TimePassed():
            text = f"Time passes. The aura is {event.narrator.aura}."
            return line(text, "B8", "heading", flips=(event.narrator,))
        case e.InjuryOffered():
            return line(f"{event.who.name} risks an injury: {event.reason}.", "C15", "gm")
        case e.Injured():
            text = f"{event.who.name}'s injury: {event.injury.name}. {event.injury.description}".strip()
            return line(text, "C15", "harm", flips=(event.card,))
        case e.AlcoholChanged():
            verb = "sobers a little" if event.sobering else "drinks"
            text = f"{event.who.name} {verb}: alcohol {event.intensity.total}."
            return line(text, "C17", sums={"Intensity": event.intensity})
        case e.DramaticEvent():
            cost = "a Plot Point" if event.plot_points else counted(event.hero_points, "Hero Point")
            doom = " Doom! Something else goes badly wrong." if event.card.suit is Suit.DOOM else ""
            text = f"{event.title}! {event.how} ({event.who.name} spends {cost}.){doom}"
            return line(text, "C19", "heading", flips=(event.card,))
        case e.PlotPointGiven():
            return line(f"GM: {event.who.name} has a Plot Point again.", "C19", "gm")
        case e.Declared():
            return _declared(event)
        case e.Pushed():
            return line(f"{event.who.name} pushes.", "B7", cards=(event.card,))
        case e.PointSpent():
            return line(f"{event.who.name} spends a Hero Point.", "P7", flips=event.flips)
        case e.LuckTried():
            kept = "takes the new card" if event.used else "keeps the card that was played"
            return line(f"{event.who.name} tries their luck, and {kept}.", "E3", flips=event.flips)
        case e.StuntWon():
            text = f"{event.who.name} may use {event.power}: {event.stunt} at once, and may buy the stunt."
            return line(text, "E4", "success")
        case e.CallingMarked():
            return line(
                f"GM: {event.who.name} {'answered' if event.answered else 'ignored'} the call.", "E5", "gm"
            )
        case e.WealthChanged():
            return line(
                f"{event.who.name} is now {event.level}.", "C18", "harm" if event.setbacks > 0 else "gm"
            )
        case e.DoomSpent():
            return line(f"The GM spends {worth(event.cards)} from the Doom Bank.", "B5", cards=event.cards)
        case e.Resolved():
            return _resolved(event)
        case e.Damaged() if event.to_break:
            return broken(event.who.name, event.damage, event.to_break)
        case e.Damaged():
            wounds = event.wounds.total
            text = f"{event.who.name} takes {counted(wounds, 'wound') if wounds else 'no wounds'}."
            sums = {"Damage": event.damage, "Wounds": event.wounds, "Health": event.health}
            return line(text, "B10", "harm" if wounds else "plain", sums=sums)
        case e.Discarded():
            return line(f"{event.who.name} discards to pay for the wounds.", "C14", cards=event.cards)
        case e.KnockedOut():
            if event.still_acts:
                return line(
                    f"{event.who.name} is out, but was acting at once, and still does.", "C4", "knockout"
                )
            return line(f"{event.who.name} is out!", "B10", "knockout")
        case e.KnockedBack():
            reason = f"{event.wounds} wounds ÷ Strength {event.strength}, rounded down, at most 4"
            how_far = f"{counted(event.bands, 'band')}, to {_destination(event)}"
            return line(f"{event.who.name} is thrown {how_far} ({reason}).", "C12")
        case e.FieldChanged():
            change = {"raised": "is up", "worn": "weakens", "down": "is down"}[event.change]
            strength = f", now {event.strength}" if event.strength else ""
            return line(f"{event.who.name}'s force field {change}{strength}.", "C13")
        case e.Moved():
            verb = "makes a Fast Exit" if event.rule == "C5" else "moves"
            return line(f"{event.who.name} {verb} to {_destination(event)}.", event.rule)
        case e.Noted():
            return line(event.text, event.rule)
        case e.Overridden():
            return line(f"GM: {event.text} {event.secret}".strip(), None, "gm")
        case e.Undone():
            return _undone(event)
        case _:
            assert_never(event)


def _destination(event: e.Moved | e.KnockedBack) -> str:
    """A log from before places had names reads as it always has."""
    return event.place or f"position {event.to}"


def _declared(event: e.Declared) -> Line:
    name, target = event.who.name, listed([event.target.name if event.target else "", *event.further])
    text, rule = {
        "action": (f"{name} tries an action with {event.means}.", "B5"),
        "attack": (f"{name} attacks {target} with {event.means}.", "B9"),
        "follow_up": (f"{name} follows up on {target} with {event.means}.", "C9"),
        "hold_field": (f"{name} strains to hold the force field.", "C13"),
        "rescue": (f"{name} tries to pull {target} clear.", "C7"),
        "wealth": (f"{name} makes a wealth action, being {event.means}.", "C18"),
        "finance": (f"{name} works on the money with {event.means}.", "C18"),
        "setback": (f"{name} faces a setback, being {event.means}.", "C18"),
        "notice": (f"{name} looks about with {event.means}.", "C8"),
        "dodge": (f"{name} defends with {event.means}.", "B9"),
        "use": (f"{name} tries {event.means}{f' on {target}' if target else ''}.", "E1"),
        "stunt": (f"{name} tries a new stunt with {event.means}.", "E4"),
        "avoid": (f"{name} tries to avoid it with {event.means}.", "E8"),
        "oppose": (f"{name} opposes with {event.means}.", "B5"),
    }[event.purpose]
    if event.harmless:
        text, rule = f"{name} tries {event.means} on {target}.", "E1"
    return line(text, rule, cards=event.cards, flips=event.flips)


def _resolved(event: e.Resolved) -> Line:
    name, target = event.who.name, event.target.name if event.target else ""
    tone: Tone = "success" if event.success else "failure"
    if event.rescued:
        return line(f"{name} misses: {target} was pulled clear.", "C7", tone, sums={"Score": event.score})
    if event.purpose == "follow_up":
        return line(f"{name} scores {event.score.total}.", "C9", tone, sums={"Score": event.score})
    mine = event.dodge if event.dodger_plays else event.score
    numbers = f": {mine.total} against {event.against.total}" if mine and event.against else ""
    sums = {"Score": event.score, "To reach": event.against}
    if event.dodger_plays:
        verdict = "dodges" if not event.success else "fails to dodge" if event.dodge else "is hit by"
        sums = {"Attack": event.score, "To dodge": event.against, "Dodge": event.dodge}
        return line(f"{target} {verdict} {name}{numbers}.", "B9", tone, sums=sums)
    if event.purpose == "attack":
        return line(
            f"{name} {'hits' if event.success else 'misses'} {target}{numbers}.", "B9", tone, sums=sums
        )
    what = {"hold_field": "holding the field", "rescue": "the rescue", "notice": "noticing"}.get(
        event.purpose, event.description
    )
    text = f"{name} {'succeeds' if event.success else 'fails'}{f' ({what})' if what else ''}{numbers}."
    return line(
        text,
        _RULES.get(event.purpose, "C18"),
        tone,
        sums=sums,
    )


def _undone(event: e.Undone) -> Line:
    text = f"GM: step {event.step} is undone."
    if event.seen:
        text += f" Everyone has seen {codes(event.seen)}, now back in the deck."
    if event.drawn:
        text += f" A hand has seen {counted(event.drawn, 'card')}, now back in the deck."
    return line(text, None, "gm")
