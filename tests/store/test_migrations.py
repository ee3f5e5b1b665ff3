import sqlite3
from contextlib import closing

import pytest

from bot.core.store import database
from bot.core.store.database import StoreError, migrate
from bot.core.store.schema import MIGRATIONS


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
