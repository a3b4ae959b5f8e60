"""A character's Face tab: their emblem, and uploading and cropping a portrait."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaign.access.guards import signed_in
from campaign.models import User
from characters.models import Character
from characters.roster import portraits, restyling
from characters.roster.emblem_form import EmblemForm
from characters.roster.forms import PortraitForm
from characters.sheets import selectors as sheets
from plumbing.cropping import CropForm
from plumbing.pages import errors_as_messages, errors_into


def face_page(request: HttpRequest, user: User, character_id: int) -> HttpResponse:
    character, member = sheets.editable(user=user, character_id=character_id)
    if "follow_the_name" in request.POST:
        restyling.forget(user=user, character_id=character_id)
        messages.success(request, "The emblem is drawn from the name again.")
        return redirect("edit_face", character_id)
    emblem_form = EmblemForm(request.POST if "restyle" in request.POST else None, character)
    upload_form = PortraitForm(request.POST, request.FILES) if "upload" in request.POST else PortraitForm()
    crop_form = CropForm(
        request.POST if "crop" in request.POST else None,
        portraits.crop_of(character),
        character.portrait_version,
    )
    if emblem_form.is_valid():
        with errors_into(emblem_form):
            with emblem_form.saving(character, EmblemForm.stored) as changes:
                restyling.restyle(
                    user=user, character_id=character_id, changes=restyling.EmblemChange(**changes)
                )
            messages.success(request, _emblem_saved(character))
            return redirect("sheet", character_id)
    if upload_form.is_valid():
        with errors_into(upload_form):
            content = upload_form.cleaned_data["picture"].read()
            portraits.set_portrait(user=user, character_id=character_id, content=content)
            messages.success(request, "The portrait is up. Crop it, if you like.")
            return redirect("edit_face", character_id)
    if crop_form.is_valid():
        with errors_as_messages(request):
            seen = crop_form.cleaned_data["seen"]
            portraits.set_crop(user=user, character_id=character_id, crop=crop_form.crop(), seen=seen)
            return redirect("sheet", character_id)
        return redirect("edit_face", character_id)
    context = {
        "member": member,
        "character": character,
        "may_edit": True,
        "emblem_form": emblem_form,
        "upload_form": upload_form,
        "crop_form": crop_form,
        "has_earlier_portrait": sheets.has_earlier_portrait(character),
    }
    refused = emblem_form.errors or upload_form.errors or crop_form.errors
    return render(request, "characters/faces/face.html", context, status=400 if refused else 200)


edit_face = signed_in(face_page)


def _emblem_saved(character: Character) -> str:
    if character.portrait_version:
        return "The emblem is saved. It will show once the portrait is removed."
    return "The emblem is saved."


@signed_in
@require_safe
def whole_portrait(request: HttpRequest, user: User, character_id: int) -> HttpResponse:
    whole, _ = portraits.uncropped(user=user, character_id=character_id)
    return HttpResponse(whole, "image/webp", headers={"Cache-Control": "private, max-age=3600"})
