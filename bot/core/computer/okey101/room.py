"""What the groups on the table have room for, and what a rack can do with that."""

from functools import lru_cache

from bot.core.computer.okey101.bags import MELDS, ONE, Bag, bag_of, distinct, size, twins
from bot.core.rules.okey101 import planner
from bot.core.rules.okey101.groups import Group, Kind
from bot.core.rules.okey101.moves import End
from bot.core.rules.okey101.planner import Plan
from bot.core.rules.okey101.position import LEAST, Position, Way
from bot.core.rules.tiles import FACES, Tile, face_of, okey_of

_SHORTEST = [meld for meld in MELDS if meld.bit_count() == 3]


@lru_cache(4096)
def lines_on(group: Group, indicator: Tile) -> tuple[Bag, ...]:
    """Every set of faces that could be laid off on one end of a group."""
    rooms = []
    if group.kind is Kind.RUN:
        rooms = [group.beyond(end) for end in End]
    elif group.kind is Kind.SET and len(group.tiles) == 3:
        rooms = [(face,) for face in group.lacking(indicator)]
    return tuple(sum(ONE[face] for face in room[: at + 1]) for room in rooms for at in range(len(room)))


def lines(position: Position) -> list[Bag]:
    """Every set of faces that one turn could lay off on one end of a group."""
    found = [line for group in position.groups for line in lines_on(group, position.indicator)]
    limit = position.options.lay_off_limit
    return found if limit is None else [line for line in found if line.bit_count() <= limit]


def lay_off_faces(position: Position) -> Bag:
    return sum({line for line in lines(position) if line.bit_count() == 1})


def swap_faces(position: Position) -> Bag:
    """The faces that would take an okey from the table."""
    return sum({face for group in position.groups for face in swaps_on(group, position.indicator)})


@lru_cache(4096)
def swaps_on(group: Group, indicator: Tile) -> tuple[Bag, ...]:
    tiles = (*FACES, Tile.F) if okey_of(indicator) in group.tiles else ()
    return tuple(ONE[face_of(tile, indicator)] for tile in tiles if group.swapped(tile, indicator))


def finish(position: Position) -> Plan | None:
    return planner.finish(position) if may_finish(position) else None


def may_finish(position: Position) -> bool:
    """A quick test that spares the planner its search. It is false only if too many tiles fit nowhere."""
    bag, ends = bag_of(position.rack, position.indicator), lines(position)
    lacking, fitting, okeys = ~distinct(bag), swap_faces(position), _okeys_within_reach(position, bag)
    for faces in (*_SHORTEST, *ends):
        if not faces & lacking:
            fitting |= faces
    pairs_laid = any(opening and opening.way is Way.PAIRS for opening in position.openings)
    if pairs_laid or twins(bag).bit_count() + okeys >= LEAST[Way.PAIRS]:
        fitting |= twins(bag)
    stray = bag & ~(3 * fitting)
    if size(stray) > 1:
        joined = [
            (faces & distinct(stray)).bit_count() / gaps
            for faces in ((*MELDS, *ends) if okeys else ())
            if 0 < (gaps := (faces & lacking).bit_count()) <= okeys
        ]
        return size(stray) <= 1 + okeys * max([1, *joined])
    return True


def _okeys_within_reach(position: Position, bag: Bag) -> int:
    """At most: those in the rack, and those that it might take from the table."""
    okeys, held = position.rack.count(position.okey), distinct(bag)
    for group in position.groups:
        if there := group.tiles.count(position.okey):
            # A set of three gives up an okey only for two tiles, as it must first be made four.
            fourths = sum(lines_on(group, position.indicator)) if group.kind is Kind.SET else 0
            if sum(set(swaps_on(group, position.indicator))) & held or (fourths & held).bit_count() > (
                there == 1
            ):
                okeys += there
    return okeys


def can_use(position: Position, tile: Tile) -> bool:
    """Whether this seat could take the tile and bring it to the table."""
    taking = position.taking(tile)
    return any(planner.opening(taking, way) for way in Way) or planner.lay_all(taking) is not None
