"""`okey replay`: judge and tell hands written as text."""

import json
import sys
from collections.abc import Iterator
from typing import Annotated

import typer

from bot.commands.lines import MOST_IN_VAIN, Unreadable, read_lines
from bot.core.rules.records import Verdict, judge_records
from bot.core.rules.records.reading import RecordError

_PROMPT = "Paste hand records, each from its 'game:' line. Ctrl-D ends."


def replay(
    file: Annotated[
        str, typer.Argument(metavar="[FILE]", help="One or more hand records.", show_default="standard input")
    ] = "-",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a record.")] = False,
) -> None:
    """Replay hands of either game: tell each in words, or name its first illegal move."""
    failed = False
    for at, verdict in enumerate(verdicts(file)):
        failed |= verdict.error is not None
        if as_json:
            print(json.dumps(as_object(verdict)), flush=True)
            continue
        if verdict.story:
            print("\n" * (at > 0) + "\n".join(verdict.story), flush=True)
        if verdict.error:
            print(f"line {verdict.error.line}: {verdict.error}", file=sys.stderr)
    if failed:
        raise typer.Exit(1)


def verdicts(file: str) -> Iterator[Verdict]:
    """One for each record, and a last one with the error if the input has to be given up."""
    verdict, in_vain = None, 0
    try:
        for verdict in judge_records(read_lines(file, _PROMPT)):
            yield verdict
            in_vain = 0 if verdict.story else in_vain + 1
            if verdict.error and in_vain == MOST_IN_VAIN:
                raise RecordError(verdict.error.line, f"{in_vain} in a row were no records: stopping here")
        if verdict is None:
            raise RecordError(1, "there is no record: one begins with 'game: classic' or 'game: 101'")
    except (RecordError, Unreadable) as error:
        yield Verdict(error=RecordError(error.line, str(error)))


def as_object(verdict: Verdict) -> dict[str, object]:
    if verdict.error:
        return {"legal": False, "line": verdict.error.line, "reason": str(verdict.error)}
    winner = None if verdict.winner is None else verdict.winner + 1
    return {"legal": True, "winner": winner, "points": verdict.points}
