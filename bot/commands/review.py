"""`okey review`: split hands written as text into luck and errors."""

import json
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bot.commands.replay import as_object, verdicts
from bot.core.rules.notation import write_tiles
from bot.core.rules.records import Verdict
from bot.core.rules.records.judging import names_in
from bot.core.rules.records.moves import moves_in, write_moves
from bot.core.rules.records.options import write_options
from bot.core.rules.records.reading import Record, RecordError
from bot.core.rules.records.standing import match_at_deal
from bot.core.rules.tiles import okey_of

if TYPE_CHECKING:
    from bot.core.review import Decision, Review
    from bot.people.translator import Translator

PLAIN_PROGRESS = 20
"""Where standard error is no terminal, it is told each time so many more hands are done."""


def review(
    file: Annotated[
        str, typer.Argument(metavar="[FILE]", help="One or more hand records.", show_default="standard input")
    ] = "-",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a record.")] = False,
    language: Annotated[Literal["en", "tr"], typer.Option(help="The language of the words.")] = "en",
) -> None:
    """Review hands of either game: how lucky each seat was, and what its decisions cost."""
    # Imported here so that the other commands start without them.
    from rich.console import Console

    from bot.core.review import review_moves
    from bot.people.translator import translator_for
    from bot.people.wording.review import caveat

    console, words, failed, done = Console(stderr=True), translator_for(language), False, 0
    for verdict in verdicts(file):
        try:
            record = _legal_record(verdict)
            with console.status(words("review-file-working", number=done + 1)):
                reviewed = review_moves(match_at_deal(record), list(moves_in(record)))
        except RecordError as error:
            failed = True
            if as_json:
                print(json.dumps(as_object(Verdict(error=error))), flush=True)
            else:
                print(f"line {error.line}: {error}", file=sys.stderr)
            continue
        if as_json:
            print(json.dumps(_as_object(record, reviewed)), flush=True)
        else:
            if not done:
                print(caveat(words))
            print("\n".join(_told(verdict, record, reviewed, words)), flush=True)
        done += 1
        if not console.is_terminal and done % PLAIN_PROGRESS == 0:
            print(words("review-file-done", count=done), file=sys.stderr)
    if failed:
        raise typer.Exit(1)


def _legal_record(verdict: Verdict) -> Record:
    if verdict.error:
        raise verdict.error
    assert verdict.record
    return verdict.record


def _as_object(record: Record, review: "Review") -> dict[str, object]:
    moves = [
        {
            "line": _line_of(record, decision),
            "seat": decision.seat + 1,
            "loss": decision.loss,
            "best": write_moves(review.game, decision.best),
        }
        for decision in review.decisions
    ]
    return {"legal": True, "luck": review.luck, "loss": review.loss, "moves": moves}


def _told(verdict: Verdict, record: Record, review: "Review", words: "Translator") -> Iterator[str]:
    from bot.people.wording import review as wording

    rules = ", ".join(filter(None, (words(f"game-{review.game}"), write_options(record.options))))
    okey = okey_of(review.indicator)
    yield "\n" + words("review-file-hand", rules=rules, indicator=review.indicator.name, okey=okey.name)
    if verdict.points is None:
        yield words("review-file-not-over")
    for seat, name in enumerate(names_in(record, lambda number: words("review-file-seat", number=number))):
        yield f"\n{name}\n  {wording.summary(words, review, seat)}\n  {wording.verdict(words, review, seat)}"
        for decision in review.moments(seat):
            title, *rest = wording.moment(words, review, decision, lambda tile, _: tile.name)
            yield "  " + words("review-file-line", title=title, line=str(_line_of(record, decision)))
            rack = words("review-file-rack", tiles=write_tiles(tuple(sorted(decision.rack))))
            yield from (f"    {line}" for line in (rack, *rest))


def _line_of(record: Record, decision: "Decision") -> int:
    return record.moves[decision.end - 1].number
