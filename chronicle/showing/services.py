"""Shows a journal page at a table."""

from campaign.models import User
from chronicle.journal import selectors as journal
from chronicle.journal.services import Edit, change
from combat.asks import exhibits
from combat.asks.guards import as_gm, require_run
from combat.models import ExhibitKind
from plumbing.problems import Invalid


def show_page(
    *, user: User, encounter_id: int, page_id: int, keep: bool = False, key: str | None = None
) -> None:
    """Shows a page's title, text and pictures as they stand, less what is for the GMs.

    A hidden page stays hidden in the journal, unless the players are to `keep` it.
    """
    encounter, member = as_gm(user, encounter_id)
    require_run(encounter)
    page = journal.pages(member=member, archived=None).filter(pk=page_id).first()
    if page is None:
        raise Invalid("This campaign's journal has no such page.", field="page")
    public = page.pictures.filter(gm_only=False).order_by("pk").values_list("webp", "caption")
    slides = [exhibits.Slide(bytes(webp), caption) for webp, caption in public]
    copy = exhibits.Copy(ExhibitKind.HANDOUT, page.title, page.text, slides)
    if keep and page.hidden:
        change(user=user, page_id=page_id, edit=Edit(hidden=False))
    exhibits.show(user=user, encounter_id=encounter_id, copy=copy, key=key)
