"""What every part of asking and showing requires."""

from campaign import selectors as campaigns
from campaign.models import Membership, User
from combat import selectors
from combat.models import Encounter
from plumbing.problems import Conflict


def as_gm(user: User, encounter_id: int, *, lock: bool = False) -> tuple[Encounter, Membership]:
    encounter, member = selectors.locate(user=user, encounter_id=encounter_id, lock=lock)
    return encounter, campaigns.require_gm(member)


def require_run(encounter: Encounter) -> None:
    """What was asked, shown or read in rehearsal would be sprung on the players, or lost, when it is run."""
    if encounter.hidden:
        raise Conflict("This is still hidden from the players, so nobody would see it. Run it first.")
