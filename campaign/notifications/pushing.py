"""Sends the pushes that are due, under the webhooks' address rules."""

import time
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from campaign.models import Device, Membership, Push
from campaign.notifications import addresses, delivering, devices, sealing
from campaign.notifications.senders import Senders
from saga.values import LONGEST_PHRASE

KEPT_FOR = timedelta(days=1)
"""Here and at the push service together."""
FIRST_RETRY_SECONDS = 10
MOST_ATTEMPTS = 8
"""About twenty minutes of them."""
_GONE = (404, 410)


def _due() -> QuerySet[Push]:
    return Push.objects.filter(not_before__lte=timezone.now())


def due() -> list[int]:
    """Lists the users who have a push that is due."""
    return list(_due().values_list("device__user", flat=True).distinct())


def send_due() -> None:
    """Hands each user to a sender, so that one person's slow devices take up only one."""
    if sealing.is_installed():
        _senders.hand_out(due())


def drain(user_id: int) -> None:
    """Sends a user's due pushes, for one turn. A lease keeps other servers off each."""
    Push.objects.filter(created__lte=timezone.now() - KEPT_FOR).delete()
    Device.objects.filter(devices.signed_out(), user_id=user_id).delete()
    turn_ends = time.monotonic() + delivering.TURN_SECONDS
    for push in list(_due().filter(device__user=user_id).select_related("device", "campaign").order_by("pk")):
        if time.monotonic() >= turn_ends:
            return
        if not _due().filter(pk=push.pk).update(not_before=timezone.now() + delivering.LEASE):
            continue
        if _is_still_theirs(push):
            _attempt(push)
        else:
            push.delete()


def _is_still_theirs(push: Push) -> bool:
    seats = Membership.objects.filter(user=push.device.user_id, user__is_active=True)
    return push.campaign_id is None or seats.filter(campaign=push.campaign_id).exists()


def _attempt(push: Push) -> None:
    device = Device.objects.filter(pk=push.device_id)
    try:
        status, retry_after = _post(push)
        trouble = "" if 200 <= status < 300 else f"Its push service answered HTTP {status}."
    except addresses.Unreachable as error:
        status, retry_after, trouble = 0, "", str(error)[:LONGEST_PHRASE]
    if status in _GONE:
        device.delete()
        return
    if trouble != push.device.trouble:
        device.update(trouble=trouble)
    may_pass = status in (0, 429) or status >= 500
    if may_pass and push.attempts + 1 < MOST_ATTEMPTS:
        wait = timedelta(seconds=delivering.seconds_in(retry_after) or FIRST_RETRY_SECONDS * 2**push.attempts)
        Push.objects.filter(pk=push.pk).update(attempts=push.attempts + 1, not_before=timezone.now() + wait)
    else:
        push.delete()


def _post(push: Push) -> tuple[int, str]:
    devices.require_https(push.device.endpoint)
    message = {
        "kind": push.kind,
        "title": push.get_kind_display(),
        "body": push.campaign.name if push.campaign else "Longbox",
        "path": push.path,
    }
    left = push.created + KEPT_FOR - timezone.now()
    body, headers = sealing.seal(push.device, message, seconds=max(int(left.total_seconds()), 0))
    headers |= {"Content-Type": "application/octet-stream", "Urgency": "high", "User-Agent": "Longbox"}
    return addresses.post(push.device.endpoint, body, headers)


_senders = Senders("Pushes to user", drain, threads=delivering.SENDERS)
