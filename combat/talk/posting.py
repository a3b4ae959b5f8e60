"""Puts words into a log or a thread, on the caller's authority.

The caller holds the encounter's lock, and has called `prose.check` before taking it. None of this keeps a
checkpoint, so undo passes over it. A repeated key gives the first post.
"""

from typing import Any

from campaign.models import User
from combat import notifications, posts, steps
from combat.models import Encounter, Post, Step, TablePicture

OUR_VOICE = "Longbox"


def narrate(
    encounter: Encounter,
    author: User,
    text: str,
    *,
    key: str | None = None,
    picture: TablePicture | None = None,
) -> Post:
    """Adds a GM's narration."""
    step, is_new = steps.open_step(encounter, author, posts.TALK, key, text)
    if not is_new:
        return step.post
    return publish(step, author=author, text=text, in_character=True, picture=picture)


def note(
    encounter: Encounter,
    author: User,
    text: str,
    *,
    key: str | None = None,
    picture: TablePicture | None = None,
    secret: bool = False,
    recipient_id: int | None = None,
) -> Post:
    """Adds a line of Longbox's own. A `secret` one is for the GMs and any recipient, whoever caused it."""
    step, is_new = steps.open_step(encounter, author, posts.NOTE, key, text)
    if not is_new:
        return step.post
    whisper = secret or recipient_id is not None
    return publish(
        step, text=text, voice=OUR_VOICE, picture=picture, whisper=whisper, recipient_id=recipient_id
    )


def publish(step: Step, **words: Any) -> Post:
    """Commits a step that changes nothing in play, with its post. `words` are the post's fields."""
    steps.commit(step)
    post = Post(step=step, encounter=step.encounter, number=step.number, **words)
    post.public = not post.whisper
    post.save()
    if post.author or post.public:
        notifications.of_a_post(post)
    return post
