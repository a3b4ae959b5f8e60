"""The running score: what a play would come to, worked out without touching the deck."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from saga.breakdown import Breakdown, add_up, term
from saga.cards import commands, engine
from saga.cards.advice.odds import CardOdds, odds
from saga.cards.authority import authorise
from saga.cards.contests import checks, dodging, hits
from saga.cards.rules import harm, health, mind_control, plays
from saga.cards.rules.scoring import standing_of
from saga.cards.rules.trump import arranged
from saga.cards.state import Contest, Payment, Play, PromptKind, State
from saga.cards.table import Table, pick
from saga.chance import Stacked
from saga.deck import Suit
from saga.effects.outcomes import Race
from saga.effects.vocabulary import Trait
from saga.in_play import attacking, chases, limits, query
from saga.in_play.showing import commanding
from saga.refusal import why_closed
from saga.sheet import HIGHEST_INTENSITY
from saga.values import value
from saga.viewer import Viewer

Playing = (
    commands.Act
    | commands.Attack
    | commands.Afford
    | commands.Finance
    | commands.Rescue
    | commands.Answer
    | commands.MakeUse
    | commands.TryStunt
)


@value
class Preview:
    score: Breakdown | None = None
    """The number of whoever is choosing, before any flips."""
    against: Breakdown | None = None
    """What it must reach. Null when that isn't known yet, or when it can't miss."""
    enough: bool | None = None
    trumps: tuple[Suit, ...] = ()
    will_flip: bool = False
    damage: Breakdown | None = None
    odds: CardOdds | None = None
    """Null when the campaign has them switched off."""
    edge: int | None = None
    """The chooser's Edge for this play."""
    warnings: tuple[str, ...] = ()
    """What these numbers leave out."""


def preview(state: State, viewer: Viewer, command: commands.Command, *, with_odds: bool = False) -> Preview:
    """What a play would come to. It refuses what `apply` would, but may be early and have no cards yet."""
    authorise(state, viewer, command)
    viewer = commanding(viewer, state.combatants)
    if isinstance(command, commands.TurnTaking):
        command = replace(command, out_of_order=True)
    table = Table(state, Stacked(), rehearsal=True)
    prompt = next(
        (p for p in state.prompts if isinstance(command, commands.Answer) and p.id == command.prompt), None
    )
    if prompt and isinstance(command, commands.Answer):
        if isinstance(payment := table.task(prompt.task), Payment):
            return _payment(table, payment, command)
        if prompt.kind is PromptKind.PUSH and command.cards == () and not command.luck:
            command = replace(command, decline=True)
    engine.begin(table, command)
    contest = table.task(prompt.task if prompt else state.serial + 1)
    if not isinstance(contest, Contest) or (prompt and prompt.kind is PromptKind.RESCUE):
        return Preview()
    if contest.awaits_dodge and contest.target and not table[contest.target].hero:
        dodging.dodge_unasked(table, contest, table[contest.target])
        contest = cast(Contest, table.task(contest.id))
    chooser = prompt.who if prompt else contest.play.by
    play = contest.play if chooser == contest.play.by else contest.dodge
    if play is None:
        return Preview()
    shown = _standing(table, viewer, contest, play)
    late = bool(prompt and prompt.kind in (PromptKind.PUSH, PromptKind.DOOM))
    shown = replace(shown, trumps=(), will_flip=False) if late else shown
    if (
        with_odds
        and not _in_the_dark(table, viewer, contest)
        and not (prompt and prompt.kind is PromptKind.DOOM)
    ):
        need = _need(table, contest, play, shown, late=late)
        found = odds(state, table, viewer, contest, play, need, pushing=late)
        if late and isinstance(command, commands.Answer) and not command.decline:
            # The point is spent in place of the card that is picked.
            unpushed = preview(
                state, viewer, commands.Answer(prompt=command.prompt, cards=()), with_odds=True
            )
            if found.with_hero_point is not None and unpushed.odds:
                found = replace(found, with_hero_point=unpushed.odds.with_hero_point)
        return replace(shown, odds=found)
    return shown


def _in_the_dark(table: Table, viewer: Viewer, contest: Contest) -> bool:
    if checks.is_secret(table, contest):
        return not viewer.gm
    return mind_control.is_covert(table, contest) and not viewer.runs(contest.play.by)


def _need(table: Table, contest: Contest, play: Play, shown: Preview, *, late: bool) -> int | None:
    """How far short the play is. Unknown while a hero has yet to dodge, or an NPC to flip against a hero."""
    flips_against = (
        table[play.by].hero and contest.dodge and contest.purpose == "action" and not table.narrator
    )
    if contest.awaits_dodge or (flips_against and not late):
        return None
    strike = contest.play.effort.strike
    needed = (
        attacking.to_break(table[contest.target], play.effort.working) if strike and contest.target else None
    )
    if (
        needed and shown.score and strike and not (strike.share or contest.dodge)
    ):  # It can't miss: will it break?
        return needed.total - harm.damage_of(play.effort, shown.score).total
    if shown.against and shown.score and strike and strike.share == "first" and play is contest.play:
        whole = shown.score.total - next(each.value for each in shown.score.terms[::-1] if each.rule == "E7")
        return 2 * shown.against.total - 1 - whole  # Only half of each further point counts.
    if shown.against and shown.score:
        return shown.against.total - shown.score.total
    return (
        -HIGHEST_INTENSITY
        if contest.play.effort.strike and not contest.dodge and not contest.rescued and play is contest.play
        else None
    )


def in_best_order(state: State, viewer: Viewer, command: Playing) -> Playing:
    """B5: the same cards, with the one that should be last at the end."""
    if not command.cards or len(command.cards) == 1:
        return command
    shown = preview(state, viewer, replace(command, cards=()))
    trumps = shown.trumps
    prompts = {prompt.id: prompt.who for prompt in state.prompts}
    player = state.combatant(prompts[command.prompt] if isinstance(command, commands.Answer) else command.by)
    if not (player and trumps):
        return command
    cards = pick(command.cards, player.hand, "B5", f"{player.name}'s hand")
    return replace(command, cards=tuple(card.id for card in arranged(cards, shown.edge or 0, trumps)))


def _payment(table: Table, task: Payment, command: commands.Answer) -> Preview:
    hero = table[task.by]
    cards = pick(command.cards or (), hero.hand, "C14", f"{hero.name}'s hand")
    paid, owed = add_up(*plays.card_terms("card", cards, "C14")), add_up(term("wounds", task.wounds, "C14"))
    refused = why_closed(lambda: health.checked_payment(table, task, command.cards or ()))
    return Preview(score=paid, against=owed, enough=refused is None)


def _standing(table: Table, viewer: Viewer, contest: Contest, play: Play) -> Preview:
    standing = standing_of(table, contest)
    chooser, score, against, damage = play.by, standing.score, standing.against, None
    if play is not contest.play:
        if standing.dodge is None:
            return Preview()
        score = standing.dodge
        if not standing.dodger_plays:
            against = add_up(term("to beat the attack", score.total + dodging.shortfall(standing), "B9"))
    elif play.effort.strike and not (contest.touch or play.effort.strike.harmless):
        damage = harm.damage_of(play.effort, score)
    between_npcs = contest.purpose == "attack" and not contest.heroes and not play.flips
    if _in_the_dark(table, viewer, contest) or (chooser == contest.play.by and standing.dodger_plays):
        against = None
    elif against and contest.purpose == "use" and (race := _race_in(play)):
        against = _to_win_a_chase(table, contest, race, against)
    elif against and contest.dodge and not viewer.knows_numbers(table[contest.dodge.by]):
        # Any ability may oppose a plain action, so showing that number would let a player read the sheet.
        # Strength is a defence, which has to be learned by landing a hit.
        by_strength = dodging.strike_of(contest).opposed_by and not table[contest.dodge.by].gauged
        against = (
            _unnamed(table, contest, against) if contest.purpose == "attack" and not by_strength else None
        )
    return Preview(
        score=score,
        against=against,
        enough=score.total >= against.total if against else None,
        trumps=play.effort.trumps if table[chooser].hero else (),
        will_flip=between_npcs or (bool(play.cards) and play.cards[-1].suit in play.effort.trumps),
        damage=damage,
        edge=plays.edge_of(table[chooser], table.narrator) if play.effort.edge is None else play.effort.edge,
        warnings=tuple(_warnings(table, viewer, contest, play)) if table.effects else (),
    )


def _race_in(play: Play) -> Race | None:
    outcomes = play.effort.working.use.on_success if play.effort.working else ()
    return next((each for each in outcomes if isinstance(each, Race)), None)


def _to_win_a_chase(table: Table, contest: Contest, race: Race, demand: Breakdown) -> Breakdown | None:
    """E9: the other side's score has to be beaten. Until they have played, it isn't known."""
    rival = table[contest.target or contest.play.by]
    theirs = chases.play_against(table[contest.play.by], rival, race)
    if theirs is None:
        return None
    return add_up(term(f"to beat {rival.name}", (theirs.how.n or 0) + 1, "E9"), *demand.terms)


def _warnings(table: Table, viewer: Viewer, contest: Contest, play: Play) -> Iterator[str]:
    effort, target = play.effort, table[contest.target] if contest.target else None
    yield from limits.warnings(table[play.by].sheet.power(effort.power or ""))
    if target and effort.strike:
        yield from attacking.warnings(target, effort.strike, effort.working)
        outcomes = effort.working.use.outcomes() if effort.working else ()
        if target.ranks and not effort.strike.area and any(map(hits.marks_its_target, outcomes)):
            yield f"It affects only one of {target.name}."
    sides = () if _in_the_dark(table, viewer, contest) else filter(None, (contest.play, contest.dodge))
    for npc in (table[each.by] for each in sides if not (table[each.by].hero or each.tried_luck)):
        if viewer.knows_numbers(npc) and (luck := query.unspent(npc, Trait.LUCKY)):
            yield f"{npc.name}'s {luck.label} may flip a better card, which the odds leave out."


def _unnamed(table: Table, contest: Contest, against: Breakdown) -> Breakdown:
    """Folds an NPC's terms into one, so that lining up a shot doesn't show their skills and powers."""
    assert contest.dodge
    name = table[contest.dodge.by].name
    theirs = [each for each in against.terms if each.label.startswith(f"{name}'s ")]
    rest = [each for each in against.terms if each not in theirs]
    return add_up(*rest, term(f"{name}'s opposition", add_up(*theirs).total, "B5"))
