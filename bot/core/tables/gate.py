"""Whether a person may come to a venue's tables at all."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto

from cachetools import TTLCache

from bot.core.background import Clock
from bot.core.rules.game import Refused
from bot.core.store.clubs import Clubs
from bot.core.store.invitations import Invitations
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Table

CONFIRMED_FOR = 30
"""Seconds for which a platform's word on who is in a club stands, so that turning pages costs no calls."""


class Membership(Enum):
    ADMIN = auto()
    MEMBER = auto()
    OUTSIDER = auto()
    BANNED = auto()
    UNKNOWN = auto()
    """The bot is shut out of the group, or got no answer."""


MembershipOf = Callable[[str, int], Awaitable[Membership]]
"""Of a player in a venue's group. It may ask the platform, so it is never called under a lock."""


@dataclass(frozen=True, slots=True)
class Applicant:
    player: int
    in_group: bool = False
    """They are asking from inside the table's group, which shows that they belong to it."""
    guest: bool = False

    def as_seated(self, *, belongs: bool) -> dict[str, bool]:
        """Their seat's flags, given what `Gate.admit` has said."""
        return {"guest": self.guest, "regular": self.guest and belongs, "outsider": not belongs}


class Gate:
    def __init__(
        self, clubs: Clubs, invitations: Invitations, membership_of: MembershipOf, now: Clock
    ) -> None:
        self._clubs, self._invitations, self._membership_of = clubs, invitations, membership_of
        self._confirmed = TTLCache[tuple[str, int], Membership](10_000, CONFIRMED_FOR, now)

    async def in_club(self, venue: str, player: int) -> bool:
        """Whether they are a regular of the venue's club, or a member whom its platform confirms."""
        club = await self._clubs.id_of(venue)
        if club is None or await self._clubs.is_barred(club, player):
            return False
        if await self._clubs.is_regular(club, player):
            return True
        return await self._confirm(venue, player) in (Membership.ADMIN, Membership.MEMBER)

    async def is_admin(self, venue: str, player: int) -> bool:
        """Of the venue's chat, wherever they are asking from."""
        return await self._confirm(venue, player) is Membership.ADMIN

    async def admit(self, venue: str, who: Applicant, *, invited: bool = False) -> bool:
        """Raises `Refused`, or says whether they are a member or a regular rather than being only invited."""
        if await self._clubs.is_barred(venue, who.player):
            raise Refused(Denied.BARRED)
        if who.guest and await self._clubs.is_regular(venue, who.player):
            return True
        if who.guest and await self._clubs.forbids_guests(venue):
            raise Refused(Denied.NO_GUESTS)
        membership = Membership.MEMBER if who.in_group else await self._membership_of(venue, who.player)
        if membership is Membership.BANNED or (membership is Membership.OUTSIDER and not invited):
            raise Refused(Denied.NOT_IN_GROUP)
        return membership is not Membership.OUTSIDER and not who.guest

    async def is_invited(self, table: Table, player: int) -> bool:
        """Whoever has been let in once stays invited to that seat, even if the invitation is replaced."""
        if any(seat.invited for seat in table.seats if player in (seat.player, seat.kept_for)):
            return True
        return table.id in await self._invitations.tables_of(player)

    async def _confirm(self, venue: str, player: int) -> Membership:
        if (membership := self._confirmed.get((venue, player))) is None:
            try:
                membership = await self._membership_of(venue, player)
            except Refused:
                membership = Membership.UNKNOWN
            self._confirmed[venue, player] = membership
        return membership
