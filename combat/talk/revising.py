"""Takes a post's words back, alike in a scene and at a card table. The caller holds the encounter's lock."""

from campaign.models import Membership
from combat import steps
from combat.models import Encounter, Post, Withdrawer
from plumbing.problems import NotAllowed


def withdrawer(post: Post, member: Membership) -> Withdrawer:
    """Says as whom this person may withdraw a post, or refuses."""
    if post.author_id == member.user_id:
        return Withdrawer.AUTHOR
    if not member.is_gm:
        raise NotAllowed("Only its author or a GM can withdraw a post.")
    return Withdrawer.GM


def erase(post: Post, by: Withdrawer) -> None:
    """Blanks a post's words, and deletes its picture. `save` it afterwards."""
    if post.picture:
        post.picture.delete()
    post.text, post.picture, post.withdrawn = "", None, by


def save(encounter: Encounter, member: Membership, post: Post, do: str) -> None:
    """Saves a revised post, with a step that makes open pages fetch it again."""
    post.public = post.public or bool(post.text and not (post.whisper or post.hidden))
    post.save(update_fields=["text", "picture", "edited", "public", "hidden", "withdrawn"])
    steps.commit(steps.open_step(encounter, member.user, do, None, "")[0])
