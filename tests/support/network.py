"""A chat service that keeps its messages across the bot's restarts, and fails as real ones do."""

import asyncio
from collections import defaultdict, deque
from dataclasses import dataclass, field
from itertools import count

from bot.chat.platform import (
    Address,
    Forbidden,
    Gone,
    Links,
    Message,
    Moved,
    NoPictures,
    OutcomeUnknown,
    Place,
    RetryAfter,
    Standing,
    Unavailable,
)

WHISPER_LIFE = 15 * 60


@dataclass(eq=False)
class Post:
    id: str
    where: Address
    message: Message
    only_for: str | None = None
    """The user who alone sees a whisper."""


@dataclass(eq=False)
class Chat:
    posts: dict = field(default_factory=dict)
    calls: deque = field(default_factory=deque)
    closed: bool = False
    pictures: bool = True
    moved_to: str | None = None
    flooded_until: float = 0


class Service:
    def __init__(self, name, traits, chance, invariants):
        self.name, self.traits, self.chance, self.invariants = name, traits, chance, invariants
        self.now = asyncio.get_running_loop().time
        self.chats = defaultdict(Chat)
        self.whispers = {}
        self.calls = deque()
        self.ids = count(1)
        self.up, self.fault_rate = True, 0

    def chat(self, address):
        return self.chats[address.place, address.chat]

    def whisper(self, user, where):
        if not self.traits.whispers:
            return None
        address = Address(self.name, Place.WHISPER, str(next(self.ids)))
        self.whispers[address] = user, where, self.now()
        return address

    def destination(self, address):
        """The chat that a call lands in, and the one person who sees it there if it is a whisper."""
        if address.place is Place.WHISPER:
            user, where, since = self.whispers.get(address, (None, None, -WHISPER_LIFE))
            if self.now() > since + WHISPER_LIFE or user is None:
                raise Forbidden
            return where, user
        chat = self.chat(address)
        self.invariants.check_budget(self.calls, self.traits.overall)
        self.invariants.check_budget(chat.calls, getattr(self.traits, address.place))
        if self.now() < chat.flooded_until:
            raise RetryAfter(chat.flooded_until - self.now())
        if chat.moved_to:
            raise Moved(chat.moved_to)
        if chat.closed:
            raise Forbidden
        return address, None


class Link:
    """One run of the bot's connection to a service: a `Platform`."""

    def __init__(self, service):
        self.service, self.name, self.traits, self.live = service, service.name, service.traits, True
        self.links = Links(private="" if self.traits.whispers else "open")
        service.whispers.clear()

    @property
    def healthy(self):
        return self.live and self.service.up

    async def send(self, to, message):
        def post(where, only_for):
            new = Post(str(next(self.service.ids)), where, message, only_for)
            self._show(new, to)
            return new.id

        return await self._call(to, post)

    async def edit(self, at, message_id, message):
        def change(where, only_for):
            old = self.service.chat(where).posts.get(message_id)
            if old is None or old.only_for != only_for:
                raise Gone
            self._show(Post(old.id, where, message, only_for), at)

        await self._call(at, change)

    async def delete(self, at, message_id):
        await self._call(at, lambda where, _: self.service.chat(where).posts.pop(message_id, None))

    async def standing(self, group, person):
        return Standing.ADMIN if person.name.endswith("0") else Standing.MEMBER

    def _show(self, post, address):
        chat = self.service.chat(post.where)
        if post.message.image and address.place is Place.GROUP and not chat.pictures:
            raise NoPictures
        self.service.invariants.check_post(post)
        chat.posts[post.id] = post
        if len(chat.posts) > 200:
            del chat.posts[next(iter(chat.posts))]

    async def _call(self, address, effect):
        service, chance = self.service, self.service.chance
        await asyncio.sleep(chance.uniform(0.02, 0.05))
        if not self.healthy:
            raise Unavailable
        where, only_for = service.destination(address)
        fault = chance.choice(("flood", "timeout", "lost")) if chance.random() < service.fault_rate else None
        if fault == "flood" and only_for is None:
            wait = chance.choice((1, 5, 40, 240))
            service.chat(where).flooded_until = service.now() + wait
            raise RetryAfter(wait)
        result = None if fault == "timeout" else effect(where, only_for)
        await asyncio.sleep(20 if fault else chance.uniform(0.02, 0.3))
        if fault:
            raise OutcomeUnknown
        return result
