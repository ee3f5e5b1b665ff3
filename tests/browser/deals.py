"""Hands for the page to show, under the indicator R4."""

from dataclasses import replace
from functools import reduce

from bot.core.rules.notation import read_tiles
from bot.core.rules.okey101.groups import read_group
from bot.core.rules.okey101.hand import Hand, Phase
from bot.core.rules.okey101.moves import Act, Event, Move, Penalty
from bot.core.rules.okey101.position import Opening, Way
from bot.core.rules.tiles import FULL_SET, Tile, without

LOOSE = "K1 K2 K3 _ Y7 Y8 _ B5 / R9 R10 R11 R12 _ Y2 B9 / K12 _ B13 _ Y11"
FULL_TABLE = (
    "K10 K11 K12 K13, R9 Y9 B9, B11 B12 R5, Y4 Y5 Y6 Y7 Y8, R12 Y12 K12 B12, K5 K6 K7, R1 R2 R3 R4, "
    "Y10 Y11 Y12, R8 K8 B8, B4 B5 B6 B7, Y3 K3 B3, R6 R7 R8, B1 B2 B3, R10 K10 B10, R11 Y11 K11, "
    "Y13 B13 R13, Y4 K4 B4, K1 K1, Y2 Y2, K2 K2, Y1 Y1, F F"
)
"""22 groups."""
BESIDE_FULL_TABLE = "R10 R11 R12 R13 K13 Y13 B13 B8 B9 B10 R3 Y3 K3 K8 K9 R6 Y6 Y7 B2 Y8 R1 B5"
OPENINGS = Opening(Way.MELDS, 118), Opening(Way.MELDS, 103), Opening(Way.PAIRS, 5)
PENALTIES = tuple(Event(seat, Move(Act.DISCARD, Tile.K4), Penalty.PLAYABLE) for seat in (1, 0, 1, 2, 3))


def tiles_in(rack):
    return rack.replace("_", "").replace("/", "")


async def deal_101(
    site, rack, table=FULL_TABLE, *, opened=False, offer="B6", phase=Phase.DISCARD, others=(), **more
):
    """It is the first of four seats' turn, and `table` has been laid. `others` are their racks."""
    rack, offer, laid = read_tiles(tiles_in(rack)), read_tiles(offer), [*map(read_tiles, table.split(","))]
    groups = tuple(read_group(it, Tile.R4, 3 if len(it) == 2 else 1 + at % 2) for at, it in enumerate(laid))
    held = [*map(read_tiles, others)]
    rest = list(reduce(without, (Tile.R4, *rack, *offer, *sum(laid + held, ())), FULL_SET))
    each = min(21, len(rest) // 3 - 2)
    racks = rack, *(held or (tuple(rest.pop() for _ in range(each)) for _ in range(3)))
    piles = *((rest.pop(),) for _ in range(3)), offer
    openings = Opening(Way.MELDS, 101) if opened else None, *OPENINGS
    hand = Hand(bytes(32), 0, Tile.R4, racks, tuple(rest), piles, openings, groups, phase, turn=4, **more)

    def redeal(table):
        return replace(table, match=replace(table.match, hand=hand, number=table.match.number + 1))

    await site.services.tables.change(site.table.id, redeal)
    await site.settle()
