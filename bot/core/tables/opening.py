"""Opening a table: a game against computers, a lobby or a rematch, if there is room for it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from cachetools import TTLCache

from bot.core.background import Background
from bot.core.rules.game import Refused
from bot.core.store.archive import PastMatch
from bot.core.store.clubs import Clubs
from bot.core.tables import lobby, seating, timing
from bot.core.tables.admission import Admission
from bot.core.tables.formats import load_rules
from bot.core.tables.gate import Applicant
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.live import LiveTables
from bot.core.tables.policy import Policy
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Home, Seat, Table

LOBBIES_A_MINUTE = 4
REMATCH_OPEN = 60 * 60
"""Seconds after a match for which its invitation, and those who came by it, may go on to a rematch."""


@dataclass(frozen=True, slots=True)
class Capacity:
    per_group: int
    overall: int


class Opened(NamedTuple):
    table: Table
    new: bool
    """False if the table that was asked for was there already."""


class Opener:
    def __init__(
        self,
        tables: LiveTables,
        admission: Admission,
        clubs: Clubs,
        capacity: Capacity,
        background: Background,
        chance: Random,
    ) -> None:
        self._tables = tables
        self._admission = admission
        self._clubs = clubs
        self._capacity = capacity
        self._now, self._wall = background.now, background.wall
        self._chance = chance
        self._opening = asyncio.Lock()
        """So that two tables opened at once cannot both take the last place."""
        self.reserved: Callable[[], int] = int
        """How many tables tournaments have been promised, and have not opened."""
        self._openers = TTLCache[str, int](10_000, 60, self._now)

    async def solo(self, venue: str, player: int, rules: HouseRules) -> Opened:
        """Deal a game against computers, or go back to the unfinished one."""
        async with self._opening:
            if unfinished := next(
                (table for table in await self._tables.of(player) if _is_own_game(table)), None
            ):
                return Opened(await self._admission.join(unfinished.id, Applicant(player)), new=False)
            self.require_room()
            await self._admission.make_free(player)
            table = lobby.solo(venue, player, rules, self._now(), self._chance)
            return Opened(await self._tables.open(table), new=True)

    async def lobby(self, venue: str, who: Applicant, rules: HouseRules) -> Opened:
        """With the applicant as host. A group has one open to all comers, besides those of rematches."""
        await self.require_allowed(venue)
        belongs = await self._admission.gate.admit(venue, who)
        async with self._opening:
            table = await self._new_lobby(venue, who, rules)
            for other in await self._tables.at([venue]) if table.home is Home.GROUP else ():
                if other.in_lobby and other.rematch_of is None:
                    return Opened(other, new=False)
            return Opened(await self._open(table.with_seat(0, **who.as_seated(belongs=belongs))), new=True)

    async def rematch(self, past: PastMatch, who: Applicant) -> Opened:
        """A lobby with the same rules and seats, or the one that somebody else has already opened."""
        result, rules, own = past.result, load_rules(past.result.rules), past.seat_of(who.player)
        if result.event is not None:
            raise Refused(Denied.STALE)
        if own is None:
            raise Refused(Denied.PLAYERS_ONLY)
        if not await self._clubs.is_group(result.venue):
            return await self.solo(result.venue, who.player, rules)
        if called := await self.rematch_of(result.id, result.venue):
            return Opened(called, new=False)

        invited, lately = result.seats[own].invited, self._wall() <= result.ended_at + REMATCH_OPEN
        await self.require_allowed(result.venue)
        belongs = await self._admission.gate.admit(result.venue, who, invited=invited)
        if invited and not (belongs or lately):
            raise Refused(Denied.REMATCH_LAPSED)
        stayed = [seat.player for seat in result.seats if seat.player is not None and not seat.left]
        welcome = {who.player, *await self._clubs.still_welcome(result.venue, stayed)}
        last = [
            Seat(it.player, invited=it.invited) if it.player in welcome else Seat() for it in result.seats
        ]
        async with self._opening:
            if called := await self.rematch_of(result.id, result.venue):
                return Opened(called, new=False)
            table = lobby.as_rematch(await self._new_lobby(result.venue, who, rules), result.id, last)
            if who.guest and not belongs and table.home is Home.GROUP:
                raise Refused(Denied.MEMBERS_ONLY)
            table = await self._open(table.with_seat(own, **who.as_seated(belongs=belongs)))
        if lately:
            await self._admission.invitations.pass_on(result.id, table.id)
        return Opened(table, new=True)

    async def seat(self, table: Table) -> None:
        """Open a table from `lobby.seated_whole`, unless its id has ever been used.

        If one of its people cannot leave where they sit, it raises `Refused` and opens nothing.
        """
        async with self._opening:
            if await self._tables.has_existed(table.id):
                return
            if table.policy is Policy.DAILY:
                self.require_room(for_daily_deal=True)
            for player in table.players:
                await self._admission.make_free(player)
            await self._tables.open(table)

    async def rematch_of(self, match: str, venue: str) -> Table | None:
        return next((table for table in await self._tables.at([venue]) if table.rematch_of == match), None)

    async def require_allowed(self, venue: str) -> None:
        if await self._clubs.kept_to(venue) not in (None, venue):
            raise Refused(Denied.KEPT_ELSEWHERE)

    async def _new_lobby(self, venue: str, who: Applicant, rules: HouseRules) -> Table:
        home = Home.PAGE if await self._clubs.is_on_page(venue) else Home.GROUP
        return replace(lobby.new(venue, who.player, rules, self._now(), self._chance), home=home)

    async def _open(self, table: Table) -> Table:
        self.require_room()
        if list(self._openers.values()).count(table.host) >= LOBBIES_A_MINUTE:
            raise Refused(Denied.TOO_MANY_LOBBIES)
        in_the_way = self._in_the_way(await self._tables.at(await self._clubs.venues_beside(table.venue)))
        await self._admission.make_free(table.host)
        for other in in_the_way:
            await self._tables.change(other.id, seating.make_way)
        table = await self._tables.open(table)
        self._openers[table.id] = table.host
        await self._admission.stop_waiting(table.host)
        return table

    def require_room(self, tables: int = 1, *, for_daily_deal: bool = False) -> None:
        """Tries at a daily deal have the room that real tables leave, and take none from them."""
        now = self._now()
        counted = (table for table in self._tables if for_daily_deal or not table.policy.duplicate)
        in_use = sum(not (table.closure or timing.idle(table, now)) for table in counted)
        if in_use + self.reserved() + tables > self._capacity.overall:
            raise Refused(Denied.ALL_BUSY)

    def _in_the_way(self, in_group: list[Table]) -> list[Table]:
        """The idle tables that must go for the group to have room: matches, which lose nothing, first."""
        needed = max(0, len(in_group) + 1 - self._capacity.per_group)
        idle = [table for table in in_group if timing.idle(table, self._now())]
        if len(idle) < needed:
            raise Refused(Denied.GROUP_FULL)
        return sorted(idle, key=lambda table: (table.in_lobby, table.active_at))[:needed]


def _is_own_game(table: Table) -> bool:
    return table.solo and table.event is None
