"""Checks each row of an archive as if someone had just sent it, since it may be damaged or edited."""

import re
from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction

from django.db.models import Count, Exists, F, Max, Min, Model, OuterRef, Q

from campaign.access.jobs import Report
from campaign.models import Campaign
from characters.faces import emblems
from characters.models import Character, Draft, LedgerEntry, Portrait, Revision, WealthRoll
from chronicle.archive.format import recast
from chronicle.models import Anchor, Cover, Link, PagePicture, PageVersion, Writing
from combat.fights import services as encounters
from combat.models import Encounter, ExhibitPicture, Post, Step, TablePicture
from plumbing.cropping import Crop
from plumbing.pictures import size_of
from saga import cards, d20, deck_file
from saga.building.house_definitions import SECTIONS
from saga.building.rules import HeroRules
from saga.cards.view import see
from saga.catalogue.checks import faults_alone, faults_together
from saga.d20 import view as scene_view
from saga.effects.definitions import Definition, Definitions
from saga.injuries import InjuryTable
from saga.options import Options
from saga.sheet import Sheet
from saga.values import adapter, load, to_json
from saga.viewer import Viewer
from saga.wealth import Roll

LARGEST_SIDE = 4000
_STEPS_AT_ONCE = 200
_POINTS = re.compile(r"-?[0-9]{1,99}(/[1-9][0-9]{0,99})?")


def finish(row: Model, character_id: Callable[[int], int]) -> None:
    """Checks what a row holds, and supplies what an archive leaves out. Raises `ValueError` or the like."""
    match row:
        case Campaign():
            load(Options, row.stored_options)
            _house_definitions(load(HeroRules, row.stored_hero_rules).definitions)
            if row.stored_injuries:
                adapter(InjuryTable).validate_python(row.stored_injuries)
            deck_file.read(deck_file.write(row.deck))
        case Character():
            _points(row.stored_points)
            emblems.worn(row.name, row.emblem)
        case LedgerEntry():
            _points(row.stored_amount, row.stored_balance)
        case Revision() | Draft():
            load(Sheet, row.document)
            _carried_definitions(row.document)
        case WealthRoll():
            load(Roll, row.stored_roll)
        case Cover(version=0):
            raise ValueError("a cover's version can't be 0")
        case Portrait() | Cover():
            _pictures(row.webp, row.webp if row.whole is None else row.whole)
            if row.stored_crop is not None:
                load(Crop, row.stored_crop)
        case PagePicture() | TablePicture():
            _pictures(row.webp)
        case Encounter():
            _encounter(row, character_id)
        case Writing():
            row.refold()
        case Link():
            _just_one(row.page_id, row.adventure_id, row.base_id)
        case Anchor():
            _just_one(row.page_id, row.character_id)
        case Step():
            row.key, row.stored_commands = f"archive-{row.number}", "[]"


def _pictures(*webps: bytes | memoryview) -> None:
    try:
        longest = max(side for webp in webps for side in size_of(bytes(webp)))
    except OSError as error:
        raise ValueError("the picture isn't a WebP, or is cut short") from error
    if longest > LARGEST_SIDE:
        raise ValueError("the picture is too large")


def _house_definitions(definitions: Definitions) -> None:
    if any(each.section not in SECTIONS for each in definitions):
        raise ValueError("a campaign can't change what a skill does")
    if found := faults_together(definitions):
        raise ValueError(found[0].removesuffix("."))


def _carried_definitions(plain: object) -> None:
    """Checks the copies on a sheet, or anywhere in a snapshot. Its types have been checked already."""
    if isinstance(plain, list):
        for each in plain:
            _carried_definitions(each)
    elif isinstance(plain, dict):
        for definition in (load(Definition, each) for each in plain.get("definitions", ())):
            if found := faults_alone(definition):
                raise ValueError(f"{definition.name} can't be played. {found[0].removesuffix('.')}")
        _carried_definitions([each for each in plain.values() if isinstance(each, list | dict)])


def _just_one(*ids: int | None) -> None:
    if len(ids) - ids.count(None) != 1:
        raise ValueError("it must belong to exactly one thing")


def _points(*amounts: str) -> None:
    if not all(map(_POINTS.fullmatch, amounts)):
        raise ValueError("that isn't a number of Hero Points")


def _encounter(row: Encounter, character_id: Callable[[int], int]) -> None:
    plain, row.awaiting = recast(row.snapshot, row.awaiting, character_id)
    if row.is_scene:
        scene = load(d20.Scene, plain)
        scene_view.see(scene, Viewer(gm=True))
        row.snapshot = to_json(scene)
    else:
        encounters.chance.shuffle(plain["draw_pile"])
        state = load(cards.State, plain)
        see(state, Viewer(gm=True))
        if len({card.id for card in state.all_cards()}) != len(state.all_cards()):
            raise ValueError("a card is in two places")
        row.snapshot = to_json(state)
    _carried_definitions(plain)
    row.opening, row.opening_step = row.snapshot, row.version


def whole(campaign: Campaign, progress: Report = lambda share: None) -> None:
    """Checks what only shows across rows."""
    totals: dict[int, Fraction] = defaultdict(Fraction)
    for entry in LedgerEntry.objects.filter(character__campaign=campaign).iterator():
        totals[entry.character_id] += entry.amount
    pictured = set(Portrait.objects.filter(character__campaign=campaign).values_list("pk", flat=True))
    for each in campaign.characters.select_related("current").iterator():
        if bool(each.portrait_version) != (each.pk in pictured):
            raise ValueError(f"{each.name}'s portrait is missing, or isn't marked as theirs")
        if each.current is None or each.current.character_id != each.pk:
            raise ValueError(f"{each.name} has no sheet")
        if each.points != totals[each.pk]:
            raise ValueError(f"{each.name}'s ledger doesn't add up")
    _logs(campaign, progress)
    _each_in_its_encounter(campaign)
    versions = PageVersion.objects.filter(page=OuterRef("pk"))
    unseen = Q(hidden=False) & ~Exists(versions.filter(public=True))
    if page := campaign.journal.filter(~Exists(versions) | unseen).first():
        raise ValueError(f"{page.title} has no history")


def _each_in_its_encounter(campaign: Campaign) -> None:
    posts = Post.objects.filter(encounter__campaign=campaign)
    if posts.exclude(step__encounter=F("encounter"), step__number=F("number")).exists():
        raise ValueError("a post is in the wrong scene")
    shown = ExhibitPicture.objects.filter(exhibit__encounter__campaign=campaign)
    if (
        posts.filter(picture__isnull=False).exclude(picture__encounter=F("encounter")).exists()
        or shown.exclude(picture__encounter=F("exhibit__encounter")).exists()
    ):
        raise ValueError("a picture is in the wrong encounter")


def _logs(campaign: Campaign, progress: Report) -> None:
    logged = list(campaign.encounters.defer("opening", "snapshot"))
    total, done = sum(each.version for each in logged), 0
    for encounter in logged:
        log = encounter.steps.aggregate(count=Count("pk"), first=Min("number"), last=Max("number"))
        if log["count"] != encounter.version or encounter.shown_from > encounter.version:
            raise ValueError(f"{encounter.name} has a gap in its log")
        if log["count"] and (log["first"], log["last"]) != (1, encounter.version):
            raise ValueError(f"{encounter.name} has a step that is out of place")
        # In pieces, since SQLite can't write the progress while this connection has a query open.
        for first in range(1, encounter.version + 1, _STEPS_AT_ONCE):
            for step in encounter.steps.filter(number__gte=first, number__lt=first + _STEPS_AT_ONCE):
                step.happenings() if encounter.is_scene else step.events()
                done += 1
            progress(done / total)
