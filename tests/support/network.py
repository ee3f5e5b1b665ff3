"""A chat service that keeps its messages across the bot's restarts, and fails as real ones do."""

import asyncio
from collections import defaultdict, deque
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from math import inf
from typing import NamedTuple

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
from bot.chat.text import Style, plain

WHISPER_LIFE = 15 * 60
TIMEOUT = 20
RECOVERY = 150
"""Seconds for which the bot may go easy on a chat after a call to it has failed."""
POSTS_KEPT = 40


class Key(NamedTuple):
    """A button, with the parts of its data."""

    data: str
    label: str
    version: str
    surface: str
    verb: str
    table: str
    hand: str
    when: str
    detail: str
    spot: str


@dataclass(eq=False)
class Post:
    id: str
    where: Address
    message: Message
    only_for: str | None = None
    """The user who alone sees a whisper."""
    shown_at: float = 0

    def __post_init__(self):
        buttons = (button for row in self.message.buttons for button in row if button.data)
        self.keys = [Key(button.data, button.label, *button.data.split("|")) for button in buttons]
        self.by_verb = {key.verb: key for key in self.keys}
        self.reader = self.only_for or (self.where.chat if self.where.place is Place.PRIVATE else None)
        self.mentioned = next((span.user for span in self.message.text if span.style is Style.MENTION), None)

    @cached_property
    def text(self):
        return plain(self.message.text)


@dataclass(eq=False)
class Chat:
    posts: dict = field(default_factory=dict)
    calls: deque = field(default_factory=deque)
    standings: dict = field(default_factory=dict)
    closed: bool = False
    opened_at: float = -inf
    pictures: bool = True
    moved_to: str | None = None
    flooded_until: float = 0
    edits_fail_until: float = 0
    troubled_until: float = -inf


class Service:
    def __init__(self, name, traits, chance, on_call, on_post):
        self.name, self.traits, self.chance = name, traits, chance
        self.on_call, self.on_post = on_call, on_post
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
        self.whispers[address.chat] = user, where, self.now()
        return address

    def flood(self, address, seconds):
        chat = self.chat(address)
        chat.flooded_until = max(chat.flooded_until, self.now() + seconds)
        self.note_trouble(chat, seconds)

    def note_trouble(self, chat, seconds):
        chat.troubled_until = max(chat.troubled_until, self.now() + seconds + RECOVERY)

    def destination(self, address, arrival):
        """The chat that a call lands in, and the one person who sees it there if it is a whisper."""
        if address.place is Place.WHISPER:
            user, where, since = self.whispers.get(address.chat, (None, None, -inf))
            if self.now() > since + WHISPER_LIFE:
                raise Forbidden
            return where, user
        chat = self.chat(address)
        self.on_call(arrival, self.calls, self.traits.overall)
        self.on_call(arrival, chat.calls, getattr(self.traits, address.place))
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
            chat = self.service.chat(where)
            if self.service.now() < chat.edits_fail_until:
                raise OutcomeUnknown
            old = chat.posts.get(message_id)
            if old is None or old.only_for != only_for:
                raise Gone
            self._show(Post(old.id, where, message, only_for), at)

        await self._call(at, change)

    async def delete(self, at, message_id):
        await self._call(at, lambda where, _: self.service.chat(where).posts.pop(message_id, None))

    async def standing(self, group, person):
        await asyncio.sleep(self.service.chance.uniform(0.04, 0.3))
        if not self.healthy:
            raise Unavailable
        return self.service.chat(group).standings.get(person.id, Standing.OUTSIDER)

    def _show(self, post, address):
        chat = self.service.chat(post.where)
        if post.message.image and address.place is Place.GROUP and not chat.pictures:
            raise NoPictures
        chat.posts[post.id], post.shown_at = post, self.service.now()
        if len(chat.posts) > POSTS_KEPT:
            del chat.posts[next(iter(chat.posts))]
        self.service.on_post(post)

    async def _call(self, address, effect):
        service, chance = self.service, self.service.chance
        # Fixed as it leaves, since a call that is on its way does not wait for a suspended process.
        arrival = service.now() + chance.uniform(0.02, 0.05)
        await asyncio.sleep(arrival - service.now())
        if not self.healthy:
            raise Unavailable
        where, only_for = service.destination(address, arrival)
        fault = chance.choice(("flood", "timeout", "lost")) if chance.random() < service.fault_rate else None
        if fault == "flood" and only_for is None:
            wait = chance.choice((1, 5, 40, 240))
            service.flood(where, wait)
            raise RetryAfter(wait)
        if fault:
            service.note_trouble(service.chat(where), TIMEOUT)
        result = None if fault == "timeout" else effect(where, only_for)
        await asyncio.sleep(TIMEOUT if fault else chance.uniform(0.02, 0.3))
        if fault:
            raise OutcomeUnknown
        return result
