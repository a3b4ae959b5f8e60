"""Keeps the composer's draft, which several devices may have open.

A page sends a mark of each value that it showed, and only what its user changed is taken. Words stay with
their voice and audience, so a whisper can't be widened from a page that doesn't show it.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from django.db import transaction
from django.http import QueryDict

from campaign import selectors as campaigns
from combat.models import Seat
from combat.scenes import composer
from combat.scenes.composing import USE_DEEDS, Composition
from combat.scenes.reading import MarksForm
from combat.scenes.selectors import Look
from plumbing.edits import mark
from saga.d20.view import SceneView
from saga.values import fields_of

MOST_SET_ASIDE = 5

Marks = Mapping[str, str]

_WORDS = ("text", "voice", "audience")
_ACTION = tuple(name for name in fields_of(Composition()) if name not in (*_WORDS, "phase", "shown_for"))
_AIMS = {
    "attack": ("target", "attack"),
    "roll": ("using",),
    "stabilise": ("patient",),
    "stunt": ("power",),
    **{group: (group, "aim", "made_with", "load") for group in USE_DEEDS},
}
"""For each action, the fields that count as chosen once it is picked, even if left as suggested."""
_PARTICULARS = {"aim", "others", "made_with", "load", "choice", "challenge"}


def marks(draft: Composition) -> dict[str, str]:
    return {name: mark(getattr(draft, name)) for name in (*_WORDS, *_ACTION)}


def marks_in(sent: QueryDict) -> dict[str, str]:
    return MarksForm(sent, (*_WORDS, *_ACTION)).given()


def of(seat: Seat) -> Composition:
    return Composition.read(QueryDict(seat.choices), seat.text)


def set_aside(seat: Seat) -> dict[str, Composition]:
    """Returns the words that were set aside, each under a mark that a button can name."""
    return {mark(sorted(words.items())): Composition(**words) for words in seat.set_aside}


@contextmanager
def _seat(look: Look) -> Iterator[Seat]:
    user_id = campaigns.require_player(look.member).user_id
    with transaction.atomic():
        seat, _ = Seat.objects.select_for_update().get_or_create(encounter=look.encounter, user_id=user_id)
        yield seat
        seat.save(update_fields=["text", "choices", "set_aside"])


def _store(seat: Seat, draft: Composition) -> None:
    seat.text, seat.choices = draft.text, draft.choices()


def _put_aside(seat: Seat, draft: Composition) -> None:
    if draft.text.strip() and _pick_fields(draft, *_WORDS) not in seat.set_aside:
        seat.set_aside = [*seat.set_aside, _pick_fields(draft, *_WORDS)][-MOST_SET_ASIDE:]


def _pick_fields(draft: Composition, *names: str) -> dict[str, str]:
    return {name: getattr(draft, name) for name in names}


def _has_unseen_words(stored: Composition, sent: Composition, began: Marks) -> bool:
    """Whether the stored words came from elsewhere, and this page hasn't shown them."""
    return bool(stored.text.strip()) and stored.text != sent.text and mark(stored.text) != began["text"]


def keep(look: Look, sent: Composition, began: Marks) -> Seat:
    """Merges what a page changed into the stored draft.

    A script that sends no marks is taken to have seen what is stored.
    """
    view = look.view()
    with _seat(look) as seat:
        stored = of(seat)
        stored = replace(stored, voice=composer.speaker_of(look, view, stored))
        began = marks(stored) | dict(began)
        changed = {name for name, now in marks(sent).items() if now != began[name]}
        unseen = _has_unseen_words(stored, sent, began)
        if unseen and "text" in changed and stored.text not in sent.text:
            _put_aside(seat, stored)
        draft = _with_action(_with_words(stored, sent, changed, unseen=unseen), stored, sent, changed)
        if draft.use_key != stored.use_key and not changed & _PARTICULARS:
            draft = composer.for_another_use(look, view, draft)
        _store(seat, _with_aims(look, view, draft))
    return seat


def _with_aims(look: Look, view: SceneView, draft: Composition) -> Composition:
    if draft.deed not in _AIMS:
        return draft
    shown = composer.offer(look, view, draft).draft
    return replace(
        draft, **{name: getattr(draft, name) or getattr(shown, name) for name in _AIMS[draft.deed]}
    )


def _with_words(stored: Composition, sent: Composition, changed: set[str], *, unseen: bool) -> Composition:
    if "text" in changed:
        narrowed = stored.whispered and stored.text.strip() and not unseen and "audience" not in changed
        return replace(
            stored, text=sent.text, voice=sent.voice, audience=(stored if narrowed else sent).audience
        )
    if unseen:
        return stored
    acts = changed & {"voice", *_ACTION}
    return replace(
        stored,
        voice=(sent if acts else stored).voice,
        audience=(sent if "audience" in changed else stored).audience,
    )


def _with_action(
    draft: Composition, stored: Composition, sent: Composition, changed: set[str]
) -> Composition:
    """Adds the page's changes to the draft's action. A change of voice keeps only which kind it is."""
    if draft.voice != stored.voice:
        draft = Composition(text=draft.text, voice=draft.voice, audience=draft.audience, deed=draft.deed)
    if draft.voice != sent.voice:
        return draft
    taken = changed & set(_ACTION)
    deed = (sent if "deed" in taken else draft).deed
    if "voice" not in changed:
        taken |= {name for name in _AIMS.get(deed, ()) if not getattr(draft, name)}
    return replace(draft, **{name: getattr(sent, name) for name in taken})


def posted(look: Look, sent: Composition, began: Marks) -> None:
    """Clears what was sent. Words from another device stay, or come back if they were set aside."""
    with _seat(look) as seat:
        stored = of(seat)
        if not _has_unseen_words(stored, sent, marks(stored) | dict(began)):
            _store(seat, Composition(**seat.set_aside.pop() if seat.set_aside else {"voice": sent.voice}))
        elif sent.deed:
            _store(seat, Composition(text=stored.text, voice=stored.voice, audience=stored.audience))


def settle(look: Look, chosen: str, *, use: bool) -> None:
    """Drops words that were set aside, or swaps them with those in the composer."""
    with _seat(look) as seat:
        aside = set_aside(seat)
        words = aside.pop(chosen, None)
        seat.set_aside = [_pick_fields(each, *_WORDS) for each in aside.values()]
        if words and use:
            _put_aside(seat, of(seat))
            _store(seat, words)
