"""What a rack of melds would need after each possible next tile and the best discard that follows.

Solving some forty racks for every candidate discard would be too slow. Instead one search lists the
rack's best plans and those one tile short of them: every best plan after a draw is one of these with
the drawn tile added. All 52 draws are then handled at once, in a *sheet*: one integer with a row of
faces for each face drawn.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from bot.core.computer.classic.outs import joiners
from bot.core.computer.classic.position import Faces, each
from bot.core.computer.classic.supply import Supply
from bot.core.rules.classic.cover import Plan, best_plan, covered, plans
from bot.core.rules.classic.melds import EVERY_FACE, ONE, PARTS, SHORTEST, Bag, Part, distinct
from bot.core.rules.tiles import RACK_SIZE

Sheet = int

_ROW = (3 * EVERY_FACE).bit_length()
_ROW_OF = {face: _ROW * row for row, face in enumerate(ONE)}
_EVERY_ROW: Sheet = sum(1 << row for row in _ROW_OF.values())


class Foresight:
    """For 14 tiles, or for 15 less any one that they can spare. A `discard` of 0 stands for none."""

    def __init__(self, bag: Bag) -> None:
        self.bag = bag
        self.most = covered(best_plan(bag))

        # All three are kept by the tiles that a plan leaves over, since those are its discards.
        self._outs: dict[Bag, Faces] = defaultdict(int)
        self._closer: dict[Bag, Sheet] = defaultdict(int)
        self._level: dict[Bag, Sheet] = defaultdict(int)
        for plan in plans(bag, self.most - 1):
            left, room, tiles = bag, RACK_SIZE, 0
            for part in plan:
                left -= part.bag
                room -= part.places
                tiles += part.tiles
            if tiles == self.most:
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
        faces = 0
        for left, outs in self._outs.items():
            if distinct(left) & discard == discard:
                faces |= outs
        return faces

    def after_okey(self, discard: Faces, supply: Supply) -> float:
        """The share of outs after drawing an okey."""
        return max(map(supply.share, _by_next_discard(self._outs, discard)), default=0.0)

    def after_plain(self, discard: Faces, supply: Supply) -> dict[Faces, float]:
        """The share of outs after drawing each unseen face."""
        share, of_copy = supply.share, supply.of_copy
        return {
            face: max([share(faces) - (of_copy[face] if faces & face else 0) for faces in choices])
            for face, choices in self.outs_after(discard, of_copy).items()
        }

    def outs_after(self, discard: Faces, drawn: Iterable[Faces]) -> dict[Faces, set[Faces]]:
        """For each face that may be drawn, the outs that the discards after it would leave to choose from."""
        outs = self.outs(discard)
        closer = _by_next_discard(self._closer, discard) or {0}
        level = _by_next_discard(self._level, discard) | {outs * _EVERY_ROW}
        after = {}
        for face in drawn:
            row = _ROW_OF[face]
            after[face] = {sheet >> row & EVERY_FACE for sheet in (closer if face & outs else level)}
        return after


def _by_next_discard(by_left: dict[Bag, int], discard: Faces) -> set[int]:
    """For each tile that could go after `discard`, the union over the plans that can spare both."""
    merged: dict[Faces, int] = defaultdict(int)
    either = 3 * discard
    for left, bits in by_left.items():
        if left & either or not discard:
            faces = distinct(left - discard)
            while faces:
                face = faces & -faces
                faces -= face
                merged[face] |= bits
    return set(merged.values())


def _outs(plan: Plan, room: int) -> Faces:
    faces = 0
    for part in plan:
        faces |= joiners(part, room)
    return faces


def _outs_after_joining(plan: Plan, room: int) -> Sheet:
    sheet = 0
    for at, part in enumerate(plan):
        for room_after, rows, own_outs in _growth(part, room):
            sheet |= own_outs | rows * _outs(plan[:at] + plan[at + 1 :], room_after)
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
