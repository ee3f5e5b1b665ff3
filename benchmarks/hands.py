"""Hands between computers, kept as records so that a later run need not play them again."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from bot.core.computer.arena import ENTRANTS, SEATS, play_hand
from bot.core.review.reviewing import states_of
from bot.core.rules.game import GameName
from bot.core.rules.records import write_record
from bot.core.rules.records.moves import Played, moves_in
from bot.core.rules.records.reading import read_record, split_records
from bot.core.rules.records.standing import AnyMatch, match_at_deal

NORMAL = ("normal",) * SEATS
MIXED = ("hard", "easy", "normal", "easy")


def seated(table: Sequence[str], number: int) -> list[str]:
    """The players by seat. They move round by one seat with each deal."""
    return [table[(seat + number) % SEATS] for seat in range(SEATS)]


def records(game: GameName, table: Sequence[str], seed: int, count: int, folder: Path) -> Iterator[str]:
    """One for each of the seed's first deals. Only those that `folder` does not yet hold are played."""
    with (folder / f"{game}-{'-'.join(table)}-{seed}.txt").open("a+", buffering=1) as file:
        file.seek(0)
        kept = file.read().split("\n\n")[:-1]
        yield from islice(kept, count)
        for number in range(len(kept), count):
            names = seated(table, number)
            match = play_hand(game, seed, number * SEATS, [ENTRANTS[game][name] for name in names])[1]
            record = write_record(match, names)
            file.write(record + "\n")
            yield record


def replayed(record: str) -> tuple[list[AnyMatch], list[Played]]:
    """The deal and the match after each move, and the moves."""
    read = read_record(next(split_records(record.splitlines())))
    moves = list(moves_in(read))
    return states_of(match_at_deal(read), moves), moves
