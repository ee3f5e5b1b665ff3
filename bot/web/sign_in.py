"""From a socket's first message to a person and their table."""

import secrets
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bot.core.buckets import Buckets
from bot.core.rules.game import Refused
from bot.core.store.tokens import Token, Way
from bot.core.tables.gate import Applicant
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Table
from bot.core.tables.timing import DAY
from bot.people.accounts import GUESTS, Account
from bot.people.names import tidy_name
from bot.people.translator import translator_for
from bot.people.venues import Venue
from bot.play.actor import Actor
from bot.play.pages import browsers as pages
from bot.web.callers import Caller
from bot.web.credentials import Credentials, Held, Proof
from bot.web.launches import Platforms
from bot.web.limits import Limits
from bot.web.refusals import Declined
from bot.web.services import WebServices
from bot.web.tabs import Entrance
from bot.web.wire import OTHER_TOKENS, Hello, Json

TOKEN_LIFE = 7 * DAY
GUEST_TOKEN_LIFE = 90 * DAY
"""From its last use. A guest has no other way back, and is forgotten when it lapses."""
RENEWED_BY_USE = Way.LAUNCH, Way.LOCAL
"""A link or a code can be passed on, so a member's token that came of one has a last day."""


class Entry(NamedTuple):
    who: Held
    others: list[Held]
    """The other people whom the browser should go on remembering."""
    table: str | None
    venue: Venue | None
    invited: bool
    """They came by an invitation, and have no seat at its table yet."""

    def welcome(self) -> Json:
        others = [each.secret for each in self.others]
        return {"type": "welcome", "token": self.who.secret, "others": others, "invited": self.invited}

    def as_other(self, account: Account) -> "Entry":
        """The same browser, as one of the other people whom it remembers."""
        (other,) = (each for each in self.others if each.account is account)
        return Entry(
            other, [self.who, *(each for each in self.others if each is not other)], None, None, False
        )


class SignIn:
    def __init__(self, services: WebServices, platforms: Platforms, limits: Limits) -> None:
        self._services = services
        self._credentials = Credentials(services, platforms, limits)
        self._tokens, self._now = services.tokens, services.now
        self._sign_ins = Buckets(limits.sign_ins, self._now)
        self._new_guests = Buckets(limits.new_guests, self._now)

    async def enter(self, hello: Hello, entrance: Entrance, caller: Caller) -> Entry:
        """Raises `Refused`."""
        held = await self._credentials.held(hello)
        proof = await self._credentials.proof(hello, held, caller)
        invited_to = await self._invited_to(hello)
        account = proof.account if proof else _remembered(held, invited_to)
        # Many people may share an address, so it limits only those who are nobody yet.
        if caller.address and not self._sign_ins.take(account.id if account else caller.address):
            raise Refused(Declined.TOO_FAST)

        if account is None:
            account = await self._new_guest(hello, entrance, invited_to, caller.address)
        elif invited_to and account.chooses_name and not account.name:
            await self._services.accounts.rename(account, _typed_name(hello))
        # The token comes first, since only a guest who has one is ever erased for staying away.
        who, venue = await self._token_for(account, held, proof, caller), proof.venue if proof else None
        if invited_to and account.id not in invited_to.players:
            applicant = Applicant(account.id, guest=account.guest)
            invited_to = await self._services.admission.accept_invitation(invited_to.id, applicant)

        table = invited_to.id if invited_to else await self._table(hello, account, venue)
        invited = invited_to is not None and account.id not in invited_to.players
        return Entry(who, _still_remembered(account, held), table, venue, invited)

    async def _token_for(
        self, account: Account, held: Sequence[Held], proof: Proof | None, caller: Caller
    ) -> Held:
        """The one that the browser has for this person, renewed if it may be, or else a new one."""
        now = self._services.background.wall()
        full_life = now + (GUEST_TOKEN_LIFE if account.guest else TOKEN_LIFE)
        proved_until = min(full_life, proof.good_until) if proof else now
        if own := next((each for each in held if each.account is account), None):
            until = full_life if account.guest or own.token.way in RENEWED_BY_USE else proved_until
            if until > own.token.expires_at + DAY:
                return own._replace(token=await self._tokens.extend(own.token, until))
            return own
        way, until = proof.way if proof else Way.GUEST, full_life if account.guest else proved_until
        secret, token = await self._tokens.issue(account.id, way, caller.device, now, until)
        if way in (Way.LINK, Way.CODE):
            self._tell_owner(account, token)
        return Held(account, secret, token)

    def _tell_owner(self, account: Account, token: Token) -> None:
        self._services.send_privately(account, partial(pages.entered, token=token))
        for browser in self._services.browsers.of(account.id):
            browser.tell(pages.entry_line(translator_for(account.language), token))

    async def _invited_to(self, hello: Hello) -> Table | None:
        """A link's secret cannot be guessed, so wrong ones need no limit of their own."""
        if hello.invite is None:
            return None
        found = await self._services.admission.invitations.with_secret(hello.invite)
        table = await self._services.tables.get(found.table) if found else None
        return table if table and not table.closure else None

    async def _new_guest(
        self, hello: Hello, entrance: Entrance, table: Table | None, address: str | None
    ) -> Account:
        name = tidy_name(hello.name or "")
        if table:
            # Tried first, so that nobody types a name, or leaves an account behind, for nothing.
            if await self._services.clubs.forbids_guests(table.venue):
                raise Refused(Denied.NO_GUESTS)
            name = _typed_name(hello)
        elif hello.invite is not None:
            raise Refused(Declined.INVITATION_OVER)
        elif not entrance.guests_open_tables:
            raise Refused(Declined.EXPIRED if hello.token else Declined.NO_WAY_IN)
        if address and not self._new_guests.take(address):
            raise Refused(Declined.TOO_FAST)
        return await self._services.accounts.sign_in(GUESTS, secrets.token_hex(8), name, hello.language)

    async def _table(self, hello: Hello, account: Account, venue: Venue | None) -> str | None:
        """The one asked for if it is theirs, or else where they sit, or else the latest in their group."""
        tables = self._services.tables
        asked = await tables.get(hello.table) if hello.table else None
        if asked and not await Actor(self._services, account, venue).may_see(asked):
            asked = None
        table = asked if asked and not asked.closure else await tables.seating(account.id) or asked
        if table is None and venue:
            table = max(
                await tables.at([venue.key]), key=lambda it: (it.in_lobby, it.active_at), default=None
            )
        return table.id if table else None


def _remembered(held: Sequence[Held], invited_to: Table | None) -> Account | None:
    """Who the browser was last, unless it has also been someone who has a seat where it is invited."""
    known = [each.account for each in held]
    seated = [each for each in known if invited_to and invited_to.find(each.id) is not None]
    return next(iter(seated or known), None)


def _typed_name(hello: Hello) -> str:
    if not (name := tidy_name(hello.name or "")):
        raise Refused(Declined.NAME_NEEDED)
    return name


def _still_remembered(account: Account, held: Sequence[Held]) -> list[Held]:
    """Every guest, who has no other way back, but one member at most: the next must not inherit a rack."""
    others = {each.account.id: each for each in held if each.account is not account}.values()
    members = [each for each in others if not each.account.guest][: 1 if account.guest else 0]
    return [*(each for each in others if each.account.guest), *members][:OTHER_TOKENS]
