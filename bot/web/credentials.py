"""Who a hello proves its sender to be: by a stored token, a platform's launch, a link or a code."""

import asyncio
import logging
import secrets
from collections.abc import Sequence
from functools import partial
from math import inf
from typing import NamedTuple

from bot.core.buckets import Buckets
from bot.core.rules.game import Refused
from bot.core.store.tokens import Link, Token, Way
from bot.people.accounts import LOCAL, Account
from bot.people.addresses import Address, Place
from bot.people.venues import Venue
from bot.people.web_links import LINK_KEPT, LINK_MINUTES
from bot.play.pages import browsers as pages
from bot.web.callers import Caller
from bot.web.launches import CLOCKS_DIFFER, LAUNCH_LIFE, Launch, Platforms, Unanswered, telegram_launch
from bot.web.limits import Limits
from bot.web.refusals import AwaitingYes, Declined
from bot.web.services import WebServices
from bot.web.wire import ActivityLaunch, Hello

log = logging.getLogger(__name__)

LOOKED_UP_AT_ONCE = 2
"""So that no move queues for the database behind a crowd at the door."""


class Held(NamedTuple):
    """A working token that the browser has sent."""

    account: Account
    secret: str
    token: Token


class Proof(NamedTuple):
    account: Account
    way: Way
    venue: Venue | None = None
    """The group that the platform says they are in."""
    good_until: float = inf
    """A token made from it lasts no longer."""


class Credentials:
    def __init__(self, services: WebServices, platforms: Platforms, limits: Limits) -> None:
        self._services, self._platforms = services, platforms
        self._tokens, self._accounts = services.tokens, services.accounts
        self._looking_up = asyncio.Semaphore(LOOKED_UP_AT_ONCE)
        self._activity_launches = Buckets(limits.activity_launches, services.now)
        self._activity_launches_from = Buckets(limits.activity_launches_an_address, services.now)
        self._links_sent = Buckets(limits.links_sent, services.now)

    async def held(self, hello: Hello) -> list[Held]:
        """In the order sent. A guest's token works until the guest is erased, as they have no other way."""
        if not (sent := list(dict.fromkeys(filter(None, (hello.token, *hello.others))))):
            return []
        async with self._looking_up:
            tokens = await self._tokens.find(sent)
            found = await self._accounts.fetch({token.player for token in tokens.values()})
        accounts, now = {account.id: account for account in found}, self._services.background.wall()
        return [
            Held(account, secret, token)
            for secret, token in tokens.items()
            if (account := accounts.get(token.player)) and (account.guest or token.expires_at > now)
        ]

    async def proof(self, hello: Hello, held: Sequence[Held], caller: Caller) -> Proof | None:
        """What the page was opened with. It outranks a token, as people may share a browser."""
        known = [each.account for each in held]
        if hello.code is not None:
            return await self._by_code(hello.code, hello.claim, caller)
        if hello.link is not None:
            return await self._by_link(hello.link, hello, known, caller)
        if hello.telegram is not None:
            return await self._by_telegram(hello.telegram, hello, known)
        if hello.activity is not None:
            return await self._by_activity(hello.activity, caller)
        if caller.local_user and not held:
            return await self._by_local_chat(caller.local_user, hello)
        return None

    async def _by_code(self, typed: str, secret: str, caller: Caller) -> Proof:
        if not typed:
            raise Refused(Declined.CODE_NEEDED)
        browsers = self._services.browsers
        if not (secret and (claimed := browsers.claim(typed, secret, caller.device))):
            raise Refused(Declined.CODE_WRONG)
        handover, new = claimed
        shown_by, claim = handover.shown_by, handover.claim
        assert claim
        if not handover.allowed:
            for browser in browsers.of(shown_by.player):
                if new and browser.token.digest == shown_by.digest:
                    browser.ask(partial(pages.ask_to_let_in, claim=claim))
            raise AwaitingYes(claim.number)
        # Otherwise a stolen link could be kept alive for ever, from code to code.
        return Proof(await self._account(shown_by.player), Way.CODE, good_until=shown_by.expires_at)

    async def _by_link(self, secret: str, hello: Hello, known: Sequence[Account], caller: Caller) -> Proof:
        async with self._looking_up:
            link = await self._tokens.link(secret)
        if link is None:
            raise Refused(Declined.EXPIRED)
        account = await self._account(link.player)
        fresh = self._services.background.wall() < link.issued_at + (
            LINK_KEPT if account.guest else 60 * LINK_MINUTES
        )
        if fresh and await self._tokens.claim_link(secret, hello.claim or secrets.token_hex()):
            if account.guest and account not in known:
                await self._sign_out_the_lost(link)
            at_home = (account.platform, account.user) == (LOCAL, caller.local_user)
            return Proof(account, Way.LOCAL if at_home else Way.LINK)
        if account in known:
            return Proof(account, Way.LINK, good_until=-inf)
        raise Refused(Declined.EXPIRED if account.guest else await self._offer_link(account, hello))

    async def _sign_out_the_lost(self, link: Link) -> None:
        """A guest's link comes from an admin, in place of a browser that somebody else may now have."""
        await self._tokens.sign_out(link.player, self._services.background.wall(), but=link.digest)
        for browser in self._services.browsers.of(link.player):
            browser.sign_out()

    async def _by_telegram(self, init_data: str, hello: Hello, known: Sequence[Account]) -> Proof:
        bot_token = self._platforms.telegram_token
        if not (bot_token and (launch := telegram_launch(init_data, bot_token))):
            raise Refused(Declined.EXPIRED)
        account = await self._accounts.find(launch.platform, launch.user)
        if await self._is_fresh(launch, account):
            return Proof(await self._sign_in(launch), Way.LAUNCH)
        if account is None:
            raise Refused(Declined.EXPIRED)
        # Telegram's clients send an old launch again whenever they reload.
        if account in known:
            return Proof(account, Way.LAUNCH, good_until=-inf)
        raise Refused(await self._offer_link(account, hello))

    async def _is_fresh(self, launch: Launch, account: Account | None) -> bool:
        now = self._services.background.wall()
        if launch.signed_at > now + CLOCKS_DIFFER:
            ahead = launch.signed_at - now
            log.warning("A Telegram launch is dated %d s from now. Is the system clock behind?", ahead)
            return False
        if launch.signed_at <= now - LAUNCH_LIFE:
            return False
        # A sign-out that is dated in the future was made by a wrong clock, and would void every launch.
        signed_out_at = await self._tokens.signed_out_at(account.id) if account else -inf
        return not launch.signed_at <= signed_out_at < now + LAUNCH_LIFE

    async def _by_activity(self, activity: ActivityLaunch, caller: Caller) -> Proof:
        if (check := self._platforms.check_activity) is None:
            raise Refused(Declined.EXPIRED)
        # Discord bans an address that makes many failing calls.
        if not (self._activity_launches_from.take(caller.address) and self._activity_launches.take(None)):
            raise Refused(Declined.BUSY)
        try:
            launch = await check(activity.code, activity.instance)
        except Unanswered:
            raise Refused(Declined.BUSY) from None
        if launch is None:
            raise Refused(Declined.ACTIVITY_REFUSED)
        account, channel = await self._sign_in(launch), launch.channel
        group = (
            await self._services.venues.at(Address(launch.platform, Place.GROUP, channel))
            if channel
            else None
        )
        return Proof(account, Way.LAUNCH, group)

    async def _by_local_chat(self, user: str, hello: Hello) -> Proof:
        account = await self._accounts.find(LOCAL, user)
        account = account or await self._accounts.sign_in(LOCAL, user, "", hello.language)
        self._accounts.note(account, reachable=True)
        return Proof(account, Way.LOCAL)

    async def _offer_link(self, account: Account, hello: Hello) -> Declined:
        """Too old to let anybody in, a launch or a link still says where a new link may safely go."""
        if not (hello.send_link and (links := self._services.web_links)):
            return Declined.TOO_OLD
        # Past the limit, the last link that was sent is still in the chat.
        if self._links_sent.take(account.id):
            url = await links.personal(hello.table or "", account.id)
            self._services.send_privately(account, partial(pages.personal_link, url=url))
        return Declined.LINK_SENT

    async def _sign_in(self, launch: Launch) -> Account:
        return await self._accounts.sign_in(launch.platform, launch.user, launch.name, launch.language)

    async def _account(self, player: int) -> Account:
        if not (found := await self._accounts.fetch([player])):
            raise Refused(Declined.EXPIRED)
        return found[0]
