import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.commands import review
from bot.core.rules.games import ClassicOptions, Options101, begin
from bot.core.rules.records import judge_records, write_record
from bot.core.rules.records.standing import match_at_deal
from tests.computer.positions import WIDE_OKEY_WAIT
from tests.review.hands import THROWN_FINISH as THROWN
from tests.rules.records import record

OPENING = "K10 K11 K12, Y10 Y11 Y12, R9 R10 R11, B2 B3 B4"
FINISHED = record("1 finish K1", WIDE_OKEY_WAIT, game="classic", options="no showing")


def run(lines, *arguments, command="review"):
    return CliRunner().invoke(app, [command, *arguments], input="\n".join(lines))


def objects(lines, command="review"):
    result = run(lines, "--json", command=command)
    found = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.exit_code == (not all(each["legal"] for each in found))
    return found


def test_a_thrown_finishing_tile_is_named_by_its_line():
    (reviewed,) = objects(["# A comment", *THROWN])
    assert list(reviewed) == ["legal", "luck", "loss", "moves"] and reviewed["luck"][1] > 1
    assert reviewed["moves"][-1] == {"line": 10, "seat": 2, "loss": reviewed["loss"][1], "best": "finish R8"}


def test_it_is_told_in_words():
    told = run([*THROWN, "players: Ayşe, Can"]).stdout
    assert "it can be wrong" in told and "as far as it goes" in told
    can = told.partition("\nCan\n")[2]
    assert "Tiles: lucky" in can and "(line 9)" in can and "You could have finished." in can


def test_it_is_told_in_turkish():
    told = run(THROWN, "--language", "tr").stdout
    assert "yanılabilir" in told and "Düz okey. Gösterge R4, okey R5.\nEl bitmemiş" in told
    second = told.partition("\n2. oyuncu\n")[2]
    assert "şanslıydın" in second and "(9. satır)\n    Istaka: " in second and "Bitebilirdin." in second


def test_a_turn_of_101_is_at_the_line_of_its_discard_and_its_best_can_be_played():
    rack = f"{OPENING} R5 B13 K7"
    (reviewed,) = objects(record(f"1 lay {OPENING}; 1 discard R5", rack))
    (move,) = reviewed["moves"]
    assert move["line"] == 10 and move["loss"] > 101
    best = ";".join(f"1 {each}" for each in move["best"].split("; "))
    assert objects(record(best, rack))[0]["moves"] == []


@pytest.mark.parametrize("lines", [[], ["hello"], ["\0"], [*THROWN, "2 draw"], THROWN[:4], ["x" * 20_000]])
def test_bad_input_is_refused_as_replay_refuses_it(lines):
    assert objects(lines) == objects(lines, "replay") and not objects(lines)[0]["legal"]
    assert run(lines).stderr == run(lines, command="replay").stderr != ""


def test_records_after_an_illegal_one_are_still_reviewed():
    assert [each["legal"] for each in objects([*THROWN, "2 draw", *THROWN])] == [False, True]


def test_a_long_file_shows_progress_apart_from_the_results(monkeypatch):
    monkeypatch.setattr(review, "PLAIN_PROGRESS", 2)
    result = run(FINISHED * 4, "--json")
    assert result.stderr.splitlines() == ["2 hands reviewed", "4 hands reviewed"]
    assert len(result.stdout.splitlines()) == 4


@pytest.mark.parametrize("header", ["scores: 9, 9, 2, 9", "Hand: 1 of 1"])
def test_the_match_decides_whether_a_plain_finish_was_right(header):
    assert objects(FINISHED)[0]["loss"][0] > 0 == objects([*FINISHED, header])[0]["loss"][0]


@pytest.mark.parametrize(
    ("headers", "reason"),
    [
        (["scores: 1 2 3"], "4 whole numbers"),
        (["scores: 1 2 3 " + "4" * 5000], "4 whole numbers"),
        (["hand: my best"], "a number"),
        (["hand: 0"], "a number"),
        (["hand: 4 of 3"], "no hand 4 of 3"),
        (["hand: 1 of 12"], "at most 11"),
        (["hand: 1", "hand: 2"], "a second 'hand:' line"),
    ],
)
def test_a_faulty_header_stops_a_review_but_not_a_replay(headers, reason):
    lines = [*FINISHED, *headers]
    (refused,) = objects(lines)
    assert refused["line"] == len(lines) and reason in refused["reason"]
    assert objects(lines, "replay")[0]["legal"]


def test_a_record_may_go_on_after_a_showing_that_its_scores_would_end_the_match_with():
    lines = record("1 show; 1 discard B9; 2 draw", "R4 B9", game="classic")
    assert objects([*lines, "scores: 5 1 5 5"])[0]["legal"]


@pytest.mark.parametrize(
    ("options", "changes"),
    [
        (ClassicOptions(), {}),
        (ClassicOptions(partners=True), {"number": 4, "scores": (12, 3)}),
        (ClassicOptions(hands=5, seats=2), {"number": 5, "scores": (-2, 7)}),
        (ClassicOptions(), {"play_offs": 1, "scores": (4, 4, 0, 2)}),
        (ClassicOptions(points=None), {}),
        (Options101(), {}),
        (Options101(hands=7, seats=3), {"number": 3, "scored": 2, "scores": (-101, 404, 33)}),
    ],
)
def test_a_record_keeps_where_the_match_stood(options, changes):
    match = replace(begin(options, bytes(32), 0), **changes)
    match = replace(match, scores_at_deal=match.scores)
    text = write_record(match.ended())
    (verdict,) = judge_records(text.splitlines())
    assert match_at_deal(verdict.record) == replace(match, hand=replace(match.hand, secret=b""))
    assert ("scores:" in text) == ("scores" in changes)
