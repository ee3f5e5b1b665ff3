"""What the application keeps on Discord: its slash command, and an emoji for each tile."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import discord

from bot.adapters.discord import commands
from bot.adapters.discord.failures import describe
from bot.adapters.discord.tiles import EMOJI_NAMES, Emojis

log = logging.getLogger(__name__)

DrawTile = Callable[[str], bytes]
"""An emoji's name in, its PNG out."""

ENTRY_POINT = 4
FIRST_WAIT = 5.0
LONGEST_WAIT = 3600.0


class Registration:
    """Play waits for neither: until each is there, messages are written without it."""

    def __init__(self, draw_tile: DrawTile | None) -> None:
        self.command_id: int | None = None
        self.emojis: Emojis = {}
        self._draw_tile = draw_tile
        self._emojis_lost = asyncio.Event()

    async def maintain(self, client: discord.Client) -> None:
        """For as long as `client` is logged in."""
        await asyncio.gather(
            _until_done("slash commands", lambda: self._register_command(client)), self._keep_emojis(client)
        )

    def lose_emojis(self) -> None:
        """Discord refused one, so somebody has deleted it."""
        self.emojis = {}
        self._emojis_lost.set()

    async def _register_command(self, client: discord.Client) -> None:
        if self.command_id is None:
            assert client.application_id is not None
            # Enabling Activities makes a command that launches them, and a list without it is refused.
            existing: list[Any] = await client.http.get_global_commands(client.application_id)
            declared: list[Any] = [
                commands.declaration(),
                *(each for each in existing if each["type"] == ENTRY_POINT),
            ]
            registered: list[Any] = await client.http.bulk_upsert_global_commands(
                client.application_id, declared
            )
            self.command_id = next(int(each["id"]) for each in registered if each["type"] != ENTRY_POINT)

    async def _keep_emojis(self, client: discord.Client) -> None:
        while draw := self._draw_tile:
            await _until_done("tile emojis", lambda: self._upload_missing(client, draw))
            self._emojis_lost.clear()
            await self._emojis_lost.wait()
            await asyncio.sleep(FIRST_WAIT)

    async def _upload_missing(self, client: discord.Client, draw: DrawTile) -> None:
        emojis = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
        for name in EMOJI_NAMES.values():
            if name not in emojis:
                image = await asyncio.to_thread(draw, name)
                emojis[name] = await client.create_application_emoji(name=name, image=image)
        self.emojis = {name: discord.PartialEmoji(name=name, id=emoji.id) for name, emoji in emojis.items()}


async def _until_done(what: str, attempt: Callable[[], Awaitable[None]]) -> None:
    wait = FIRST_WAIT
    while True:
        try:
            return await attempt()
        except Exception as error:
            log.warning(
                "Discord's %s were not updated: %s (trying again in %g s)", what, describe(error), wait
            )
        await asyncio.sleep(wait)
        wait = min(2 * wait, LONGEST_WAIT)
