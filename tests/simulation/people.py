"""What members and guests have in common, and the invitations that pass between them."""

import asyncio
from collections import deque
from math import inf

from tests.simulation.browser import Browser
from tests.simulation.offers import SECOND_THOUGHTS, appetite
from tests.support.web import hello_for


class Person:
    """Subclasses say how they sign in, and what they do all day."""

    def __init__(self, simulation, id):
        self.simulation, self.id, self.observer = simulation, id, simulation.observer
        self.chance, self.now = simulation.chance, simulation.now
        self.language = self.chance.choice(("tr", "en"))
        self.address = f"2001:db8:{len(simulation.users):x}::1"
        self.page = Browser(self)
        self.banned_at = inf
        simulation.users[id] = self

    def __repr__(self):
        return f"user {self.id}"

    async def pause(self):
        await asyncio.sleep(self.chance.uniform(0.7, 4))

    async def do(self, habits):
        habit = self.simulation.odds.pick(habits)
        self.observer.tally[habit.__name__] += 1
        await habit()

    async def choose(self, offers, or_else=0):
        """Press what they like best, and answer any question. `or_else` is their liking for none of it."""
        distinct = list({offer[:3]: offer for offer in reversed(offers) if appetite(offer)}.values())
        weights = [self.simulation.odds.focused(offer.action, appetite(offer)) for offer in distinct]
        if not distinct or not (offer := self.chance.choices([*distinct, None], [*weights, or_else])[0]):
            return False
        await offer.press()
        if offer.action in ("start", "leave", "remove", "was-playing", "settings"):
            await self.answer()
        return True

    async def answer(self, *actions):
        """The question that lies on top, if one does: with one of these actions if it offers any."""
        await self.pause()
        offers = self.on_top()
        if noes := [offer for offer in offers if offer.action in ("dismiss", "settled")]:
            ayes = [it for it in offers if it.action in actions] or [it for it in offers if it not in noes]
            sure = ayes and self.chance.random() > SECOND_THOUGHTS
            await self.chance.choice(ayes if sure else noes).press()

    def on_top(self):
        return self.page.offers()


class Invitations:
    def __init__(self, simulation):
        self._simulation = simulation
        self.tables = {}
        """By a link's secret or a code, the table that it was shown for."""
        self.links, self.codes = deque(maxlen=3), deque(maxlen=3)

    def pass_on(self, table, *, link=None, code=None):
        if code and code not in self.tables:
            self.tables[code] = table
            self.codes.append(code)
        if link:
            self.tables.setdefault(hello_for(link)["invite"], table)
            self.links.append(link)
            chance, idle = self._simulation.chance, [it for it in self._simulation.guests if it.idle]
            for guest in chance.sample(idle, min(len(idle), chance.choice((1, 1, 2)))):
                guest.invite(link)
