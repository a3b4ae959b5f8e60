"""The REST API for an encounter's notes. A scene is an encounter too."""

from rest_framework.request import Request

from campaign.access.endpoint import Endpoint
from combat.asks import notes
from combat.models import EncounterNote
from plumbing import prose
from plumbing.api import versions
from plumbing.api.endpoint import operation
from plumbing.api.paging import Page, Paging, copied_from, page
from plumbing.edits import locked
from saga.values import Name, fields_of, value


@value
class NewNote:
    title: Name
    """Only the GMs ever see it."""
    text: notes.NoteText
    """Markdown."""
    aloud: bool = False
    """It is a passage to read aloud."""


@value
class NoteChange:
    """What is left out stays as it is."""

    title: Name | None = None
    text: notes.NoteText | None = None
    aloud: bool | None = None


@value
class NoteRecord:
    id: int
    title: str
    text: str
    aloud: bool
    readings: int
    """How often it has been read aloud."""


@value
class NoteReading:
    step: int
    """The narration's number in the log."""


def _record(note: EncounterNote) -> NoteRecord:
    return copied_from(NoteRecord, note)


class Notes(Endpoint):
    @operation("encounters", "list_notes", query=Paging, returns=Page[NoteRecord])
    def get(self, request: Request, encounter_id: int, query: Paging) -> Page[NoteRecord]:
        """GM only: the notes of an encounter or a scene, oldest first."""
        return page(request, query, notes.notes(user=self.user, encounter_id=encounter_id), _record)

    @operation("encounters", "add_note", body=NewNote, returns=NoteRecord, status=201, slow=True)
    def post(self, request: Request, encounter_id: int, body: NewNote) -> NoteRecord:
        """GM only."""
        return _record(notes.add(user=self.user, encounter_id=encounter_id, **fields_of(body)))


class OneNote(Endpoint):
    @operation("encounters", "get_note", returns=NoteRecord)
    def get(self, request: Request, encounter_id: int, note_id: int) -> NoteRecord:
        """GM only."""
        return _record(notes.note(user=self.user, encounter_id=encounter_id, note_id=note_id))

    @operation("encounters", "change_note", body=NoteChange, returns=NoteRecord, slow=True)
    def patch(self, request: Request, encounter_id: int, note_id: int, body: NoteChange) -> NoteRecord:
        """GM only."""
        note = notes.note(user=self.user, encounter_id=encounter_id, note_id=note_id)
        prose.check(body.text or "")
        with locked(note):
            # The tag was checked before the text was parsed, with no lock held.
            if quoted := request.headers.get(versions.HEADER):
                versions.require_unchanged(
                    quoted, lambda: self.get(request, encounter_id=encounter_id, note_id=note_id)
                )
            changed = notes.change(
                user=self.user, encounter_id=encounter_id, note_id=note_id, **fields_of(body)
            )
        return _record(changed)

    @operation("encounters", "delete_note")
    def delete(self, request: Request, encounter_id: int, note_id: int) -> None:
        """GM only. What has been read aloud stays in the log."""
        notes.delete(user=self.user, encounter_id=encounter_id, note_id=note_id)


class Readings(Endpoint):
    @operation("encounters", "read_note_aloud", returns=NoteReading, status=201, slow=True)
    def post(self, request: Request, encounter_id: int, note_id: int) -> NoteReading:
        """GM only: puts a passage in the log as narration."""
        return NoteReading(step=notes.read_aloud(user=self.user, encounter_id=encounter_id, note_id=note_id))
