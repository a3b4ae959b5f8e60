"""Tags that show characters' faces. Use them only for characters whom the reader may see."""

from typing import Any

from django import template
from django.forms import BoundField
from django.utils.html import format_html
from django.utils.safestring import SafeString

from characters.faces import addresses
from characters.models import Character

register = template.Library()


@register.simple_tag
def face(of: Character | str) -> SafeString:
    """Shows a character's face, or the emblem of a name. It goes beside the name, so it has no `alt`."""
    address = addresses.face_for_name(of) if isinstance(of, str) else addresses.face_of(of)
    return format_html('<img class="face" src="{}" alt="" loading="lazy">', address)


@register.inclusion_tag("characters/faces/ticks.html")
def face_ticks(field: BoundField, legend: str, if_none: str) -> dict[str, Any]:
    """Shows a field of checkboxes whose values are characters' ids, each with its face."""
    ticks = {tick.data["value"]: tick for tick in field.subwidgets}
    faces = addresses.faces_of(ticks)
    rows = [(tick, faces.get(character_id)) for character_id, tick in ticks.items()]
    return {"field": field, "legend": legend, "if_none": if_none, "rows": rows}
