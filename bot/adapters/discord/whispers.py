"""Ephemeral messages, which exist only through the interaction that they answer."""

import asyncio
import logging
import time
from collections import OrderedDict

import discord

from bot.adapters.discord.failures import ERRORS, describe
from bot.adapters.discord.outgoing import files_of, parts_of
from bot.chat.platform import Forbidden, Gone, Message

log = logging.getLogger(__name__)

TOKEN_LIFE = 15 * 60


class Whisper:
    """The private way back to the author of one interaction."""

    def __init__(self, interaction: discord.Interaction) -> None:
        tapped = interaction.message
        self.expires = time.monotonic() + TOKEN_LIFE
        self._followup = interaction.followup
        self._tapped = tapped.id if tapped else None
        # A tap's "original response" is the tapped message, so that route is kept only if it is private.
        self._original = interaction if tapped and tapped.flags.ephemeral else None
        self._acknowledged = asyncio.Event()

    async def acknowledge(self, interaction: discord.Interaction) -> None:
        """Silently for a tap; a command shows its author "thinking" until the first `send`."""
        try:
            await interaction.response.defer(ephemeral=True)
        except ERRORS as error:
            log.warning("An interaction on Discord was not acknowledged: %s", describe(error))
        finally:
            self._acknowledged.set()

    async def send(self, message: Message) -> discord.Message:
        await self._acknowledged.wait()
        return await self._followup.send(
            **parts_of(message), files=files_of(message.image), ephemeral=True, wait=True
        )

    async def edit(self, message_id: int, message: Message) -> None:
        await self._acknowledged.wait()
        parts, files = parts_of(message), files_of(message.image)
        if original := self._original_for(message_id):
            await original.edit_original_response(**parts, attachments=files)
        else:
            await self._followup.edit_message(message_id, **parts, attachments=files)

    async def delete(self, message_id: int) -> None:
        await self._acknowledged.wait()
        if original := self._original_for(message_id):
            await original.delete_original_response()
        else:
            await self._followup.delete_message(message_id)

    def _original_for(self, message_id: int) -> discord.Interaction | None:
        if message_id != self._tapped:
            return None
        if self._original is None:
            raise Gone("A whisper cannot change a public message")
        return self._original


class Whispers:
    """The interactions whose tokens still work, oldest first."""

    def __init__(self, capacity: int = 50_000) -> None:
        self._capacity = capacity
        self._live: OrderedDict[str, Whisper] = OrderedDict()

    def open(self, interaction: discord.Interaction) -> Whisper:
        whisper = self._live[str(interaction.id)] = Whisper(interaction)
        self._prune()
        return whisper

    def __getitem__(self, key: str) -> Whisper:
        self._prune()
        if key not in self._live:
            raise Forbidden("The interaction has expired")
        return self._live[key]

    def _prune(self) -> None:
        now = time.monotonic()
        while self._live:
            if len(self._live) <= self._capacity and next(iter(self._live.values())).expires > now:
                return
            self._live.popitem(last=False)
