"""The addresses that lead to the web table. A secret goes in the fragment, which no proxy sees or logs."""

from dataclasses import dataclass
from urllib.parse import urlencode

from bot.core.background import Clock
from bot.core.store.tokens import Tokens

LINK_MINUTES = 10
LINK_KEPT = 24 * 60 * 60
"""Seconds for which a link that no longer works can still have a new one sent to its owner."""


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

    async def personal(self, id: str, player: int) -> str:
        """It signs that player in, in one browser."""
        token = await self.tokens.issue_link(player, self.wall(), self.wall() + LINK_KEPT)
        return f"{self.table(id)}#link={token}"
