"""What is checked of a post before it is stored, alike in a scene and at a card table."""

import hashlib

from campaign import selectors as campaigns
from campaign.models import Membership
from characters.faces.addresses import character_shown
from combat import pictures
from plumbing.pictures import from_base64
from plumbing.problems import Invalid
from saga.cards.state import Combatant
from saga.d20.state import Participant

A_VOICE = "A voice"
"""Who speaks, when the players aren't to know."""
ONLY_A_PICTURE = "*A picture.*"
"""The words of a picture that came with none. A webhook or a forum shows them in its place."""


def redrawn(upload: bytes | None, in_base64: str | None) -> bytes | None:
    """Readies a picture from a page or the API. It may take seconds, so call it before the transaction."""
    if upload is None and in_base64 is None:
        return None
    return pictures.redrawn(from_base64(in_base64 or "") if upload is None else upload)


def as_sent(request: str, picture: bytes | None) -> str:
    """Writes what a repeated key must come with again."""
    return request + hashlib.sha256(picture).hexdigest() if picture else request


def check_recipient(member: Membership, user_id: int) -> None:
    if not campaigns.members(member=member).filter(user_id=user_id).exists():
        raise Invalid("That person isn't in this campaign. Choose again who reads it.", field="recipient")


def whose_face(member: Membership, speaker: Combatant | Participant) -> int | None:
    """Finds the character whose face goes with a speaker's words. A hidden or disguised NPC's never does."""
    character_id = character_shown(speaker)
    if character_id is None or speaker.hidden:
        return None
    return member.campaign.characters.filter(pk=character_id).values_list("pk", flat=True).first()
