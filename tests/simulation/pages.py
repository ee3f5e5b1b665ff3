"""People on the web table."""

import asyncio
from contextlib import suppress
from math import inf

import orjson
from tests.simulation.requests import Request

from bot.chat.buttons import Verb
from tests.simulation.odds import weight
from tests.support.web import Page, hello_for, init_data

SHAPES = {"rows": 3, "columns": 11}, {"rows": 2, "columns": 16}
STAY = 150
"""Seconds, on average."""


class SimulatedPage(Page):
    def __init__(self, user):
        super().__init__()
        self.user, self.simulation = user, user.simulation
        self.visible, self.in_front_since = True, inf
        self.last_move = self.socket = None
        self.last_heard_at = -inf

    @property
    def connected(self):
        return not self.closed and self.simulation.proxy.up and self.socket.has_signal

    def in_front(self, table):
        return self.connected and self.visible and self.view is not None and self.view["table"] == table

    async def connect(self):
        self.socket = self.simulation.proxy.connect(self, "127.0.0.1")
        self.closed = self.socket is None

    async def close(self):
        if not self.closed:
            self.socket.leave()
            self.hung_up()

    async def ask(self, do, **fields):
        if do == "move":
            self.last_move = {"do": do} | fields
        with self.simulation.observer.under_way(Request(self.user, None, self.user.now())):
            return await super().ask(do, **fields)

    async def send(self, message):
        if not self.closed:
            self.socket.send(orjson.dumps(message))

    def hear(self, text):
        super().hear(text)
        self.received.clear()
        self.last_heard_at = self.user.now()
        self.simulation.observer.tell("heard", self.user, text)


class OnPage:
    """A stay on the page, during which its player pays the chat no heed."""

    def __init__(self, user):
        self.user, self.page, self.chance, self.now = user, user.page, user.chance, user.now

    async def stay(self):
        page, simulation, ends = (
            self.page,
            self.user.simulation,
            self.now() + self.chance.expovariate(1 / STAY),
        )
        with suppress(TimeoutError):
            if hello := await self._way_in():
                await self._open(**hello)
            while self.now() < ends and not simulation.quiet and page.token and not self._finished:
                if page.closed:
                    await asyncio.sleep(2)
                    await self.reload()
                elif self._has_a_move or self.chance.random() < 0.1:
                    await self.user.pause()
                    if page.rack and not page.closed:
                        await self.user.do(self)
                else:
                    with suppress(TimeoutError):
                        await page.until(lambda: page.closed or self._has_a_move or self._finished)
        await page.close()

    @weight(300)
    async def move_on_the_page(self):
        if "return" in self.page.buttons:
            await self.page.ask("return")
        else:
            await self.page.play()

    @weight(20)
    async def drag_tiles(self):
        slots = self.page.rack["slots"]
        await self.page.ask(
            "arrange", hand=self.page.board["hand"], slots=self.chance.sample(slots, len(slots))
        )

    @weight(6)
    async def turn_the_phone(self):
        await self.page.ask("shape", shape=self.chance.choice(SHAPES))

    @weight(8)
    async def send_a_move_again(self):
        if move := self.page.last_move:
            await self.page.ask(**{name: value for name, value in move.items() if name != "id"})

    @weight(6)
    async def reload(self):
        await self._open(token=self.page.token, table=self.page.view and self.page.view["table"])

    @weight(6)
    async def hide_the_page(self):
        self.page.visible = False
        await self.page.ask("visible", visible=False)
        await asyncio.sleep(self.chance.choice((1, 10, 50)))
        await self.page.ask("visible", visible=True)
        self.page.visible, self.page.in_front_since = True, self.now()

    @weight(4)
    async def stall_on_the_page(self):
        await asyncio.sleep(self.chance.choice((29, 33, 63, 125)))

    @property
    def _has_a_move(self):
        return self.page.rack and (self.page.rack["can"] or {"continue", "return"} & self.page.buttons.keys())

    @property
    def _finished(self):
        page = self.page
        if page.closed:
            return page.bye and not page.bye["retry"]
        return page.view and (not page.rack or "home" in page.buttons)

    async def _open(self, **hello):
        if self.user.simulation.inbox:
            self.page.visible, self.page.in_front_since = True, inf
            await self.page.open(
                **hello, shape=self.chance.choice(SHAPES), language=self.user.person.language
            )
            self.page.in_front_since = self.now()

    async def _way_in(self):
        user, simulation = self.user, self.user.simulation
        self.page.token = None
        if user.service.traits.mini_apps:
            token, now = simulation.settings.telegram_token.get_secret_value(), simulation.epoch + self.now()
            launch = init_data(
                token, user.id, user.person.name, now, language=user.person.language, query_id=now
            )
            return {"telegram": launch}
        user.link = None
        if await user.press(Verb.WEB_LINK):
            await user.pause()
        return user.link and hello_for(user.link)
