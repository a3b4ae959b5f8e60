"""What a table's page shows of the GM's checks, handouts and notes."""

from typing import Any


def context(*_: object) -> dict[str, Any]:
    return {}


scene_context = context
