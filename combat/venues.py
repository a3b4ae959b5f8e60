"""Where an encounter or a scene stands in its campaign: its adventure, its base, and whether it is hidden."""

from campaign import selectors as campaigns
from campaign.models import Membership, Progress, Rules, User
from characters.bases import services as bases
from combat import selectors
from combat.models import Encounter
from plumbing.api.paging import Id
from plumbing.problems import Conflict, Invalid, Outdated
from saga.values import given, value


@value
class Venue:
    adventure: Id | None = None
    """GM only. Until the adventure starts, its encounters are hidden."""
    hidden: bool = False
    """GM only: prepare it unseen, and send `run` when it is time."""
    base: Id | None = None
    """D14: only its owner and their guests may enter."""
    invasion: bool = False
    """D14: anyone may enter the base. It takes a notice."""


def open_encounter(
    member: Membership, name: str, opening: str, venue: Venue, rules: Rules | None = None
) -> Encounter:
    """Creates an encounter or a scene at its venue, inside the caller's transaction."""
    if venue.adventure or venue.hidden:
        campaigns.require_gm(member)
    if venue.invasion and not venue.base:
        raise Invalid("An invasion needs a base.", field="base")
    adventure = campaigns.adventure_in(member, venue.adventure) if venue.adventure else None
    return member.campaign.encounters.create(
        name=name,
        rules=rules or member.campaign.rules,
        opening=opening,
        snapshot=opening,
        adventure=adventure,
        hidden=venue.hidden or bool(adventure and adventure.progress == Progress.PREPARED),
        base=bases.book(member=member, base_id=venue.base, invasion=venue.invasion) if venue.base else None,
        invasion=venue.invasion,
    )


def change(
    *,
    user: User,
    encounter_id: int,
    name: str | None = None,
    archived: bool | None = None,
    adventure: int | None = None,
) -> None:
    """Renames, archives or moves an encounter. An `adventure` of 0 takes it out of its adventure."""
    encounter, member = selectors.locate(user=user, encounter_id=encounter_id)
    changes = given(name=name, archived=archived)
    campaigns.require_gm(member)
    if adventure is not None:
        story = changes["adventure"] = campaigns.adventure_in(member, adventure) if adventure else None
        if story and story.progress == Progress.PREPARED and not encounter.hidden:
            raise Invalid(
                "The players know of this, and not yet of that adventure. Start it first.", field="adventure"
            )
    Encounter.objects.filter(pk=encounter_id).update(**changes)


def require_runnable(encounter: Encounter, member: Membership) -> None:
    campaigns.require_gm(member)
    if not encounter.hidden:
        raise Outdated("This is already open to the players.")
    if encounter.adventure and encounter.adventure.progress == Progress.PREPARED:
        raise Conflict(f"Start the adventure {encounter.adventure.name} first.")


def unveil(encounter: Encounter, member: Membership) -> None:
    """Opens it to the players, from the step that is being taken. The caller holds its lock."""
    require_runnable(encounter, member)
    encounter.hidden, encounter.shown_from = False, encounter.version + 1
    encounter.save(update_fields=["hidden", "shown_from"])
