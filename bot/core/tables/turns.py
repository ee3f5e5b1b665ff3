"""Moves by people and computers, and absence in mid-match, as pure steps."""

from dataclasses import replace

from bot.core.rules.game import Game, Move, Refused
from bot.core.tables import hosts
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Presence, Table, Turn


def play(table: Table, player: int, move: Move, seen: Turn, step: int | None = None) -> Table:
    """A person's move, made while looking at the turn `seen`, and at `step` of it if that matters."""
    at, match = table.seat_of(player), _match(table, seen.hand)
    after = match.play(at, move)
    if not table.progress.played:
        table = table.with_progress(played=True)
    if move.out_of_turn:
        return replace(table, match=after)
    if seen.number != match.turn or step not in (None, match.step):
        raise Refused(Denied.STALE)
    if table.timer.covered or table.hurried:
        raise Refused(Denied.TIME_RAN_OUT)
    table = replace(table, match=after)
    return table.with_seat(at, missed=0, own_turns=table.seats[at].own_turns + (table.turn != seen))


def computer_to_move(table: Table) -> bool:
    return table.turn is not None and table.awaited is None and not table.paused


def covered(table: Table) -> tuple[int, ...]:
    """The turns of this hand that a computer has played, or is playing, in a person's seat."""
    standing_in = table.mover is not None and table.mover.player is not None and computer_to_move(table)
    return (
        (*table.progress.covered, table.turn.number) if standing_in and table.turn else table.progress.covered
    )


def play_for_mover(table: Table, move: Move, thought_about: Game) -> Table:
    """A computer's move. It is dropped if the game went on, or the person came back, while it thought."""
    if table.match is not thought_about or not computer_to_move(table):
        return table
    at = thought_about.mover
    seat, after = table.seats[at], replace(table, match=thought_about.play(at, move))
    if seat.player is None or after.turn == table.turn:
        return after
    after = after.with_progress(covered=(*table.progress.covered, thought_about.turn))
    excused = seat.out_of_sight or (table.hurried and seat.attended)
    return after.with_seat(at, covered_turns=seat.covered_turns + (not excused))


def proceed(table: Table, player: int, hand: int) -> Table:
    """The player has seen the hand's result."""
    at = table.seat_of(player)
    if not _match(table, hand).hand_over:
        raise Refused(Denied.STALE)
    return table.with_seat(at, ready=True)


def show_up(table: Table, player: int, now: float) -> Table:
    """Any sign of life takes a seat back from the autopilot."""
    at = table.seat_of(player)
    if table.in_lobby:
        return hosts.heard_from(table, player, now)
    return table if table.seats[at].attended else table.with_seat(at, presence=Presence.HERE, missed=0)


def play_on_without(table: Table, player: int, seen: Turn) -> Table:
    """With no clock, put a mover who has long been silent on autopilot."""
    at = table.seat_of(player)
    if table.match is None or not table.timer.overdue or table.turn != seen or at == table.match.mover:
        raise Refused(Denied.NOT_OVERDUE)
    return table.with_timer(overdue=False).with_seat(table.match.mover, presence=Presence.AWAY)


def _match(table: Table, hand: int) -> Game:
    if table.parked:
        raise Refused(Denied.PARKED)
    if table.match is None or table.match.number != hand:
        raise Refused(Denied.STALE)
    return table.match
