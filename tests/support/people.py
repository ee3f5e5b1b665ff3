"""People on either platform, who see only what they were sent and press only its buttons."""

import asyncio
import re

from bot.adapters.discord import Discord
from bot.adapters.telegram import Telegram
from bot.app.platforms import discord_traits, telegram_traits
from bot.chat.buttons import Press, Verb
from bot.chat.inbound.limits import DOUBLED_WITHIN
from bot.chat.screens.labels import TEAMS
from bot.people.translator import translator_for
from tests.support.bot import until

TILE = re.compile(r"(?:🃏|(❤️|🟡|⬛|🔷)\d+\*?)⚠?")
SWITCH = {"on": True, "off": False}


def tiles_on(post):
    return [key for key in post.buttons if TILE.fullmatch(key.label)]


def labels(post):
    return [[key.label for key in row] for row in post.rows]


class Player:
    def __init__(self, room, user, language):
        self.room, self.user, self.name, self.words = room, user, user.name, translator_for(language)
        self._last = None

    @property
    def rack(self):
        """The newest picture that only this player sees."""
        return next((post for post in reversed(self.private) if post.photo), None)

    def sees(self, text):
        return any(text in re.sub(r"\\(.)", r"\1", post.text) for post in (*self.private, *self.room.posts))

    def key(self, name):
        return self.words(f"key-{name}", points="", tile="").split("·")[0].strip()

    async def tap(self, label, post=None):
        """Press a button of the rack, or of `post`, and give the answer once the bot has settled."""
        answer = await self.press(post or self.rack, label)
        await self.room.bot.settle()
        return answer

    async def press(self, post, key, *, doubled=False):
        """Unless the tap is `doubled`, leave a person's pause before tapping the same spot again."""
        key = post.button(key) or key if isinstance(key, str) else key
        clock, last = self.room.bot and self.room.bot.clock, self._last
        self._last = pressed = Press.read(getattr(key, "data", None) or "")
        if clock and not doubled and last and pressed and last.spot and last.spot.covers(pressed.spot):
            clock.jump(DOUBLED_WITHIN + 0.01)
        return await self.send_press(post, key)

    async def confirm(self, command, **how):
        """Type a command that asks first, and say yes."""
        await self.command(command, **how)
        return await self.tap("Yes", self.asked("Yes"))

    def asked(self, label):
        """The newest message in sight with such a button."""
        return next(
            post
            for post in (*self.private[-1:], *self.room.posts[::-1], *self.private[::-1])
            if post.button(label)
        )

    async def join(self, label="Join"):
        return await self.tap(label, self.room.board)

    def choice(self):
        """What a plain player would press now: finish or lay if possible, else draw and drop a loose tile."""
        rack = self.rack
        for name in ("show", "finish", "draw", "continue"):
            if rack and (key := rack.button(self.key(name))):
                return key
        keys = [(key, press) for key in rack.buttons if (press := Press.read(key.data or ""))] if rack else ()
        for verb in Verb.PROPOSAL, Verb.DISCARD_SURE:
            if key := next((key for key, press in keys if press.verb is verb), None):
                return key
        if rack and rack.button(self.key("pick")):
            if any(press.step is not None for _, press in keys):
                return min(tiles_on(rack), key=lambda key: "⚠" in key.label)
            return [key for key in tiles_on(rack)[:14] if key.label != "🃏"][-1]
        return None

    async def take_turn(self):
        for _ in range(6):
            key = self.choice()
            await self.tap(key)
            if TILE.fullmatch(key.label):
                return
        raise AssertionError(f"The turn did not end: {self.rack}")

    async def play(self, enough=lambda: False):
        """Until the standings, or until `enough()`."""

        rematch, no_move_on = self.key("rematch"), None

        def done():
            return enough() or ((rack := self.rack) and rack.button(rematch))

        def has_a_move():
            nonlocal no_move_on
            if (rack := self.rack) is not no_move_on and self.choice():
                return True
            no_move_on = rack
            return False

        while await until(lambda: done() or has_a_move()) and not done():
            rack = self.rack
            await self.press(rack, self.choice())
            await until(lambda rack=rack: self.rack != rack)


async def play_out(*players, enough=lambda: False):
    async with asyncio.TaskGroup() as group:
        for player in players:
            group.create_task(player.play(enough))


class Room:
    ready = True

    @property
    def board(self):
        return next((post for post in reversed(self.posts) if post.photo), None)

    async def seat(self, *names, rules="", deal=True):
        """The first opens a table and the others join."""
        host, *guests = players = [await self.member(name) for name in names]
        await host.command(f"start {rules}")
        for seat, guest in enumerate(guests, 1):
            sided = f"Join {TEAMS[seat % 2]}"
            await guest.join(sided if self.board.button(sided) else "Join")
        if deal:
            await host.tap("Start", self.board)
        return players


class TelegramRoom(Room):
    def __init__(self, api, bot=None):
        self.api, self.bot = api, bot
        self.group, self.topic = api.group(api.user("Kurucu")), None

    def connect(self, settings):
        return Telegram(self.api.token, self.api.url, telegram_traits(settings), timeout=2)

    @property
    def posts(self):
        return [post for post in self.group.messages if post.topic == self.topic]

    async def member(self, name, language="en", *, admin=False, opened=True):
        user = self.api.user(name, language)
        self.group.members.append(user)
        if admin:
            self.group.admins.append(user)
        if opened:
            user.open()
            await until(lambda: user.chat.messages)
        return TelegramPlayer(self, user, language)

    async def heard(self):
        await until(lambda: not self.api.undelivered)
        await self.bot.settle()

    def delete(self, post):
        post.chat.delete(post)

    def remove_bot(self):
        self.group.kick_bot()

    def forbid_pictures(self):
        self.group.photos_allowed = False


class TelegramPlayer(Player):
    @property
    def private(self):
        return self.user.chat.messages

    async def command(self, text, *, private=False, **how):
        room = self.room
        if private:
            self.user.type(f"/okey {text}")
        else:
            self.user.type(f"/okey@{room.api.username} {text}", room.group, topic=room.topic, **how)
        await room.heard()

    async def send_press(self, post, key):
        reply = await self.user.press(post, key)
        return reply.text or reply.url

    async def forge(self, post, data):
        reply = await self.user.forge(post, data)
        await self.room.bot.settle()
        return reply.text


class DiscordRoom(Room):
    def __init__(self, rig, bot=None):
        self.rig, self.bot, self.channel = rig, bot, rig.channel

    def connect(self, settings):
        return Discord("any", discord_traits(settings), run=self.rig.run)

    @property
    def ready(self):
        return self.rig.client is not None

    @property
    def posts(self):
        return self.rig.messages(self.channel)

    async def member(self, name, language="en", *, admin=False):
        return DiscordPlayer(
            self, self.rig.user(name, {"en": "en-US"}.get(language, language), admin=admin), language
        )

    async def heard(self):
        await self.rig.handled()
        await self.bot.settle()

    def delete(self, post):
        self.rig.delete(post)

    def remove_bot(self):
        self.rig.delete_channel(self.channel)

    def forbid_pictures(self):
        self.rig.forbid_pictures(self.channel)


class DiscordPlayer(Player):
    @property
    def private(self):
        whispers = [post for post in self.user.messages(self.room.channel) if post.ephemeral]
        return sorted([*self.user.messages(), *whispers], key=lambda post: post.id)

    async def command(self, text, *, private=False):
        """Options are written as Discord passes them on: `start points=4 partners=on`."""
        name, *options = text.split()
        typed = {}
        for option, _, value in (option.partition("=") for option in options):
            numeric = option in ("points", "seats", "hands")
            typed[option] = (
                int(value) if numeric else value if option == "clock" else SWITCH.get(value, value)
            )
        await self.user.slash(name, None if private else self.room.channel, **typed)
        await self.room.heard()

    async def send_press(self, post, key):
        return _toast(await self.user.press(post, key))

    async def forge(self, post, data):
        answer = _toast(await self.user.forge(post, data))
        await self.room.bot.settle()
        return answer


def _toast(interaction):
    texts = [message.content for message in interaction.followups if not message.attachments]
    return re.sub(r"\\(.)", r"\1", texts[0]) if texts else ""
