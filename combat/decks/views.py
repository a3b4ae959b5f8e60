"""The deck's page, and the injury table's."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaign import selectors as campaigns
from campaign.access.guards import signed_in
from campaign.models import Campaign, Membership, User
from characters.roster.import_form import UploadForm, into_the_box
from characters.rules.selectors import table_definitions
from characters.sheets.fields import filled_in, number, rows_of
from combat.decks import services
from plumbing.asking import ask_first
from plumbing.edits import ListEdit, locked
from plumbing.office import imports
from plumbing.pages import LineField, errors_into, form_page, offering, posted
from saga import deck_file
from saga.catalogue.conditions import COMMON
from saga.deck import HIGHEST_CARD, Suit
from saga.effects.vocabulary import LARGEST_AMOUNT
from saga.injuries import INJURIES, Injury
from saga.values import LONGEST_PHRASE, dump


class DeckForm(UploadForm):
    file = forms.FileField(
        label="A CSV, .xlsx or .ods file",
        required=False,
        widget=forms.FileInput({"data-largest": deck_file.LARGEST_FILE}),
    )
    text = forms.CharField(
        label="Or cells pasted from the spreadsheet",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 5, "class": "mono", "data-largest": deck_file.LARGEST_FILE}),
    )

    def clean_file(self) -> str:
        return self.text_of_file(imports.deck)


def _use_deck(request: HttpRequest, member: Membership, text: str | None, remarks: tuple[str, ...]) -> None:
    user, campaign = member.user, member.campaign
    found = None if text is None else services.read_deck(user=user, campaign_id=campaign.pk, text=text)
    if campaign.stored_deck and not (found and found.cards == campaign.deck):
        lost = f"Its {len(campaign.deck)} cards will be gone, unless you download them first."
        ask_first(
            request,
            "Replace this campaign's own deck?" if found else "Give up this campaign's own deck?",
            consequence=" ".join([lost, *((*remarks, *found.warnings) if found else ())]),
            button=f"Use the new deck of {len(found.cards)} cards" if found else "Go back to our deck",
            back=request.path,
        )
    warnings = services.import_deck(user=user, campaign_id=campaign.pk, text=text)
    messages.success(request, "Saved. New encounters that take a fresh deck use this one.")
    if found and (remarks or warnings):
        messages.warning(request, " ".join([*remarks, *warnings]))


@signed_in
def deck(request: HttpRequest, user: User, campaign_id: int) -> HttpResponse:
    member = campaigns.membership(user=user, campaign_id=campaign_id)
    if request.method == "POST":
        campaigns.require_gm(member)
    if "download" in request.GET:
        response = HttpResponse(
            "\ufeff" + deck_file.write(member.campaign.deck), content_type="text/csv; charset=utf-8"
        )
        response["Content-Disposition"] = 'attachment; filename="deck.csv"'
        return response
    form = DeckForm(posted(request), request.FILES or None)
    form.account = user.pk
    if form.is_valid():
        text = form.cleaned_data["file"] or form.cleaned_data["text"]
        if form.cleaned_data["file"]:
            into_the_box(request, user, form, text)
        with errors_into(form):
            _use_deck(request, member, None if "ours" in request.POST else text, form.remarks)
            return redirect(request.path)
    cards = member.campaign.deck
    suits = [(suit, [card for card in cards if card.suit is suit]) for suit in Suit]
    auras = Counter(card.aura.value for card in cards)
    return form_page(
        request, "combat/decks/deck.html", form, member=member, cards=cards, suits=suits, auras=dict(auras)
    )


class InjuryForm(forms.Form):
    up_to = number(1, HIGHEST_CARD, label="Up to a card of")
    name = LineField()
    description = LineField(max_length=LONGEST_PHRASE, required=False)
    until = forms.ChoiceField(
        label="Lasts",
        initial="removed",
        choices=[
            ("removed", "Until the GM ends it"),
            ("positive_aura", "Until a positive aura"),
            ("exchanges", "Through the next exchange"),
            ("fight_ends", "Until the fight ends"),
        ],
    )
    outcome = forms.ChoiceField(
        initial="condition",
        choices=[("condition", "A condition"), ("out", "Also knocks out"), ("fatal", "Fatal")],
    )
    imposes = forms.ChoiceField(required=False)
    n = number(0, LARGEST_AMOUNT, "the usual", required=False, label="With the number")


class _InjuryRow(InjuryForm):
    """A row that offers one campaign's conditions."""

    def __init__(self, *args: Any, conditions: Iterable[str] = (), **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        offering(self, imposes=[("", "No effect"), *((name, name) for name in conditions)])


def _spelt_out(table: Iterable[Injury]) -> list[Injury]:
    """Has each row name its condition, where it has been going by our injury of the same name."""
    return [replace(row, imposes=row.condition[0], n=row.condition[1]) for row in table]


def _conditions_to_offer(campaign: Campaign) -> list[str]:
    own = (each.name for each in table_definitions(campaign) if each.section == "condition")
    in_use = (row.condition[0] for row in (*INJURIES, *campaign.injuries))
    return sorted({*(each.name for each in COMMON), *own, *filter(None, in_use)})


def _by_card(table: Iterable[Injury]) -> dict[str, Injury]:
    return {f"the row up to {row.up_to}": row for row in table}


def _save_injuries(
    request: HttpRequest, member: Membership, edit: ListEdit, mine: tuple[Injury, ...]
) -> None:
    if member.campaign.stored_injuries and not mine:
        ask_first(
            request,
            "Give up this campaign's own injury table?",
            consequence=f"These will be gone: {', '.join(row.name for row in member.campaign.injuries)}.",
            button="Go back to our table",
            back=request.path,
        )
    with locked(member.campaign) as campaign:
        rows = edit.merged(_by_card(mine), _by_card(_spelt_out(campaign.injuries))) if mine else {}
        services.set_injuries(user=member.user, campaign_id=campaign.pk, rows=list(rows.values()))
    messages.success(request, "Saved. It applies from the next fight.")


@signed_in
def injuries(request: HttpRequest, user: User, campaign_id: int) -> HttpResponse:
    member = campaigns.membership(user=user, campaign_id=campaign_id)
    if request.method == "POST":
        campaigns.require_gm(member)
    table = _spelt_out(member.campaign.injuries)
    rows = rows_of(_InjuryRow, HIGHEST_CARD)(
        posted(request),
        prefix="injuries",
        initial=None if request.POST else [dump(row) for row in table],
        form_kwargs={"conditions": _conditions_to_offer(member.campaign)},
    )
    edit, whole = ListEdit(posted(request), _by_card(table)), forms.Form(posted(request))
    if rows.is_valid() and whole.is_valid():
        with errors_into(whole):
            mine = services.injury_table([{"imposes": ""} | each for each in map(filled_in, rows) if each])
            _save_injuries(request, member, edit, mine)
            return redirect(request.path)
    context = {"member": member, "rows": rows, "edit": edit, "form": whole, "injuries": table}
    return render(request, "combat/decks/injuries.html", context, status=400 if rows.is_bound else 200)
