"""People's Markdown: as safe HTML, and as a forum takes it.

Whatever saves Markdown calls `check` first, before its transaction. Everything else here is quick for any
text, checked or not: what `check` would refuse is shown whole, as plain text.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from threading import Lock

from cachetools import LRUCache, cached
from django.utils.html import escape
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.token import Token

from plumbing import forums, markup
from plumbing.problems import Invalid

Resolver = Callable[[str], tuple[str, bool]]
"""From a `[[link]]`'s title to its address, and whether anything is there."""

_MOST_CHARACTERS_KEPT = 10_000_000
_REL = "nofollow noreferrer"
_GAP = "\0"
"""Where a `[[link]]`'s address goes. The parser replaces any that a writer types."""


def focusable_table(*_: object) -> str:
    """Opens a table that the keyboard can reach, so that a wide one can be scrolled sideways."""
    return '<table tabindex="0">\n'


def _wiki_link(_renderer: object, tokens: Sequence[Token], place: int, *_: object) -> str:
    return f'<a {_GAP} rel="{_REL}">{escape(tokens[place].content)}</a>'


_WRITER = MarkdownIt("commonmark", {"breaks": True})
_WRITER.add_render_rule("table_open", focusable_table)
_WRITER.add_render_rule("wiki_link", _wiki_link)


@dataclass(frozen=True)
class _Rendering:
    """A text's HTML, as far as it is the same for every reader."""

    text: str
    html: str
    titles: tuple[str, ...] = ()
    """One for each gap in the HTML."""
    excess: markup.Excess | None = None

    @property
    def size(self) -> int:
        return 500 + len(self.text) + len(self.html) + 100 * len(self.titles)


@cached(LRUCache(_MOST_CHARACTERS_KEPT, lambda rendering: rendering.size), lock=Lock())
def _rendered(text: str, wiki: bool) -> _Rendering:
    try:
        tokens = markup.parse(text, wiki=wiki)
    except markup.TooIntricate as error:
        lines = escape(text.replace(_GAP, "\ufffd")).replace("\n", "<br>\n")
        return _Rendering(text, f"<p>{lines}</p>\n", excess=error.excess)
    titles = []
    for token in tokens:
        if token.type.startswith("heading_"):
            token.tag = "h3"
        for child in token.children or []:
            if child.type == "link_open":
                child.attrSet("rel", _REL)
            elif child.type == "wiki_link":
                titles.append(child.info)
    return _Rendering(text, _WRITER.renderer.render(tokens, _WRITER.options, {}), tuple(titles))


def check(text: str, field: str = "text") -> None:
    """Refuses Markdown that would be slow to show, whether in a page, which has `[[links]]`, or a post."""
    if excess := _rendered(text, "[[" in text).excess or _rendered(text, False).excess:
        raise Invalid(
            f"This has too many {excess} to be shown quickly. Use fewer, or split it in two.", field=field
        )


def wiki_links(text: str) -> list[str]:
    """Returns the titles that a text links to."""
    return list(_rendered(text, True).titles) if "[[" in text else []


def to_html(text: str, resolve: Resolver | None = None, *, window: str = "") -> SafeString:
    """Renders Markdown as safe HTML, with its headings below the page's own. `[[Links]]` open in `window`."""
    if resolve is None or "[[" not in text:
        return SafeString(_rendered(text, False).html)
    rendering = _rendered(text, True)
    target = f' target="{escape(window)}"' if window else ""
    links = {title: _link_attributes(*resolve(title)) + target for title in dict.fromkeys(rendering.titles)}
    first, *rest = rendering.html.split(_GAP)
    return SafeString(
        first + "".join(links[title] + html for title, html in zip(rendering.titles, rest, strict=True))
    )


def _link_attributes(address: str, exists: bool) -> str:
    return f'href="{escape(address)}" class="{"wiki" if exists else "missing"}"'


@cached(LRUCache(_MOST_CHARACTERS_KEPT, lambda texts: 500 + sum(map(len, texts))), lock=Lock())
def _rewritten(text: str, write: Callable[[str], str]) -> tuple[str, str]:
    """Caches `write(text)`. The text is returned too, so that it counts towards the cache's size."""
    return text, write(text)


def to_markdown(text: str) -> str:
    return _rewritten(text, forums.as_markdown)[1]


def to_bbcode(text: str) -> str:
    return _rewritten(text, forums.as_bbcode)[1]
