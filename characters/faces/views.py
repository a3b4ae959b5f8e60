"""Serves faces."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from characters.faces import drawing
from characters.faces.emblems import Emblem
from plumbing.problems import NotFound
from saga.values import load

_FOR_EVER = "public, max-age=31536000, immutable"


@require_safe
def emblem(request: HttpRequest, code: str) -> HttpResponse:
    """Its address holds only its design, so anyone may have it."""
    try:
        wanted = load(
            Emblem, dict(zip(("shape", "mark", "costume", "backdrop", "skin"), code.split("-"), strict=True))
        )
    except ValueError as error:
        raise NotFound from error
    return HttpResponse(drawing.svg(wanted), "image/svg+xml", headers={"Cache-Control": _FOR_EVER})
