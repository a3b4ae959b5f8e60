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
        if not is_text:
            return get_response(request)
        # Compression marks a tag as weak on its way out, and WhiteNoise knows only the strong one.
        if tag := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = tag.removeprefix("W/")
        response = get_response(request)
        # A 304 may have no body, not even gzip's header, and a 206 counts the file's own bytes.
        return gzip.process_response(request, response) if response.status_code == 200 else response

    return respond
