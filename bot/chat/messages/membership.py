"""Whether a player belongs to a venue's group, as its platform says."""

from collections.abc import Mapping
from enum import StrEnum

from bot.chat.platform import Failure, Person, Platform
from bot.core.rules.game import Refused
from bot.core.tables.gate import Membership
from bot.people.accounts import Accounts
from bot.people.venues import Venues


class Unanswered(StrEnum):
    CANNOT_CHECK = "cannot-check"


async def membership_of(
    platforms: Mapping[str, Platform], venues: Venues, accounts: Accounts, key: str, player: int
) -> Membership:
    venue, found = await venues.get(key), await accounts.fetch([player])
    if venue is None or venue.shut:
        return Membership.UNKNOWN
    if not found or found[0].platform != venue.address.platform or found[0].platform not in platforms:
        return Membership.OUTSIDER
    person = Person(found[0].platform, found[0].user, found[0].name)
    try:
        standing = await platforms[person.platform].standing(venue.address, person)
    except Failure:
        raise Refused(Unanswered.CANNOT_CHECK) from None
    return Membership[standing.name]
