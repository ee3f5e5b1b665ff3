import json

import pytest
import typer
from typer.testing import CliRunner

from bot.commands.arena import Entrant, arena
from bot.core.computer.classic.arena import ENTRANTS, Report, Result, wilson_interval

app = typer.Typer()
app.command()(arena)


def run(arguments):
    return CliRunner().invoke(app, arguments)


def report(arguments):
    return json.loads(run(f"{arguments} --json").stdout)


def test_every_player_can_be_named():
    assert set(Entrant) == set(ENTRANTS)


def test_a_player_among_its_equals_is_exactly_at_par():
    measured = report("easy easy --hands 12")
    assert (measured["hands"], measured["share"]) == (12, 0.25)
    assert measured["interval"][0] < 0.25 < measured["interval"][1]
    assert measured["points"] == pytest.approx(0)
    assert measured["ms"] >= 0


def test_the_seed_decides_the_result_and_the_number_of_processes_does_not():
    one, two = (report(f"normal easy --hands 10 --seed 7 --jobs {jobs}") for jobs in (1, 10**30))
    assert one | {"ms": 0} == two | {"ms": 0}


def test_the_report_in_words():
    lines = run("Hard EFFICIENT --hands 2 --jobs 1").stdout.splitlines()
    assert lines[0].startswith("hard against three efficient: 2 hands")
    assert [line.split()[0] for line in lines[1:]] == ["share", "points", "ms"]


def test_a_hand_that_cannot_be_played_ends_the_run_with_a_reason(monkeypatch):
    monkeypatch.setattr("sys.executable", "/no/such/python")
    monkeypatch.setattr("bot.commands.arena.HAND_TIME_LIMIT", 0.06)
    result = run("easy easy")
    assert result.exit_code == 1 and "the arena has stopped" in result.output


def test_void_hands_count_for_points_but_not_for_the_share():
    results = [
        Result(True, True, 2, 5, 0.01),
        Result(True, False, -0.5, 5, 0.01),
        Result(False, False, 0, 10, 0),
    ]
    measured = Report.of(results)
    assert (measured.decided, measured.share, measured.points, measured.ms) == (2, 0.5, 0.5, 1)


def test_the_interval_is_wilsons():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 0) == (0, 1)


@pytest.mark.parametrize(
    "arguments",
    ["easy", "easy genius", "easy easy --hands 0", "easy easy --jobs 0", "easy easy --hands 1000001"],
)
def test_bad_arguments_are_usage_errors(arguments):
    assert run(arguments).exit_code == 2
