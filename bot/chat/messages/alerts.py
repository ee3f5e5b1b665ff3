"""Short messages that ring a phone, and go again when their moment has passed."""

from abc import abstractmethod

from bot.chat.delivery.slots import Screen
from bot.chat.messages.rack import RackMessage
from bot.chat.messages.shown import TableSlot
from bot.chat.platform import Address, Place
from bot.chat.screens import notices
from bot.chat.screens.alerts import call_back
from bot.chat.screens.page import as_notice
from bot.core.tables.table import Turn, Vote
from bot.people.translator import translator_for
from bot.people.venues import private_chat
from bot.people.wording.absence import absence, last_warning
from bot.people.wording.context import TableContext
from bot.play.pages import polls
from bot.play.pages.blocks import Page
from bot.play.views.seating import Seating


class TurnAlert(TableSlot):
    def __init__(self, rack: RackMessage) -> None:
        super().__init__(rack.of, rack.account)
        self.rack = rack
        self.turn: Turn | None = None
        """The last one that it was raised for."""

    @property
    def current(self) -> bool:
        table = self.of.table
        return table.awaited == self.player and table.turn == self.turn and self.player in self.of.accounts


class TurnMention(TurnAlert):
    """Rings a player whose rack cannot: it is a whisper, or nowhere yet."""

    KIND = "nudge"

    def destination(self) -> Address | None:
        return self.of.group

    def build(self) -> Screen | None:
        if not self.current:
            return None
        context = self.of.context(self.reader)
        return notices.mention(context, self.rack.account.user, context.words("nudge"))

    def delivered(self, screen: Screen) -> None:
        if self.current and not self.faulty:
            self.rack.mark_mentioned(self.turn)


class ClockWarning(TurnAlert):
    """Rings just before a turn is lost, and again once it is. It then stays until its player is back."""

    KIND = "warning"

    @property
    def on_page(self) -> bool:
        """Somebody who lets their time run out has probably walked away from the page."""
        return False

    @property
    def current(self) -> bool:
        return self._text() is not None

    def destination(self) -> Address | None:
        if not self.rack.shut:
            return private_chat(self.rack.account)
        return self.of.group if self.player in self.of.accounts and self.of.can_mention(self.player) else None

    def build(self) -> Screen | None:
        if (text := self._text()) is None:
            return None
        context = self.of.context(self.reader)
        if self.rack.shut:
            return notices.mention(context, self.rack.account.user, text)
        return call_back(context, text)

    def forbidden(self, address: Address) -> None:
        if address.place is Place.PRIVATE:
            self.rack.mark_chat_shut()

    def _text(self) -> str | None:
        table, words = self.of.table, translator_for(self.language)
        if (at := table.find(self.player)) is None or self.player not in self.of.accounts:
            return None
        seat = table.seats[at]
        return last_warning(words, table, seat) if super().current else absence(words, table, seat)


class PollMessage(TableSlot):
    """A question for the players: one in the group, and one for each of them."""

    def destination(self) -> Address | None:
        if self.reader is None:
            return self.of.group
        return None if self.player in self.of.shut else private_chat(self.reader)

    def build(self) -> Screen | None:
        if self.reader and self.player not in self.of.table.players:
            return None
        context = self.of.context(self.reader)
        if (page := self.page(context, self.of.seating(context, self.reader))) is None:
            return None
        return as_notice(page)

    @abstractmethod
    def page(self, context: TableContext, seating: Seating) -> Page | None: ...


class VoteMessage(PollMessage):
    KIND = "vote"
    read: Vote | None = None
    """A vote whose end its reader has moved on from, so that it need not stand below their rack."""

    def page(self, context: TableContext, seating: Seating) -> Page | None:
        return polls.vote(context, seating.vote) if seating.vote and self.of.table.vote != self.read else None


class SeatRequestMessage(PollMessage):
    KIND = "request"

    def page(self, context: TableContext, seating: Seating) -> Page | None:
        return polls.seat_request(context, seating)
