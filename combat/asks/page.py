"""What a table's page shows of the GM's checks, handouts and notes."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from campaign.models import Membership
from combat.asks import checks, exhibits
from combat.models import Encounter
from combat.selectors import Look
from plumbing.render_cache import part
from saga.abilities import Ability
from saga.called_checks import CheckView
from saga.cards.view import TableView
from saga.d20.advice.preview import Outlook, preview
from saga.d20.commands import AnswerCheck
from saga.d20.rules.turns import Question
from saga.d20.state import CheckDue, Scene
from saga.d20.view import SceneView
from saga.difficulty import Difficulty
from saga.viewer import Viewer


class Roll(NamedTuple):
    """A check that waits for this player's roll."""

    question: Question
    outlook: Outlook
    may_reroll: bool


def context(look: Look, table: TableView, faces: checks.Faces) -> dict[str, Any]:
    return _shared(look.encounter, look.member, look.state.combatants, faces, table.checks, {})


def scene_context(
    encounter: Encounter,
    member: Membership,
    scene: Scene,
    view: SceneView,
    viewer: Viewer,
    faces: checks.Faces,
) -> dict[str, Any]:
    asked = [each for each in view.questions if each.kind == "check"]
    secret = {task.id for task in scene.tasks if isinstance(task, CheckDue) and task.check.secret}
    with_points = {each.id for each in view.participants if each.hero_points}
    with_odds = member.campaign.options.odds
    rolls = [
        Roll(
            each,
            preview(scene, viewer, AnswerCheck(by=each.who, question=each.id), with_odds=with_odds),
            may_reroll=each.who in with_points and each.id not in secret,
        )
        for each in asked
        if viewer.answers(each) and not viewer.gm  # A GM rolls for anyone from the tally.
    ]
    cast, called = ((), ()) if view.over else (scene.participants, view.checks)
    shown = _shared(encounter, member, cast, faces, called, {q.who: q.id for q in asked})
    return shown | {"rolls_due": rolls}


def _shared(
    encounter: Encounter,
    member: Membership,
    cast: checks.Cast,
    faces: checks.Faces,
    called: Sequence[CheckView],
    questions: Mapping[str, int],
) -> dict[str, Any]:
    return {
        "tallies": checks.tallies(called, faces, questions),
        "exhibit": exhibits.on_show(encounter),
        "check_fields": _check_fields(cast, faces) if member.is_gm and not encounter.hidden else "",
    }


def _check_fields(cast: checks.Cast, faces: checks.Faces) -> str:
    """Renders the inside of the form that calls for a check. It is empty if there is nobody to ask."""
    heroes = checks.askable(cast, faces)
    if not heroes:
        return ""
    return part(
        "combat/asks/call.html",
        heroes=heroes,
        skills=checks.skills(cast),
        abilities=tuple(Ability),
        difficulties=tuple(Difficulty),
    )
