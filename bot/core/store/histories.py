"""Moving a guest's past to the account that they have since signed in with."""

from bot.core.store.database import Database

# In each statement ?1 is the guest and ?2 the account.
_STEPS = (
    # Two ratings cannot be added, so the account's own stands, and the guest's stays out of its chart.
    "UPDATE match_seats SET rating = NULL WHERE player = ?1"
    " AND (SELECT game FROM matches WHERE id = match_id)"
    " IN (SELECT game FROM careers WHERE player = ?2 AND mu IS NOT NULL)",
    "UPDATE match_seats SET player = ?2 WHERE player = ?1",
    "UPDATE hand_seats SET player = ?2 WHERE player = ?1",
    "INSERT INTO careers SELECT ?2, game, matches, wins, mu, sigma, rated, last_rated_at"
    " FROM careers WHERE player = ?1 ON CONFLICT (player, game) DO UPDATE SET"
    " matches = matches + excluded.matches, wins = wins + excluded.wins,"
    " mu = coalesce(mu, excluded.mu), sigma = coalesce(sigma, excluded.sigma),"
    " rated = iif(mu IS NULL, excluded.rated, rated),"
    " last_rated_at = coalesce(last_rated_at, excluded.last_rated_at)",
    "INSERT INTO feats SELECT ?2, game, venue, feat, times FROM feats WHERE player = ?1"
    " ON CONFLICT (player, game, venue, feat) DO UPDATE SET times = times + excluded.times",
    "INSERT INTO standings SELECT venue, game, ?2, matches, wins FROM standings WHERE player = ?1"
    " ON CONFLICT (venue, game, player)"
    " DO UPDATE SET matches = matches + excluded.matches, wins = wins + excluded.wins",
    # A past season never changes, so where both have a line in one, the guest's stays and loses its name.
    "UPDATE place_points SET entrant = ?2 WHERE entrant = ?1 AND NOT ("
    " (venue, game, month) IN (SELECT venue, game, month FROM seasons WHERE over)"
    " AND (game, month) IN (SELECT game, month FROM place_points WHERE entrant = ?2))",
    "UPDATE OR IGNORE titles SET player = ?2 WHERE player = ?1",
    "UPDATE OR IGNORE daily_tries SET player = ?2 WHERE player = ?1",
)


class Histories:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def shared_a_match(self, guest: int, player: int) -> bool:
        return bool(
            await self._database.reader.run(
                "SELECT 1 FROM match_seats AS own CROSS JOIN match_seats AS other USING (match_id)"
                " WHERE own.player = ? AND +other.player = ? LIMIT 1",
                (guest, player),
            )
        )

    async def move(self, guest: int, player: int) -> None:
        """What was moved is taken from the guest, so that doing it twice adds nothing twice."""
        async with self._database.transaction() as connection:
            for step in _STEPS:
                await connection.execute(step, (guest, player))
            for table in "careers", "feats", "standings":
                await connection.execute(f"DELETE FROM {table} WHERE player = ?", (guest,))
