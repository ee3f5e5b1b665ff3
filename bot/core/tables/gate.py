"""Whether a person may come to a venue's tables at all."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto

from bot.core.rules.game import Refused
from bot.core.store.clubs import Clubs
from bot.core.store.invitations import Invitations
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Table


class Membership(Enum):
    MEMBER = auto()
    OUTSIDER = auto()
    BANNED = auto()


MembershipOf = Callable[[str, int], Awaitable[Membership]]
"""Of a player in a venue's group. It may ask the platform, so it is never called under a lock."""


@dataclass(frozen=True, slots=True)
class Applicant:
    player: int
    in_group: bool = False
    """They are asking from inside the table's group, which shows that they belong to it."""
    guest: bool = False


class Gate:
    def __init__(self, clubs: Clubs, invitations: Invitations, membership_of: MembershipOf) -> None:
        self._clubs, self._invitations, self._membership_of = clubs, invitations, membership_of

    async def admit(self, venue: str, who: Applicant, *, invited: bool = False) -> bool:
        """Raises `Refused`, or says whether they belong to the group rather than being only invited."""
        if await self._clubs.is_barred(venue, who.player):
            raise Refused(Denied.BARRED)
        if who.guest and await self._clubs.forbids_guests(venue):
            raise Refused(Denied.NO_GUESTS)
        membership = Membership.MEMBER if who.in_group else await self._membership_of(venue, who.player)
        if membership is Membership.BANNED or (membership is Membership.OUTSIDER and not invited):
            raise Refused(Denied.NOT_IN_GROUP)
        return membership is Membership.MEMBER and not who.guest

    async def is_invited(self, table: Table, player: int) -> bool:
        """Whoever has been let in once stays invited to that seat, even if the invitation is replaced."""
        if any(seat.invited for seat in table.seats if player in (seat.player, seat.kept_for)):
            return True
        return table.id in await self._invitations.tables_of(player)
