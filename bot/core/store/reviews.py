"""Reviews of finished hands, who is waiting for one, and each person's figures.

The queue is not stored as such: it is the hands that people have asked about, and then the latest hands
that have no review.
"""

import json
from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.core.rules.game import GameName
from bot.core.store.database import Database

LATEST_HANDS = 1000
"""A hand that so many others have followed is reviewed only if somebody asks."""
MOST_WAITING = 200


class HandId(NamedTuple):
    match: str
    number: int


class Waiter(NamedTuple):
    player: int
    on_web: bool


class Figures(NamedTuple):
    """One seat's, in one hand."""

    luck: float
    spread: float
    loss: float
    judged: int


class Fortunes(NamedTuple):
    """One person's reviewed hands of one game."""

    hands: int
    luck: float
    spread: float
    """The standard deviation that chance gives `luck`."""
    losses: list[float]
    """Of the latest hands, the oldest first."""


class ReviewStore:
    def __init__(self, database: Database) -> None:
        self._database, self._run, self._read = database, database.run, database.reader.run

    async def record(self, hand: HandId) -> tuple[int, str] | None:
        rows = await self._read("SELECT version, record FROM hands WHERE (match_id, number) = (?, ?)", hand)
        return rows[0] if rows else None

    async def review(self, hand: HandId) -> bytes | None:
        """None until it has been worked out, and empty for a hand that can have none."""
        rows = await self._read("SELECT review FROM reviews WHERE (match_id, number) = (?, ?)", hand)
        return rows[0][0] if rows else None

    async def of_match(self, match: str) -> list[bytes | None]:
        """For each of its finished hands, as `review` gives it."""
        find = "SELECT review FROM hands LEFT JOIN reviews USING (match_id, number) WHERE match_id = ?"
        return [review for (review,) in await self._read(find, (match,))]

    async def keep(self, hand: HandId, review: bytes, figures: Sequence[Figures]) -> None:
        """`figures` are by seat. Nothing is kept of a hand that has been erased meanwhile."""
        async with self._database.transaction() as connection:
            await connection.execute(
                "INSERT INTO reviews SELECT match_id, number, ?3 FROM hands"
                " WHERE (match_id, number) = (?1, ?2)",
                (*hand, review),
            )
            await connection.executemany(
                "UPDATE hand_seats SET (luck, spread, loss, judged) = (?, ?, ?, ?)"
                " WHERE (match_id, number, seat) = (?, ?, ?)",
                [(*own, *hand, seat) for seat, own in enumerate(figures)],
            )

    async def wait(self, hand: HandId, waiter: Waiter) -> bool:
        """A person waits for one hand at a time. False if too many people are waiting."""
        async with self._database.transaction() as connection:
            count = "SELECT count(*) FROM review_waiters WHERE player != ?"
            ((others,),) = await connection.execute_fetchall(count, (waiter.player,))
            if others >= MOST_WAITING:
                return False
            await connection.execute(
                "INSERT OR REPLACE INTO review_waiters (match_id, number, player, on_web)"
                " VALUES (?, ?, ?, ?)",
                (*hand, *waiter),
            )
            return True

    async def take_waiters(self, hand: HandId) -> list[Waiter]:
        waiting = "FROM review_waiters WHERE (match_id, number) = (?, ?)"
        waiters = [Waiter(*row) for row in await self._read(f"SELECT player, on_web {waiting}", hand)]
        for waiter in waiters:
            await self._run(f"DELETE {waiting} AND player = ?", (*hand, waiter.player))
        return waiters

    async def longest_awaited(self) -> HandId | None:
        rows = await self._read("SELECT match_id, number FROM review_waiters ORDER BY id LIMIT 1")
        return HandId(*rows[0]) if rows else None

    async def latest_unreviewed(self, but: Collection[HandId]) -> HandId | None:
        rows = await self._read(
            "SELECT match_id, number FROM hands LEFT JOIN reviews USING (match_id, number)"
            " WHERE hands.rowid > (SELECT max(rowid) FROM hands) - ? AND reviews.number IS NULL"
            " AND match_id || '/' || number NOT IN (SELECT value FROM json_each(?))"
            " ORDER BY hands.rowid DESC LIMIT 1",
            (LATEST_HANDS, json.dumps([f"{match}/{number}" for match, number in but])),
        )
        return HandId(*rows[0]) if rows else None

    async def seat_of(self, hand: HandId, player: int) -> int | None:
        find = "SELECT seat FROM hand_seats WHERE (match_id, number) = (?, ?) AND +player = ?"
        return next((seat for (seat,) in await self._read(find, (*hand, player))), None)

    async def fortunes(self, player: int, game: GameName, latest: int) -> Fortunes:
        own = "FROM hand_seats WHERE (player, game) = (?, ?) AND judged"
        ((hands, luck, variance),) = await self._read(
            f"SELECT count(*), total(luck), total(spread * spread) {own}", (player, game)
        )
        rows = await self._read(f"SELECT loss {own} ORDER BY id DESC LIMIT ?", (player, game, latest))
        return Fortunes(hands, luck, variance**0.5, [loss for (loss,) in reversed(rows)])
