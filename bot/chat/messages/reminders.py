"""Telling those who asked, once, that their chat's next table has opened."""

from bot.chat.delivery.slots import Note, Urgency
from bot.chat.messages.shown import Chat
from bot.chat.screens.page import as_notice
from bot.core.store.clubs import Clubs
from bot.core.tables.listeners import TableListener
from bot.core.tables.table import Table
from bot.people.translator import translator_for
from bot.people.venues import private_chat
from bot.play.pages.lobby import table_opened


class Reminders(TableListener):
    def __init__(self, chat: Chat, clubs: Clubs) -> None:
        self._chat = chat
        self._clubs = clubs

    async def changed(self, before: Table | None, table: Table) -> None:
        if before is None and table.in_lobby:
            self._chat.background.spawn(self._tell(table))

    async def _tell(self, table: Table) -> None:
        venue = await self._chat.venues.get(table.venue)
        accounts = await self._chat.accounts.fetch(await self._clubs.take_reminders(table.venue))
        for account in accounts:
            if venue and account.id not in table.people:
                page = table_opened(translator_for(account.language), table.id, table.rules, venue.title)
                screen = as_notice(page)
                self._chat.outbox.refresh(Note(private_chat(account), screen), Urgency.VIEW)
