"""The live tables with no chat at all, on a real database and a virtual clock."""

from contextlib import AsyncExitStack
from dataclasses import replace
from math import inf
from random import Random

from bot.core import computer
from bot.core.store.accounts import AccountStore
from bot.core.store.archive import Archive
from bot.core.store.chats import ChatStore
from bot.core.store.clubs import Clubs
from bot.core.store.database import FILENAME, Database
from bot.core.store.invitations import Invitations
from bot.core.store.queues import Queues
from bot.core.store.snapshots import Snapshots
from bot.core.tables import turns
from bot.core.tables.admission import Admission
from bot.core.tables.gate import Applicant, Gate, Membership
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.listeners import TableListener
from bot.core.tables.live import LiveTables
from bot.core.tables.opening import Capacity, Opener
from bot.core.tables.reach import Reach
from tests.support.clock import VirtualClock

GROUP, OTHER_GROUP, PRIVATE = "1", "2", "3"
PEOPLE = 12
GUESTS = 13, 14, 15


class Heard(TableListener):
    def __init__(self):
        self.changes, self.failures = [], 0

    async def changed(self, before, table):
        if self.failures:
            self.failures -= 1
            raise RuntimeError("staged")
        self.changes.append((before, table))


class Core:
    """Players are 1 to `PEOPLE`. Set `sights` and `memberships` to say what a surface would."""

    def __init__(self, folder):
        self.folder, self.chance, self.clock = folder, Random(3), VirtualClock()
        self.sights, self.memberships = {}, {}
        self.capacity = Capacity(per_group=4, overall=100)
        self.listeners = Heard(), Heard()
        self._running = AsyncExitStack()

    async def start(self):
        self.clock = clock = VirtualClock(self.clock.time)
        self.database = database = await self._running.enter_async_context(
            Database.open(self.folder / FILENAME)
        )
        self._running.push_async_callback(clock.close, 0)
        for number in range(PEOPLE):
            await AccountStore(database).add("test", str(number), f"Oyuncu {number + 1}", "tr")
        for guest in GUESTS:
            await AccountStore(database).add("web", str(guest), f"Misafir {guest}", "tr")
        for place, chat in ("group", "a"), ("group", "b"), ("private", "0"):
            await ChatStore(database).venue("test", place, chat, "")
        self.reach = Reach(clock.now, [lambda table, player: self.sights.get(player, -inf)])
        database.on_trouble = self.reach.note_trouble
        self.snapshots, self.archive, self.clubs = Snapshots(database), Archive(database), Clubs(database)
        self.tables = LiveTables(
            self.snapshots, clock, self.chance, self.reach, lambda *about: self.think(*about), 1
        )
        self.queues, self.invitations = Queues(database, clock.now), Invitations(database, self.chance)
        gate = Gate(self.clubs, self.invitations, self._membership, clock.now)
        self.admission = Admission(
            self.tables, gate, self.clubs, self.queues, self.invitations, clock, self.chance
        )
        self.opener = Opener(self.tables, self.admission, self.clubs, self.capacity, clock, self.chance)
        await self.queues.load()
        self.tables.listeners += *self.listeners, self.admission
        await self.tables.start()

    async def stop(self):
        await self._running.aclose()

    async def restart(self, down_for=0):
        await self.stop()
        self.clock.time += down_for
        await self.start()

    async def think(self, view, level):
        return computer.simple_move(view)

    async def _membership(self, venue, player):
        return self.memberships.get(player, Membership.OUTSIDER if player in GUESTS else Membership.MEMBER)

    async def lobby(self, host, *guests, venue=GROUP, **rules):
        """Gives the table's id. `rules` are house rules and options alike."""
        house = {name: rules.pop(name) for name in ("clock", "level") if name in rules}
        chosen = HouseRules(replace(HouseRules().options, **rules), **house)
        table, _ = await self.opener.lobby(venue, Applicant(host, in_group=True), chosen)
        for guest in guests:
            await self.admission.join(table.id, Applicant(guest, in_group=True))
        return table.id

    def applicant(self, player):
        return Applicant(player, guest=player in GUESTS)

    async def rematch(self, id, player):
        return (await self.opener.rematch(await self.archive.match(id), self.applicant(player))).table

    async def match(self, host, *guests, **how):
        """Dealt, and run until a person is to move."""
        id = await self.lobby(host, *guests, **how)
        await self.admission.start(id, host)
        await self.until_awaited(id)
        return id

    async def until_awaited(self, id):
        while turns.computer_to_move(table := await self.tables.get(id)):
            await self.clock.skip(1)
        return table

    async def act(self, id, step, player, *arguments, **named):
        return await self.tables.change(id, lambda table: step(table, player, *arguments, **named), by=player)

    async def take_turn(self, id):
        """For whichever person is awaited. Gives the table once the next one is."""
        table = await self.until_awaited(id)
        turn, player = table.turn, table.awaited
        while table.turn == turn:
            move = computer.simple_move(table.match.seat_view(table.match.mover))
            table = await self.act(id, turns.play, player, move, turn)
        return await self.until_awaited(id)

    async def play_hand(self, id):
        table = await self.until_awaited(id)
        while table.turn:
            table = await self.take_turn(id)
        return table

    async def play_out(self, id):
        while not (table := await self.play_hand(id)).closure:
            for player in table.players:
                await self.act(id, turns.proceed, player, table.match.number)
        return table
