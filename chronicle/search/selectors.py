"""One search over a campaign. It looks only in text that the searcher may read."""

import heapq
import itertools
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from django.db.models import Q
from django.urls import reverse

from campaign import selectors as campaigns
from campaign.models import Membership, Rules
from characters.bases import selectors as bases
from characters.faces.addresses import faces_of
from characters.models import Tag
from characters.sheets import selectors as sheets
from chronicle.adventures.selectors import recap_for
from chronicle.journal import selectors as journal
from combat.models import Post
from combat.posts import PAST_PREPARATION, audible
from combat.selectors import encounters_of
from plumbing.folding import for_order, for_search
from saga.sheet import Battlesuit, Power, Skill
from saga.values import value

MOST_WORDS = 8
MOST_OF_A_KIND = 20
_AROUND = 70
_PLAIN = bytes(range(128)).replace(b"`", b"")

Kind = Literal["page", "character", "adventure", "base", "encounter", "post"]
Found = Iterator[tuple[Kind, int, str, str, Iterable[str]]]
"""The kind, id, title and path of something that may match, and its readable texts."""


@value
class Hit:
    kind: Kind
    id: int
    title: str
    path: str
    excerpt: str
    face: str = ""
    """The path of a character's picture."""


class Rank(NamedTuple):
    """How far a title is from what was asked for. The least comes first."""

    is_another: bool
    words_missing: int
    begins_otherwise: bool


def folded(text: str) -> str:
    """Folds text as `for_search` does, but faster when it is long: most needs only its case dropped."""
    for letter in set(text.encode(errors="ignore").translate(None, _PLAIN).decode()):
        text = text.replace(letter, _folded_letter(letter))
    return text.lower() if text.isascii() else unicodedata.normalize("NFC", text.casefold())


@lru_cache(maxsize=20_000)
def _folded_letter(letter: str) -> str:
    return for_search(f"({letter})")[1:-1]


def _has_all(text: str, words: Sequence[str]) -> bool:
    text = folded(text)
    return all(word in text for word in words)


def _rank(title: str, words: Sequence[str]) -> Rank:
    plain, phrase = for_search(title), " ".join(words)
    return Rank(plain != phrase, sum(1 for word in words if word not in plain), not plain.startswith(phrase))


def _best_first(titles: Iterable[tuple[int, str]], words: Sequence[str]) -> list[int]:
    """Takes ids with their titles, and returns the ids, best match first."""
    return [pk for *_, pk in sorted((_rank(title, words), for_order(title), pk) for pk, title in titles)]


def _pages(member: Membership, words: Sequence[str]) -> Found:
    columns = ["folded_title", "folded_text", *(["folded_gm_text"] if member.is_gm else [])]
    having = (Q(*((f"{column}__contains", word) for column in columns), _connector=Q.OR) for word in words)
    pages = journal.pages(member=member)
    titles = pages.filter(*having).values_list("pk", "title")
    for pk, _ in heapq.nsmallest(MOST_OF_A_KIND, titles, key=lambda row: _rank(row[1], words)):
        for each in pages.filter(pk=pk):
            texts = (each.text, each.gm_text if member.is_gm else "")
            yield "page", pk, each.title, each.get_absolute_url(), texts


def _characters(member: Membership, words: Sequence[str]) -> Found:
    """Yields likely characters. A sheet is slow to load, so its stored form is searched first."""
    roster, letters = sheets.roster(member=member), re.findall(r'[^"\\,]+', ",".join(words))
    tags: dict[int, str] = {}
    for pk, name in Tag.objects.filter(character__campaign_id=member.campaign_id).values_list(
        "character", "name"
    ):
        tags[pk] = f"{tags.get(pk, '')} {name}"
    likely = (
        (pk, name)
        for pk, name, notes, document in roster.values_list("pk", "name", "gm_notes", "current__document")
        if _has_all(f"{json.dumps(document, ensure_ascii=False)} {notes} {tags.get(pk, '')}", letters)
    )
    ranked = iter(_best_first(likely, words))
    while batch := list(itertools.islice(ranked, MOST_OF_A_KIND)):
        loaded = roster.prefetch_related("tags").in_bulk(batch)
        for each in (loaded[pk] for pk in batch if pk in loaded):
            sheet = sheets.sheet_for(each, member)
            entries: tuple[Skill | Power | Battlesuit, ...] = (
                *sheet.skills,
                *sheet.everything(),
                *sheet.battlesuits,
            )
            notes = each.gm_notes if member.is_gm else ""
            texts = (sheet.real_name, sheet.calling, sheet.description, sheet.notes, notes)
            names = ", ".join(
                [*(entry.name for entry in entries), *sheet.hindrances, *sheets.tags_of(each, member)]
            )
            yield "character", each.pk, each.name, reverse("sheet", args=[each.pk]), (*texts, names)


def _adventures(member: Membership, words: Sequence[str]) -> Found:
    stories = campaigns.adventures(member=member).in_bulk()
    for pk in _best_first(((pk, each.name) for pk, each in stories.items()), words):
        each = stories[pk]
        texts = (each.pitch, recap_for(each, member), each.gm_notes if member.is_gm else "")
        yield "adventure", pk, each.name, each.get_absolute_url(), texts


def _bases(member: Membership, words: Sequence[str]) -> Found:
    rows = bases.bases(member=member).values_list("pk", "name", "description")
    found = {pk: (name, text) for pk, name, text in rows if _has_all(f"{name} {text}", words)}
    for pk in _best_first(((pk, name) for pk, (name, _) in found.items()), words):
        yield "base", pk, found[pk][0], reverse("base", args=[pk]), (found[pk][1],)


def _encounters(member: Membership, words: Sequence[str]) -> Found:
    encounters = encounters_of(member=member, archived=None)
    named = (row for row in encounters.values_list("pk", "name") if _has_all(row[1], words))
    for pk in _best_first(named, words):
        for each in encounters.filter(pk=pk):
            yield "encounter", pk, each.name, each.get_absolute_url(), ()


def _posts(member: Membership, words: Sequence[str]) -> Found:
    """Yields the posts and the talk that match, newest first, as they have no titles."""
    encounters = encounters_of(member=member, archived=None)
    posts = Post.objects.filter(audible(member), encounter__in=encounters.values("pk")).exclude(text="")
    posts = posts if member.is_gm else posts.filter(PAST_PREPARATION)
    rows = posts.order_by("-pk").values_list("encounter", "encounter__rules", "number", "text")
    names = dict(encounters.values_list("pk", "name"))
    for pk, rules, number, text in rows.iterator():
        if not (_has_all(text, words) and pk in names):
            continue
        if rules == Rules.D20:
            place, path = "post", reverse("scene", args=[pk], query={"after": number - 1})
        else:
            place, path = "line", reverse("encounter_log", args=[pk], query={"before": number + 1})
        yield "post", pk, f"{names[pk]}, {place} {number}", path, (text,)


def _excerpt(text: str, words: Sequence[str]) -> str:
    """Cuts out the text around a match. Folding changes lengths, so that is found by counting words."""
    written, plain = text.split(), " ".join(folded(text).split())
    found = next((plain.index(word) for word in words if word in plain), 0)
    *before, within = plain[:found].split(" ")
    text = " ".join(written)
    at = min(sum(len(word) + 1 for word in written[: len(before)]) + len(within), len(text))
    start, end = max(at - _AROUND, 0), at + _AROUND * 2
    return f"{'…' if start else ''}{text[start:end]}{'…' if end < len(text) else ''}"


def _hits(found: Found, words: Sequence[str]) -> Iterator[Hit]:
    for kind, pk, title, path, texts in found:
        text = " ".join(texts)
        if _has_all(f"{title} {text}", words):
            yield Hit(kind=kind, id=pk, title=title, path=path, excerpt=_excerpt(text, words))


def search(*, member: Membership, query: str) -> list[Hit]:
    """Finds what has every word. That very title comes first, and then those with most of the words."""
    words = for_search(query.replace("\0", " ")).split()[:MOST_WORDS]
    sources = (_pages, _characters, _adventures, _bases, _encounters, _posts) if words else ()
    hits = [
        hit
        for source in sources
        for hit in itertools.islice(_hits(source(member, words), words), MOST_OF_A_KIND)
    ]
    faces = faces_of([hit.id for hit in hits if hit.kind == "character"])
    hits = [replace(hit, face=faces.get(hit.id, "")) if hit.kind == "character" else hit for hit in hits]
    return sorted(hits, key=lambda hit: _rank(hit.title, words))
