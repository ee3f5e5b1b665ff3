"""Who has asked to be told when a club's table needs players, and how often they have been told."""

from enum import StrEnum

from bot.core.store.database import Database
from bot.core.store.time_zones import CLUB_VENUES

ALERTS_A_DAY = 3
"""For one person, from all their clubs together."""
DAY = 24 * 60 * 60
_THEIRS = f"venue IN {CLUB_VENUES} AND player = ?2"


class QuietHours(StrEnum):
    EARLY = "21-09"
    USUAL = "23-09"
    LATE = "01-12"
    NONE = "00-00"

    def cover(self, hour: int) -> bool:
        start, end = map(int, self.split("-"))
        return (hour - start) % 24 < (end - start) % 24


class Alerts:
    def __init__(self, database: Database) -> None:
        self._database, self._run = database, database.run

    async def ask(self, venue: str, player: int, quiet: QuietHours | None) -> QuietHours:
        """With none given, their quiet hours stay as they were. Gives those that now hold."""
        async with self._database.transaction() as connection:
            rows = await connection.execute_fetchall(
                f"SELECT quiet FROM alerts WHERE {_THEIRS}", (venue, player)
            )
            quiet = quiet or next((QuietHours(hours) for (hours,) in rows), QuietHours.USUAL)
            await connection.execute(f"DELETE FROM alerts WHERE {_THEIRS}", (venue, player))
            await connection.execute("INSERT INTO alerts VALUES (?, ?, ?)", (player, venue, quiet))
        return quiet

    async def stop(self, venue: str, player: int) -> None:
        await self._run(f"DELETE FROM alerts WHERE {_THEIRS}", (venue, player))

    async def may_be_told(self, venue: str, now: float, hour: int) -> list[int]:
        """At that hour of the club's day. Those who have been told least come first."""
        await self._run("DELETE FROM alerts_sent WHERE abs(at - ?) >= ?", (now, DAY))
        rows = await self._run(
            "SELECT player, quiet, (SELECT count(*) FROM alerts_sent WHERE player = alerts.player) AS told"
            f" FROM alerts WHERE venue IN {CLUB_VENUES} GROUP BY player ORDER BY told, player",
            (venue,),
        )
        return [id for id, quiet, told in rows if told < ALERTS_A_DAY and not QuietHours(quiet).cover(hour)]

    async def count_one(self, venue: str, player: int, now: float) -> bool:
        """False if they have stopped their alerts meanwhile, or another table has used up their last."""
        async with self._database.transaction() as connection:
            allowed = await connection.execute_fetchall(
                f"SELECT 1 FROM alerts WHERE {_THEIRS}"
                f" AND (SELECT count(*) FROM alerts_sent WHERE player = ?2) < {ALERTS_A_DAY}",
                (venue, player),
            )
            if allowed:
                await connection.execute("INSERT INTO alerts_sent VALUES (?, ?)", (player, now))
        return bool(allowed)
