"""Discord as a `Platform`: the connection, and the calls made over it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

import discord

from bot.adapters.discord.addresses import NAME, DirectChannels, message_key, split_key
from bot.adapters.discord.failures import (
    ERRORS,
    connection_failure,
    failure_of,
    refused_an_emoji,
    wrong_token,
)
from bot.adapters.discord.incoming import LONGEST_WAIT, Gateway, proxy
from bot.adapters.discord.outgoing import Formatter, files_of
from bot.adapters.discord.registration import DrawTile, Registration
from bot.chat.platform import (
    Address,
    Budget,
    Inbox,
    Links,
    Message,
    OutcomeUnknown,
    Person,
    Place,
    Standing,
    Traits,
    Unavailable,
)

T = TypeVar("T")
Runner = Callable[[discord.Client, str], Awaitable[None]]

TRAITS = Traits(
    group=Budget(5, 5),
    private=Budget(5, 5),
    overall=Budget(50, 1),
    whispers=True,
    # Discord throttles edits of messages older than an hour.
    message_life=55 * 60,
)
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, attach_files=True, send_messages_in_threads=True
)
CALL_TIMEOUT = 2 * LONGEST_WAIT

# Both warn at every start that voice is not supported.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Discord:
    name = NAME

    def __init__(
        self,
        token: str,
        traits: Traits,
        *,
        run: Runner = discord.Client.start,
        draw_tile: DrawTile | None = None,
    ) -> None:
        """`run` logs a client in and keeps it connected. Without `draw_tile`, tiles get no emojis."""
        self.traits = traits
        self.links = Links()
        self._token = token
        self._run = run
        self._client: Gateway | None = None
        self._direct = DirectChannels()
        self._calls: set[asyncio.Task[Any]] = set()
        self._registration = Registration(draw_tile)
        self._formatter = Formatter(self._registration)

    @property
    def healthy(self) -> bool:
        return self._client is not None and self._client.listening

    async def checkup(self) -> tuple[str, str]:
        """The bot's name and its invite link. Changes nothing on Discord."""
        client = discord.Client(
            intents=discord.Intents(guilds=True), max_ratelimit_timeout=LONGEST_WAIT, proxy=proxy()
        )
        async with self._connection(client):
            await client.login(self._token)
            return str(client.user), _invite_link(client)

    async def serve(self, inbox: Inbox) -> None:
        client = Gateway(inbox, self._direct, self._formatter)
        async with self._connection(client):
            upkeep = asyncio.create_task(self._after_login(client))
            try:
                await self._run(client, self._token)
            finally:
                self._client = None
                client.interactions.close()
                for task in (upkeep, *self._calls):
                    task.cancel()
        raise Unavailable("Discord closed the connection")

    async def send(self, to: Address, message: Message) -> str:
        upload = bool(message.image or message.document)
        sent = await self._call(self._send(to, message), picture=upload, new=True)
        return message_key(sent.channel.id, sent.id)

    async def edit(self, at: Address, message_id: str, message: Message) -> None:
        await self._call(self._edit(at, message_id, message), picture=bool(message.image))

    async def delete(self, at: Address, message_id: str) -> None:
        await self._call(self._delete(at, message_id))

    async def standing(self, group: Address, person: Person) -> Standing:
        return await self._call(self._standing(int(group.chat), int(person.id)))

    @asynccontextmanager
    async def _connection(self, client: discord.Client) -> AsyncIterator[None]:
        if not (self._token.isascii() and self._token.isprintable()):
            raise wrong_token()
        try:
            yield
        except ERRORS as error:
            raise connection_failure(error) from None
        finally:
            # On a dead connection the goodbye would wait ten seconds for its echo.
            with suppress(TimeoutError):
                await asyncio.wait_for(client.close(), 1.5)
            await client.http.close()

    async def _after_login(self, client: Gateway) -> None:
        await client.logged_in.wait()
        self._client, self.links = client, Links(add_to_group=_invite_link(client))
        await self._registration.maintain(client)

    async def _call(self, request: Coroutine[Any, Any, T], *, picture: bool = False, new: bool = False) -> T:
        """Runs `request` in a task of its own, which no impatient caller can cancel.

        A request cancelled while it sits out a global flood wait leaves all later ones hanging.
        """
        had_emojis = bool(self._registration.emojis)
        call = asyncio.create_task(request)
        self._calls.add(call)
        call.add_done_callback(self._finished)
        await asyncio.wait([call], timeout=CALL_TIMEOUT)
        if not call.done() or call.cancelled():
            raise OutcomeUnknown("No reply from Discord")
        if error := call.exception():
            if had_emojis and refused_an_emoji(error):
                self._registration.lose_emojis()
                raise Unavailable("Discord no longer has a tile's emoji")
            raise failure_of(error, picture=picture, new=new) from None
        return call.result()

    def _finished(self, call: asyncio.Task[Any]) -> None:
        self._calls.discard(call)
        if not call.cancelled():
            call.exception()  # Its caller may have left, and asyncio would log an unread error in full.

    def _connected(self) -> Gateway:
        if self._client is None:
            raise Unavailable("Not connected to Discord")
        return self._client

    async def _send(self, to: Address, message: Message) -> discord.Message:
        client = self._connected()
        if to.place is Place.WHISPER:
            return await client.interactions.send(to.chat, message)
        channel_id = int(to.chat)
        if to.place is Place.PRIVATE:
            channel_id = await self._direct.find(client, int(to.chat))
        channel = client.get_partial_messageable(channel_id)
        return await channel.send(**self._formatter.parts(message), files=files_of(message))

    async def _edit(self, at: Address, key: str, message: Message) -> None:
        if at.place is Place.WHISPER:
            await self._connected().interactions[at.chat].edit(split_key(key)[1], message)
        else:
            await self._posted(at, key).edit(**self._formatter.parts(message), attachments=files_of(message))

    async def _delete(self, at: Address, key: str) -> None:
        if at.place is Place.WHISPER:
            await self._connected().interactions[at.chat].delete(split_key(key)[1])
        else:
            await self._posted(at, key).delete()

    def _posted(self, at: Address, key: str) -> discord.PartialMessage:
        channel_id, message_id = split_key(key)
        if at.place is Place.PRIVATE:
            self._direct.remember(int(at.chat), channel_id)
        return self._connected().get_partial_messageable(channel_id).get_partial_message(message_id)

    async def _standing(self, channel_id: int, user_id: int) -> Standing:
        client = self._connected()
        channel = client.get_channel(channel_id) or await client.fetch_channel(channel_id)
        if isinstance(channel, discord.abc.PrivateChannel):
            return Standing.OUTSIDER
        try:
            member = await channel.guild.fetch_member(user_id)
        except discord.NotFound:
            return Standing.OUTSIDER
        permissions = channel.permissions_for(member)
        if permissions.manage_guild or permissions.manage_messages:
            return Standing.ADMIN
        return Standing.MEMBER if permissions.view_channel else Standing.OUTSIDER


def _invite_link(client: discord.Client) -> str:
    assert client.application_id is not None
    return discord.utils.oauth_url(client.application_id, permissions=PERMISSIONS)
