"""Matches that end as a test says, stored by the bot's own code, and a plain reference for their seasons."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import datetime
from fractions import Fraction
from itertools import count
from zoneinfo import ZoneInfo

from bot.core.computer import Level
from bot.core.rules.games import ClassicOptions, Options101, begin
from bot.core.store.results import MatchResult
from bot.core.store.snapshots import Snapshots
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.results import results_of
from bot.core.tables.table import Closure, Presence, Progress, Seat, Table

ISTANBUL = ZoneInfo("Europe/Istanbul")
numbers = count()
DEALT = {"classic": begin(ClassicOptions(), bytes(32), 0), "101": begin(Options101(), bytes(32), 0)}


def at(text, zone=ISTANBUL):
    return datetime.fromisoformat(text).replace(tzinfo=zone).timestamp()


@dataclass
class Played:
    seats: list[Seat]
    merits: list[int]
    """For each side; more is better."""
    ended_at: float
    venue: str = "1"
    game: str = "classic"
    hands: int = 5
    level: Level = Level.NORMAL
    finished: bool = True
    """Or else it was deserted, after a hand."""

    def result(self):
        seating = {"seats": len(self.seats), "partners": len(self.merits) < len(self.seats)}
        if self.game == "101":
            options, scores = Options101(hands=self.hands, **seating), [-merit for merit in self.merits]
        else:
            length = {"points": None} if self.hands == 1 else {"hands": self.hands}
            options, scores = ClassicOptions(**length, **seating), self.merits
        match = replace(DEALT[self.game], options=options, scores=tuple(scores))
        rules, progress = (
            HouseRules(options, level=self.level),
            Progress(True, self.hands if self.finished else 1),
        )
        table = Table(f"m{next(numbers)}", self.venue, 0, rules, tuple(self.seats), self.ended_at)
        table = replace(table, match=match, progress=progress)
        closed = replace(table, closure=Closure.FINISHED if self.finished else Closure.DESERTED)
        return next(each for each in results_of(table, closed) if isinstance(each, MatchResult))

    async def store(self, database):
        self.stored = result = self.result()
        snapshots = Snapshots(database)
        await snapshots.save(result.id, 1, "", [result])
        await snapshots.remove(result.id)
        return self


def duel(winner, loser, ended_at, **how):
    return Played([Seat(winner), Seat(loser)], [1, 0], ended_at, **how)


def has_left(seat):
    return seat.presence is Presence.LEFT and not seat.late


class Reference:
    """One club's seasons, from the rules as they are written. It keeps every line and adds them up anew."""

    def __init__(self):
        self.lines = defaultdict(list)
        """For each game and month: a person, their points, and whether the match was a limited one."""

    def add(self, played, month):
        seats, sides = played.seats, len(played.merits)
        people = [(n % sides, seat) for n, seat in enumerate(seats) if seat.player and not seat.late]
        guests = [seat for _, seat in people if seat.guest and not seat.regular]
        others = [(side, seat) for side, seat in people if seat not in guests]
        members = [(side, seat) for side, seat in others if not seat.outsider]
        if len({side for side, _ in members}) < 2 or (guests and not all(it.counts_it for _, it in others)):
            return
        limited = (
            bool(guests)
            or (played.level is Level.EASY and any(seat.player is None for seat in seats))
            or (len(members) == 2 and played.hands < 3)
            or len({side for side, seat in members if not has_left(seat)}) < 2
        )
        gone = {side for side in range(sides) if all(map(has_left, seats[side::sides]))}
        merit = [-1 if side in gone else played.merits[side] for side in range(sides)]
        lines = self.lines[played.game, month]
        for side, seat in members:
            rest = merit[:side] + merit[side + 1 :]
            behind, level = sum(it < merit[side] for it in rest), rest.count(merit[side])
            if has_left(seat):
                lines.append((seat.player, 0, False))
            elif not limited or sum(line[2] for line in lines if line[0] == seat.player) < 3:
                lines.append((seat.player, 3 * (behind + Fraction(level, 2)) / len(rest), limited))

    def standings(self, game, month):
        """Each person's place, matches and points."""
        points = defaultdict(list)
        for player, gained, _ in self.lines[game, month]:
            points[player].append(gained)
        merit = {player: (Fraction(sum(own), max(10, len(own))), len(own)) for player, own in points.items()}
        return {
            player: (1 + sum(other > merit[player] for other in merit.values()), len(own), sum(own))
            for player, own in points.items()
        }
