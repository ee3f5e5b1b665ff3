"""Sets up the platforms. Their libraries are slow to import, so each is loaded only if it is used."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from bot.chat.platform import Budget, Platform, Traits
from bot.render.emoji import tile_emoji
from bot.settings import Settings

if TYPE_CHECKING:
    from bot.adapters.discord import Discord
    from bot.adapters.telegram import Telegram


def remote_platforms(settings: Settings) -> "list[Telegram | Discord]":
    """Those whose token is set."""
    platforms: list[Telegram | Discord] = []
    if token := settings.telegram_token:
        from bot.adapters import telegram

        url = str(settings.telegram_api_url).rstrip("/")
        traits = telegram_traits(settings)
        platforms.append(
            telegram.Telegram(
                token.get_secret_value(), url, traits, data_dir=settings.data_dir, web_url=settings.web_url
            )
        )
    if token := settings.discord_token:
        from bot.adapters import discord

        platforms.append(
            discord.Discord(token.get_secret_value(), discord_traits(settings), draw_tile=tile_emoji)
        )
    return platforms


def local_platform(settings: Settings, on_ready: Callable[[str], None]) -> Platform:
    from bot.adapters.local import Local

    return Local(settings.local_host, settings.local_port, settings.data_dir, settings.language, on_ready)


def telegram_traits(settings: Settings) -> Traits:
    from bot.adapters import telegram

    return replace(
        telegram.TRAITS,
        group=Budget(settings.telegram_group_calls_per_minute, 60),
        private=Budget(settings.telegram_private_calls_per_second, 1, settings.telegram_private_burst),
        overall=Budget(settings.telegram_calls_per_second, 1),
    )


def discord_traits(settings: Settings) -> Traits:
    from bot.adapters import discord

    channel = Budget(settings.discord_channel_calls_per_5_seconds, 5)
    return replace(
        discord.TRAITS, group=channel, private=channel, overall=Budget(settings.discord_calls_per_second, 1)
    )
