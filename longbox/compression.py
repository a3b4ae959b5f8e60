"""Compresses styles and scripts. WhiteNoise does so only for files that have been through `collectstatic`."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

Handler = Callable[[HttpRequest], HttpResponseBase]


def styles_and_scripts(get_response: Handler) -> Handler:
    """A middleware, which goes before WhiteNoise's."""
    gzip = GZipMiddleware(get_response)

    def respond(request: HttpRequest) -> HttpResponseBase:
        is_text = request.path.startswith(settings.STATIC_URL) and request.path.endswith((".css", ".js"))
        if not is_text or "HTTP_RANGE" in request.META:
            return get_response(request)
        # Compression marks a tag as weak on its way out, and WhiteNoise knows only the strong one.
        if tag := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = tag.removeprefix("W/")
        return gzip.process_response(request, get_response(request))

    return respond
