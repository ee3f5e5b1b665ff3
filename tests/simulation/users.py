"""People who mostly play, and now and then do anything else that a person can."""

import asyncio
from collections import deque
from functools import lru_cache

from bot.chat.buttons import Press, Surface, Verb
from bot.chat.platform import Address, Command, Person, Place, Tap
from bot.chat.text import Style, plain

OPENINGS = ("4", "6 eşli", "tek el", "2 3 kişi 30 sn", "4 2 seats no clock", "10 4 seats 60 s stacked", "")
ODD_COMMANDS = ("", "rack", "table", "settings", "language tr", "language en", "stats", "top", "history")
RARE_COMMANDS = ("leave", "stop", "forget", "join", "rules", "help", "what")
EAGER = (Verb.FINISH, Verb.SHOW, Verb.DISCARD_SURE, Verb.DRAW_SURE, Verb.CONTINUE)


@lru_cache(500)
def presses(post):
    return [(Press.read(key.data), key) for row in post.message.buttons for key in row if key.data]


class User:
    def __init__(self, simulation, service, group, number):
        self.simulation, self.service, self.group, self.chance = simulation, service, group, simulation.chance
        name = f"{'🌹' * 20} {number}"  # As long as a name gets, to try the limits on a message's length.
        self.person = Person(service.name, str(number), name, self.chance.choice(("tr", "en")))
        self.private = Address(service.name, Place.PRIVATE, self.person.id)
        service.chat(self.private).closed = self.chance.random() < 0.3
        self.memory = deque(maxlen=30)

    async def live(self):
        while True:
            await asyncio.sleep(self.chance.uniform(0.3, 6))
            roll = self.chance.random()
            if roll < 0.0006:
                await asyncio.sleep(self.chance.choice((70, 200, 900)))
            elif self.simulation.inbox and self.service.up and not self.simulation.settling:
                self.simulation.spawn(self.mischief() if roll < 0.012 else self.play())

    def visible(self):
        def latest(address):
            return list(self.service.chat(address).posts.values())[-12:]

        posts = latest(self.private) + latest(self.group.address)
        return sorted((p for p in posts if p.only_for in (None, self.person.id)), key=lambda p: -int(p.id))

    async def play(self):
        posts = self.visible()
        if called := next((post for post in posts[:3] if self._is_called(post)), None):
            await self.tap(called, presses(called)[0][1])
        rack = next((post for post in posts if "|r|" in _first_data(post)), None)
        key = rack and self._move(rack)
        if key:
            self.memory.append((rack, key))
            await asyncio.gather(*(self.tap(rack, key) for _ in range(1 + (self.chance.random() < 0.03))))
        elif self.chance.random() < (0.01 if rack and len(presses(rack)) > 10 else 0.2):
            await self._find_a_game(posts)

    async def mischief(self):
        chance, posts = self.chance, [post for post in self.visible() if presses(post)]
        roll = chance.random()
        if roll < 0.4 and posts:
            post = chance.choice(posts[:4])
            await self.tap(post, chance.choice(presses(post))[1])
        elif roll < 0.55 and self.memory:
            await self.tap(*chance.choice(self.memory))
        elif roll < 0.6 and posts and (other := chance.choice(self.simulation.users)).memory:
            await self.tap(chance.choice(posts), chance.choice(other.memory)[1])
        elif roll < 0.63:
            self.service.chat(self.private).closed = True
            if not self.service.traits.whispers:
                await self.simulation.inbox.blocked(self.person)
        elif roll < 0.66 and posts:
            post = chance.choice(posts)
            del self.service.chat(post.where).posts[post.id]
            if self.service.traits.whispers and post.where.place is Place.GROUP:
                await self.simulation.inbox.deleted(post.where, post.id)
        elif roll < 0.7 and self.simulation.codes:
            await self.say(f"join {self.simulation.codes[-1]}", self.private)
        else:
            commands = RARE_COMMANDS if roll < 0.8 else ODD_COMMANDS
            await self.say(chance.choice(commands), chance.choice((self.private, self.group.address)))

    async def say(self, text, where):
        chat = self.service.chat(where)
        if where == self.private and not self.service.traits.whispers:
            chat.closed = False
        if not chat.closed:
            await self.simulation.inbox.command(Command(self.person, where, text, self._whisper(where)))

    async def tap(self, post, key):
        chat, whispered = self.service.chat(post.where), post.only_for is not None
        if not self.simulation.inbox or chat.moved_to or (chat.closed and not whispered):
            return
        tap = Tap(self.person, post.where, post.id, key.data, self._whisper(post.where), whispered)
        if (
            (await self.simulation.inbox.tap(tap)).url
            and self.simulation.inbox
            and self.chance.random() < 0.8
        ):
            self.service.chat(self.private).closed = False
            await self.simulation.inbox.opened(self.person)

    def _whisper(self, where):
        return self.service.whisper(self.person.id, where)

    def _is_called(self, post):
        return any(span.style is Style.MENTION and span.user == self.person.id for span in post.message.text)

    def _move(self, rack):
        keys = presses(rack)
        by_verb = {press.verb: key for press, key in keys}
        tiles = [key for press, key in keys if press.verb is Verb.DISCARD]
        if key := next((by_verb[verb] for verb in EAGER if verb in by_verb), None):
            return key
        if Verb.DRAW in by_verb:
            return by_verb[Verb.TAKE if self.chance.random() < 0.1 else Verb.DRAW]
        if len(tiles) == 15:
            return self.chance.choice(tiles[11:14])
        if "bilgisayar oynuyor" in (text := plain(rack.message.text)) or "on autopilot" in text:
            return by_verb.get(Verb.PROMPT)
        if not tiles and self.chance.random() < 0.1:
            return by_verb.get(Verb.START_SURE) or by_verb.get(Verb.START) or by_verb.get(Verb.PAGE)
        return None

    async def _find_a_game(self, posts):
        wanted = Verb.JOIN, Verb.MY_RACK, Verb.REMATCH
        offers = [
            (post, key)
            for post in posts
            for press, key in presses(post)
            if press.verb in wanted and press.surface is Surface.BOARD
        ]
        roll = self.chance.random()
        if offers and roll < 0.85:
            await self.tap(*self.chance.choice(offers[:3]))
        else:
            where = self.private if roll > 0.99 else self.group.address
            await self.say(f"start {self.chance.choice(OPENINGS)} easy", where)


def _first_data(post):
    return post.message.buttons[0][0].data if post.message.buttons else ""
