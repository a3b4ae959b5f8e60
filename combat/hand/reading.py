"""Turns a press in the GM's hand into the `intervene` command that the API takes."""

from typing import Any

from django import forms
from django.http import QueryDict
from pydantic import BaseModel, ValidationError

from combat.forms import cleaned
from combat.hand.buttons import PREFIX
from plumbing.json_limits import bounded
from plumbing.pages import LineField, ProseField
from plumbing.problems import Invalid
from saga.effects.vocabulary import LARGEST_AMOUNT
from saga.sheet import MOST_HEALTH


class _Press(BaseModel):
    """What `combat.hand.buttons.pressing` wrote."""

    tool: str
    among: list[str]
    only: str | None = None
    given: dict[str, str | int | bool | None]


def _number(what: str, least: int, most: int, *, required: bool = True) -> forms.IntegerField:
    message = f"Give {what} as a whole number from {least} to {most}."
    messages = dict.fromkeys(("required", "invalid", "min_value", "max_value"), message)
    return forms.IntegerField(min_value=least, max_value=most, required=required, error_messages=messages)


def _words(if_none: str = "") -> LineField:
    return LineField(required=bool(if_none), error_messages={"required": if_none})


class _ToolForm(forms.Form):
    """One tool's fields. The command checks the values of its menus."""

    def how(self) -> dict[str, Any]:
        return {name: value for name, value in cleaned(self).items() if value not in ("", None)}


class _HarmForm(_ToolForm):
    damage = _number("the damage", 1, MOST_HEALTH)
    kind = _words()
    name = _words()
    avoid_with = _words()
    difficulty = _words()


class _HealForm(_ToolForm):
    amount = _number("the Health to give back", 1, MOST_HEALTH)


class _ImposeForm(_ToolForm):
    condition = _words("Pick a condition, or type its name.")
    n = _number("the condition's number", 0, LARGEST_AMOUNT, required=False)
    lasts = _words()
    source = _words()

    def clean_source(self) -> str:
        """A menu whose choice has gone sends nothing at all, which must not pass for the nearest foe."""
        if self.add_prefix("source") not in self.data:
            raise forms.ValidationError("Whoever they were to fear or obey has gone. Choose again.")
        source: str = self.cleaned_data["source"]
        return source


class _EndForm(_ToolForm):
    condition = _words("Pick the condition to end.")
    subject = forms.CharField(required=False, strip=False)

    def how(self) -> dict[str, Any]:
        """A chip says which it is even when that is none; the panel's button ends all of the name."""
        which = {"subject": cleaned(self)["subject"]} if self.add_prefix("subject") in self.data else {}
        return super().how() | which


class _ShiftForm(_ToolForm):
    of = _words("Pick the ability or power to shift.")
    amount = _number("the shift", -LARGEST_AMOUNT, LARGEST_AMOUNT)
    lasts = _words()


class _SuppressForm(_ToolForm):
    power = _words("Pick the power to suppress.")
    lasts = _words()


class _ModifierForm(_ToolForm):
    amount = _number("the modifier", -LARGEST_AMOUNT, LARGEST_AMOUNT)
    reason = _words("Give a reason for the modifier. It is shown in the sum.")


class _ObjectForm(_ToolForm):
    name = _words()
    kind = _words()
    """The name of a ready-made one."""
    material = _number("the material strength", 0, LARGEST_AMOUNT)
    weight = _number("the weight", 0, LARGEST_AMOUNT, required=False)
    speed = _number("the speed", 1, LARGEST_AMOUNT, required=False)
    wall = forms.BooleanField(required=False)

    def how(self) -> dict[str, Any]:
        how = super().how()
        kind = how.pop("kind", "")
        if not (kind or "name" in how):
            raise Invalid("Give the object a name.")
        return {"name": f"{kind} wall" if how["wall"] and "speed" not in how else kind} | how


class _SideForm(_ToolForm):
    side = _words()
    bystander = forms.BooleanField(required=False)

    def how(self) -> dict[str, Any]:
        chosen = cleaned(self)
        if not (chosen["side"] or chosen["bystander"]):
            raise Invalid("Pick a side, or name a new one.")
        return {"side": None if chosen["bystander"] else chosen["side"]}


class _AnswerForm(_ToolForm):
    text = ProseField()
    privately = forms.BooleanField(required=False)

    def clean_text(self) -> str:
        text: str = self.cleaned_data["text"]
        if not text:
            raise forms.ValidationError("Say what happens.")
        return text


_FORMS: dict[str, type[_ToolForm]] = {
    "harm": _HarmForm,
    "heal": _HealForm,
    "impose": _ImposeForm,
    "end": _EndForm,
    "shift": _ShiftForm,
    "suppress": _SuppressForm,
    "modifier": _ModifierForm,
    "object": _ObjectForm,
    "side": _SideForm,
    "answer": _AnswerForm,
}


class _PanelForm(forms.Form):
    tool = forms.Field(required=False)
    who = forms.Field(required=False, widget=forms.CheckboxSelectMultiple)


def was_pressed(sent: QueryDict) -> bool:
    """Whether this post comes from the GM's hand, or from the End button of a condition."""
    return sent.get("command", "").startswith(PREFIX)


def command(sent: QueryDict) -> dict[str, Any]:
    """Returns the command that was asked for, for pydantic to check."""
    try:
        press = _Press.model_validate_json(bounded(sent.get("command", "").removeprefix(PREFIX)))
    except ValidationError as error:
        raise Invalid("That button isn't one of the GM's tools.") from error
    picked = cleaned(_PanelForm(sent, prefix="hand"))
    tool = press.tool or picked["tool"]
    if tool not in _FORMS:
        raise Invalid("Pick one of the tools.")
    who = [press.only] if press.only else _subjects(picked["who"] or [], press.among)
    if not who and tool != "object":
        raise Invalid("Tick at least one character.")
    fields = sent.dict() | {f"hand-{tool}-{name}": value for name, value in press.given.items()}
    how = _FORMS[tool](fields, prefix=f"hand-{tool}").how()
    return {"do": "intervene", "who": who, "how": {"tool": tool} | how}


def _subjects(ticked: list[str], among: list[str]) -> list[str]:
    """Those who are ticked and whom the button can apply to."""
    if not (among and ticked):
        return ticked
    fitting = [each for each in ticked if each in among]
    if not fitting:
        raise Invalid("Nobody who is ticked has that.")
    return fitting
