"""Accounts and passwords."""

import re
import unicodedata

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import IntegrityError, transaction

from campaign import selectors
from campaign.access.reset_links import reset_path
from campaign.accounts import selectors as accounts
from campaign.campaigns import invitations
from campaign.models import User
from campaign.notifications import devices
from plumbing.problems import Invalid, NotAllowed, NotFound

_USERNAME = re.compile(r"[\w.@+-]{1,30}")


def _check_password(password: str, field: str) -> None:
    try:
        validate_password(password)
    except ValidationError as error:
        raise Invalid(" ".join(error.messages), field=field) from error


def _unsaved(username: str, password: str) -> User:
    """Builds a checked account without saving it. Hashing is slow, so call it outside transactions."""
    username = unicodedata.normalize("NFKC", username.strip())
    if not _USERNAME.fullmatch(username):
        raise Invalid("Use up to 30 letters, digits and . @ + - _ with no spaces.", field="username")
    _check_password(password, "password")
    user = User(username=username)
    user.set_password(password)
    return user


def create(*, username: str, password: str, is_owner: bool = False) -> User:
    """Makes an account with no check of permission, for whoever has the server's command line."""
    return _save_new(_unsaved(username, password), is_owner=is_owner)


def _save_new(user: User, *, is_owner: bool) -> User:
    user.is_owner = is_owner
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError as error:
        if is_owner and accounts.has_owner():
            raise NotAllowed("Someone else has just made the owner's account.") from error
        raise Invalid("Someone already has that username.", field="username") from error
    return user


def sign_up(*, username: str, password: str, invitation: str | None = None) -> User:
    """Makes an account, and accepts any invitation. The first person to come without one is the owner."""
    if invitation:
        selectors.invitation(token=invitation)
    elif not accounts.anyone_may_sign_up():
        raise NotAllowed("This server is by invitation. Ask a GM for a link.")
    user, is_first = _unsaved(username, password), not invitation and not accounts.has_owner()
    with transaction.atomic():
        if not invitation and not accounts.anyone_may_sign_up():
            raise NotAllowed("Someone else has just made the owner's account.")
        _save_new(user, is_owner=is_first)
        if invitation:
            invitations.accept(user=user, token=invitation)
    return user


def change_password(*, user: User, current: str, new: str) -> None:
    if not user.check_password(current):
        raise Invalid("That isn't your current password.", field="current")
    _check_password(new, "new")
    user.set_password(new)
    with transaction.atomic():
        user.save(update_fields=["password"])
        devices.remove_all(user=user)


def set_email(*, user: User, email: str) -> None:
    try:
        if email:
            validate_email(email)
    except ValidationError as error:
        raise Invalid("That isn't an email address.", field="email") from error
    user.email, user.mail_refusal, user.reset_mail_due = email.lower(), "", None
    user.save(update_fields=["email", "mail_refusal", "reset_mail_due"])


def issue_reset_path(*, user: User, account_id: int) -> str:
    account = accounts.accounts(user=user).filter(pk=account_id).first()
    if account is None:
        raise NotFound("There is no such account.")
    return reset_path(account)
