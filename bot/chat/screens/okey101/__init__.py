"""Screens of 101."""

from bot.chat.screens.okey101.by_hand import more_keys
from bot.chat.screens.okey101.results import feats, hand_story
from bot.chat.screens.okey101.table import table_story
from bot.chat.screens.okey101.turn import can_finish, rack
from bot.core.rules.okey101.sorting import arrange
from bot.people.wording.okey101 import final_racks, match_summary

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
