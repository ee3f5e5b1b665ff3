"""What people do on the web page: at home, in a lobby, at a table's door, and at play."""

import asyncio
from contextlib import suppress
from math import inf

from tests.simulation.coming_back import come_back_by_code, come_back_to_the_page
from tests.simulation.odds import weight

STAY = 150
"""Seconds, on average."""
BETWEEN_HABITS = 14
PRESSING = ("vote", "seat-answer", "play-on", "continue")


class OnPage:
    """A stay on the page, during which its person pays the chat no heed."""

    def __init__(self, user):
        self.user, self.chance, self.now = user, user.chance, user.now

    @property
    def page(self):
        return self.user.page

    async def stay(self, seconds=STAY):
        user, ends = self.user, self.now() + self.chance.expovariate(1 / seconds)
        while self.now() < ends and not user.simulation.quiet and self.page.token:
            if self.page.closed:
                if self.page.bye and not self.page.bye["retry"]:
                    break
                await asyncio.sleep(self.chance.uniform(1, 5))
                await self.reload()
                continue
            with suppress(TimeoutError):
                async with asyncio.timeout(self.chance.expovariate(1 / BETWEEN_HABITS)):
                    await self.page.until(lambda: self.page.closed or self._is_waited_for)
            await user.pause()
            if not self.page.closed:
                await user.do(InTurnOnPage(user) if self._has_a_move else self)
        await self.page.close()

    @weight(100)
    async def look_around(self):
        page, page.panel = self.page, None
        if page.rack and any(offer.action == "dismiss" for offer in page.offers("notice")):
            await page.ask("dismiss")
        else:
            await self.user.choose(page.offers(), or_else=0 if self._is_waited_for else 5)

    @weight(2)
    async def tap_anything_on_the_page(self):
        await self._open_menu()
        for _ in range(3):
            await self.user.pause()
            if offers := self.page.offers():
                await self.chance.choice(offers).press()

    @weight(1)
    async def look_at_records_on_the_page(self):
        await self._from_the_menu(self.chance.choice(("top", "stats")))
        for _ in range(3):
            await self.user.pause()
            if offers := [
                it for it in self.page.offers() if it.action in ("top", "season", "profile", "rivals")
            ]:
                await self.chance.choice(offers).press()

    @weight(3)
    async def ask_for_a_review_on_the_page(self):
        for action in "review", "retry", "retry":
            if offers := [it for it in self.page.offers() if it.action == action]:
                await self.chance.choice(offers).press()
                await self.user.pause()

    @weight(2)
    async def stop_on_the_page(self):
        if await self._from_the_menu("stop"):
            await self.user.answer(*self.chance.choice((("stop", "call-vote"), ("call-vote",))))

    @weight(1)
    async def leave_on_the_page(self):
        if await self._from_the_menu("leave"):
            await self.user.answer()

    @weight(3)
    async def invite_on_the_page(self):
        await self._from_the_menu("invite")

    @weight(3)
    async def reload(self):
        await come_back_to_the_page(self.user, table=self.page.table)

    @weight(2)
    async def change_browser(self):
        await come_back_by_code(self.user)

    @weight(2)
    async def forget_the_storage(self):
        """A Mini App does, and sends the same launch again."""
        if not self.user.guest:
            await self.page.close()
            self.page.lose_storage()
            await self.reload()

    @weight(1)
    async def lose_the_signal(self):
        socket, socket.has_signal = self.page.socket, False
        await asyncio.sleep(self.chance.choice((3, 25, 70)))
        socket.has_signal, self.page.in_front_since = True, self.now()
        socket.pass_on()

    @weight(2)
    async def hide_the_page(self):
        self.page.visible = False
        await self.page.ask("visible", visible=False)
        await asyncio.sleep(self.chance.choice((1, 10, 50)))
        self.page.visible, self.page.in_front_since = True, inf
        await self.page.ask("visible", visible=True)
        self.page.in_front_since = self.now()

    @weight(3)
    async def drag_tiles(self):
        if rack := self.page.rack:
            slots = self.chance.sample(rack["slots"], len(rack["slots"]))
            await self.page.ask("arrange", hand=self.page.board["hand"], slots=slots)

    @weight(1)
    async def turn_the_phone(self):
        await self.page.ask("shape", wide=self.chance.random() < 0.5)

    @property
    def _has_a_move(self):
        return self.page.rack and self.page.rack["can"] and not self.page.view["panel"]

    @property
    def _is_waited_for(self):
        view = self.page.view
        if self._has_a_move or not (view["notice"] or (view["panel"] and view["rack"])):
            return self._has_a_move
        unanswered = not any(button.get("chosen") for button in (view["notice"] or {}).get("buttons", ()))
        return unanswered and any(it.action in PRESSING for it in self.page.offers("notice", "panel"))

    async def _open_menu(self):
        """At a table, More is one of the page's own buttons."""
        await self.page.ask("menu")

    async def _from_the_menu(self, action):
        await self._open_menu()
        await self.user.pause()
        offer = next((offer for offer in self.page.offers() if offer.action == action), None)
        return offer and await offer.press()


class InTurnOnPage(OnPage):
    @weight(300)
    async def move_on_the_page(self):
        self.page.panel = None
        await self.page.play()

    @weight(30)
    async def do_something_else(self):
        await self.user.do(OnPage(self.user))

    @weight(8)
    async def send_a_move_again(self):
        if move := self.page.last_move:
            await self.page.ask(**move)

    @weight(4)
    async def ask_for_a_hint(self):
        await self.page.ask("hint")

    @weight(4)
    async def stall_on_the_page(self):
        await asyncio.sleep(self.chance.choice((29, 33, 37, 63, 125)))
