"""What the tracker's page shows of sheets."""

from typing import Any

from combat.selectors import Look
from saga.cards.view import CombatantView


def context(look: Look, seat: CombatantView | None) -> dict[str, Any]:
    """Gives the context of `peek/sheet.html`."""
    return {"glance": ""}


def glance(bearer: Any, viewer: Any) -> str:
    return ""
