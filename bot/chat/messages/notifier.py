"""Telling a player of their turn, and of its end. An edit rings no phone; a new message or a mention does."""

from bot.chat.delivery.slots import Urgency
from bot.chat.messages.rack import RackMessage
from bot.chat.messages.table import PersonMessages, TableMessages
from bot.core.background import Background
from bot.core.tables.table import Table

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

    def follow_absence(self, person: PersonMessages, before: Table, table: Table) -> None:
        """Ring a player who has just lost a turn or their seat, or who may now lose it at any moment."""
        warning, player = person.warning, person.rack.player
        if player not in before.players or player not in table.players or not table.in_play:
            return
        was, seat = before.seats[before.seat_of(player)], table.seats[table.seat_of(player)]
        if seat.missed > was.missed or was.attended > seat.attended:
            warning.turn = None
            warning.refresh(Urgency.RESULT, anew=True)
        elif table.timer.overdue > before.timer.overdue and table.awaited == player and person.rack.on_page:
            warning.turn = table.turn  # In the chat, their rack rings and says the same.
            warning.refresh(Urgency.RESULT, anew=True)
        elif warning.posted and (was.missed, before.paused) != (seat.missed, table.paused):
            warning.refresh(Urgency.VIEW)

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
