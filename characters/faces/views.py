"""Serves faces, to pages and to the API."""

import base64

from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_safe
from rest_framework.request import Request

from campaign.access.endpoint import Endpoint
from campaign.access.guards import signed_in
from campaign.models import User
from characters.faces import addresses, drawing, emblems
from characters.models import Portrait
from plumbing.api.endpoint import operation
from plumbing.problems import NotFound
from saga.values import value


@require_safe
def emblem(request: HttpRequest, code: str) -> HttpResponse:
    """Draws an emblem. Its address holds only its design, so anyone may have it."""
    try:
        wanted = emblems.from_code(code)
    except ValueError as error:
        raise NotFound("There is no such emblem.") from error
    return HttpResponse(
        drawing.svg(wanted), "image/svg+xml", headers={"Cache-Control": "public, max-age=604800"}
    )


def _signed_portrait(user: User, character_id: int, signature: str) -> bytes:
    portraits = Portrait.objects.filter(character=character_id, character__campaign__memberships__user=user)
    found = portraits.values_list("character__portrait_version", "webp").first()
    if not (found and constant_time_compare(signature, addresses.signature(character_id, found[0]))):
        raise NotFound
    return bytes(found[1])


@signed_in
@require_safe
def face(request: HttpRequest, user: User, character_id: int, signature: str) -> HttpResponse:
    webp = _signed_portrait(user, character_id, signature)
    return HttpResponse(webp, "image/webp", headers={"Cache-Control": "private, max-age=86400"})


@value
class FaceContent:
    picture: str
    """A WebP, in base64."""


class Face(Endpoint):
    @operation("characters", "get_face", returns=FaceContent)
    def get(self, request: Request, character_id: int, signature: str) -> FaceContent:
        """The portrait that a `face` beginning with `/faces/` names, until it is changed."""
        webp = _signed_portrait(self.user, character_id, signature)
        return FaceContent(picture=base64.b64encode(webp).decode())
