import pytest

from bot.core.store.accounts import AccountStore
from bot.core.store.chats import ChatStore
from bot.core.store.database import FILENAME, Database


@pytest.fixture
async def database(tmp_path):
    """Venues 1 and 2 are topics of one club, and 3 is another club. It knows twenty people."""
    async with Database.open(tmp_path / FILENAME) as database:
        for number in range(1, 21):
            await AccountStore(database).add("telegram", str(number), f"Player {number}", "en")
        for chat, topic in ("club", ""), ("club", "games"), ("other", ""):
            await ChatStore(database).venue("telegram", "group", chat, topic)
        yield database
