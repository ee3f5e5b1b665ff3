"""The web table's page as a Python client: over a real socket, or straight into a session."""

import asyncio
import hmac
import json
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

import aiohttp
import orjson

from bot.core.buckets import Rate
from bot.core.rules.tiles import Tile, without
from bot.web.callers import Caller
from bot.web.limits import Limits
from bot.web.session import Session

PATIENCE = 20
PARTS_WITH_BUTTONS = "rack", "panel", "notice"
PLENTY = Rate(10**6, 1)
ROOMY = Limits(sockets=1000, requests=PLENTY)
"""For a clock that stands still while a whole match is played."""


def init_data(token, user, name, at, **more):
    """A Mini App's launch, as Telegram signs it."""
    person = {"id": user, "first_name": name, "language_code": more.pop("language", "en")}
    fields = {
        "user": json.dumps(person, ensure_ascii=False),
        "auth_date": str(int(at)),
        "signature": "c2ln",
        **more,
    }
    signed = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    return urlencode(fields | {"hash": hmac.digest(secret, signed.encode(), "sha256").hex()}, quote_via=quote)


def hello_for(url):
    """What a page that was opened at this address has to say."""
    parts = urlsplit(url)
    return dict(parse_qsl(parts.query)) | dict(parse_qsl(parts.fragment))


async def show_code(page):
    blocks = (await page.do("other-device"))["panel"]["blocks"]
    return hello_for(next(block["url"] for block in blocks if block["type"] == "share"))


async def hand_over(site, page):
    hello = await show_code(page) | {"claim": "new"}
    other = await site.page().open(**hello)
    await page.until(lambda: "yes" in page.buttons)
    await page.tap("yes")
    return await other.open(**hello)


class Page:
    """Keeps every message that it is sent. Subclasses carry the messages."""

    def __init__(self):
        self.received, self.acks, self.news, self.others = [], {}, [], []
        self.view = self.token = self.bye = self.panel = None
        self.closed, self._id, self._news = True, 0, asyncio.Event()

    async def open(self, **hello):
        """Gives itself, signed in or with a `bye`. With nothing to say, it reconnects as a reload would."""
        await self.close()
        hello = hello or {
            "token": self.token,
            "others": self.others,
            "table": self.view and self.view["table"],
        }
        self.view = self.bye = None
        self.closed = False
        await self.connect()
        await self.send({"do": "hello", "language": "en"} | hello)
        await self.until(lambda: self.view or self.closed)
        return self

    async def ask(self, do, **fields):
        """The ack, or None if the socket closed first."""
        self._id = id = self._id + 1
        await self.send({"do": do, "id": id} | fields)
        await self.until(lambda: id in self.acks or self.closed)
        if ack := self.acks.pop(id, None):
            self.panel = ack.get("panel")
        return ack

    async def do(self, do, **fields):
        ack = await self.ask(do, **fields)
        assert ack and ack["ok"], ack or self.bye
        return ack

    async def tap(self, key):
        assert key in self.buttons, f"No {key} among {list(self.buttons)}"
        return await self.do(**self.buttons[key]["send"])

    async def move(self, act, **fields):
        return await self.ask("move", at=self.board["at"], act=act, **fields)

    async def arrange(self, text):
        """Rows parted by "/", with "_" for a gap."""
        columns, rows = self.rack["shape"]["columns"], [row.split() for row in text.split("/")]
        slots = [None if name == "_" else name for row in rows for name in [*row, *"_" * columns][:columns]]
        slots += [None] * (len(self.rack["slots"]) - len(slots))
        return await self.do("arrange", hand=self.board["hand"], slots=slots)

    async def play(self):
        """One sensible step, from what the page shows alone. Says whether there was one to take."""
        if "continue" in self.buttons:
            return bool(await self.ask(**self.buttons["continue"]["send"]))
        if not (can := self.rack and self.rack["can"]):
            return False
        for act in "show", "finish", "draw":
            if act in can:
                return bool(await self.move(act))
        await self.ask("sort", by="melds")
        for act in "open", "lay", "lay-off":
            if act in self.buttons and (ack := await self.move(act)) and ack["ok"]:
                return True
        return bool(self.rack and await self.move("discard", tile=self._spare(), sure=True))

    @property
    def board(self):
        return self.view and self.view["board"]

    @property
    def rack(self):
        return self.view and self.view["rack"]

    @property
    def tiles(self):
        return [tile for tile in self.rack["slots"] if tile]

    @property
    def rows(self):
        """As `arrange` takes them."""
        slots, columns = [tile or "_" for tile in self.rack["slots"]], self.rack["shape"]["columns"]
        rows = (" ".join(slots[at : at + columns]).rstrip(" _") for at in range(0, len(slots), columns))
        return " / ".join(rows).rstrip(" /")

    @property
    def buttons(self):
        """By key, those of an open panel outranking the view's."""
        return {
            each["key"]: each
            for each in _buttons(
                [*map((self.view or {}).get, PARTS_WITH_BUTTONS), self.panel, self.bye and self.bye["panel"]]
            )
        }

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not (value := condition()):
                self._news.clear()
                await self._news.wait()
        return value

    def hear(self, text):
        self.received.append(text)
        match message := orjson.loads(text):
            case {"type": "view"}:
                self.view = message
            case {"type": "ack"}:
                self.acks[message["id"]] = message
            case {"type": "welcome"}:
                self.token, self.others = message["token"], message["others"]
            case {"type": "news"}:
                self.news.append(message)
                self.panel = message.get("panel", self.panel)
            case {"type": "bye"}:
                self.bye = message
        self._news.set()

    def hung_up(self):
        self.closed = True
        self._news.set()

    def _spare(self):
        """The unmarked tile that has the fewest neighbours, and costs nothing if any does."""
        slots, okey = self.rack["slots"], self.board["okey"]
        marked = {
            at
            for m in self.rack["marks"]
            if m["size"] > 2
            for at in range(m["start"], m["start"] + m["size"])
        }
        held = tuple(Tile[name] for name in self.tiles)

        def worth(at):
            tile = Tile[slots[at]]
            near = sum(
                (other.number == tile.number) != (other // 13 == tile // 13 and abs(other - tile) < 3)
                for other in without(held, tile)
            )
            return slots[at] == okey, at in marked, slots[at] in self.rack["costly"], near

        return slots[min((at for at, name in enumerate(slots) if name), key=worth)]


class SocketPage(Page):
    def __init__(self, http, url, **headers):
        super().__init__()
        self.http, self.url, self.headers = http, url, {"Origin": url} | headers
        self.socket = self._reading = None

    async def connect(self):
        self.socket = await self.http.ws_connect(f"{self.url}/table/socket", headers=self.headers)
        self._reading = asyncio.create_task(self._read())

    async def send(self, message):
        try:
            await self.socket.send_str(message if isinstance(message, str) else json.dumps(message))
        except ConnectionError:
            await self._reading

    async def close(self):
        if self.socket:
            await self.socket.close()
            await self._reading

    async def _read(self):
        try:
            async for message in self.socket:
                if message.type is aiohttp.WSMsgType.TEXT:
                    self.hear(message.data)
        finally:
            self.hung_up()


class DirectPage(Page):
    """With no socket. `sessions` gives the running bot's."""

    def __init__(self, sessions, entrance, address=None):
        super().__init__()
        self._sessions, self._entrance, self._address = sessions, entrance, address
        self._session = None

    async def connect(self):
        self._session = Session(self._sessions(), _Wire(self), self._entrance, Caller(self._address))

    async def send(self, message):
        await self._session.receive(message if isinstance(message, str) else json.dumps(message))

    async def close(self):
        if self._session:
            self._session.end()
            self.hung_up()


class _Wire:
    def __init__(self, page):
        self.page, self.close = page, page.hung_up

    async def send(self, text):
        self.page.hear(text.decode())


def _buttons(value):
    if isinstance(value, dict):
        if "key" in value and "send" in value:
            yield value
        else:
            yield from _buttons(
                [value[name] for name in value if name not in ("slots", "marks", "fits", "groups")]
            )
    elif isinstance(value, list):
        for each in value:
            if isinstance(each, dict | list):
                yield from _buttons(each)
