"""The form that picks an emblem, with a picture or a swatch for each choice."""

from dataclasses import replace
from typing import Any, NamedTuple, get_args

from django import forms
from django.forms.boundfield import BoundWidget
from django.urls import reverse

from characters.faces import drawing
from characters.faces.emblems import Colour, Emblem, Mark, Shape, Skin
from characters.models import Character
from characters.roster.restyling import emblem_of
from plumbing.edits import EditForm
from saga.values import fields_of

_PAINTS: dict[Any, str] = {**drawing.COLOURS, **drawing.SKINS}


def _one_of(kind: Any, label: str) -> forms.ChoiceField:
    choices = [(each, each.capitalize()) for each in get_args(kind)]
    return forms.ChoiceField(label=label, choices=choices, widget=forms.RadioSelect({"class": "unseen"}))


class Choice(NamedTuple):
    radio: BoundWidget
    picture: str
    """The address of the emblem with this choice made. Empty for a colour."""
    paint: str


class EmblemForm(EditForm):
    shape = _one_of(Shape, "Mask or face")
    mark = _one_of(Mark, "Mark")
    costume = _one_of(Colour, "Costume")
    backdrop = _one_of(Colour, "Backdrop")
    skin = _one_of(Skin, "Skin")

    def __init__(self, sent: Any, character: Character) -> None:
        if sent and not character.emblem:
            # Nobody has chosen one, so there is nothing to merge with. A new name may have redrawn it since.
            sent = {name: sent[name] for name in self.base_fields if name in sent}
        super().__init__(sent, initial=self.stored(character))
        self.emblem = emblem_of(character)

    @staticmethod
    def stored(character: Character) -> dict[str, Any]:
        return fields_of(emblem_of(character))

    def picture(self) -> str:
        return _address(self.emblem)

    def groups(self) -> list[tuple[forms.BoundField, list[Choice]]]:
        return [(field, [self._choice(field.name, radio) for radio in field.subwidgets]) for field in self]

    def _choice(self, part: str, radio: BoundWidget) -> Choice:
        chosen = radio.data["value"]
        if chosen in _PAINTS:
            return Choice(radio, "", _PAINTS[chosen])
        # A mark is too small to make out on a mask.
        base = replace(self.emblem, shape="badge") if part == "mark" else self.emblem
        return Choice(radio, _address(replace(base, **{part: chosen})), "")


def _address(emblem: Emblem) -> str:
    return reverse("emblem", args=[emblem.code])
