"""Which message shows which slot, when taps and deletions say otherwise than the bot thought."""

from collections.abc import Mapping

from bot.chat.delivery.slots import Posted, Urgency
from bot.chat.messages.rack import RackMessage
from bot.chat.messages.shown import Chat, TableSlot
from bot.chat.messages.table import TableMessages
from bot.chat.platform import Address, Tap


class MessageIndex:
    def __init__(self, tables: Mapping[str, TableMessages], chat: Chat) -> None:
        self._tables = tables
        self._outbox = chat.outbox
        self._background = chat.background

    def owner(self, at: Address, message: str) -> TableSlot | None:
        for messages in self._tables.values():
            for slot in messages:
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
            self._background.spawn(slot.remember())
            slot.refresh(Urgency.VIEW)

    def follow(self, rack: RackMessage, tap: Tap) -> None:
        """Keep the rack where its owner is tapping it. Each tap on a whisper gives a new way to edit it."""
        rack.note_tap()
        if not (tap.on_whisper and tap.whisper):
            rack.of.shut.discard(rack.player)
            self.claim(rack, tap.message)
        elif tap.message != rack.replaced:
            if rack.posted is None or rack.posted.message != tap.message:
                rack.shown = None
                if rack.posted:
                    self._outbox.retire(rack.posted)
            rack.of.shut.add(rack.player)
            rack.of.whispers[rack.player] = tap.whisper
            rack.posted = Posted(tap.whisper, tap.message, rack.tapped_at, pictured=True)

    def deleted(self, where: Address, message: str) -> None:
        if (slot := self.owner(where, message)) and not slot.of.table.closure:
            slot.posted = None
            slot.refresh(Urgency.VIEW)
