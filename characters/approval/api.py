"""Drafts, approval, comments and revisions."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field
from rest_framework.request import Request

from campaign.access.endpoint import Endpoint
from campaign.models import Membership, User, name_of
from characters.approval import drafts, services
from characters.models import Character, Comment, Draft, Remark, Revision, Status
from characters.sheets import adopting, reviews
from characters.sheets import selectors as sheets
from characters.sheets.records import CharacterEndpoint, CharacterRecord
from plumbing.api.endpoint import operation
from plumbing.api.paging import Page, Paging, page
from plumbing.problems import NotFound, Outdated
from saga.building.changes import Change, Clash
from saga.building.house_definitions import with_definitions
from saga.building.legality import Appraisal
from saga.building.summary import FullFigures, full_figures
from saga.sheet import Sheet
from saga.values import Name, Prose, dump, fields_of, value

Number = Annotated[int, Field(ge=0, lt=10**9)]


@value
class DraftRecord:
    author: str
    status: Status
    version: int
    mark: str
    """A GM sends this back as `seen`, to approve exactly what they read."""
    based_on: int
    sheet: Sheet
    changes: tuple[Change, ...]
    clashes: tuple[Clash, ...]
    """Where a revision saved since then changes the same thing."""
    appraisal: Appraisal
    figures: FullFigures


def _draft(character: Character, member: Membership, draft: Draft | None) -> DraftRecord:
    if draft is None:
        raise NotFound("There is no such draft.")
    review = reviews.review(character, draft, member.campaign.hero_rules)
    return DraftRecord(
        author=draft.author.username,
        status=Status(draft.status),
        version=draft.version,
        mark=draft.mark,
        based_on=draft.base.number,
        sheet=with_definitions(draft.sheet, member.campaign.hero_rules),
        changes=review.changes,
        clashes=review.clashes,
        appraisal=review.appraisal,
        figures=full_figures(review.sheet),
    )


@value
class SavedDraft(DraftRecord):
    warnings: tuple[str, ...]
    """Each of the sheet's `definitions` that was left out, since it isn't the campaign's."""


def _warnings(user: User, character_id: int, sheet: Sheet) -> tuple[str, ...]:
    _, member = sheets.editable(user=user, character_id=character_id)
    return adopting.warnings(member, sheet, is_new=False)


@value
class DraftChange:
    sheet: Sheet
    based_on: Number | None = None
    """The revision that you edited, if that isn't the one that the draft is based on."""
    version: Number | None = None
    """The draft as you last saw it. If it has been saved since, this is `stale`."""


@value
class Preference:
    prefer: Literal["mine", "theirs"]


class _OwnDraft(Endpoint):
    def draft(self, character_id: int) -> DraftRecord:
        character, member = sheets.editable(user=self.user, character_id=character_id)
        return _draft(character, member, reviews.own_draft(character, member))


class OwnDraft(_OwnDraft):
    @operation("changes", "get_draft", returns=DraftRecord)
    def get(self, request: Request, character_id: int) -> DraftRecord:
        """Your draft of this sheet, with its cost and its faults."""
        return self.draft(character_id)

    @operation("changes", "save_draft", body=DraftChange, returns=SavedDraft)
    def put(self, request: Request, character_id: int, body: DraftChange) -> SavedDraft:
        """Keep any sheet as your draft, legal or not. Changing a submitted draft withdraws it."""
        drafts.save(user=self.user, character_id=character_id, **fields_of(body))
        warnings = _warnings(self.user, character_id, body.sheet)
        return SavedDraft(**fields_of(self.draft(character_id)), warnings=warnings)

    @operation("changes", "discard_draft")
    def delete(self, request: Request, character_id: int) -> None:
        """Throw your draft away."""
        drafts.discard(user=self.user, character_id=character_id)


class Merge(_OwnDraft):
    @operation("changes", "settle_clashes", body=Preference, returns=DraftRecord)
    def post(self, request: Request, character_id: int, body: Preference) -> DraftRecord:
        """Bring your draft up to the current revision, taking one side wherever they clash."""
        drafts.settle_clashes(user=self.user, character_id=character_id, prefer=body.prefer)
        return self.draft(character_id)


@value
class Submission:
    in_effect: bool
    """False while it waits for a GM."""
    character: CharacterRecord
    warnings: tuple[str, ...] = ()
    """Each of a sent sheet's `definitions` that was left out, since it isn't the campaign's."""


class _Submitting(CharacterEndpoint):
    def submitted(self, character_id: int, send: Callable[[], bool]) -> Submission:
        try:
            return Submission(in_effect=send(), character=self.record(character_id))
        except Outdated as problem:
            problem.current = dump(self.record(character_id))
            raise


class Submit(_Submitting):
    @operation("changes", "submit_draft", returns=Submission)
    def post(self, request: Request, character_id: int) -> Submission:
        """A GM's draft takes effect at once and free. A player's must be legal, and waits for approval."""
        return self.submitted(
            character_id, lambda: services.submit(user=self.user, character_id=character_id)
        )


@value
class Decision:
    decision: Literal["approve", "send_back"]
    seen: Name
    """The draft's `mark`."""
    comment: Prose = ""
    free: bool = False
    """Approve without charging the ledger."""


class Review(CharacterEndpoint):
    @operation("changes", "get_review", returns=DraftRecord)
    def get(self, request: Request, character_id: int) -> DraftRecord:
        """The player's draft that is up for approval."""
        character, member = sheets.editable(user=self.user, character_id=character_id)
        return _draft(character, member, reviews.players_draft(character, member))

    @operation("changes", "decide", body=Decision, returns=CharacterRecord)
    def post(self, request: Request, character_id: int, body: Decision) -> CharacterRecord:
        """GM only. Approving makes the revision and pays for it from the ledger."""
        if body.decision == "approve":
            services.approve(
                user=self.user,
                character_id=character_id,
                seen=body.seen,
                comment=body.comment,
                free=body.free,
            )
        else:
            services.send_back(
                user=self.user, character_id=character_id, seen=body.seen, comment=body.comment
            )
        return self.record(character_id)


@value
class CommentRecord:
    author: str | None
    kind: Remark
    comment: str
    created: datetime


def _comment(comment: Comment) -> CommentRecord:
    return CommentRecord(
        author=name_of(comment.author),
        kind=Remark(comment.kind),
        comment=comment.text,
        created=comment.created,
    )


@value
class NewComment:
    comment: Prose


class Comments(Endpoint):
    @operation("changes", "list_comments", query=Paging, returns=Page[CommentRecord])
    def get(self, request: Request, character_id: int, query: Paging) -> Page[CommentRecord]:
        """What the player and the GMs have said and decided, newest first."""
        return page(request, query, reviews.comments(user=self.user, character_id=character_id), _comment)

    @operation("changes", "add_comment", body=NewComment, returns=CommentRecord, status=201)
    def post(self, request: Request, character_id: int, body: NewComment) -> CommentRecord:
        """Add a comment."""
        return _comment(services.comment(user=self.user, character_id=character_id, text=body.comment))


@value
class RevisionRecord:
    number: int
    author: str | None
    created: datetime
    sheet: Sheet


def _revision(revision: Revision) -> RevisionRecord:
    return RevisionRecord(
        number=revision.number,
        author=name_of(revision.author),
        created=revision.created,
        sheet=revision.sheet,
    )


@value
class NewRevision:
    based_on: Number
    """The revision that you edited. Later ones are merged in; a clash is `stale`."""
    sheet: Sheet


class Revisions(_Submitting):
    @operation("changes", "list_revisions", query=Paging, returns=Page[RevisionRecord])
    def get(self, request: Request, character_id: int, query: Paging) -> Page[RevisionRecord]:
        """For those who may edit it: the sheet's history, newest first."""
        return page(request, query, sheets.revisions(user=self.user, character_id=character_id), _revision)

    @operation("changes", "propose_revision", body=NewRevision, returns=Submission)
    def post(self, request: Request, character_id: int, body: NewRevision) -> Submission:
        """Replace your draft with this sheet and submit it, in one step."""
        submission = self.submitted(
            character_id,
            lambda: services.propose(user=self.user, character_id=character_id, **fields_of(body)),
        )
        return replace(submission, warnings=_warnings(self.user, character_id, body.sheet))


class OneRevision(Endpoint):
    @operation("changes", "get_revision", returns=RevisionRecord)
    def get(self, request: Request, character_id: int, number: int) -> RevisionRecord:
        """For those who may edit it: one revision."""
        return _revision(sheets.revision(user=self.user, character_id=character_id, number=number))


class Restore(_Submitting):
    @operation("changes", "restore_revision", returns=Submission)
    def post(self, request: Request, character_id: int, number: int) -> Submission:
        """Propose an earlier sheet as the next revision. A player first discards any change under way."""
        return self.submitted(
            character_id, lambda: services.restore(user=self.user, character_id=character_id, number=number)
        )
