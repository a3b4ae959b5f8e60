"""Serves a campaign's cover, and the page where a GM changes it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import get_conditional_response
from django.views.decorators.http import require_safe

from campaign import selectors as campaigns
from campaign.access.guards import signed_in
from campaign.models import User
from characters.roster.forms import PortraitForm
from chronicle.covers import selectors, services, skyline
from plumbing.asking import ask_first
from plumbing.cropping import CropForm
from plumbing.edits import mark
from plumbing.pages import errors_as_messages, errors_into, number_in


@signed_in
@require_safe
def picture(request: HttpRequest, user: User, campaign_id: int) -> HttpResponse:
    """Sends the GM's picture or the skyline. The address never changes, so browsers ask whether it has."""
    member = campaigns.membership(user=user, campaign_id=campaign_id)
    version = selectors.version(member=member)
    drawn = "" if version else skyline.svg(member.campaign.name)
    tag = f'"{version or mark(drawn)}"'
    response = get_conditional_response(request, etag=tag) or HttpResponse(
        drawn or selectors.picture(member=member), "image/svg+xml" if drawn else "image/webp"
    )
    response["ETag"], response["Cache-Control"] = tag, "private, no-cache"
    return response


@signed_in
@require_safe
def whole_picture(request: HttpRequest, user: User, campaign_id: int) -> HttpResponse:
    cover = selectors.uncropped(member=campaigns.membership(user=user, campaign_id=campaign_id))
    return HttpResponse(bytes(cover.whole), "image/webp", headers={"Cache-Control": "private, max-age=3600"})


@signed_in
def edit(request: HttpRequest, user: User, campaign_id: int) -> HttpResponse:
    member = campaigns.gm_membership(user=user, campaign_id=campaign_id)
    cover = selectors.outline(member=member)
    upload_form = PortraitForm(request.POST, request.FILES) if "upload" in request.POST else PortraitForm()
    crop_form = CropForm(
        request.POST if "crop" in request.POST else None,
        cover.crop if cover else None,
        cover.version if cover else 0,
    )
    if "remove" in request.POST:
        ask_first(
            request,
            "Remove the cover?",
            consequence="The picture is deleted for good, and the skyline comes back.",
            button="Remove the cover",
            back=request.path,
        )
        with errors_as_messages(request):
            services.remove(user=user, campaign_id=campaign_id, seen=number_in(request.POST, "remove"))
            return redirect("campaign", campaign_id)
        return redirect(request.path)
    if upload_form.is_valid():
        with errors_into(upload_form):
            content = upload_form.cleaned_data["picture"].read()
            services.set_cover(user=user, campaign_id=campaign_id, content=content)
            messages.success(request, "The cover is up. Crop it, if you like.")
            return redirect(request.path)
    if crop_form.is_valid():
        with errors_as_messages(request):
            seen = crop_form.cleaned_data["seen"]
            services.set_crop(user=user, campaign_id=campaign_id, crop=crop_form.crop(), seen=seen)
            return redirect("campaign", campaign_id)
        return redirect(request.path)
    context = {"member": member, "cover": cover, "upload_form": upload_form, "crop_form": crop_form}
    refused = upload_form.errors or crop_form.errors
    return render(request, "chronicle/covers/cover.html", context, status=400 if refused else 200)
