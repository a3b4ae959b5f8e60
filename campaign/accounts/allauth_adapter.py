"""Fits allauth's messages, redirects and reset mail to this site."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.signals import password_changed, password_reset
from django.contrib import messages
from django.dispatch import receiver
from django.http import HttpRequest
from django.urls import reverse

from campaign.accounts import tokens
from campaign.models import User
from campaign.notifications import devices, mail
from plumbing.pages import public_url
from saga.lines import counted


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def add_message(
        self, request: Any, level: int, message_template: str = "", *args: Any, **kwargs: Any
    ) -> None:
        """Shows allauth's messages, except those about signing in or out, which is plain to see."""
        if "logged_" not in message_template:
            super().add_message(request, level, message_template, *args, **kwargs)

    def get_password_change_redirect_url(self, request: Any) -> str:
        return reverse("account")

    def send_password_reset_mail(self, user: User, email: str, context: dict[str, Any]) -> None:
        mail.queue_reset(user=user)

    def get_reset_password_from_key_url(self, key: str) -> str:
        """Builds a reset link on the configured address, never on a Host header that a stranger chose."""
        account, _, token = key.partition("-")
        path = reverse("account_reset_password_from_key", kwargs={"uidb36": account, "key": token})
        return public_url(self.request, path)


@receiver(password_reset)
def _after_a_reset(request: HttpRequest, user: User, **_: Any) -> None:
    """Revokes the user's tokens, since whoever had the old password may have made one."""
    if revoked := tokens.revoke_all(user=user):
        messages.info(request, f"This also revoked your {counted(revoked, 'API token')}.")


@receiver(password_changed)
def _after_a_change(request: HttpRequest, user: User, **_: Any) -> None:
    if kept := user.api_tokens.count():
        messages.info(
            request,
            f"You still have {counted(kept, 'API token')}. If someone else knew your password, revoke any "
            "below that you don't recognise.",
        )


@receiver([password_changed, password_reset])
def _end_pushes(request: HttpRequest, user: User, **_: Any) -> None:
    """Removes the user's devices, since a new password signs them out."""
    devices.remove_all(user=user)
