"""Turns the scene page's forms into the same requests that the API takes."""

from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import urlencode

from django.http import QueryDict
from pydantic import ValidationError

from combat.forms import additions, filled_fields, json_object
from combat.scenes.reading import CommandForm, ComposerForm
from combat.scenes.requests import NewPost
from plumbing.problems import Invalid, invalid
from saga.in_play.offering import UseOffer
from saga.values import LONGEST_PROSE, fields_of, load

LONGEST_CHOICES = 10_000
USE_DEEDS = ("first", "use", "manoeuvre")
"""E1: the groups of uses. Each is a kind of action, and has a field for the one that is picked."""


@dataclass(frozen=True)
class Composition:
    """The composer's fields. They are kept as the person's draft."""

    text: str = ""
    voice: str = ""
    audience: str = "story"
    """`story`, `aside`, `gms`, or the id of a user."""
    deed: str = ""
    phase: str = ""
    attack: str = ""
    target: str = ""
    using: str = ""
    skill: str = ""
    difficulty: str = "easy"
    rival: str = ""
    description: str = ""
    patient: str = ""
    power: str = ""
    stunt: str = ""
    flags: tuple[str, ...] = ()
    further: tuple[str, ...] = ()
    partners: tuple[str, ...] = ()
    first: str = ""
    use: str = ""
    manoeuvre: str = ""

    # The particulars of the use that is picked.
    aim: str = ""
    others: tuple[str, ...] = ()
    made_with: str = ""
    load: str = ""
    choice: str = ""
    words: str = ""
    challenge: str = ""
    shown_for: str = ""
    """The kind of action that the page showed them under. Picking another puts them out of sight."""

    @classmethod
    def read(cls, sent: QueryDict, text: str | None = None) -> "Composition":
        """Reads the composer's form, or stored choices together with their `text`."""
        given = ComposerForm(sent).given()
        typed = given.get("text", "") if text is None else text
        given["text"] = typed.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
        return cls(**given)

    @property
    def whispered(self) -> bool:
        return self.audience not in ("story", "aside")

    @property
    def has_extras(self) -> bool:
        """Whether anything is ticked."""
        return bool(self.partners or self.further or self.flags)

    @property
    def use_key(self) -> str:
        """Names the use or manoeuvre that is the action, if one is."""
        return getattr(self, self.deed) if self.deed in USE_DEEDS else ""

    def without_particulars(self) -> "Composition":
        return replace(
            self, aim="", others=(), made_with="", load="", choice="", words="", challenge="", shown_for=""
        )

    def choices(self) -> str:
        """Writes all but the text as a query string, for `Seat.choices`."""
        kept = urlencode({name: each for name, each in fields_of(self).items() if name != "text"}, doseq=True)
        if len(kept) > LONGEST_CHOICES:
            raise Invalid("These choices are too long to keep.")
        return kept

    def post(self, offer: UseOffer | None = None) -> NewPost:
        """Makes the post. `offer` is the use that `use_key` names."""
        return checked(
            {
                "text": self.text,
                "voice": self.voice or None,
                "in_character": self.audience != "aside",
                "whisper": self.audience == "gms",
                "recipient": self.audience if self.audience.isdecimal() else None,
                "action": self._action(offer),
            }
        )

    def _action(self, offer: UseOffer | None) -> dict[str, Any] | None:
        if not (self.deed and self.voice):
            return None
        turn: dict[str, Any] = {"do": self.deed, "by": self.voice, "phase": self.phase or None}
        if self.deed == "pass":
            return turn
        turn |= {name: name in self.flags for name in ("reroll", "accept_burnout")}
        if self.deed in USE_DEEDS:
            return self._use(offer) | turn | {"do": "use"}
        if {"attack": self.target, "stabilise": self.patient}.get(self.deed) == "":
            raise Invalid(f"Choose whom to {self.deed}.")
        if self.deed == "stabilise":
            return turn | {"target": self.patient}
        if self.deed == "stunt":
            if not self.stunt.strip():
                raise Invalid("Give the stunt a name.")
            return turn | {"using": self.power, "name": " ".join(self.stunt.split())}
        if self.deed == "roll":
            return turn | {
                "using": self.using or None,
                "skill": self.skill or None,
                "difficulty": self.difficulty,
                "target": self.rival or None,
                "description": " ".join(self.description.split()),
            }
        return (
            json_object(self.attack)
            | turn
            | {name: name in self.flags for name in ("armor_piercing", "killing", "area")}
            | {
                "target": self.target,
                "partners": [{"by": each} for each in self.partners if each != self.target],
            }
            | {"further_targets": [each for each in self.further if each != self.target]}
        )

    def _use(self, offer: UseOffer | None) -> dict[str, Any]:
        if offer is None:
            raise Invalid("That use is no longer open. Choose again.")
        if offer.takes and self.shown_for not in ("", self.deed):
            raise Invalid(f"The choices for {offer.label} weren't on show yet. Check them, and post again.")
        if "target" in offer.takes and not self.aim:
            raise Invalid(f"Choose a target for {offer.label}.")
        particulars: dict[str, dict[str, Any]] = {
            "attack": json_object(self.made_with),
            "target": {"target": self.aim},
            "object": {"object": self.load or None},
            "choice": {"choice": self.choice or None},
            "words": {"words": " ".join(self.words.split())},
            "difficulty": {"difficulty": self.challenge or None},
        }
        use: dict[str, Any] = {
            "use": offer.use,
            "mode": offer.mode,
            "using": offer.using,
            "skill": offer.skill,
        }
        for need in offer.takes:
            use |= particulars[need]
        if offer.several:
            use["further_targets"] = [each for each in self.others if each != self.aim]
        return use


def small_form(sent: QueryDict) -> NewPost:
    """Makes a post from the action on a form's button, with what the form's other fields add to it."""
    chosen = CommandForm(sent).given()
    action = chosen.get("command", {})
    if action.get("do") == "add":
        return checked({"action": action | {"characters": additions(sent)}})
    action = chosen.get("way", {}) | filled_fields(sent) | action
    if action.get("do") == "stand_guard":
        reroll = {"reroll": action.pop("reroll", False)}
        action |= {name: chosen[name] | reroll for name in ("guard", "mind_guard") if name in chosen}
    return checked({"action": action})


def checked(wanted: dict[str, Any]) -> NewPost:
    try:
        return load(NewPost, wanted)
    except ValidationError as error:
        if error.errors()[0]["loc"] == ("text",):
            raise Invalid(f"A post may be at most {LONGEST_PROSE:,} characters long.") from error
        raise invalid(error, skip=2) from error
