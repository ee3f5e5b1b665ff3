"""Every way to a seat, on any surface: opening a table, joining, sitting in, the queue and a rematch."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from random import Random

from cachetools import TTLCache

from bot.core.background import Background
from bot.core.rules.game import Refused
from bot.core.store.archive import Archive
from bot.core.store.clubs import Clubs
from bot.core.store.database import StoreError
from bot.core.store.results import Departure
from bot.core.tables import lobby, seating, timing
from bot.core.tables.formats import load_rules
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.listeners import TableListener
from bot.core.tables.live import Change, LiveTables
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Closure, Seat, Table

LOBBIES_A_MINUTE = 4
REMATCH_OPEN = 60 * 60
"""For how long someone who was invited, and is not in the group, may open a rematch there."""


class Membership(Enum):
    MEMBER = auto()
    OUTSIDER = auto()
    BANNED = auto()


MembershipOf = Callable[[str, int], Awaitable[Membership]]
"""Of a player in a venue's group. It may ask the platform, so it is never called under a lock."""


@dataclass(frozen=True, slots=True)
class Capacity:
    per_group: int
    overall: int


@dataclass(frozen=True, slots=True)
class Applicant:
    player: int
    in_group: bool = False
    """They are asking from inside the table's group, which shows that they belong to it."""
    invited: bool = False
    guest: bool = False


class Admission(TableListener):
    def __init__(
        self,
        tables: LiveTables,
        clubs: Clubs,
        archive: Archive,
        membership_of: MembershipOf,
        capacity: Capacity,
        background: Background,
        chance: Random,
    ) -> None:
        self._tables = tables
        self._clubs = clubs
        self._archive = archive
        self._membership_of = membership_of
        self._capacity = capacity
        self._background = background
        self._now = background.now
        self._chance = chance
        self._opening = asyncio.Lock()
        """So that two tables opened at once cannot both take the last place."""
        self._openers = TTLCache[str, int](10_000, 60, self._now)

    async def solo_of(self, player: int) -> Table | None:
        """The player's unfinished game in their private chat, parked or not."""
        return next((table for table in await self._tables.of(player) if table.solo), None)

    async def open_solo(self, venue: str, player: int, rules: HouseRules) -> tuple[Table, bool]:
        """Deal a game against computers, or go back to the unfinished one. Says whether it is new."""
        async with self._opening:
            if unfinished := await self.solo_of(player):
                return await self.join(unfinished.id, Applicant(player)), False
            self._require_room()
            await self._make_free(player)
            return await self._tables.open(lobby.solo(venue, player, rules, self._now(), self._chance)), True

    async def open_lobby(
        self, venue: str, who: Applicant, rules: HouseRules, last: Sequence[Seat] = ()
    ) -> tuple[Table, bool]:
        """Open one with the applicant as host, unless the venue has one. Says whether it is new."""
        await self.require_allowed(venue)
        await self._admit(venue, who)
        async with self._opening:
            in_group = await self._tables.at(await self._clubs.venues_beside(venue))
            if waiting := next((each for each in in_group if each.venue == venue and each.in_lobby), None):
                return waiting, False
            self._require_room()
            if list(self._openers.values()).count(who.player) >= LOBBIES_A_MINUTE:
                raise Refused(Denied.TOO_MANY_LOBBIES)
            in_the_way = self._in_the_way(in_group)
            await self._make_free(who.player)
            for table in in_the_way:
                await self._tables.change(table.id, seating.make_way)

            table = lobby.new(venue, who.player, rules, self._now(), self._chance)
            ended = [each for each in self._tables if each.closure and each.venue == venue and each.queue]
            queue = dict.fromkeys(player for each in ended for player in each.queue if player != who.player)
            table = replace(table, queue=tuple(queue)[: seating.LONGEST_QUEUE])
            table = await self._tables.open(_noting(who, lobby.as_before(table, last) if last else table))
            self._openers[table.id] = who.player
            for each in ended:
                with suppress(Refused, StoreError):
                    await self._tables.change(each.id, partial(replace, queue=()), closed_too=True)
            return table, True

    async def rematch(self, match_id: str, who: Applicant) -> tuple[Table, bool]:
        """The same rules and, for those who come back, the same seats."""
        past = await self._archive.match(match_id)
        own = past.seat_of(who.player) if past else None
        if past is None or (own is None and not who.in_group):
            raise Refused(Denied.STALE)
        result, rules = past.result, load_rules(past.result.rules)
        if not await self._clubs.is_group(result.venue):
            return await self.open_solo(result.venue, who.player, rules)
        last: list[Seat] = []
        if own is not None:
            who = replace(who, invited=result.seats[own].invited)
            if who.invited and self._now() > result.ended_at + REMATCH_OPEN:
                raise Refused(Denied.REMATCH_LAPSED)
            for at, seat in enumerate(result.seats):
                stayed = at == own or seat.departure is not Departure.LEFT
                last.append(Seat(seat.player, invited=seat.invited) if stayed else Seat())
        table, new = await self.open_lobby(result.venue, who, rules, last)
        return table if who.player in table.players else await self.join(table.id, who), new

    async def join(self, id: str, who: Applicant, side: int | None = None) -> Table:
        """Take a seat in a lobby, change sides there, or come back to one's seat in a match."""
        table = await self._open_table(id)
        own = (seat for seat in table.seats if who.player in (seat.player, seat.kept_for))
        who = replace(who, invited=who.invited or any(seat.invited for seat in own))
        return await self._seat(
            table, who, partial(seating.take_seat, player=who.player, side=side, invited=who.invited)
        )

    async def sit(self, id: str, who: Applicant) -> Table:
        return await self._seat(await self._open_table(id), who, partial(seating.sit, player=who.player))

    async def enqueue(self, id: str, who: Applicant) -> Table:
        await self._admit((await self._open_table(id)).venue, who)
        return await self._tables.change(id, partial(seating.enqueue, player=who.player))

    async def watch(self, id: str, who: Applicant) -> Table:
        await self._admit((await self._open_table(id)).venue, who)
        return await self._tables.change(id, partial(seating.watch, player=who.player))

    def invited_to(self, code: str) -> Table | None:
        return next((table for table in self._tables if table.invitation == code), None)

    async def start(self, id: str, host: int, without: Collection[int] = ()) -> Table:
        """Deal, with the queue in the places of those who have not come back."""

        def stop_keeping_seats(table: Table) -> Table:
            lobby.require_host(table, host)
            return replace(table, seats_kept_until=None)

        await self._tables.change(id, stop_keeping_seats)
        await self._seat_the_queue(id)
        step = partial(lobby.start, player=host, chance=self._chance, without=without)
        return await self._tables.change(id, step, by=host)

    async def require_allowed(self, venue: str) -> None:
        if await self._clubs.kept_to(venue) not in (None, venue):
            raise Refused(Denied.KEPT_ELSEWHERE)

    def shut_out(self, venue: str) -> None:
        """Its matches go on in private, but a lobby there has nobody left to join it."""

        async def close(id: str) -> None:
            with suppress(Refused, StoreError):
                await self._tables.change(id, lambda it: it.closed(Closure.SHUT_OUT) if it.in_lobby else it)

        for table in self._tables:
            if table.venue == venue and table.in_lobby:
                self._background.spawn(close(table.id))

    async def bar(self, venue: str, player: int) -> None:
        await self._clubs.bar(venue, player)
        venues = await self._clubs.venues_on_server(venue)
        for table in await self._tables.of(player):
            if table.venue in venues:
                with suppress(Refused):
                    await self._tables.change(table.id, partial(seating.bar, player=player))

    async def withdraw(self, player: int) -> None:
        """From every table, as when a person asks to be forgotten."""
        for table in await self._tables.of(player):
            with suppress(Refused):
                await self._tables.change(table.id, partial(seating.withdraw, player=player))

    async def changed(self, before: Table | None, table: Table) -> None:
        async def seat_the_queue() -> None:
            with suppress(Refused, StoreError):
                await self._seat_the_queue(table.id)

        if seating.next_in_queue(table) is not None:
            self._background.spawn(seat_the_queue())

    async def _seat_the_queue(self, id: str) -> None:
        while (player := seating.next_in_queue(await self._open_table(id))) is not None:
            try:
                await self.join(id, Applicant(player))
            except Refused as refusal:
                if refusal.reason is not Denied.TABLE_FULL:
                    await self._tables.change(id, partial(seating.stop_waiting, player=player))

    async def _seat(self, table: Table, who: Applicant, step: Change) -> Table:
        step(table)  # Tried first, so that a full table does not park anybody's game.
        if who.player not in table.occupants:
            if table.public:
                await self._admit(table.venue, who)
            await self._make_free(who.player, but=table.id)
        return await self._tables.change(table.id, lambda it: _noting(who, step(it)), by=who.player)

    async def _admit(self, venue: str, who: Applicant) -> None:
        if await self._clubs.is_barred(venue, who.player):
            raise Refused(Denied.BARRED)
        if who.guest and await self._clubs.forbids_guests(venue):
            raise Refused(Denied.NO_GUESTS)
        membership = Membership.MEMBER if who.in_group else await self._membership_of(venue, who.player)
        if membership is Membership.BANNED or (membership is Membership.OUTSIDER and not who.invited):
            raise Refused(Denied.NOT_IN_GROUP)

    async def _make_free(self, player: int, but: str = "") -> None:
        if (table := await self._tables.seating(player)) and table.id != but:
            await self._tables.change(table.id, seating.park)

    async def _open_table(self, id: str) -> Table:
        table = await self._tables.get(id)
        if table is None or table.closure:
            raise Refused(Denied.NO_TABLE)
        return table

    def _require_room(self) -> None:
        now = self._now()
        if (
            sum(not (each.closure or timing.idle(each, now)) for each in self._tables)
            >= self._capacity.overall
        ):
            raise Refused(Denied.ALL_BUSY)

    def _in_the_way(self, in_group: list[Table]) -> list[Table]:
        """The idle tables that must go for the group to have room: matches, which lose nothing, first."""
        needed = max(0, len(in_group) + 1 - self._capacity.per_group)
        idle = [table for table in in_group if timing.idle(table, self._now())]
        if len(idle) < needed:
            raise Refused(Denied.GROUP_FULL)
        return sorted(idle, key=lambda table: (table.in_lobby, table.active_at))[:needed]


def _noting(who: Applicant, table: Table) -> Table:
    return seating.with_guest(table, who.player) if who.guest else table
