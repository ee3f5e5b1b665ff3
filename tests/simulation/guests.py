"""People who have only a browser. One who loses its storage is somebody new to the bot."""

import asyncio
from contextlib import suppress

from tests.simulation.coming_back import come_back_to_the_page
from tests.simulation.odds import weight
from tests.simulation.pages import OnPage
from tests.simulation.people import Person
from tests.support.network import Chat
from tests.support.web import hello_for

OPENS_A_TABLE_EVERY = 900
"""Seconds, on average, if nobody invites them."""
STAY = 240


async def live_as_guests(simulation):
    link = None
    while True:
        guest = Guest(simulation, link)
        simulation.guests.append(guest)
        await guest.live()
        simulation.guests.remove(guest)
        link = guest.link


class Guest(Person):
    guest, group = True, None

    def __init__(self, simulation, link):
        super().__init__(simulation, f"Guest {len(simulation.users)}")
        self.chat, self.link = Chat(closed=True), link
        self.idle, self.known, self._invited = False, False, asyncio.Event()
        if link:
            self._invited.set()

    def invite(self, link):
        self.link, self.idle = link, False
        self._invited.set()

    async def live(self):
        """Until the browser no longer knows who they are."""
        while not self.known or self.page.token:
            if self.simulation.quiet:
                await asyncio.sleep(30)
            elif self.observer.seat_of(self) and self.page.token:
                await self.pause()
                await self.do(self)
            else:
                await self._wait_to_be_invited()

    async def open_page(self, **hello):
        """A hello with no token may make an account even if no answer comes, so there is only one."""
        if self.known and not self.page.token:
            return False
        opened = await self.page.open(**hello, name=self.id)
        self.known |= self.page.socket is not None
        if self.page.bye and not self.page.bye["retry"]:
            self.link = None
            if self.page.bye["code"] in ("forgotten", "signed-out"):
                self.page.lose_storage()
        return opened

    @weight(10)
    async def return_by_bookmark(self):
        await come_back_to_the_page(self)
        await OnPage(self).stay(STAY)

    @weight(6)
    async def return_by_the_invitation(self):
        await come_back_to_the_page(self, **hello_for(self.link or ""))
        await OnPage(self).stay(STAY)

    @weight(4)
    async def stay_away(self):
        await asyncio.sleep(self.chance.choice((20, 70, 200)))

    @weight(2)
    async def lose_the_browser(self):
        await asyncio.sleep(self.chance.choice((5, 150)))
        self.page.lose_storage()

    async def _wait_to_be_invited(self):
        self.idle, hello = not self._invited.is_set(), {}
        with suppress(TimeoutError):
            async with asyncio.timeout(self.chance.expovariate(1 / OPENS_A_TABLE_EVERY)):
                await self._invited.wait()
            hello = hello_for(self.link or "")
        self.idle = False
        self._invited.clear()
        await self.pause()
        if not self.simulation.quiet and await self.open_page(**hello):
            await OnPage(self).stay(STAY)
