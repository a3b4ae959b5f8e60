"""Sending what is queued. Each webhook gets its news in order, so one that fails holds back the rest."""

import re
import time
from datetime import timedelta
from typing import Any

from django.utils import timezone
from django.utils.http import parse_http_date_safe
from standardwebhooks import Webhook as Signer

from campaign.models import Delivery, DeliveryOutcome, Webhook, WebhookFormat
from campaign.notifications import addresses, discord
from campaign.notifications.senders import Senders
from saga.values import LONGEST_PHRASE

LEASE = timedelta(seconds=60)
SENDERS = 16
TURN_SECONDS = 5
LONGEST_WAIT_SECONDS = 600
LONGEST_ASKED_SECONDS = 86_400
MOST_ATTEMPTS = 1000
"""About a week of them."""
KEPT_FOR = timedelta(days=30)
_REJECTIONS = (400, 413, 422)
"""These are about the one message. Any other failure may be the receiver's being down."""


def due() -> list[int]:
    waiting = Delivery.objects.filter(outcome=DeliveryOutcome.WAITING).values("webhook")
    return list(
        Webhook.objects.filter(pk__in=waiting, paused="", not_before__lte=timezone.now()).values_list(
            "pk", flat=True
        )
    )


def deliver_due() -> None:
    """Hands each webhook that is due to a sender. A slow receiver takes up one, and only for a turn."""
    _senders.hand_out(due())


def drain(webhook_id: int, most: int = 50) -> None:
    """Sends a webhook's waiting messages in order, for one turn.

    A lease keeps other servers off. If this one dies, the lease runs out and the message goes again.
    """
    hooks = Webhook.objects.filter(pk=webhook_id, paused="")
    turn_ends = time.monotonic() + TURN_SECONDS
    for _ in range(most):
        if not hooks.filter(not_before__lte=timezone.now()).update(not_before=timezone.now() + LEASE):
            return
        waiting = Delivery.objects.filter(webhook_id=webhook_id, outcome=DeliveryOutcome.WAITING)
        delivery = waiting.select_related("webhook").order_by("pk").first()
        hooks.update(**(_attempt(delivery) if delivery else {"not_before": timezone.now()}))
        if delivery is None:
            Delivery.objects.filter(
                webhook_id=webhook_id, last_attempt__lt=timezone.now() - KEPT_FOR
            ).delete()
        if delivery is None or time.monotonic() >= turn_ends:
            return


def _attempt(delivery: Delivery) -> dict[str, Any]:
    """Tries one delivery, and returns what should then change on its webhook."""
    now, hook = timezone.now(), delivery.webhook
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "Longbox",
        "webhook-id": delivery.message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Signer(hook.secret).sign(delivery.message_id, now, delivery.body),
    }
    url = discord.versioned(hook.url) if hook.format == WebhookFormat.DISCORD else hook.url
    try:
        status, retry_after = addresses.post(url, delivery.body.encode(), headers)
        answer = f"HTTP {status}"
    except addresses.Unreachable as error:
        status, retry_after, answer = 0, "", str(error)[:LONGEST_PHRASE]
    outcome = (
        DeliveryOutcome.SENT
        if 200 <= status < 300
        else DeliveryOutcome.REJECTED
        if status in _REJECTIONS
        else DeliveryOutcome.WAITING
    )
    attempts = delivery.attempts + 1
    hook.deliveries.filter(pk=delivery.pk).update(
        outcome=outcome, attempts=attempts, last_attempt=now, last_answer=answer
    )
    asked = seconds_in(retry_after)
    if outcome != DeliveryOutcome.WAITING:
        return {"not_before": timezone.now() + timedelta(seconds=asked)}
    wait = timedelta(seconds=asked or min(2 ** min(attempts, 10), LONGEST_WAIT_SECONDS))
    return {"not_before": timezone.now() + wait, "paused": _reason_to_pause(hook, status, attempts)}


def seconds_in(retry_after: str) -> float:
    """Reads a Retry-After, which is a number of seconds or a date."""
    if re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,20})?", retry_after):
        seconds = float(retry_after)
    else:
        seconds = (parse_http_date_safe(retry_after) or 0) - time.time()
    return min(max(seconds, 0), LONGEST_ASKED_SECONDS)


def _reason_to_pause(hook: Webhook, status: int, attempts: int) -> str:
    if status == 410:
        return "The receiver says that it has gone."
    if hook.format == WebhookFormat.DISCORD and status in discord.GONE:
        return "Discord no longer knows this address. Delete this webhook, and add one with a new address."
    return "It has failed for too long." if attempts >= MOST_ATTEMPTS else ""


_senders = Senders("Webhook", drain, threads=SENDERS)
