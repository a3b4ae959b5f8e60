"""What every part of asking and showing requires."""

from combat.models import Encounter
from plumbing.problems import Conflict


def require_run(encounter: Encounter) -> None:
    """What was asked, shown or read in rehearsal would be sprung on the players, or lost, when it is run."""
    if encounter.hidden:
        raise Conflict("This is still hidden from the players, so nobody would see it. Run it first.")
