"""From a socket's first message to a person and their table."""

import secrets
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.buckets import Buckets
from bot.core.rules.game import Refused
from bot.core.store.database import StoreError
from bot.core.store.tokens import Kind
from bot.core.tables import lobby
from bot.core.tables.admission import Applicant
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Table
from bot.core.tables.timing import DAY
from bot.people.accounts import GUESTS, Account
from bot.people.addresses import Address, Place
from bot.people.names import tidy_name
from bot.people.venues import Venue
from bot.web.launches import CLOCKS_DIFFER, LAUNCH_LIFE, CheckActivity, Launch, Unanswered, telegram_launch
from bot.web.limits import Limits
from bot.web.refusals import Declined
from bot.web.services import WebServices
from bot.web.tabs import Entrance
from bot.web.wire import Hello

TOKEN_LIFE = 7 * DAY
GUEST_TOKEN_LIFE = 90 * DAY
"""From its last use. A guest has no other way back, and is forgotten when it lapses."""
FORGOTTEN_AT_ONCE = 50


@dataclass(frozen=True, slots=True)
class Platforms:
    """What their launches are checked with."""

    telegram_token: str | None = None
    discord_client: str = ""
    check_activity: CheckActivity | None = None


class Entry(NamedTuple):
    account: Account
    token: str
    table: str | None
    venue: Venue | None


class SignIn:
    def __init__(self, services: WebServices, platforms: Platforms, limits: Limits) -> None:
        self._services = services
        self._platforms = platforms
        self._tokens, self._now = services.tokens, services.now
        self._sign_ins = Buckets(limits.sign_ins, self._now)
        self._new_guests = Buckets(limits.new_guests, self._now)
        self._wrong_invitations = Buckets(limits.wrong_invitations, self._now)
        self._activity_launches = Buckets(limits.activity_launches, self._now)

    async def enter(self, hello: Hello, entrance: Entrance, address: str | None) -> Entry:
        """`address` is None for the operator's own machine. Raises `Refused`."""
        if address and not self._sign_ins.take(address):
            raise Refused(Declined.TOO_FAST)
        known = await self._holder(hello.token)
        account, venue = await self._launched(hello, known)
        invited_to = await self._invited_to(hello, account, address)
        account = account or await self._new_guest(hello, entrance, invited_to, address)
        token = hello.token if hello.token and account is known else await self._new_token(account)
        if invited_to and account.id not in invited_to.players:
            who = Applicant(account.id, invited=True, guest=account.guest)
            await self._services.admission.join(invited_to.id, who)
        return Entry(
            account, token, invited_to.id if invited_to else await self._table(hello, account, venue), venue
        )

    async def forget_the_lapsed(self) -> None:
        """Now, and again every hour."""
        services = self._services
        with suppress(StoreError):
            lapsed = await self._tokens.expire(self._now(), GUESTS, FORGOTTEN_AT_ONCE)
            for account in await services.accounts.fetch(lapsed):
                if not services.tabs.of(account.id):
                    await services.admission.withdraw(account.id)
                    await services.accounts.forget(account)
        services.background.at(
            self._now() + DAY / 24, lambda: services.background.spawn(self.forget_the_lapsed())
        )

    async def _holder(self, token: str | None) -> Account | None:
        holder = token and await self._tokens.holder(Kind.RECONNECT, token, self._now())
        if not (token and holder and (found := await self._services.accounts.fetch([holder.player]))):
            return None
        if (renewed := self._expiry(found[0])) > holder.expires_at + DAY:
            await self._tokens.extend(token, renewed)
        return found[0]

    async def _launched(self, hello: Hello, known: Account | None) -> tuple[Account | None, Venue | None]:
        """A fresh launch outranks a stored token, which may be another person's who shares the browser."""
        if hello.link is not None:
            return await self._linked(hello.link, hello.table, known), None
        if hello.telegram is None and hello.activity is None:
            return known, None
        if (launch := await self._checked(hello)) is None:
            raise Refused(Declined.EXPIRED)
        # A Mini App that is reloaded sends its old launch again, along with the token that it was given.
        again = known is not None and (known.platform, known.user) == (launch.platform, launch.user)
        if not (await self._spend(launch) or again):
            raise Refused(Declined.EXPIRED)
        account = await self._services.accounts.sign_in(
            launch.platform, launch.user, launch.name, launch.language
        )
        if launch.channel is None:
            return account, None
        return account, await self._services.venues.at(Address(launch.platform, Place.GROUP, launch.channel))

    async def _spend(self, launch: Launch) -> bool:
        if launch.stale:
            return False
        return not launch.proof or await self._tokens.first_use(
            launch.proof, self._now() + LAUNCH_LIFE + CLOCKS_DIFFER
        )

    async def _linked(self, link: str, id: str | None, known: Account | None) -> Account:
        """A spent link opens nothing itself, but does not shut out a browser that already has that table."""
        holder = await self._tokens.holder(Kind.LINK, link, self._now())
        if holder and await self._tokens.spend(link):
            known = next(iter(await self._services.accounts.fetch([holder.player])), None)
        table = await self._services.tables.get(id) if id else None
        if not (known and table and known.id in table.people):
            raise Refused(Declined.EXPIRED)
        return known

    async def _checked(self, hello: Hello) -> Launch | None:
        platforms = self._platforms
        if hello.telegram is not None:
            token = platforms.telegram_token
            return telegram_launch(hello.telegram, token, self._now()) if token else None
        if not (hello.activity and platforms.check_activity):
            return None
        # Discord bans an address that makes many failing calls.
        if not self._activity_launches.take(None):
            raise Refused(Declined.BUSY)
        try:
            return await platforms.check_activity(hello.activity.code, hello.activity.instance)
        except Unanswered:
            raise Refused(Declined.BUSY) from None

    async def _invited_to(self, hello: Hello, account: Account | None, address: str | None) -> Table | None:
        if hello.invite is None:
            return None
        if not self._wrong_invitations.has(address):
            raise Refused(Declined.TOO_FAST)
        if table := self._services.admission.invited_to(hello.invite):
            return table
        self._wrong_invitations.take(address)
        if account and await self._services.tables.of(account.id):
            return None  # The link that once seated them is their only bookmark.
        raise Refused(Declined.INVITATION_OVER)

    async def _new_guest(
        self, hello: Hello, entrance: Entrance, table: Table | None, address: str | None
    ) -> Account:
        name = tidy_name(hello.name or "")
        if table:
            # Tried first, so that nobody types a name, or leaves an account behind, for nothing.
            lobby.join(table, 0)
            if await self._services.clubs.forbids_guests(table.venue):
                raise Refused(Denied.NO_GUESTS)
            if not name:
                raise Refused(Declined.NAME_NEEDED)
        elif not entrance.guests_open_tables:
            raise Refused(Declined.EXPIRED if hello.token else Declined.NO_WAY_IN)
        if address and not self._new_guests.take(address):
            raise Refused(Declined.TOO_FAST)
        return await self._services.accounts.sign_in(GUESTS, secrets.token_hex(8), name, hello.language)

    async def _new_token(self, account: Account) -> str:
        return await self._tokens.issue(Kind.RECONNECT, account.id, self._expiry(account))

    def _expiry(self, account: Account) -> float:
        return self._now() + (GUEST_TOKEN_LIFE if account.guest else TOKEN_LIFE)

    async def _table(self, hello: Hello, account: Account, venue: Venue | None) -> str | None:
        """The one asked for if it is theirs, or else where they sit, or else the latest in their group."""
        tables = self._services.tables
        asked = await tables.get(hello.table) if hello.table else None
        if asked and account.id not in asked.people:
            asked = None
        table = asked if asked and not asked.closure else await tables.seating(account.id) or asked
        if table is None and venue:
            table = max(
                await tables.at([venue.key]), key=lambda it: (it.in_lobby, it.active_at), default=None
            )
        return table.id if table else None
