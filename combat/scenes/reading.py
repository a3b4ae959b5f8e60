"""Reads what the scene page sends: the composer, its marks, the buttons' commands and the thread's links.

These forms refuse nothing. A draft is kept whatever it says, and a post is checked as a `NewPost`.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms

from combat.forms import json_object
from plumbing.edits import mark
from plumbing.pages import NumberField

_UNCHOSEN = "?"


def _as_sent() -> forms.Field:
    return forms.Field(required=False)


def _ticks() -> forms.Field:
    return forms.Field(required=False, widget=forms.CheckboxSelectMultiple)


class _JsonChoice(forms.Field):
    """A control whose value is a JSON object. None if it is blank."""

    def to_python(self, value: Any) -> dict[str, Any] | None:
        return json_object(value) if value else None


class _SentForm(forms.Form):
    def given(self) -> dict[str, Any]:
        """Returns the cleaned values of the fields that were sent."""
        self.full_clean()
        return {name: each for name, each in self.cleaned_data.items() if each is not None}


class MarksForm(_SentForm):
    """The mark of the value that each of these fields had when the page showed it."""

    def __init__(self, sent: Mapping[str, Any], names: Iterable[str]) -> None:
        super().__init__(sent)
        self.fields = {name: _as_sent() for name in names}

    def add_prefix(self, field_name: str) -> str:
        return f"began.{field_name}"


class ComposerForm(_SentForm):
    """Gives the fields of a `Composition`, from the composer or from a stored draft."""

    text = _as_sent()
    voice = _as_sent()
    audience = _as_sent()
    deed = _as_sent()
    phase = _as_sent()
    attack = _as_sent()
    target = _as_sent()
    using = _as_sent()
    skill = _as_sent()
    difficulty = _as_sent()
    rival = _as_sent()
    description = _as_sent()
    patient = _as_sent()
    power = _as_sent()
    stunt = _as_sent()
    flags = _ticks()
    further = _ticks()
    picked = _as_sent()
    partners = _ticks()
    first = _as_sent()
    use = _as_sent()
    manoeuvre = _as_sent()
    aim = _as_sent()
    others = _ticks()
    made_with = _as_sent()
    load = _as_sent()
    choice = _as_sent()
    words = _as_sent()
    challenge = _as_sent()
    shown_for = _as_sent()

    def clean_flags(self) -> tuple[str, ...]:
        return tuple(sorted(set(self.cleaned_data["flags"])))

    def clean_further(self) -> tuple[str, ...]:
        return tuple(sorted(set(self.cleaned_data["further"])))

    def clean_others(self) -> tuple[str, ...]:
        return tuple(sorted(set(self.cleaned_data["others"])))

    def clean_partners(self) -> tuple[str, ...]:
        """D8: puts the partners in the order of picking. A browser sends them in the page's order."""
        ticked, picked = self.cleaned_data["partners"], self.cleaned_data.pop("picked") or ""
        return tuple(each for each in dict.fromkeys([*picked.split(), *ticked]) if each in ticked)

    def clean(self) -> None:
        for name in self._menus_with_a_choice():
            # The page empties a menu whose kept choice has gone, and a browser then sends nothing for it.
            if self.cleaned_data[name] is None:
                self.cleaned_data[name] = _UNCHOSEN

    def _menus_with_a_choice(self) -> list[str]:
        """Names the menus of people that had a choice when the page showed them."""
        began = MarksForm(self.data, ("voice", "audience", "target", "patient", "aim")).given()
        return [name for name, was in began.items() if name in ("voice", "audience") or was != mark("")]


class CommandForm(_SentForm):
    """The command on the button that was pressed, and the menus that add to it."""

    command = _JsonChoice(required=False)
    way = _JsonChoice(required=False)
    guard = _JsonChoice(required=False)
    mind_guard = _JsonChoice(required=False)


class CursorForm(_SentForm):
    """Which posts to show. A number that can't be read is left out."""

    before = NumberField(required=False)
    after = NumberField(required=False)
