"""Screens of 101."""

from bot.chat.screens.okey101.by_hand import more_keys
from bot.chat.screens.okey101.table import table_story
from bot.chat.screens.okey101.turn import can_finish, rack
from bot.core.rules.okey101.sorting import arrange

__all__ = [
    "arrange",
    "can_finish",
    "more_keys",
    "rack",
    "table_story",
]
