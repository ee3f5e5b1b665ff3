"""What time and finished matches do to a tournament, and drawing up its next round, as pure steps."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime, timedelta, tzinfo
from math import inf
from random import Random

from bot.core.tables.house_rules import HouseRules
from bot.core.tournaments import entries
from bot.core.tournaments.seating import Contender
from bot.core.tournaments.standings import standings
from bot.core.tournaments.tournament import (
    CHECK_IN,
    COMPUTER,
    DAY,
    FEWEST,
    FURTHEST_DAYS,
    GATHERING,
    MINUTE,
    SEATS,
    Ending,
    Night,
    Phase,
    Round,
    Side,
    Tournament,
)

BREAK = 2 * MINUTE
ON_TIME = MINUTE
"""A start that is later than this was missed by the bot."""
LATEST_START = 60 * MINUTE
SHORTEST_CHECK_IN = 5 * MINUTE


def round_time(rules: HouseRules) -> int:
    """Seconds, after which no new hand is dealt: 8, 12 or 20 minutes a hand, by the clock."""
    assert rules.clock
    return (rules.options.hands or 1) * (4 * MINUTE + 8 * rules.clock)


def due(tournament: Tournament) -> float:
    """When time alone next changes it."""
    if tournament.phase is Phase.ENTRY:
        return tournament.starts_at - CHECK_IN
    return {Phase.CHECK_IN: tournament.starts_at, Phase.BREAK: tournament.break_ends_at}.get(
        tournament.phase, inf
    )


def tick(night: Night, now: float) -> Tournament:
    tournament = night.tournament
    if tournament.phase is Phase.ROUND and not night.running:
        if tournament.has_more:
            return replace(tournament, phase=Phase.BREAK, break_ends_at=now + BREAK)
        return tournament.ended(Ending.CALLED_OFF if tournament.cut_short else Ending.PLAYED)
    # These three heal a date that was wrong, and has been put right.
    if tournament.phase is Phase.CHECK_IN and tournament.starts_at > now + GATHERING + CHECK_IN:
        return replace(tournament, starts_at=now + GATHERING)
    if tournament.phase is Phase.BREAK:
        return replace(tournament, break_ends_at=min(tournament.break_ends_at, now + BREAK))
    if tournament.plan.weekly and tournament.starts_at > now + (FURTHEST_DAYS + 7) * DAY:
        earlier = tournament.starts_at - (tournament.starts_at - now) // (7 * DAY) * 7 * DAY
        return replace(tournament, starts_at=earlier, plan=replace(tournament.plan, starts_at=earlier))
    if tournament.begun or now < due(tournament):
        return tournament
    if now > tournament.starts_at + LATEST_START:
        return tournament.ended(Ending.MISSED)
    # Check-in that opens late still lasts long enough to be used.
    latest = -SHORTEST_CHECK_IN if tournament.phase is Phase.ENTRY else ON_TIME
    if now > tournament.starts_at + latest:
        tournament = replace(tournament, starts_at=now + SHORTEST_CHECK_IN, delayed=True)
    return replace(tournament, phase=Phase.CHECK_IN)


def after_downtime(tournament: Tournament, now: float) -> Tournament:
    """A break begins again, since nobody could tap while the bot was down."""
    return replace(tournament, break_ends_at=now + BREAK) if tournament.phase is Phase.BREAK else tournament


def in_the_running(night: Night) -> list[int]:
    """Those who are to play next: for a final, the best and whoever is level with the last of them."""
    tournament, present = night.tournament, night.present
    if not tournament.next_is_final:
        return present
    ranked = [each for each in standings(night) if set(each.side) & set(present)]
    last = max((each.place for each in ranked[: _sides_at_a_table(tournament)]), default=0)
    return [player for each in ranked if each.place <= last for player in each.side if player in present]


def awaited(night: Night) -> list[int]:
    """Those whose Continue the break is waiting for."""
    tournament = night.tournament
    ready = {each.player for each in tournament.entrants if each.ready_after == len(tournament.rounds)}
    played = {player for seats in tournament.rounds[-1].tables for player in seats}
    return [player for player in in_the_running(night) if player in played - ready]


def time_to_seat(night: Night, now: float) -> bool:
    phase = night.tournament.phase
    if phase is Phase.BREAK and len(night.present) >= FEWEST and not awaited(night):
        return True
    return phase in (Phase.CHECK_IN, Phase.BREAK) and now >= due(night.tournament)


def with_partners_drawn(tournament: Tournament, players: Collection[int], chance: Random) -> Tournament:
    if not tournament.partners:
        return tournament
    lone = [each.player for each in tournament.entrants if each.player in players and each.partner is None]
    chance.shuffle(lone)
    for one, other in zip(lone[::2], [*lone[1::2], COMPUTER], strict=False):
        tournament = entries.paired(tournament, one, other)
    return tournament


def sides_among(tournament: Tournament, players: Sequence[int]) -> list[Side]:
    return list(dict.fromkeys(map(tournament.side_of, players)))


def contenders(night: Night, sides: Sequence[Side], free: Collection[int]) -> list[Contender]:
    """What the search for a seating needs to know of each side."""
    tournament, points = night.tournament, {each.side: each.points for each in standings(night)}
    index = {player: at for at, side in enumerate(sides) for player in side}
    met: list[list[int]] = [[] for _ in sides]
    computers = [0] * len(sides)
    for seats in (seats for round in tournament.rounds for seats in round.tables):
        seat_of = {index[player]: at for at, player in enumerate(seats) if player in index}
        side_of = tournament.plan.rules.options.side_of
        for one, own in seat_of.items():
            met[one] += (other for other in seat_of if other != one)
            computers[one] += sum(
                it == COMPUTER and side_of(at) != side_of(own) for at, it in enumerate(seats)
            )
    width = SEATS // _sides_at_a_table(tournament)
    return [
        Contender(points.get(side, 0), tuple(met[at]), computers[at], width - len(set(side) & set(free)))
        for at, side in enumerate(sides)
    ]


def finalists(night: Night, sides: Collection[Side], chance: Random) -> list[Side]:
    """The best of these. A tie for the last seat goes by lot."""
    ranked = [each for each in standings(night) if each.side in sides]
    chance.shuffle(ranked)
    ranked.sort(key=lambda each: each.place)
    return [each.side for each in ranked[: _sides_at_a_table(night.tournament)]]


def begin(
    night: Night, tables: Sequence[Sequence[Side]], free: Collection[int], chance: Random
) -> Tournament:
    """The next round, with these sides at its tables. A computer stands in for a partner who is not free."""
    tournament = night.tournament
    count, final = _sides_at_a_table(tournament), tournament.next_is_final

    def seats(sides: Sequence[Side]) -> tuple[int, ...]:
        padded = [
            [*(it for it in side if it in free), COMPUTER, COMPUTER] for side in (*sides, *[()] * count)
        ]
        around = chance.sample(padded[:count], count)
        return tuple(around[at % count][at // count] for at in range(SEATS))

    busy = () if final else tuple(player for player in night.present if player not in free)
    round = Round(tuple(map(seats, tables)), busy, final)
    return replace(tournament, phase=Phase.ROUND, rounds=(*tournament.rounds, round))


def without(tournament: Tournament, players: Collection[int]) -> Tournament:
    """The current round, less those who sat down elsewhere between its drawing and their table's seating."""
    *earlier, last = tournament.rounds
    tables = tuple(tuple(COMPUTER if it in players else it for it in seats) for seats in last.tables)
    return replace(tournament, rounds=(*earlier, replace(last, tables=tables, busy=(*last.busy, *players))))


def next_week(last: Tournament, id: str, zone: tzinfo, now: float) -> Tournament | None:
    """A weekly tournament's successor, at the planned time of day even across a change to summer time."""
    empty = not (last.begun or last.checked_in) and last.ending is Ending.TOO_FEW
    if not last.plan.weekly or last.ending is Ending.CALLED_OFF or (empty and last.empty_before):
        return None
    moment = datetime.fromtimestamp(last.plan.starts_at or last.starts_at, zone) + timedelta(weeks=1)
    while moment.timestamp() <= now + CHECK_IN:
        moment += timedelta(weeks=1)
    plan = replace(last.plan, starts_at=moment.timestamp())
    return Tournament(id, last.venue, last.club, last.organiser, plan, moment.timestamp(), empty_before=empty)


def _sides_at_a_table(tournament: Tournament) -> int:
    return tournament.plan.rules.options.sides
