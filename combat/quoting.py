"""Whose words a scene's events quote. Those of a use are told in the post that settles it."""

from collections.abc import Container

from combat.models import Happenings, Post
from saga.d20.events import Event, Remarked
from saga.d20.view import unworded


def _source(event: Event, told_in: int) -> int:
    return event.quoted_from if isinstance(event, Remarked) and event.quoted_from else told_in


def without_words(happened: Happenings, *, told_in: int, of: Container[int]) -> Happenings:
    """Gives the events of the post `told_in`, less the words that the posts `of` put into them."""
    return tuple(unworded([each])[0] if _source(each, told_in) in of else each for each in happened)


def as_heard(post: Post, happened: Happenings, reader_id: int | None = None) -> Happenings:
    """Gives a post's events less the words of hidden posts, other than the reader's own."""
    earlier = {_source(each, post.number) for each in happened} - {post.number}
    quoted = Post.objects.filter(encounter_id=post.encounter_id, number__in=earlier) if earlier else ()
    hidden = {
        each.number
        for each in (post, *quoted)
        if each.hidden and (reader_id is None or each.author_id != reader_id)
    }
    return without_words(happened, told_in=post.number, of=hidden) if hidden else happened
