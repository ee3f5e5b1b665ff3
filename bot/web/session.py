"""One socket, from hello to goodbye: requests in order, and the newest view whenever it can take one."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any, Protocol

import orjson
from pydantic import ValidationError

from bot.core.buckets import Buckets
from bot.core.rules.game import Refused
from bot.core.store.database import StoreError
from bot.core.tables import turns
from bot.core.tables.live import ACTIVITY_STEP
from bot.people.accounts import Account
from bot.people.translator import language_of, translator_for
from bot.play.actions import ACTIONS
from bot.play.browsers import Browser
from bot.play.gestures import Explained
from bot.play.pages.blocks import Describe
from bot.play.pages.browsers import ask_to_let_in
from bot.web import acting, panels
from bot.web.callers import Caller
from bot.web.crowd import Crowd
from bot.web.goodbyes import goodbye
from bot.web.handlers import COSTS, HANDLERS, PASSIVE
from bot.web.lapsing import erase_hourly
from bot.web.launches import Platforms
from bot.web.limits import Limits
from bot.web.reader import Reader
from bot.web.refusals import WORTH_RETRYING, Declined, refusal_text
from bot.web.services import WebServices
from bot.web.sign_in import Entry, SignIn
from bot.web.tabs import Entrance, Tab
from bot.web.wire import Hello, Json

log = logging.getLogger(__name__)

FAULT_RETRIED_AFTER = 5
LARGEST_ID = 2**53


class Connection(Protocol):
    async def send(self, text: bytes) -> None:
        """It may wait for a slow reader, but not for long, and says nothing if they have gone."""

    def close(self) -> None: ...


class Sessions:
    """What all sockets share."""

    def __init__(self, services: WebServices, platforms: Platforms, limits: Limits) -> None:
        self.services, self.platforms, self.limits = services, platforms, limits
        self.sign_in = SignIn(services, platforms, limits)
        self.crowd = Crowd(limits, services.tables.seating)
        self.requests = Buckets(limits.requests, services.now)
        erase_hourly(services)


class Session:
    """Views are built when their turn comes, so a reader who lags skips some and nothing queues up."""

    def __init__(
        self, sessions: Sessions, connection: Connection, entrance: Entrance, caller: Caller
    ) -> None:
        self._sessions, self._services = sessions, sessions.services
        self._connection = connection
        self._entrance, self._caller = entrance, caller
        self._hello = Hello(do="hello")
        self._reader: Reader | None = None
        self._language = self._services.accounts.language
        self._lock = asyncio.Lock()
        """Held while a request is handled, so that no view shows half of it. Its holder sends any news."""
        self._views = self._done = 0
        self._outdated = False
        self._shown = 0
        """The hash of the last view."""
        self.ended = False

    async def receive(self, text: str | bytes) -> None:
        async with self._lock:
            if self.ended:
                return
            try:
                message = _read(text)
                await (self._answer(self._reader, message) if self._reader else self._greet(message))
            except Refused as refusal:
                await self._turn_away(refusal)
            except StoreError:
                await self.say_goodbye(Declined.BUSY)
            await self._send_news()

    async def say_goodbye(self, reason: Declined) -> None:
        await self._turn_away(Refused(reason))

    def end(self) -> None:
        """The socket has gone, or is going."""
        was_ended, self.ended = self.ended, True
        self._sessions.crowd.leave(self)
        if self._reader and not was_ended:
            self._services.browsers.remove(self._reader.browser)
            self._services.tabs.remove(self._reader.tab)

    async def _greet(self, message: Json) -> None:
        try:
            self._hello = hello = Hello.model_validate(message)
        except ValidationError:
            raise Refused(Declined.MALFORMED) from None
        self._language = language_of(hello.language, self._language)
        browsers, crowd = self._services.browsers, self._sessions.crowd
        sign_outs = browsers.sign_outs
        entry = await self._sessions.sign_in.enter(hello, self._entrance, self._caller)
        player = entry.who.account.id
        has_room = await crowd.has_room_for(player, self._caller.address)
        if self.ended or browsers.signed_out_since(player, sign_outs):
            raise Refused(Declined.BUSY)
        if not has_room:
            # The token goes first, since a new guest who was turned away without it would be lost.
            await self._send(entry.welcome())
            raise Refused(Declined.BUSY)

        tab = Tab(
            entry.who.account,
            self._entrance,
            hello.wide,
            hello.visible,
            self._refresh,
            self._dismiss,
            self._send_soon,
            entry.venue,
        )
        self._reader = reader = Reader(self._services, tab, self._browser(entry))
        crowd.sign_in(self, player, self._caller.address, partial(self._dismiss, Declined.BUSY))
        browsers.add(reader.browser)
        tabs = self._services.tabs
        tabs.add(tab)
        tabs.move(tab, entry.table)
        for oldest in tabs.of(player)[: -self._sessions.limits.tabs_each]:
            oldest.dismiss(Declined.REPLACED)
        await self._send(entry.welcome())
        await self._send_view()
        # On a phone, this page was asleep while its owner entered the code in another browser.
        if (handover := browsers.awaiting(entry.who.token)) and handover.claim:
            reader.browser.ask(partial(ask_to_let_in, claim=handover.claim))

    def _browser(self, entry: Entry) -> Browser:
        spawn, account = self._services.background.spawn, entry.who.account

        def tell(text: str) -> None:
            spawn(self._send({"type": "news", "text": text}))

        def ask(describe: Describe) -> None:
            spawn(
                self._send({"type": "news", "panel": panels.draw(describe(translator_for(account.language)))})
            )

        def become(other: Account) -> None:
            spawn(self._send(entry.as_other(other).welcome()))
            self._dismiss(Declined.SWITCHED)

        others = tuple(each.account for each in entry.others)
        return Browser(
            entry.who.token, others, tell, ask, become, partial(self._dismiss, Declined.SIGNED_OUT)
        )

    async def _answer(self, reader: Reader, message: Json) -> None:
        id, name = message.pop("id", None), message.pop("do", None)
        if type(id) is not int or abs(id) > LARGEST_ID or not isinstance(name, str):
            raise Refused(Declined.MALFORMED)
        if not self._sessions.requests.take(reader.player, cost_of(name)):
            raise Refused(Declined.TOO_FAST)
        # Only a late answer to a move is our trouble. Other requests could be sent in order to earn time.
        with self._services.visits.answering(reader.tab) if name == "move" else nullcontext():
            answer = await _explained(reader, partial(self._handle, reader, name, message))
        self._done = id
        if self._outdated or name in ("move", "arrange"):
            await self._send_view()
        if not self.ended:
            await self._send({"type": "ack", "id": id, "ok": True} | answer)

    async def _handle(self, reader: Reader, name: str, fields: Json) -> Json | None:
        if name not in HANDLERS and name not in ACTIONS:
            raise Refused(Declined.MALFORMED)
        if name not in PASSIVE:
            await self._show_up(reader)
        if name in HANDLERS:
            return await HANDLERS[name](reader, **fields)
        return await acting.perform(reader, ACTIONS[name], fields)

    async def _show_up(self, reader: Reader) -> None:
        """Any sign of life takes a seat back from the autopilot, and the player back from the chat."""
        self._services.visits.set_visible(reader.tab, True)
        table, now = await reader.shown_table(), self._services.now()
        if table and not table.closure and reader.player in table.players:
            step = partial(turns.show_up, player=reader.player, now=now)
            if step(table) is not table or now > table.active_at + ACTIVITY_STEP:
                with suppress(Refused):
                    await reader.change(step)

    def _refresh(self) -> None:
        if not (self._outdated or self.ended):
            self._outdated = True
            if not self._lock.locked():
                self._services.background.spawn(self._catch_up())

    def _send_soon(self, message: Json) -> None:
        self._services.background.spawn(self._send(message))

    def _dismiss(self, reason: Declined) -> None:
        if not self.ended:
            self.end()
            self._services.background.spawn(self._farewell(Refused(reason)))

    async def _catch_up(self) -> None:
        async with self._lock:
            await self._send_news()

    async def _send_news(self) -> None:
        while self._outdated and not self.ended:
            await self._send_view(if_news=True)

    async def _send_view(self, *, if_news: bool = False) -> None:
        """A view that repeats the last would still tell that the mover had done something in secret."""
        if self._reader is None or self.ended:
            return
        tab, self._outdated = self._reader.tab, False
        try:
            view = await self._reader.view()
        except Exception:
            if not tab.faulty:
                log.exception("A view of table %s could not be built", tab.table)
            self._services.visits.note_view(tab, built=False)
            self._services.background.at(self._services.now() + FAULT_RETRIED_AFTER, self._refresh)
            return
        self._services.visits.note_view(tab, built=True)
        before, self._shown = self._shown, hash(orjson.dumps(view))
        if if_news and self._shown == before:
            return
        if clock := view["board"] and view["board"]["clock"]:
            left = round(max(0, clock["ends_at"] - self._services.now()), 1)
            view["board"]["clock"] = {"left": left, "of": clock["of"]}
        self._views += 1
        await self._send({"type": "view", "n": self._views, "done": self._done} | view)

    async def _turn_away(self, refusal: Refused) -> None:
        if not self.ended:
            self.end()
            await self._farewell(refusal)

    async def _farewell(self, refusal: Refused) -> None:
        words = self._reader.words if self._reader else translator_for(self._language)
        page = goodbye(words, refusal, self._hello, self._entrance, self._services.chats())
        reason, panel = refusal.reason, panels.draw(page) if page else None
        await self._send({"type": "bye", "code": reason, "retry": reason in WORTH_RETRYING, "panel": panel})
        self._connection.close()

    async def _send(self, message: Json) -> None:
        await self._connection.send(orjson.dumps(message))


def cost_of(request: str) -> int:
    """How many requests it counts as, against a person's rate."""
    return ACTIONS[request].cost if request in ACTIONS else COSTS.get(request, 1)


def _read(text: str | bytes) -> Json:
    try:
        message: Any = orjson.loads(text)
    except ValueError:
        raise Refused(Declined.MALFORMED) from None
    if not isinstance(message, dict):
        raise Refused(Declined.MALFORMED)
    return message


async def _explained(reader: Reader, handle: Callable[[], Awaitable[Json | None]]) -> Json:
    reason: str
    try:
        return await handle() or {}
    except Explained as refusal:
        return {"ok": False, "code": refusal.reason, "text": refusal.text}
    except Refused as refusal:
        reason = refusal.reason
    except ValidationError:
        reason = Declined.MALFORMED
    except StoreError as error:
        log.warning("A request was refused because the database failed: %s", error)
        reason = "not-saved"
    except Exception:
        log.exception("A request failed")
        reason = "went-wrong"
    return {"ok": False, "code": reason, "text": refusal_text(reader.words, reason)}
