"""Telegram, through python-telegram-bot and long polling."""

from bot.adapters.telegram.platform import TRAITS, Telegram

__all__ = ["TRAITS", "Telegram"]
