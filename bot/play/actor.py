"""The person behind an action, and where they are asking from."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from pydantic_core import CoreSchema, core_schema

from bot.core.rules.game import Refused
from bot.core.tables.gate import Applicant
from bot.core.tables.live import Change
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Home, Table
from bot.people.accounts import GUESTS, Account
from bot.people.addresses import Place
from bot.people.translator import Translator, translator_for
from bot.people.venues import Venue
from bot.people.wording.context import TableContext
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
    """False for a guest, unless the operator lets anybody open tables. `may_open` has the exceptions."""
    browser: Browser | None = None
    """The page that they are asking from. None in the chat."""
    opens_page_in_app: bool = False
    """Their platform tells the page who has opened it, so they need no link of their own."""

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

    async def club(self, id: int | str | None = None) -> Venue:
        """That venue, or the one that they are asking from, if they belong to its club.

        A button can be forwarded, so an answer that others will see is given only in the club's own chat.
        """
        venue = self.require_group() if id is None else await self.services.venues.get(str(id))
        if venue is None or not (self.in_private or await self.within(venue.key)):
            raise Refused(Declined.NOT_IN_CLUB)
        if not self.account.id and not self.in_private:
            return venue  # A nameless admin has no account to check, and only the group sees the answer.
        if not await self.services.admission.gate.in_club(venue.key, self.player):
            raise Refused(Declined.NOT_IN_CLUB)
        return venue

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
        gate = self.services.admission.gate
        if await self.within(table.venue) or await gate.is_invited(table, self.account.id):
            return True
        return self.on_web and table.home is Home.GROUP and await gate.in_club(table.venue, self.account.id)

    async def is_regular(self, venue: str) -> bool:
        return self.account.guest and await self.services.clubs.is_regular(venue, self.player)

    async def may_open(self, venue: str | None) -> bool:
        """A table in that venue or, with none, a game against computers, as regulars and past players may."""
        if self.may_open_tables:
            return True
        if venue and await self.services.clubs.is_group(venue):
            return await self.is_regular(venue)
        services, player = self.services, self.player
        return await services.archive.has_played(player) or bool(await services.clubs.where_regular(player))

    async def table(self, id: str) -> Table:
        """An id can be forged, so a table that they may not see is one that does not exist."""
        table = await self.services.tables.get(id)
        if table is None or not await self.may_see(table):
            raise Refused(Denied.NO_TABLE)
        return table

    async def own_table(self) -> Table | None:
        """Where they sit or, failing that, the match that they last left or parked."""
        tables, player = self.services.tables, self.account.id
        table = await tables.seating(player)
        if table is None:
            own = (each for each in await tables.of(player) if each.find(player) is not None)
            here = [each for each in own if each.public or self.group is None]
            table = max(here, key=lambda each: each.active_at, default=None)
        return None if table and table.solo and self.group else table

    async def applicant(self, venue: str) -> Applicant:
        found = await self.services.venues.get(venue)
        own_page = found is not None and found.address.whole == (GUESTS, Place.GROUP, str(self.player))
        return Applicant(self.player, own_page or await self.within(venue), self.account.guest)

    async def context(self, table: Table) -> Callable[[Translator], TableContext]:
        """The table as they may know it, or as their group may if it will see the answer."""
        queue = self.services.admission.queues.of(table.venue)
        accounts = {each.id: each for each in await self.services.accounts.fetch({*table.people, *queue})}
        reader = self.account.id if self.in_private else None
        return lambda words: TableContext.of(
            table, accounts, words, reader, waiting=lambda _: False, muted=self.account.muted, queue=queue
        )

    async def change(self, id: str, change: Change) -> Table:
        return await self.services.tables.change((await self.table(id)).id, change, by=self.account.id)
