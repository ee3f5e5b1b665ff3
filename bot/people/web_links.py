"""The addresses that lead to the web table. A secret goes in the fragment, which no proxy sees or logs."""

from dataclasses import dataclass

from bot.core.background import Clock
from bot.core.store.tokens import Kind, Tokens

LINK_MINUTES = 10


def invitation_url(base: str, code: str) -> str:
    return f"{base}/table#invite={code}"


@dataclass(frozen=True, slots=True)
class WebLinks:
    base: str
    """Empty on the local port, where the chat is a page beside it."""
    tokens: Tokens
    now: Clock

    def table(self, id: str) -> str:
        """It says which table, and grants nothing."""
        return f"{self.base}/table?table={id}"

    async def personal(self, id: str, player: int) -> str:
        """It signs that player in, once."""
        token = await self.tokens.issue(Kind.LINK, player, self.now() + 60 * LINK_MINUTES)
        return f"{self.table(id)}#link={token}"
