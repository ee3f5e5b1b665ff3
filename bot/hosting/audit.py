"""What is wrong with the rows of a database. No finding quotes a row: it could hold a rack or a name."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from bot.chat.platform import Place
from bot.core.rules.sorts import Sort
from bot.core.store.database import Contents, Row
from bot.core.tables.formats import load_remembered, load_table
from bot.people.translator import LANGUAGES

IDS_NAMED = 5

Check = Callable[[Row], object]
"""Gives something false, or raises, if the row is malformed."""


def _is_text(*values: object) -> bool:
    return all(isinstance(value, str) and value == value.encode().decode() for value in values)


ACCOUNT_CHECKS: dict[str, Check] = {
    "name or address": lambda row: _is_text(row["platform"], row["user"], row["name"]),
    "language": lambda row: row["language"] in LANGUAGES,
    "sort": lambda row: Sort(row["sort"]),
}
VENUE_CHECKS: dict[str, Check] = {
    "address": lambda row: _is_text(row["platform"], row["chat"], row["topic"]),
    "place": lambda row: Place(row["place"]),
    "language": lambda row: row["language"] in (None, *LANGUAGES),
    "rules": lambda row: not row["rules"] or load_remembered(row["rules"]),
}


def faults_in(contents: Contents) -> Iterator[str]:
    for table, rows, checks in (
        ("accounts", contents.accounts, ACCOUNT_CHECKS),
        ("venues", contents.venues, VENUE_CHECKS),
    ):
        for column, check in checks.items():
            if bad := [row for row in rows if not _passes(check, row)]:
                yield f"bad {column} in `{table}`, {_ids(bad)}. Correct it, or restore a backup."

    in_play = [row for row in contents.tables if not row["set_aside"]]
    if bad := [row for row in in_play if not _passes(_loads, row)]:
        yield f"unreadable games in `tables`, {_ids(bad)}. Upgrade, or restore a backup."
    if aside := [row for row in contents.tables if row["set_aside"]]:
        yield (
            f"games set aside after a fault in `tables`, {_ids(aside)}. "
            "The log says why, and docs/hosting.md how to retry or drop them."
        )


def _loads(row: Row) -> object:
    return load_table(row["version"], row["snapshot"])


def _passes(check: Check, row: Row) -> bool:
    with suppress(Exception):
        return bool(check(row))
    return False


def _ids(rows: list[Row]) -> str:
    named = ", ".join(ascii(row["id"]) for row in rows[:IDS_NAMED])
    return f"id {named}" + (f" and {len(rows) - IDS_NAMED} more" if len(rows) > IDS_NAMED else "")
