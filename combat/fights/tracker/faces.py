"""The faces of those at a table."""

from collections.abc import Mapping

from characters.faces.addresses import faces_at_table
from combat.selectors import Look
from saga.cards.view import TableView

Faces = Mapping[str, str]
"""The address of each combatant's face, by their id."""


def faces_in_sight(look: Look, table: TableView) -> Faces:
    """Finds the face of everyone whom this viewer can see, in one query."""
    in_sight = {each.id for each in table.combatants}
    return faces_at_table(each for each in look.state.combatants if each.id in in_sight)
