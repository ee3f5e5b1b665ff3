"""The real `Discord` adapter on simcord's virtual server.

    async with Rig() as rig:
        discord = Discord("any", TRAITS, run=rig.run)
        serving = asyncio.create_task(discord.serve(inbox))
        await rig.connected()
        ayse = rig.user("Ayşe", "tr")
        await ayse.slash("start", rig.channel, points=10)
        lobby = await rig.until(lambda: ayse.showing("Join", rig.channel))
        await ayse.press(lobby, "Join")

simcord would adopt every task that a handler starts, put it on a virtual clock and wait for it to finish,
which suits no program with timers, a database thread and a second platform. So handlers run outside its
care, on the ordinary clock, and tests wait with `until`. To restart, cancel `serve` and call it again.
"""

import asyncio
import contextvars
import re
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from functools import partial
from unittest.mock import patch

import discord
import simcord
from discord.webhook.async_ import AsyncWebhookAdapter
from simcord.actors import _dispatch_actor_interaction
from simcord.backend.errors import BackendError
from simcord.backend.models import EPHEMERAL_FLAG, Overwrite
from simcord.backend.serializers import message_payload
from simcord.builders import ChannelHandle
from simcord.enums import InteractionType, OverwriteType
from simcord.http.client import FakeWebhookAdapter

PATIENCE = 10
SUITS = {"red": "❤️", "yellow": "🟡", "black": "⬛", "blue": "🔷"}
PERMISSIONS = {"view": "view_channel", "send": "send_messages", "threads": "send_messages_in_threads"}


@dataclass(frozen=True, slots=True)
class Key:
    label: str
    """As the chat wrote it, such as "Take ⬛5", whatever emoji stands for the tile."""
    data: str | None
    url: str | None
    style: discord.ButtonStyle
    shown: tuple[str | None, str | None]
    """The name of its emoji, and its label as sent."""


@dataclass(frozen=True, slots=True)
class Post:
    """One version of a bot's message. Pressing a button on an old version is a stale tap."""

    channel: ChannelHandle
    id: int
    text: str
    """In Markdown, but with tiles and quoted commands as the chat wrote them."""
    content: str
    """As sent."""
    pings: tuple[int, ...]
    photo: bytes | None
    alt: str | None
    rows: tuple[tuple[Key, ...], ...]
    ephemeral: bool
    document: tuple[str, bytes] | None
    """A file's name and content."""

    @property
    def buttons(self):
        return [key for row in self.rows for key in row]

    def button(self, label):
        """The first button with exactly this label, else the first containing it, else None."""
        matches = [key for key in self.buttons if label in key.label]
        return min(matches, key=lambda key: key.label != label, default=None)

    def __repr__(self):
        return f"Post({self.id}, {self.text!r}, {[key.label for key in self.buttons]})"


class Rig:
    """One server, `guild`, with one text channel, `channel`. `env` is simcord's, for anything else."""

    async def __aenter__(self):
        async with AsyncExitStack() as stack:
            # Not `simcord.run`, which must be left in the context that entered it; a fixture is not.
            self.env = simcord.Env(_nobody())
            # simcord looks for the end of an operation only every 50 ms.
            self.env._settle_internal = partial(self.env._settle_internal, idle=0.001)
            await self.env.start()
            stack.callback(self.env.raise_errors)
            stack.push_async_callback(self.env.shutdown)
            # Interaction calls find their transport in a context variable, which only simcord's tasks have.
            transport = partial(self._webhook_call, FakeWebhookAdapter(self.env.backend).request)
            for adapter in (AsyncWebhookAdapter, FakeWebhookAdapter):
                stack.enter_context(patch.object(adapter, "request", transport))
            self.guild = self.env.create_guild()
            self.channel = self.guild.create_text_channel("okey")
            self.client = None
            self._users, self._read = {}, {}
            self._handlers = set()
            self._no_pictures = set()
            self._turn = asyncio.Lock()  # simcord allows one operation at a time
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *error):
        return await self._stack.__aexit__(*error)

    async def run(self, client, token):
        """The adapter's `run`: connects `client` to the virtual server until cancelled."""
        outside, schedule = contextvars.copy_context(), client._schedule_event

        def schedule_outside(*args, **kwargs):
            handler = outside.copy().run(schedule, *args, **kwargs)
            self._handlers.add(handler)
            handler.add_done_callback(self._handlers.discard)

        client._schedule_event = schedule_outside
        self._give_locales(client)
        try:
            async with self._turn:
                await self.env.restart_bot(client)
            self._enforce_more(client)
            await self.handled()
            self.client = client
            await asyncio.Future()
        finally:
            self.client = None
            async with self._turn:
                await self.env.restart_bot(_nobody())

    async def connected(self):
        await self.until(lambda: self.client)

    async def handled(self):
        """Wait until the adapter has dealt with every event so far. The outbox may still be at work."""
        if self._handlers:
            _, stuck = await asyncio.wait(self._handlers, timeout=PATIENCE)
            assert not stuck, stuck

    async def until(self, condition, patience=PATIENCE):
        """The first true value of `condition()`."""
        deadline = asyncio.get_running_loop().time() + patience
        while not (value := condition()):
            assert asyncio.get_running_loop().time() < deadline, f"Still waiting after {patience} s"
            await asyncio.sleep(0.002)
        return value

    def user(self, name, language="en-US", *, admin=False):
        roles = [self.guild.create_role("Admin", permissions=discord.Permissions(8))] if admin else []
        user = User(self, self.guild.add_member(self.env.create_user(name), roles=roles), language)
        self._users[user.id] = user
        return user

    def new_channel(self, name="sohbet", *, guild=None):
        """In the same server, unless given one from `env.create_guild()`."""
        return (guild or self.guild).create_text_channel(name)

    def deny(self, channel, *names, user=None):
        """Take `PERMISSIONS` from the bot, or from `user`, in place of any taken before."""
        denied = discord.Permissions(**{PERMISSIONS[name]: True for name in names})
        target = user or self.env.backend.bot_user
        self.env.backend.set_overwrite(
            channel.id, Overwrite(target.id, OverwriteType.MEMBER, 0, denied.value)
        )

    def install_without_bot(self):
        """As with the `applications.commands` scope alone: commands arrive, and nothing can be posted."""
        self.client._connection._remove_guild(self.client.get_guild(self.guild.id))
        self.fail("POST", f"/channels/{self.channel.id}/*", 403, 50001, times=None)

    def leave(self, user):
        self.env.backend.remove_member(self.guild.id, user.id)

    def ban(self, user):
        self.env.backend.apply_ban(self.guild.id, user.id, None)

    def thread(self, name="masa"):
        thread = self.env.backend.create_thread(self.channel.id, name, self.guild.owner.id)
        return ChannelHandle(self.env, self.guild, thread)

    def messages(self, channel=None, viewer=None):
        """The bot's messages as they stand, oldest first; ephemeral ones only for their `viewer`."""
        channel = channel or self.channel
        stored = self.env.backend.messages.get(channel.id, {}).values()
        visible = (message for message in stored if message.visible_to(viewer and viewer.id))
        return [self._post(channel, message) for message in visible if message.author_id not in self._users]

    def fail(self, method, path, status, code=0, times=1, message="Staged"):
        """Refuse matching calls, such as ("PATCH", "/channels/*"); `times=None` until `mend`."""
        fault = {"method": method, "path": path, "status": status, "code": code, "times": times}
        self.env.backend.faults.append(fault | {"message": message})

    def forbid_pictures(self, channel):
        self._no_pictures.add(channel.id)

    def mend(self):
        self.env.backend.faults.clear()
        self._no_pictures.clear()

    def delete(self, post):
        """As a moderator does it."""
        self.env.backend.delete_message(post.channel.id, post.id)

    @property
    def emojis(self):
        """The ids of the application's emojis, by name."""
        return {emoji.name: emoji.id for emoji in self.env.backend.application_emojis.values()}

    def delete_emoji(self, name):
        """As its owner can, in the developer portal."""
        self.env.backend.delete_application_emoji(self.emojis[name])

    def delete_channel(self, channel):
        self.env.backend.delete_channel(channel.id)

    def kick_bot(self):
        self.env.backend.remove_guild(self.guild.id)

    async def expire_interactions(self):
        """Move Discord's clock, not the bot's, past the life of every token so far."""
        async with self._turn:
            await self.env.advance_time(15 * 60 + 1)

    async def interact(self, action):
        async with self._turn:
            result = await action()
        await self.handled()
        assert result.acknowledged or not self.client, "The interaction was never acknowledged"
        return result

    def _post(self, channel, message):
        """Read once for each version, since whoever waits for a screen looks at every message many times."""
        version = channel, message.content, message.components, message.attachments, message.flags
        if self._read.get(message.id, (None,))[0] != version:
            self._read[message.id] = version, self._read_post(channel, message)
        return self._read[message.id][1]

    def _read_post(self, channel, message):
        rows = tuple(tuple(map(_key, row["components"])) for row in message.components)
        file = message.attachments[0] if message.attachments else {}
        data, alt = self.env.backend.cdn.get(file["url"]) if file else None, file.get("description")
        is_text = file.get("filename", "").endswith(".txt")
        photo, document = (None, (file["filename"], data)) if is_text else (data, None)
        pings, ephemeral = tuple(message.ping_user_ids), bool(message.flags & EPHEMERAL_FLAG)
        text = _as_written(message.content)
        return Post(channel, message.id, text, message.content, pings, photo, alt, rows, ephemeral, document)

    def _give_locales(self, client):
        """simcord's users all speak American English."""
        parsers = client._connection.parsers
        parse = parsers["INTERACTION_CREATE"]

        def with_locale(payload):
            user = self._users.get(int(payload.get("member", payload)["user"]["id"]))
            parse(payload | {"locale": user.language} if user else payload)

        parsers["INTERACTION_CREATE"] = with_locale

    async def _webhook_call(self, request, route, *arguments, **options):
        backend = self.env.backend
        if (
            route.method == "POST"
            and route.webhook_token in backend.interaction_tokens
            and route.path.startswith("/webhooks")
        ):
            with suppress(BackendError):  # An expired token, which the call itself will be refused for.
                thinking = backend.interaction_by_token(route.webhook_token).loading
                assert not thinking, "A follow-up as a command's first reply is deprecated"
        return await request(route, *arguments, **options)

    def _enforce_more(self, client):
        """simcord checks neither Attach Files nor that a button's emoji exists."""
        request = client.http.request

        async def checked(route, *, files=None, **arguments):
            if files and route.channel_id in self._no_pictures:
                self.fail(route.method, f"/channels/{route.channel_id}/*", 403, 50013)
            rows = (isinstance(body := arguments.get("json"), dict) and body.get("components")) or ()
            used = {int(key["emoji"]["id"]) for row in rows for key in row["components"] if "emoji" in key}
            if used - set(self.emojis.values()):
                self.fail(route.method, "/channels/*", 400, 50035, message="emoji.id: Invalid emoji")
            return await request(route, files=files, **arguments)

        client.http.request = checked


class User:
    def __init__(self, rig, member, language):
        self.rig, self.member, self.language = rig, member, language
        self.id, self.name, self.dm = member.id, member.name, member.user.dm_channel

    def messages(self, channel=None):
        """What this user sees in `channel`, or in their DMs."""
        return self.rig.messages(channel or self.dm, self)

    def showing(self, label, channel=None):
        """The newest message with such a button, or None."""
        return next((post for post in reversed(self.messages(channel)) if post.button(label)), None)

    def close_dms(self):
        self.rig.fail("POST", f"/channels/{self.dm.id}/messages", 403, 50007, times=None)

    async def write(self, text):
        """A plain direct message."""
        async with self.rig._turn:
            await self.member.user.send_dm(text)
        await self.rig.handled()

    async def paste(self, line, channel=None):
        """Send "/okey join code:ABCD-2345" as Discord's box reads it, which is by the options' names."""
        (okey,) = self.rig.env.backend.commands[None].values()
        _, word, *rest = line.split(maxsplit=2)
        command = _named(okey, word)
        loose, *named = re.split(r"(\w+):", "".join(rest))
        assert not loose, f"Discord would drop {loose!r}"
        options = {
            _named(command, name)["name"]: value for name, value in zip(named[::2], named[1::2], strict=True)
        }
        return await self.slash(command["name"], channel, **options)

    async def slash(self, name, channel=None, /, **options):
        """Use `/okey name` in `channel`, or in DMs. Gives simcord's live view of the interaction."""
        if channel is None:
            return await self.rig.interact(lambda: self.member.user.slash(f"okey {name}", **options))
        return await self.rig.interact(lambda: self.member.slash(channel, f"okey {name}", **options))

    async def press(self, post, button):
        """Press a button, given by label or as one of `post.buttons`. An answer is in `.followups`."""
        key = post.button(button) if isinstance(button, str) else button
        assert key in post.buttons and key.data, f"No button {button!r} on {post!r}"
        return await self.forge(post, key.data)

    async def forge(self, post, data):
        """Send any custom id. simcord's own click would refuse a button that has just been edited away."""
        backend = self.rig.env.backend
        actor = self.member if post.channel.guild else self.member.user
        click = {"custom_id": data, "component_type": discord.ComponentType.button.value}

        def dispatch():
            stored = backend.get_message(post.channel.id, post.id)
            assert stored.visible_to(self.id), f"{self.name} cannot see {post!r}"
            source = {"extra": {"message": message_payload(backend, stored)}, "source_message_id": post.id}
            return _dispatch_actor_interaction(
                actor, InteractionType.MESSAGE_COMPONENT, post.channel, click, **source
            )

        return await self.rig.interact(dispatch)


def _named(parent, word):
    (option,) = (o for o in parent["options"] if word in (o["name"], o["name_localizations"]["tr"]))
    return option


def _as_written(content):
    content = re.sub(r"<(/okey \w+):\d+>", r"\1", content)
    return re.sub(r"(`/okey \w+ )\w+:", r"\1", content).replace("🔳", "⬛")


def _key(button):
    emoji, label = button.get("emoji", {}).get("name"), button.get("label")
    written = (label or "").replace("🔳", "⬛")
    if emoji == "okey":
        written = f"🃏{written}"
    elif emoji:
        colour, number = emoji.split("_")
        before, found, after = written.rpartition(number)
        written = f"{before}{SUITS[colour]}{number}{after}" if found else f"{SUITS[colour]}{number}{written}"
    style = discord.ButtonStyle(button["style"])
    return Key(written, button.get("custom_id"), button.get("url"), style, (emoji, label))


def _nobody():
    """simcord always needs a client; this one stands in while the bot is down."""
    return discord.Client(intents=discord.Intents(guilds=True))
