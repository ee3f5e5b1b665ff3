"""A short run must find nothing, and must find each fault that is planted in the bot."""

from dataclasses import replace

import pytest

from bot.chat.delivery import budget
from bot.chat.messages import updater
from bot.core.rules.classic.match import Match
from bot.core.rules.classic.options import Options
from tests.simulation.run import simulate


def test_random_people_faults_and_crashes_break_nothing():
    found = simulate(seed=1, hands=25)
    assert found.complaints == []
    events = "kill", "fill_disk", "pictures failed", "missed turns", "screens compared"
    assert all(found.tally[event] for event in events)


def show_the_neighbours_rack(match, seat, true_view=Match.seat_view):
    return replace(true_view(match, seat), rack=match.hand.racks[seat - 1][:14])


def ignore_who_is_playing(table):
    return table.closure, table.match is None


@pytest.mark.parametrize(
    ("where", "name", "fault", "complaint"),
    [
        (Match, "seat_view", show_the_neighbours_rack, "hidden tile"),
        (budget.Bucket, "spend", lambda bucket, now: None, "over budget"),
        (Options, "showing_points", lambda options, indicator: 3, "points do not add up"),
        (updater, "_looks", ignore_who_is_playing, "stale screen"),
    ],
)
def test_a_planted_fault_is_found(monkeypatch, where, name, fault, complaint):
    monkeypatch.setattr(where, name, fault)
    assert any(complaint in found for found in simulate(seed=1, hands=25).complaints)
