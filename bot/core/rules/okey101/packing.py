"""The planner's exact search: which pieces, sharing no tile, are worth the most together.

A state is one integer that counts what is left of each face, each place on the table and the okeys, in three
bits apiece. Using a piece is a subtraction, and a count that went below zero shows in its top bit. The search
always settles the lowest number left, so different ways through the low tiles soon meet in the same state.
"""

from collections import defaultdict
from collections.abc import Sequence

from bot.core.rules.okey101.pieces import WILD, Piece, Place
from bot.core.rules.tiles import Tile, Tiles

_BITS = 3
_KEEP, _OWED = 1, 2
"""Conditions not yet met."""
_OKEY, _FIRST_OKEY = 1 << _BITS, 1 << 2 * _BITS
_ITEMS = 3 * _BITS
"""Where the counts of faces and places begin."""
_IMPOSSIBLE = -(10**9)
_UNIT, _OKEY_SPARED = 64, 16
"""A piece's value is scaled, to make room for the tie-breaks."""

_Steps = dict[tuple[int, int], list[tuple[int, int, int, Piece]]]
"""For the lowest item and the okeys left: each piece's cost, the conditions that it leaves, and its worth."""


def pack(
    rack: Tiles,
    pieces: Sequence[Piece],
    *,
    keep: bool = False,
    whole: bool = False,
    owed: Tile | None = None,
    first_okeys: int = 2,
) -> list[Piece] | None:
    """The most valuable choice, and of equals that with the fewest okeys and pieces; None if there is none.

    `keep`: a tile must be left over. `whole`: no other may be. `owed`: some piece must have this face among
    its `first`. `first_okeys`: how many okeys all pieces may have there.
    """
    faces = {face for piece in pieces for face in piece.faces} - {WILD}
    useless = sum(face is not WILD and face not in faces for face in rack)
    if whole and useless > keep:
        return None

    places = sorted({piece.place for piece in pieces if piece.place})
    items: list[Tile | Place] = [*places, *sorted(faces)]
    items.sort(key=lambda item: item.number)
    unit = {item: 1 << _ITEMS + _BITS * at for at, item in enumerate(items)}
    unit[WILD] = _OKEY
    overdrawn = 4 * (sum(unit.values()) + _FIRST_OKEY)
    start = sum(unit.get(face, 0) for face in rack) + sum(unit[place] for place in places)
    start += first_okeys * _FIRST_OKEY
    start += _KEEP * (keep and not useless) + _OWED * (owed is not None)
    steps = _steps(pieces, unit, owed)

    values: dict[int, int] = {}
    choices: dict[int, tuple[Piece | None, int]] = {}

    def search(state: int) -> int:
        if not state >> _ITEMS:
            spare = (state // _OKEY & 3) - (state & _KEEP)
            return _IMPOSSIBLE if state & _OWED or spare < 0 or (whole and spare) else 0
        at, best = _lowest_item(state), _IMPOSSIBLE
        for cost, unmet, worth, piece in steps[at, state // _OKEY & 3]:
            if not (rest := state - cost) & overdrawn:
                rest &= unmet
                if (value := worth + (values[rest] if rest in values else search(rest))) > best:
                    best, choices[state] = value, (piece, rest)
        is_place = isinstance(items[at], Place)
        if is_place or not whole or state & _KEEP:
            rest = state - unit[items[at]] & (~0 if is_place else ~_KEEP)
            if (value := values[rest] if rest in values else search(rest)) > best:
                best, choices[state] = value, (None, rest)
        values[state] = best
        return best

    if search(start) < _IMPOSSIBLE // 2:
        return None
    chosen = []
    while start in choices:
        used, start = choices[start]
        chosen += [used] if used else []
    return chosen


def _steps(pieces: Sequence[Piece], unit: dict[Tile | Place, int], owed: Tile | None) -> _Steps:
    best: dict[tuple[int, int], tuple[int, Piece]] = {}
    for piece in pieces:
        cost = sum([unit[face] for face in piece.faces]) + (unit[piece.place] if piece.place else 0)
        key = cost + piece.first.count(WILD) * _FIRST_OKEY, ~_OWED if owed in piece.first else ~0
        worth = piece.value * _UNIT - _OKEY_SPARED * (cost // _OKEY & 3) - 1
        if key not in best or worth > best[key][0]:
            best[key] = worth, piece
    steps: _Steps = defaultdict(list)
    for (cost, unmet), (worth, piece) in best.items():
        at, step = _lowest_item(cost), (cost, unmet, worth, piece)
        for okeys in range(cost // _OKEY & 3, 3):
            steps[at, okeys].append(step)
    return steps


def _lowest_item(state: int) -> int:
    counts = state >> _ITEMS
    return ((counts & -counts).bit_length() - 1) // _BITS
