"""The pages of an encounter's notes, and the buttons that read one aloud and take down what is shown."""

from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaign.access.guards import signed_in
from campaign.models import User
from combat.asks import exhibits, notes
from combat.asks.guards import as_gm
from combat.asks.note_forms import NoteEditForm, NoteForm
from combat.forms import cleaned
from combat.models import Encounter
from combat.talk import speech
from plumbing.asking import ask_first
from plumbing.pages import NumberField, errors_as_messages, errors_into, form_page, posted


class ButtonForm(forms.Form):
    key = forms.CharField(required=False, empty_value=None)
    """Sent by the tracker's script, which wants no page in reply."""
    seen = forms.CharField(required=False, empty_value=None)
    number = NumberField(required=False)


def _press(request: HttpRequest, encounter: Encounter, act: Callable[[], object]) -> HttpResponse:
    if "key" in request.POST:
        act()
        return HttpResponse(status=204)
    with errors_as_messages(request):
        act()
        return redirect(f"{encounter.get_absolute_url()}#latest")
    return redirect(encounter)


@signed_in
@require_POST
def take_down(request: HttpRequest, user: User, encounter_id: int) -> HttpResponse:
    encounter, _ = as_gm(user, encounter_id)
    number = cleaned(ButtonForm(request.POST))["number"]
    return _press(
        request, encounter, lambda: exhibits.take_down(user=user, encounter_id=encounter_id, number=number)
    )


@signed_in
@require_POST
def read_aloud(request: HttpRequest, user: User, encounter_id: int, note_id: int) -> HttpResponse:
    encounter, _ = as_gm(user, encounter_id)
    sent = cleaned(ButtonForm(request.POST))
    return _press(
        request,
        encounter,
        lambda: notes.read_aloud(
            user=user, encounter_id=encounter_id, note_id=note_id, seen=sent["seen"], key=sent["key"]
        ),
    )


@signed_in
def all_notes(request: HttpRequest, user: User, encounter_id: int) -> HttpResponse:
    """Lists the notes and adds one. With `at=table`, it is for the table's page to load and come back to."""
    encounter, member = as_gm(user, encounter_id)
    form, at_table = NoteForm(posted(request), auto_id="note-%s"), request.GET.get("at") == "table"
    if "key" in request.POST:
        notes.add_once(user=user, encounter_id=encounter_id, **cleaned(form))
        return HttpResponse(status=204)
    if form.is_valid():
        with errors_into(form):
            added = notes.add(user=user, encounter_id=encounter_id, **form.cleaned_data)
            if at_table:
                messages.success(request, f"{added.title} is in your notes.")
                return redirect(encounter)
            return redirect(f"{request.path}#note-{added.pk}")
    rows = [
        (each, speech.as_html(each.text, encounter.campaign_id), notes.state_of(each))
        for each in notes.notes(user=user, encounter_id=encounter_id)
    ]
    context = {"member": member, "encounter": encounter, "notes": rows}
    is_writing = form.is_bound or not (at_table and rows)
    return form_page(request, "combat/asks/notes.html", form, is_writing=is_writing, **context)


@signed_in
def one_note(request: HttpRequest, user: User, encounter_id: int, note_id: int) -> HttpResponse:
    encounter, member = as_gm(user, encounter_id)
    note = notes.note(user=user, encounter_id=encounter_id, note_id=note_id)
    listing = reverse("encounter_notes", args=[encounter_id])
    if "delete" in request.POST:
        consequence = "It goes for good. Whatever has been read aloud stays in the log."
        ask_first(
            request, f"Delete {note.title}?", consequence=consequence, button="Delete it", back=request.path
        )
        notes.delete(user=user, encounter_id=encounter_id, note_id=note_id)
        return redirect(listing)
    form = NoteEditForm(posted(request), initial=vars(note))
    if form.is_valid():
        with errors_into(form), form.saving(note) as changes:
            notes.change(user=user, encounter_id=encounter_id, note_id=note_id, **changes)
            return redirect(f"{listing}#note-{note_id}")
    return form_page(request, "combat/asks/note.html", form, member=member, encounter=encounter, note=note)
