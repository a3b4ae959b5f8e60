"""The append-only log and the undo stack, which card fights and scenes keep in the same way."""

import secrets
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from django.db.models import Subquery

from campaign.access import receipts
from campaign.models import User
from combat import live
from combat.models import Checkpoint, Encounter, Step
from plumbing.problems import Conflict, Outdated
from saga.cards.state import Combatant
from saga.d20.state import Participant

UNDO_REACH = 100


def open_step(
    encounter: Encounter, author: User | None, do: str, key: str | None, sent: str
) -> tuple[Step, bool]:
    """Returns a locked encounter's next step, and True. A repeated key gives its first step, and False."""
    step = Step(
        encounter=encounter,
        number=encounter.version + 1,
        author=author,
        do=do,
        key=secrets.token_hex(12) if key is None else receipts.checked_key(key),
        fingerprint=receipts.fingerprint(sent.encode()),
        stored_commands="[]",
        stored_events="[]",
    )
    if key is not None and (first := encounter.steps.filter(author=author, key=key).first()):
        if first.fingerprint != step.fingerprint:
            raise receipts.key_reused()
        return first, False
    return step, True


def keep_checkpoint(step: Step) -> None:
    checkpoints = step.encounter.checkpoints
    checkpoints.create(number=step.number, packed=Checkpoint.pack(step.encounter.snapshot))
    # They are counted, since talk takes numbers too, and mustn't shorten the reach.
    first_too_old = checkpoints.order_by("-number").values("number")[UNDO_REACH : UNDO_REACH + 1]
    checkpoints.filter(number__lte=Subquery(first_too_old)).delete()


def take_back(step: Step, meant: int | None) -> tuple[Step, bytes]:
    """Makes `step` the undoing of the latest that stands. Gives that one, and the snapshot before it."""
    checkpoint = step.encounter.checkpoints.order_by("-number").first()
    if checkpoint is None:
        raise Conflict(f"There is nothing to undo. Undo reaches back {UNDO_REACH} steps.")
    if meant not in (None, checkpoint.number):
        raise Outdated("That is no longer the latest step, so nothing was undone.")
    undone = step.undoes = step.encounter.steps.get(number=checkpoint.number)
    checkpoint.delete()
    return undone, checkpoint.snapshot()


def commit(step: Step, **changes: Any) -> None:
    """Saves the step, and its encounter with these fields changed."""
    encounter = step.encounter
    step.save()
    for name, changed in (changes | {"version": step.number}).items():
        setattr(encounter, name, changed)
    encounter.save(update_fields=["version", *changes])
    live.announce(encounter.pk, encounter.version)


def answerable(cast: Collection[Combatant | Participant]) -> dict[str, int | None]:
    """Maps the id of each hero to their character, and (E2) that of each hero's servant to the hero's."""
    heroes = {each.id: each.character for each in cast if each.hero}
    return heroes | {each.id: heroes[master] for each in cast if (master := each.master or "") in heroes}


def awaiting(waiting_for: Iterable[str], heroes: Mapping[str, int | None]) -> str:
    """Writes the value of `Encounter.awaiting`. The GMs answer for everyone who isn't in `heroes`."""
    return " ".join(dict.fromkeys(str(heroes.get(each) or "gm") for each in waiting_for))
