"""Screens of classic Okey."""

from bot.chat.screens.classic.results import feats, final_racks, hand_story
from bot.chat.screens.classic.table import table_story
from bot.chat.screens.classic.turn import arrange, can_finish, rack

__all__ = ["arrange", "can_finish", "feats", "final_racks", "hand_story", "rack", "table_story"]
