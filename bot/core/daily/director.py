"""Runs every club's daily deal: seats each try, ends each day, and works out the figures for its list."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime, time, timedelta
from enum import StrEnum
from random import Random
from typing import NamedTuple

from bot.core.background import Background
from bot.core.computer import Level
from bot.core.daily import deals
from bot.core.daily.deals import Day
from bot.core.review import Review
from bot.core.rules.game import Refused
from bot.core.store.daily import DailyStore, Deal, deal_id
from bot.core.store.database import StoreError
from bot.core.store.time_zones import TimeZones
from bot.core.tables import lobby
from bot.core.tables.admission import Admission
from bot.core.tables.computers import Think
from bot.core.tables.formats import VERSION, FinishedHand, dump_hand, load_rules
from bot.core.tables.gate import Applicant
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.listeners import TableListener
from bot.core.tables.live import LiveTables
from bot.core.tables.opening import Opener
from bot.core.tables.policy import Event, Policy
from bot.core.tables.table import Closure, Seat, Table

log = logging.getLogger(__name__)

LONGEST_DAY = 3 * 24 * 60 * 60
"""A deal that ends later than this was drawn under a wrong date, and waits for that date to come."""
LOOK_AGAIN_AFTER = 15 * 60
"""The system's date may step while a timer runs."""
RETRY_AFTER = 30


class NotNow(StrEnum):
    SHUT = "daily-shut"
    TRIED = "daily-tried"


class Entrant(NamedTuple):
    seat: Seat
    user: str
    """Their platform and their id there, which erasing their account does not change."""
    venue: str
    """Their private chat. A try stands there, so that nothing which is open to the club can reach it."""


class DailyDeals(TableListener):
    def __init__(
        self,
        store: DailyStore,
        tables: LiveTables,
        opener: Opener,
        admission: Admission,
        time_zones: TimeZones,
        background: Background,
        chance: Random,
        think: Think,
        review_of: Callable[[str, int], Awaitable[Review | None]],
        show_change: Callable[[str], Awaitable[None]],
    ) -> None:
        self.store = store
        self._tables, self._opener, self._admission = tables, opener, admission
        self._time_zones, self._background, self._chance = time_zones, background, chance
        self._think, self._review_of, self._show_change = think, review_of, show_change
        self._days = asyncio.Lock()
        """So that no try begins while its day is being ended."""
        self._figures = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None

    def start(self) -> None:
        self._background.spawn(self._watch_the_date())
        self._background.spawn(self._work_out_figures())

    async def today(self, club: str) -> Day:
        async with self._days:
            return await self._today(club)

    async def play(self, club: str, usual: HouseRules, who: Entrant) -> str:
        """Begin the person's one try of today, or take it up again. Gives its table's id."""
        player = who.seat.player
        assert player is not None
        async with self._days:
            day = await self._today(club)
            id = await self.store.try_of(day.deal, player) if day.deal else None
            if id and (table := await self._tables.get(id)) and not table.closure:
                return (await self._admission.join(id, Applicant(player))).id
            if day.deal and await (
                self._tables.has_existed(id) if id else self.store.has_tried(day.deal, who.user)
            ):
                raise Refused(NotNow.TRIED)

            self._opener.require_room(for_daily_deal=True)
            await self._admission.make_free(player)
            if (deal := day.deal) is None:
                await self.store.add(deal := deals.draw(day, usual, self._chance))
                self.start()
            if id is None:
                # Written down first, so that no crash can leave a deal seen and its try unused.
                await self.store.begin_try(deal, id := self._chance.randbytes(6).hex(), player, who.user)
            await self._opener.seat(self._table(deal, id, who))
            await self._show_change(deal.id)
            return id

    async def changed(self, before: Table | None, table: Table) -> None:
        if table.event and table.policy.duplicate and before and before.closure != table.closure:
            await self._show_change(table.event.id)
            self._background.spawn(self._work_out_figures())

    def forgotten(self, player: int) -> None:
        """Their name leaves the messages of the days that are still running."""

        async def show() -> None:
            with suppress(StoreError):
                for deal in await self.store.not_over():
                    await self._show_change(deal.id)

        self._background.spawn(show())

    async def _today(self, club: str) -> Day:
        now = self._background.wall()
        while deal := await self.store.running(club, ending_by=now + LONGEST_DAY):
            if now < deal.ends_at:
                return Day(club, deal.day, deal.ends_at, deal)
            await self._end(deal)
        zone, one_day = await self._time_zones.of(club), timedelta(days=1)
        date = datetime.fromtimestamp(now, zone).date()
        # A club that has moved west, or a clock that was set back, comes to a date for the second time.
        while await self.store.deal(deal_id(club, date.isoformat())):
            date += one_day
        return Day(club, date.isoformat(), datetime.combine(date + one_day, time(), zone).timestamp(), None)

    def _table(self, deal: Deal, id: str, who: Entrant) -> Table:
        rules, now = load_rules(deal.rules), self._background.now()
        # The day's end is a date, which may step against a table's clock, so `_end` is what closes a try.
        event = Event(deal.id, Policy.DAILY, now + LONGEST_DAY)
        seats = [who.seat if at == deal.seat else Seat() for at in range(rules.options.seats)]
        return lobby.seated_whole(id, who.venue, event, rules, seats, deals.dealt(deal), now)

    async def _end(self, deal: Deal) -> None:
        """Every try is closed before the deal is opened, whatever its own table's clock says."""
        for each in await self.store.tries(deal):
            if each.closure is None:
                with suppress(Refused):
                    await self._tables.change(each.id, lambda table: table.closed(Closure.IDLE))
        await self.store.end(deal)
        await self._show_change(deal.id)

    async def _watch_the_date(self) -> None:
        background, waits = self._background, list[float]()
        async with self._days:
            try:
                for deal in await self.store.not_over():
                    if (left := deal.ends_at - background.wall()) > 0:
                        waits.append(min(left, LOOK_AGAIN_AFTER))
                    else:
                        await self._end(deal)
            except StoreError:
                waits.append(RETRY_AFTER)
            if self._timer:
                self._timer.cancel()
            if waits:
                self._timer = background.at(
                    background.now() + min(waits), lambda: background.spawn(self._watch_the_date())
                )

    async def _work_out_figures(self) -> None:
        """What is lacking is read from the store, so a restart loses none of this work."""
        background = self._background
        async with self._figures:
            try:
                for deal in await self.store.lacking_hard():
                    await self.store.keep_hard(deal, VERSION, dump_hand(await self._played_by_hard(deal)))
                    await self._show_change(deal.id)
                for id, of_deal, seat in await self.store.lacking_loss():
                    if review := await self._review_of(id, 1):
                        await self.store.keep_loss(id, review.loss[seat])
                        await self._show_change(of_deal)
            except Exception as error:
                # The error's own text could quote a rack.
                log.warning("A daily deal's figures must wait (%s)", type(error).__name__)
                background.at(
                    background.now() + RETRY_AFTER, lambda: background.spawn(self._work_out_figures())
                )

    async def _played_by_hard(self, deal: Deal) -> FinishedHand:
        """One move at a time, so that no table waits behind a whole hand."""
        match, level = deals.dealt(deal), load_rules(deal.rules).level
        while not match.hand_over:
            view = match.seat_view(match.mover)
            match = match.play(
                view.seat, await self._think(view, Level.HARD if view.seat == deal.seat else level)
            )
        return FinishedHand(match, ())
