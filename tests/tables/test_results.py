"""Who places where, and which matches are rated."""

from dataclasses import replace
from random import Random

from bot.core.rules.classic.options import Options
from bot.core.tables import seating
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.results import places, results_of
from bot.core.tables.table import Closure


def playing(scores, *, people=3, turns=((9, 0),) * 3):
    """Players 1, 2, ... sit from the first seat. `turns` are each one's own and covered ones."""
    table = seating.lobby("1", 1, HouseRules(Options(partners=len(scores) == 2)), 0, Random(1))
    for player in range(2, people + 1):
        table = seating.join(table, player)
    table = seating.start(table, 1, Random(1))
    for seat, (own, covered) in enumerate(turns[:people]):
        table = table.with_seat(seat, own_turns=own, covered_turns=covered)
    return replace(table, match=replace(table.match, scores=scores))


def finished(table):
    return table.closed(Closure.FINISHED)


def rated(table):
    return results_of(table, finished(table))[-1].rated


def test_equal_scores_share_a_place_and_so_do_partners():
    assert places(finished(playing((8, 8, 0, 4)))) == (1, 1, 4, 3)
    assert places(finished(playing((0, 6)))) == (2, 1, 2, 1)


def test_leaving_places_last_whatever_the_score():
    assert places(finished(seating.leave(playing((12, 8, 0, 4)), 1))) == (4, 1, 3, 2)


def test_stopping_alone_places_last_but_a_vote_or_an_outside_admin_places_nobody():
    table = playing((12, 8, 2, 4))
    assert places(seating.stop(table, 1, admin=False)) == (4, 1, 3, 2)
    assert places(seating.stop(seating.stop(table, 2, admin=False), 3, admin=False)) == (None,) * 4
    assert places(seating.stop(table, 99, admin=True)) == (None,) * 4


def test_a_match_is_rated_if_two_people_played_most_of_their_own_turns():
    scores = (8, 6, 0, 4)
    assert rated(playing(scores, turns=((9, 0), (5, 4), (0, 9))))
    assert not rated(playing(scores, turns=((9, 0), (4, 4), (0, 9))))
    assert not rated(playing(scores, people=1))


def test_a_result_belongs_to_the_one_change_that_ends_the_match():
    table = playing((8, 6, 0, 4))
    assert len(results_of(table, finished(table))) == 2
    assert results_of(table, table) == results_of(finished(table), finished(table)) == []
