"""People as a platform has them: what they can see, and how their taps and commands reach the bot."""

import asyncio
import re
from collections import deque
from functools import partial
from itertools import islice
from math import inf

from bot.chat import platform
from bot.chat.buttons import MessageKind
from bot.chat.platform import Address, Command, Place, Standing, Tap
from tests.simulation.habits import AnyTime, InTurn, next_move
from tests.simulation.offers import Offer, Request
from tests.simulation.people import Person
from tests.support.web import hello_for, init_data

IN_SIGHT = 10
"""A chat's latest messages."""
BETWEEN_HABITS = 25
CODE = re.compile(r"\b[A-Z2-9]{4}-[A-Z2-9]{4}\b")
INVITATION_LINK = re.compile(r"https://\S+#invite=\S+")
LAUNCH_KEPT = 23 * 3600
LINK_ARRIVES_WITHIN = 30


class Group:
    def __init__(self, simulation, service, number, size):
        self.service, self.name = service, f"g{number}"
        self.address = Address(service.name, Place.GROUP, self.name)
        self.users = [Member(simulation, self, str(100 * number + each)) for each in range(size)]
        self.chat.standings = {user.id: Standing.MEMBER for user in self.users}
        self.chat.standings[self.users[0].id] = Standing.ADMIN

    @property
    def chat(self):
        return self.service.chat(self.address)


class Member(Person):
    guest = False

    def __init__(self, simulation, group, id):
        super().__init__(simulation, id)
        self.group, self.service = group, group.service
        name = f"{'🌹' * 20} {id}"  # As long as a name gets, to try the limits on a message's length.
        self.person = platform.Person(self.service.name, id, name, self.language)
        self.private = Address(self.service.name, Place.PRIVATE, id)
        self.chat = self.service.chat(self.private)
        self.chat.closed = self.chance.random() < 0.3
        self.rack = None
        """The latest of their own table's messages that had a use."""
        self.old_moves = deque(maxlen=30)
        self.edits_will_fail_for = 0
        self._link = self._launch = None
        self._signed_in_on = -inf
        """The date of their launch or link."""
        self._news = self._asked = self._woken = None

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
                continue
            if self._asked and self.chance.random() < 0.5:
                asked, self._asked = self._asked, None
                await self.choose(self.offers(asked))
                await self.pause()
            if news and news.mentioned:
                await self.tap(news, news.keys[0])
            elif news and next_move(news, self.chance):
                await self.do(in_turn)
            elif self.now() >= habit_due:
                await self.do(in_turn if self.rack and next_move(self.rack, self.chance) else any_time)
                habit_due = self.now() + self.chance.expovariate(1 / BETWEEN_HABITS)

    def notice(self, post):
        if links := [key.url for row in post.message.buttons for key in row if "#link=" in key.url]:
            self._link = links[0]
        if (key := post.by_verb.get("invite")) and (code := CODE.search(post.text)):
            link = INVITATION_LINK.search(post.text)
            self.simulation.invitations.pass_on(key.table, link=link and link[0], code=code[0])
        is_rack = post.keys and post.keys[0].surface == MessageKind.RACK
        if is_rack and (not self.rack or self.rack.keys[0].table == post.keys[0].table or len(post.keys) > 3):
            self.rack = post
        if "vote" in post.by_verb or "seat-answer" in post.by_verb:
            self._asked = post
        if post.keys and (post.mentioned or (post is self.rack and next_move(post, self.chance))):
            self._news = post
            self._wake()

    def visible(self):
        """The messages with buttons, newest first."""
        chats = [self.chat] if self.standing is Standing.BANNED else [self.chat, self.group.chat]
        posts = (post for chat in chats for post in islice(reversed(chat.posts.values()), IN_SIGHT))
        own = (post for post in posts if post.keys and post.only_for in (None, self.id))
        return sorted(own, key=lambda post: -int(post.id))

    def offers(self, *posts):
        return [
            Offer(key.verb, key.table, key.detail, partial(self.tap, post, key))
            for post in posts
            for key in post.keys
        ]

    def on_top(self):
        if not self.page.closed:
            return self.page.offers()
        return self.offers(*sorted(self.visible(), key=lambda post: post.shown_at)[-1:])

    async def press(self, *actions, detail=""):
        """After a look, tap one of these buttons on the newest message with any. Says if there was one."""
        await self.pause()
        for post in self.visible():
            if keys := [key for key in post.keys if key.verb in actions and key.detail.startswith(detail)]:
                return await self.tap(post, self.chance.choice(keys))
        return False

    async def say(self, text, *, private=False):
        """Says whether they could."""
        where = self.private if private else self.group.address
        if private and not self.service.traits.whispers:
            self._unblock()
        if not self._can_reach(where):
            return False
        command = Command(self.person, where, text, self.service.whisper(self.id, where))
        await self._send(Request(self, self.now(), text=text, where=where), "command", command)
        return True

    async def tap(self, post, key):
        where, whispered = post.where, post.only_for is not None
        if not self._can_reach(where):
            return False
        if key.verb == "draw" and self.edits_will_fail_for:
            chat, seconds, self.edits_will_fail_for = self.service.chat(where), self.edits_will_fail_for, 0
            chat.edits_fail_until = self.now() + seconds
            self.service.note_trouble(chat, seconds)
        if key.verb in ("forget", "sign-out"):
            self._signed_in_on = -inf
        tap = Tap(self.person, where, post.id, key.data, self.service.whisper(self.id, where), whispered)
        request = Request(self, self.now(), key.verb, key.table, key.detail, where=where)
        answer = await self._send(request, "tap", tap)
        if answer and answer.url and self.chance.random() < 0.8:
            await self.open_chat()
        return True

    async def open_page(self, **hello):
        """By Telegram's launch, which is used again and again, or else by a personal link.

        Gives None if no screen of theirs has a button that leads there.
        """
        page, date = self.page, self.simulation.date()
        if not 0 <= date - self._signed_in_on < LAUNCH_KEPT:
            self._launch, self._signed_in_on = None, date
            page.lose_storage()
        if self.service.traits.mini_apps:
            token, name = self.simulation.settings.telegram_token.get_secret_value(), self.person.name
            self._launch = self._launch or init_data(token, self.id, name, date, language=self.language)
            hello["telegram"] = self._launch
        elif not page.token:
            self._link = None
            return await self._open_link(hello) if await self._ask_for_link() else None
        if not await page.open(**hello) and "send-link" in page.buttons:
            self._link = None
            await page.open(**hello, send_link=True)
            return await self._open_link(hello)
        return page.view is not None

    async def _ask_for_link(self):
        for _ in range(2):
            await self.pause()
            for offer in self.offers(*self.visible()):
                if offer.action == "web" and offer.table in self.observer.open:
                    return await offer.press()
            await self.say("rack", private=True)
        return False

    async def _open_link(self, hello):
        for _ in range(LINK_ARRIVES_WITHIN):
            if self._link:
                return await self.page.open(**hello_for(self._link) | hello)
            await asyncio.sleep(1)
        return False

    async def open_chat(self):
        if self.service.traits.whispers:
            self._unblock()
            await self.say("rack", private=True)
        elif self._online:
            self._unblock()
            await self._send(Request(self, self.now(), where=self.private), "opened", self.person)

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
        if self.chat.closed and self._online:
            self.chat.closed, self.chat.opened_at = False, self.now()

    def _can_reach(self, where):
        chat, banned = self.service.chat(where), where != self.private and self.standing is Standing.BANNED
        return self._online and not (chat.closed or chat.moved_to or banned)

    async def _send(self, request, method, event):
        inbox = self.simulation.inbox

        async def send():
            with self.observer.under_way(request):
                answer = await getattr(inbox, method)(event)
                request.refusal = answer.text if answer else ""
                return answer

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
