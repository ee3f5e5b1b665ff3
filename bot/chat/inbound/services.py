"""The parts that the chat's handlers work with."""

from dataclasses import dataclass

from bot.chat.inbound.limits import UserLimits
from bot.chat.messages.shown import Chat
from bot.chat.messages.updater import MessageUpdater
from bot.core.tables.reach import Reach
from bot.play.services import Services


@dataclass(frozen=True, slots=True)
class ChatServices(Services):
    reach: Reach
    chat: Chat
    updater: MessageUpdater
    limits: UserLimits

    def beat(self) -> None:
        """Call every second at least, so that a stall or an outage in the middle of a turn is made up for."""
        self.reach.beat()
        self.chat.outbox.note_outages()
