"""Keeps every table's messages current: which screens a change touches, how urgently, and who is rung."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import inf

from bot.chat import metrics
from bot.chat.directory import Directory, Venue
from bot.chat.outbox import Outbox
from bot.chat.platform import Address, Links, Place, Platform, Tap
from bot.chat.scene import Board, Chair, Nudge, Scene, TableSlot
from bot.chat.screens.lobby import broken
from bot.chat.slots import Note, Posted, Screen, Urgency
from bot.chat.words import words_in
from bot.core.background import Background
from bot.core.store.contacts import Contacts, MessageRow
from bot.core.store.database import StoreError
from bot.core.tables import turns
from bot.core.tables.hall import Hall
from bot.core.tables.table import Closure, Table

STILL_LOOKING = 30
"""Seconds after a tap during which a silent edit is enough to start a player's turn."""
RING_AFTER = 8
PAGE_OPEN = 45


class Stage:
    def __init__(
        self,
        hall: Hall,
        outbox: Outbox,
        directory: Directory,
        contacts: Contacts,
        background: Background,
        platforms: Mapping[str, Platform],
    ) -> None:
        self.language = directory.language
        self.scenes: dict[str, Scene] = {}
        self._hall = hall
        self._outbox = outbox
        self._directory = directory
        self._contacts = contacts
        self._background = background
        self._platforms = platforms

    async def load(self) -> None:
        """Take up the stored tables' messages. Each is redrawn when there is room, a waiting turn first."""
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

        for scene in self.scenes.values():
            table = scene.table
            self.refresh(scene, Urgency.CHORE if table.solo or table.paused else Urgency.TIDY)
            if table.deadline and (chair := scene.chairs.get(table.awaited or 0)):
                self._outbox.refresh(chair, Urgency.RESULT)
                if not table.turn_seen:
                    self._ring(chair, Urgency.RESULT)

    def refresh(self, scene: Scene, urgency: Urgency) -> None:
        for slot in (scene.board, *scene.chairs.values()):
            self._outbox.refresh(slot, urgency)

    def scenes_at(self, venues: list[Venue]) -> list[Scene]:
        return [scene for scene in self.scenes.values() if scene.venue in venues]

    def open_at(self, venues: list[Venue]) -> list[Scene]:
        return [scene for scene in self.scenes_at(venues) if not scene.table.closure]

    def turn_page(self, scene: Scene, page: str) -> None:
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

    # Which message is whose.

    def owns(self, at: Address, message: str) -> TableSlot | None:
        for scene in self.scenes.values():
            slots = (scene.board,) if at.place is Place.GROUP else scene.chairs.values()
            for slot in slots:
                if slot.posted and slot.posted.message == message and slot.posted.address.whole == at.whole:
                    return slot
        return None

    def claim(self, slot: TableSlot, message: str) -> None:
        """A tap shows that this message is up. If it is a stray copy, adopt it or take it down."""
        address, posted = slot.address, slot.posted
        if address is None or slot.sending or message in (slot.replaced, posted and posted.message):
            return
        if self.owns(address, message):
            return
        stray = Posted(address, message, self._background.now(), pictured=True)
        if posted:
            slot.replaced = message
            self._outbox.retire(stray)
        else:
            slot.posted, slot.shown = stray, None
            self._background.spawn(slot.remember())
            self._outbox.refresh(slot, Urgency.VIEW)

    def follow(self, chair: Chair, tap: Tap) -> None:
        """Keep the rack where its owner is tapping it. Each tap on a whisper gives a new way to edit it."""
        now = chair.tapped_at = self._background.now()
        if not (tap.on_whisper and tap.whisper):
            chair.shut = False
            self.claim(chair, tap.message)
        elif tap.message != chair.replaced:
            if chair.posted is None or chair.posted.message != tap.message:
                chair.shown = None
                if chair.posted:
                    self._outbox.retire(chair.posted)
            chair.shut, chair.whisper = True, tap.whisper
            chair.posted = Posted(tap.whisper, tap.message, now, pictured=True)

    def repost(self, where: Address, message: str) -> None:
        """Somebody deleted a message, which may have been a table's."""
        if (slot := self.owns(where, message)) and not slot.scene.table.closure:
            slot.posted = None
            self._outbox.refresh(slot, Urgency.VIEW)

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
        if (
            before
            and before.match
            and table.match
            and before.match.hand.events is not table.match.hand.events
        ):
            metrics.MOVES.inc(table.match.number == before.match.number)
        if before and _looks(before) == _looks(table):
            return

        new_page = before is None or _chapter(before) != _chapter(table)
        urgency = Urgency.RESULT if new_page else Urgency.VIEW
        in_between = before is not None and turns.computer_to_move(before) and turns.computer_to_move(table)
        self._outbox.refresh(scene.board, urgency)
        for chair in scene.chairs.values():
            if new_page:
                chair.page = ""
            if before and before.moment and not table.moment and chair.account.tips and not table.closure:
                self._background.spawn(self._directory.update(chair.account, tips=False))
            if self._starts_turn(chair, before):
                self._start_turn(chair)
            elif before and before.in_lobby and table.in_play:
                self._outbox.refresh(chair, urgency, anew=not chair.shut and not self._looking(chair))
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
        key, posted = (slot.scene.table.id, slot.KIND, slot.player), slot.posted
        if posted is None or posted.address.place is Place.WHISPER:
            await self._contacts.drop_message(*key)
        else:
            at = posted.address
            await self._contacts.save_message(
                MessageRow(
                    *key,
                    at.platform,
                    at.place,
                    at.chat,
                    at.topic,
                    posted.message,
                    posted.sent_at,
                    posted.pictured,
                )
            )

    def delivered(self, slot: TableSlot, screen: Screen) -> None:
        scene, now = slot.scene, self._background.now()
        if screen.turn and not scene.table.turn_seen:
            self._hall.attempt(scene.table.id, partial(turns.turn_shown, moment=screen.turn, now=now))
        if not isinstance(slot, Chair):
            return
        if slot.unanswered_since is not None:
            metrics.TAP_TO_SCREEN.observe(now - slot.unanswered_since)
            slot.unanswered_since = None
        if not (slot.shut or slot.account.reachable):
            self._set_reachable(slot, reachable=True)

    def forbidden(self, slot: TableSlot, address: Address) -> None:
        if not isinstance(slot, Chair):
            if slot.scene.venue and slot.scene.venue.address == address:
                self.shut(slot.scene.venue)
        elif address.place is Place.PRIVATE:
            self.lose(slot)
        elif slot.whisper == address:
            slot.whisper = slot.posted = None
            self._stop_waiting_if_cut_off(slot)
            self._ring_if_awaited(slot)

    def crashed(self, scene: Scene) -> None:
        scene.broken = True
        self._hall.set_aside(scene.table.id)

    def lose(self, chair: Chair) -> None:
        """The player's private chat is closed to the bot."""
        chair.shut = True
        if chair.account.reachable:
            self._set_reachable(chair, reachable=False)
        self._stop_waiting_if_cut_off(chair)
        if chair.whisper is None:
            self._ring_if_awaited(chair)

    def regain(self, chair: Chair) -> None:
        """Try the player's private chat again."""
        chair.shut = False
        self.refresh(chair.scene, Urgency.VIEW)

    def _set_reachable(self, chair: Chair, *, reachable: bool) -> None:
        async def note() -> None:
            with suppress(StoreError):
                await self._directory.update(chair.account, reachable=reachable)
            self.refresh(chair.scene, Urgency.VIEW)

        self._background.spawn(note())

    def _stop_waiting_if_cut_off(self, chair: Chair) -> None:
        if chair.cut_off:
            self._hall.attempt(chair.scene.table.id, partial(turns.lose_touch, player=chair.player))

    # Turns.

    @staticmethod
    def _starts_turn(chair: Chair, before: Table | None) -> bool:
        table = chair.scene.table
        was = before and (before.awaited, before.moment)
        return table.awaited == chair.player and was != (table.awaited, table.moment)

    def _looking(self, chair: Chair) -> bool:
        return chair.posted is not None and self._background.now() - chair.tapped_at <= STILL_LOOKING

    def _start_turn(self, chair: Chair) -> None:
        """An edit rings no phone, so a player who may have looked away gets a new message."""
        chair.page = ""
        self._stop_waiting_if_cut_off(chair)
        self._outbox.refresh(chair, Urgency.ANSWER)
        if chair.bell:
            chair.bell.cancel()
        if not self._looking(chair):
            self._ring(chair)
            return
        since, moment = self._background.now(), chair.scene.table.moment

        def ring_unless_tapped() -> None:
            if chair.tapped_at < since and chair.scene.table.moment == moment:
                self._ring_if_awaited(chair)

        chair.bell = self._background.at(since + RING_AFTER, ring_unless_tapped)

    def _ring_if_awaited(self, chair: Chair) -> None:
        if chair.scene.table.awaited == chair.player:
            self._ring(chair)

    def _ring(self, chair: Chair, urgency: Urgency = Urgency.ANSWER) -> None:
        moment = chair.scene.table.moment
        if not chair.shut:
            self._outbox.refresh(chair, urgency, anew=True)
        elif chair.can_whisper and chair.nudged != moment:
            chair.nudged = moment
            self._outbox.refresh(chair.nudge, urgency, anew=True)

    # Setting the scene.

    def _cast(self, table: Table) -> Scene:
        if table.id not in self.scenes:
            self.scenes[table.id] = Scene(self, table, self._directory.venues.get(int(table.venue)))
        scene = self.scenes[table.id]
        scene.table = table
        for seat in table.seats:
            if seat.player not in scene.chairs and (
                account := self._directory.accounts.get(seat.player or 0)
            ):
                scene.chairs[account.id] = Chair(scene, account)
        return scene

    def _take_up(self, row: MessageRow) -> None:
        address = Address(row.platform, Place(row.place), row.chat, row.topic)
        posted = Posted(address, row.message, row.sent_at, bool(row.pictured))
        scene, account = self.scenes.get(row.table), self._directory.accounts.get(row.player)
        if scene is None:
            farewell = broken(words_in(account.language if account else self.language))
            self._outbox.refresh(
                Note(address, None if row.slot == Nudge.KIND else farewell, posted), Urgency.VIEW
            )
            self._background.spawn(self._contacts.drop_message(row.table, row.slot, row.player))
        elif row.slot == Board.KIND:
            scene.board.posted = posted
        elif account:
            chair = scene.chairs[account.id] = scene.chairs.get(account.id) or Chair(scene, account)
            if row.slot == Chair.KIND:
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
