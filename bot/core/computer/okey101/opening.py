"""The chance of opening in time, for every discard at once.

Thousands of futures are tried together, one to a bit of an integer. The search goes through the ways in
which missing tiles would bring the rack to an opening, and each way keeps the futures in which its tiles
come, or an okey is there to stand in.
"""

from collections import defaultdict
from functools import cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from bot.core.computer.okey101.bags import EVERY_FACE, FACE_IN, MELDS, ONE, Bag, distinct, each, twins
from bot.core.computer.okey101.situation import Situation
from bot.core.rules.okey101.position import Way

Futures = int
"""Three lanes of bits: the futures still possible, those with an okey to spare, and those with two."""

_WIDTH = 2048
_LANE = (1 << _WIDTH) - 1
_EVERY_LANE = 1 + (1 << _WIDTH) + (1 << 2 * _WIDTH)
_STEPS = 200
"""Chances are rounded to one part in so many."""
_MOST_MISSING = 4
# A discard serves only as the last tile of an opening, so before the last turn it is worth less than a draw.
_TILES_A_TURN, _LAST_OFFER = 1.4, 0.6


class Chances(NamedTuple):
    melds: float
    pairs: float
    """Of an opening with pairs, where there is none with melds."""


class _Part(NamedTuple):
    """A meld that lacks a tile or two."""

    gain: float
    """What it would add to the rack's points, for each tile that it lacks."""
    held: Bag
    missing: Bag
    points: int
    arrivals: tuple[Futures, ...]


class Layouts:
    """The most points that any part of one rack makes in melds, without okeys."""

    def __init__(self, bag: Bag) -> None:
        self._led_by: dict[Bag, list[Bag]] = defaultdict(list)
        self.melded: Bag = 0
        """The faces that are in some meld."""
        lacking = ~distinct(bag)
        for meld in MELDS:
            if not meld & lacking:
                self._led_by[meld & -meld].append(meld)
                self.melded |= meld
        self._known: dict[Bag, tuple[int, Bag]] = {0: (0, 0)}

    def best(self, bag: Bag) -> tuple[int, Bag]:
        """The points, and the tiles that make them."""
        bag &= 3 * self.melded
        if known := self._known.get(bag):
            return known
        held = distinct(bag)
        lowest = held & -held
        best = self.best(bag - lowest)
        for meld in self._led_by[lowest]:
            if meld & held == meld:
                points, used = self.best(bag - meld)
                if points + MELDS[meld] > best[0]:
                    best = points + MELDS[meld], used + meld
        self._known[bag] = best
        return best


class Prospects:
    """Of a rack that has yet to discard, over its next `turns` turns, with up to `foresees` tiles to come."""

    def __init__(self, situation: Situation, bag: Bag, okeys: int, turns: float, foresees: int) -> None:
        self._bag = bag
        self._needed = {way: situation.view.position.needed(way) for way in Way}
        self.layouts = Layouts(bag)
        tiles = _TILES_A_TURN * turns + _LAST_OFFER * min(turns, 1)
        self._arrives: dict[Bag, Futures] = {}
        for face, at in FACE_IN.items():
            # Nobody offers a tile that could be laid off.
            never = (1 - situation.comes.get(face, 0.0)) ** (turns if face & situation.room else tiles)
            self._arrives[face] = _futures(1 - never, at) * _EVERY_LANE
        drawn = _futures(1 - (1 - situation.unseen_okeys * situation.a_copy) ** turns, len(ONE))
        self._start = (_LANE * _EVERY_LANE >> (2 - okeys) * _WIDTH) | (drawn << (okeys + 1) * _WIDTH) * (
            okeys < 2
        )
        self._openings: dict[Bag, Futures] = defaultdict(int)
        """By the tiles that they leave over."""

        parts, most = self._parts(), min(okeys + min(foresees, max(1, round(turns + 0.25))), _MOST_MISSING)
        for missing in range(min(okeys + 1, most), most + 1):
            # Openings that lack two tiles more than the nearest do are too unlikely to be worth the time.
            enough = bool(self._openings)
            self._search(parts, bag, 0, 0, self._start, missing)
            if enough:
                break

    def without(self, discard: Bag) -> Chances:
        """A `discard` of 0 stands for none."""
        melds, either = 0, 3 * discard
        for left, futures in self._openings.items():
            if left & either or not discard:
                melds |= futures
        pairs = self._pairs(self._bag - discard) & ~melds
        return Chances(melds.bit_count() / _WIDTH, pairs.bit_count() / _WIDTH)

    def _parts(self) -> list[_Part]:
        bag, best, parts = self._bag, self.layouts.best, []
        now, held = best(bag)[0], distinct(bag)
        busy = self.layouts.melded & ~twins(bag)
        for meld, points in MELDS.items():
            absent = meld & ~held
            if (room := 2 - absent.bit_count()) < 0:
                continue
            # A face that another meld needs may come a second time.
            again = [
                sum(faces) for count in range(room + 1) for faces in combinations(each(meld & busy), count)
            ]
            for missing in (absent + faces for faces in again):
                if missing and (gain := points + best(bag - meld + missing)[0] - now) > 0:
                    arrivals = tuple([self._arrives[face] for face in each(missing)])
                    parts.append(_Part(gain / len(arrivals), meld - missing, missing, points, arrivals))
        return sorted(parts, reverse=True)

    def _search(
        self, parts: list[_Part], bag: Bag, laid: int, awaited: Bag, futures: Futures, room: int
    ) -> None:
        """`room` is how many more tiles may be missing."""
        best, needed = self.layouts.best, self._needed[Way.MELDS]
        now, clashes = laid + best(bag)[0], EVERY_FACE - distinct(bag)
        for at, (gain, held, missing, points, arrivals) in enumerate(parts):
            if now + room * gain < needed:
                return
            if held & clashes or missing & awaited or len(arrivals) > room:
                continue
            rest, used = best(bag - held)
            total, less = laid + points + rest, room - len(arrivals)
            if total <= now or total + less * gain < needed:
                continue
            left = futures
            for arrives in arrivals:
                left = left & arrives | left >> _WIDTH
            if left and total >= needed:
                self._openings[bag - held - used] |= left & _LANE
            elif left:
                self._search(parts[at + 1 :], bag - held, laid + points, awaited | missing, left, less)

    def _pairs(self, bag: Bag) -> Futures:
        lacking = self._needed[Way.PAIRS] - twins(bag).bit_count()
        if lacking > _MOST_MISSING:
            return 0
        # Here a lane counts pairs to come, of which each okey is one.
        futures = self._start
        for face in each(distinct(bag) - twins(bag)):
            arrives = self._arrives[face]
            futures |= (futures & (arrives | arrives << _WIDTH)) << _WIDTH
        return futures >> max(0, lacking) * _WIDTH & _LANE


def _futures(chance: float, face: int) -> Futures:
    """One lane. The same random bits, shifted, serve for every face."""
    return _random_bits(round(chance * _STEPS)) >> 37 * face & _LANE


@cache
def _random_bits(steps: int) -> int:
    """A lane twice over, so that any stretch of it has the same number of bits set."""
    lane = sum(1 << bit for bit in Random(steps).sample(range(_WIDTH), _WIDTH * steps // _STEPS))
    return lane | lane << _WIDTH
