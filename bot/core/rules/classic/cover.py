"""How much of a rack fits into a finish of melds: the search under the solver and the computer players.

A finish has 14 places. A *plan* puts some of the rack's plain tiles into parts of melds that need
at most 14 places between them; okeys and tiles still to come fill the rest. Places left over can
always be used, by lengthening a meld or starting one, so the plan that covers most tiles tells
exactly how far the rack is from a finish.
"""

from bot.core.rules.classic.melds import EVERY_FACE, SHAPES, SHORTEST, Bag, Part, parts_in
from bot.core.rules.tiles import RACK_SIZE

Plan = tuple[Part, ...]


def _ceilings(shapes: tuple[tuple[int, int], ...]) -> list[int]:
    most: list[int] = []
    for room in range(RACK_SIZE + 1):
        most.append(
            max((tiles + most[room - places] for tiles, places in shapes if places <= room), default=0)
        )
    return most


# Parts are tried by rank. `_CEILING[room][rank]` is the most tiles that parts of that rank and later
# could put into so many places, so once it is too low nothing further down the list can help.
_CEILING = list(zip(*(_ceilings(SHAPES[rank:]) for rank in range(len(SHAPES))), strict=True))


def covered(plan: Plan) -> int:
    return sum([part.tiles for part in plan])


def best_plan(bag: Bag, beat: int = 0) -> Plan:
    """A plan that covers the most tiles, or the empty plan if that is no more than `beat`."""
    return found[-1] if (found := _search(bag, beat + 1, improving=True)) else ()


def plans(bag: Bag, tiles: int) -> list[Plan]:
    """Every plan that covers at least `tiles` tiles."""
    return _search(bag, tiles, improving=False)


def _search(bag: Bag, goal: int, *, improving: bool) -> list[Plan]:
    found: list[Plan] = []
    everything = bag.bit_count() + (bag >> 1 & EVERY_FACE).bit_count()

    def extend(plan: Plan, tiles: int, room: int, left: Bag, parts: list[Part]) -> None:
        nonlocal goal
        ceiling = _CEILING[room]
        for at, part in enumerate(parts):
            if tiles + ceiling[part.rank] < goal or goal > everything:
                return
            if part.places > room:
                continue
            longer, more, less = (*plan, part), tiles + part.tiles, room - part.places
            if more >= goal:
                found.append(longer)
                if improving:
                    goal = more + 1
            if less >= SHORTEST and more + _CEILING[less][part.rank] >= goal:
                rest = left - part.bag
                gone = part.bag & ~rest
                extend(longer, more, less, rest, [other for other in parts[at:] if not other.bag & gone])

    extend((), 0, RACK_SIZE, bag, parts_in(bag))
    return found
