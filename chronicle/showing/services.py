"""Shows a journal page at a table."""

from campaign.models import User
from chronicle.journal import selectors as journal
from combat.asks import exhibits
from combat.asks.guards import as_gm
from combat.models import ExhibitKind
from plumbing.problems import Invalid


def show_page(*, user: User, encounter_id: int, page_id: int, key: str | None = None) -> None:
    """Shows a page's title, text and pictures as they stand, less what is for the GMs. It may stay hidden."""
    _, member = as_gm(user, encounter_id)
    page = journal.pages(member=member, archived=None).filter(pk=page_id).first()
    if page is None:
        raise Invalid("This campaign's journal has no such page.", field="page")
    public = page.pictures.filter(gm_only=False).order_by("pk").values_list("webp", "caption")
    slides = [exhibits.Slide(bytes(webp), caption) for webp, caption in public]
    copy = exhibits.Copy(ExhibitKind.HANDOUT, page.title, page.text, slides)
    exhibits.show(user=user, encounter_id=encounter_id, copy=copy, key=key)
