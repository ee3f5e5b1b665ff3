"""The moves of classic Okey in a record."""

from collections.abc import Iterator, Sequence

from bot.core.rules.classic.hand import TURN_LIMIT, Ending, Hand
from bot.core.rules.classic.match import Match
from bot.core.rules.classic.moves import Act, Illegal, Move
from bot.core.rules.classic.options import Options
from bot.core.rules.classic.solver import Finish, judge
from bot.core.rules.deal import Deal
from bot.core.rules.game import Refused
from bot.core.rules.notation import NotationError, quoted, write_groups
from bot.core.rules.records.reading import Record, Said, read_nothing, read_tile
from bot.core.rules.tiles import Tile, okey_of, without

_REASONS = {
    Illegal.HAND_OVER: "the hand is over",
    Illegal.NOT_YOUR_TURN: "it is not this seat's turn",
    Illegal.TAKE_FIRST: "the turn begins with 'draw' or 'take'",
    Illegal.ALREADY_TAKEN: "this seat already holds 15 tiles",
    Illegal.NOT_IN_RACK: "that tile is not in the rack",
    Illegal.NO_FINISH: "the other 14 tiles are neither all melds nor seven pairs",
    Illegal.CANNOT_SHOW: "only a twin of the indicator that was dealt can be shown, once, before moving",
    Illegal.CANNOT_PASS: "only the last chance can be passed",
    Illegal.FINISH_OR_PASS: "the last chance is 'finish' or 'pass'",
}


class Replay:
    def __init__(self, record: Record, options: Options) -> None:
        self._options = options
        self.hand = dealt(record, options)
        self.points = [0] * options.seats

    def play(self, said: Said) -> str:
        """Makes the move and tells it. Raises `NotationError` with the reason if it cannot."""
        move = understand(said)
        try:
            return self._play(said.seat, move.act, move.tile)
        except Refused as refused:
            raise NotationError(_REASONS[Illegal(refused.reason)]) from None

    def ending(self, names: Sequence[str]) -> list[str]:
        """Of a hand that is over, or was cut short."""
        ending = self.hand.outcome and self.hand.outcome.ending
        void = {Ending.STOCK_GONE: "the stock is gone", Ending.TOO_LONG: f"it has lasted {TURN_LIMIT} turns"}
        lines = [f"The hand is void: {void[ending]}."] if ending in void else []
        return lines + [f"{name}: {points}" for name, points in zip(names, self.points, strict=True)]

    def _play(self, seat: int, act: Act, tile: Tile | None) -> str:
        before, indicator = self.hand, self.hand.indicator
        self.hand = before.play(seat, Move(act, tile if act is Act.DISCARD else None))
        match act:
            case Act.DRAW:
                return f"draws {before.stock[0]}"
            case Act.TAKE:
                return f"takes {before.piles[seat - 1][-1]}"
            case Act.SHOW:
                self._others_lose(seat, self._options.showing_points(indicator))
                return f"shows the indicator's twin, {indicator}"
            case Act.FINISH if tile is not None:
                finish = self._finish(seat, tile)
                self._others_lose(seat, self._options.finish_points(finish, indicator))
                aside = f"the okey {tile}" if finish.with_okey else str(tile)
                return f"finishes with {finish.kind}, {write_groups(finish.groups)}, putting aside {aside}"
            case Act.PASS:
                return "passes the last chance"
            case _:
                return f"discards {tile}"

    def _finish(self, seat: int, aside: Tile) -> Finish:
        """The rules have put aside the tile that scores most, but a record names its own."""
        rack = (*self.hand.racks[seat], self.hand.piles[seat][-1])
        if aside not in rack:
            raise Refused(Illegal.NOT_IN_RACK)
        verdict = judge(without(rack, aside), self.hand.indicator)
        if verdict.kind is None:
            raise Refused(Illegal.NO_FINISH)
        return Finish(verdict.kind, verdict.groups, aside, aside is okey_of(self.hand.indicator))

    def _others_lose(self, seat: int, points: int) -> None:
        side_of = self._options.side_of
        self.points = [had - points * (side_of(at) != side_of(seat)) for at, had in enumerate(self.points)]


def dealt(record: Record, options: Options) -> Hand:
    deal, seats = record.deal, options.seats
    holders = (seat for seat in range(seats) if options.showing and deal.indicator in deal.racks[seat])
    return Hand(
        b"", record.starter, deal.indicator, deal.racks, deal.stock, ((),) * seats, next(holders, None)
    )


def understand(said: Said) -> Move:
    """A finish comes with the tile that it puts aside."""
    if said.verb not in list(Act):
        raise NotationError(f"unknown move {quoted(said.verb)}: classic has {', '.join(Act)}")
    if (act := Act(said.verb)) in (Act.DISCARD, Act.FINISH):
        return Move(act, read_tile(said, said.rest))
    read_nothing(said)
    return Move(act)


def write_move(move: Move) -> str:
    return f"{move.act} {move.tile}" if move.act in (Act.DISCARD, Act.FINISH) else move.act.value


def move_lines(match: Match, deal: Deal) -> Iterator[str]:
    stock = len(deal.stock)
    for seat, act, tile in match.hand.events:
        stock -= act is Act.DRAW
        # With the stock gone, a take is the first half of a finish at the last chance.
        if stock or act is not Act.TAKE:
            yield f"{seat + 1} {write_move(Move(act, tile))}"
