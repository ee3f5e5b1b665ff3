"""Discord's gateway events as calls to the inbox."""

import asyncio
import logging

import discord

from bot.adapters.discord import commands
from bot.adapters.discord.addresses import NAME, DirectChannels, group, message_key, private
from bot.adapters.discord.ephemeral import Interactions
from bot.adapters.discord.failures import ERRORS, describe
from bot.adapters.discord.outgoing import Formatter
from bot.adapters.proxy import proxy_for
from bot.chat.platform import Address, Command, Forbidden, GroupDetails, Inbox, Message, Person, Place, Tap
from bot.chat.text import Span

log = logging.getLogger(__name__)

# None is privileged. A server's messages come without their text, and matter only when they are deleted.
INTENTS = discord.Intents(guilds=True, guild_messages=True, dm_messages=True)
# The least that discord.py accepts: it sits out shorter flood waits itself.
LONGEST_WAIT = 30.0


def proxy() -> str | None:
    """discord.py uses it for the gateway too."""
    return proxy_for(discord.http.Route.BASE)


class Gateway(discord.Client):
    """One login. A closed client cannot be opened again, and its interactions end with it."""

    def __init__(self, inbox: Inbox, direct: DirectChannels, formatter: Formatter) -> None:
        super().__init__(
            intents=INTENTS,
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_WAIT,
            proxy=proxy(),
        )
        self.interactions = Interactions(formatter)
        self.logged_in = asyncio.Event()
        self.listening = False
        self._inbox = inbox
        self._direct = direct

    async def setup_hook(self) -> None:
        self.logged_in.set()

    async def on_connect(self) -> None:
        self.listening = True

    async def on_resumed(self) -> None:
        self.listening = True

    async def on_disconnect(self) -> None:
        # Silence ends here too: discord.py hangs up when its heartbeats go unanswered for a minute.
        self.listening = False

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (
            discord.InteractionType.application_command,
            discord.InteractionType.component,
        ):
            replies = self.interactions.open(interaction)
            # Side by side, so that a slow acknowledgement neither delays taps nor changes their order.
            await asyncio.gather(replies.acknowledge(interaction), self._deliver(interaction))

    async def on_message(self, message: discord.Message) -> None:
        author = message.author
        if message.guild is None and message.content and not (author.bot or message.is_system()):
            self._direct.remember(author.id, message.channel.id)
            # Unlike an interaction, a message does not tell its author's language.
            person = Person(NAME, str(author.id), author.display_name)
            await self._inbox.command(
                Command(person, private(author.id), commands.read_message(message.content))
            )

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for channel in (*guild.channels, *guild.threads):
            await self.on_guild_channel_delete(channel)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel | discord.Thread) -> None:
        if isinstance(channel, discord.abc.Messageable):
            await self._inbox.removed(group(channel.id))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._inbox.removed(group(event.thread_id))

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        # In a DM, only the bot can delete the bot's messages.
        if event.guild_id:
            await self._deleted(event.channel_id, event.message_id)

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message_id in event.message_ids:
            await self._deleted(event.channel_id, message_id)

    async def _deleted(self, channel_id: int, message_id: int) -> None:
        await self._inbox.deleted(group(channel_id), message_key(channel_id, message_id))

    async def _deliver(self, interaction: discord.Interaction) -> None:
        user, channel_id, tapped = interaction.user, interaction.channel_id, interaction.message
        assert channel_id is not None and interaction.data is not None
        person = Person(NAME, str(user.id), user.display_name, interaction.locale.value)
        reply_to = Address(NAME, Place.WHISPER, str(interaction.id))
        if interaction.guild_id is None:
            self._direct.remember(user.id, channel_id)
            where = private(user.id)
        else:
            where = group(channel_id)

        details = _details(interaction)
        if tapped is None:
            text = commands.read(interaction.data)
            await self._inbox.command(Command(person, where, text, reply_to, details))
            return
        key, data = message_key(channel_id, tapped.id), str(interaction.data.get("custom_id", ""))
        answer = await self._inbox.tap(
            Tap(person, where, key, data, reply_to, tapped.flags.ephemeral, details)
        )
        if answer.text:
            try:
                await self.interactions.send(reply_to.chat, Message((Span(answer.text),)))
            except (*ERRORS, Forbidden) as error:
                log.info("A tap on Discord went unanswered: %s", describe(error))


def _details(interaction: discord.Interaction) -> GroupDetails:
    if interaction.guild is None:
        return GroupDetails()
    title = f"{interaction.guild.name or ''} #{interaction.channel}".strip()
    return GroupDetails(str(interaction.guild.id), title, _lacking(interaction))


def _lacking(interaction: discord.Interaction) -> tuple[str, ...]:
    # The gateway lists only the servers that the bot is a member of; commands come from others too.
    if interaction.client.get_guild(interaction.guild_id or 0) is None:
        return ("member",)
    granted = interaction.app_permissions
    needed = {"view": granted.view_channel}
    if isinstance(interaction.channel, discord.Thread):
        needed["threads"] = granted.send_messages_in_threads
    else:
        needed["send"] = granted.send_messages
    return tuple(name for name, is_granted in needed.items() if not is_granted)
