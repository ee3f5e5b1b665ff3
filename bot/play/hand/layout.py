"""A rack as rows of slots: its groups, fitting it to another shape, and tiles coming and going."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from bot.core.rules.tiles import Groups, Layout, Tile, Tiles

Slots = list[Tile | None]
Matters = Callable[[Tiles], object]
"""Says whether some neighbouring tiles make a meld or a pair."""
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


def fitted(groups: Groups, shape: Shape, matters: Matters) -> Layout:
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


def holding(
    layout: Layout, rack: Tiles, matters: Matters, landing: Sequence[int] = (), former: Layout = ()
) -> Layout:
    """With just these tiles, and none moved that was there.

    A new tile goes to a slot in `landing`, back to its group or slot in `former`, or where it spoils least.
    """
    slots, shape = list(chain(*layout)), shape_of(layout)
    shown = [tile for tile in slots if tile is not None]
    if sorted(shown) == sorted(rack):
        return layout
    was: Slots = list(chain(*former)) if former and shape_of(former) == shape else [None] * len(slots)
    had, has = Counter(shown), Counter(rack)
    for at in _left(layout, had - has, matters, was):
        slots[at] = None

    new = has - had
    for at, tile in zip([at for at in landing if slots[at] is None], list(new.elements()), strict=False):
        slots[at], new[tile] = tile, new[tile] - 1
    crowded_out = _bring_back_groups(slots, shape.columns, new, former, matters)
    for at, there in enumerate(was):
        if there is not None and slots[at] is None and new[there]:
            slots[at], new[there] = there, new[there] - 1
    for tile in new.elements():
        slots[_loneliest(slots, shape.columns)] = tile
    layout = in_rows(slots, shape.columns)
    return fitted((*groups_in(layout), *crowded_out), shape, matters) if crowded_out else layout


def _left(layout: Layout, gone: Counter[Tile], matters: Matters, was: Slots) -> Iterator[int]:
    """The slots that these tiles have left. Of twins, it is the one that the player would have moved."""
    staying: list[tuple[bool, bool, int, int, Tile]] = []
    touched = [block for block in blocks_in(layout) if not gone.keys().isdisjoint(block.tiles)]
    for start, tiles in sorted(touched, key=lambda block: -len(block.tiles)):
        is_group = len(tiles) > 1 and bool(matters(tiles))
        if len(tiles) > 1 and tiles[0] in gone and Counter(tiles) <= gone:
            gone -= Counter(tiles)
            yield from range(start, start + len(tiles))
        else:
            staying += [
                (was[at] is tile, is_group, len(tiles), -at, tile)
                for at, tile in enumerate(tiles, start)
                if tile in gone
            ]
    for _, _, _, from_the_end, tile in sorted(staying):
        if gone[tile]:
            gone[tile] -= 1
            yield -from_the_end


def _bring_back_groups(
    slots: Slots, columns: int, new: Counter[Tile], former: Layout, matters: Matters
) -> Groups:
    """Put whole groups of `former` where they stood, or else in any gap. Gives those that found none."""
    same_shape, crowded_out = bool(former) and len(former[0]) == columns, []
    for start, tiles in blocks_in(former):
        still_there = same_shape and tuple(slots[start : start + len(tiles)]) == tiles
        if len(tiles) == 1 or still_there or not Counter(tiles) <= new or not matters(tiles):
            continue
        new.subtract(tiles)
        starts = (*[start] * same_shape, *range(len(slots)))
        if (at := next((at for at in starts if _has_room(slots, columns, at, len(tiles))), None)) is None:
            crowded_out.append(tiles)
        else:
            slots[at : at + len(tiles)] = tiles
    return tuple(crowded_out)


def _has_room(slots: Slots, columns: int, start: int, size: int) -> bool:
    """Whether a group could stand here without touching another."""
    row = start - start % columns
    around = slots[max(row, start - 1) : min(row + columns, start + size + 1)]
    return start + size <= row + columns and all(tile is None for tile in around)


def _no_longer_than(columns: int, group: Tiles) -> Iterator[Tiles]:
    """A run too long for a row is cut so that both parts are still runs."""
    while len(group) > columns:
        cut = min(columns, len(group) - SHORTEST_MELD)
        yield group[:cut]
        group = group[cut:]
    yield group


def _packed(pieces: list[Tiles], shape: Shape, matters: Matters) -> Layout:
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
    free = [at for at, tile in enumerate(slots) if tile is None]
    return min(reversed(free), key=spoils.__getitem__)
