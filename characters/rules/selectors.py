"""A campaign's own definitions, and which of its characters break its rules."""

from collections.abc import Callable, Iterator
from functools import partial

from campaign import selectors as campaigns
from campaign.models import Campaign, Membership
from characters.models import Character, Draft, Kind, Revision
from characters.sheets import reviews
from characters.sheets import selectors as sheets
from plumbing.edits import mark
from plumbing.problems import NotFound
from saga.building.house_definitions import SECTIONS, DefinedEntry, entry_named, own_entries, words_for
from saga.building.legality import Fault, standing_faults, uncorrected_faults
from saga.building.rules import HeroRules
from saga.catalogue import name_key
from saga.effects.definitions import Definition
from saga.sheet import Sheet
from saga.values import fields_of, to_json, value

# A hero is trimmed soon after they join, or else shows it now. The revisions in between aren't read.
_EARLY_REVISIONS = 30


@value
class Offender:
    character: int
    name: str
    faults: tuple[Fault, ...]
    newly: bool
    """Some of these faults come from the change to the rules."""
    submitted: bool = False
    """They are in a new hero, or a change, that is waiting for approval."""


def table_definitions(campaign: Campaign) -> tuple[Definition, ...]:
    """The campaign's own conditions and manoeuvres, which a fight or a scene holds for everyone in it."""
    if not campaign.stored_hero_rules.get("definitions"):
        return ()
    return tuple(
        each for each in campaign.hero_rules.definitions if each.section in ("condition", "manoeuvre")
    )


def version_of(own: DefinedEntry | None) -> str:
    """What an edit quotes, to say what it began from."""
    return mark(to_json(own)) if own else ""


@value
class EntryRecord(DefinedEntry):
    key: str
    """Its name, as it goes in an address."""
    does: tuple[str, ...]
    """Its effect in plain words."""
    version: str
    """For `based_on`. Empty for one of ours that the campaign hasn't changed."""


def _record(rules: HeroRules, entry: DefinedEntry) -> EntryRecord:
    definition = entry.definition
    return EntryRecord(
        **fields_of(entry),
        key=name_key(definition.name),
        does=words_for(entry, rules),
        version=version_of(entry if definition in rules.definitions else None),
    )


def entry_records(rules: HeroRules) -> list[EntryRecord]:
    return [_record(rules, each) for each in own_entries(rules)]


def entry_record(rules: HeroRules, section: str, name: str) -> EntryRecord:
    """Finds the campaign's own entry of that name, or else ours."""
    entry = entry_named(rules, section, name) if section in SECTIONS else None
    if entry is None:
        raise NotFound("The catalogue has no such entry. It may have been deleted or renamed.")
    return _record(rules, entry)


def names_where(member: Membership, holds: Callable[[Sheet], bool]) -> list[str]:
    """GM only: the characters of whose sheets something is true."""
    characters = sheets.roster(member=campaigns.require_gm(member))
    return [each.name for each in characters if holds(each.revision.sheet)]


def _career(hero: Character, first: Revision) -> Iterator[Sheet]:
    yield first.sheet
    yield hero.revision.sheet
    if hero.revision.number > 2:
        yield from (each.sheet for each in hero.revisions.filter(number__range=(2, _EARLY_REVISIONS)))


def _faults(character: Character, first: Revision | None, rules: HeroRules) -> tuple[Fault, ...]:
    """Finds a character's faults.

    The budget and the caps are held against a hero as first approved or since trimmed, not as grown.
    """
    sheet = character.revision.sheet
    if first is None:
        return tuple(standing_faults(sheet, rules, hero=False))
    found = (*uncorrected_faults(_career(character, first), rules), *standing_faults(sheet, rules))
    return tuple(fault for fault in found if not fault.needs_consent)


def _submitted_faults(character: Character, draft: Draft, rules: HeroRules) -> tuple[Fault, ...]:
    return tuple(reviews.review(character, draft, rules).appraisal.blocking)


def faults_of(character: Character, rules: HeroRules) -> tuple[Fault, ...]:
    return _faults(character, character.revisions.filter(number=1, character__kind=Kind.HERO).first(), rules)


def offenders(*, member: Membership, rules: HeroRules) -> list[Offender]:
    """Finds who breaks these rules, and whether they broke those that the campaign had when it was read."""
    characters = sheets.roster(member=campaigns.require_gm(member), kind=None if rules.banned else Kind.HERO)
    firsts = Revision.objects.filter(
        character__campaign=member.campaign_id, character__kind=Kind.HERO, number=1
    )
    first_of = {each.character_id: each for each in firsts}
    found = []

    def check(
        character: Character, under: Callable[[HeroRules], tuple[Fault, ...]], *, submitted: bool
    ) -> None:
        if faults := under(rules):
            newly = not set(faults) <= set(under(member.campaign.hero_rules))
            found.append(
                Offender(
                    character=character.pk,
                    name=character.name,
                    faults=faults,
                    newly=newly,
                    submitted=submitted,
                )
            )

    waiting = set(sheets.roster(member=member, waiting=True).values_list("pk", flat=True))
    for character in characters:
        if character.approved:
            check(character, partial(_faults, character, first_of.get(character.pk)), submitted=False)
        if character.pk in waiting and (draft := reviews.players_draft(character, member)):
            check(character, partial(_submitted_faults, character, draft), submitted=True)
    return found
