"""A short hand for two, in which the starter throws away a tile that finishes."""

from contextlib import ExitStack, contextmanager
from functools import partial, reduce
from unittest.mock import patch

from bot.core.computer import Level, choose
from bot.core.rules.classic import moves as classic
from bot.core.rules.deal import Deal
from bot.core.rules.game import GameName
from bot.core.rules.notation import read_tiles
from bot.core.rules.okey101 import moves as okey101
from bot.core.rules.tiles import FULL_SET, Tile, without
from bot.core.tables import turns
from tests.simulation.deals import DEALERS

DEALS = {
    GameName.CLASSIC: (
        "R1 R2 R3 Y1 Y2 Y3 B1 B2 B3 B4 K10 K11 K12 R9 Y13",
        "R6 R7 R8 Y6 Y7 Y8 B6 B7 B8 B9 K5 K6 K7 R13",
        "B12 K13 K8",
    ),
    GameName.OKEY101: (
        "R1 R2 R3 Y1 Y2 Y3 B1 B2 B3 R10 R11 R12 Y10 Y11 Y12 B9 B10 B11 K11 K12 R7 Y5",
        "R2 R6 R8 R11 Y1 Y4 Y7 Y8 Y13 B2 B5 B6 B9 B12 K1 K3 K5 K7 K8 K10 R13",
        "K4 K13 B13 K13",
    ),
}
"""The starter's rack, the other's, and the top of the stock. K13 finishes the starter's rack."""


@contextmanager
def stacked_deals():
    """Every secret gives the same deal, so that the hand can be played through again from its secret."""

    def dealt(secret, seats, starter, game=GameName.CLASSIC):
        first, second, top = map(read_tiles, DEALS[game])
        rest = reduce(without, (Tile.R4, *first, *second, *top), FULL_SET)
        return Deal(Tile.R4, (first, second) if starter == 0 else (second, first), (*top, *rest))

    with ExitStack() as stack:
        for module in DEALERS:
            stack.enter_context(patch(f"bot.core.rules.{module}.deal", dealt))
        yield


async def throw_away_a_finish(bot):
    """Play that hand at the bot's one table, and give the seat of the starter."""
    table = bot.table
    starter, is_classic = table.match.mover, table.rules.options.game is GameName.CLASSIC
    draw = classic.Move(classic.Act.DRAW) if is_classic else okey101.DRAW
    discard = partial(classic.Move, classic.Act.DISCARD) if is_classic else okey101.discard
    spare, drawn = (Tile.Y13, Tile.B12) if is_classic else (Tile.Y5, Tile.K4)
    moves = [discard(spare), draw, discard(drawn), draw, discard(Tile.K13), draw]
    while table.turn:
        match = table.match
        move = moves.pop(0) if moves else choose(match.seat_view(match.mover), Level.HARD)
        step = partial(turns.play, player=table.mover.player, move=move, seen=table.turn)
        table = await bot.services.tables.change(table.id, step)
    await bot.settle()
    return starter
