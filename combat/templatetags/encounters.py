"""The words of a list of encounters, wherever it is shown, and the faces of those in one."""

from collections.abc import Mapping

from django import template
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from campaign.models import Adventure, Membership, Rules

register = template.Library()


@register.simple_tag
def face_among(faces: Mapping[str, str], who: str) -> str:
    """Shows the face of whoever has that id, if they are still in sight."""
    return format_html('<img class="face" src="{}" alt="">', faces[who]) if who in faces else ""


@register.simple_tag
def no_encounters_yet(member: Membership) -> str:
    """Says what will fill an empty list."""
    if member.campaign.rules == Rules.D20:
        return "None yet. A scene is a thread of posts, with its rolls in line."
    if member.is_gm:
        return "None yet. An encounter holds the deck and the hands, for a fight or for free play."
    return "None yet. When the GM opens one, it will appear here."


@register.simple_tag
def new_encounter_button(member: Membership, adventure: Adventure | None) -> str:
    """Links to the forms for a new encounter and a new scene, as far as this person may open them."""
    offered = []
    if member.is_gm and member.campaign.rules == Rules.CARDS:
        offered.append(("new_encounter", "New encounter"))
    if member.plays:
        offered.append(("new_scene", "New scene"))
    query = {"adventure": adventure.pk, "hidden": "on"} if adventure else None
    links = ((reverse(route, args=[member.campaign_id], query=query), label) for route, label in offered)
    return format_html_join(" ", '<a class="button" href="{}">{}</a>', links)
