"""A person's browser: its one page, its socket, and what it has stored."""

from contextlib import suppress
from functools import partial
from math import inf

import orjson

from tests.simulation.offers import Offer, Request, detail_of
from tests.support.web import Page, hello_for


class Browser(Page):
    def __init__(self, user):
        super().__init__()
        self.user, self.simulation, self.now = user, user.simulation, user.now
        self.visible, self.in_front_since, self.last_heard_at = True, inf, -inf
        self.last_move = self.socket = self.request = None

    @property
    def table(self):
        return self.view and self.view["table"]

    def open_at(self, table):
        return not self.closed and self.visible and self.table == table and self.simulation.proxy.up

    def in_front(self, table):
        return self.open_at(table) and self.socket.has_signal

    def offers(self, *parts):
        """Those of the named parts of the view or, with none named, of whatever lies on top."""
        view = self.view or {}
        on_top = [self.panel] if self.panel else [view.get("notice"), view.get("panel")]
        requests = _requests_in([view.get(part) for part in parts] or on_top)
        return [
            Offer(it["do"], it.get("table") or "", detail_of(it), partial(self.ask, **it)) for it in requests
        ]

    def lose_storage(self):
        self.token, self.others = None, []

    async def open(self, **hello):
        """With whatever it has stored, besides what the address says."""
        user, self.panel, self.visible, self.in_front_since = self.user, None, True, inf
        hello |= {"token": self.token, "others": self.others, "language": user.language}
        request = Request(user, self.now(), "hello", detail=hello.get("invite", ""))
        await self._exchange(request, super().open(**hello, wide=user.chance.random() < 0.5))
        self.in_front_since = self.now()
        return self.view is not None

    async def ask(self, do, **fields):
        if self.closed:
            return None
        if do == "move":
            self.last_move = {"do": do} | fields
        table = fields.get("table") or self.table or ""
        request = Request(self.user, self.now(), do, table, detail_of(fields))
        ack = await self._exchange(request, super().ask(do, **fields))
        for block in self.panel["blocks"] if ack and self.panel else ():
            if block["type"] == "share" and "invite" in hello_for(block["url"]):
                self.simulation.invitations.pass_on(table, link=block["url"])
        return ack

    async def connect(self):
        self.socket = self.simulation.proxy.connect(self, self.user.address)
        self.closed = self.socket is None

    async def close(self):
        if not self.closed:
            self.socket.leave()
            self.hung_up()

    async def send(self, message):
        if not self.closed:
            self.socket.send(orjson.dumps(message))

    def hear(self, text):
        super().hear(text)
        self.received.clear()
        self.last_heard_at = self.now()
        self.simulation.observer.tell("heard", self.user, text)

    async def _exchange(self, request, exchange):
        """A page that hears nothing for long drops its socket, as the real one does."""
        observer, self.request = self.simulation.observer, request
        with observer.under_way(request):
            with suppress(TimeoutError):
                answer = await exchange
                if isinstance(answer, dict) and not answer["ok"]:
                    request.refusal = answer.get("text") or answer["code"]
                if not self.closed:
                    return answer
            await self.close()
            observer.may_yet_happen(request)
            return None


def _requests_in(part):
    if isinstance(part, dict):
        if part.get("send"):
            yield part["send"]
        part = part.values()
    for each in part:
        if isinstance(each, dict | list):
            yield from _requests_in(each)
