"""`okey solve`: judge racks given on the command line or on standard input."""

import json
import sys
from collections.abc import Iterator
from typing import Annotated

import typer

from bot.core.rules.classic.solver import Verdict, judge
from bot.core.rules.notation import NotationError, read_indicator, read_rack, write_tiles
from bot.core.rules.tiles import Tile, okey_of


def solve(
    tiles: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[TILE]...",
            help="14 or 15 tiles: R, Y, K or B and a number, or F. With none, racks are read from "
            "standard input, one a line, as in 'R4: R1 R2 ...'.",
        ),
    ] = None,
    indicator: Annotated[
        str | None, typer.Option("--indicator", "-i", metavar="TILE", help="The tile turned up, such as R4.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a rack.")] = False,
) -> None:
    """Say whether a rack finishes and how, or how many tiles it lacks."""
    try:
        usual = None if indicator is None else read_indicator(indicator)
    except NotationError as error:
        raise typer.BadParameter(str(error), param_hint="--indicator") from None

    failed = False
    for where, line in [("", " ".join(tiles))] if tiles else _input_lines():
        try:
            turned_up, rack = _split(line, usual)
            verdict = judge(read_rack(rack, turned_up), turned_up)
        except NotationError as error:
            print(f"{where}{error}", file=sys.stderr)
            failed = True
        else:
            print(_as_json(verdict) if as_json else _as_text(verdict, turned_up), flush=True)
    if failed:
        raise typer.Exit(1)


def _input_lines() -> Iterator[tuple[str, str]]:
    if sys.stdin.isatty():
        print("Type racks, one a line, as in 'R4: R1 R2 ...'. Ctrl-C ends.", file=sys.stderr)
    for number, line in enumerate(typer.get_text_stream("stdin", "utf-8-sig", "replace"), start=1):
        if line.strip():
            yield f"line {number}: ", line


def _split(line: str, usual: Tile | None) -> tuple[Tile, str]:
    indicator, colon, rack = line.partition(":")
    if colon:
        return read_indicator(indicator), rack
    if usual is None:
        raise NotationError("no indicator: put it first, as in 'R4: R1 R2 ...', or give --indicator R4")
    return usual, line


def _as_json(verdict: Verdict) -> str:
    return json.dumps(
        {
            "win": verdict.distance == 0,
            "kind": verdict.kind,
            "discard": None if verdict.aside is None else verdict.aside.name,
            "groups": [[tile.name for tile in group] for group in verdict.groups],
            "distance": verdict.distance,
        }
    )


def _as_text(verdict: Verdict, indicator: Tile) -> str:
    if verdict.distance:
        return f"no win: lacks {verdict.distance} {'tile' if verdict.distance == 1 else 'tiles'}"
    text = f"wins with {verdict.kind}: {' | '.join(map(write_tiles, verdict.groups))}"
    if verdict.aside is None:
        return text
    return f"{text}, discarding {'the okey ' if verdict.aside is okey_of(indicator) else ''}{verdict.aside}"
