"""An inbox that only takes notes, for testing an adapter alone."""

from bot.chat.platform import Answer
from tests.support.telegram.world import Watched


class Recorder(Watched):
    def __init__(self):
        super().__init__()
        self.heard = []
        self.answer = Answer()

    def __repr__(self):
        return f"an inbox that heard {self.heard}"

    async def next(self):
        """The oldest call not yet looked at, as (method, *arguments)."""
        await self.until(lambda: self.heard)
        return self.heard.pop(0)

    def _note(self, *call):
        self.heard.append(call)
        self.touch()

    async def command(self, command):
        self._note("command", command)

    async def tap(self, tap):
        self._note("tap", tap)
        return self.answer

    async def opened(self, person):
        self._note("opened", person)

    async def chosen_language(self, person):
        return None

    async def blocked(self, person):
        self._note("blocked", person)

    async def added(self, group, by):
        self._note("added", group, by)

    async def removed(self, group):
        self._note("removed", group)

    async def moved(self, group, chat):
        self._note("moved", group, chat)

    async def deleted(self, where, message):
        self._note("deleted", where, message)
