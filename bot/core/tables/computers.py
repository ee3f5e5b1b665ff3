"""Asking a computer player for the mover's move, with a simple move standing in if it fails."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.core.computer import Level, simple_move
from bot.core.computer.levels import affordable
from bot.core.rules.game import Move, SeatView
from bot.core.tables.table import Table

log = logging.getLogger(__name__)

THINKING_LIMIT = 5
"""Seconds, after which a simple move stands in."""

Think = Callable[[SeatView, Level], Awaitable[Move]]
"""Given a seat's view of either game."""


class Computers:
    def __init__(self, think: Think, pause: float) -> None:
        self._think = think
        self._pause = pause
        self._thinking = 0

    def moves_at(self, table: Table) -> float:
        """A computer pauses once in a turn, unless the table has already waited for that turn's player."""
        return table.timer.began + (0 if table.timer.covered or table.hurried else self._pause)

    async def choose(self, table: Table) -> Move:
        match, mover = table.match, table.mover
        assert match and mover
        view = match.seat_view(match.mover)
        if table.policy.duplicate:
            # If this fails, the table's timer tries again. A stand-in would reply differently.
            return await self._think(view, table.rules.level)
        level = affordable(table.rules.level if mover.player is None else Level.NORMAL, self._thinking)
        self._thinking += 1
        try:
            async with asyncio.timeout(THINKING_LIMIT):
                move = await self._think(view, level)
            match.play(match.mover, move)
        except Exception as error:
            # The error's own text could quote a rack.
            log.warning("A computer player failed (%s), so a simple move stands in", type(error).__name__)
            return simple_move(view)
        finally:
            self._thinking -= 1
        return move
