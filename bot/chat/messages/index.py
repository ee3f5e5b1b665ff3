"""Which message shows which slot: on disk, and when taps and deletions say otherwise."""

from collections.abc import Mapping

from bot.chat.delivery.outbox import Outbox
from bot.chat.delivery.slots import Posted, Urgency
from bot.chat.messages.table import RackMessage, TableMessages, TableSlot
from bot.chat.platform import Address, Place, Tap
from bot.core.background import Background
from bot.core.store.chats import ChatStore, MessageRow


class MessageIndex:
    def __init__(
        self, scenes: Mapping[str, TableMessages], outbox: Outbox, chats: ChatStore, background: Background
    ) -> None:
        self._scenes = scenes
        self._outbox = outbox
        self._contacts = chats
        self._background = background

    async def remember(self, slot: TableSlot) -> None:
        """A whisper is not kept, since no restart could reach it."""
        key, posted = (slot.scene.table.id, slot.KIND, slot.player), slot.posted
        if posted is None or posted.address.place is Place.WHISPER:
            await self._contacts.drop_message(*key)
        else:
            where = *posted.address.whole, posted.address.topic
            await self._contacts.save_message(
                MessageRow(*key, *where, posted.message, posted.sent_at, posted.pictured)
            )

    def owner(self, at: Address, message: str) -> TableSlot | None:
        for scene in self._scenes.values():
            for slot in (scene.board,) if at.place is Place.GROUP else scene.chairs.values():
                if slot.posted and slot.posted.message == message and slot.posted.address.whole == at.whole:
                    return slot
        return None

    def claim(self, slot: TableSlot, message: str) -> None:
        """A tap shows that this message is up. If it is a stray copy, adopt it or take it down."""
        address, posted = slot.address, slot.posted
        known = message in (slot.replaced, posted and posted.message)
        if address is None or slot.sending or known or self.owner(address, message):
            return
        stray = Posted(address, message, self._background.now(), pictured=True)
        if posted:
            slot.replaced = message
            self._outbox.retire(stray)
        else:
            slot.posted, slot.shown = stray, None
            self._background.spawn(self.remember(slot))
            self._outbox.refresh(slot, Urgency.VIEW)

    def follow(self, chair: RackMessage, tap: Tap) -> None:
        """Keep the rack where its owner is tapping it. Each tap on a whisper gives a new way to edit it."""
        now = chair.tapped_at = self._background.now()
        if not (tap.on_whisper and tap.whisper):
            chair.shut = False
            self.claim(chair, tap.message)
        elif tap.message != chair.replaced:
            if chair.posted is None or chair.posted.message != tap.message:
                chair.shown = None
                if chair.posted:
                    self._outbox.retire(chair.posted)
            chair.shut, chair.whisper = True, tap.whisper
            chair.posted = Posted(tap.whisper, tap.message, now, pictured=True)

    def deleted(self, where: Address, message: str) -> None:
        if (slot := self.owner(where, message)) and not slot.scene.table.closure:
            slot.posted = None
            self._outbox.refresh(slot, Urgency.VIEW)


def posted_as(row: MessageRow) -> Posted:
    address = Address(row.platform, Place(row.place), row.chat, row.topic)
    return Posted(address, row.message, row.sent_at, bool(row.pictured))
