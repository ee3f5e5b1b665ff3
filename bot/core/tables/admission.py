"""Every way to a seat at a table that is already open, on any surface, and the ways of losing that right."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial
from math import inf
from random import Random

from bot.core.background import Background
from bot.core.rules.game import Refused
from bot.core.store.clubs import Clubs
from bot.core.store.database import StoreError
from bot.core.store.invitations import Invitations
from bot.core.store.queues import LONGEST_QUEUE, Queues
from bot.core.tables import asking, hosts, lobby, seating
from bot.core.tables.gate import Applicant, Gate
from bot.core.tables.listeners import TableListener
from bot.core.tables.live import Change, LiveTables
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Closure, Table


class Admission(TableListener):
    def __init__(
        self,
        tables: LiveTables,
        gate: Gate,
        clubs: Clubs,
        queues: Queues,
        invitations: Invitations,
        background: Background,
        chance: Random,
    ) -> None:
        self.gate, self.queues, self.invitations = gate, queues, invitations
        self._tables = tables
        self._clubs = clubs
        self._background = background
        self._chance = chance

    # Taking a seat.

    async def join(self, id: str, who: Applicant, side: int | None = None) -> Table:
        """Take a seat in a lobby, change sides there, or come back to one's seat in a match."""
        table = await self._open_table(id)
        invited = await self.gate.is_invited(table, who.player)
        belongs = True
        if table.public and who.player not in table.occupants:
            belongs = await self.gate.admit(table.venue, who, invited=invited)
        queue = await self._waiting_for(table)

        def take_seat(table: Table) -> Table:
            if not table.in_lobby:
                return seating.come_back(table, who.player)
            table = lobby.offer_seats(table, queue, self._background.now())
            return lobby.join(table, who.player, side, invited=invited, **who.as_seated(belongs=belongs))

        take_seat(table)  # Tried first, so that a full table does not park anybody's game.
        return await self._seat(table, who.player, take_seat)

    async def sit(self, id: str, who: Applicant, owner: int | None = None) -> Table:
        """In a computer's seat, or in that of the guest `owner`. Only a member need not ask first."""
        table = await self._open_table(id)
        if table.in_lobby or table.find(who.player) is not None:
            return await self.join(id, who)
        if await self._admit(table, who) and owner is None:
            seating.sit(table, who.player)
            return await self._seat(
                table, who.player, partial(seating.sit, player=who.player, regular=who.guest)
            )
        if owner is not None and await self._clubs.is_regular(table.venue, owner):
            raise Refused(Denied.STALE)
        if (elsewhere := await self._tables.seating(who.player)) and not elsewhere.alone:
            raise Refused(Denied.SEATED_ELSEWHERE)
        return await self._tables.change(
            id, partial(asking.ask, player=who.player, owner=owner, guest=who.guest)
        )

    async def watch(self, id: str, who: Applicant) -> Table:
        await self._admit(await self._open_table(id), who)
        return await self._tables.change(id, partial(seating.watch, player=who.player))

    async def accept_invitation(self, id: str, who: Applicant) -> Table:
        """The first time, it seats them if a lobby has room. It always lets them look in."""
        table = await self._open_table(id)
        if table.find(who.player) is not None:
            return table
        if who.player in table.door.removed:
            raise Refused(Denied.REMOVED)
        await self.gate.admit(table.venue, who, invited=True)
        first_time = not await self.gate.is_invited(table, who.player)
        await self.invitations.note_use(id, who.player)
        if first_time and table.in_lobby:
            with suppress(Refused):
                return await self.join(id, who)
        return table

    async def start(self, id: str, host: int, without: Collection[int] = ()) -> Table:
        queue = await self._waiting_for(await self._open_table(id))
        deal = partial(lobby.start, player=host, chance=self._chance, without=without, queue=queue)
        return await self._tables.change(id, deal, by=host)

    async def make_free(self, player: int, going_to: Table | None = None) -> None:
        """Get them up from wherever they sit, if that costs nobody else their game."""
        table = await self._tables.seating(player)
        if table is None or (going_to and going_to.id == table.id):
            return
        # A lobby must never stand between a player and their seat among friends, nor an empty one any seat.
        from_lobby = False
        if going_to and going_to.public:
            from_lobby = table.alone or going_to.find(player) is not None
        await self._tables.change(
            table.id, partial(seating.step_aside, player=player, even_from_lobby=from_lobby)
        )

    # The queue.

    async def enqueue(self, venue: str, who: Applicant) -> None:
        await self.gate.admit(venue, who)
        if who.player not in (queue := self.queues.of(venue)):
            if len(queue) >= LONGEST_QUEUE:
                raise Refused(Denied.QUEUE_FULL)
            await self.queues.add(venue, who.player)
        await self._offer_seats(venue)

    async def give_kept_seats_to_queue(self, id: str, host: int) -> None:
        table = await self._tables.change(
            id, lambda it: lobby.stop_keeping_seats(hosts.as_host(it, host), due_by=inf), by=host
        )
        await self._offer_seats(table.venue)

    async def stop_waiting(self, player: int) -> None:
        """For any seat, anywhere."""
        for venue in self.queues.venues_of(player):
            await self.queues.remove(venue, player)
        await self._change_all(await self._tables.of(player), partial(seating.want_no_seat, player=player))

    # Losing the right to come.

    async def remove(self, id: str, host: int, player: int) -> Table:
        """A guest could come straight back under a new name, so the link that let them in is retired."""
        change = partial(lobby.remove, host=host, player=player)
        change(table := await self._open_table(id))
        if player in table.guests and id in await self.invitations.tables_of(player):
            await self.retire_invitation(id)
        return await self._tables.change(id, change, by=host)

    async def retire_invitation(self, id: str) -> None:
        """Those whom it has seated stay. Those who only watch or ask by it are shown out."""
        for player in await self.invitations.retire(id):
            with suppress(Refused):
                await self._tables.change(id, partial(_show_out, player=player))

    async def bar(self, venue: str, player: int) -> None:
        await self._clubs.bar(venue, player)
        venues = await self._clubs.venues_on_server(venue)
        for id in await self._clubs.invitations_of_guest(venue, player):
            await self.retire_invitation(id)
        for each in venues:
            await self._clubs.set_regular(each, player, regular=False)
        await self._turn_out(player, venues)

    async def set_regular(self, venue: str, player: int, *, regular: bool) -> None:
        await self._clubs.set_regular(venue, player, regular=regular)
        venues = await self._clubs.venues_beside(venue)
        if regular:
            await self._change_all(
                await self._tables_in(venues, player), partial(seating.make_regular, player=player)
            )
        else:
            await self._turn_out(player, venues)

    async def withdraw(self, player: int) -> None:
        """From every table and queue, as when a person asks to be forgotten."""
        await self.stop_waiting(player)
        await self._change_all(await self._tables.of(player), partial(seating.withdraw, player=player))

    def shut_out(self, venue: str) -> None:
        """Its matches go on in private, but a lobby there has nobody left to join it."""

        async def close_lobbies() -> None:
            with suppress(StoreError):
                tables = await self._tables.at([venue])
                await self._change_all(tables, lambda it: it.closed(Closure.SHUT_OUT) if it.in_lobby else it)

        self._background.spawn(close_lobbies())

    # What follows from a table's changes.

    async def changed(self, before: Table | None, table: Table) -> None:
        if before is not None and before.in_lobby and not table.closure:
            # Whoever was offered a seat has had their turn in the queue, whether they took it or not.
            for player in set(before.expected) - set(table.expected):
                await self.queues.remove(table.venue, player)
        if before is not None and table.public and before.seats is not table.seats:
            for player in set(table.players).difference(before.players):
                self._background.spawn(self._seated(player))
        if (table.match is None or (before and before.in_lobby)) and self.queues.of(table.venue):
            self._background.spawn(self._offer_seats(table.venue))
        for player in asking.due(table):
            self._background.spawn(self._seat_asker(table, player))

    async def _seated(self, player: int) -> None:
        with suppress(StoreError):
            await self.stop_waiting(player)

    async def _offer_seats(self, venue: str) -> None:
        with suppress(StoreError):
            for table in sorted(await self._tables.at([venue]), key=lambda it: it.active_at):
                if table.in_lobby:
                    await self._change_all(
                        [table], partial(self._offer, queue=await self._waiting_for(table))
                    )

    def _offer(self, table: Table, queue: list[int]) -> Table:
        return lobby.offer_seats(table, queue, self._background.now())

    async def _waiting_for(self, table: Table) -> list[int]:
        """The queue, less those who are already being offered a seat in another of the venue's lobbies."""
        if not (table.in_lobby and (queue := self.queues.of(table.venue))):
            return []
        others = (other for other in await self._tables.at([table.venue]) if other.id != table.id)
        offered = {player for other in others for player in other.expected}
        return [player for player in queue if player not in offered]

    async def _seat_asker(self, table: Table, player: int) -> None:
        with suppress(StoreError):
            try:
                await self._seat(table, player, partial(asking.seat, player=player))
            except Refused:
                await self._change_all([table], partial(seating.want_no_seat, player=player))

    async def _seat(self, table: Table, player: int, change: Change) -> Table:
        await self.make_free(player, table)
        return await self._tables.change(table.id, change, by=player)

    async def _turn_out(self, player: int, venues: Collection[str]) -> None:
        for each in venues:
            await self.queues.remove(each, player)
        await self._change_all(await self._tables_in(venues, player), partial(seating.bar, player=player))

    async def _tables_in(self, venues: Collection[str], player: int) -> list[Table]:
        return [table for table in await self._tables.of(player) if table.venue in venues]

    async def _admit(self, table: Table, who: Applicant) -> bool:
        if table.solo:
            raise Refused(Denied.NO_TABLE)
        invited = who.player in table.door.passed_over or await self.gate.is_invited(table, who.player)
        return await self.gate.admit(table.venue, who, invited=invited)

    async def _change_all(self, tables: Collection[Table], change: Change) -> None:
        """One that has closed meanwhile needs no change."""
        for table in tables:
            with suppress(Refused):
                await self._tables.change(table.id, change)

    async def _open_table(self, id: str) -> Table:
        table = await self._tables.get(id)
        if table is None or table.closure:
            raise Refused(Denied.NO_TABLE)
        return table


def _show_out(table: Table, player: int) -> Table:
    return table if player in table.expected else seating.stop_waiting(table, player)
