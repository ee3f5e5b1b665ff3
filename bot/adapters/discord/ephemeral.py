"""Ephemeral messages, which exist only through the interaction that they answer."""

import asyncio
import logging
from contextlib import suppress

import discord
from cachetools import TTLCache

from bot.adapters.discord.failures import ERRORS, describe
from bot.adapters.discord.outgoing import Formatter, files_of
from bot.chat.platform import Forbidden, Gone, Message
from bot.chat.text import Style

log = logging.getLogger(__name__)

TOKEN_LIFE = 15 * 60
MOST_INTERACTIONS = 50_000
NOTICE_LIFE = 30.0


class Replies:
    """The private way back to the author of one interaction."""

    def __init__(self, interaction: discord.Interaction, formatter: Formatter) -> None:
        tapped = interaction.message
        self.author = interaction.user.id
        self._formatter = formatter
        self._followup = interaction.followup
        self._tapped = tapped.id if tapped else None
        # A tap's "original response" is the tapped message, so that route is kept only if it is private.
        self._original = interaction if tapped is None or tapped.flags.ephemeral else None
        self._thinking = tapped is None
        self._acknowledged = asyncio.Event()
        self._sending = asyncio.Lock()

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
        parts, files = self._formatter.parts(message), files_of(message)
        async with self._sending:
            if self._thinking and self._original:
                # Discord has deprecated a follow-up as the way to end "thinking".
                sent = await self._original.edit_original_response(**parts, attachments=files)
                self._thinking = False
                return sent
            return await self._followup.send(**parts, files=files, ephemeral=True, wait=True)

    async def edit(self, message_id: int, message: Message) -> None:
        await self._acknowledged.wait()
        parts, files = self._formatter.parts(message), files_of(message)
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
            raise Gone("An ephemeral reply cannot change a public message")
        return self._original


class Interactions:
    """Those whose tokens still work, and the notices sent through them.

    Discord keeps an ephemeral message until its reader dismisses it. So a notice, which is one plain line
    such as a refusal, is deleted after a while, or as soon as the same person gets another.
    """

    def __init__(self, formatter: Formatter) -> None:
        self._formatter = formatter
        self._live = TTLCache[str, Replies](MOST_INTERACTIONS, TOKEN_LIFE)
        self._superseded: dict[int, asyncio.Event] = {}
        self._removals: set[asyncio.Task[None]] = set()

    def open(self, interaction: discord.Interaction) -> Replies:
        replies = self._live[str(interaction.id)] = Replies(interaction, self._formatter)
        return replies

    def __getitem__(self, key: str) -> Replies:
        if (replies := self._live.get(key)) is None:
            raise Forbidden("The interaction has expired")
        return replies

    async def send(self, key: str, message: Message) -> discord.Message:
        replies = self[key]
        sent = await replies.send(message)
        if _is_notice(message):
            if earlier := self._superseded.get(replies.author):
                earlier.set()
            superseded = self._superseded[replies.author] = asyncio.Event()
            removal = asyncio.create_task(self._remove(replies, sent.id, superseded))
            self._removals.add(removal)
            removal.add_done_callback(self._removals.discard)
        return sent

    def close(self) -> None:
        for removal in self._removals:
            removal.cancel()

    async def _remove(self, replies: Replies, message_id: int, superseded: asyncio.Event) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(superseded.wait(), NOTICE_LIFE)
        if self._superseded.get(replies.author) is superseded:
            del self._superseded[replies.author]
        with suppress(*ERRORS):
            await replies.delete(message_id)


def _is_notice(message: Message) -> bool:
    bare = not (message.image or message.document or message.buttons)
    return bare and [span.style for span in message.text] == [Style.PLAIN]
