"""Where a rack's tiles stand on the two shelves of an ıstaka."""

from bisect import bisect_left, bisect_right
from itertools import accumulate
from typing import NamedTuple

LENGTH = 724
"""Of a shelf."""
PITCHES = (77, 69)
"""From one tile of a group to the next: nine to a shelf, or ten if that keeps a group whole."""
NARROWEST_GAP, WIDEST_GAP = 10, 24


class Place(NamedTuple):
    shelf: int
    x: int


class Arrangement(NamedTuple):
    pitch: int
    places: tuple[Place, ...]

    @property
    def spare(self) -> Place:
        """The fifteenth tile's, kept free whether or not there is one."""
        return Place(1, LENGTH - self.pitch)


def arrange(sizes: tuple[int, ...]) -> Arrangement:
    """Groups of these sizes, in order. One is parted only if no break between two lets both shelves fit."""
    total = sum(sizes)
    starts = sorted({0, *accumulate(sizes)})

    def gaps(pitch: int, cut: int) -> tuple[int, int]:
        # Below, the gap after the last group is the one before the spare place.
        above, below = bisect_left(starts, cut) - 1, len(starts) - bisect_right(starts, cut)
        return _gap(LENGTH - cut * pitch, above), _gap(LENGTH - (total - cut + 1) * pitch, below)

    def merit(choice: tuple[int, int]) -> tuple[bool, bool, int, int, int]:
        pitch, cut = choice
        tightest = min(gaps(pitch, cut))
        return tightest >= NARROWEST_GAP, cut in starts, pitch, tightest, cut

    choices = ((pitch, cut) for pitch in PITCHES for cut in _cuts(total, LENGTH // pitch))
    pitch, cut = max(choices, key=merit)
    places = []
    for shelf, (tiles, gap) in enumerate(zip((range(cut), range(cut, total)), gaps(pitch, cut), strict=True)):
        x = 0
        for tile in tiles:
            places.append(Place(shelf, x))
            x += pitch + (gap if tile + 1 in starts else 0)
    return Arrangement(pitch, tuple(places))


def _cuts(total: int, capacity: int) -> range:
    """How many tiles the upper shelf may hold, if neither is to overflow."""
    return range(max(total + 1 - capacity, 0), min(total, capacity) + 1)


def _gap(slack: int, count: int) -> int:
    return min(slack // count, WIDEST_GAP) if count > 0 else WIDEST_GAP
