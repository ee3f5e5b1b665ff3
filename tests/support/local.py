"""The adapter with no game behind it, and a visitor with no browser."""

import asyncio
from contextlib import suppress

import aiohttp

from bot.adapters.local import Local
from bot.chat.platform import Address, Answer, Place

GROUP = Address("local", Place.GROUP, "group")
PATIENCE = 20
PHONE, LAPTOP = (390, 844), (1366, 768)
SMALL_PHONE, PHONE_ON_ITS_SIDE = (360, 616), (780, 360)


def private(person):
    return Address("local", Place.PRIVATE, person.id)


async def soon(awaitable):
    """Fail rather than hang."""
    return await asyncio.wait_for(awaitable, PATIENCE)


class RecordingInbox:
    def __init__(self):
        self.commands, self.taps, self.opens, self.adds = (asyncio.Queue() for _ in range(4))
        self.answer = Answer()
        self.languages = {}

    async def command(self, command):
        self.commands.put_nowait(command)

    async def tap(self, tap):
        self.taps.put_nowait(tap)
        return self.answer

    async def opened(self, person):
        self.opens.put_nowait(person)

    async def chosen_language(self, person):
        return self.languages.get(person.id)

    async def added(self, group, by):
        self.adds.put_nowait((group, by))


class Server:
    def __init__(self, data_dir):
        self.data_dir = data_dir
        self.inbox = RecordingInbox()
        self.port = 0

    async def start(self):
        """Again on the same port, after the first time."""
        ready = asyncio.get_running_loop().create_future()
        self.local = Local("127.0.0.1", self.port, self.data_dir, "tr", ready.set_result)
        self._serving = asyncio.create_task(self.local.serve(self.inbox))
        self.url = await soon(ready)
        self.port = int(self.url.rpartition(":")[2])

    async def stop(self):
        self._serving.cancel()
        with suppress(asyncio.CancelledError):
            await soon(self._serving)


class Profiles:
    """Opens each page in a new browser profile. A script error or a breach of the CSP fails `check`."""

    def __init__(self, browser):
        self._browser, self._pages, self._faults = browser, [], []

    async def open(self, url, size=LAPTOP, locale="en-GB"):
        page = await self._browser.new_page(viewport={"width": size[0], "height": size[1]}, locale=locale)
        self._pages.append(page)
        page.on("pageerror", lambda error: self._faults.append(error))
        page.on("console", lambda line: "Content Security" in line.text and self._faults.append(line.text))
        await page.goto(url)
        return page

    def check(self):
        faults, self._faults = self._faults, []
        assert faults == []

    async def aclose(self):
        for page in self._pages:
            await page.close()
        self.check()


class Visitor:
    """One browser profile, doing what the page does."""

    def __init__(self, server):
        self.server = server
        self.http = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))

    async def connect(self, language="en-GB"):
        url = self.server.url
        await self.http.head(url)
        self.socket = await self.http.ws_connect(f"{url}/live", origin=url, params={"language": language})
        you = await self.hear("you")
        self.id, self.name = you["id"], you["name"]
        self.menus = (await self.hear("menus"))["menus"]
        self.group = (await self.hear("history"))["messages"]
        self.private = (await self.hear("history"))["messages"]
        return self

    async def hear(self, kind):
        """The very next news, which must be of this kind."""
        news = await self.hear_any()
        assert news["type"] == kind
        return news

    async def hear_any(self):
        return await soon(self.socket.receive_json())

    async def say(self, kind, **fields):
        await self.socket.send_json({"type": kind, **fields})

    async def tap(self, chat, message, data="x"):
        await self.say("tap", chat=chat, message=message, data=data)
        return await self.hear("answer")
