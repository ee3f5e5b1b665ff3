"""Where things are on Discord."""

from collections import OrderedDict

import discord

from bot.chat.platform import Address, Place

NAME = "discord"


def group(channel_id: int) -> Address:
    """Threads have ids and rate limits of their own, so each is a chat rather than a topic."""
    return Address(NAME, Place.GROUP, str(channel_id))


def message_key(channel_id: int, message_id: int) -> str:
    """A private address names only the user. With the channel in here, an edit never has to open a DM."""
    return f"{channel_id}:{message_id}"


def split_key(key: str) -> tuple[int, int]:
    channel_id, message_id = key.split(":")
    return int(channel_id), int(message_id)


class DirectChannels:
    """Recent users' DM channels. Discord penalises opening them often, and discord.py keeps only 128."""

    def __init__(self, capacity: int = 10_000) -> None:
        self._capacity = capacity
        self._by_user: OrderedDict[int, int] = OrderedDict()

    def remember(self, user_id: int, channel_id: int) -> None:
        self._by_user[user_id] = channel_id
        self._by_user.move_to_end(user_id)
        if len(self._by_user) > self._capacity:
            self._by_user.popitem(last=False)

    async def find(self, client: discord.Client, user_id: int) -> int:
        channel_id = self._by_user.get(user_id) or (await client.create_dm(discord.Object(user_id))).id
        self.remember(user_id, channel_id)
        return channel_id
