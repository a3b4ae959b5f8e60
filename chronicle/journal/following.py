"""Follows a `[[link]]` in talk or a post. To a player, a hidden subject is exactly like none."""

from typing import Literal

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe
from rest_framework.request import Request

from campaign import selectors as campaigns
from campaign.access.endpoint import Endpoint
from campaign.access.guards import signed_in
from campaign.models import User
from chronicle.journal import links
from plumbing.api.endpoint import operation
from plumbing.pages import LineField
from saga.values import Name, value


class _LinkForm(forms.Form):
    title = LineField()


@signed_in
@require_safe
def follow(request: HttpRequest, user: User, campaign_id: int) -> HttpResponse:
    member, form = campaigns.membership(user=user, campaign_id=campaign_id), _LinkForm(request.GET)
    if not form.is_valid():
        return redirect("journal", campaign_id)
    title = form.cleaned_data["title"]
    if target := links.named(title, member):
        return redirect(target.route, target.pk)
    context = {"member": member, "title": title, "where_to_write": links.where_to_write(title, member)}
    return render(request, "chronicle/journal/nowhere.html", context)


@value
class LinkQuery:
    title: Name


@value
class LinkSubject:
    kind: Literal["page", "character"]
    id: int
    path: str


@value
class FollowedLink:
    subject: LinkSubject | None
    """Null if there is nothing by that name that you may see."""


class FollowLink(Endpoint):
    @operation("journal", "follow_link", query=LinkQuery, returns=FollowedLink)
    def get(self, request: Request, campaign_id: int, query: LinkQuery) -> FollowedLink:
        """Where a `[[link]]` in talk or a post takes you."""
        target = links.named(query.title, campaigns.membership(user=self.user, campaign_id=campaign_id))
        if target is None:
            return FollowedLink(subject=None)
        path = reverse(target.route, args=[target.pk])
        kind: Literal["page", "character"] = "character" if target.route == "sheet" else "page"
        return FollowedLink(subject=LinkSubject(kind=kind, id=target.pk, path=path))
