"""Telling a player of their turn, and of its end. An edit rings no phone; a new message or a mention does."""

from bot.chat.delivery.slots import Urgency
from bot.chat.messages.rack import RackMessage
from bot.chat.messages.table import PersonMessages, TableMessages
from bot.core.background import Background

STILL_LOOKING = 60
"""Seconds after a tap during which a silent edit is enough to start a player's turn."""
WARNING = 15
"""Seconds before the clock runs out, or a third of a shorter one."""


class TurnNotifier:
    def __init__(self, background: Background) -> None:
        self._background = background

    def looking(self, rack: RackMessage) -> bool:
        return rack.posted is not None and self._background.now() < rack.tapped_at + STILL_LOOKING

    def start_turn(self, messages: TableMessages, person: PersonMessages) -> None:
        rack, turn, tapped_at = person.rack, messages.table.turn, person.rack.tapped_at

        def ring_unless_tapped() -> None:
            if rack.tapped_at == tapped_at and messages.table.turn == turn != person.warning.turn:
                messages.ring(rack.player)

        if person.ring_timer:
            person.ring_timer.cancel()
        if not self.looking(rack):
            messages.ring(rack.player)
        elif not messages.table.alone:
            person.ring_timer = self._background.at(tapped_at + STILL_LOOKING, ring_unless_tapped)

    def watch_clock(self, messages: TableMessages, person: PersonMessages) -> None:
        table = messages.table

        def warn() -> None:
            if messages.table.timer.deadline == table.timer.deadline and person.warning.turn != table.turn:
                person.warning.turn = table.turn
                person.warning.refresh(Urgency.ANSWER, anew=True)

        if person.warning_timer:
            person.warning_timer.cancel()
        if table.timer.seen and table.timer.deadline and table.allowance:
            person.warning_timer = self._background.at(
                table.timer.deadline - min(WARNING, table.allowance / 3), warn
            )
