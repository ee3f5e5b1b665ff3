"""Two simple players to measure others by. Greedy is also the easy level."""

from functools import reduce
from operator import or_

from bot.core.computer import outs
from bot.core.computer.position import Faces, Position, each
from bot.core.rules.melds import ONE, PARTS, Bag, distinct, parts_in
from bot.core.rules.solver import pairs_cover
from bot.core.rules.tiles import RACK_SIZE

_NEIGHBOURS = {face: outs.joiners(PARTS[face], 0) for face in ONE}


class Greedy:
    """Keeps as many tiles as it can in finished melds."""

    def takes(self, position: Position, offer: Faces) -> bool:
        bag, okeys = position.bag, position.okeys
        return max(_melded(bag + offer, okeys).values()) > max(_melded(bag, okeys).values())

    def discard(self, position: Position) -> Faces:
        melded = _melded(position.bag, position.okeys)
        most = max(tiles for left, tiles in melded.items() if left)
        spare = reduce(or_, (distinct(left) for left, tiles in melded.items() if tiles == most))
        held = distinct(position.bag)
        return min(each(spare), key=lambda face: (_NEIGHBOURS[face] & held).bit_count())


class Efficient:
    """Keeps the distance to a finish least, and then the most outs."""

    def takes(self, position: Position, offer: Faces) -> bool:
        return bool(offer & _outlook(position.bag, position.okeys).outs)

    def discard(self, position: Position) -> Faces:
        bag, okeys = position.bag, position.okeys
        melds = outs.for_melds_after_discard(bag, okeys)
        if RACK_SIZE - okeys - pairs_cover(bag) <= next(iter(melds.values())).lacking:
            melds = {face: _outlook(bag - face, okeys) for face in each(distinct(bag))}
        return min(melds, key=lambda face: (melds[face].lacking, -position.copies(melds[face].outs), face))


def _outlook(bag: Bag, okeys: int) -> outs.Outlook:
    melds, pairs = outs.for_melds(bag, okeys), outs.for_pairs(bag, okeys)
    if melds.lacking == pairs.lacking:
        return outs.Outlook(melds.lacking, melds.outs | pairs.outs)
    return min(melds, pairs)


def _melded(bag: Bag, okeys: int) -> dict[Bag, int]:
    """For each way to lay finished melds, the tiles left over and how many were laid, okeys included."""
    melds = [
        (part.bag, used)
        for parts in parts_in(bag).values()
        for part in parts
        for used in range(part.places - part.tiles, okeys + 1)
        if part.filled(used)
    ]
    laid = {(bag, okeys): 0}
    for faces, used in melds:
        for _ in range(1 + (not 2 * faces & ~bag)):
            for (left, free), tiles in list(laid.items()):
                if used <= free and faces & distinct(left) == faces:
                    laid[left - faces, free - used] = tiles + faces.bit_count() + used
    return {left: tiles for (left, _), tiles in sorted(laid.items(), key=lambda way: way[1])}
