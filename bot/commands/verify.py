"""`okey verify`: check a deal's secret against its fingerprint, and deal it again."""

import re
import sys
from typing import Annotated

import typer

from bot.core.rules import deal
from bot.core.rules.classic.options import SEATS_RANGE
from bot.core.rules.game import GameName
from bot.core.rules.notation import write_tiles
from bot.core.rules.tiles import okey_of

_PASTED_ALONG = re.compile(r"[\s`'\"]")
_FINGERPRINT = re.compile(rf"[0-9a-f]{{{deal.FINGERPRINT_DIGITS}}}")
_PROOF = re.compile(rf"([0-9a-f]{{{2 * deal.SECRET_BYTES}}})(?:-([0-9])-([0-9]))?(-101)?")


def verify(
    fingerprint: Annotated[str, typer.Argument(help="As the table showed it when the hand was dealt.")],
    secret: Annotated[str, typer.Argument(help="As the table showed it when the hand was over.")],
    seats: Annotated[
        int | None, typer.Option(help="For a secret without its -SEATS-STARTER ending.", show_default="4")
    ] = None,
    starter: Annotated[
        int | None, typer.Option(help="Likewise: the seat dealt the extra tile, from 1.", show_default="1")
    ] = None,
    game: Annotated[
        GameName | None, typer.Option(case_sensitive=False, help="Likewise.", show_default="classic")
    ] = None,
) -> None:
    """Check that a hand was dealt from the secret it promised, and show that deal."""
    fingerprint = _tidy(fingerprint)
    if not _FINGERPRINT.fullmatch(fingerprint):
        expected = f"expected {deal.FINGERPRINT_DIGITS} hexadecimal digits; the fingerprint comes first"
        raise typer.BadParameter(expected, param_hint="FINGERPRINT")
    if not (proof := _PROOF.fullmatch(_tidy(secret))):
        expected = f"expected {2 * deal.SECRET_BYTES} hexadecimal digits and an ending such as -4-1"
        raise typer.BadParameter(expected, param_hint="SECRET")

    assumed: list[str] = []
    seats = _settle("--seats", proof[2], seats, 4, assumed)
    starter = _settle("--starter", proof[3], starter, 1, assumed)
    if proof[2] or proof[4]:
        in_secret = GameName.OKEY101 if proof[4] else GameName.CLASSIC
        if game not in (None, in_secret):
            raise typer.BadParameter(f"the secret says {in_secret}, not {game}", param_hint="--game")
        game = in_secret
    if seats not in SEATS_RANGE:
        raise typer.BadParameter(f"a table has 2 to 4 seats, not {seats}")
    if not 1 <= starter <= seats:
        raise typer.BadParameter(f"the starter is a seat from 1 to {seats}, not {starter}")

    key = bytes.fromhex(proof[1])
    if (actual := deal.fingerprint(key)) != fingerprint:
        print(f"They do not match: this secret's fingerprint is {actual}.", file=sys.stderr)
        raise typer.Exit(1)

    print("The secret matches the fingerprint.")
    if assumed:
        print(f"The secret does not describe the table, so assuming {' '.join(assumed)}.")
    tiles = deal.deal(key, seats, starter - 1, game or GameName.CLASSIC)
    print(f"Indicator: {tiles.indicator} (the okey is {okey_of(tiles.indicator)})")
    for seat, rack in enumerate(tiles.racks, start=1):
        print(f"Seat {seat}{' (starts)' if seat == starter else ''}: {write_tiles(rack)}")
    print(f"Stock, top first: {write_tiles(tiles.stock)}")


def _tidy(pasted: str) -> str:
    return _PASTED_ALONG.sub("", pasted).lower()


def _settle(option: str, in_secret: str | None, given: int | None, usual: int, assumed: list[str]) -> int:
    if in_secret is not None:
        if given not in (None, int(in_secret)):
            raise typer.BadParameter(f"the secret says {in_secret}, not {given}", param_hint=option)
        return int(in_secret)
    if given is None:
        assumed.append(f"{option} {usual}")
        return usual
    return given
