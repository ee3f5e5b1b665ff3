"""Tables, hands, racks and house rules as stored text (docs/stored-formats.md)."""

import json

import orjson

from bot.core.rules.tiles import Groups, Layout
from bot.core.tables.formats import upgrades
from bot.core.tables.formats.current import FINISHED_HAND, HOUSE_RULES, REMEMBERED, TABLE, FinishedHand
from bot.core.tables.formats.tiles import GROUPS, LAYOUT
from bot.core.tables.formats.upgrades import VERSION
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.table import Table

__all__ = ["VERSION", "FinishedHand"]


def _dumps(value: object) -> str:
    """Named tuples are written as lists."""
    return orjson.dumps(value, default=tuple).decode()


def dump_table(table: Table) -> str:
    return _dumps(TABLE.write(table))


def load_table(version: int, text: str | bytes) -> Table:
    return TABLE.read(upgrades.upgraded("table", version, json.loads(text)))


def dump_hand(hand: FinishedHand) -> str:
    return _dumps(FINISHED_HAND.write(hand))


def load_hand(version: int, text: str) -> FinishedHand:
    return FINISHED_HAND.read(upgrades.upgraded("hand", version, json.loads(text)))


def dump_rules(rules: HouseRules) -> str:
    """A match's."""
    return _dumps({"version": VERSION, "value": HOUSE_RULES.write(rules)})


def load_rules(text: str) -> HouseRules:
    return HOUSE_RULES.read(upgrades.upgraded("rules", *_versioned(text)))


def dump_remembered(rules: tuple[HouseRules, ...]) -> str:
    """A chat's last rules for each game, the latest first."""
    return _dumps({"version": VERSION, "value": REMEMBERED.write(rules)})


def load_remembered(text: str) -> tuple[HouseRules, ...]:
    return REMEMBERED.read(upgrades.upgraded("remembered", *_versioned(text)))


def dump_rack(groups: Groups) -> str:
    return _dumps(GROUPS.write(groups))


def load_rack(text: str) -> Groups:
    return GROUPS.read(json.loads(text))


def dump_layout(layout: Layout) -> str:
    return _dumps(LAYOUT.write(layout))


def load_layout(text: str) -> Layout:
    return LAYOUT.read(json.loads(text))


def _versioned(text: str) -> tuple[int, object]:
    """Rules have no column for their version, and format 1 states none."""
    stored = json.loads(text)
    return (stored["version"], stored["value"]) if "version" in stored else (1, stored)
