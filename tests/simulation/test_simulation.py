"""A short run must find nothing, and must find each fault that is planted in the bot."""

import re
from dataclasses import replace

import pytest

from bot.chat.delivery import pacing
from bot.chat.inbound.handlers import leaving
from bot.chat.messages import updater
from bot.core.rules.classic.match import Match
from bot.core.rules.classic.options import Options
from bot.core.rules.game import Refused
from bot.core.rules.okey101.match import Match as Match101
from bot.core.store.accounts import AccountStore
from bot.core.tables import live, lobby, results, seating, stopping
from bot.core.tables.admission import Admission
from bot.core.tables.reach import Reach
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Closure
from bot.people.attention import Attention
from bot.web.redraws import Redraws
from tests.simulation.world import SETTINGS, simulate


def test_random_people_faults_and_crashes_break_nothing():
    found = simulate(seed=1, hands=40)
    assert found.complaints == []
    assert all(
        found.tally[event]
        for event in (
            "missed turns",
            "screens compared",
            "pages compared",
            "hands of classic",
            "hands of 101",
        )
    )


def show_the_neighbours_rack(match, seat, true_view=Match.seat_view):
    return replace(true_view(match, seat), rack=match.hand.racks[seat - 1][:14])


def show_moves_before_the_discard(match, true_view=Match101.public_view):
    return replace(true_view(match), groups=match.hand.position(match.mover, match.options).groups)


async def stop_without_asking(request, press, messages):
    await request.change(messages, lambda table: table.closed(Closure.STOPPED))


def stop_for_free(table, *_, **__):
    return table.closed(Closure.STOPPED)


def place_by_score(table):
    return tuple(map(table.match.rank_of, range(len(table.seats))))


def restart_the_clock(reach, table, player):
    return reach._now()


def keep_every_game(before, table):
    return results.results_of(before, table.with_progress(played=True))


def count_dead_tables(admission):
    if len(list(admission._tables)) >= SETTINGS.max_tables:
        raise Refused(Denied.ALL_BUSY)


def nothing(*_):
    return None


async def forget_the_pages(*_):
    pass


async def nobody(*_):
    return []


PLANTED = [
    ("hidden tile", Match, "seat_view", show_the_neighbours_rack, ""),
    ("hidden tile", Match101, "public_view", show_moves_before_the_discard, "open_101 use_a_tool"),
    ("over budget", pacing.Lane, "opens_at", lambda *_: 0, ""),
    ("points do not add up", Options, "finish_points", lambda *_: 3, ""),
    ("ended unasked", leaving, "_ask_to_stop", stop_without_asking, "stop"),
    ("voided alone", stopping, "stop", stop_for_free, "stop"),
    ("loss was forced|rewarded|before any hand", results, "places", place_by_score, "stop"),
    ("vote did not reach", updater.MessageUpdater, "_update_vote", nothing, "call_a_vote"),
    ("fresh clock", Reach, "sight", restart_the_clock, "stall"),
    ("idle tables kept", Admission, "_require_room", count_dead_tables, "open_table deal_and_leave"),
    ("absent host", lobby, "note_presence", lambda table, *_: table, "abandon_a_lobby"),
    ("and got a seat", Admission, "_admit", nobody, "bar_somebody"),
    ("nobody moved", live, "results_of", keep_every_game, "deal_and_leave"),
    ("two racks", seating, "withdraw", seating.leave, "forget_and_return"),
    ("counted as missed", Reach, "note_trouble", nothing, "suspend stall"),
    ("stale page", Redraws, "changed", forget_the_pages, "go_to_the_table"),
    ("who is on the page", Attention, "on_page", nothing, "go_to_the_table"),
    ("rearranged", AccountStore, "racks", nobody, "kill"),
]


@pytest.mark.parametrize(
    ("complaint", "where", "name", "fault", "focus"), PLANTED, ids=[p[0] for p in PLANTED]
)
def test_a_planted_fault_is_found(monkeypatch, complaint, where, name, fault, focus):
    monkeypatch.setattr(where, name, fault)
    found = simulate(seed=1, hands=300, focus=focus.split())
    assert re.search(complaint, " ".join(found.complaints))


def test_a_screen_that_is_left_behind_is_found(monkeypatch):
    """Screens are compared once people have gone quiet, which a run of one hand soon comes to."""
    monkeypatch.setattr(updater, "_looks", lambda table: (table.closure, table.match is None))
    assert "stale screen" in " ".join(simulate(seed=1, hands=1).complaints)
