"""Discord, through discord.py and the gateway."""

from bot.adapters.discord.platform import TRAITS, Discord

__all__ = ["TRAITS", "Discord"]
