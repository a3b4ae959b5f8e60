"""Edits, withdraws and hides a post's prose after it is sent. Its rolls always stay."""

from collections.abc import Collection

from django.db import transaction
from django.utils import timezone

from campaign import selectors as campaigns
from campaign.models import User
from combat.models import Happenings, Post
from combat.scenes import alerts, erasing, selectors
from combat.talk import revising as talk
from plumbing import prose
from plumbing.problems import Invalid, NotAllowed, Outdated
from saga.values import to_json

MOST_VERSIONS = 30


def own_post(look: selectors.Look, number: int) -> Post:
    found = look.post(number)
    if found.author_id != campaigns.require_player(look.member).user_id:
        raise NotAllowed("Only its author can edit a post.")
    return found


def edit(*, user: User, encounter_id: int, number: int, text: str, replacing: str | None = None) -> None:
    """Replaces a post's prose, and keeps the old as a version. `replacing` is what the caller saw."""
    text = text.rstrip()
    prose.check(text)
    with transaction.atomic():
        look = selectors.look(user=user, encounter_id=encounter_id, lock=True)
        post = own_post(look, number)
        if replacing not in (None, post.text):
            raise Outdated("This post changed at the same moment. Yours is still here: save again.")
        if not text:
            raise Invalid("A post can't be emptied. Withdraw its text instead.", field="text")
        if text == post.text:
            return
        if post.versions.count() >= MOST_VERSIONS:
            raise Invalid(
                f"A post keeps at most {MOST_VERSIONS} earlier versions. Withdraw them to edit it again.",
                field="text",
            )
        if not post.withdrawn:
            post.versions.create(text=post.text)
        post.text, post.edited, post.withdrawn = text, timezone.now(), ""
        _save(look, post, "edit")


def withdrawable(look: selectors.Look, number: int) -> Post:
    found = look.post(number)
    talk.withdrawer(found, look.member)
    return found


@transaction.atomic
def withdraw(*, user: User, encounter_id: int, number: int, history_only: bool = False) -> None:
    """Erases the earlier versions for good, and unless `history_only` the words too. A mark is left."""
    look = selectors.look(user=user, encounter_id=encounter_id, lock=True)
    post = look.post(number)
    by = talk.withdrawer(post, look.member)
    if post.withdrawn or (history_only and not post.versions.filter(withdrawn="").exists()):
        return
    post.versions.all().delete()
    post.versions.create(withdrawn=by)
    if history_only:
        _save(look, post, "withdraw")
    else:
        talk.erase(post, by)
        _save(look, post, "withdraw", retold=erasing.erase(look.encounter, post))


@transaction.atomic
def set_hidden(*, user: User, encounter_id: int, number: int, hidden: bool) -> None:
    """Keeps a post's words to the GMs and its author, or shows them again."""
    look = selectors.look(user=user, encounter_id=encounter_id, lock=True)
    campaigns.require_gm(look.member)
    post = look.post(number)
    if post.hidden != hidden:
        post.hidden = hidden
        post.step.stored_events = to_json(erasing.with_words_marked(post.step), Happenings)
        post.step.save(update_fields=["stored_events"])
        _save(look, post, "hide", retold=[each.number for each in erasing.quoting_it(post)])


def _save(look: selectors.Look, post: Post, do: str, retold: Collection[int] = ()) -> None:
    """Saves a revised post, with a step that makes open pages fetch the thread again.

    `retold` are the numbers of the later posts that it changes.
    """
    talk.save(look.encounter, look.member, post, do)
    for each in look.encounter.posts.filter(number__in=[post.number, *retold]).order_by("number"):
        alerts.of_a_revision(each)
