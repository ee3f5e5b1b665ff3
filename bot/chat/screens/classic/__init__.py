"""Screens of classic Okey."""

from bot.chat.screens.classic.results import feats, hand_story
from bot.chat.screens.classic.table import table_story
from bot.chat.screens.classic.turn import arrange, can_finish, rack
from bot.people.wording.classic import final_racks

__all__ = ["arrange", "can_finish", "feats", "final_racks", "hand_story", "rack", "table_story"]
