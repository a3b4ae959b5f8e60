"""Encrypts and signs pushes, with the site's own keys.

The library is slow to import, and has no wheels for some machines, so it is imported only when it is used.
"""

from functools import cache
from importlib.util import find_spec
from typing import Any

from django.conf import settings

from campaign.models import Device, PushKey


@cache
def is_installed() -> bool:
    return find_spec("webpush") is not None


def site_key() -> PushKey:
    """Returns the site's keys, making them if it has none. Of servers that race, the first one's are kept."""
    if found := PushKey.objects.first():
        return found
    from webpush.vapid import VAPID

    private, public, for_browsers = VAPID.generate_keys()
    made = {"private": private.decode(), "public": public.decode(), "for_browsers": for_browsers}
    return PushKey.objects.get_or_create(pk=1, defaults=made)[0]


def seal(device: Device, message: dict[str, str], *, seconds: int) -> tuple[bytes, dict[str, Any]]:
    """Returns the body and headers of a push that only this device can read, and that keeps for so long.

    It raises `ValueError` if the device's keys or address are no good.
    """
    from webpush import WebPush, WebPushSubscription

    key = site_key()
    sender = WebPush(key.private.encode(), key.public.encode(), settings.PUSH_CONTACT, ttl=seconds)
    keys = {"p256dh": device.p256dh, "auth": device.auth}
    sealed = sender.get(
        message, WebPushSubscription.model_validate({"endpoint": device.endpoint, "keys": keys})
    )
    return sealed.encrypted, dict(sealed.headers)
