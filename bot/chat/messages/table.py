"""All the messages of one table."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass

from bot.chat.delivery.slots import Urgency
from bot.chat.messages.alerts import ClockWarning, SeatRequestMessage, TurnMention, VoteMessage
from bot.chat.messages.group import GroupMessage
from bot.chat.messages.rack import RackMessage
from bot.chat.messages.shown import ShownTable, TableSlot
from bot.core.tables.table import Table
from bot.people.accounts import Account


@dataclass(eq=False, slots=True)
class PersonMessages:
    rack: RackMessage
    mention: TurnMention
    warning: ClockWarning
    vote: VoteMessage
    request: SeatRequestMessage
    ring_timer: asyncio.TimerHandle | None = None
    warning_timer: asyncio.TimerHandle | None = None

    def __iter__(self) -> Iterator[TableSlot]:
        return iter((self.rack, self.mention, self.warning, self.vote, self.request))


class TableMessages:
    def __init__(self, shown: ShownTable) -> None:
        self.shown = shown
        self.group = GroupMessage(shown)
        self.vote = VoteMessage(shown)
        self.request = SeatRequestMessage(shown)
        self.people: dict[int, PersonMessages] = {}
        self.forgotten: set[int] = set()

    @property
    def table(self) -> Table:
        return self.shown.table

    def __iter__(self) -> Iterator[TableSlot]:
        yield from (self.group, self.vote, self.request)
        for person in self.people.values():
            yield from person

    def add(self, account: Account) -> None:
        if account.id not in self.people:
            rack = RackMessage(self.shown, account, self._lost)
            self.shown.accounts[account.id] = account
            self.people[account.id] = PersonMessages(
                rack,
                TurnMention(rack),
                ClockWarning(rack),
                VoteMessage(self.shown, account),
                SeatRequestMessage(self.shown, account),
            )

    def remove(self, player: int) -> None:
        """Take all their messages down."""
        del self.shown.accounts[player]
        self.shown.shut.discard(player)
        for slot in self.people.pop(player):
            if slot.posted:
                self.shown.chat.outbox.retire(slot.posted)
                slot.posted = None

    def refresh(self, urgency: Urgency) -> None:
        self.group.refresh(urgency)
        for player, person in self.people.items():
            person.rack.refresh(Urgency.CHORE if player in self.table.watchers else urgency)

    def reword(self) -> None:
        """A name or a language has changed, which votes and alerts must follow too."""
        self.refresh(Urgency.VIEW)
        for slot in self:
            if slot.posted and not isinstance(slot, RackMessage):
                slot.refresh(Urgency.VIEW)

    def ring(self, player: int, urgency: Urgency = Urgency.ANSWER) -> None:
        """Tell the player of their turn with a new message, if the table is waiting for them."""
        if self.table.awaited != player or (person := self.people.get(player)) is None or person.rack.on_page:
            return
        if not person.rack.shut:
            person.rack.refresh(urgency, anew=True)
        elif self.shown.can_mention(player) and person.mention.turn != self.table.turn:
            person.mention.turn = self.table.turn
            person.mention.refresh(urgency, anew=True)

    def regain(self, player: int) -> None:
        """Try the player's private chat again."""
        if player in self.shown.shut:
            self.shown.shut.remove(player)
            self.refresh(Urgency.VIEW)

    def _lost(self, rack: RackMessage) -> None:
        self.refresh(Urgency.VIEW)
        if rack.player not in self.shown.whispers:
            self.ring(rack.player)
