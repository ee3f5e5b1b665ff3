import pytest
import typer
from typer.testing import CliRunner

from bot.commands.verify import verify
from bot.core.rules.classic.match import Match
from bot.core.rules.classic.options import Options
from bot.core.rules.deal import fingerprint
from bot.core.rules.notation import write_tiles
from bot.core.rules.okey101.match import Match as Match101
from bot.core.rules.okey101.options import Options as Options101

app = typer.Typer()
app.command()(verify)

SECRET = bytes(range(100, 132))
FINGERPRINT, DIGITS = fingerprint(SECRET), SECRET.hex()


def run(*arguments):
    return CliRunner().invoke(app, arguments)


@pytest.mark.parametrize(("seats", "starter"), [(4, 0), (4, 3), (3, 1), (2, 1)])
def test_what_the_table_shows_gives_the_hand_that_was_dealt(seats, starter):
    match = Match.begin(Options(seats=seats), SECRET, starter)
    result = run(match.public_view().fingerprint, Match.public_view(match.ended()).proof)
    assert result.exit_code == 0
    _, indicator, *racks, stock = (line.partition(": ")[2] for line in result.stdout.splitlines())
    assert indicator.split()[0] == match.hand.indicator.name
    assert racks == [write_tiles(rack) for rack in match.hand.racks]
    assert stock == write_tiles(match.hand.stock)
    assert f"Seat {starter + 1} (starts)" in result.stdout


def test_another_secret_does_not_match():
    result = run(FINGERPRINT, f"0{DIGITS[1:]}-4-1")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "do not match" in result.stderr


def test_capitals_quotes_and_line_breaks_from_pasting_do_no_harm():
    pasted = run(f" `{FINGERPRINT.upper()}` ", f"{DIGITS[:40]}\n{DIGITS[40:]}-4-2")
    assert (pasted.exit_code, pasted.stdout) == (0, run(FINGERPRINT, f"{DIGITS}-4-2").stdout)


def test_a_bare_secret_takes_the_table_from_options_or_says_what_it_assumes():
    given = run(FINGERPRINT, DIGITS, "--seats", "3", "--starter", "2")
    assert given.stdout == run(FINGERPRINT, f"{DIGITS}-3-2").stdout
    assert "assuming --seats 4 --starter 1" in run(FINGERPRINT, DIGITS).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((DIGITS, FINGERPRINT), "expected 32"),
        ((FINGERPRINT, DIGITS[1:]), "expected 64"),
        ((FINGERPRINT, f"{DIGITS}-5-1"), "2 to 4 seats"),
        ((FINGERPRINT, f"{DIGITS}-3-4"), "from 1 to 3"),
        ((FINGERPRINT, f"{DIGITS}-4-1", "--seats", "3"), "the secret says 4"),
    ],
)
def test_bad_arguments_are_explained(arguments, cause):
    result = run(*arguments)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_a_hand_of_101_is_dealt_again_by_its_proof_or_by_the_option():
    match = Match101.begin(Options101(), SECRET, 1).ended()
    proof, stock = match.public_view().proof, f"top first: {write_tiles(match.hand.stock)}\n"
    assert run(FINGERPRINT, proof).stdout.endswith(stock)
    assert run(FINGERPRINT, DIGITS, "--game", "101").stdout.endswith(stock)
    assert run(FINGERPRINT, proof, "--game", "classic").exit_code == 2
