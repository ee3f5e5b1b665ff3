"""Makes each slot's message show its newest screen. Every failure heals by trying that again."""

import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from math import inf

from bot.chat import metrics
from bot.chat.delivery.pacing import Call, Lane, Pacer
from bot.chat.delivery.slots import Note, Order, Posted, Screen, Slot, Urgency
from bot.chat.platform import (
    Address,
    Failure,
    Forbidden,
    Gone,
    Image,
    Message,
    Moved,
    NoPictures,
    OutcomeUnknown,
    Place,
    Platform,
    RetryAfter,
    Unavailable,
)
from bot.core.background import Background
from bot.core.store.chats import ChatStore
from bot.core.store.database import StoreError
from bot.render import FILENAME
from bot.render.pictures import Picture

log = logging.getLogger(__name__)

LONGEST_REST = 30
REST_AFTER_UNSURE_SENDS = 120
"""Two sends of unknown outcome may both have arrived, so a third waits long."""
ON_ITS_WAY = 1
"""Seconds from noting a call to its arrival, at most."""
PICTURES_RETRIED_AFTER = 5 * 60

Draw = Callable[[Picture], Awaitable[bytes]]


class Outbox:
    def __init__(
        self,
        platforms: Iterable[Platform],
        background: Background,
        chats: ChatStore,
        draw: Draw,
        on_moved: Callable[[Address, str], None],
    ) -> None:
        self._pacers = {platform.name: Pacer(platform, background, self._prepare) for platform in platforms}
        self._now = background.now
        self._contacts = chats
        self._draw = draw
        self._on_moved = on_moved
        self._down_at: dict[str, float] = {}

    async def load(self) -> None:
        for each in self._pacers.values():
            each.resume()
        for moment, platform, chat in await self._contacts.calls():
            if pacer := self._pacers.get(platform):
                lane = pacer.lane(Address(platform, Place.GROUP, chat))
                lane.used_at = min(moment + ON_ITS_WAY, self._now())
                lane.meter.spend(lane.used_at)

    @property
    def backlog(self) -> int:
        return sum(pacer.backlog for pacer in self._pacers.values())

    def refresh(self, slot: Slot, urgency: Urgency, *, anew: bool = False) -> None:
        self._order(slot, Order(urgency.rank(self._now()), urgency.ease, anew))

    def retire(self, posted: Posted) -> None:
        self.refresh(Note(posted.address, None, posted), Urgency.TIDY)

    def slowed(self, address: Address) -> bool:
        pacer = self._pacers.get(address.platform)
        return pacer is not None and pacer.lane(address).slowed(self._now())

    def note_outages(self) -> None:
        """Call often, so that an outage in the middle of a turn is made up for too."""
        for name, pacer in self._pacers.items():
            if not pacer.platform.healthy:
                self._down_at[name] = self._now()

    def down_at(self, platform: str) -> float:
        """When taps last could not arrive from it: infinity while they cannot."""
        pacer = self._pacers.get(platform)
        return inf if pacer is None or not pacer.platform.healthy else self._down_at.get(platform, -inf)

    def blocked(self, address: Address) -> bool:
        """Whether calls to this chat are failing or have been told to wait."""
        lane = self._pacers[address.platform].lane(address)
        return self._now() < max(lane.flooded_until, lane.resting_until) or (lane.busy and lane.failures > 0)

    def _order(self, slot: Slot, order: Order | None) -> None:
        address = slot.address
        if order is None or address is None or address.platform not in self._pacers:
            slot.order = None
            return
        slot.order = order.merged(slot.order)
        if not slot.sending:
            self._pacers[address.platform].enqueue(address, slot, slot.order)

    async def _prepare(self, lane: Lane, slot: Slot) -> Call | None:
        order, address = slot.order, slot.address
        if slot.sending or order is None:
            return None
        if address is None or self._pacers[address.platform].lane(address) is not lane:
            self._order(slot, order)
            return None
        slot.order, slot.sending = None, True
        try:
            if call := await self._plan(lane, slot, address, order):
                return partial(self._call, lane, slot, address, order, call)
        except Exception:
            log.exception("A screen could not be prepared")
        self._release(slot, slot.order)
        return None

    def _release(self, slot: Slot, order: Order | None) -> None:
        slot.sending = False
        self._order(slot, order)

    async def _plan(self, lane: Lane, slot: Slot, address: Address, order: Order) -> Call | None:
        await slot.prepare()
        platform, screen, posted = self._pacers[address.platform].platform, slot.screen(), slot.posted
        if screen is None:
            return partial(self._delete, platform, slot, posted) if posted else None
        uploads = self._now() >= lane.no_pictures_until
        pictured = screen.picture is not None and uploads
        kept = posted if posted and posted.address == address and not order.anew else None
        if kept and kept.pictured == pictured and slot.shown == hash(screen):
            slot.delivered(screen)
            return None
        message = await self._message(slot, screen, uploads=uploads)
        # Replacing a message rings its reader, which a restart alone must not do.
        life = inf if order.chore else platform.traits.message_life or inf
        if kept and kept.pictured == (message.image is not None) and self._now() <= kept.sent_at + life:
            return partial(self._edit, platform, slot, kept, screen, message)
        return partial(self._send, platform, slot, address, screen, message)

    async def _message(self, slot: Slot, screen: Screen, *, uploads: bool) -> Message:
        if (screen.picture or screen.document) and not uploads:
            return Message(slot.without_picture(screen), None, screen.buttons)
        if screen.picture is None:
            return Message(screen.text, None, screen.buttons, screen.document)
        try:
            image = Image(await self._draw(screen.picture), FILENAME, screen.alt)
        except Exception:
            log.exception("A picture could not be drawn, so its screen goes in words")
            return Message(screen.in_words, None, screen.buttons)
        return Message(screen.text, image, screen.buttons)

    async def _send(
        self, platform: Platform, slot: Slot, to: Address, screen: Screen, message: Message
    ) -> None:
        try:
            sent = await platform.send(to, message)
        except OutcomeUnknown:
            slot.unsure_sends += 1
            raise
        old, slot.posted = slot.posted, Posted(to, sent, self._now(), message.image is not None)
        slot.unsure_sends = 0
        self._shown(slot, screen)
        # The old message stays unless the new one's id is safe, since a restart would go back to it.
        with suppress(StoreError):
            await slot.remember()
            if old:
                slot.replaced = old.message
                self.retire(old)

    async def _edit(
        self, platform: Platform, slot: Slot, at: Posted, screen: Screen, message: Message
    ) -> None:
        slot.shown = None
        try:
            await platform.edit(at.address, at.message, message)
        except Gone:
            if slot.posted is at:  # Otherwise the slot has moved on meanwhile, and has lost nothing.
                raise
        if slot.posted is at:
            self._shown(slot, screen)

    async def _delete(self, platform: Platform, slot: Slot, posted: Posted) -> None:
        with suppress(Gone, Forbidden, Moved):
            await platform.delete(posted.address, posted.message)
        slot.posted = slot.shown = None
        with suppress(StoreError):
            await slot.remember()

    def _shown(self, slot: Slot, screen: Screen) -> None:
        slot.shown = hash(screen)
        metrics.SCREENS.inc()
        slot.delivered(screen)

    async def _call(self, lane: Lane, slot: Slot, address: Address, order: Order, call: Call) -> None:
        again = False
        try:
            if address.place is Place.GROUP:
                with suppress(StoreError):
                    await self._contacts.note_call(lane.used_at, address.platform, address.chat)
            await call()
            lane.failures = 0
        except Failure as failure:
            again = self._recover(lane, slot, address, order, failure)
        finally:
            self._release(slot, order if again else slot.order)

    def _recover(self, lane: Lane, slot: Slot, address: Address, order: Order, failure: Failure) -> bool:
        """Act on a failed call, and say whether to try again."""
        now = self._now()
        match failure:
            case RetryAfter():
                metrics.FLOOD_WAITS.labels(address.platform).inc()
                lane.flooded_until = now + failure.seconds
            case Unavailable() | OutcomeUnknown():
                lane.failures += 1
                lane.resting_until = now + min(LONGEST_REST, 2 ** min(lane.failures, 10) / 4)
                if slot.unsure_sends >= 2:
                    slot.unsure_sends = 0
                    if slot.posted is None:
                        lane.resting_until = now + REST_AFTER_UNSURE_SENDS
                        return slot.lasting
                    order.anew = False
            case Gone() if slot.posted:
                slot.posted = None
            case NoPictures() if now >= lane.no_pictures_until:
                lane.no_pictures_until = now + PICTURES_RETRIED_AFTER
            case Moved():
                self._on_moved(address, failure.chat)
                return slot.address != address
            case Forbidden():
                slot.forbidden(address)
                return slot.address != address
            case _:
                log.error("%s refused a message: %r", address.platform, failure)
                return False
        return True
