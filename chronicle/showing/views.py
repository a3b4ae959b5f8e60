"""The page on which a GM picks what to show. The table loads its forms from here."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaign.access import receipts
from campaign.access.guards import signed_in
from campaign.models import Membership, User
from chronicle.journal import selectors as journal
from chronicle.models import PageKind
from chronicle.showing import services
from combat.asks import exhibits
from combat.asks.guards import as_gm
from combat.forms import cleaned
from combat.talk import writing
from plumbing import pictures
from plumbing.pages import LineField, errors_into, offering


class PickForm(forms.Form):
    what = forms.ChoiceField(
        label="A handout or an NPC",
        error_messages={
            "required": "Choose what to show.",
            "invalid_choice": "That is no longer there to show.",
        },
        help_text="They get a page without the GMs' part, or an NPC's face, name and description.",
    )
    keep = forms.BooleanField(label="Let them keep a hidden page in the journal", required=False)

    def __init__(self, sent: Mapping[str, Any] | None, member: Membership) -> None:
        super().__init__(sent, auto_id="show-%s")
        handouts: list[tuple[str, str]] = []
        others: list[tuple[str, str]] = []
        for pk, title, kind, hidden in journal.pages(member=member).values_list(
            "pk", "title", "kind", "hidden"
        ):
            group = handouts if kind == PageKind.HANDOUT else others
            group.append((f"page {pk}", f"{title} (hidden)" if hidden else title))
        npcs = [(f"npc {pk}", name) for pk, name in exhibits.npcs(member)]
        groups: dict[str, Any] = {"Handouts": handouts, "NPCs": npcs, "Other pages": others}
        offering(self, what=[("", "Choose…"), *((title, group) for title, group in groups.items() if group)])


class UploadForm(forms.Form):
    picture = forms.FileField(
        label="Or a picture",
        help_text=pictures.HELP,
        error_messages={"required": "Choose a picture to show."},
        widget=forms.FileInput({"accept": pictures.ACCEPT, "data-largest": pictures.LARGEST_FILE}),
    )
    title = LineField(label="What it shows", required=False)


@signed_in
def show(request: HttpRequest, user: User, encounter_id: int) -> HttpResponse:
    encounter, member = as_gm(user, encounter_id)
    uploading = "title" in request.POST
    picking = request.method == "POST" and not uploading
    pick = PickForm(request.POST if picking else None, member)
    upload = UploadForm(request.POST if uploading else None, request.FILES or None, auto_id="show-%s")
    form = upload if uploading else pick
    if key := request.POST.get("key"):  # The tracker's script wants no page in reply.
        _show(user, encounter_id, cleaned(form), key)
        return HttpResponse(status=204)
    if form.is_valid():
        with errors_into(form):
            _show(user, encounter_id, form.cleaned_data, None)
            return redirect(encounter)
    context = {"member": member, "encounter": encounter, "pick": pick, "upload": upload}
    return render(request, "chronicle/showing/show.html", context, status=400 if form.errors else 200)


def _show(user: User, encounter_id: int, chosen: Mapping[str, Any], key: str | None) -> None:
    content = chosen["picture"].read() if "picture" in chosen else None
    if key:  # After a reply is lost, something else under the same key is a new exhibit.
        sent = writing.as_sent(f"{key} {chosen.get('what')} {chosen.get('title')}", content)
        key = receipts.fingerprint(sent.encode())
    if content is not None:
        title = chosen["title"]
        exhibits.show_picture(user=user, encounter_id=encounter_id, content=content, title=title, key=key)
        return
    kind, pk = chosen["what"].split()
    if kind == "page":
        services.show_page(
            user=user, encounter_id=encounter_id, page_id=int(pk), keep=chosen["keep"], key=key
        )
    else:
        exhibits.show_npc(user=user, encounter_id=encounter_id, character_id=int(pk), key=key)
