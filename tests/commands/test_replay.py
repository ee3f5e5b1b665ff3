import json
from dataclasses import replace
from random import Random

import pytest
import typer
from typer.testing import CliRunner

from bot.commands.replay import replay
from bot.core.computer import Level, choose
from bot.core.rules.catalogue import rules_of
from bot.core.rules.classic.match import Match
from bot.core.rules.classic.moves import Act, Move
from bot.core.rules.classic.options import Options
from bot.core.rules.games import DEFAULTS
from bot.core.rules.records import judge_records, write_record
from bot.core.rules.records.options import read_options, write_options
from tests.rules.records import record

app = typer.Typer()
app.command()(replay)

MELDS = "K10 K11 K12, Y10 Y11 Y12, B5 B6 B7 B8 B9, Y1 Y2 Y3 Y4 Y5, K1 K2 K3 K4 K5"
WON = "\n".join(record(f"1 lay {MELDS}; 1 discard R5", f"{MELDS} R5")) + "\n"
FOURTEEN = "B1 B2 B3 B4 B5 Y7 K7 B7 Y10 Y11 Y12 K11 K12 K13"


def run(text, *arguments):
    return CliRunner().invoke(app, arguments, input=text)


def judged(text):
    result = run(text, "--json")
    objects = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.exit_code == (not all(each["legal"] for each in objects))
    return objects


def classic(moves, *racks, **headers):
    return judged("\n".join(record(moves, *racks, game="classic", **headers)))[0]


def test_a_file_is_told_in_words(tmp_path):
    (tmp_path / "hand.txt").write_text(WON + "players: Ayşe, Can, Ece, Işıl", "utf-8")
    told = run("", str(tmp_path / "hand.txt")).stdout.splitlines()
    assert told[2:5] == [
        "Ayşe discards R5 and finishes with an okey from the hand.",
        "Ayşe finished: -101 x 2 x 2 = -404",
        "Can did not open: 202 x 2 x 2 = 808",
    ]


def test_each_record_is_judged_and_lines_count_from_the_top():
    unfinished = WON.replace("1 discard R5\n", "")
    assert judged(f"# Three hands\n\n{unfinished}{WON}2 draw\n{WON}") == [
        {"legal": True, "winner": None, "points": None},
        {"legal": False, "line": 22, "reason": "the hand is over"},
        {"legal": True, "winner": 1, "points": [-404, 808, 808, 808]},
    ]


@pytest.mark.parametrize(
    "typed",
    [
        WON.upper(),
        WON.lower().replace("i", "ı"),
        WON.replace(" ", " \t ").replace(":", " :"),
        WON.replace("rack ", "rack").replace("\n1 ", "\n1: "),
        WON.replace("\n", "  # so\r\n\r\n"),
        "\N{BYTE ORDER MARK}" + WON.replace(" ", "\N{NO-BREAK SPACE}") + "event: the final",
    ],
)
def test_case_spacing_comments_and_unknown_headers_do_not_matter(typed):
    assert judged(typed.encode()) == judged(WON)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("game: 101", "game: rummy", 1, "'classic' or '101'"),
        ("options: ", "options: stacked", 2, "unknown option 'stacked'"),
        ("indicator: R4", "indicator: F", 3, "never a false okey"),
        ("indicator: R4", "", 1, "'indicator:' line is missing"),
        ("rack 1: K10", "rack 1: K14", 4, "unknown tile 'K14'"),
        ("rack 1: K10 K11", "rack 1: R4 R4", 4, "third copy of R4"),
        ("rack 2:", "#", 1, "'rack 2:' line is missing"),
        ("rack 4:", "#", 1, "'rack 4:' line is missing"),
        ("rack 4:", "rack 3:", 7, "a second 'rack 3:'"),
        ("rack 1: K10 K11", "rack 1:", 4, "rack 1 has 20 tiles"),
        (" F F", " F", 8, "missing: F"),
        ("1 discard R5", "1 finish R5", 10, "unknown move 'finish'"),
        ("1 discard R5", "5 discard R5", 10, "no seat 5"),
        ("1 discard R5", "1 discard", 10, "one tile, not 0"),
        ("1 discard R5", "1 add R5", 10, "a group and a tile"),
        ("1 discard R5", "discard R5", 10, "neither a header nor a move"),
        (f"1 lay {MELDS}", "1 lay K10 K11 K12", 9, "must count 101"),
    ],
)
def test_a_fault_is_named_by_line_and_cause(old, new, line, cause):
    fault, following = judged(WON.replace(old, new) + WON)
    assert (fault["line"], cause in fault["reason"], following["legal"]) == (line, True, True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "there is no record"),
        ("y\n" * 6000, "stopping here"),
        (WON + "\n" * 6000, "stopping here"),
        ("game: 101\n" * 1100, "stopping here"),
        ("R" * 20_000, "stopping here"),
        (WON.encode("utf-16"), "UTF-8"),
        (WON + f"# {'R' * 9000}\n" * 30, "characters in one record"),
    ],
    ids=range(7),
)
def test_input_that_is_empty_or_could_be_endless_is_refused(text, cause):
    assert cause in judged(text)[-1]["reason"]


def test_a_missing_file_is_named(tmp_path):
    result = run("", str(tmp_path / "none.txt"))
    assert (result.exit_code, "none.txt" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("aside", "options", "points"),
    [
        ("R5", "", [0, -4, -4, -4]),
        ("B5", "", [0, -2, -2, -2]),
        ("R5", "partners, coloured hand", [0, -8, 0, -8]),
    ],
)
def test_a_classic_finish_scores_by_the_tile_that_it_names(aside, options, points):
    assert classic(f"1 finish {aside}", f"{FOURTEEN} R5", options=options)["points"] == points


def test_a_classic_finish_must_name_a_tile_that_can_be_spared():
    assert "neither all melds" in classic("1 finish K7", f"{FOURTEEN} R1")["reason"]


@pytest.mark.parametrize(("options", "points"), [("", [-2, -2, -4, -4]), ("no coloured", [-1, -2, -3, -3])])
def test_a_classic_showing_counts_out_of_turn(options, points):
    assert classic("2 show; 1 finish R1", f"{FOURTEEN} R1", "R4", options=options)["points"] == points


def test_a_written_classic_hand_replays_to_the_same_points():
    """After six hands, everyone waits for a last chance, which is written in its own way."""
    random, last_chances = Random(0), 0
    for hand in range(200):
        if hand >= 6 and last_chances:
            break
        options = Options(
            99, stacked=True, coloured=random.random() < 0.5, seats=4, partners=random.random() < 0.5
        )
        match = Match.begin(options, random.randbytes(32), random.randrange(4))
        while not match.hand_over:
            view = match.seat_view(match.mover)
            move = choose(view, Level.EASY)
            if hand >= 6 and move.act is Act.FINISH and view.table.offer is None:
                move = Move(Act.DISCARD, view.rack[-1])
            elif hand >= 6 and move.act is Act.TAKE:
                move = Move(Act.DRAW)
            match = match.play(match.mover, move)
        lines = write_record(match, ["A, #b", "\n1 draw", "", "game: 101"]).splitlines()
        (verdict,) = judge_records(lines)
        assert (verdict.error, verdict.winner) == (None, match.hand.outcome.winner)
        assert verdict.points == tuple(match.score_of(seat) - 99 for seat in range(4))
        last_chances += "finish" in lines[-1] and "discard" in lines[-2]
    assert last_chances


def test_a_hand_in_play_has_no_record():
    with pytest.raises(ValueError, match="over"):
        write_record(Match.begin(Options(), bytes(32), 0))


@pytest.mark.parametrize(
    "above",
    [
        "Okey Bot, [31.12.2026 21:05]\n",
        "Okey\nAPP\n — Today at 9:05 PM\n",
        "3 Ocak 2027\nAyşe\n",
        "[31.12.2026 21:05] Okey Bot: ",
        "\N{LEFT-TO-RIGHT MARK}[21:05, 31/12/2026] Ayşe Yılmaz: ",
        "31.12.2026 21:05 - Ayşe: ",
        "[21:05] ",
    ],
)
def test_what_a_chat_app_puts_above_each_record_does_not_matter(above):
    assert judged((above + WON) * 2) == judged(WON * 2)


def test_a_record_that_has_lost_its_game_line_is_not_passed_over():
    headless, whole = judged(WON.removeprefix("game: 101") + WON)
    assert ("begins with 'game:" in headless["reason"], whole["legal"]) == (True, True)


def test_a_classic_match_that_ends_on_a_shown_indicator_replays_to_its_end():
    deals = (Match.begin(Options(1, coloured=False), bytes([seed]), 0) for seed in range(20))
    match = next(match for match in deals if match.hand.may_show is not None)
    ended = match.play(match.hand.may_show, Move(Act.SHOW))
    (verdict,) = judge_records(write_record(ended).splitlines())
    assert verdict.points == tuple(score - 1 for score in ended.scores)
    assert "The match is over, so the hand is not played out." in verdict.story


def test_every_house_rule_that_records_name_is_written_and_read_back():
    for usual in DEFAULTS.values():
        for rule in (rule for rule in rules_of(usual.game) if rule.in_records):
            options = replace(usual, **{rule.attribute: not rule.is_on(usual)})
            assert write_options(options) == rule.in_records
            assert read_options(rule.in_records, usual.game, 4) == options
