"""E4, E5: a hindrance, a limit or a calling is read for what it says, with whatever words follow it."""

from dataclasses import replace

import pytest

from saga.catalogue.limits import charges_in
from saga.sheet import Sheet, Wealth
from tests.saga.in_play.bout import ADA, Cards, in_both


def rewrite(bout, who, **changes):
    kind = "replace_sheet" if isinstance(bout, Cards) else "swap_sheet"
    bout.do(kind, who=who, sheet=replace(bout[who].sheet, **changes))


@pytest.mark.parametrize("line", ["Destitute", "Destitute (lost it all)", "destitute: debts"])
def test_p6_destitute_lowers_wealth_however_it_is_written(line):
    assert Sheet(name="Ada", hindrances=(line,)).level_of_wealth is Wealth.DESTITUTE


def test_p6_under_the_earlier_rules_only_the_bare_word_does():
    bout = Cards()
    rewrite(bout, "ada", hindrances=("Destitute (lost it all)",))
    assert bout.seen("ada").wealth is Wealth.DESTITUTE
    bout.do("use_edition", edition=2)
    assert bout.seen("ada").wealth is Wealth.COMFORTABLE


@in_both
@pytest.mark.parametrize(("harm", "lost"), [("a fall to the miner's floor", 6), ("silver dust", 10)])
def test_e5_a_weakness_is_not_set_off_by_little_words(rules, harm, lost):
    bout = rules()
    rewrite(bout, "bo", hindrances=("Fatally Vulnerable to a hunter's silver",))
    bout.gm("bo", "harm", damage=10, name=harm)
    assert bout.lost("bo") == lost


@in_both
def test_e5_a_hindrance_that_has_left_the_sheet_no_longer_shows(rules):
    bout = rules(ada="Hindrances: Phobic")
    bout.do("switch_hindrance", by="ada", hindrance="Phobic")
    rewrite(bout, "ada", hindrances=())
    assert bout.conditions("ada") == []


def test_e5_a_calling_may_say_more():
    bout = Cards()
    rewrite(bout, "ada", calling="Guardian (of the docks)")
    bout.next(calling="Guardian")
    assert "speaks to Ada's calling" in bout.said(ADA)


def test_e4_the_number_of_charges_is_read_whole():
    assert charges_in(("Charged 100",)) == 100
