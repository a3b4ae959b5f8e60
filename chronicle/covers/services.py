"""Setting, cropping and removing a campaign's cover."""

from campaign import selectors as campaigns
from campaign.models import User
from chronicle.covers import selectors
from chronicle.models import Cover
from plumbing.cropping import Crop, cropped, new_version
from plumbing.edits import locked
from plumbing.pictures import redrawn
from plumbing.problems import Outdated
from saga.values import dump

SIZE = (1800, 600)
WHOLE_SIDE = 2400
"""Of the copy that is kept to crop from."""

_CHANGED = "The cover has changed since you looked."


def _columns(whole: bytes, crop: Crop) -> dict[str, object]:
    webp = cropped(whole, crop, SIZE)
    return {"webp": webp, "whole": whole, "stored_crop": dump(crop), "version": new_version()}


def set_cover(*, user: User, campaign_id: int, content: bytes, crop: Crop | None = None) -> None:
    """Stores a picture in place of any other. With no crop, a band across its middle is shown."""
    member = campaigns.gm_membership(user=user, campaign_id=campaign_id)
    columns = _columns(redrawn(content, WHOLE_SIDE), crop or Crop())
    with locked(member.campaign):
        Cover.objects.update_or_create(campaign_id=campaign_id, defaults=columns)


def set_crop(*, user: User, campaign_id: int, crop: Crop, seen: int | None = None) -> None:
    """Cuts the cover afresh from the whole picture. `seen` is the version that the user was shown."""
    member = campaigns.gm_membership(user=user, campaign_id=campaign_id)
    if seen not in (None, selectors.version(member=member)):
        raise Outdated(_CHANGED)
    cover = selectors.uncropped(member=member)
    unchanged = Cover.objects.filter(pk=campaign_id, version=seen or cover.version)
    if not unchanged.update(**_columns(bytes(cover.whole), crop)):
        raise Outdated(_CHANGED)


def remove(*, user: User, campaign_id: int, seen: int | None = None) -> None:
    """Deletes the cover. `seen` is the version that the user was shown."""
    campaigns.gm_membership(user=user, campaign_id=campaign_id)
    stored = Cover.objects.filter(pk=campaign_id)
    deleted, _ = (stored if seen is None else stored.filter(version=seen)).delete()
    if not deleted and stored.exists():
        raise Outdated(_CHANGED)
