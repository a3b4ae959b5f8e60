"""A roll's odds, counted over every face of the dice, from nothing that the viewer may not know."""

from dataclasses import replace
from fractions import Fraction

from saga.breakdown import Term, add_up
from saga.d20.contests import settling
from saga.d20.rules import harm, scoring, techniques, turns
from saga.d20.state import Contest, Effort, Guard, Participant
from saga.d20.table import Table
from saga.damage import gauge
from saga.difficulty import Difficulty
from saga.odds import Odds
from saga.viewer import Viewer

FACES = range(1, scoring.D20 + 1)


def _worth(face: int, unlucky: Term | None) -> int:
    return face + add_up(*scoring.bad_luck(unlucky, face)).total if unlucky else face


def _faces(need: int, *, reroll: bool, unlucky: Term | None = None) -> dict[int, Fraction]:
    """The chance of each face that reaches `need`. P7: a first roll that fails may be replaced."""
    reaching = [face for face in FACES if _worth(face, unlucky) >= need]
    second_try = 1 - Fraction(len(reaching), len(FACES)) if reroll else Fraction(0)
    return dict.fromkeys(reaching, (1 + second_try) / len(FACES))


def unopposed(modifier: int, *, reroll: bool, unlucky: Term | None = None) -> Odds:
    return Odds(chance=float(sum(_faces(-modifier, reroll=reroll, unlucky=unlucky).values())))


def stunt(actor: Participant, power: str, difficulty: Difficulty, *, reroll: bool) -> float:
    effort = techniques.for_action(actor, power, None)
    base = add_up(*effort.base, *effort.edge_changes).total + effort.edge
    reroll = reroll or scoring.has_luck(actor)
    needs = [difficulty.number + d10 + 1 - base for d10 in range(1, 11)]
    return float(
        sum(sum(_faces(need, reroll=reroll, unlucky=effort.unlucky).values()) for need in needs) / len(needs)
    )


def expected_defence(target: Participant, viewer: Viewer, *, mental: bool) -> Effort | None:
    """The defence to expect: their standing one, their best or the last seen, whichever may be known."""
    if not viewer.knows_numbers(target):
        return target.seen_mind_guard if mental else target.seen_guard
    guard = settling.standing_guard(target, mental=mental) if viewer.runs(target.id) else None
    best = techniques.defences(target, mental=mental)[0]
    return techniques.for_defence(target, guard or Guard(using=best.using, skill=best.skill), mental=mental)


def _winning_faces(
    lead: int, unlucky: tuple[Term | None, Term | None], attacker_rerolls: bool, defender_rerolls: bool
) -> dict[int, Fraction]:
    """The chance that an attack wins with each face. Whoever is losing rerolls, once each at most."""
    attack, defence = ({face: _worth(face, each) for face in FACES} for each in unlucky)
    beaten = {a: {d for d in FACES if attack[a] + lead > defence[d]} for a in FACES}
    stopped = {d: [a for a in FACES if d not in beaten[a]] for d in FACES}
    # For each defence, the ways that the defender comes to it by a reroll, and is then ahead.
    late = {d: sum(len(beaten[a]) for a in stopped[d]) if defender_rerolls else 0 for d in FACES}
    hits = {}
    for face, beats in beaten.items():  # Ways are counted out of four dice, rolled or not.
        stands = len(beats) if defender_rerolls else len(FACES)
        ways = len(beats) * stands * len(FACES)
        if attacker_rerolls:
            ways += sum(len(stopped[d]) * stands + late[d] for d in beats)
        hits[face] = Fraction(ways, len(FACES) ** 4)
    return hits


def opposed(
    table: Table, viewer: Viewer, contest: Contest, defence: Effort | None, *, defending: bool, reroll: bool
) -> Odds:
    """A contest's odds, for its attacker or its defender. A rival's reroll counts if it is known luck."""
    attacker, target = table[contest.by], table[contest.target]
    attack = add_up(*scoring.attack_modifiers(attacker, contest, defence, target)).total
    hits: dict[int, Fraction] = dict.fromkeys(FACES, Fraction(0))
    opposes, unlucky = settling.opposes(target, contest), contest.effort.unlucky
    if contest.strike and (contest.strike.sure or target.thing):
        hits = dict.fromkeys(FACES, Fraction(1, len(FACES)))
    elif not opposes:
        hits |= _faces(-attack, reroll=reroll, unlucky=unlucky)
    elif defence is None:
        hits = dict.fromkeys(FACES, Fraction(1, len(FACES)))
    else:
        lead = attack - add_up(*scoring.modifiers(defence, target.defence_difficulty, contest.effort)).total
        rival = attacker if defending else target
        lucky = viewer.knows_numbers(rival) and scoring.has_luck(rival)
        again = (lucky, reroll) if defending else (reroll, lucky)
        hits = _winning_faces(lead, (unlucky, defence.unlucky), *again)
    hit = sum(hits.values())
    found = Odds(chance=None if opposes and defence is None else float(1 - hit if defending else hit))
    if contest.strike is None or contest.strike.harmless:
        return found
    damage = {
        face: harm.damage_of(contest.effort, contest.strike, face, table.options).total for face in FACES
    }
    found = replace(found, damage=float(sum(damage[face] * hits[face] for face in FACES)))
    if target.thing or not (
        viewer.knows_numbers(target) or gauge(contest.strike.kind, contest.strike.elements) in target.gauged
    ):
        return found
    wounds = {each: harm.wounds_from(each, contest.strike, target)[1].total for each in set(damage.values())}
    return replace(found, wounds=float(sum(wounds[damage[face]] * hits[face] for face in FACES)))


def of_attack(table: Table, viewer: Viewer, contest: Contest, *, reroll: bool) -> Odds:
    target = table[contest.target]
    defence: Effort | None
    if contest.strike and contest.strike.opposed_by:
        defence = settling.defence_against(target, contest, Guard()) if viewer.knows_numbers(target) else None
    elif viewer.runs(target.id) and (guard := settling.guard_against(target, contest)):
        defence = settling.defence_against(target, contest, guard)
    else:
        defence = expected_defence(target, viewer, mental=turns.is_mental(contest))
    defence = defence if settling.opposes(target, contest) else None
    return opposed(table, viewer, contest, defence, defending=False, reroll=reroll)
