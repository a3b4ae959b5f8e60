"""A character's Manage tab: their player, tags, share link and the archive."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaign import selectors as campaigns
from campaign.access.guards import signed_in
from campaign.models import Membership, User
from characters.models import Character, Kind
from characters.roster import portraits
from characters.roster.face_views import face_page
from characters.roster.forms import ArrangementForm, SwapPortraitForm, arrangement_of
from characters.sheets import arranging
from characters.sheets import selectors as sheets
from characters.sheets.fields import values_of
from plumbing.asking import ask_first
from plumbing.pages import errors_as_messages, errors_into, form_page, posted, public_url


def _ask_about(request: HttpRequest, character: Character, member: Membership, form: ArrangementForm) -> None:
    """Asks before a change that shows the sheet to someone new, or that its maker can't take back."""
    changes, name = form.changes(), character.name
    kind, owner = changes.get("kind"), changes.get("owner")
    if kind == Kind.HERO and character.approved:
        heading, button = f"Make {name} a hero?", "Make them a hero"
        consequence = "Everyone in the campaign will be able to read their sheet and their tags."
    elif kind == Kind.NPC and character.share_token:
        heading, button = f"Make {name} an NPC?", "Make them an NPC"
        consequence = "Their share link will stop working for good."
    elif kind != Kind.NPC and isinstance(owner, int):
        player = form.players[owner]
        heading, button = f"Hand {name} to {player}?", "Hand them over"
        consequence = (
            f"{player} will play them, and can read their private notes, ledger, history and any draft."
        )
    elif owner == "nobody" and not member.is_gm:
        heading, button = f"Give {name} up?", "Give them up"
        consequence = "The GMs will run them, and only a GM can give them back to you."
    else:
        return
    ask_first(request, heading, consequence=consequence, button=button, back=request.path)


@signed_in
def manage(request: HttpRequest, user: User, character_id: int) -> HttpResponse:
    if "upload" in request.POST:  # Released pages send a portrait here.
        return face_page(request, user, character_id)
    character, member = sheets.editable(user=user, character_id=character_id)
    people, tags = campaigns.members(member=member), sheets.tags_of(character, member)
    form = ArrangementForm(
        posted(request),
        character=character,
        members=people,
        gm=member.is_gm,
        tags=tags,
    )
    if form.is_valid():
        _ask_about(request, character, member, form)
        with errors_into(form):
            with form.saving(
                character, lambda now: arrangement_of(now, sheets.tags_of(now, member))
            ) as changes:
                arrangement = arranging.Arrangement(**changes)
                character, _ = arranging.arrange(user=user, character_id=character_id, changes=arrangement)
            messages.success(request, "Saved.")
            return (
                redirect("sheet", character_id)
                if sheets.may_edit(character, member)
                else redirect("roster", member.campaign_id)
            )
    link = character.share_token and public_url(
        request, reverse("shared_sheet", args=[character.share_token])
    )
    others = [
        each.campaign
        for each in campaigns.memberships_of(user=user)
        if each.campaign_id != member.campaign_id and (each.is_gm or (each.plays and character.is_hero))
    ]
    context = {"member": member, "character": character, "may_edit": True, "link": link}
    return form_page(request, "characters/roster/manage.html", form, other_campaigns=others, **context)


@signed_in
@require_POST
def switch(request: HttpRequest, user: User, character_id: int) -> HttpResponse:
    """Does what a button of the Manage or Face tab says, for those that have nothing to fill in."""
    character, _ = sheets.editable(user=user, character_id=character_id)
    button, seen = request.POST.get("to"), values_of(SwapPortraitForm(request.POST))["portrait"]
    ask = partial(ask_first, request, back=reverse("manage_character", args=[character_id]))
    if button == "share":
        arranging.share(user=user, character_id=character_id, on=True)
    elif button == "unshare":
        ask(
            f"Revoke the link to {character.name}?",
            consequence="It will stop working wherever it has been posted. A new link has another address.",
            button="Revoke the link",
        )
        arranging.share(user=user, character_id=character_id, on=False)
    elif button == "no_portrait":
        ask(
            f"Remove {character.name}'s portrait?",
            consequence="It is deleted for good, with the one before it.",
            button="Remove the portrait",
            back=reverse("edit_face", args=[character_id]),
        )
        with errors_as_messages(request):
            portraits.remove(user=user, character_id=character_id, seen=seen)
        return redirect("edit_face", character_id)
    elif button == "earlier_portrait":
        with errors_as_messages(request):
            portraits.swap(user=user, character_id=character_id, seen=seen)
        return redirect("edit_face", character_id)
    else:
        changes = arranging.Arrangement(archived={"archive": True, "restore": False}.get(button or ""))
        arranging.arrange(user=user, character_id=character_id, changes=changes)
        return redirect("sheet", character_id)
    return redirect("manage_character", character_id)
