"""What the tiles that an opening leaves over are worth: the chance of finishing, less the points held."""

from collections import defaultdict
from functools import cached_property

from bot.core.computer.models import Features
from bot.core.computer.okey101.bags import MELDS, NUMBER, Bag, bag_of, distinct, each, points, size
from bot.core.computer.okey101.room import lay_off_faces, lines, swap_faces
from bot.core.computer.okey101.situation import MODELS, Situation
from bot.core.rules.okey101.position import Position, Way
from bot.core.rules.okey101.scoring import PENALTY

_IDLE_NUMBERS = (2, 5, 9, 12)
"""These stand for all the draws that fit nowhere."""


class Uses:
    """How the next tile could bring tiles of `bag` to the table."""

    def __init__(self, situation: Situation, position: Position, bag: Bag) -> None:
        self._comes = situation.comes
        self.with_one: dict[Bag, set[Bag]] = defaultdict(set)
        """By the face that comes."""
        self.with_two: dict[Bag, set[Bag]] = defaultdict(set)
        """The same, given an okey as well."""
        held = distinct(bag)
        for faces in (*(MELDS if position.may_lay(Way.MELDS) else ()), *lines(position)):
            missing = faces & ~held
            if missing.bit_count() <= 2:
                for face in each(missing):
                    (self.with_one if face == missing else self.with_two)[face].add(faces - missing)
        if position.opening and position.may_lay(Way.PAIRS):
            for face in each(held):
                self.with_one[face].add(face)

    def shed(self, bag: Bag) -> tuple[float, float]:
        """How many of these tiles a draw can be expected to bring to the table, and how many points."""
        tiles = numbers = 0.0
        lacking = ~distinct(bag)
        for chance, uses in self._likely:
            for used, count, total in uses:
                if not used & lacking:
                    tiles += chance * count
                    numbers += chance * total
                    break
        return tiles, numbers

    @cached_property
    def _likely(self) -> list[tuple[float, list[tuple[Bag, int, int]]]]:
        return [
            (
                self._comes[face],
                [(used, used.bit_count(), points(used)) for used in sorted(uses, key=points)][::-1],
            )
            for face, uses in self.with_one.items()
            if face in self._comes and uses != {0}
        ]


class Leftovers:
    """For a seat that has opened and made its table moves. A `bag` is some of the rack that it then has."""

    def __init__(self, situation: Situation, position: Position, stock: int) -> None:
        assert position.opening
        self._situation = situation
        self._pairs = int(position.opening.way is Way.PAIRS)
        self._lasts = situation.lasts(stock)
        self._uses = Uses(situation, position, bag_of(position.rack, position.indicator))
        self._room = lay_off_faces(position)
        self._swaps = swap_faces(position)
        self._room_share = sum([situation.comes.get(face, 0.0) for face in each(self._room)])
        self._closed = sum(position.openings[seat] is None for seat in situation.others)
        self._glances: dict[tuple[Bag, int, int], float] = {}
        self._discards: dict[tuple[Bag, int], float] = {}

    def glance(self, bag: Bag, turn: int = 0, idle: int = 0) -> float:
        """After the discard, `turn` turns from now. `idle` is the number of a tile that fits nowhere."""
        if (key := (bag, turn, idle)) not in self._glances:
            held = (points(bag) + idle) << self._pairs
            worth = -float(held)
            if goes_on := self._lasts[turn] and self._lasts[turn] / self._lasts[turn - 1] ** (turn > 0):
                finishing, keeping = self.features(bag, turn, idle)
                finishes = MODELS["finishes"].chance(finishing)
                kept = max(0.0, MODELS["points kept"].value(keeping)) * (1 + self._pairs)
                prize = self._situation.finishing(turn + 1 + self._later(turn) / 2, self._pairs)
                worth += goes_on * (held + finishes * prize - (1 - finishes) * kept)
            self._glances[key] = worth
        return self._glances[key]

    def features(self, bag: Bag, turn: int = 0, idle: int = 0) -> tuple[Features, Features]:
        """For the chance of finishing and for the points kept otherwise, if the stock lasts another turn."""
        tiles, total, later = size(bag) + (idle > 0), points(bag) + idle, self._later(turn)
        shed_tiles, shed_points = self._uses.shed(bag)
        highest, risk = max([idle, *(NUMBER[face] for face in each(bag))]), self._situation.risk
        more = later / (1 + later)
        finishing = {
            f"holds {min(tiles, 6)}": 1,
            "tiles": tiles,
            "later": more,
            "later, tiles": more * min(tiles, 6),
            "shed": shed_tiles / tiles,
            "shed, several": shed_tiles / tiles * (tiles > 2),
            "room": self._room_share,
            "closed, later": self._closed * more,
            "risk": risk,
            "pairs": self._pairs,
        }
        keeping = {
            "one": 1,
            "tiles": tiles,
            "points": total,
            "highest": highest,
            "later": more,
            "later, points": more * total,
            "later, tiles": more * tiles,
            "shed": shed_points,
            "later, shed": more * shed_points,
            "risk, points": risk * total,
            "room, points": self._room_share * total,
            "pairs, points": self._pairs * total,
        }
        return finishing, keeping

    def looking_ahead(self, bag: Bag, okey: bool) -> float:
        """After this turn's discard, by what every tile could do on the next turn. It may keep an okey."""
        goes_on = self._lasts[0] * (1 - self._situation.risk)
        worth = -(1 - goes_on) * ((points(bag) << self._pairs) + PENALTY * okey)
        if goes_on:
            drawing, by_face = self.drawing(bag, okey, turn=1)
            # Nobody offers a tile that could be laid off.
            offers = (
                self._situation.comes[face] * max(0.0, after - drawing)
                for face, after in by_face.items()
                if not face & self._room
            )
            worth += goes_on * (drawing + sum(offers))
        return worth

    def drawing(self, bag: Bag, okey: bool, turn: int) -> tuple[float, dict[Bag, float]]:
        """The worth of drawing `turn` turns from now: on average, and for each face that would be of use."""
        situation, lacking = self._situation, ~distinct(bag)
        with_one, with_two = (
            {
                face: fitting
                for face, uses in by_face.items()
                if (fitting := [u for u in uses if not u & lacking])
            }
            for by_face in (self._uses.with_one, self._uses.with_two if okey else {})
        )
        wild = {0}.union(*with_one.values())
        # What is left when the okey in hand has done all that it can.
        rests = [bag - used for used in wild] if okey else [bag]

        def after(uses: list[Bag] | set[Bag], uses_with_okey: list[Bag]) -> float:
            if okey and bag in uses:
                return situation.finishing(turn, self._pairs + 1)
            left = {rest - used for rest in rests for used in uses if not used & ~distinct(rest)}
            left.update(bag - used for used in uses_with_okey)
            return max([idle, *(self._discarding(rest, turn) for rest in left if rest)])

        idle = self._idle(min(rests, key=lambda rest: (size(rest), points(rest))), turn)
        by_face = {
            face: after(with_one.get(face, []), with_two.get(face, []))
            for face in with_one.keys() | with_two.keys()
            if face in situation.comes
        }
        an_okey = after(wild, [])
        by_face |= {
            face: max(an_okey, by_face.get(face, idle))
            for face in each(self._swaps & distinct(situation.unseen))
        }
        gains = sum([situation.comes[face] * (worth - idle) for face, worth in by_face.items()])
        return idle + gains + situation.unseen_okeys * situation.a_copy * (an_okey - idle), by_face

    def _discarding(self, bag: Bag, turn: int) -> float:
        if size(bag) == 1:
            return self._situation.finishing(turn, self._pairs)
        if (key := (bag, turn)) not in self._discards:
            self._discards[key] = max([self.glance(bag - face, turn) for face in each(bag)])
        return self._discards[key]

    def _idle(self, bag: Bag, turn: int) -> float:
        """After a draw that fits nowhere, which may still be better to hold than some other tile."""
        if not bag:
            return self._situation.finishing(turn, self._pairs)
        as_it_is = self.glance(bag, turn)
        rest = max(
            (bag - face for face in each(bag)), key=lambda rest: self.glance(rest, turn, _IDLE_NUMBERS[0])
        )
        return sum(max(as_it_is, self.glance(rest, turn, idle)) for idle in _IDLE_NUMBERS) / len(
            _IDLE_NUMBERS
        )

    def _later(self, turn: int) -> float:
        """How many more turns the stock should allow, after the next."""
        return sum(self._lasts[turn + 1 :]) / self._lasts[turn]
