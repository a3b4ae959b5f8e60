"""The pages for Hero Points and wealth."""

from django.contrib import messages
from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign import selectors as campaigns
from campaign.access.guards import signed_in
from campaign.models import Progress, User
from characters.models import Character, Kind, WealthRoll
from characters.points import callings, ledger, wealth
from characters.points.forms import AwardForm, AwardQuery, RerollForm, SpendForm, WealthRollForm
from characters.sheets import arranging, won_stunts
from characters.sheets import selectors as sheets
from characters.sheets.fields import values_of
from plumbing.asking import ask_first
from plumbing.pages import errors_as_messages, errors_into, form_page, posted
from saga.lines import counted
from saga.wealth import level_after

PAGE_SIZE = 50


@signed_in
def points(request: HttpRequest, user: User, character_id: int) -> HttpResponse:
    character, member = sheets.editable(user=user, character_id=character_id)
    form = SpendForm(posted(request))
    if form.is_valid():
        with errors_into(form):
            ledger.spend(user=user, character_id=character_id, **form.cleaned_data)
            return redirect("points", character_id)
    page = Paginator(sheets.ledger(user=user, character_id=character_id), PAGE_SIZE).get_page(
        request.GET.get("page")
    )
    return form_page(
        request,
        "characters/points/points.html",
        form,
        member=member,
        character=character,
        may_edit=True,
        page=page,
        stunts=won_stunts.buyable(character),
    )


@signed_in
def awards(request: HttpRequest, user: User, campaign_id: int) -> HttpResponse:
    member = campaigns.gm_membership(user=user, campaign_id=campaign_id)
    heroes = sheets.playable(member=member).filter(kind=Kind.HERO)
    ended = campaigns.adventures(member=member).filter(official=True, progress=Progress.ENDED)
    only = values_of(AwardQuery(request.GET))["hero"]
    form = AwardForm(
        posted(request), list(heroes.values_list("pk", "name")), list(ended.values_list("pk", "name")), only
    )
    if form.is_valid():
        with errors_into(form):
            entries = ledger.award(user=user, campaign_id=campaign_id, **form.cleaned_data)
            messages.success(request, f"Entered in {counted(len(entries), 'ledger')}.")
            return (
                redirect("points", only)
                if only in form.cleaned_data["heroes"]
                else redirect("roster", campaign_id)
            )
    tallies = callings.tallies(member=member)
    return form_page(
        request, "characters/points/awards.html", form, member=member, only=only, callings=tallies
    )


@signed_in
def wealth_page(request: HttpRequest, user: User, character_id: int) -> HttpResponse:
    character, member = sheets.editable(user=user, character_id=character_id)
    if button := request.POST.get("to"):
        with errors_as_messages(request):
            if button == "lift":
                campaigns.require_gm(member)
                ask_first(
                    request,
                    f"Lift {character.name}'s setbacks?",
                    consequence=f"They will be {character.revision.sheet.level_of_wealth} again.",
                    button="Lift them",
                    back=request.path,
                )
                arranging.arrange(
                    user=user, character_id=character_id, changes=arranging.Arrangement(setbacks=0)
                )
            else:
                seen = values_of(RerollForm(request.POST))["roll"]
                wealth.reroll(user=user, character_id=character_id, seen=seen)
        return redirect("wealth", character_id)
    form = WealthRollForm(posted(request), gm=member.is_gm)
    if form.is_valid():
        with errors_into(form):
            wealth.roll(user=user, character_id=character_id, **form.cleaned_data)
            return redirect("wealth", character_id)
    rolls = sheets.wealth_rolls(user=user, character_id=character_id)
    page = Paginator(rolls, PAGE_SIZE).get_page(request.GET.get("page"))
    return form_page(
        request,
        "characters/points/wealth.html",
        form,
        member=member,
        character=character,
        may_edit=True,
        level=level_after(character.revision.sheet, character.setbacks),
        page=page,
        to_reroll=_to_reroll(character, page),
    )


def _to_reroll(hero: Character, page: Page[WealthRoll]) -> WealthRoll | None:
    """Finds the roll on this page that gets a Reroll button, if any does."""
    latest = page[0] if page and page.number == 1 else None
    return latest if latest and latest.is_first_failure and hero.points >= wealth.REROLL_COST else None
