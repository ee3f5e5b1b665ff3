"""Who places where, and what a change to a table adds to the records."""

from collections.abc import Iterator

from bot.core.rules.game import HAND_PLAYED, HAND_WON, Game
from bot.core.store.results import Belonging, Departure, HandResult, MatchResult, SeatResult, Worth
from bot.core.tables.formats import VERSION, FinishedHand, dump_hand, dump_rules
from bot.core.tables.table import Closure, Presence, Table
from bot.core.tables.worth import worth_of


def results_of(before: Table | None, table: Table) -> list[HandResult | MatchResult]:
    match, results = table.match, list[HandResult | MatchResult]()
    if match is None or before is None or not table.progress.played:
        return results
    if before.turn and not table.turn:
        record = dump_hand(FinishedHand(match, table.progress.covered))
        feats, game = tuple(_feats(table, match, before.turn.number)), match.options.game
        players = tuple(
            (at, it.player) for at, it in enumerate(table.seats) if it.player and table.policy.counts
        )
        results.append(HandResult(table.id, game, table.venue, match.number, VERSION, record, feats, players))
    if table.closure and not before.closure:
        results.append(_match_result(table, match, table.closure))
    return results


def departures(table: Table) -> tuple[Departure | None, ...]:
    """For each seat of a closed match, why its person did not see it through like the rest."""

    def departure(at: int) -> Departure | None:
        seat = table.seats[at]
        if seat.player is None:
            return None
        if seat.late:
            return Departure.LATE
        if seat.player == table.stopped_by:
            return Departure.STOPPED
        if not seat.taken:
            return Departure.LEFT
        if table.closure is Closure.IDLE:
            # Or walking away from a lost game against computers would be cheaper than leaving it.
            absent = table.progress.played and sum(each.competing for each in table.seats) == 1
        else:
            absent = table.closure is Closure.FINISHED and seat.covered_turns > max(1, seat.own_turns)
        return Departure.ABSENT if absent else None

    return tuple(map(departure, range(len(table.seats))))


def places(table: Table) -> tuple[int | None, ...]:
    """Each seat's place in a closed match. Whoever gave it up is last; the rest go by score.

    In a match that was cut short, those who stayed have no place, so that nobody can force a loss on them.
    The one exception is a win by forfeit.
    """
    match = table.match
    assert match
    seats, side_of = range(len(table.seats)), match.options.side_of
    if not table.progress.played:
        return (None,) * len(seats)
    gave_up = [why not in (None, Departure.LATE) for why in departures(table)]
    ranks = {side_of(at): match.rank_of(at) for at in seats if not gave_up[at]}
    last = max(len(set(map(side_of, seats))), len(ranks) + 1)

    def place(at: int) -> int | None:
        if gave_up[at]:
            return last
        by_score = 1 + sum(rank < match.rank_of(at) for rank in ranks.values())
        if table.closure is Closure.FINISHED:
            return by_score
        own_side_gave_up = any(gave_up[other] for other in seats if side_of(other) == side_of(at))
        return (
            1 if by_score == 1 and _forfeited(table) and not own_side_gave_up and _stayed(table, at) else None
        )

    return tuple(map(place, seats))


def worth_so_far(table: Table) -> Worth:
    """A match that every rival gave up is limited like any other that is easy to arrange."""
    worth = worth_of(table)
    if worth is not Worth.RATED or table.event or not (table.match and table.closure):
        return worth
    stayed = {
        table.rules.options.side_of(at)
        for at, (seat, departure) in enumerate(zip(table.seats, departures(table), strict=True))
        if seat.competing and seat.belonging is Belonging.MEMBER and not departure
    }
    return worth if len(stayed) >= 2 else Worth.LIMITED


def _forfeited(table: Table) -> bool:
    """Whether somebody ended it by giving up, with a hand's result to go by."""
    return table.progress.hands_ended > 0 and (table.stopped_by is not None or _others_all_left(table))


def _others_all_left(table: Table) -> bool:
    competing = [seat for seat in table.seats if seat.competing]
    return table.closure is not Closure.IDLE and len(competing) > sum(seat.taken for seat in competing) == 1


def _stayed(table: Table, at: int) -> bool:
    seat = table.seats[at]
    return seat.competing and seat.own_turns >= seat.covered_turns


def _feats(table: Table, match: Game, last_turn: int) -> Iterator[tuple[int, str]]:
    """A finish that a computer made for someone is not theirs."""
    for at, seat in enumerate(table.seats):
        if seat.player is not None and seat.taken and not seat.late and table.policy.counts:
            feats = match.feats_of(at)
            for feat in (
                (HAND_PLAYED,) if HAND_WON in feats and last_turn in table.progress.covered else feats
            ):
                yield seat.player, feat


def _match_result(table: Table, match: Game, closure: Closure) -> MatchResult:
    side_of = match.options.side_of
    seats = tuple(
        SeatResult(
            human=seat.player is not None,
            player=seat.player,
            side=side_of(at),
            score=match.score_of(at),
            place=None if seat.late or not table.policy.counts else place,
            departure=departure,
            invited=seat.invited,
            left=seat.presence is Presence.LEFT,
            belonging=seat.belonging,
        )
        for at, (seat, place, departure) in enumerate(
            zip(table.seats, places(table), departures(table), strict=True)
        )
    )
    worth = worth_so_far(table)
    rated = worth.rated and any(seat.human and seat.place for seat in seats)
    rules = dump_rules(table.rules)
    return MatchResult(
        table.id,
        match.options.game,
        table.venue,
        rules,
        closure,
        table.active_at,
        rated,
        seats,
        worth,
        table.event.id if table.event else None,
        table.progress.hands_ended,
    )
