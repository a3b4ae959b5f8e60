"""A called check as the table's page shows it, and the choices for calling one."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from saga.called_checks import CheckAnswer, CheckView
from saga.cards.state import Combatant
from saga.d20.state import Participant
from saga.lines import listed

Cast = Sequence[Combatant | Participant]
Faces = Mapping[str, str]

_VERDICTS = {
    "waiting": "To answer",
    "succeeded": "Succeeds",
    "failed": "Fails",
    "answered": "Answered",
    "declined": "Didn't try",
    "called off": "Called off",
}


class Row(NamedTuple):
    answer: CheckAnswer
    face: str
    question: int | None
    """In a scene, the id of the question that waits for this answer."""

    @property
    def verdict(self) -> str:
        return _VERDICTS[self.answer.outcome]

    @property
    def is_waiting(self) -> bool:
        return self.answer.outcome == "waiting"


class Tally(NamedTuple):
    check: CheckView
    rows: tuple[Row, ...]

    @property
    def heading(self) -> str:
        check = self.check
        level = f"{check.difficulty.label} " if check.difficulty else ""
        return f"{level}{check.ability.label}{f' ({check.skill})' if check.skill else ''} check"

    @property
    def is_open(self) -> bool:
        return any(row.is_waiting for row in self.rows)


def tallies(checks: Sequence[CheckView], faces: Faces, questions: Mapping[str, int]) -> list[Tally]:
    def row(answer: CheckAnswer) -> Row:
        return Row(answer, faces[answer.who], questions.get(answer.who))

    return [Tally(check, tuple(map(row, check.answers))) for check in checks if check.answers]


def askable(cast: Cast, faces: Faces) -> tuple[tuple[str, str, str], ...]:
    """Lists the id, name and face of each hero who could be asked."""
    return tuple((each.id, each.name, faces[each.id]) for each in cast if each.hero and not each.out)


def skills(cast: Iterable[Combatant | Participant]) -> tuple[tuple[str, str], ...]:
    """Lists the heroes' skills, each with who has it."""
    holders: dict[str, list[str]] = defaultdict(list)
    for hero in (each for each in cast if each.hero):
        for skill in hero.sheet.skills:
            holders[skill.name].append(hero.name)
    return tuple((name, listed(holders[name])) for name in sorted(holders))
