"""Every read of a campaign's cover."""

from campaign import selectors as campaigns
from campaign.models import Membership
from chronicle.models import Cover
from plumbing.problems import NotFound

_NONE = "This campaign has no cover of its own."


def outline(*, member: Membership) -> Cover | None:
    """Finds the cover, without reading its pictures."""
    return Cover.objects.filter(pk=member.campaign_id).defer("webp", "whole").first()


def version(*, member: Membership) -> int:
    """Returns the cover's version, or 0 if there is none."""
    cover = outline(member=member)
    return cover.version if cover else 0


def picture(*, member: Membership) -> bytes:
    webp = Cover.objects.filter(pk=member.campaign_id).values_list("webp", flat=True).first()
    if webp is None:
        raise NotFound(_NONE)
    return bytes(webp)


def uncropped(*, member: Membership) -> Cover:
    """Finds the cover with its whole picture. What is cropped away is for the GMs alone."""
    campaigns.require_gm(member)
    cover = Cover.objects.filter(pk=member.campaign_id).defer("webp").first()
    if cover is None:
        raise NotFound(_NONE)
    return cover
