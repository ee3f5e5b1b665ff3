"""A table's messages in its group."""

import asyncio

from bot.chat.delivery.slots import Screen, Slot, Urgency
from bot.chat.messages.rack import Build
from bot.chat.messages.shown import ShownTable, TableSlot
from bot.chat.platform import Address
from bot.chat.screens import notices, overlays
from bot.chat.screens.page import as_notice
from bot.core.rules.game import Game
from bot.play.pages.results import announcement

PAGE_OPEN = 45


class GroupMessage(TableSlot):
    KIND = "table"

    def __init__(self, shown: ShownTable) -> None:
        super().__init__(shown)
        self.page: Build | None = None
        """One of the host's, which takes a lobby's place for a moment."""
        self._page_timer: asyncio.TimerHandle | None = None

    def destination(self) -> Address | None:
        """A table that has left its group still has its last message there to put right."""
        venue = self.of.venue
        return self.of.group or (venue.address if self.posted and venue and not venue.shut else None)

    def build(self) -> Screen | None:
        shown, context = self.of, self.of.context()
        match = shown.table.match
        if shown.table.moved_to_private:
            return notices.moved_to_private(context)
        if match:
            return shown.match_for(context, match)
        if shown.table.closure and not self.posted:
            return None
        screen = shown.in_place_of_board(context)
        if screen and self.page and shown.table.in_lobby:
            return overlays.laid_over(context, screen, self.page(context.words))
        return screen

    def turn_page(self, page: Build | None) -> None:
        """Other pages hide a lobby's Join button, so they turn back when the host stops tapping."""

        def turn_back() -> None:
            self.page = None
            self.refresh(Urgency.RESULT)

        if self._page_timer:
            self._page_timer.cancel()
        background = self.of.chat.background
        self.page = page
        self._page_timer = background.at(background.now() + PAGE_OPEN, turn_back) if page else None

    def forbidden(self, address: Address) -> None:
        if (venue := self.of.venue) and venue.address == address:
            self.of.chat.venues.set_shut(venue, True)


class ResultMessage(Slot):
    """A hand's result as a new message, after which the live table moves below it."""

    def __init__(self, table: GroupMessage, match: Game) -> None:
        super().__init__()
        self._table = table
        self._context = table.of.context()
        self._match = match

    @property
    def address(self) -> Address | None:
        return self._table.of.group

    def screen(self) -> Screen:
        return as_notice(announcement(self._context, self._match))

    def delivered(self, screen: Screen) -> None:
        self._table.refresh(Urgency.RESULT, anew=True)
