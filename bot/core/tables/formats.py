"""Tables, hands and house rules as stored text."""

from pydantic import ConfigDict, TypeAdapter

from bot.core.rules.classic.match import Match
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.table import Table

VERSION = 1
"""Of snapshots and hand records. A new field with a default needs no new version; any other change does."""

# Wrapped in a tuple because pydantic takes no configuration for a bare dataclass.
_CONFIG = ConfigDict(ser_json_bytes="hex", val_json_bytes="hex", hide_input_in_errors=True)
_TABLE = TypeAdapter(tuple[Table], config=_CONFIG)
_HAND = TypeAdapter(tuple[Match], config=_CONFIG)
_RULES = TypeAdapter(HouseRules)


def dump_table(table: Table) -> str:
    return _TABLE.dump_json((table,)).decode()


def load_table(version: int, snapshot: str | bytes) -> Table:
    _require(version)
    return _TABLE.validate_json(snapshot)[0]


def dump_hand(match: Match) -> str:
    return _HAND.dump_json((match,)).decode()


def load_hand(version: int, record: str) -> Match:
    """The match as it stood when this hand ended."""
    _require(version)
    return _HAND.validate_json(record)[0]


def dump_rules(rules: HouseRules) -> str:
    return _RULES.dump_json(rules).decode()


def load_rules(text: str) -> HouseRules:
    return _RULES.validate_json(text)


def _require(version: int) -> None:
    if version != VERSION:
        raise ValueError(f"unknown format version {version}")
