"""What happens at a table with nobody tapping: one timer each, for clocks, computers' moves and rest."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from math import inf

from bot.core.background import Background
from bot.core.store.database import StoreError
from bot.core.tables import timing, turns
from bot.core.tables.awake import AwakeTables, Live
from bot.core.tables.computers import Computers
from bot.core.tables.rest import RETRY_AFTER, Rest, rests_at
from bot.core.tables.table import Table

log = logging.getLogger(__name__)

Change = Callable[[Table], Table]


class Timers:
    def __init__(
        self,
        awake: AwakeTables,
        rest: Rest,
        computers: Computers,
        background: Background,
        apply: Callable[[Live, Change], Awaitable[object]],
        tick: Change,
    ) -> None:
        self._awake = awake
        self._rest = rest
        self._computers = computers
        self._background = background
        self._apply = apply
        self._tick = tick
        self._now = background.now

    def set(self, live: Live, not_before: float = -inf) -> None:
        """Set the table's timer for the next thing that it has to do."""
        if live.timer:
            live.timer.cancel()
        if live.acting or not self._awake.holds(live):
            return
        table, now = live.table, self._now()
        if turns.computer_to_move(table):
            moment = self._computers.moves_at(table)
        else:
            moment = min(timing.due(table, now), rests_at(live))
        if live.announcer.behind:
            moment = min(moment, now + RETRY_AFTER)
        live.timer = self._background.at(
            max(moment, not_before), lambda: self._background.spawn(self._act(live))
        )

    async def _act(self, live: Live) -> None:
        if live.acting or not self._awake.holds(live):
            return
        live.acting, retry_at = True, self._now() + RETRY_AFTER
        try:
            async with live.lock:
                await live.announcer.tell(live.table, everyone=False)
            table = live.table
            if table.match and turns.computer_to_move(table):
                move = await self._computers.choose(table)
                await self._apply(live, partial(turns.play_for_mover, move=move, thought_about=table.match))
            elif not table.closure:
                await self._apply(live, self._tick)
            await self._rest.unload_if_done(live)
            retry_at = -inf
        except StoreError:
            pass
        except Exception:
            if not live.table.closure:
                log.exception("Table %s could not go on, and will try again", live.table.id)
        finally:
            live.acting = False
        self.set(live, retry_at)
