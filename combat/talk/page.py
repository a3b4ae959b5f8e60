"""Gathers what a card table's composer shows."""

from typing import Any

from combat.selectors import Look


def context(look: Look) -> dict[str, Any]:
    return {}
