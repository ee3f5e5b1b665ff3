"""Screens of classic Okey."""

from bot.chat.screens.classic.results import feats, hand_story
from bot.chat.screens.classic.table import table_story
from bot.chat.screens.classic.turn import arrange, can_finish, more_keys, rack
from bot.people.wording.classic import final_racks, match_summary

__all__ = [
    "arrange",
    "can_finish",
    "feats",
    "final_racks",
    "hand_story",
    "match_summary",
    "more_keys",
    "rack",
    "table_story",
]
