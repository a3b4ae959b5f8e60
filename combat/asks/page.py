"""What a table's page shows of the GM's checks, handouts and notes."""

from typing import Any

from combat.selectors import Look


def context(look: Look) -> dict[str, Any]:
    return {}
