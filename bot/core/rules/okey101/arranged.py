"""Table moves made from a rack as its owner has arranged it, with no search for anything better."""

from collections.abc import Iterable
from functools import lru_cache

from bot.core.rules.game import Refused
from bot.core.rules.okey101.groups import Group, Kind, read_group
from bot.core.rules.okey101.moves import End, Move, add, lay, swap
from bot.core.rules.okey101.position import Position, Way
from bot.core.rules.tiles import Groups, Tile, Tiles


@lru_cache(20_000)
def read_either_way(tiles: Tiles, indicator: Tile) -> Group | None:
    """On a rack, a run may lie rising or falling."""
    return read_group(tiles, indicator) or read_group(tiles[::-1], indicator)


def way_of(group: Group) -> Way:
    return Way.PAIRS if group.kind is Kind.PAIR else Way.MELDS


def groups_of(position: Position, arranged: Groups, way: Way) -> list[Group]:
    groups = (read_either_way(tiles, position.indicator) for tiles in arranged if len(tiles) > 1)
    return [group for group in groups if group and way_of(group) is way]


def size_of(position: Position, arranged: Groups, way: Way) -> int:
    """The points of the arranged melds, or the number of pairs."""
    groups = groups_of(position, arranged, way)
    return len(groups) if way is Way.PAIRS else sum(group.points for group in groups)


def accepted(position: Position, moves: Iterable[Move]) -> bool:
    try:
        position.after(*moves)
    except Refused:
        return False
    return True


def laying(position: Position, arranged: Groups, *ways: Way) -> list[Move]:
    """Every group of these kinds. If that is the whole rack, as little as can be stays for the discard."""

    def moves_for(groups: Groups) -> list[Move]:
        by_way = ([group.tiles for group in groups_of(position, groups, way)] for way in ways)
        return [lay(*tiles) for tiles in by_way if tiles]

    def worth(groups: Groups) -> tuple[int, int]:
        return sum(len(move.tiles) for move in moves_for(groups)), size_of(position, groups, Way.MELDS)

    if worth(arranged)[0] < len(position.rack):
        return moves_for(arranged)
    shortened = (
        (*arranged[:at], tiles[:cut] + tiles[cut + 1 :], *arranged[at + 1 :])
        for at, tiles in enumerate(arranged)
        for cut in range(len(tiles))
    )
    candidates = map(moves_for, sorted(shortened, key=worth, reverse=True))
    return next((moves for moves in candidates if moves and accepted(position, moves)), moves_for(arranged))


def putting(position: Position, tiles: Tiles, at: int, end: End | None) -> list[Move]:
    """These tiles onto one group, in an order that fits. Raises `Refused` if none does."""

    def move_for(tile: Tile) -> Move:
        if at in range(len(position.groups)) and position.groups[at].swapped(tile, position.indicator):
            return swap(at, tile)
        at_end = add(at, tile, end if tile is position.okey else None)
        return add(at, tile) if position.refusal(at_end) else at_end

    moves, rest = [], sorted(tiles, key=lambda tile: tile is position.okey)
    while rest:
        tile = next((tile for tile in rest if not position.refusal(move_for(tile))), rest[0])
        moves.append(move_for(tile))
        position = position.after(moves[-1])
        rest.remove(tile)
    return moves


def laying_off(position: Position, arranged: Groups) -> list[Move]:
    """Every loose tile that fits somewhere. Okeys, groups that could be laid and a tile to discard stay."""

    def stays(tiles: Tiles) -> bool:
        group = read_either_way(tiles, position.indicator)
        return group is not None and position.may_lay(way_of(group))

    loose = [tile for tiles in arranged if not stays(tiles) for tile in tiles if tile is not position.okey]
    loose.sort(key=lambda tile: tile is not position.owed)
    moves: list[Move] = []
    while move := _next_lay_off(position, loose):
        try:
            position = position.after(move)
        except Refused:
            break
        moves.append(move)
        loose.remove(move.tiles[0])
    return moves


def _next_lay_off(position: Position, loose: list[Tile]) -> Move | None:
    """Runs first, since each tile on one makes room for the next."""
    groups = sorted(enumerate(position.groups), key=lambda each: each[1].kind is not Kind.RUN)
    fitting = (add(at, tile) for tile in loose for at, _ in groups if position.added(at, tile))
    return next(fitting, None)
