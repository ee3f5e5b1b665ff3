"""A rack as rows of slots: its groups, fitting it to another shape, and tiles coming and going."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby
from typing import NamedTuple

from bot.core.rules.tiles import Groups, Layout, Tile, Tiles

Slots = list[Tile | None]
SHORTEST_MELD = 3


class Shape(NamedTuple):
    rows: int
    columns: int


class Block(NamedTuple):
    """Tiles that touch within a row."""

    start: int
    tiles: Tiles


def shape_of(layout: Layout) -> Shape:
    return Shape(len(layout), len(layout[0]))


def in_rows(slots: Sequence[Tile | None], columns: int) -> Layout:
    return tuple(tuple(slots[at : at + columns]) for at in range(0, len(slots), columns))


@lru_cache(4096)
def blocks_in(layout: Layout) -> tuple[Block, ...]:
    blocks, at, tiles = [], 0, list[Tile]()
    for row in layout:
        for column, tile in enumerate((*row, None)):
            if tile is not None:
                tiles.append(tile)
            elif tiles:
                blocks.append(Block(at + column - len(tiles), tuple(tiles)))
                tiles = []
        at += len(row)
    return tuple(blocks)


def groups_in(layout: Layout) -> Groups:
    return tuple(block.tiles for block in blocks_in(layout))


def loose_together(groups: Groups) -> Groups:
    """A sort makes each loose tile a group of its own, which would take a gap each."""
    joined: list[Tiles] = []
    for loose, run in groupby(groups, lambda group: len(group) == 1):
        alike = list(run)
        joined += [sum(alike, ())] if loose else alike
    return tuple(joined)


def fitted(groups: Groups, shape: Shape, matters: Callable[[Tiles], object]) -> Layout:
    """In order, each whole and with a gap after it. Without room for that, those that matter come first."""
    pieces = [piece for group in groups for piece in _no_longer_than(shape.columns, group)]
    rows: list[Slots] = [[]]
    for piece in pieces:
        if len(rows[-1]) + len(piece) > shape.columns:
            rows.append([])
        rows[-1] += *piece, None
    if len(rows) > shape.rows:
        return _packed(pieces, shape, matters)
    rows += [[]] * (shape.rows - len(rows))
    return tuple(tuple([*row, *[None] * shape.columns][: shape.columns]) for row in rows)


def holding(layout: Layout, rack: Tiles, landing: Sequence[int] = (), former: Layout = ()) -> Layout:
    """With just these tiles, and none moved that was there.

    A new one goes to a slot in `landing`, or else where it stood in `former`, or else where it spoils least.
    """
    slots, columns = list(chain(*layout)), len(layout[0])
    shown = [tile for tile in slots if tile is not None]
    if sorted(shown) == sorted(rack):
        return layout
    gone = Counter(shown) - Counter(rack)
    # Of twins, the one that stands more alone has gone.
    for start, tiles in sorted(blocks_in(layout), key=lambda block: len(block.tiles)):
        for at, tile in enumerate(tiles, start):
            if gone[tile]:
                gone[tile] -= 1
                slots[at] = None
    was = list(chain(*former)) if former and shape_of(former) == shape_of(layout) else []
    homeless = []
    for tile in (Counter(rack) - Counter(shown)).elements():
        wanted = (*landing, *(at for at, there in enumerate(was) if there is tile))
        if (place := next((at for at in wanted if slots[at] is None), None)) is None:
            homeless.append(tile)
        else:
            slots[place] = tile
    for tile in homeless:
        slots[_loneliest(slots, columns)] = tile
    return in_rows(slots, columns)


def _no_longer_than(columns: int, group: Tiles) -> Iterator[Tiles]:
    """A run too long for a row is cut so that both parts are still runs."""
    while len(group) > columns:
        cut = min(columns, len(group) - SHORTEST_MELD)
        yield group[:cut]
        group = group[cut:]
    yield group


def _packed(pieces: list[Tiles], shape: Shape, matters: Callable[[Tiles], object]) -> Layout:
    rows: list[Slots] = [[] for _ in range(shape.rows)]
    loose: list[Tile] = []
    for piece in sorted(pieces, key=lambda piece: -len(piece) if matters(piece) else 0):
        row = next((row for row in rows if len(row) + len(piece) <= shape.columns), None)
        if row is not None and matters(piece):
            row += *piece, None
        else:
            loose += piece
    for row in rows:
        room = max(0, shape.columns - len(row))
        row += *loose[:room], *[None] * room
        del row[shape.columns :], loose[:room]
    slots = list(chain(*rows))
    for tile in loose:
        slots[_loneliest(slots, shape.columns)] = tile
    return in_rows(slots, shape.columns)


def _loneliest(slots: Slots, columns: int) -> int:
    """The last of the free slots that touch the fewest tiles which could be a group."""
    spoils = [0] * len(slots)
    for start, tiles in blocks_in(in_rows(slots, columns)):
        for at in start - 1, start + len(tiles):
            if at // columns == start // columns:
                spoils[at] += min(len(tiles), SHORTEST_MELD) ** 2
    return min((at for at, tile in enumerate(slots) if tile is None), key=lambda at: (spoils[at], -at))
