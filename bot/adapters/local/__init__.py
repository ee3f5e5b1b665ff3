"""The local table: a chat page on this computer, for playing with no token."""

from bot.adapters.local.platform import Local

__all__ = ["Local"]
