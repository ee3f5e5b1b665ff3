"""What holds for a whole club, which is a chat with all its topics, or for its server."""

import json
from collections.abc import Collection
from typing import NamedTuple

from bot.core.store.accounts import NAME
from bot.core.store.database import Database
from bot.core.store.time_zones import CLUB_VENUES

SAME_SERVER = "(platform, server) = (SELECT platform, server FROM venues WHERE id = ?1)"


class Bar(NamedTuple):
    id: int
    name: str | None
    """None if they have been forgotten."""


class Clubs:
    def __init__(self, database: Database) -> None:
        self._run = database.run

    async def id_of(self, venue: str) -> str | None:
        """A club goes by its oldest venue. None for a private chat or a person's web page."""
        ((oldest,),) = await self._run(f"SELECT min(id) FROM venues WHERE id IN {CLUB_VENUES}", (venue,))
        return str(oldest) if oldest else None

    async def is_group(self, venue: str) -> bool:
        return bool(await self._run("SELECT 1 FROM venues WHERE id = ? AND place = 'group'", (venue,)))

    async def is_on_page(self, venue: str) -> bool:
        """Whether it holds the tables that one person opens on the web page."""
        return bool(await self._run("SELECT 1 FROM venues WHERE id = ? AND platform = 'web'", (venue,)))

    async def venues_beside(self, venue: str) -> set[str]:
        """Every topic of the venue's chat."""
        return await self._venues(
            "(platform, chat) = (SELECT platform, chat FROM venues WHERE id = ?1)", venue
        )

    async def venues_on_server(self, venue: str) -> set[str]:
        return await self._venues(SAME_SERVER, venue)

    async def set_regular(self, venue: str, player: int, *, regular: bool) -> None:
        await self._run(f"DELETE FROM regulars WHERE venue IN {CLUB_VENUES} AND player = ?2", (venue, player))
        if regular:
            guest = "FROM accounts WHERE id = ?2 AND platform = 'web'"
            await self._run(f"INSERT OR IGNORE INTO regulars SELECT id, ?1 {guest}", (venue, player))

    async def is_regular(self, venue: str, player: int) -> bool:
        find = f"SELECT 1 FROM regulars WHERE player = ?2 AND venue IN {CLUB_VENUES}"
        return bool(await self._run(find, (venue, player)))

    async def regulars(self, venue: str) -> list[int]:
        find = f"SELECT DISTINCT player FROM regulars WHERE venue IN {CLUB_VENUES} ORDER BY player"
        return [player for (player,) in await self._run(find, (venue,))]

    async def where_regular(self, player: int) -> list[str]:
        return [
            venue for (venue,) in await self._run("SELECT venue FROM regulars WHERE player = ?", (player,))
        ]

    async def known_to(self, player: int, here: str | None, limit: int) -> list[str]:
        """One venue for each club that they have had to do with, beginning with those they play in most."""
        rows = await self._run(
            "SELECT id, max(weight) FROM (SELECT venue, matches AS weight FROM standings WHERE player = ?1"
            " UNION ALL SELECT venue, 0 FROM alerts WHERE player = ?1"
            " UNION SELECT club, 0 FROM daily_tries JOIN daily_deals ON daily_deals.id = deal"
            " WHERE player = ?1"
            " UNION ALL SELECT venue, 1e9 FROM regulars WHERE player = ?1 UNION ALL SELECT ?2, 1e10)"
            " CROSS JOIN venues ON id = venue WHERE place = 'group' AND platform != 'web' AND NOT bot_removed"
            " GROUP BY platform, chat ORDER BY 2 DESC, 1 LIMIT ?3",
            (player, here, limit),
        )
        return [str(id) for id, _ in rows]

    # A bar names the platform's user, not the account, so that being forgotten does not lift it.

    async def bar(self, venue: str, player: int) -> None:
        await self._run(
            "INSERT OR IGNORE INTO bars (platform, server, user_platform, user)"
            " SELECT venues.platform, server, accounts.platform, user FROM venues, accounts"
            " WHERE venues.id = ? AND accounts.id = ?",
            (venue, player),
        )

    async def lift_bar(self, venue: str, bar: int) -> None:
        await self._run(f"DELETE FROM bars WHERE {SAME_SERVER} AND id = ?2", (venue, bar))

    async def is_barred(self, venue: str, player: int) -> bool:
        theirs = "(user_platform, user) = (SELECT platform, user FROM accounts WHERE id = ?2)"
        return bool(await self._run(f"SELECT 1 FROM bars WHERE {SAME_SERVER} AND {theirs}", (venue, player)))

    async def still_welcome(self, venue: str, players: Collection[int]) -> list[int]:
        """Those who are not barred, nor guests where guests have since been forbidden."""
        guests = await self._guests_among(players) if await self.forbids_guests(venue) else []
        guests = [player for player in guests if not await self.is_regular(venue, player)]
        return [player for player in players if not (player in guests or await self.is_barred(venue, player))]

    async def invitations_of_guest(self, venue: str, player: int) -> list[str]:
        """The tables on the venue's server whose links have let this guest in."""
        if not await self._guests_among([player]):
            return []
        rows = await self._run(
            "SELECT table_id FROM invited LEFT JOIN tables ON tables.id = table_id"
            " LEFT JOIN matches ON matches.id = table_id WHERE player = ?2"
            " AND coalesce(matches.venue, iif(json_valid(snapshot), json_extract(snapshot, '$.venue'), ''))"
            f" IN (SELECT CAST(id AS TEXT) FROM venues WHERE {SAME_SERVER})",
            (venue, player),
        )
        return [id for (id,) in rows]

    async def bars(self, venue: str) -> list[Bar]:
        name = (
            f"SELECT {NAME} FROM accounts"
            " WHERE (accounts.platform, accounts.user) = (user_platform, bars.user)"
        )
        rows = await self._run(
            f"SELECT id, ({name}) FROM bars WHERE {SAME_SERVER} ORDER BY id DESC", (venue,)
        )
        return [Bar(*row) for row in rows]

    async def recent_players(self, venue: str, limit: int) -> list[int]:
        rows = await self._run(
            "SELECT player FROM matches JOIN match_seats ON match_id = matches.id WHERE player IS NOT NULL"
            f" AND venue IN (SELECT CAST(id AS TEXT) FROM venues WHERE {SAME_SERVER})"
            " GROUP BY player ORDER BY max(matches.ended_at) DESC LIMIT ?2",
            (venue, limit),
        )
        return [player for (player,) in rows]

    async def keep_to(self, venue: str, *, only: bool) -> None:
        """Make this the server's one venue for the bot, or let it be used in all."""
        await self._run(
            f"UPDATE venues SET only_here = id = ?1 AND ?2 WHERE {SAME_SERVER}", (int(venue), only)
        )

    async def kept_to(self, venue: str) -> str | None:
        return next(iter(await self._venues(f"{SAME_SERVER} AND only_here", venue)), None)

    async def forbid_guests(self, venue: str, *, forbidden: bool) -> None:
        await self._run(f"UPDATE venues SET no_guests = ?2 WHERE {SAME_SERVER}", (venue, forbidden))

    async def forbids_guests(self, venue: str) -> bool:
        return bool(await self._venues(f"{SAME_SERVER} AND no_guests", venue))

    async def ask_to_be_told(self, venue: str, player: int) -> None:
        await self._run("INSERT OR IGNORE INTO reminders VALUES (?, ?)", (venue, player))

    async def take_reminders(self, venue: str) -> set[int]:
        """Who asked in any topic of the venue's chat. They will not be given again."""
        asked = f"FROM reminders WHERE venue IN ({','.join(await self.venues_beside(venue))})"
        if players := {player for (player,) in await self._run(f"SELECT player {asked}")}:
            await self._run(f"DELETE {asked} AND player IN ({','.join(map(str, players))})")
        return players

    async def _guests_among(self, players: Collection[int]) -> list[int]:
        find = "SELECT id FROM accounts WHERE platform = 'web' AND id IN (SELECT value FROM json_each(?))"
        return [id for (id,) in await self._run(find, (json.dumps(list(players)),))]

    async def _venues(self, where: str, venue: str) -> set[str]:
        rows = await self._run(f"SELECT id FROM venues WHERE place = 'group' AND {where}", (venue,))
        return {str(id) for (id,) in rows}
