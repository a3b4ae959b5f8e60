"""A GM's notes for an encounter, and its passages to read aloud. Every function here is for GMs alone."""

from typing import Annotated, Any

from django.db import transaction
from django.db.models import F, QuerySet
from pydantic import StringConstraints

from campaign.models import User
from combat.asks.guards import as_gm, require_run
from combat.models import Encounter, EncounterNote
from combat.talk import posting
from plumbing import prose
from plumbing.edits import mark
from plumbing.problems import Conflict, Invalid, NotFound, Outdated
from saga.values import given

MOST_NOTES = 50
LONGEST_NOTE = 4000

NoteText = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NOTE, pattern=r"^[^\x00]*$"),
]


def notes(*, user: User, encounter_id: int) -> QuerySet[EncounterNote]:
    return as_gm(user, encounter_id)[0].notes.order_by("pk")


def note(*, user: User, encounter_id: int, note_id: int) -> EncounterNote:
    return _found(as_gm(user, encounter_id)[0], note_id)


def _found(encounter: Encounter, note_id: int) -> EncounterNote:
    found = encounter.notes.filter(pk=note_id).first()
    if found is None:
        raise NotFound("There is no such note. It may have been deleted.")
    return found


def state_of(passage: EncounterNote) -> str:
    """Marks a passage as a GM saw it, so that nobody reads out what they haven't seen, or reads it twice."""
    return mark((passage.text, passage.readings))


def add(*, user: User, encounter_id: int, title: str, text: str, aloud: bool = False) -> EncounterNote:
    prose.check(text)
    with transaction.atomic():
        encounter, _ = as_gm(user, encounter_id, lock=True)
        if encounter.notes.count() >= MOST_NOTES:
            raise Invalid(f"An encounter has at most {MOST_NOTES} notes. Add this to one of them.")
        return encounter.notes.create(title=title, text=text, aloud=aloud)


def add_once(*, user: User, encounter_id: int, title: str, text: str, aloud: bool = False) -> None:
    """Adds a note unless the same is there already, as it is when a page tries again after a lost reply."""
    if not notes(user=user, encounter_id=encounter_id).filter(title=title, text=text, aloud=aloud).exists():
        add(user=user, encounter_id=encounter_id, title=title, text=text, aloud=aloud)


def change(
    *,
    user: User,
    encounter_id: int,
    note_id: int,
    title: str | None = None,
    text: str | None = None,
    aloud: bool | None = None,
) -> EncounterNote:
    """Changes the fields that are given. The caller has passed `text` through `prose.check`."""
    changes: dict[str, Any] = given(title=title, text=text, aloud=aloud)
    encounter, _ = as_gm(user, encounter_id)
    encounter.notes.filter(pk=note_id).update(**changes)
    return _found(encounter, note_id)


def delete(*, user: User, encounter_id: int, note_id: int) -> None:
    note(user=user, encounter_id=encounter_id, note_id=note_id).delete()


@transaction.atomic
def read_aloud(
    *, user: User, encounter_id: int, note_id: int, seen: str | None = None, key: str | None = None
) -> int:
    """Puts a passage in the log as narration, and returns its step's number. `seen` is its `state_of`."""
    encounter, _ = as_gm(user, encounter_id, lock=True)
    if key and (first := encounter.steps.filter(author=user, key=key).first()):
        return first.number
    require_run(encounter)
    passage = _found(encounter, note_id)
    if not passage.aloud:
        raise Conflict("This note is for the GMs alone. Mark it as a passage to read aloud first.")
    if seen not in (None, state_of(passage)):
        raise Outdated(
            "This has been changed or read aloud since you opened it. Close the notes and open them again."
        )
    encounter.notes.filter(pk=note_id).update(readings=F("readings") + 1)
    return posting.narrate(encounter, user, passage.text, key=key).number
