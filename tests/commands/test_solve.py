import json

import pytest
import typer
from typer.testing import CliRunner

from bot.commands.solve import solve
from tests.rules.tables import LACKS_K13, MELDS, PAIRS

app = typer.Typer()
app.command()(solve)


def run(arguments="", stdin=None):
    return CliRunner().invoke(app, arguments, input=stdin)


def test_a_win_names_its_groups_and_its_discard():
    result = run(f"--indicator R4 {MELDS} R5")
    assert result.exit_code == 0
    assert result.stdout == (
        "wins with melds: Y7 K7 B7 | Y10 Y11 Y12 | K11 K12 K13 | B1 B2 B3 B4 B5, discarding the okey R5\n"
    )


def test_a_rack_that_does_not_win_is_no_error():
    result = run(f"--indicator R4 {LACKS_K13}")
    assert (result.exit_code, result.stdout) == (0, "no win: lacks 1 tile\n")


def test_json_is_one_object_for_each_line_of_input():
    result = run("--json", f"R4: {PAIRS} F\nR4: {LACKS_K13}\n")
    pairs = [[name, name] for name in PAIRS.split()[::2]]
    assert [json.loads(line) for line in result.stdout.splitlines()] == [
        {"win": True, "kind": "pairs", "discard": "F", "groups": pairs, "distance": 0},
        {"win": False, "kind": None, "discard": None, "groups": [], "distance": 1},
    ]


def test_a_win_of_14_tiles_has_no_discard():
    verdict = json.loads(run(f"--json -i R4 {MELDS}").stdout)
    assert (verdict["win"], verdict["discard"]) == (True, None)


@pytest.mark.parametrize(
    "typed",
    [
        f"r4: {MELDS.lower()}",
        f"R4:{MELDS.replace(' ', ',')},",
        f"R4: {MELDS.replace(' ', '; ')}",
        f"R4:{MELDS.replace(' ', '')}",
        f"  R 4 :\t{MELDS.replace('K', 'K ')}  ",
        f"R04:\N{NO-BREAK SPACE}{MELDS}",
        f"\N{BYTE ORDER MARK}R4: {MELDS}\r\n\r\n",
    ],
)
def test_case_commas_and_spacing_do_not_matter(typed):
    result = run(stdin=typed.encode())
    assert (result.exit_code, result.stdout) == (0, run(f"-i R4 {MELDS}").stdout)


def test_the_option_serves_lines_that_name_no_indicator():
    lines = run("-i R7", f"{LACKS_K13}\nR4: {LACKS_K13}\n").stdout.splitlines()
    assert [line.partition(":")[0] for line in lines] == ["wins with melds", "no win"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("R4: R1 R2 R3", "14 or 15 tiles, not 3"),
        (f"R4: {MELDS} R1 R2", "14 or 15 tiles, not 16"),
        (f"R4: {MELDS} R14", "unknown tile 'R14'"),
        (f"R4: {MELDS} G3", "unknown tile 'G3'"),
        (f"R4: {MELDS} R0", "unknown tile 'R0'"),
        (f"R4: {PAIRS} R1", "3 copies of R1"),
        (f"R4: {MELDS[6:]} F F F", "3 copies of F"),
        (f"R1: {PAIRS}", "the indicator would be a third copy of R1"),
        (f"F: {MELDS}", "never a false okey"),
        (f"R4 R5: {MELDS}", "the indicator is one tile"),
        (MELDS, "no indicator"),
    ],
)
def test_an_impossible_rack_is_named_by_line_and_cause_and_the_rest_are_judged(line, cause):
    result = run(stdin=f"R4: {MELDS}\n\n{line}\nR4: {PAIRS}\n")
    assert result.exit_code == 1
    assert result.stderr.startswith("line 3: ")
    assert cause in result.stderr
    assert len(result.stdout.splitlines()) == 2


def test_bytes_that_are_not_text_are_an_unknown_tile():
    result = run(stdin=b"R4: \xff\xfe")
    assert (result.exit_code, "unknown tile" in result.stderr) == (1, True)


def test_a_bad_indicator_option_is_a_usage_error():
    result = run(f"--indicator X9 {MELDS}")
    assert (result.exit_code, "unknown tile" in result.stderr) == (2, True)


RACK_101 = "K10 K11 K12 Y10 Y11 Y12 B5 B6 B7 B8 B9 Y1 Y2 Y3 Y4 Y5 K1 K2 K3 K4 R5"


def test_a_rack_of_101_gives_its_points_melds_and_pairs():
    answer = json.loads(run(f"--game 101 --json -i R4 {RACK_101}").stdout)
    assert (answer["points"], answer["pairs"]) == (139, 1)
    assert sorted(tile for group in answer["groups"] for tile in group) == sorted(RACK_101.split())
    assert run("--game 101", f"R4: {RACK_101}").stdout.startswith("opens with melds: 139 points (Y1 Y2 Y3")


def test_a_rack_of_22_keeps_a_tile_to_discard():
    assert json.loads(run(f"--game 101 --json -i R4 {RACK_101} B10").stdout)["points"] == 148


def test_a_rack_of_101_has_21_or_22_tiles():
    assert "21 or 22 tiles, not 14" in run(f"--game 101 -i R4 {MELDS}").stderr


@pytest.mark.parametrize("text", ["y\n" * 1100, "\n" * 1100, "R" * 20_000, "\0" * 20_000], ids=range(4))
def test_input_that_could_be_endless_is_refused(text):
    result = run(stdin=f"{text}\nR4: {MELDS}")
    assert (result.exit_code, result.stdout, result.stderr.endswith("stopping here\n")) == (1, "", True)
