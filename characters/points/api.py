"""Hero Points and d20 wealth rolls."""

from datetime import datetime
from typing import Annotated

from pydantic import Field
from rest_framework.request import Request

from campaign import selectors as campaigns
from campaign.access.endpoint import Endpoint
from campaign.models import name_of
from characters.models import LedgerEntry, Purpose, Reason, WealthRoll
from characters.points import ledger, wealth
from characters.points.callings import CallingTally, tallies
from characters.sheets import selectors as sheets
from characters.sheets.won_stunts import WonStunt, buyable
from plumbing.api.endpoint import operation
from plumbing.api.paging import Id, Page, Paging, page
from saga.building.points import Points, TypedPoints
from saga.difficulty import Difficulty
from saga.sheet import HIGHEST_INTENSITY
from saga.values import Name, Phrase, fields_of, value
from saga.wealth import Roll


@value
class LedgerRecord:
    character: int
    reason: Reason
    amount: Points
    balance: Points
    note: str
    author: str | None
    created: datetime


def _entry(entry: LedgerEntry) -> LedgerRecord:
    return LedgerRecord(
        character=entry.character_id,
        reason=Reason(entry.reason),
        amount=entry.amount,
        balance=entry.balance,
        note=entry.note,
        author=name_of(entry.author),
        created=entry.created,
    )


@value
class Spending:
    amount: TypedPoints
    note: Phrase = ""


class Ledger(Endpoint):
    @operation("points", "read_ledger", query=Paging, returns=Page[LedgerRecord])
    def get(self, request: Request, character_id: int, query: Paging) -> Page[LedgerRecord]:
        """A hero's Hero Points, newest entry first."""
        return page(request, query, sheets.ledger(user=self.user, character_id=character_id), _entry)

    @operation("points", "spend_points", body=Spending, returns=LedgerRecord, status=201)
    def post(self, request: Request, character_id: int, body: Spending) -> LedgerRecord:
        """Spend points in play, away from the tracker."""
        return _entry(ledger.spend(user=self.user, character_id=character_id, **fields_of(body)))


@value
class BuyableStunts:
    stunts: list[WonStunt]


class WonStunts(Endpoint):
    @operation("points", "list_won_stunts", returns=BuyableStunts)
    def get(self, request: Request, character_id: int) -> BuyableStunts:
        """The stunts that a hero has won in card play (E4), and has yet to buy."""
        hero, _ = sheets.editable(user=self.user, character_id=character_id)
        return BuyableStunts(stunts=buyable(hero))


@value
class Award(Spending):
    heroes: Annotated[tuple[Id, ...], Field(max_length=1000)]
    correction: bool = False
    """Only a correction may be negative."""
    adventure: Id | None = None
    """D13: an official one that has ended. A d20 campaign needs it, except for a correction."""


@value
class Awarded:
    entries: list[LedgerRecord]


@value
class CallingsQuery:
    adventure: Id | None = None
    """Left out, each hero's marks since their last award."""


@value
class Callings:
    callings: list[CallingTally]


class Awards(Endpoint):
    @operation("points", "tally_callings", query=CallingsQuery, returns=Callings)
    def get(self, request: Request, campaign_id: int, query: CallingsQuery) -> Callings:
        """GM only: how often each hero answered or ignored their calling (E5), to weigh an award by."""
        member = campaigns.gm_membership(user=self.user, campaign_id=campaign_id)
        return Callings(callings=tallies(member=member, adventure_id=query.adventure))

    @operation("points", "award_points", body=Award, returns=Awarded, status=201)
    def post(self, request: Request, campaign_id: int, body: Award) -> Awarded:
        """GM only: give each of these heroes the same amount."""
        return Awarded(
            entries=list(
                map(_entry, ledger.award(user=self.user, campaign_id=campaign_id, **fields_of(body)))
            )
        )


@value
class WealthRollRecord:
    purpose: Purpose
    description: str
    roll: Roll
    is_reroll: bool
    lowered_wealth: bool
    created: datetime


def _roll(row: WealthRoll) -> WealthRollRecord:
    return WealthRollRecord(
        purpose=Purpose(row.purpose),
        description=row.description,
        roll=row.roll,
        is_reroll=row.is_reroll,
        lowered_wealth=row.lowered_wealth,
        created=row.created,
    )


@value
class NewWealthRoll:
    purpose: Purpose = Purpose.WEALTH
    difficulty: Difficulty = Difficulty.AVERAGE
    description: Phrase = ""
    skill: Name = "Finance"
    intensity: Annotated[int, Field(ge=0, le=HIGHEST_INTENSITY)] = 0
    """For a setback, which only a GM rolls."""


class WealthRolls(Endpoint):
    @operation("points", "list_wealth_rolls", query=Paging, returns=Page[WealthRollRecord])
    def get(self, request: Request, character_id: int, query: Paging) -> Page[WealthRollRecord]:
        """A hero's wealth rolls, newest first."""
        return page(request, query, sheets.wealth_rolls(user=self.user, character_id=character_id), _roll)

    @operation("points", "roll_wealth", body=NewWealthRoll, returns=WealthRollRecord, status=201)
    def post(self, request: Request, character_id: int, body: NewWealthRoll) -> WealthRollRecord:
        """In a d20 campaign. Card campaigns use an encounter's `wealth`, `finance` and `setback` commands."""
        return _roll(wealth.roll(user=self.user, character_id=character_id, **fields_of(body)))


class Reroll(Endpoint):
    @operation("points", "reroll_wealth", returns=WealthRollRecord, status=201)
    def post(self, request: Request, character_id: int) -> WealthRollRecord:
        """Spend a Hero Point to roll the latest, failed, roll again."""
        return _roll(wealth.reroll(user=self.user, character_id=character_id))
