"""People as a platform has them: what they can see, and how their taps and commands reach the bot."""

import asyncio
import re
from collections import deque
from itertools import islice
from math import inf

from tests.simulation.requests import Request

from bot.chat.buttons import MessageKind, Verb
from bot.chat.platform import Address, Command, Person, Place, Standing, Tap
from tests.simulation.habits import AnyTime, InTurn, next_move
from tests.simulation.pages import SimulatedPage

MEMBERS = 5
IN_SIGHT = 10
"""A chat's latest messages."""
BETWEEN_HABITS = 25
INVITATION = re.compile(r"\b[A-Z2-9]{4}-[A-Z2-9]{4}\b")


class Group:
    def __init__(self, simulation, service, number):
        self.service, self.name = service, f"g{number}"
        self.address = Address(service.name, Place.GROUP, self.name)
        self.users = [User(simulation, self, str(100 * number + each)) for each in range(MEMBERS)]
        self.chat.standings = {user.id: Standing.MEMBER for user in self.users}
        self.chat.standings[self.users[0].id] = Standing.ADMIN

    @property
    def chat(self):
        return self.service.chat(self.address)


class User:
    def __init__(self, simulation, group, id):
        self.simulation, self.group, self.service, self.id = simulation, group, group.service, id
        self.chance, self.now = simulation.chance, simulation.now
        name = f"{'🌹' * 20} {id}"  # As long as a name gets, to try the limits on a message's length.
        self.person = Person(self.service.name, id, name, self.chance.choice(("tr", "en")))
        self.private = Address(self.service.name, Place.PRIVATE, id)
        self.chat = self.service.chat(self.private)
        self.chat.closed = self.chance.random() < 0.3
        self.rack = None
        """The latest of their own table's messages that had a use."""
        self.old_moves = deque(maxlen=30)
        self.page, self.link = SimulatedPage(self), None
        self.banned_at = inf
        self.edits_will_fail_for = 0
        self._news, self._woken = None, None

    def __repr__(self):
        return f"user {self.id}"

    @property
    def standing(self):
        return self.group.chat.standings[self.id]

    async def live(self):
        simulation, in_turn, any_time = self.simulation, InTurn(self), AnyTime(self)
        habit_due = self.chance.uniform(0, 10)
        while True:
            await self._wait_for_news(habit_due)
            await self.pause()
            news, self._news = self._news, None
            if simulation.quiet:
                habit_due = self.now() + BETWEEN_HABITS
            elif news and news.mentioned:
                await self.tap(news, news.keys[0])
            elif news and next_move(news, self.chance):
                await self.do(in_turn)
            elif self.now() >= habit_due:
                await self.do(in_turn if self.rack and next_move(self.rack, self.chance) else any_time)
                habit_due = self.now() + self.chance.expovariate(1 / BETWEEN_HABITS)

    async def do(self, habits):
        habit = self.simulation.odds.pick(habits)
        self.simulation.observer.tally[habit.__name__] += 1
        await habit()

    def notice(self, post):
        if links := [key.url for row in post.message.buttons for key in row if "#link=" in key.url]:
            self.link = links[0]
        if post.keys and post.keys[0].surface == MessageKind.RACK:
            if self.rack is None or self.rack.keys[0].table == post.keys[0].table or len(post.keys) > 3:
                self.rack = post
            if Verb.INVITE in post.by_verb and (code := INVITATION.search(post.text)):
                self.simulation.invitation = code[0]
        if post.keys and (post.mentioned or (post is self.rack and next_move(post, self.chance))):
            self._news = post
            self._wake()

    def visible(self):
        """The messages with buttons, newest first."""
        chats = [self.chat] if self.standing is Standing.BANNED else [self.chat, self.group.chat]
        posts = (post for chat in chats for post in islice(reversed(chat.posts.values()), IN_SIGHT))
        own = (post for post in posts if post.keys and post.only_for in (None, self.id))
        return sorted(own, key=lambda post: -int(post.id))

    async def pause(self):
        await asyncio.sleep(self.chance.uniform(0.7, 4))

    async def press(self, *verbs, detail=""):
        """After a look, tap one of these buttons on the newest message with any. Says if there was one."""
        await self.pause()
        for post in self.visible():
            if keys := [key for key in post.keys if key.verb in verbs and key.detail.startswith(detail)]:
                await self.tap(post, self.chance.choice(keys))
                return True
        return False

    async def say(self, text, *, private=False):
        where = self.private if private else self.group.address
        if private and not self.service.traits.whispers:
            self._unblock()
        if self._can_reach(where):
            command = Command(self.person, where, text, self.service.whisper(self.id, where))
            await self._send(Request(self, where, self.now(), text), "command", command)

    async def tap(self, post, key):
        where, whispered = post.where, post.only_for is not None
        if not self._can_reach(where):
            return
        if key.verb == Verb.DRAW and self.edits_will_fail_for:
            chat, seconds, self.edits_will_fail_for = self.service.chat(where), self.edits_will_fail_for, 0
            chat.edits_fail_until = self.now() + seconds
            self.service.note_trouble(chat, seconds)
        tap = Tap(self.person, where, post.id, key.data, self.service.whisper(self.id, where), whispered)
        answer = await self._send(Request(self, where, self.now(), key=key), "tap", tap)
        if answer and answer.url and self.chance.random() < 0.8:
            await self.open_chat()

    async def open_chat(self):
        if self.service.traits.whispers:
            self._unblock()
            await self.say("rack", private=True)
        elif self._online:
            self._unblock()
            await self._send(Request(self, self.private, self.now()), "opened", self.person)

    def block(self):
        self.chat.closed = True
        if self._online and not self.service.traits.whispers:
            self.simulation.call(self.simulation.inbox.blocked(self.person))

    def delete(self, post):
        self.service.chat(post.where).posts.pop(post.id, None)
        if self._online and self.service.traits.whispers and post.where.place is Place.GROUP:
            self.simulation.call(self.simulation.inbox.deleted(post.where, post.id))

    @property
    def _online(self):
        return self.simulation.inbox and self.service.up

    def _unblock(self):
        if self.chat.closed:
            self.chat.closed, self.chat.opened_at = False, self.now()

    def _can_reach(self, where):
        chat, banned = self.service.chat(where), where != self.private and self.standing is Standing.BANNED
        return self._online and not (chat.closed or chat.moved_to or banned)

    async def _send(self, request, method, event):
        inbox = self.simulation.inbox
        return await self.under_way(lambda: getattr(inbox, method)(event), request)

    async def under_way(self, work, request=None):
        """With no request, it is one from their page."""

        async def send():
            with self.simulation.observer.under_way(request or Request(self, None, self.now())):
                return await work()

        task = self.simulation.call(send())
        await asyncio.wait([task])
        return None if task.cancelled() else task.result()

    async def _wait_for_news(self, until):
        if self._news is None:
            loop = asyncio.get_running_loop()
            self._woken, timer = loop.create_future(), loop.call_at(until, self._wake)
            await self._woken
            timer.cancel()

    def _wake(self):
        if self._woken and not self._woken.done():
            self._woken.set_result(None)
