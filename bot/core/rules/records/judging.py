"""Records played through the rules."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from bot.core.rules.games import Options101
from bot.core.rules.records import classic, okey101
from bot.core.rules.records.options import write_options
from bot.core.rules.records.reading import (
    Line,
    Record,
    RecordError,
    on_line,
    read_move,
    read_record,
    split_records,
)
from bot.core.rules.tiles import okey_of


@dataclass(frozen=True, slots=True)
class Verdict:
    story: tuple[str, ...] = ()
    """The hand in English, as far as it was legal."""
    error: RecordError | None = None
    winner: int | None = None
    points: tuple[int, ...] | None = None
    """By seat, once the hand is over."""
    record: Record | None = None
    """If it is legal."""


def judge_records(lines: Iterable[str]) -> Iterator[Verdict]:
    """One for each record, and for a part of one that lacks its `game:` line.

    Raises `RecordError` on text without end.
    """
    return map(_judge, split_records(lines))


def names_in(record: Record, unnamed: Callable[[int], str] = "Seat {}".format) -> list[str]:
    """What to call each seat."""
    seats = record.options.seats
    given = record.names if len(record.names) == seats else ("",) * seats
    return [name or unnamed(seat) for seat, name in enumerate(given, start=1)]


def _judge(lines: list[Line]) -> Verdict:
    story = []
    try:
        record = read_record(lines)
        seats, indicator = len(record.deal.racks), record.deal.indicator
        names, options = names_in(record), record.options
        title = "101 Okey" if isinstance(options, Options101) else "Classic Okey"
        rules = ", ".join(filter(None, (title, f"{seats} seats", write_options(options))))
        story.append(f"{rules}. The indicator is {indicator}, so the okey is {okey_of(indicator)}.")
        replay = (
            okey101.Replay(record, options)
            if isinstance(options, Options101)
            else classic.Replay(record, options)
        )
        for number, text in record.moves:
            with on_line(number):
                said = read_move(text, seats)
                story.append(f"{names[said.seat]} {replay.play(said)}.")
    except RecordError as error:
        return Verdict(tuple(story), error)
    if (outcome := replay.hand.outcome) is None and record.cut_short:
        story.append("The match is over, so the hand is not played out.")
        return Verdict((*story, *replay.ending(names)), points=tuple(replay.points), record=record)
    if outcome is None:
        return Verdict(
            (*story, f"The hand is not over: {names[replay.hand.mover]} is to move."), record=record
        )
    return Verdict((*story, *replay.ending(names)), None, outcome.winner, tuple(replay.points), record)
