"""Moves by people and computers, and people coming and going in mid-match, as pure steps."""

from dataclasses import replace

from bot.core.rules.classic.match import Match
from bot.core.rules.classic.moves import Act, Move
from bot.core.rules.game import Refused
from bot.core.tables.table import Denied, Presence, Table


def play(table: Table, player: int, move: Move, hand: int, turn: int) -> Table:
    """A person's move, made while looking at `hand` and `turn`."""
    at, match = table.seat_of(player), _match(table, hand)
    after = match.play(at, move)
    # Showing is allowed out of turn, so other people's turns must not spoil its button.
    if move.act is not Act.SHOW:
        if turn != match.hand.turn:
            raise Refused(Denied.STALE)
        if table.turn_covered:
            raise Refused(Denied.TIME_RAN_OUT)
    own_turns = table.seats[at].own_turns + _ends_turn(move)
    return replace(table, match=after).with_seat(at, missed=0, own_turns=own_turns)


def computer_to_move(table: Table) -> bool:
    return table.moment is not None and table.awaited is None and not table.paused


def play_for_mover(table: Table, move: Move, thought_about: Match) -> Table:
    """A computer's move. It is dropped if the game went on, or the person came back, while it thought."""
    if table.match is not thought_about or not computer_to_move(table):
        return table
    at = thought_about.hand.mover
    seat = table.seats[at]
    table = replace(table, match=thought_about.play(at, move))
    if seat.player is None or not _ends_turn(move):
        return table
    if seat.presence is Presence.LEFT:
        return table.with_seat(at, turns_since_leaving=seat.turns_since_leaving + 1)
    return table.with_seat(at, covered_turns=seat.covered_turns + 1)


def proceed(table: Table, player: int, hand: int) -> Table:
    """The player has seen the hand's result."""
    at = table.seat_of(player)
    if _match(table, hand).hand.outcome is None:
        raise Refused(Denied.STALE)
    return table.with_seat(at, ready=True)


def turn_shown(table: Table, moment: tuple[int, int], now: float) -> Table:
    """The mover's screen has arrived, and the clock starts."""
    if table.match is None or table.moment != moment or table.awaited is None or table.turn_seen:
        return table
    deadline = table.allowance and now + table.allowance
    return replace(table, turn_seen=True, deadline=deadline).with_seat(
        table.match.hand.mover, out_of_sight=False
    )


def show_up(table: Table, player: int) -> Table:
    """Any sign of life takes a seat back from the autopilot."""
    at = table.seat_of(player)
    if table.seats[at].watching:
        return table
    return table.with_seat(at, presence=Presence.HERE, missed=0, out_of_sight=False)


def lose_touch(table: Table, player: int) -> Table:
    """The player's rack cannot be delivered, so there is no point in waiting for them."""
    at = table.seat_of(player)
    return table.with_seat(at, presence=Presence.AWAY) if table.in_play else table


def _match(table: Table, hand: int) -> Match:
    if table.parked:
        raise Refused(Denied.PARKED)
    if table.match is None or table.match.number != hand:
        raise Refused(Denied.STALE)
    return table.match


def _ends_turn(move: Move) -> bool:
    return move.act in (Act.DISCARD, Act.FINISH, Act.PASS)
