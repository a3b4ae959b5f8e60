"""The forms for a campaign's settings and its members."""

from typing import Any

from django import forms

from campaign.models import Campaign, Role, Rules
from plumbing.edits import EditForm
from plumbing.pages import LineField, ProseField
from saga.options import Options
from saga.values import dump, load

_OF_HARM = ("force_field", "hero_health", "knockback", "npc_recovery", "d20_damage")


class RoleForm(forms.Form):
    role = forms.TypedChoiceField(choices=Role.choices, coerce=Role)


class MemberForm(EditForm, RoleForm):
    pass


class DeletionForm(forms.Form):
    name = LineField(label="Type the campaign's name")


class CampaignForm(forms.Form):
    name = LineField()
    description = ProseField()
    rules = forms.TypedChoiceField(
        label="Rule set",
        choices=Rules.choices,
        coerce=Rules,
        help_text="Card play is for a group at one table or call. d20 scenes are written over days.",
    )


class CampaignSettingsForm(EditForm, CampaignForm):
    force_field = forms.ChoiceField(
        label="Force fields (C13)",
        choices=[("A", "A: they wear down"), ("B", "B: all or nothing")],
        help_text="Under A a field loses whatever beats it; under B its owner must hold it up by Willpower.",
    )
    hero_health = forms.ChoiceField(
        label="Heroes' wounds (C14)",
        choices=[("house", "Cost Health and cards"), ("cards_only", "Cost cards only")],
        help_text="With cards only, heroes have no Health, and are out when their hand is empty.",
    )
    knockback = forms.ChoiceField(
        label="Knockback (C12)",
        choices=[("heroes", "Throws heroes only"), ("everyone", "Throws everyone"), ("off", "Off")],
        help_text="Wounds above a target's Strength throw them up to four distance bands.",
    )
    npc_recovery = forms.ChoiceField(
        label="NPC recovery (B8)",
        choices=[("regeneration", "Only with Regeneration"), ("everyone", "Every NPC")],
        help_text="These NPCs regain Health on a positive Narrator card, as heroes do.",
    )
    turn_order = forms.ChoiceField(
        label="Turn order (C4)",
        choices=[("enforced", "Players wait for their turn"), ("free", "Players act when ready")],
        help_text="The initiative order is shown either way, and a GM can always act out of it.",
    )
    odds = forms.TypedChoiceField(
        label="Odds (B5, D2)",
        choices=[(True, "Shown"), (False, "Not shown")],
        coerce=lambda choice: choice == "True",
        help_text="The chance of success and the expected wounds, as a play is chosen. This applies at once.",
    )
    extra_event_cost = forms.IntegerField(
        label="Further Dramatic Events (C19)",
        min_value=0,
        max_value=99,
        required=False,
        help_text="Hero Points for each after the first; empty forbids them.",
    )
    events = forms.ChoiceField(
        label="Dramatic Events on offer (E10)",
        choices=[("dealt", "A fresh list each exchange"), ("hand", "Those on the cards held")],
        help_text="A fresh list is as long as the hero's full hand, and moves no card.",
    )
    thrown_weapons = forms.ChoiceField(
        label="Thrown weapons (E6)",
        choices=[("at_hand", "Stay at hand"), ("fetched", "Have to be fetched")],
        help_text="One that has to be fetched lies at its target's place until it is picked up.",
    )
    concentrated_fire = forms.ChoiceField(
        label="Concentrated fire in card play (E7)",
        choices=[("off", "Off"), ("on", "On")],
        help_text="Lets allies add their attacks to that of a leader with Tactics or Leadership.",
    )
    d20_damage = forms.ChoiceField(
        label="d20 damage (D5)",
        choices=[("rolled", "Rolled"), ("flat", "Flat")],
        help_text="Whether an attack's d20 adds to its damage in d20 play.",
    )

    def sections(self) -> dict[str, list[forms.BoundField]]:
        """Sorts the fields under the page's headings."""
        headings = dict.fromkeys(CampaignForm.base_fields, "The campaign") | dict.fromkeys(_OF_HARM, "Harm")
        found: dict[str, list[forms.BoundField]] = {}
        for field in self.visible_fields():
            found.setdefault(headings.get(field.name, "Turns and actions"), []).append(field)
        return found

    @staticmethod
    def stored(campaign: Campaign) -> dict[str, Any]:
        options: dict[str, Any] = dump(campaign.options)
        return options | {name: getattr(campaign, name) for name in CampaignForm.base_fields}

    def changes(self) -> dict[str, Any]:
        """Returns all the settings, with others' changes merged in, since the options are stored as one."""
        about = {name: self.cleaned_data[name] for name in CampaignForm.base_fields}
        options = {name: choice for name, choice in self.cleaned_data.items() if name not in about}
        return about | {"options": load(Options, options)}
