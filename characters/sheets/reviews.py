"""Drafts, as their authors and the GMs see them."""

from dataclasses import dataclass, replace

from django.db.models import QuerySet

from campaign.models import Membership, User
from characters.models import Character, Comment, Draft, Status
from characters.sheets import selectors, won_stunts
from saga.building.changes import Change, Clash, differences, merge_or_choose, summary
from saga.building.house_definitions import with_definitions
from saga.building.legality import Appraisal, appraise_change, appraise_new, standing_faults
from saga.building.rules import HeroRules
from saga.sheet import Sheet

MOST_UNFINISHED = 20


@dataclass(frozen=True)
class Review:
    draft: Draft
    sheet: Sheet
    """The draft, merged with whatever has been approved since it was begun."""
    clashes: tuple[Clash, ...]
    changes: tuple[Change, ...]
    appraisal: Appraisal


@dataclass(frozen=True)
class Place:
    """What a builder page began from."""

    draft: int | None
    """Its id, or 0 where there was none. None if the page doesn't say."""
    version: int
    based_on: int | None
    began: Sheet | None
    """The last whole sheet that the page held, against which its user's own changes are found."""


def appraise(character: Character, sheet: Sheet, rules: HeroRules) -> Appraisal:
    if not character.is_hero:
        return replace(appraise_new(sheet, rules), faults=tuple(standing_faults(sheet, rules, hero=False)))
    if character.approved:
        won = [(each.power, each.stunt) for each in won_stunts.buyable(character)]
        return appraise_change(character.revision.sheet, sheet, rules, character.points, won)
    return appraise_new(sheet, rules)


def _merged(character: Character, draft: Draft) -> tuple[Sheet, tuple[Clash, ...]]:
    if not character.approved:
        return draft.sheet, ()
    return merge_or_choose(draft.base.sheet, draft.sheet, character.revision.sheet)


def clashes_of(character: Character, draft: Draft) -> tuple[Clash, ...]:
    return _merged(character, draft)[1]


def review(character: Character, draft: Draft, rules: HeroRules) -> Review:
    current = character.revision.sheet
    sheet, clashes = _merged(character, draft)
    sheet = with_definitions(sheet, rules)
    changes = differences(current, sheet) if character.approved else ()
    return Review(draft, sheet, clashes, changes, appraise(character, sheet, rules))


def drafts_of(character: Character) -> list[Draft]:
    """Returns a character's drafts.

    Earlier releases left others' first drafts behind on approval. Those would undo the approved one, and so
    are left out.
    """
    drafts = list(character.drafts.select_related("base", "author").order_by("pk"))
    if character.approved and any(draft.base.number == 0 for draft in drafts):
        builder = character.revisions.get(number=1).author_id
        return [draft for draft in drafts if draft.base.number or draft.author_id == builder]
    return drafts


def own_draft(character: Character, member: Membership) -> Draft | None:
    return next((draft for draft in drafts_of(character) if draft.author_id == member.user_id), None)


def working_draft(character: Character, member: Membership) -> Draft | None:
    """Finds the draft that the member's edits go into. Until approved, a character has one for everyone."""
    own = own_draft(character, member)
    return own if own or character.approved else next(iter(drafts_of(character)), None)


def players_draft(character: Character, member: Membership) -> Draft | None:
    """Finds the draft that is up for approval. A GM sees a change once submitted, a new hero at any time."""
    if not member.is_gm:
        return own_draft(character, member)
    for draft in drafts_of(character):
        is_players = draft.author_id != member.user_id and character.owner_id in (None, draft.author_id)
        if is_players and (draft.status == Status.SUBMITTED or not character.approved):
            return draft
    return None


def resumed(character: Character, member: Membership) -> tuple[Sheet, Place]:
    """Returns where the member left off, with anything approved since then merged in if it can be."""
    draft, current = working_draft(character, member), character.revision
    if draft is None:
        return current.sheet, Place(0, 0, current.number, current.sheet)
    merged, clashes = _merged(character, draft)
    sheet, base = (draft.sheet, draft.base) if draft.typed or clashes else (merged, current)
    return sheet, Place(draft.pk, draft.version, base.number, sheet)


def unsaved_work(character: Character, member: Membership) -> str:
    """Says in words what would be lost with the member's draft. Empty if nothing would."""
    draft = own_draft(character, member)
    if draft is None:
        return ""
    changes = summary(differences(draft.base.sheet, draft.sheet))
    return "; ".join(filter(None, [changes, "a form that isn't finished" if draft.typed else ""]))


def unfinished(*, member: Membership) -> list[tuple[str, int]]:
    """Lists what a player has to do about their drafts, each with its hero's id."""
    heroes = selectors.roster(member=member, owner=member.user_id).filter(drafts__author_id=member.user_id)
    found = []
    for hero in heroes[:MOST_UNFINISHED]:
        draft = own_draft(hero, member)
        if draft is None:
            continue
        if draft.status == Status.SENT_BACK:
            found.append((f"The GM sent {hero.name} back", hero.pk))
        elif draft.status == Status.SUBMITTED and clashes_of(hero, draft):
            found.append((f"Choose what to keep of your change to {hero.name}", hero.pk))
        elif draft.status == Status.EDITING and not hero.approved:
            found.append((f"Finish and submit {hero.name}", hero.pk))
    return found


def comments(*, user: User, character_id: int) -> QuerySet[Comment]:
    character, _ = selectors.editable(user=user, character_id=character_id)
    return character.comments.select_related("author").order_by("-pk")
