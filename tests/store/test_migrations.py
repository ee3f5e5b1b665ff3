import hashlib
import sqlite3
from contextlib import closing

import pytest

from bot.core.store import database
from bot.core.store.database import Database, StoreError, migrate
from bot.core.store.schema import MIGRATIONS
from bot.core.store.tokens import Tokens


def shape(path):
    with closing(sqlite3.connect(path)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        return version, {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}


@pytest.fixture
def path(tmp_path):
    migrate(path := tmp_path / "okey.sqlite3")
    return path


def test_only_new_migrations_run(path, monkeypatch):
    version, names = shape(path)
    monkeypatch.setattr(database, "MIGRATIONS", (*MIGRATIONS, "CREATE TABLE later (x);"))
    migrate(path)
    assert shape(path) == (version + 1, names | {"later"})


def test_a_migration_that_fails_changes_nothing(path, monkeypatch):
    before = shape(path)
    monkeypatch.setattr(database, "MIGRATIONS", (*MIGRATIONS, "DROP TABLE calls;", "DROP TABLE missing;"))
    with pytest.raises(StoreError):
        migrate(path)
    assert shape(path) == before


def test_a_database_from_a_newer_release_is_refused_untouched(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS) + 1}")
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer release"):
        migrate(path)
    assert path.read_bytes() == before


async def test_tokens_of_the_second_release_work_on_and_an_erased_hosts_venue_goes(tmp_path, monkeypatch):
    with monkeypatch.context() as second_release:
        second_release.setattr(database, "MIGRATIONS", MIGRATIONS[:2])
        migrate(path := tmp_path / "okey.sqlite3")
    with closing(sqlite3.connect(path)) as connection, connection:
        for id, platform in enumerate(("web", "telegram", "discord"), 1):
            add = "INSERT INTO accounts (id, platform, user, name, language) VALUES (?, ?, 'u', 'Ali', 'tr')"
            connection.execute(add, (id, platform))
            digest = hashlib.sha256(platform.encode()).digest()
            connection.execute("INSERT INTO web_tokens VALUES (?, 'reconnect', ?, 1e9)", (digest, id))
        for host in "1", "9":
            connection.execute(
                "INSERT INTO venues (platform, place, chat, topic) VALUES ('web', 'group', ?, '')", host
            )

    async with Database.open(path) as opened:
        tokens = (await Tokens(opened).find(["web", "telegram", "discord"])).values()
        assert [(token.way, token.expires_at) for token in tokens] == [
            ("guest", 1e9),
            ("launch", 1e9),
            ("link", 1e9),
        ]
        assert await opened.run("SELECT chat FROM venues") == [("1",)]
