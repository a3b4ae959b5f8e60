"""Changing a campaign's rules for heroes, and its own entries."""

from dataclasses import replace
from typing import Any

from campaign import selectors as campaigns
from campaign.models import Campaign, Rules, User
from characters.rules.selectors import Offender, offenders, version_of
from plumbing.edits import locked
from plumbing.problems import Invalid, NotFound, Outdated, Refused
from saga.building import house_definitions
from saga.building.house_definitions import DefinedEntry, own_entry
from saga.building.rules import HeroRules
from saga.catalogue.definitions import find
from saga.effects.definitions import Section
from saga.scenario import trial
from saga.values import dump


def _changed(rules: HeroRules, changes: dict[str, Any]) -> HeroRules:
    try:
        return replace(rules, **changes)
    except ValueError as error:
        raise Invalid(str(error), field="lowest_ability") from error


def store(*, user: User, campaign_id: int, changes: dict[str, Any]) -> HeroRules:
    """Replaces these fields of the rules. No sheet is touched."""
    with locked(campaigns.gm_membership(user=user, campaign_id=campaign_id).campaign) as campaign:
        rules = _changed(campaign.hero_rules, changes)
        Campaign.objects.filter(pk=campaign_id).update(stored_hero_rules=dump(rules))
    return rules


def change(
    *, user: User, campaign_id: int, changes: dict[str, Any], save: bool = True
) -> tuple[HeroRules, list[Offender]]:
    """Replaces these fields of the rules, and finds who then breaks them, with nothing locked."""
    member = campaigns.gm_membership(user=user, campaign_id=campaign_id)
    if save:
        rules = store(user=user, campaign_id=campaign_id, changes=changes)
    else:
        rules = _changed(member.campaign.hero_rules, changes)
    return rules, offenders(member=member, rules=rules)


def _check_version(stored: DefinedEntry | None, based_on: str, name: str) -> None:
    if based_on == version_of(stored):
        return
    if stored is None:
        raise Outdated(f"Someone else has deleted or renamed {name} since you began.")
    if not based_on:
        raise Outdated(f"This campaign already has a {stored.definition.section} called {name}.")
    raise Outdated(f"Someone else has changed {name} since you began.")


def _store_entries(campaign: Campaign, rules: HeroRules) -> None:
    for injury in campaign.injuries:
        name, _ = injury.condition
        had = name and find("condition", name, campaign.hero_rules.definitions)
        if had and not find("condition", name, rules.definitions):
            raise Refused(f"{name} is still needed. The injury {injury.name} imposes it.", rule="P8")
    Campaign.objects.filter(pk=campaign.pk).update(stored_hero_rules=dump(rules))


def save_entry(
    *, user: User, campaign_id: int, entry: DefinedEntry, replacing: str | None = None, based_on: str = ""
) -> HeroRules:
    """Adds an entry, or puts it in place of the campaign's own that is called `replacing`.

    `based_on` is the version of that one which the GM began from: empty if there was none.
    """
    section = entry.definition.section
    with locked(campaigns.gm_membership(user=user, campaign_id=campaign_id).campaign) as campaign:
        if replacing:
            stored = own_entry(campaign.hero_rules, section, replacing)
            if (stored or own_entry(campaign.hero_rules, section, entry.definition.name)) == entry:
                return campaign.hero_rules
            _check_version(stored, based_on, stored.definition.name if stored else replacing)
        rules = house_definitions.with_entry(campaign.hero_rules, entry, replacing)
        _store_entries(campaign, rules)
    return rules


def delete_entry(
    *, user: User, campaign_id: int, section: Section, name: str, based_on: str | None = None
) -> None:
    """Deletes one of the campaign's own entries. Sheets keep its name, and ours comes back if we have one."""
    with locked(campaigns.gm_membership(user=user, campaign_id=campaign_id).campaign) as campaign:
        stored = own_entry(campaign.hero_rules, section, name)
        if stored is None:
            raise NotFound(f"This campaign has no {section} of its own by that name.")
        if based_on is not None:
            _check_version(stored, based_on, stored.definition.name)
        rules = house_definitions.without_entry(campaign.hero_rules, stored.definition)
        _store_entries(campaign, rules)


def try_entry(
    *, user: User, campaign_id: int, entry: DefinedEntry, replacing: str | None = None
) -> list[trial.Bout]:
    """Plays an entry against a dummy, in the campaign's rule set. Nothing is saved."""
    campaign = campaigns.gm_membership(user=user, campaign_id=campaign_id).campaign
    rules = house_definitions.with_entry(campaign.hero_rules, entry, replacing)
    return trial.bouts(
        entry.definition, rules, "d20" if campaign.rules == Rules.D20 else "cards", campaign.options
    )
