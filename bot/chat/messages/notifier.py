"""Telling a player that it is their turn. An edit rings no phone; a new message or a mention does."""

from bot.chat.delivery.outbox import Outbox
from bot.chat.delivery.slots import Urgency
from bot.chat.messages.table import RackMessage
from bot.core.background import Background

STILL_LOOKING = 30
"""Seconds after a tap during which a silent edit is enough to start a player's turn."""
RING_AFTER = 8


class TurnNotifier:
    def __init__(self, outbox: Outbox, background: Background) -> None:
        self._outbox = outbox
        self._background = background

    def looking(self, chair: RackMessage) -> bool:
        return chair.posted is not None and self._background.now() - chair.tapped_at <= STILL_LOOKING

    def start_turn(self, chair: RackMessage) -> None:
        self._outbox.refresh(chair, Urgency.ANSWER)
        if chair.alarm:
            chair.alarm.cancel()
        if not self.looking(chair):
            self.ring(chair)
            return
        since, moment = self._background.now(), chair.scene.table.moment

        def ring_unless_tapped() -> None:
            if chair.tapped_at < since and chair.scene.table.moment == moment:
                self.ring(chair)

        chair.alarm = self._background.at(since + RING_AFTER, ring_unless_tapped)

    def ring(self, chair: RackMessage, urgency: Urgency = Urgency.ANSWER) -> None:
        """Does nothing unless the table is waiting for this player."""
        table = chair.scene.table
        if table.awaited != chair.player:
            return
        if not chair.shut:
            self._outbox.refresh(chair, urgency, anew=True)
        elif chair.can_whisper and chair.nudged != table.moment:
            chair.nudged = table.moment
            self._outbox.refresh(chair.nudge, urgency, anew=True)
