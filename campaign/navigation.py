"""The links to a campaign's main pages."""

from typing import NamedTuple

from django.urls import reverse

from campaign.models import Membership, Rules


class Link(NamedTuple):
    label: str
    path: str
    is_here: bool


def campaign_links(member: Membership, here: str) -> list[Link]:
    pages = {
        "campaign": "Home",
        "adventures": "Adventures",
        "encounters": "Scenes" if member.campaign.rules == Rules.D20 else "Encounters",
        "roster": "Characters",
        "journal": "Journal",
        "members": "People",
        "rulebook": "Rules",
        "search": "Search",
    }
    paths = {label: reverse(route, args=[member.campaign_id]) for route, label in pages.items()}
    return [
        Link(label, path, is_here=here == path if label == "Home" else here.startswith(path))
        for label, path in paths.items()
    ]
