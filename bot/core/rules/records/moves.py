"""Moves of either game in a record's words, apart from any record."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from bot.core.rules.game import GameName
from bot.core.rules.games import AnyMove
from bot.core.rules.records import classic, okey101
from bot.core.rules.records.reading import Record, Said, read_move

_BETWEEN_MOVES = "; "


class Played(NamedTuple):
    seat: int
    move: Any
    """Of the record's own game, to whose rules it is passed on."""


def write_moves(game: GameName, moves: Iterable[AnyMove]) -> str:
    """As in "add 3 R7; discard K3"."""
    write: Callable[..., str] = classic.write_move if game is GameName.CLASSIC else okey101.write_move
    return _BETWEEN_MOVES.join(map(write, moves))


def read_moves(game: GameName, text: str) -> tuple[AnyMove, ...]:
    """Of `write_moves`."""
    words = (move.partition(" ") for move in text.split(_BETWEEN_MOVES))
    return tuple(_understood(game, Said(0, verb, rest)) for verb, _, rest in words)


def moves_in(record: Record) -> Iterator[Played]:
    """Of a legal record: one for each of `record.moves`."""
    for line in record.moves:
        said = read_move(line.text, record.options.seats)
        yield Played(said.seat, _understood(record.options.game, said))


def _understood(game: GameName, said: Said) -> AnyMove:
    return classic.understand(said) if game is GameName.CLASSIC else okey101.understand(said)
