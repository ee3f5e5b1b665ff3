"""Keeps every table's messages current: which of them a change touches, and how urgently."""

import asyncio
from contextlib import suppress
from math import inf
from operator import attrgetter

from bot.chat import metrics
from bot.chat.delivery.slots import Note, Urgency
from bot.chat.messages.alerts import PollMessage
from bot.chat.messages.group import GroupMessage, ResultMessage
from bot.chat.messages.index import MessageIndex
from bot.chat.messages.notifier import TurnNotifier
from bot.chat.messages.rack import RackMessage
from bot.chat.messages.shown import Chat, ShownTable, posted_as
from bot.chat.messages.table import PersonMessages, TableMessages
from bot.chat.screens import notices
from bot.core.index import Index
from bot.core.store.database import StoreError
from bot.core.tables import asking, turns
from bot.core.tables.listeners import TableListener
from bot.core.tables.reach import Sight, Unseen
from bot.core.tables.table import Closure, Table
from bot.people.accounts import TIPS, Account
from bot.people.translator import translator_for
from bot.people.venues import Venue, private_chat


class MessageUpdater(TableListener):
    def __init__(self, chat: Chat) -> None:
        self.tables: dict[str, TableMessages] = {}
        self.index = MessageIndex(self.tables, chat)
        self._by_venue = Index[str, TableMessages]()
        self._by_person = Index[int, TableMessages]()
        """It may still list somebody who has gone from the table."""
        self._chat = chat
        self._notifier = TurnNotifier(chat.background)
        self._loading = asyncio.Lock()

    async def messages_of(self, table: Table) -> TableMessages:
        if table.id not in self.tables:
            async with self._loading:
                if table.id not in self.tables:
                    messages = self.tables[table.id] = await self._load(table)
                    self._by_venue.file(messages, {table.venue})
                    self._by_person.file(messages, set(messages.people))
        return self.tables[table.id]

    def sight(self, table: Table, player: int) -> Sight:
        """The chat's answer to `Reach`."""
        messages = self.tables.get(table.id)
        if messages is None or (person := messages.people.get(player)) is None:
            return Unseen.HELD if messages is None else Unseen.SHUT
        rack, outbox = person.rack, self._chat.outbox
        if rack.account.guest:
            return Unseen.SHUT
        address = (rack.shut and messages.shown.group) or private_chat(rack.account)
        if (down_at := outbox.down_at(rack.account.platform)) == inf:
            return Unseen.HELD
        if messages.shown.cut_off(player):
            return Unseen.SHUT
        if table.awaited != player:
            return Unseen.HELD if rack.faulty or outbox.blocked(address) else down_at
        return Unseen.HELD if (since := rack.sees_turn_since()) is None else max(since, down_at)

    async def waiting(self, table: Table) -> list[int]:
        """Those who could not be shown a rack, if it were dealt now."""
        shown = (await self.messages_of(table)).shown
        return [player for player in table.players if shown.waiting(player)]

    # Listening to the tables.

    async def changed(self, before: Table | None, table: Table) -> None:
        messages = await self.messages_of(table)
        await self._add_people(messages, table.people)
        messages.shown.table = table
        if before is table:
            if person := messages.people.get(table.awaited or 0):
                # A table goes to rest only when all its screens have been delivered.
                person.rack.mark_delivered(table.turn, since=-inf)
            # While it rested, a language may have changed, or its player may have closed the page.
            messages.refresh(Urgency.CHORE)
        elif before is None and ((table.public and table.match) or any(slot.posted for slot in messages)):
            self._redraw_after_restart(messages)
        else:
            self._follow(messages, before, table)

    def caught_up(self, table: Table) -> bool:
        messages = self.tables.get(table.id)
        return messages is None or not any(slot.order or slot.sending for slot in messages)

    def unloaded(self, table: Table) -> None:
        if messages := self.tables.pop(table.id, None):
            messages.shown.retired = not table.closure
            self._by_venue.remove(messages)
            self._by_person.remove(messages)

    async def lost(self, id: str) -> None:
        chat = self._chat
        for row in await chat.store.messages(id):
            posted, found = posted_as(row, chat.background.now()), await chat.accounts.fetch([row.player])
            farewell = notices.broken(translator_for(found[0].language if found else chat.accounts.language))
            main = row.slot in (GroupMessage.KIND, RackMessage.KIND)
            chat.outbox.refresh(Note(posted.address, farewell if main else None, posted), Urgency.VIEW)
            await chat.store.drop_message(row.table, row.slot, row.player)

    def honoured(self, table: Table) -> None:
        """The standings gain two lines, which is worth an edit but no new message."""
        if messages := self.tables.get(table.id):
            for slot in messages.group, *(person.rack for person in messages.people.values()):
                if slot.posted or slot.sending:
                    slot.refresh(Urgency.CHORE)

    # Listening to people and venues.

    def account_changed(self, account: Account) -> None:
        for messages in self._by_person[account.id]:
            if account.id in messages.people:
                messages.reword()

    def blocked_by(self, player: int) -> None:
        for messages in self._by_person[player]:
            if person := messages.people.get(player):
                person.rack.mark_chat_shut()

    def attention_changed(self, id: str, player: int) -> None:
        """Whoever turns from the page finds the chat as it would have been."""
        if (messages := self.tables.get(id)) is None or (person := messages.people.get(player)) is None:
            return
        table = messages.table
        if messages.shown.out_of_reach(player):
            messages.refresh(Urgency.VIEW)  # Everybody's screen says whether they are waited for.
        if table.in_lobby:
            return
        if person.rack.on_page:
            person.rack.clear_pending()
        else:
            person.rack.refresh(Urgency.VIEW)
            for slot in person:
                if slot.posted or (slot is person.vote and table.voting) or slot is person.request:
                    slot.refresh(Urgency.VIEW)
            messages.ring(player)

    def queue_changed(self, venue: str) -> None:
        async def show() -> None:
            with suppress(StoreError):
                for messages in self._by_venue[venue]:
                    await self._read_queue(messages)
                    if not messages.table.closure:
                        messages.refresh(Urgency.VIEW)

        self._chat.background.spawn(show())

    def venue_changed(self, venue: Venue) -> None:
        for messages in self._by_venue[venue.key]:
            if messages.shown.venue is venue:
                for slot in messages.group, messages.vote, messages.request:
                    if slot.posted and slot.posted.address != venue.address:
                        slot.posted = None
                messages.reword()

    def dismiss(self, player: int) -> None:
        """Take a forgotten person's name off every table, and their messages down."""
        for messages in self._by_person[player]:
            if player in messages.people:
                messages.forgotten.add(player)
                messages.remove(player)
                messages.reword()

    # What a change touches.

    def _follow(self, messages: TableMessages, before: Table | None, table: Table) -> None:
        metrics.MOVES.inc(bool(before and before.turn and before.match is not table.match))
        with_a_chat = [person for person in messages.people.values() if not person.rack.account.guest]
        venue = messages.shown.venue
        in_a_chat = with_a_chat or (venue and venue.address.platform in self._chat.platforms)
        if in_a_chat and (before is None or _looks(before) != _looks(table)):
            new_chapter = before is None or _chapter(before) != _chapter(table)
            self._update_group(messages, before, Urgency.RESULT if new_chapter else Urgency.VIEW)
            for person in with_a_chat:
                self._update_rack(messages, person.rack, before, new_chapter)
        for person in with_a_chat:
            self._update_own(messages, person, before)
        for player in sorted(messages.people.keys() - table.people):
            if not any(slot.posted or slot.order or slot.sending for slot in messages.people[player]):
                messages.remove(player)
        if before:
            self._update_vote(messages, before)
            self._update_requests(messages, before)
            if before.host != table.host and not table.closure:
                self._tell_new_host(messages)

    def _update_group(self, messages: TableMessages, before: Table | None, urgency: Urgency) -> None:
        shown, table = messages.shown, messages.table
        if before is None or table.match is None or shown.quiet or shown.group is None:
            messages.group.refresh(urgency)
        elif table.closure:
            news = table.progress.played and table.closure is not Closure.IDLE and not before.closure
            messages.group.refresh(urgency, anew=news)
        elif table.progress.hands_ended > before.progress.hands_ended and table.match.hand_over:
            messages.group.refresh(Urgency.VIEW)
            result = ResultMessage(messages.group, table.match)
            self._chat.outbox.refresh(result, Urgency.RESULT)
        else:
            messages.group.refresh(urgency)

    def _update_rack(
        self, messages: TableMessages, rack: RackMessage, before: Table | None, new_chapter: bool
    ) -> None:
        table, urgency = messages.table, Urgency.RESULT if new_chapter else Urgency.VIEW
        if rack.player in table.watchers and before and before.door == table.door:
            rack.refresh(Urgency.CHORE)
            return
        if before is None:
            rack.refresh(urgency)
            return
        seated = rack.player in table.players
        if new_chapter and not (before.in_play and table.turn):
            rack.page = ""
        if seated and table.progress.hands_ended > before.progress.hands_ended:
            self._chat.accounts.note(rack.account, **{TIPS[table.rules.options.game]: False})
        dealt, overdue = before.in_lobby and table.in_play, table.timer.overdue > before.timer.overdue
        called = rack.player not in before.players and table.in_lobby
        offered = rack.player in table.expected and rack.player not in before.expected
        passed_over = rack.player in table.door.passed_over and rack.player not in before.door.passed_over
        if (seated and (dealt or called or overdue)) or offered or passed_over:
            rack.refresh(urgency, anew=not (rack.shut or self._notifier.looking(rack)))
        elif new_chapter or not self._spared(rack, before, table):
            rack.refresh(urgency)

    def _spared(self, rack: RackMessage, before: Table, table: Table) -> bool:
        """A chat that has had a flood wait does without the moves between two computers."""
        in_between = turns.computer_to_move(before) and turns.computer_to_move(table)
        return in_between and self._chat.outbox.slowed(private_chat(rack.account))

    def _update_own(self, messages: TableMessages, person: PersonMessages, before: Table | None) -> None:
        """What only this person's messages follow: their turn, their moves in it, their clock."""
        table, rack = messages.table, person.rack
        if table.awaited == rack.player:
            new_turn = before is None or (before.awaited, before.turn) != (table.awaited, table.turn)
            if new_turn or (before and before.match is not table.match):
                rack.mark_pending()
            if new_turn:
                self._notifier.start_turn(messages, person)
            self._notifier.watch_clock(messages, person)
        if before and (at := table.find(rack.player)) is not None and not before.in_lobby:
            was, seat = before.seats[at], table.seats[at]
            if (was.ready, was.missed, was.out_of_sight) != (seat.ready, seat.missed, seat.out_of_sight):
                rack.refresh(Urgency.VIEW)
        if before and before.awaited == rack.player and before.turn != table.turn and not before.voting:
            person.vote.read = table.vote
            if person.vote.posted:
                person.vote.refresh(Urgency.TIDY)
        if before and (before.seats is not table.seats or table.timer.overdue):
            self._notifier.follow_absence(person, before, table)
        for alert in person.mention, person.warning:
            if (alert.posted or alert.sending) and not alert.current:
                alert.refresh(Urgency.RESULT)

    def _update_vote(self, messages: TableMessages, before: Table) -> None:
        table = messages.table
        if before.vote != table.vote or (table.voting and _looks(before) != _looks(table)):
            for slot in messages.vote, *(person.vote for person in messages.people.values()):
                slot.refresh(Urgency.RESULT, anew=table.voting and not before.voting)

    def _update_requests(self, messages: TableMessages, before: Table) -> None:
        table = messages.table
        if before.door.requests != table.door.requests or (
            table.door.requests and _looks(before) != _looks(table)
        ):
            for slot in messages.request, *(person.request for person in messages.people.values()):
                slot.refresh(Urgency.RESULT)

    def _tell_new_host(self, messages: TableMessages) -> None:
        shown, host = messages.shown, messages.table.host
        if (account := shown.accounts.get(host)) is None or (messages.table.alone and messages.table.in_play):
            return
        if self._chat.attention.on_page(messages.table.id, host):
            return
        context = shown.context(account)
        text = context.words("you-host-match" if context.dealt else "you-host-lobby")
        if host not in shown.shut:
            self._chat.outbox.refresh(Note(private_chat(account), notices.line(text)), Urgency.RESULT)
        elif shown.group and shown.can_mention(host):
            self._chat.outbox.refresh(
                Note(shown.group, notices.mention(context, account.user, text)), Urgency.RESULT
            )

    def _redraw_after_restart(self, messages: TableMessages) -> None:
        """The last change before a crash may not have been shown."""
        table = messages.table
        messages.refresh(Urgency.TIDY if table.timer.deadline else Urgency.CHORE)
        for slot in messages:
            if slot.posted or (isinstance(slot, PollMessage) and (table.voting or asking.pending(table))):
                slot.refresh(Urgency.RESULT if table.voting else Urgency.CHORE)
        if table.timer.deadline and (person := messages.people.get(table.awaited or 0)):
            person.rack.refresh(Urgency.RESULT)
            self._notifier.watch_clock(messages, person)
            if not table.timer.seen:
                messages.ring(person.rack.player, Urgency.RESULT)

    # Taking up a table.

    async def _load(self, table: Table) -> TableMessages:
        chat = self._chat
        messages = TableMessages(ShownTable(chat, table, await chat.venues.get(table.venue)))
        rows = {(row.slot, row.player): row for row in await chat.store.messages(table.id)}
        await self._add_people(messages, table.people | {player for _, player in rows if player})
        await self._read_queue(messages)
        for slot in messages:
            if row := rows.get((slot.KIND, slot.player)):
                slot.posted = posted_as(row, chat.background.now())
        return messages

    async def _read_queue(self, messages: TableMessages) -> None:
        venue, queues = messages.table.venue, self._chat.queues
        found = {account.id: account for account in await self._chat.accounts.fetch(queues.of(venue))}
        messages.shown.queue = {player: found[player] for player in queues.of(venue) if player in found}

    async def _add_people(self, messages: TableMessages, people: set[int]) -> None:
        if missing := people - messages.people.keys() - messages.forgotten:
            for account in sorted(await self._chat.accounts.fetch(missing), key=lambda account: account.id):
                messages.add(account)
            messages.forgotten |= missing - messages.people.keys()
            if self.tables.get(messages.table.id) is messages:
                self._by_person.file(messages, set(messages.people))


def _chapter(table: Table) -> tuple[object, ...]:
    """Changes with each deal, result and closing."""
    return table.closure, table.parked, table.public, table.match and table.match.number, table.turn is None


_SHOWN_OF_A_SEAT = attrgetter("player", "presence", "kept_for", "wants_other_side", "counts_it", "regular")


def _looks(table: Table) -> tuple[object, ...]:
    """What other people's screens follow. A draw is not in it, nor is talk: they wait for a discard."""
    match = table.match
    seats = [(*_SHOWN_OF_A_SEAT(seat), seat.kept_until is None) for seat in table.seats]
    scores = match and [match.score_of(at) for at in range(len(seats))]
    waiting = table.watchers, table.door, (table.host_wait and table.host_wait.over) or False
    return _chapter(table), table.turn, table.host, table.rules, table.timer.overdue, seats, scores, waiting
