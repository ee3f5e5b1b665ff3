"""What a change to a table adds to the record books."""

from collections.abc import Iterator

from bot.core.rules.classic.hand import Ending
from bot.core.rules.classic.match import Match
from bot.core.store.results import HandResult, MatchResult, SeatResult
from bot.core.tables.formats import VERSION, dump_hand, dump_rules
from bot.core.tables.table import Closure, Table

HAND_PLAYED, HAND_WON, WITH_OKEY = "hand-played", "hand-won", "with-okey"


def results_of(before: Table | None, table: Table) -> list[HandResult | MatchResult]:
    match, results = table.match, list[HandResult | MatchResult]()
    if match is None or before is None:
        return results
    if before.moment and not table.moment:
        results.append(
            HandResult(table.id, match.number, VERSION, dump_hand(match), tuple(_feats(table, match)))
        )
    if table.closure and not before.closure:
        results.append(_match_result(table, match, table.closure))
    return results


def places(table: Table) -> tuple[int | None, ...]:
    """Each seat's place in a closed match: by score, after which come those who left or stopped it alone.

    A match that was called off with nobody to blame has no places.
    """
    match = table.match
    assert match
    quit = [
        seat.player is not None and (not seat.taken or seat.player == table.stopped_by)
        for seat in table.seats
    ]
    if table.closure is not Closure.FINISHED and not any(quit):
        return (None,) * len(quit)
    stayed = {match.options.side_of(at) for at, gone in enumerate(quit) if not gone}
    last = max(match.options.sides, len(stayed) + 1)
    return tuple(
        last if gone else 1 + sum(match.scores[side] > match.score_of(at) for side in stayed)
        for at, gone in enumerate(quit)
    )


def _feats(table: Table, match: Match) -> Iterator[tuple[int, str]]:
    outcome = match.hand.outcome
    if outcome is None or outcome.ending is Ending.CUT_SHORT:
        return
    for player in table.players:
        yield player, HAND_PLAYED
        if outcome.finish and outcome.winner == table.find(player):
            yield player, HAND_WON
            yield player, outcome.finish.kind.value
            if outcome.finish.with_okey:
                yield player, WITH_OKEY


def _match_result(table: Table, match: Match, closure: Closure) -> MatchResult:
    placed = places(table)
    seats = tuple(
        SeatResult(
            seat.player is not None, seat.player, match.options.side_of(at), match.score_of(at), placed[at]
        )
        for at, seat in enumerate(table.seats)
    )
    # Turns after leaving are left out, or walking out of a lost match would unrate it.
    rated = any(placed) and sum(seat.own_turns > seat.covered_turns for seat in table.seats) >= 2
    return MatchResult(table.id, table.venue, dump_rules(table.rules), closure, table.active_at, rated, seats)
