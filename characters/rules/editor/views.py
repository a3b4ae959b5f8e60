"""The editor's page. Each button is a round trip, so it works with no script."""

from dataclasses import dataclass, field
from urllib.parse import urlencode

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from campaign import selectors as campaigns
from campaign.access.guards import signed_in
from campaign.models import Membership, User
from characters.rules import services
from characters.rules.editor import consequences
from characters.rules.editor.fields import Menus
from characters.rules.editor.parts import Draft
from characters.rules.selectors import entry_record, version_of
from characters.sheets.fields import values_of
from plumbing.asking import ask_first
from plumbing.edits import mark
from plumbing.pages import objection
from plumbing.problems import NotFound, Outdated, Problem
from saga.building import house_definitions
from saga.building.house_definitions import SECTIONS, DefinedEntry
from saga.catalogue.definitions import find, key_of
from saga.effects.definitions import Definition, Section
from saga.effects.uses import Use
from saga.refusal import Refusal
from saga.scenario import trial
from saga.values import LONGEST_NAME


class _Steering(forms.Form):
    """The page's own hidden fields and buttons, or the same in its address."""

    start = forms.CharField(required=False)
    shape = forms.CharField(required=False)
    based_on = forms.CharField(required=False)
    add = forms.CharField(required=False)
    remove = forms.CharField(required=False)
    to = forms.CharField(required=False)


@dataclass
class _Visit:
    member: Membership
    section: Section
    replacing: str | None
    """The name of the entry that is being changed. None for a new one."""
    draft: Draft
    based_on: str
    problem: str = ""
    theirs: tuple[str, ...] = ()
    """What the entry does now, if another GM has changed it."""
    bouts: list[trial.Bout] = field(default_factory=list)

    @property
    def catalogue(self) -> str:
        return reverse("house_catalogue", args=[self.member.campaign_id])

    def stored(self) -> DefinedEntry | None:
        rules = self.member.campaign.hero_rules
        return house_definitions.own_entry(rules, self.section, self.replacing) if self.replacing else None


def _steering(request: HttpRequest) -> dict[str, str]:
    sent = values_of(_Steering(request.POST if request.method == "POST" else request.GET))
    return {name: given or "" for name, given in sent.items()}


def _section(given: str) -> Section:
    section = next((each for each in SECTIONS if each == given), None)
    if section is None:
        raise NotFound(f"An entry is one of these: {', '.join(SECTIONS)}.")
    return section


def _named(member: Membership, section: Section, name: str) -> DefinedEntry:
    record = entry_record(member.campaign.hero_rules, section, name)
    return DefinedEntry(definition=record.definition, suit=record.suit, works_as=record.works_as)


def _opening(member: Membership, section: Section, copied: str) -> DefinedEntry:
    if copied:
        original = _named(member, section, copied)
        return house_definitions.copy_of(original, f"{original.definition.name[: LONGEST_NAME - 5]} copy")
    uses = () if section in ("condition", "hindrance") else (Use(),)
    return DefinedEntry(definition=Definition(section=section, name=f"New {section}", uses=uses))


def _opened(request: HttpRequest, member: Membership, entry: DefinedEntry, replacing: str | None) -> _Visit:
    section, asked = entry.definition.section, _steering(request)
    draft = Draft.of(entry, Menus(section, member.campaign.hero_rules))
    visit = _Visit(member, section, replacing, draft, based_on="")
    visit.based_on = version_of(visit.stored())
    if "shape" in request.GET and draft.reshape(asked["shape"]):
        visit.based_on = asked["based_on"]  # These parts lack any that another GM has added since.
    return visit


def _posted(request: HttpRequest, member: Membership, section: Section, replacing: str | None) -> _Visit:
    """Reads the form alone, so that it isn't lost if what it began from has gone."""
    sent = _steering(request)
    draft = Draft.sent(sent["shape"], request.POST.copy(), Menus(section, member.campaign.hero_rules))
    return _Visit(member, section, replacing, draft, sent["based_on"])


@signed_in
def new(request: HttpRequest, user: User, campaign_id: int) -> HttpResponse:
    """Makes an entry. `start` is a section, or `section:name` for a copy."""
    member = campaigns.gm_membership(user=user, campaign_id=campaign_id)
    start = _steering(request)["start"] or "power"
    given, _, copied = start.partition(":")
    if request.method == "POST":
        return _respond(request, _posted(request, member, _section(given), None), start)
    return _page(request, _opened(request, member, _opening(member, _section(given), copied), None), start)


@signed_in
def edit(request: HttpRequest, user: User, campaign_id: int, section: str, entry: str) -> HttpResponse:
    member = campaigns.gm_membership(user=user, campaign_id=campaign_id)
    if request.method == "POST":
        return _respond(request, _posted(request, member, _section(section), entry))
    return _page(request, _opened(request, member, _named(member, _section(section), entry), entry))


def _respond(request: HttpRequest, visit: _Visit, start: str = "") -> HttpResponse:
    sent = _steering(request)
    try:
        if sent["add"]:
            visit.draft.add(sent["add"])
        elif sent["remove"]:
            visit.draft.remove(sent["remove"])
        elif sent["to"] == "delete":
            return _delete(request, visit)
        elif sent["to"] in ("save", "try"):
            entry = visit.draft.root().entry()
            if entry is None:
                visit.problem = "One of the fields needs putting right first."
            elif sent["to"] == "save":
                return _save(request, visit, entry)
            else:
                visit.bouts = services.try_entry(
                    user=visit.member.user,
                    campaign_id=visit.member.campaign_id,
                    entry=entry,
                    replacing=visit.replacing,
                )
    except Outdated as error:
        visit.member = campaigns.gm_membership(user=visit.member.user, campaign_id=visit.member.campaign_id)
        stored = visit.stored()
        visit.problem = f"{error.message} Yours is still here: do it again to go ahead."
        visit.based_on = version_of(stored)
        if stored:
            suit = f"Its suit is {stored.suit.label}." if stored.suit else ""
            does = house_definitions.words_for(stored, visit.member.campaign.hero_rules)
            visit.theirs = tuple(filter(None, (stored.definition.description, suit, *does)))
    except (Problem, Refusal) as error:
        visit.problem = objection(error).message
    return _page(request, visit, start)


def _save(request: HttpRequest, visit: _Visit, entry: DefinedEntry) -> HttpResponse:
    stored, new = visit.stored(), entry.definition.name
    is_new_name = not stored or key_of(visit.section, stored.definition.name) != key_of(visit.section, new)
    if stored and is_new_name:
        house_definitions.with_entry(
            visit.member.campaign.hero_rules, entry, visit.replacing
        )  # Refuses first.
        ask_first(
            request,
            f"Rename {stored.definition.name} to {new}?",
            consequence=consequences.of_losing(visit.member, stored.definition),
            button="Rename it",
            back=_address(request, visit),
        )
    services.save_entry(
        user=visit.member.user,
        campaign_id=visit.member.campaign_id,
        entry=entry,
        replacing=visit.replacing,
        based_on=visit.based_on,
    )
    messages.success(request, f"Saved {new}.")
    for consequence in consequences.of_saving(visit.member, entry, is_new_name=is_new_name):
        messages.warning(request, consequence)
    return redirect(visit.catalogue)


def _delete(request: HttpRequest, visit: _Visit) -> HttpResponse:
    if stored := visit.stored():
        name = stored.definition.name
        house_definitions.without_entry(visit.member.campaign.hero_rules, stored.definition)  # Refuses first.
        ask_first(
            request,
            f"Delete {name}?",
            consequence=consequences.of_losing(visit.member, stored.definition),
            button="Delete it",
            back=_address(request, visit),
        )
        services.delete_entry(
            user=visit.member.user,
            campaign_id=visit.member.campaign_id,
            section=visit.section,
            name=name,
            based_on=visit.based_on,
        )
        messages.success(request, f"Deleted {name}.")
    else:
        messages.warning(request, "It had already been deleted, or renamed. Nothing has changed.")
    return redirect(visit.catalogue)


def _hidden_fields(visit: _Visit, start: str) -> dict[str, str]:
    return {"start": start, "shape": visit.draft.shape, "based_on": visit.based_on}


def _address(request: HttpRequest, visit: _Visit, start: str = "") -> str:
    """Where the page opens again with the same parts, for what was typed to go back into."""
    return f"{request.path}?{urlencode(_hidden_fields(visit, start))}"


def _page(request: HttpRequest, visit: _Visit, start: str = "") -> HttpResponse:
    root, rules = visit.draft.root(), visit.member.campaign.hero_rules
    entry = root.entry()
    faults = house_definitions.faults_of(entry, rules, visit.replacing) if entry else []
    context = {
        "member": visit.member,
        "visit": visit,
        "root": root,
        "entry": entry,
        "does": house_definitions.words_for(entry, rules) if entry else (),
        "faults": faults,
        "replaces_ours": entry and find(visit.section, entry.definition.name),
        "hidden": _hidden_fields(visit, start),
        "back": _address(request, visit, start),
        "form_id": f"entry-{mark(start)}",
        "cast": trial.CAST,
    }
    return render(
        request, "characters/rules/editor/editor.html", context, status=400 if visit.problem else 200
    )
