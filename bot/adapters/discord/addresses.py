"""Where things are on Discord."""

import discord
from cachetools import LRUCache

from bot.chat.platform import Address, Place

NAME = "discord"


def group(channel_id: int) -> Address:
    """Threads have ids and rate limits of their own, so each is a chat rather than a topic."""
    return Address(NAME, Place.GROUP, str(channel_id))


def private(user_id: int) -> Address:
    return Address(NAME, Place.PRIVATE, str(user_id))


def message_key(channel_id: int, message_id: int) -> str:
    """A private address names only the user. With the channel in here, an edit never has to open a DM."""
    return f"{channel_id}:{message_id}"


def split_key(key: str) -> tuple[int, int]:
    channel_id, message_id = key.split(":")
    return int(channel_id), int(message_id)


class DirectChannels:
    """Recent users' DM channels. Discord penalises opening them often, and discord.py keeps only 128."""

    def __init__(self) -> None:
        self._by_user = LRUCache[int, int](10_000)

    def remember(self, user_id: int, channel_id: int) -> None:
        self._by_user[user_id] = channel_id

    async def find(self, client: discord.Client, user_id: int) -> int:
        channel_id = self._by_user.get(user_id) or (await client.create_dm(discord.Object(user_id))).id
        self.remember(user_id, channel_id)
        return channel_id
