"""The local chat as a `Room`: its people act through the real socket, and read what the adapter was given."""

from typing import NamedTuple

from bot.adapters.local import Local
from bot.chat.text import plain
from tests.support.local import GROUP, Visitor, private
from tests.support.people import Player, Room


class Post(NamedTuple):
    id: str
    chat: object
    message: object

    @property
    def text(self):
        return plain(self.message.text)

    @property
    def photo(self):
        return self.message.image

    @property
    def buttons(self):
        return [key for row in self.message.buttons for key in row]

    def button(self, label):
        return next((key for key in self.buttons if key.label.startswith(label)), None)


class Recorded(Local):
    async def send(self, to, message):
        id = await super().send(to, message)
        self.posts[id] = Post(id, to, message)
        return id

    async def edit(self, at, message_id, message):
        await super().edit(at, message_id, message)
        self.posts[message_id] = Post(message_id, at, message)

    async def delete(self, at, message_id):
        await super().delete(at, message_id)
        del self.posts[message_id]


class LocalRoom(Room):
    def __init__(self, folder):
        self.bot, self.url, self.all_posts, self._folder, self._visitors = None, "", {}, folder, []

    def connect(self, settings):
        local = Recorded("127.0.0.1", 0, self._folder, "en", lambda url: setattr(self, "url", url))
        local.posts = self.all_posts
        return local

    @property
    def posts(self):
        return [post for post in self.all_posts.values() if post.chat == GROUP]

    async def member(self, name, language="en"):
        self._visitors.append(visitor := await Visitor(self).connect(language))
        visitor.name = name
        player = LocalPlayer(self, visitor, language)
        await player.act("rename", name=name)
        return player

    async def aclose(self):
        for visitor in self._visitors:
            await visitor.http.close()


class LocalPlayer(Player):
    def __init__(self, room, user, language):
        super().__init__(room, user, language)
        self._url = room.url

    @property
    def private(self):
        return [post for post in self.room.all_posts.values() if post.chat == private(self.user)]

    async def act(self, kind, **fields):
        """Gives a tap's answer. Anything else is followed by a tap on nothing, to know when it is done."""
        if self._url != self.room.url:
            self._url = self.room.url
            await self.user.connect(self.words.language)
        await self.user.say(kind, **fields)
        if kind != "tap":
            await self.user.say("tap", chat="group", message="none", data="x")
        while (news := await self.user.hear_any())["type"] != "answer":
            pass
        return news["text"] or news["url"]

    async def command(self, text, *, private=False):
        await self.act("command", chat="private" if private else "group", text=text)
        await self.room.bot.settle()

    async def send_press(self, post, key):
        return await self.act("tap", chat=post.chat.place, message=post.id, data=key.data)
