"""Puts words into a log or a thread, on the caller's authority.

The caller holds the encounter's lock, and has called `prose.check` before taking it. None of this keeps a
checkpoint, so undo passes over it. A repeated key gives the first post.
"""

from typing import Any

from campaign.models import User
from combat import notifications, posts, steps
from combat.models import Encounter, Post, Step


def narrate(encounter: Encounter, author: User, text: str, *, key: str | None = None) -> Post:
    """Adds a GM's narration."""
    step, is_new = steps.open_step(encounter, author, posts.TALK, key, text)
    if not is_new:
        return step.post
    return publish(step, author=author, text=text, in_character=True)


def publish(step: Step, **words: Any) -> Post:
    """Commits a step that changes nothing in play, with its post. `words` are the post's fields."""
    steps.commit(step)
    post = Post(step=step, encounter=step.encounter, number=step.number, **words)
    post.public = not post.whisper
    post.save()
    notifications.of_a_post(post)
    return post
