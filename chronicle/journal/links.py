"""Finds where `[[links]]` lead for one reader. `linking` stores them.

A link leads to the first thing that it holds on to and that the reader may see. Failing that, it goes by
name. So to a player, a link to a hidden page is exactly like a link to a page that was never written.
"""

from collections import defaultdict
from collections.abc import Collection
from typing import Literal, NamedTuple

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils.safestring import SafeString

from campaign.models import Adventure, Membership
from characters.models import Base, Character, Kind
from characters.sheets import selectors as sheets
from chronicle.models import Anchor, FormerName, JournalPage, Link, PageVersion
from chronicle.titles import title_key
from plumbing import prose

Source = JournalPage | Adventure | Base
"""What links can be written in."""
_AT_ONCE = 500


class Target(NamedTuple):
    route: Literal["journal_page", "sheet"]
    pk: int


def written_in(source: Source) -> dict[str, Source]:
    """Returns the source under the column of `Link` that names it."""
    return {{JournalPage: "page", Adventure: "adventure", Base: "base"}[type(source)]: source}


def keys_in(text: str) -> set[str]:
    """Finds the keys that a text links to. It parses, so call it outside any transaction."""
    return set(map(title_key, prose.wiki_links(text))) if "[[" in text else set()


def anchors_of(links: QuerySet[Link]) -> dict[int, list[Target]]:
    """Returns what each link holds on to, by the link's id, oldest first."""
    held: dict[int, list[Target]] = defaultdict(list)
    rows = Anchor.objects.filter(link__in=links).order_by("pk").values_list("link", "page", "character")
    for link, page, character in rows:
        held[link].append(Target("journal_page", page) if page else Target("sheet", character))
    return held


class Directory:
    """What one reader may follow some links to."""

    def __init__(self, member: Membership, keys: Collection[str], links: QuerySet[Link]) -> None:
        pages = JournalPage.objects.filter(campaign_id=member.campaign_id)
        versions = PageVersion.objects.filter(withdrawn=None)
        self.former_names = FormerName.objects.filter(character__campaign_id=member.campaign_id)
        if not member.is_gm:
            self.former_names = self.former_names.filter(public=True)
            pages, versions = pages.filter(hidden=False), versions.filter(public=True)
        self.pages, self.versions = pages, versions.filter(page__in=pages.values("pk"))
        self.characters = [
            row
            for archived in (False, True)
            for row in sheets.roster(member=member, archived=archived)
            .filter(current__number__gt=0)
            .order_by()
            .values_list("pk", "name", "kind", "archived")
        ]
        self.anchors = anchors_of(links)
        held_pages = pages.filter(pk__in=Anchor.objects.filter(link__in=links).values("page"))
        self.visible = {Target("journal_page", pk) for pk in held_pages.values_list("pk", flat=True)}
        self.visible |= {Target("sheet", pk) for pk, *_ in self.characters}
        self.named = self._by_name(set(keys))

    def _by_name(self, keys: set[str]) -> dict[str, Target]:
        """Finds what each key names.

        It prefers a page, a hero, an NPC, the same among the archived, and then a former name. Of two alike,
        the older wins.
        """
        claims = [
            ((archived, 1 if kind == Kind.HERO else 2, pk), title_key(name), Target("sheet", pk))
            for pk, name, kind, archived in self.characters
            if title_key(name) in keys
        ]
        wanted = sorted(keys)
        for batch in (wanted[start : start + _AT_ONCE] for start in range(0, len(wanted), _AT_ONCE)):
            for pk, key, archived in self.pages.filter(key__in=batch).values_list("pk", "key", "archived"):
                claims.append(((archived, 0, pk), key, Target("journal_page", pk)))
            for pk, key in self.versions.filter(key__in=batch).values_list("page", "key").distinct():
                claims.append(((True, 3, pk), key, Target("journal_page", pk)))
            for pk, key in self.former_names.filter(key__in=batch).values_list("character", "key"):
                if Target("sheet", pk) in self.visible:
                    claims.append(((True, 4, pk), key, Target("sheet", pk)))
        return {key: target for _, key, target in sorted(claims, reverse=True)}

    def held_by(self, link_id: int) -> Target | None:
        return next((each for each in self.anchors.get(link_id, ()) if each in self.visible), None)

    def follow(self, key: str, link_id: int = 0) -> Target | None:
        return self.held_by(link_id) or self.named.get(key)


def rendered(text: str, member: Membership, source: Source | None = None, part: str = "text") -> SafeString:
    """Renders Markdown as HTML. Links that are also in that part of `source` lead where those do."""
    keys = keys_in(text)
    if not keys:
        return prose.to_html(text)
    stored = Link.objects.filter(part=part, **written_in(source)) if source else Link.objects.none()
    ids, directory = dict(stored.values_list("key", "pk")), Directory(member, keys, stored)

    def resolve(title: str) -> tuple[str, bool]:
        key = title_key(title)
        if target := directory.follow(key, ids.get(key, 0)):
            return reverse(target.route, args=[target.pk]), True
        return where_to_write(title, member), False

    return prose.to_html(text, resolve)


def named(title: str, member: Membership) -> Target | None:
    """Finds where a link in talk or a post takes this reader. It goes by name, or by a former one."""
    key = title_key(title)
    return Directory(member, {key}, Link.objects.none()).follow(key)


def where_to_write(title: str, member: Membership) -> str:
    """Gives the path for a link that leads nowhere."""
    route = "new_page" if member.plays else "journal"
    return reverse(route, args=[member.campaign_id], query={"title": title})


def leading_to(subject: JournalPage | Character, member: Membership) -> set[int]:
    """Finds the pages whose links take this reader there. The caller drops those that they may not see."""
    if isinstance(subject, JournalPage):
        target, held = Target("journal_page", subject.pk), Anchor.objects.filter(page=subject)
        names = set(subject.versions.values_list("key", flat=True))
    else:
        target, held = Target("sheet", subject.pk), Anchor.objects.filter(character=subject)
        names = {
            title_key(subject.name),
            *FormerName.objects.filter(character=subject).values_list("key", flat=True),
        }
    links = Link.objects.filter(
        Q(key__in=names) | Q(pk__in=held.values("link")),
        Q() if member.is_gm else Q(gm_only=False),
        campaign_id=member.campaign_id,
        page__isnull=False,
    )
    rows = list(links.values_list("pk", "key", "page"))
    if not rows:
        return set()
    directory = Directory(member, names, links)
    return {page for pk, key, page in rows if directory.follow(key, pk) == target}
