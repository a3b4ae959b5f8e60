"""The forms that card fights and scenes share."""

from typing import Any

from django import forms
from django.http import HttpRequest, QueryDict
from pydantic import ValidationError

from campaign import selectors as campaigns
from campaign.models import Membership, Rules
from characters.bases import selectors as bases
from combat.models import Encounter
from combat.selectors import encounters_of
from plumbing.edits import EditForm
from plumbing.json_limits import bounded
from plumbing.pages import LineField, ProseField, offering, posted
from plumbing.problems import Invalid
from saga.values import from_json

_OWN_FIELD = "set."


def _optional(label: str, help_text: str = "") -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label, coerce=int, empty_value=None, required=False, help_text=help_text
    )


def _adventures(member: Membership) -> list[tuple[Any, str]]:
    return [("", "None"), *campaigns.adventures(member=member).values_list("pk", "name")]


class OpeningForm(forms.Form):
    """Opens an encounter or a scene. Fields that can't apply are left out."""

    name = LineField(help_text="The players see this.")
    with_heroes = forms.BooleanField(label="Bring in the heroes", required=False, initial=True)
    continues = _optional(
        "Cards", "Carrying on keeps the deck, the Doom Bank, and the heroes' hands and Health."
    )
    adventure = _optional("Adventure")
    hidden = forms.BooleanField(label="Prepare it unseen, and run it later", required=False)
    base = _optional("At a base", "Only its owner and their guests may enter.")
    invasion = forms.BooleanField(
        label="It is an invasion, of which the owner has had notice", required=False
    )

    def __init__(self, request: HttpRequest, member: Membership, *, scene: bool = False) -> None:
        super().__init__(posted(request), initial=request.GET.dict())
        earlier = encounters_of(member=member).filter(rules=Rules.CARDS, hidden=False)[:50]
        places = [
            (each.pk, each.name)
            for each in bases.bases(member=member)
            if member.is_gm or bases.is_host(each.owner, member)
        ]
        offering(
            self,
            continues=[("", "A fresh deck"), *((each.pk, f"Carry on from {each.name}") for each in earlier)],
            adventure=_adventures(member),
            base=[("", "None"), *places],
        )
        unwanted = {
            "continues": scene or member.campaign.rules != Rules.CARDS,
            "adventure": not member.is_gm,
            "hidden": not member.is_gm,
            "base": not places,
            "invasion": not (places and member.is_gm),
        }
        self.fields = {name: field for name, field in self.fields.items() if not unwanted.get(name)}


class EncounterSettingsForm(EditForm):
    name = LineField()
    adventure = _optional("Adventure")
    archived = forms.BooleanField(required=False, label="Archived: keep it off the campaign's page")

    def __init__(self, request: HttpRequest, member: Membership, encounter: Encounter) -> None:
        super().__init__(posted(request), initial=self.stored(encounter))
        offering(self, adventure=_adventures(member))

    @staticmethod
    def stored(encounter: Encounter) -> dict[str, Any]:
        return {"name": encounter.name, "archived": encounter.archived, "adventure": encounter.adventure_id}

    def clean_adventure(self) -> int:
        return self.cleaned_data["adventure"] or 0


class TicksField(forms.Field):
    """The values of the boxes that are ticked, of which there must be at least one."""

    widget = forms.CheckboxSelectMultiple

    def __init__(self, *, if_none: str) -> None:
        super().__init__(error_messages={"required": if_none})


def cleaned(form: forms.Form) -> dict[str, Any]:
    """Returns a form's values, or raises its errors as `Invalid`. For a form that isn't shown again."""
    if not form.is_valid():
        raise Invalid(" ".join(str(message) for errors in form.errors.values() for message in errors))
    return form.cleaned_data


class _AddableForm(forms.Form):
    """`combat/addable.html`: a box for each character, and beside it their number of copies."""

    character = TicksField(if_none="Tick at least one character to add.")

    def __init__(self, sent: QueryDict) -> None:
        super().__init__(sent)
        self.fields |= {f"copies.{each}": forms.Field(required=False) for each in self["character"].data}


def filled_fields(sent: QueryDict) -> dict[str, Any]:
    """Returns a command's own fields, for pydantic to check, less those left blank.

    A form names them `set.health` and so on.
    """
    box = ProseField()
    return {
        name.removeprefix(_OWN_FIELD): text
        for name, typed in sent.items()
        if name.startswith(_OWN_FIELD) and (text := box.to_python(typed))
    }


def additions(sent: QueryDict) -> list[dict[str, Any]]:
    """Returns the characters that are ticked in `combat/addable.html`, for pydantic to check."""
    chosen, shared = cleaned(_AddableForm(sent)), filled_fields(sent)
    return [
        shared | {"character": each, "copies": chosen[f"copies.{each}"] or 1} for each in chosen["character"]
    ]


def json_object(text: str) -> dict[str, Any]:
    """Reads the JSON object that our own page put in a control's value. Anything else reads as empty."""
    try:
        choice: dict[str, Any] = from_json(dict[str, Any], bounded(text))
    except ValidationError:
        return {}
    return choice
