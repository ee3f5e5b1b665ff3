"""Screens of classic Okey."""

from bot.chat.screens.classic.table import table_story
from bot.chat.screens.classic.turn import arrange, can_finish, more_keys, rack

__all__ = [
    "arrange",
    "can_finish",
    "more_keys",
    "rack",
    "table_story",
]
