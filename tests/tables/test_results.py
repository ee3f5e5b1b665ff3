"""Who places where when a match is played out, left, stopped or voted off."""

from dataclasses import replace
from random import Random

import pytest

from bot.core.rules.classic.options import Options
from bot.core.rules.game import Refused
from bot.core.tables import hosts, lobby, seating, stopping, timing
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.refusals import Denied
from bot.core.tables.results import places, results_of
from bot.core.tables.stopping import VOTE_OPEN, Cost
from bot.core.tables.table import Closure, Presence, Progress

NOBODY = (None,) * 4


def playing(scores=(12, 8, 2, 4), *, people=3, hands_ended=1, played=True):
    """Players 1, 2, ... sit from the first seat, and 1 is the host."""
    table = lobby.new("1", 1, HouseRules(Options(partners=len(scores) == 2)), 0, Random(1))
    for player in range(2, people + 1):
        table = lobby.join(table, player)
    table = lobby.start(table, 1, Random(1))
    return replace(table, match=replace(table.match, scores=scores), progress=Progress(played, hands_ended))


def finished(table):
    return table.closed(Closure.FINISHED)


def stopped(table, by=1, *, admin=False):
    return stopping.stop(table, by, stopping.cost(table, by), admin=admin)


def after(table, step, *arguments, now=0, **named):
    return timing.settle(table, step(table, *arguments, **named), now, Random(1))


def test_equal_scores_share_a_place_and_so_do_partners():
    assert places(finished(playing((8, 8, 0, 4)))) == (1, 1, 4, 3)
    assert places(finished(playing((0, 6)))) == (2, 1, 2, 1)


def test_leaving_or_missing_most_turns_places_last_whatever_the_score():
    assert places(finished(seating.leave(playing(), 1))) == (4, 1, 3, 2)
    assert places(finished(playing().with_seat(0, own_turns=4, covered_turns=5))) == (4, 1, 3, 2)
    assert places(finished(playing().with_seat(0, own_turns=5, covered_turns=5))) == (1, 2, 4, 3)


def test_an_idle_match_is_a_loss_only_for_someone_who_alone_abandoned_it():
    assert places(playing(people=1).closed(Closure.IDLE)) == (4, None, None, None)
    assert places(playing(people=2).closed(Closure.IDLE)) == NOBODY


def test_silence_does_not_unrate_a_match():
    silent = playing(people=2).with_seat(1, own_turns=1, covered_turns=30)
    assert results_of(silent, finished(silent))[-1].rated
    alone = playing(people=1)
    assert not results_of(alone, finished(alone))[-1].rated


def test_a_match_does_not_count_for_a_latecomer():
    table = seating.sit(playing(people=1), 2)
    hand, match = results_of(table, finished(table))
    assert match.seats[1].place is None and not match.rated and not hand.feats


def test_stopping_before_anybody_has_moved_counts_for_nobody():
    table = playing(played=False, hands_ended=0)
    assert places(stopped(table)) == NOBODY and not results_of(table, stopped(table))


def test_stopping_before_a_hand_has_ended_is_a_loss_and_nobodys_win():
    assert places(stopped(playing(hands_ended=0))) == (4, None, None, None)


def test_stopping_later_gives_the_leader_a_win_and_forces_no_loss():
    assert places(stopped(playing())) == (4, 1, None, None)
    assert places(stopped(playing((12, 8, 2, 9)))) == (4, None, None, None), "A computer leads"


def test_a_stoppers_partner_gains_nothing():
    assert places(stopped(playing((12, 8), people=4))) == (3, None, None, None)


def test_an_admin_who_has_played_pays_like_anyone_and_another_places_nobody():
    assert places(stopped(playing(), 3, admin=True)) == (1, None, 4, None)
    assert places(stopped(playing(), 99, admin=True)) == NOBODY


def test_whoever_is_left_alone_may_go_without_a_loss():
    deserted = seating.leave(playing((2, 8, 12, 4), people=2), 1)
    assert (
        places(seating.leave(deserted, 2))
        == places(stopped(deserted, 2, admin=True))
        == (4, None, None, None)
    )
    assert places(seating.leave(playing(people=1), 1)) == (4, None, None, None)


def test_a_yes_holds_only_for_the_cost_that_was_named():
    with pytest.raises(Refused, match=Denied.STALE):
        stopping.stop(playing(), 1, Cost.UNPLAYED, admin=False)


def test_a_vote_places_nobody_but_those_who_had_left():
    table = after(seating.leave(playing(), 3), stopping.call_vote, 2, 0)
    assert table.voting
    assert places(after(table, stopping.cast, 1, yes=True)) == (None, None, 4, None)


def test_those_present_decide_and_are_counted_again_when_one_goes():
    table = after(after(playing(people=4), stopping.call_vote, 2, 0), stopping.cast, 3, yes=True)
    assert table.voting
    assert after(table, seating.leave, 4).closure is Closure.STOPPED
    assert after(table, lambda it: it.with_seat(3, presence=Presence.AWAY)).closure is Closure.STOPPED


def test_a_vote_ends_when_it_cannot_carry_or_lapses_and_is_not_called_twice_in_a_hand():
    table = after(playing(people=2), stopping.call_vote, 2, 0)
    lapsed = timing.tick(table, VOTE_OPEN, lambda _: 0, Random(1))
    for ended in lapsed, after(table, stopping.cast, 1, yes=False):
        assert ended.in_play and not ended.voting
        assert stopping.why_no_vote(ended, 2) is Denied.ONE_VOTE_A_HAND


def test_no_loser_voids_a_match_alone_or_with_a_partner_or_a_latecomer():
    rival_away = playing(people=2).with_seat(0, presence=Presence.AWAY)
    both_away = (
        playing((2, 8), people=4).with_seat(1, presence=Presence.AWAY).with_seat(3, presence=Presence.AWAY)
    )
    assert stopping.why_no_vote(rival_away, 2) is Denied.TOO_FEW_VOTERS
    assert stopping.why_no_vote(seating.sit(rival_away, 3), 2) is Denied.TOO_FEW_VOTERS
    assert stopping.why_no_vote(both_away, 1) is Denied.TOO_FEW_VOTERS
    assert hosts.settle(seating.sit(playing(people=1), 2).with_seat(0, presence=Presence.AWAY), 0).host == 1


def test_a_result_belongs_to_the_one_change_that_ends_the_match():
    table = playing()
    assert len(results_of(table, finished(table))) == 2
    assert results_of(table, table) == results_of(finished(table), finished(table)) == []
