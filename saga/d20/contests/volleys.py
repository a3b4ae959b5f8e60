"""D8: concentrated fire."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from saga.breakdown import Term, add_up, term
from saga.d20.commands import Consent, Partner
from saga.d20.rules import techniques, turns
from saga.d20.rules.outcomes import SceneOutcomes
from saga.d20.rules.techniques import Offer
from saga.d20.state import Contest, Participant, Share, Strike, Volley
from saga.d20.table import Table, settled_already
from saga.effects.vocabulary import Trait
from saga.in_play import attacking, limits, permitting, query
from saga.in_play.attacking import MOST_FROM_THE_REST as MOST_FROM_THE_REST
from saga.lines import listed
from saga.refusal import Refusal, why_closed
from saga.sheet import Power
from saga.viewer import Viewer, Visibility


def may_lead(leader: Participant) -> bool:
    return query.sheet_grants(leader.sheet, Trait.LEADS)


def call(table: Table, contest: Contest, partners: Sequence[Partner], *, area: bool) -> None:
    """Calls on partners to join an attack. NPCs who follow an NPC agree at once."""
    leader, strike = table[contest.by], contest.strike or Strike()
    if not may_lead(leader):
        raise Refusal(
            "D8", f"Leading a combined attack takes Tactics or Leadership, which {leader.name} lacks."
        )
    if area or strike.armor_piercing or strike.killing:
        raise Refusal("D8", "A combined attack can't be an area, armor-piercing or killing attack.")
    if strike.harmless:
        raise Refusal("D8", "A combined attack has to be one that wounds.")
    if len({leader.id, contest.target, *(each.by for each in partners)}) < len(partners) + 2:
        raise Refusal("D8", "Name each partner once, and neither the leader nor the target.")
    for partner in partners:
        turns.check_has_action(table, table[partner.by])
        if table[partner.by].visibility is Visibility.OPEN:  # A refusal would tell what an NPC has.
            _contribution(table[partner.by], partner.using)
    table.reveal(*(each.by for each in partners))
    shares = tuple(Share(by=each.by, using=each.using) for each in partners)
    table.tasks.append(Volley(id=contest.id, clash=contest, shares=shares))
    names = listed([table[each.by].name for each in partners])
    table.note(
        leader.id, f"{leader.name} calls on {names} to join an attack on {table[contest.target].name}.", "D8"
    )
    for partner in partners:
        follower = table[partner.by]  # A player who commands an NPC doesn't command its friends.
        if not (leader.hero or follower.hero) and leader.master in (None, follower.master):
            consent(table, Consent(by=partner.by, question=contest.id, agree=True))


def contributions(partner: Participant) -> list[Offer]:
    """What a partner could add to a combined attack, the most first."""
    fit = [offer for offer in techniques.attack_offers(partner) if not offer.skill]
    fit = [offer for offer in fit if not why_closed(partial(_contribution, partner, offer.using))]
    return sorted(fit, key=lambda offer: -offer.base)


def _contribution(partner: Participant, using: str | None) -> Term:
    using = using or contributions(partner)[0].using
    tool = techniques.tool_of(partner, using, None)
    if tool and tool.covers_area:
        raise Refusal("D8", f"{tool.name} covers an area, so it can't be part of a combined attack.")
    effort, strike = techniques.for_attack(partner, using)
    if strike.harmless:
        raise Refusal("D8", f"{effort.label} doesn't wound, so it can't be part of a combined attack.")
    return term(f"{partner.name}'s {effort.label}", add_up(*effort.base).total, "D8")


def _check_may_join(
    table: Table, volley: Volley, partner: Participant, using: str | None = None
) -> Power | None:
    """Refuses a partner whose own attack is forbidden or used up, and returns what they would add."""
    using = using or contributions(partner)[0].using
    tool, (_, strike) = techniques.tool_of(partner, using, None), techniques.for_attack(partner, using)
    strike = attacking.described(strike, tool)
    permitting.check_may_attack(partner, table[volley.contest.target], strike, tool, reaches=True)
    return tool


def consent(table: Table, command: Consent) -> None:
    volley, partner = table.take_task(command.question, Volley), table[command.by]
    share = next((s for s in volley.shares if s.by == partner.id and s.intensity is None), None)
    if share is None:
        raise settled_already()
    if command.agree:
        turns.check_has_action(table, partner)
        agreed = replace(share, intensity=_contribution(partner, command.using or share.using))
        tool = _check_may_join(table, volley, partner, command.using or share.using)
        table.change(partner.id, spent=partner.spent + 1)
        attacking.made(table, partner.id, volley.contest.strike or Strike())
        works = limits.pay(SceneOutcomes(table), partner.id, tool)
        shares = tuple(
            agreed if each is share else each for each in volley.shares if works or each is not share
        )
    else:
        shares = tuple(each for each in volley.shares if each is not share)
    table.note(partner.id, f"{partner.name} {'joins in' if command.agree else 'stays out of it'}.", "D8")
    if all(each.intensity for each in shares):
        turns.declare(table, combined(volley.contest, [each.intensity for each in shares if each.intensity]))
    else:
        table.tasks.append(replace(volley, shares=shares))


def combined(contest: Contest, shares: Sequence[Term]) -> Contest:
    """Adds the partners' shares to an attack: half the first one's intensity, and 1 for each other."""
    if not (shares and contest.strike):
        return contest
    more = attacking.combined_terms(shares[0].label, shares[0].value, len(shares) - 1)
    effort = replace(contest.effort, base=(*contest.effort.base, *more))
    strike = contest.strike
    extra = (*more, *strike.extra) if strike.in_place_of_base else strike.extra
    return replace(contest, effort=effort, blow=replace(strike, concentrated=True, extra=extra))


def if_all_agree(table: Table, volley: Volley, viewer: Viewer) -> Contest:
    """The attack as it would be if all agreed, without partners whose numbers the viewer may not know."""
    known = [share for share in volley.shares if viewer.knows_numbers(table[share.by])]
    return combined(volley.contest, [s.intensity or _contribution(table[s.by], s.using) for s in known])


def _could_join(table: Table, prompt: turns.Prompt) -> bool:
    volley = next(task for task in table.tasks if isinstance(task, Volley) and task.id == prompt.id)
    partner = table[prompt.who]
    if not (partner.actions_left and (partner.conditions or partner.biting)):
        return partner.actions_left > 0
    ways = (partial(_check_may_join, table, volley, partner, each.using) for each in contributions(partner))
    return not all(map(why_closed, ways))


def settle_unasked(table: Table, *, everyone: bool = False) -> None:
    """Refuses a combined attack for each partner who can't act, or for `everyone`."""
    calls = [task for task in table.tasks if isinstance(task, Volley)]
    for prompt in list(turns.prompts(table.cast, calls)) if calls else ():
        if prompt.kind == "consent" and (everyone or not _could_join(table, prompt)):
            consent(table, Consent(by=prompt.who, question=prompt.id, agree=False))
