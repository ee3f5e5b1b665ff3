"""How much of a rack fits into a finish of melds: the search under the solver and the computer players.

A finish has 14 places. A *plan* puts some of the rack's plain tiles into parts of melds that need
at most 14 places between them; okeys and tiles still to come fill the rest. Places left over can
always be used, by lengthening a meld or starting one, so the plan that covers most tiles tells
exactly how far the rack is from a finish.
"""

from bot.core.rules.melds import EVERY_FACE, LONGEST, Bag, Part, parts_in
from bot.core.rules.tiles import RACK_SIZE

Plan = tuple[Part, ...]

# What the plans of a bag achieve is a grid of bits in one integer, a row for each number of tiles
# covered and a column for each number of places needed. Adding a part to all of them is one shift.
_ROW = RACK_SIZE + LONGEST + 1
_SIZES = range(RACK_SIZE + 1)
_AT_MOST = [sum(((2 << places) - 1) << _ROW * tiles for tiles in _SIZES) for places in _SIZES]
_FITS = _AT_MOST[RACK_SIZE]


class Cover:
    """The plans for one bag. What it works out is kept only as long as it is."""

    def __init__(self, bag: Bag) -> None:
        self._bag = bag
        self._parts = parts_in(bag)
        self._grids = {0: 1}
        self.most = (self._fill(bag).bit_length() - 1) // _ROW
        """The most tiles that any plan covers."""

    def plans(self, tiles: int) -> list[Plan]:
        """Every plan that covers at least `tiles` tiles."""
        found: list[Plan] = []
        grids, parts = self._grids, self._parts

        def extend(plan: Plan, bag: Bag, tiles: int, places: int) -> None:
            within = _AT_MOST[places]
            held = (bag | bag >> 1) & EVERY_FACE
            if tiles <= 0:
                found.append(plan)
            while held and (grids[bag] & within) >> _ROW * max(tiles, 1):
                lowest = held & -held
                for part in parts[lowest]:
                    if part.places <= places and part.bag & held == part.bag:
                        rest, needed, room = bag - part.bag, tiles - part.tiles, places - part.places
                        if (grids[rest] & _AT_MOST[room]).bit_length() > _ROW * needed:
                            extend((*plan, part), rest, needed, room)
                bag &= ~(3 * lowest)
                held -= lowest

        extend((), self._bag, tiles, RACK_SIZE)
        return found

    def _fill(self, bag: Bag) -> int:
        grids = self._grids
        held = (bag | bag >> 1) & EVERY_FACE
        lowest = held & -held
        grid = 0
        for part in self._parts[lowest]:
            if part.bag & held == part.bag:
                rest = bag - part.bag
                grid |= (grids.get(rest) or self._fill(rest)) << _ROW * part.tiles + part.places
        grids[bag] = grid = grid & _FITS | grids[bag - lowest]
        return grid
