import json
import re
from statistics import fmean

import pytest
import typer
from typer.testing import CliRunner

from bot.commands.arena import Entrant, arena
from bot.core.computer.arena import ENTRANTS, Pairing, Report, Result, interval_by_deal, wilson_interval
from bot.core.rules.game import GameName
from bot.core.rules.records import judge_records

app = typer.Typer()
app.command()(arena)


def run(arguments):
    return CliRunner().invoke(app, arguments)


def report(arguments):
    return json.loads(run(f"{arguments} --json").stdout)


def test_every_player_can_be_named():
    assert set(Entrant) == set(ENTRANTS[GameName.CLASSIC])


def test_a_player_among_its_equals_is_exactly_at_par():
    measured = report("easy easy --hands 12")
    assert (measured["hands"], measured["share"]) == (12, 0.25)
    assert measured["interval"][0] < 0.25 < measured["interval"][1]
    assert measured["points"] == pytest.approx(0)
    assert measured["ms"] >= 0


def test_the_seed_decides_the_result_and_the_number_of_processes_does_not():
    one, two = (report(f"normal easy --hands 10 --seed 7 --jobs {jobs}") for jobs in (1, 10**30))
    assert one | {"ms": 0} == two | {"ms": 0}


@pytest.mark.parametrize(
    ("one", "others", "seed", "decided", "share", "points"),
    [
        ("efficient", "easy", 3, 100, 0.25, -8.881784197001252e-16),
        ("easy", "efficient", 11, 97, 25 / 97, 0.013333333333332505),
    ],
)
def test_easy_and_efficient_score_as_they_did_in_release_1(one, others, seed, decided, share, points):
    pairing = Pairing(GameName.CLASSIC, one, others, seed)
    measured = Report.of([pairing.play(hand)[0] for hand in range(100)])
    assert (measured.decided, measured.share, measured.points) == (decided, share, points)


@pytest.mark.parametrize(("game", "sign"), [("classic", 1), ("101", -1)])
def test_the_records_are_the_hands_in_order_and_replay_to_the_same_points(tmp_path, game, sign):
    path = tmp_path / "hands.txt"
    measured = report(f"normal easy --game {game} --hands 9 --jobs 2 --records {path}")
    text, leads = path.read_text(), []
    seats = [names.split(", ").index("normal") for names in re.findall("^players: (.*)", text, re.M)]
    assert seats == [0, 1, 2, 3, 0, 1, 2, 3, 0]
    stocks = re.findall("^stock: .*", text, re.M)
    assert [stocks.index(stock) for stock in stocks] == [0, 0, 0, 0, 4, 4, 4, 4, 8]
    for seat, verdict in zip(seats, judge_records(text.splitlines()), strict=True):
        leads.append(sign * (4 * verdict.points[seat] - sum(verdict.points)) / 3)
    assert measured["points"] == pytest.approx(fmean(leads))
    assert measured["points_interval"][0] < measured["points"] < measured["points_interval"][1]


def test_records_that_cannot_be_written_end_the_run_with_a_reason(tmp_path):
    result = run(f"easy easy --records {tmp_path}/no/hands.txt")
    assert result.exit_code == 1 and "could not be written: No such file" in result.output


def test_the_interval_of_the_points_takes_a_deal_as_one_observation():
    def results(*deals):
        return [Result(at, True, False, points, 1, 0) for at, deal in enumerate(deals) for points in deal]

    assert interval_by_deal(results([9, -9, 3, 1], [1, 1, 50, -48])) == (1, 1)
    assert interval_by_deal(results([0] * 4, [2] * 4)) == pytest.approx((1 - 1.96, 1 + 1.96), abs=1e-3)
    assert interval_by_deal(results([1, 2, 3, 4])) is None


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
        Result(0, True, True, 2, 5, 0.01),
        Result(0, True, False, -0.5, 5, 0.01),
        Result(0, False, False, 0, 10, 0),
    ]
    measured = Report.of(results)
    assert (measured.decided, measured.share, measured.points, measured.ms) == (2, 0.5, 0.5, 1)


def test_the_interval_is_wilsons():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 0) == (0, 1)


@pytest.mark.parametrize(
    "arguments",
    [
        "easy",
        "easy genius",
        "easy easy --hands 0",
        "easy easy --jobs 0",
        "easy easy --hands 1000001",
        "easy easy --game 102",
        "efficient easy --game 101",
        "easy easy --records .",
    ],
)
def test_bad_arguments_are_usage_errors(arguments):
    assert run(arguments).exit_code == 2
