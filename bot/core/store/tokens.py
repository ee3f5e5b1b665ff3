"""The secrets that open the web table. Only their digests are stored, so a backup opens nothing."""

import hashlib
import secrets
from collections.abc import Sequence
from enum import StrEnum
from math import inf
from typing import Any, NamedTuple

from bot.core.store.database import Database

KEPT_FOR_EACH = 8
"""Of one person's links, and of their tokens for each way in. The one that would lapse first gives way."""
_TOKEN = "digest, player, way, device, issued_at, expires_at"
_SELECT_TOKENS = f"SELECT {_TOKEN} FROM web_tokens WHERE kind = 'reconnect'"


class Way(StrEnum):
    """How a browser first proved who it was."""

    LAUNCH = "launch"
    LINK = "link"
    CODE = "code"
    GUEST = "guest"
    LOCAL = "local"


class Token(NamedTuple):
    """What lets one browser back in."""

    digest: bytes
    player: int
    way: Way
    device: str
    issued_at: float
    expires_at: float


class Link(NamedTuple):
    digest: bytes
    player: int
    issued_at: float


class Tokens:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._run = database.run

    async def issue(self, player: int, way: Way, device: str, now: float, until: float) -> tuple[str, Token]:
        """The secret for the browser to keep, and what is stored of it."""
        secret = secrets.token_urlsafe(24)
        token = Token(_digest(secret), player, way, device, now, until)
        await self._insert("reconnect", token)
        return secret, token

    async def find(self, sent: Sequence[str]) -> dict[str, Token]:
        """Those of these secrets that are tokens, lapsed or not, in the same order."""
        rows = await self._run(
            f"{_SELECT_TOKENS} AND digest IN ({', '.join('?' * len(sent))})",
            tuple(map(_digest, sent)),
        )
        found = {token.digest: token for token in map(_token, rows)}
        return {secret: found[_digest(secret)] for secret in sent if _digest(secret) in found}

    async def of(self, player: int) -> list[Token]:
        """The newest first."""
        find = f"{_SELECT_TOKENS} AND player = ? ORDER BY issued_at DESC"
        return list(map(_token, await self._run(find, (player,))))

    async def extend(self, token: Token, until: float) -> Token:
        await self._run("UPDATE web_tokens SET expires_at = ? WHERE digest = ?", (until, token.digest))
        return token._replace(expires_at=until)

    async def issue_link(self, player: int, now: float, kept_until: float) -> str:
        secret = secrets.token_urlsafe(24)
        await self._insert("link", Token(_digest(secret), player, Way.LINK, "", now, kept_until))
        return secret

    async def link(self, secret: str) -> Link | None:
        find = "SELECT digest, player, issued_at FROM web_tokens WHERE (digest, kind) = (?, 'link')"
        return next((Link(*row) for row in await self._run(find, (_digest(secret),))), None)

    async def claim_link(self, secret: str, claim: str) -> bool:
        """Says whether the link is this claimant's. The first to claim it has it."""
        values = _digest(secret), _digest(claim)
        await self._run("UPDATE web_tokens SET claim = ?2 WHERE digest = ?1 AND claim IS NULL", values)
        return bool(await self._run("SELECT 1 FROM web_tokens WHERE (digest, claim) = (?, ?)", values))

    async def sign_out(self, player: int, now: float, *, but: bytes) -> None:
        """Drop every link and token of theirs but the one with that digest, and note when."""
        async with self._database.transaction() as connection:
            await connection.execute("DELETE FROM web_tokens WHERE player = ? AND digest != ?", (player, but))
            await connection.execute("INSERT OR REPLACE INTO sign_outs VALUES (?, ?)", (player, now))

    async def signed_out_at(self, player: int) -> float:
        rows = await self._run("SELECT at FROM sign_outs WHERE player = ?", (player,))
        return float(rows[0][0]) if rows else -inf

    async def count_an_hour(self, now: float) -> None:
        """Add an hour to each token that looks lapsed, and start again with any that no longer does."""
        await self._run(
            "UPDATE web_tokens SET hours_lapsed = (hours_lapsed + 1) * (expires_at <= ?1)"
            " WHERE expires_at <= ?1 OR hours_lapsed",
            (now,),
        )

    async def expire(self, hours: int, platform: str, limit: int) -> list[int]:
        """Drop the tokens lapsed for so long, and give some of that platform's people who have no other.

        A regular never lapses, unless the bot has been removed from their club.
        """
        others = "player NOT IN (SELECT id FROM accounts WHERE platform = ?)"
        await self._run(f"DELETE FROM web_tokens WHERE hours_lapsed >= ? AND {others}", (hours, platform))
        rows = await self._run(
            "SELECT player FROM web_tokens WHERE player NOT IN"
            " (SELECT player FROM regulars JOIN venues ON id = venue WHERE NOT bot_removed)"
            " GROUP BY player HAVING min(hours_lapsed) >= ? LIMIT ?",
            (hours, limit),
        )
        return [player for (player,) in rows]

    async def _insert(self, kind: str, token: Token) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(
                "DELETE FROM web_tokens WHERE digest IN (SELECT digest FROM web_tokens"
                " WHERE (player, kind, way) = (?, ?, ?) ORDER BY expires_at DESC LIMIT -1 OFFSET ?)",
                (token.player, kind, token.way, KEPT_FOR_EACH - 1),
            )
            await connection.execute(
                f"INSERT INTO web_tokens (kind, {_TOKEN}) VALUES (?, ?, ?, ?, ?, ?, ?)", (kind, *token)
            )


def _token(row: Sequence[Any]) -> Token:
    token = Token(*row)
    return token._replace(way=Way(token.way))


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()
