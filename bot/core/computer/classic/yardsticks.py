"""Two simple players to measure others by. Greedy is also the easy level."""

from functools import cache, reduce
from operator import or_

from bot.core.computer.classic import outs
from bot.core.computer.classic.position import Faces, Position, each
from bot.core.rules.classic.melds import ONE, PARTS, Bag, Part, distinct, parts_in

_NEIGHBOURS = {face: outs.joiners(PARTS[face], 0) for face in ONE}


class Greedy:
    """Keeps as many tiles as it can in finished melds."""

    def takes(self, position: Position, offer: Faces) -> bool:
        ways = _ways_to_meld(position.bag + offer, position.okeys)
        return max(ways)[0] > max(tiles for tiles, left in ways if distinct(left) & offer)

    def discard(self, position: Position) -> Faces:
        ways = _ways_to_meld(position.bag, position.okeys)
        most = max(tiles for tiles, left in ways if left)
        spare = distinct(reduce(or_, (left for tiles, left in ways if tiles == most)))
        held = distinct(position.bag)
        return min(each(spare), key=lambda face: (_NEIGHBOURS[face] & held).bit_count())

    def plays_on(self, position: Position) -> Faces | None:
        return None


class Efficient:
    """Keeps the distance to a finish least, and then the most outs."""

    def takes(self, position: Position, offer: Faces) -> bool:
        return bool(offer & outs.for_either(position.bag, position.okeys).outs)

    def discard(self, position: Position) -> Faces:
        after = outs.for_either_after_discard(position.bag, position.okeys)
        return min(after, key=lambda face: (after[face].lacking, -position.copies(after[face].outs), face))

    def plays_on(self, position: Position) -> Faces | None:
        return None


def _ways_to_meld(bag: Bag, okeys: int) -> list[tuple[int, Bag]]:
    """For each way to lay finished melds: how many tiles they hold, okeys too, and what is left over."""
    ways: list[tuple[int, Bag]] = []

    def lay(tiles: int, left: Bag, okeys: int, melds: list[tuple[Bag, int, int]]) -> None:
        ways.append((tiles, left))
        for at, (faces, length, used) in enumerate(melds):
            rest, free = left - faces, okeys - used
            gone = faces & ~rest
            lay(tiles + length, rest, free, [m for m in melds[at:] if m[2] <= free and not m[0] & gone])

    lay(0, bag, okeys, [meld for part in parts_in(bag) for meld in _finished(part, okeys)])
    return ways


@cache  # Three entries for each part at most.
def _finished(part: Part, okeys: int) -> list[tuple[Bag, int, int]]:
    return [(part.bag, part.tiles + used, used) for used in range(okeys + 1) if part.filled(used)]
