"""Each club's deal of the day, and the tries at it. A try's result is read from its stored match."""

import hmac
import json
from dataclasses import astuple, dataclass, field
from datetime import date, timedelta
from typing import NamedTuple, TypeGuard

from bot.core.store.accounts import NAME
from bot.core.store.database import Database

_DEAL = "SELECT club, day, ends_at, rules, secret, seat, starter, over, hard_version, hard FROM daily_deals"


def deal_id(club: str, day: str) -> str:
    """It is also the event of each try's match, and the key of the day's message."""
    return f"daily:{club}:{day}"


def is_deal(event: str | None) -> TypeGuard[str]:
    return event is not None and event.startswith("daily:")


def club_and_day(id: str) -> tuple[str, str]:
    _, club, day = id.split(":")
    return club, day


@dataclass(frozen=True, slots=True)
class Deal:
    club: str
    day: str
    """As in 2027-01-15."""
    ends_at: float
    """By the system's date. It is fixed at the first Play, so a change of time zone does not move it."""
    rules: str
    secret: bytes = field(repr=False)
    seat: int
    starter: int
    over: bool = False
    """Set only once nobody can play it any more. Until then it is shut."""
    hard_version: int = 0
    hard: str | None = field(default=None, repr=False)
    """The hand as the hard computer played it from that seat, once that has been worked out."""

    @property
    def id(self) -> str:
        return deal_id(self.club, self.day)

    def digest(self, user: str) -> bytes:
        return hmac.digest(self.secret, f"okey-daily:{user}".encode(), "sha256")


class Try(NamedTuple):
    id: str
    """Of its table, and then of its match."""
    player: int
    name: str
    streak: int
    """Days in a row, if this try is played to its end."""
    closure: str | None
    """None while it is being played."""
    scores: tuple[int, ...]
    """By seat, once it has closed."""
    loss: float | None


class DailyStore:
    def __init__(self, database: Database) -> None:
        self._database, self._run, self._read = database, database.run, database.reader.run

    async def deal(self, id: str) -> Deal | None:
        return next(iter(await self._deals("id = ?", id)), None)

    async def running(self, club: str, ending_by: float) -> Deal | None:
        found = await self._deals("club = ? AND NOT over AND ends_at <= ? ORDER BY day", club, ending_by)
        return next(iter(found), None)

    async def not_over(self) -> list[Deal]:
        return await self._deals("NOT over")

    async def lacking_hard(self) -> list[Deal]:
        return await self._deals("hard IS NULL")

    async def days_around(self, club: str, day: str) -> tuple[str | None, str | None]:
        """The nearest days before and after this one on which the club had a deal."""
        nearest = "(SELECT {}(day) FROM daily_deals WHERE club = ?1 AND day {} ?2)".format
        ((before, after),) = await self._read(
            f"SELECT {nearest('max', '<')}, {nearest('min', '>')}", (club, day)
        )
        return before, after

    async def add(self, deal: Deal) -> None:
        await self._run(f"INSERT INTO daily_deals VALUES ({', '.join('?' * 11)})", (deal.id, *astuple(deal)))

    async def keep_hard(self, deal: Deal, version: int, record: str) -> None:
        update = "UPDATE daily_deals SET (hard_version, hard) = (?, ?) WHERE id = ?"
        await self._run(update, (version, record, deal.id))

    async def end(self, deal: Deal) -> None:
        """The digests go as the secret that keyed them is opened."""
        async with self._database.transaction() as connection:
            await connection.execute("DELETE FROM daily_digests WHERE deal = ?", (deal.id,))
            await connection.execute("UPDATE daily_deals SET over = 1 WHERE id = ?", (deal.id,))

    async def begin_try(self, deal: Deal, id: str, player: int, user: str) -> None:
        """`user` names the person in a way that erasing their account does not change."""
        yesterday = (date.fromisoformat(deal.day) - timedelta(days=1)).isoformat()
        streak = await self.streak(deal.club, yesterday, player) + 1
        async with self._database.transaction() as connection:
            await connection.execute("INSERT INTO daily_digests VALUES (?, ?)", (deal.id, deal.digest(user)))
            await connection.execute(
                "INSERT INTO daily_tries (id, deal, player, streak) VALUES (?, ?, ?, ?)",
                (id, deal.id, player, streak),
            )

    async def has_tried(self, deal: Deal, user: str) -> bool:
        find = "SELECT 1 FROM daily_digests WHERE (deal, digest) = (?, ?)"
        return bool(await self._read(find, (deal.id, deal.digest(user))))

    async def try_of(self, deal: Deal, player: int) -> str | None:
        find = "SELECT id FROM daily_tries WHERE (deal, player) = (?, ?)"
        return next((id for (id,) in await self._read(find, (deal.id, player))), None)

    async def tries(self, deal: Deal) -> list[Try]:
        """In the order that they began. One whose table was never opened is left out."""
        rows = await self._read(
            f"SELECT tries.id, player, {NAME}, streak, closure, (SELECT json_group_array(score) FROM"
            " (SELECT score FROM match_seats WHERE match_id = tries.id ORDER BY seat)), loss"
            " FROM daily_tries AS tries JOIN accounts ON accounts.id = player"
            " LEFT JOIN matches ON matches.id = tries.id WHERE deal = ?"
            " AND (closure IS NOT NULL OR tries.id IN (SELECT id FROM tables WHERE NOT set_aside))"
            " ORDER BY tries.rowid",
            (deal.id,),
        )
        return [Try._make((*row[:5], tuple(json.loads(row[5])), row[6])) for row in rows]

    async def lacking_loss(self) -> list[tuple[str, str, int]]:
        """The finished tries that have yet to be judged: each one's id, its deal's, and its seat."""
        return await self._read(
            "SELECT tries.id, deal, seat FROM daily_tries AS tries CROSS JOIN matches USING (id)"
            " JOIN daily_deals ON daily_deals.id = deal WHERE loss IS NULL AND closure = 'finished'"
        )

    async def keep_loss(self, id: str, loss: float) -> None:
        await self._run("UPDATE daily_tries SET loss = ? WHERE id = ?", (loss, id))

    async def streak(self, club: str, day: str, player: int) -> int:
        """On how many days in a row, ending with this one, they played the club's deal to its end."""
        rows = await self._read(
            "SELECT streak FROM daily_tries JOIN matches USING (id)"
            " WHERE (deal, player) = (?, ?) AND closure = 'finished'",
            (deal_id(club, day), player),
        )
        return next((streak for (streak,) in rows), 0)

    async def last_club(self, player: int) -> str | None:
        rows = await self._read(
            "SELECT club FROM daily_tries JOIN daily_deals ON daily_deals.id = deal WHERE player = ?"
            " ORDER BY daily_tries.rowid DESC LIMIT 1",
            (player,),
        )
        return next((club for (club,) in rows), None)

    async def _deals(self, where: str, *values: object) -> list[Deal]:
        return [Deal(*row) for row in await self._read(f"{_DEAL} WHERE {where}", values)]
