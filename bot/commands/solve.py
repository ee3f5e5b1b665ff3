"""`okey solve`: judge racks given on the command line or on standard input."""

import json
import sys
from typing import Annotated

import typer

from bot.commands.lines import MOST_IN_VAIN, Unreadable, read_lines
from bot.core.rules.classic.solver import judge
from bot.core.rules.deal import RACK_SIZES
from bot.core.rules.game import GameName
from bot.core.rules.notation import NotationError, read_indicator, read_rack, write_groups
from bot.core.rules.okey101.position import LEAST, Way
from bot.core.rules.okey101.solver import best
from bot.core.rules.tiles import Groups, Tile, Tiles, okey_of

_PROMPT = "Type racks, one a line, as in 'R4: R1 R2 ...'. Ctrl-C ends."

Answer = tuple[dict[str, object], str]
"""As an object, and in words."""


def solve(
    tiles: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[TILE]...",
            help="14 or 15 tiles, or 21 or 22 in 101: R, Y, K or B and a number, or F. With none, racks are "
            "read from standard input, one a line, as in 'R4: R1 R2 ...'.",
        ),
    ] = None,
    indicator: Annotated[
        str | None, typer.Option("--indicator", "-i", metavar="TILE", help="The tile turned up, such as R4.")
    ] = None,
    game: Annotated[GameName, typer.Option(case_sensitive=False, help="Whose rules.")] = GameName.CLASSIC,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a rack.")] = False,
) -> None:
    """Say whether a rack finishes and how, or how many tiles it lacks; in 101, what it can open with."""
    try:
        usual = None if indicator is None else read_indicator(indicator)
    except NotationError as error:
        raise typer.BadParameter(str(error), param_hint="--indicator") from None

    answer = _classic if game is GameName.CLASSIC else _okey101
    failed, in_vain = False, 0
    try:
        for number, line in [(0, " ".join(tiles))] if tiles else enumerate(read_lines("-", _PROMPT), start=1):
            if in_vain == MOST_IN_VAIN:
                raise Unreadable(number, f"{in_vain} lines in a row held no rack: stopping here")
            in_vain += 1
            if number and not line.strip():
                continue
            try:
                turned_up, rack = _split(line, usual)
                as_object, in_words = answer(read_rack(rack, turned_up, RACK_SIZES[game]), turned_up)
            except NotationError as error:
                print(f"line {number}: {error}" if number else error, file=sys.stderr)
                failed = True
            else:
                print(json.dumps(as_object) if as_json else in_words, flush=True)
                in_vain = 0
    except Unreadable as error:
        print(f"line {error.line}: {error}", file=sys.stderr)
        failed = True
    if failed:
        raise typer.Exit(1)


def _split(line: str, usual: Tile | None) -> tuple[Tile, str]:
    indicator, colon, rack = line.partition(":")
    if colon:
        return read_indicator(indicator), rack
    if usual is None:
        raise NotationError("no indicator: put it first, as in 'R4: R1 R2 ...', or give --indicator R4")
    return usual, line


def _classic(rack: Tiles, indicator: Tile) -> Answer:
    verdict = judge(rack, indicator)
    as_object: dict[str, object] = {
        "win": verdict.distance == 0,
        "kind": verdict.kind,
        "discard": None if verdict.aside is None else verdict.aside.name,
        "groups": _names(verdict.groups),
        "distance": verdict.distance,
    }
    if verdict.distance:
        return as_object, f"no win: lacks {verdict.distance} {'tile' if verdict.distance == 1 else 'tiles'}"
    text = f"wins with {verdict.kind}: {write_groups(verdict.groups)}"
    if verdict.aside is not None:
        text += f", discarding {'the okey ' if verdict.aside is okey_of(indicator) else ''}{verdict.aside}"
    return as_object, text


def _okey101(rack: Tiles, indicator: Tile) -> Answer:
    layouts = {way: best(rack, indicator, way, keep=len(rack) > RACK_SIZES[GameName.OKEY101]) for way in Way}
    melds, pairs = layouts[Way.MELDS], layouts[Way.PAIRS].size
    ways = " or ".join(way for way in Way if layouts[way].size >= LEAST[way])
    text = f"{f'opens with {ways}' if ways else 'cannot open'}: {melds.size} points"
    text += f" ({write_groups(melds.groups)})" * bool(melds.groups)
    text += f", {pairs} {'pair' if pairs == 1 else 'pairs'}"
    return {"points": melds.size, "groups": _names(melds.groups), "pairs": pairs}, text


def _names(groups: Groups) -> list[list[str]]:
    return [[tile.name for tile in group] for group in groups]
