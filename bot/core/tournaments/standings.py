"""Who stands where, worked out from the stored matches alone."""

from dataclasses import dataclass
from fractions import Fraction

from bot.core.rules.game import GameName
from bot.core.store.results import MatchResult, SeatResult, place_points
from bot.core.tournaments.tournament import SEATS, Night, Side, Status


@dataclass(frozen=True, slots=True)
class Standing:
    place: int
    side: Side
    points: float
    gained: Fraction
    """On the average opponent, over all their rounds."""
    final: int | None
    """Their place in the final, which comes before all else and adds to neither figure."""


def standings(night: Night) -> list[Standing]:
    """Every side that has finished a match, the best first. Those who are level share a place."""
    tournament = night.tournament
    sides = dict.fromkeys(
        tournament.side_of(each.player) for each in tournament.entrants if each.status is not Status.REMOVED
    )
    figures = {side: found for side in sides if (found := _figures(night, side))}
    merits = {
        side: (final or SEATS + 1, -points, -gained) for side, (points, gained, final) in figures.items()
    }
    ranked = sorted(merits.values())
    return [
        Standing(1 + ranked.index(merits[side]), side, *figures[side])
        for side in sorted(merits, key=merits.__getitem__)
    ]


def _figures(night: Night, side: Side) -> tuple[float, Fraction, int | None] | None:
    """A pair scores what the better placed of the two does, so one partner's absence is not the other's."""
    best: dict[int, tuple[float, Fraction]] = {}
    final = None
    for player in side:
        for round, result, seat in night.seats_of(player):
            if night.tournament.rounds[round - 1].final:
                final = min(final or SEATS, seat.place or SEATS)
            else:
                scored = place_points(result, seat) or 0, _gain(result, seat)
                best[round] = max(scored, best.get(round, scored))
    if not best:
        return None
    return sum(it[0] for it in best.values()), sum((it[1] for it in best.values()), Fraction()), final


def _gain(result: MatchResult, own: SeatResult) -> Fraction:
    others = [seat.score for seat in result.seats if seat.side != own.side]
    lead = own.score - Fraction(sum(others), len(others))
    return -lead if result.game is GameName.OKEY101 else lead
