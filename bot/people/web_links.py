"""The addresses that lead to the web table. A secret goes in the fragment, which no proxy sees or logs."""

from dataclasses import dataclass
from urllib.parse import urlencode

from bot.core.background import Clock
from bot.core.store.tokens import Tokens

LINK_MINUTES = 10
LINK_KEPT = 24 * 60 * 60
"""Seconds for which a link that no longer works can still have a new one sent to its owner.

A regular's link works for all of that time, since an admin has to pass it on.
"""


def invitation_url(base: str, code: str) -> str:
    return f"{base}/table#invite={code}"


def code_url(base: str, code: str) -> str:
    """With no code, it is where one is typed."""
    return f"{base}/table#code" + f"={code}" * bool(code)


@dataclass(frozen=True, slots=True)
class WebLinks:
    base: str
    """Empty on the local port, where the chat is a page beside it."""
    tokens: Tokens
    wall: Clock

    def table(self, id: str) -> str:
        """It says which table, and grants nothing."""
        return f"{self.base}/table?{urlencode({'table': id})}" if id else f"{self.base}/table"

    def club(self, id: int) -> str:
        return f"{self.base}/table?club={id}"

    async def personal(self, id: str, player: int) -> str:
        return await self.signing_in(self.table(id), player)

    async def signing_in(self, url: str, player: int) -> str:
        """That address, made to sign the player in, in one browser."""
        token = await self.tokens.issue_link(player, self.wall(), self.wall() + LINK_KEPT)
        return f"{url}#link={token}"
