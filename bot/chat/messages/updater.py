"""Keeps every table's messages current: which screens a change touches, and how urgently."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import inf

from bot.chat import metrics
from bot.chat.delivery.outbox import Outbox
from bot.chat.delivery.slots import Note, Screen, Urgency
from bot.chat.messages.directory import Account, Directory, Venue
from bot.chat.messages.index import MessageIndex, posted_as
from bot.chat.messages.notifier import TurnNotifier
from bot.chat.messages.table import GroupMessage, RackMessage, TableMessages, TableSlot, TurnMention
from bot.chat.platform import Address, Links, Place, Platform
from bot.chat.screens.lobby import broken
from bot.core.background import Background
from bot.core.store.chats import ChatStore, MessageRow
from bot.core.store.database import StoreError
from bot.core.tables import turns
from bot.core.tables.live import LiveTables
from bot.core.tables.table import Closure, Table
from bot.people.translator import translator_for

PAGE_OPEN = 45


class MessageUpdater:
    def __init__(
        self,
        hall: LiveTables,
        outbox: Outbox,
        directory: Directory,
        chats: ChatStore,
        background: Background,
        platforms: Mapping[str, Platform],
    ) -> None:
        self.language = directory.language
        self.scenes: dict[str, TableMessages] = {}
        self.register = MessageIndex(self.scenes, outbox, chats, background)
        self._bell = TurnNotifier(outbox, background)
        self._hall = hall
        self._outbox = outbox
        self._directory = directory
        self._contacts = chats
        self._background = background
        self._platforms = platforms

    async def load(self) -> None:
        """Take up the stored tables' messages."""
        tables, rows = list(self._hall), await self._contacts.messages()
        players = {seat.player for table in tables for seat in table.seats if seat.player}
        held = await self._directory.fetch(
            players | {row.player for row in rows}, {int(t.venue) for t in tables}
        )
        for table in tables:
            self._cast(table)
        for row in rows:
            self._take_up(row)
        del held
        self._background.spawn(self._redraw_stored())

    async def _redraw_stored(self) -> None:
        """The last change before a crash may not have been shown. The liveliest tables come first."""
        for scene in sorted(self.scenes.values(), key=lambda scene: -scene.table.active_at):
            await asyncio.sleep(0)
            table = scene.table
            self.refresh(scene, Urgency.TIDY if table.deadline else Urgency.CHORE)
            if table.deadline and (chair := scene.chairs.get(table.awaited or 0)):
                self._outbox.refresh(chair, Urgency.RESULT)
                if not table.turn_seen:
                    self._bell.ring(chair, Urgency.RESULT)

    def refresh(self, scene: TableMessages, urgency: Urgency) -> None:
        for slot in (scene.board, *scene.chairs.values()):
            self._outbox.refresh(slot, urgency)

    def refresh_around(self, account: Account) -> None:
        for scene in self.scenes.values():
            if account.id in scene.chairs:
                self.refresh(scene, Urgency.VIEW)

    def scenes_at(self, venues: list[Venue]) -> list[TableMessages]:
        return [scene for scene in self.scenes.values() if scene.venue in venues]

    def open_at(self, venues: list[Venue]) -> list[TableMessages]:
        return [scene for scene in self.scenes_at(venues) if not scene.table.closure]

    def turn_page(self, scene: TableMessages, page: str) -> None:
        """Other pages hide a lobby's Join button, so they turn back when the host stops tapping."""

        def turn_back() -> None:
            scene.page = ""
            self._outbox.refresh(scene.board, Urgency.RESULT)

        if scene.page_timer:
            scene.page_timer.cancel()
        scene.page = page
        scene.page_timer = (
            self._background.at(self._background.now() + PAGE_OPEN, turn_back) if page else None
        )

    def dismiss(self, player: int) -> None:
        """Take a forgotten person's name off every table, and their racks down."""
        for scene in self.scenes.values():
            if chair := scene.chairs.pop(player, None):
                if chair.posted:
                    self._outbox.retire(chair.posted)
                self._outbox.refresh(chair.nudge, Urgency.TIDY)
                self.refresh(scene, Urgency.VIEW)

    # Chats that close and open.

    def reopen(self, venue: Venue) -> None:
        if venue.shut:
            venue.shut = False
            for scene in self.scenes_at([venue]):
                self.refresh(scene, Urgency.VIEW)

    def shut(self, venue: Venue) -> None:
        """The group is out of reach: matches go on in private, and a lobby has nobody left to join it."""
        venue.shut = True
        for scene in self.scenes_at([venue]):
            self._hall.attempt(scene.table.id, lambda t: t.closed(Closure.SHUT_OUT) if t.in_lobby else t)
            for chair in scene.chairs.values():
                self._stop_waiting_if_cut_off(chair)
            self.refresh(scene, Urgency.VIEW)

    def move(self, group: Address, chat: str) -> None:
        """Called at once, not after a write, since calls to the old id keep failing until it is."""
        venues = self._directory.venues_in(group)
        for venue in venues:
            venue.address, venue.shut = replace(venue.address, chat=chat), False
        for scene in self.scenes_at(venues):
            scene.board.posted = None
            self._outbox.refresh(scene.board, Urgency.RESULT)
        self._background.spawn(self._directory.save_move(group, chat))

    # The hall's audience.

    def changed(self, before: Table | None, table: Table) -> None:
        scene = self._cast(table)
        metrics.MOVES.inc(_moves_between(before, table))
        if before and _looks(before) == _looks(table):
            return

        new_page = before is None or _chapter(before) != _chapter(table)
        new_turn = before is None or (before.awaited, before.moment) != (table.awaited, table.moment)
        urgency = Urgency.RESULT if new_page else Urgency.VIEW
        in_between = before is not None and turns.computer_to_move(before) and turns.computer_to_move(table)
        self._outbox.refresh(scene.board, urgency)
        for chair in scene.chairs.values():
            if new_page:
                chair.page = ""
            if before and before.moment and not table.moment and chair.account.tips and not table.closure:
                self._note(chair.account, tips=False)
            if new_turn and table.awaited == chair.player:
                chair.page = ""
                self._stop_waiting_if_cut_off(chair)
                self._bell.start_turn(chair)
            elif before and before.in_lobby and table.in_play:
                self._outbox.refresh(chair, urgency, anew=not chair.shut and not self._bell.looking(chair))
            elif new_page or not (in_between and self._outbox.slowed(chair.account.private)):
                self._outbox.refresh(chair, urgency)
            if chair.nudge.posted or chair.nudge.sending:
                self._outbox.refresh(chair.nudge, Urgency.RESULT)

    def gone(self, table: Table) -> None:
        scene = self.scenes.pop(table.id, None)
        if scene and not table.closure:
            scene.broken = True
            self.refresh(scene, Urgency.RESULT)

    def held_until(self, table: Table, player: int) -> float:
        chair = self.scenes[table.id].chairs.get(player)
        if chair is None:
            return -inf
        return self._outbox.held_until((chair.shut and chair.scene.group) or chair.account.private)

    # The scenes' crew.

    def links(self, platform: str) -> Links:
        return self._platforms[platform].links if platform in self._platforms else Links()

    def whispers(self, platform: str) -> bool:
        return platform in self._platforms and self._platforms[platform].traits.whispers

    async def remember(self, slot: TableSlot) -> None:
        await self.register.remember(slot)

    def delivered(self, slot: TableSlot, screen: Screen) -> None:
        scene, now = slot.scene, self._background.now()
        if screen.turn and not scene.table.turn_seen:
            self._hall.attempt(scene.table.id, partial(turns.turn_shown, moment=screen.turn, now=now))
        if not isinstance(slot, RackMessage):
            return
        if slot.unanswered_since is not None:
            metrics.TAP_TO_SCREEN.observe(now - slot.unanswered_since)
            slot.unanswered_since = None
        if not (slot.shut or slot.account.reachable):
            self._note(slot.account, reachable=True)

    def forbidden(self, slot: TableSlot, address: Address) -> None:
        if not isinstance(slot, RackMessage):
            if slot.scene.venue and slot.scene.venue.address == address:
                self.shut(slot.scene.venue)
        elif address.place is Place.PRIVATE:
            self.lose(slot)
        elif slot.whisper == address:
            slot.whisper = slot.posted = None
            self._stop_waiting_if_cut_off(slot)
            self._bell.ring(slot)

    def crashed(self, scene: TableMessages) -> None:
        scene.broken = True
        self._hall.set_aside(scene.table.id)

    def lose(self, chair: RackMessage) -> None:
        """The player's private chat is closed to the bot."""
        chair.shut = True
        self._note(chair.account, reachable=False)
        self.refresh(chair.scene, Urgency.VIEW)
        self._stop_waiting_if_cut_off(chair)
        if chair.whisper is None:
            self._bell.ring(chair)

    def regain(self, chair: RackMessage) -> None:
        """Try the player's private chat again."""
        chair.shut = False
        self.refresh(chair.scene, Urgency.VIEW)

    def _note(self, account: Account, **changes: bool) -> None:
        """What fails to be saved here is noticed again later."""

        async def save() -> None:
            with suppress(StoreError):
                await self._directory.update(account, **changes)

        self._background.spawn(save())

    def _stop_waiting_if_cut_off(self, chair: RackMessage) -> None:
        if chair.cut_off:
            self._hall.attempt(chair.scene.table.id, partial(turns.lose_touch, player=chair.player))

    # Setting the scene.

    def _cast(self, table: Table) -> TableMessages:
        if table.id not in self.scenes:
            self.scenes[table.id] = TableMessages(self, table, self._directory.venues.get(int(table.venue)))
        scene = self.scenes[table.id]
        scene.table = table
        for seat in table.seats:
            account = self._directory.accounts.get(seat.player or 0)
            if account and account.id not in scene.chairs:
                scene.chairs[account.id] = RackMessage(scene, account)
        return scene

    def _take_up(self, row: MessageRow) -> None:
        posted = posted_as(row)
        scene, account = self.scenes.get(row.table), self._directory.accounts.get(row.player)
        if scene is None:
            farewell = broken(translator_for(account.language if account else self.language))
            self._outbox.refresh(
                Note(posted.address, None if row.slot == TurnMention.KIND else farewell, posted), Urgency.VIEW
            )
            self._background.spawn(self._contacts.drop_message(row.table, row.slot, row.player))
        elif row.slot == GroupMessage.KIND:
            scene.board.posted = posted
        elif account:
            chair = scene.chairs[account.id] = scene.chairs.get(account.id) or RackMessage(scene, account)
            if row.slot == RackMessage.KIND:
                chair.posted = posted
            else:
                chair.nudge.posted = posted
                self._outbox.refresh(chair.nudge, Urgency.TIDY)


def _chapter(table: Table) -> tuple[object, ...]:
    """Changes with each deal, result and closing."""
    return table.closure, table.parked, table.match and table.match.number, table.moment is None


def _looks(table: Table) -> tuple[object, ...]:
    """What other people's screens follow. A draw is not in it: they change on discards."""
    seats = [(seat.player, seat.presence) for seat in table.seats]
    scores = table.match and table.match.scores
    return _chapter(table), table.moment, table.host, table.rules, table.paused, seats, scores


def _moves_between(before: Table | None, table: Table) -> int:
    if before and before.match and table.match and before.match.number == table.match.number:
        return len(table.match.hand.events) - len(before.match.hand.events)
    return 0
