"""What a rack of melds would need after each possible next tile and the best discard that follows.

Solving some forty racks for every candidate discard would be too slow. Instead one search lists the
rack's best plans and those one tile short of them: every best plan after a draw is one of these with
the drawn tile added. All 52 draws are then handled at once, in a *sheet*: one integer with a row of
faces for each face drawn.
"""

from collections import defaultdict
from functools import cache

from bot.core.computer.outs import joiners
from bot.core.computer.position import Faces, each, tally
from bot.core.rules.cover import Plan, best_plan, covered, plans
from bot.core.rules.melds import EVERY_FACE, ONE, PARTS, SHORTEST, Bag, Part, distinct
from bot.core.rules.tiles import RACK_SIZE

Sheet = int

_ROW = (3 * EVERY_FACE).bit_length()
_WHOLE_ROW = (1 << _ROW) - 1
_ROW_OF = {face: _ROW * row for row, face in enumerate(ONE)}
_EVERY_ROW: Sheet = sum(1 << row for row in _ROW_OF.values())
_DIAGONAL: Sheet = sum(face << row for face, row in _ROW_OF.items())


class Foresight:
    """For 14 tiles, or for 15 less any one that they can spare."""

    def __init__(self, bag: Bag, unseen: Bag) -> None:
        self.bag = bag
        self.most = covered(best_plan(bag))
        self._unseen = unseen
        self._live = tally(unseen)
        # In each row, the tile drawn is no longer unseen.
        top_copies = self._live & ~(self._live >> 1 & EVERY_FACE)
        self._live_after = self._live * _EVERY_ROW & ~(top_copies * _EVERY_ROW & 3 * _DIAGONAL)

        # All three are kept by the tiles that a plan leaves over, since those are its discards.
        self._outs: dict[Bag, Faces] = defaultdict(int)
        self._closer: dict[Bag, Sheet] = defaultdict(int)
        self._level: dict[Bag, Sheet] = defaultdict(int)
        for plan in plans(bag, self.most - 1):
            left, room = bag, RACK_SIZE
            for part in plan:
                left -= part.bag
                room -= part.places
            if covered(plan) == self.most:
                self._outs[left] |= _outs(plan, room)
                self._closer[left] |= _outs_after_joining(plan, room)
            else:
                self._level[left] |= _outs_after_joining(plan, room)
        for left, outs in self._outs.items():
            self._level[left] |= outs * _EVERY_ROW

    def can_spare(self, face: Faces) -> bool:
        """Whether the rack is as close to a finish without it."""
        return any(distinct(left) & face for left in self._outs)

    def outs(self, discard: Faces) -> Faces:
        """After `discard`, which is 0 for a rack of 14."""
        faces = 0
        for left, outs in self._outs.items():
            if distinct(left) & discard == discard:
                faces |= outs
        return faces

    def after_okey(self, discard: Faces) -> int:
        """The copies of outs after drawing an okey."""
        return max(
            ((3 * outs & self._live).bit_count() for outs in _by_next_discard(self._outs, discard)), default=0
        )

    def after_plain(self, discard: Faces) -> dict[Faces, tuple[bool, int]]:
        """For each unseen face: whether it brings the rack closer, and the copies of outs after it."""
        outs = self.outs(discard)
        now = outs * _EVERY_ROW
        closer = [3 * sheet & self._live_after for sheet in _by_next_discard(self._closer, discard)]
        level = [3 * sheet & self._live_after for sheet in (now, *_by_next_discard(self._level, discard))]
        after = {}
        for face in each(distinct(self._unseen)):
            row, is_out = _ROW_OF[face], bool(face & outs)
            copies = [(sheet >> row & _WHOLE_ROW).bit_count() for sheet in (closer if is_out else level)]
            after[face] = is_out, max(copies, default=0)
        return after


def _by_next_discard(by_left: dict[Bag, int], discard: Faces) -> list[int]:
    """For each tile that could go after `discard`, the union over the plans that can spare both."""
    merged: dict[Faces, int] = defaultdict(int)
    for left, bits in by_left.items():
        if distinct(left) & discard == discard:
            for face in each(distinct(left - discard)):
                merged[face] |= bits
    return list(merged.values())


def _outs(plan: Plan, room: int) -> Faces:
    faces = 0
    for part in plan:
        faces |= joiners(part, room)
    return faces


def _outs_after_joining(plan: Plan, room: int) -> Sheet:
    sheet = 0
    for at, part in enumerate(plan):
        others = plan[:at] + plan[at + 1 :]
        for room_after, rows, own_outs in _growth(part, room):
            sheet |= own_outs | rows * _outs(others, room_after)
    if room >= SHORTEST:
        sheet |= _alone(room - SHORTEST) | _EVERY_ROW * _outs(plan, room - SHORTEST)
    return sheet


@cache  # Bounded by the parts and the room; a few megabytes when full.
def _growth(part: Part, room: int) -> list[tuple[int, Sheet, Sheet]]:
    """The faces that can join `part`, by the room left then: their rows, and the grown part's outs."""
    rows: dict[int, Sheet] = defaultdict(int)
    outs: dict[int, Sheet] = defaultdict(int)
    for face in each(joiners(part, room)):
        grown = PARTS[part.bag + face]
        room_after = room + part.places - grown.places
        rows[room_after] |= 1 << _ROW_OF[face]
        outs[room_after] |= joiners(grown, room_after) << _ROW_OF[face]
    return [(room_after, rows[room_after], outs[room_after]) for room_after in rows]


@cache
def _alone(room: int) -> Sheet:
    """The outs of the drawn tile as the start of a new meld."""
    return sum(joiners(PARTS[face], room) << row for face, row in _ROW_OF.items())
