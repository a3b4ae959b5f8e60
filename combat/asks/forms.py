"""The form that calls for a check."""

from typing import Any

from django import forms
from django.http import QueryDict

from combat.forms import cleaned
from plumbing.pages import LineField
from saga.values import LONGEST_PHRASE


class _CheckForm(forms.Form):
    """`combat/asks/call.html`. The command checks the values."""

    prefix = "check"

    heroes = forms.Field(required=False, widget=forms.CheckboxSelectMultiple)
    ability = forms.CharField(error_messages={"required": "Choose an ability for the check."})
    skill = forms.CharField(required=False, empty_value=None)
    difficulty = forms.CharField(error_messages={"required": "Choose a difficulty for the check."})
    description = LineField(max_length=LONGEST_PHRASE, required=False)
    secret = forms.BooleanField(required=False)


def check_called(sent: QueryDict) -> dict[str, Any]:
    """Returns the `call_check` command that the form asks for, in either rule set, for pydantic to check."""
    return {"do": "call_check", **cleaned(_CheckForm(sent))}
