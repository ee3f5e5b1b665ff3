"""What one seat can tell about the rest of a hand: the tiles to come, the turns left, and what is at stake.

Worth is counted as a *margin*: the rivals' points less one's own side's.
"""

from functools import cached_property
from math import comb, exp, prod, sqrt

from bot.core.computer.models import Features, fitted_models
from bot.core.computer.okey101.bags import EVERY_FACE, Bag, bag_of, distinct, each, size, twins
from bot.core.computer.okey101.room import lay_off_faces
from bot.core.rules.okey101.moves import Act
from bot.core.rules.okey101.position import Way
from bot.core.rules.okey101.scoring import NOT_OPENED, WIN
from bot.core.rules.okey101.view import SeatView

MODELS = fitted_models(__package__)
HORIZON = 6
"""Turns. Nobody looks further ahead."""

# Round figures from self-play.
_TAKES = 0.17
"""The part of all turns that take a discard, and so spare the stock."""
_OPENS = 0.2
"""The chance a turn that a player opens who has not yet."""
_A_TILE, _A_RACK = 5.5, 20
"""The points of a tile, and of a rack, that is left after opening."""
_A_TURN_CLOSED, _A_TURN_OPEN = 36, 10
"""The points that one more turn saves a player."""
_SPREAD = 80
"""Of the logistic curve for the gap that one hand puts between two sides."""


class Situation:
    """As the seat's present turn ends."""

    def __init__(self, view: SeatView) -> None:
        self.view, self.table = view, view.table
        self.seats = view.table.options.seats
        self.others = [(view.seat + step) % self.seats for step in range(1, self.seats)]
        """In the order of play."""
        laid = (tile for group in view.position.groups for tile in group.tiles)
        seen = (self.table.indicator, *view.rack, *laid, *sum(view.piles, ()))
        self.unseen: Bag = 2 * EVERY_FACE - bag_of(seen, self.table.indicator)
        self.unseen_okeys = max(0, 2 - seen.count(self.table.okey) - self._okeys_in_other_racks())
        self.a_copy = 1 / max(1, size(self.unseen) + self.unseen_okeys)
        """The chance that the next tile drawn is one given unseen tile."""
        self.comes = {
            face: self.a_copy * (2 if face & twins(self.unseen) else 1) for face in each(self.unseen)
        }
        self.room = lay_off_faces(view.position)
        self._finishing: dict[float, float] = {}

    def _okeys_in_other_racks(self) -> int:
        held = dict.fromkeys(self.others, 0)
        for seat, move, *_ in self.table.events:
            if seat in held and move.act is not Act.TAKE:
                held[seat] = max(0, held[seat] + (move.act is Act.SWAP) - move.tiles.count(self.table.okey))
        return sum(held.values())

    def is_rival(self, seat: int) -> bool:
        return self.table.options.side_of(seat) != self.table.options.side_of(self.view.seat)

    @cached_property
    def weights(self) -> list[float]:
        """By seat, what a point of theirs is worth. The rivals nearest in the match matter most."""
        table, own = self.table, self.table.scores[self.view.seat]
        spread = _SPREAD * sqrt(table.options.hands - table.hand + 1)
        odds = [exp(-min(abs(score - own) / spread, 20)) for score in table.scores]
        near = [odd / (1 + odd) ** 2 * self.is_rival(seat) for seat, odd in enumerate(odds)]
        total = sum(near) * table.options.sides / self.seats
        return [weight / total if weight else -1.0 for weight in near]

    # Time.

    def lasts(self, stock: int) -> list[float]:
        """The chance that so large a stock lasts for this seat's next turn, for the one after, and so on."""
        return [_lasts(stock, self.seats * turn - 1) for turn in range(1, HORIZON + 1)]

    def plays(self, stock: int) -> list[float]:
        """The same, and that no rival has finished by then."""
        return [chance * self.goes_on(turn) for turn, chance in enumerate(self.lasts(stock), start=1)]

    @cached_property
    def risk(self) -> float:
        """That a rival finishes before this seat's next turn."""
        return 1 - prod(1 - self._finishes(seat) for seat in self.others if self.is_rival(seat))

    def _finishes(self, seat: int) -> float:
        plays = _lasts(self.table.stock, self.others.index(seat))
        return plays * MODELS["rival finishes"].chance(self.threat(seat))

    def threat(self, seat: int) -> Features:
        opening, held = self.table.openings[seat], self.table.held[seat]
        room = self.room & distinct(self.unseen)
        if opening is None:
            return {"closed": 1, "closed, groups": len(self.view.position.groups)}
        return {f"holds {min(held, 6)}": 1, "pairs": opening.way is Way.PAIRS, "room": room.bit_count()}

    @cached_property
    def sparing_the_stock(self) -> float:
        """What it is worth that somebody takes a discard now, and so adds a turn to the end of the hand."""
        stock, worth = self.table.stock, 0.0
        for turn in range(max(0, stock - 1), min(stock + 8, HORIZON * self.seats)):
            seat = (self.view.seat + 1 + turn) % self.seats
            chance = _lasts(stock + 1, turn) - _lasts(stock, turn)
            rounds = turn // self.seats
            closed = self._still_closed(seat, rounds)
            saves = closed * _A_TURN_CLOSED + (1 - closed) * _A_TURN_OPEN
            worth -= chance * self.weights[seat] * saves * self.goes_on(rounds + 1)
        return worth

    def goes_on(self, rounds: float) -> float:
        """The chance that no rival finishes in so many rounds. The risk grows as more players open."""
        return float((1 - self.risk) ** min(rounds, 1) * (1 - max(self.risk, 0.12)) ** max(0, rounds - 1))

    # Stakes.

    def finishing(self, rounds: float, doublings: int) -> float:
        """The worth of finishing after so many rounds, beyond that of ending the hand with no points."""
        if rounds not in self._finishing:
            rivals = filter(self.is_rival, self.others)
            self._finishing[rounds] = (
                sum(self.weights[seat] * self._points(seat, rounds) for seat in rivals) - WIN
            )
        return self._finishing[rounds] * (1 << doublings) - self._at_the_end

    @cached_property
    def _at_the_end(self) -> float:
        rounds = min(self.table.stock / (1 - _TAKES) / self.seats, HORIZON)
        return sum(self.weights[seat] * self._points(seat, rounds) for seat in self.others)

    def _points(self, seat: int, rounds: float) -> float:
        if opening := self.table.openings[seat]:
            return _A_TILE * self.table.held[seat] * (2 if opening.way is Way.PAIRS else 1)
        return _A_RACK + (NOT_OPENED - _A_RACK) * self._still_closed(seat, rounds)

    def _still_closed(self, seat: int, rounds: float) -> float:
        return 0.0 if self.view.position.openings[seat] else float((1 - _OPENS) ** rounds)


def _lasts(stock: int, turns: int) -> float:
    """The chance that a tile is left after so many turns."""
    if turns < stock:
        return 1.0
    return sum(
        [comb(turns, draws) * (1 - _TAKES) ** draws * _TAKES ** (turns - draws) for draws in range(stock)]
    )
