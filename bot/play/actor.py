"""The person behind an action, and where they are asking from."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from pydantic_core import CoreSchema, core_schema

from bot.core.rules.game import Refused
from bot.core.tables.live import Change
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Table
from bot.people.accounts import Account
from bot.people.translator import Translator, translator_for
from bot.people.venues import Venue
from bot.play.browsers import Browser
from bot.play.refusals import Declined
from bot.play.services import Services


async def _never() -> bool:
    return False


@dataclass(frozen=True, slots=True)
class Actor:
    services: Services
    account: Account
    group: Venue | None = None
    """The group that they are known to be asking from."""
    in_private: bool = True
    """Nobody else will see the answer."""
    is_admin: Callable[[], Awaitable[bool]] = _never
    """Whether they are an admin of `group`. It may ask the platform."""
    on_web: bool = False
    web_url: str = ""
    """The address at which other people can open the web page, if there is one."""
    may_open_tables: bool = True
    invited_to: str | None = None
    """The table whose invitation they have shown."""
    browser: Browser | None = None
    """The page that they are asking from. None in the chat."""

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> CoreSchema:
        """Actions have their parameters checked, but an actor is made by us and is passed on as it is."""
        return core_schema.is_instance_schema(cls)

    @property
    def player(self) -> int:
        # A channel or a nameless admin has no stored account.
        if not self.account.id:
            raise Refused(Declined.ANONYMOUS)
        return self.account.id

    @property
    def words(self) -> Translator:
        return translator_for(self.account.language)

    async def choose(self, **changes: object) -> None:
        """Store preferences of theirs."""
        if self.player:
            await self.services.accounts.choose(self.account, **changes)

    def require_group(self) -> Venue:
        if self.group is None:
            raise Refused(Declined.GROUPS_ONLY)
        return self.group

    async def within(self, venue: str) -> bool:
        """Whether they are asking from that venue's chat, in any of its topics."""
        if self.group is None or (found := await self.services.venues.get(venue)) is None:
            return False
        return found.address.whole == self.group.address.whole

    async def may_see(self, table: Table) -> bool:
        if self.account.id in table.people:
            return True
        if self.account.id in table.door.removed:
            return False
        return table.id == self.invited_to or await self.within(table.venue)

    async def table(self, id: str) -> Table:
        """An id can be forged, so a table that they may not see is one that does not exist."""
        table = await self.services.tables.get(id)
        if table is None or not await self.may_see(table):
            raise Refused(Denied.NO_TABLE)
        return table

    async def change(self, id: str, change: Change) -> Table:
        return await self.services.tables.change((await self.table(id)).id, change, by=self.account.id)
