"""What a discard may give the next player, judged from what the table has seen."""

from functools import cached_property

from bot.core.computer.models import Features
from bot.core.computer.okey101.bags import NUMBER, ONE, PARTNERS, Bag, bag_of
from bot.core.computer.okey101.situation import MODELS, Situation
from bot.core.rules.okey101.moves import Act
from bot.core.rules.okey101.position import Way
from bot.core.rules.okey101.scoring import NOT_OPENED

_DRAWS_IT, _GETS_IT = 0.17, 0.33
"""For a player one tile from opening: the chance that a draw brings it, and that a whole turn does."""
_A_TURN_SOONER = 6
_AFTER_OPENING = 12
_A_MELD = 25
"""The points that a usable discard saves a player who has opened, the chance of finishing included."""


class NextPlayer:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        table, self._seat = situation.table, situation.others[0]
        self._opening = table.openings[self._seat]
        self._copies = {face: situation.unseen // face & 3 for face in ONE}

        def discards(seat: int) -> Bag:
            tiles = (move.tile for by, move, *_ in table.events if by == seat and move.act is Act.DISCARD)
            return sum({bag_of((tile,), table.indicator) for tile in tiles if tile is not None})

        self._dropped = discards(self._seat)
        self._passed = bag_of(set(table.piles[situation.view.seat]), table.indicator)

    def cost(self, face: Bag) -> float:
        """To this seat's margin. It may be a gain, when a spared stock gives this seat another turn."""
        return self.chance(face) * self.cost_if_used

    @cached_property
    def cost_if_used(self) -> float:
        situation = self._situation
        if not situation.table.stock:
            return 0.0
        if self._opening:
            gain = float(_A_MELD)
        else:
            later = sum(situation.lasts(situation.table.stock - 1)) * situation.goes_on(2)
            stays_closed = (1 - _DRAWS_IT) * (1 - _GETS_IT) ** later
            gain = (NOT_OPENED - _AFTER_OPENING) * stays_closed + _A_TURN_SOONER * later
        return situation.weights[self._seat] * gain - situation.sparing_the_stock

    def chance(self, face: Bag) -> float:
        """That the next player could use it."""
        return MODELS[self.model].chance(self.features(face)) if self._situation.table.stock else 0.0

    def chance_of_opening(self, face: Bag) -> float:
        """That the next player takes it and opens with it."""
        return 0.0 if self._opening else self.chance(face)

    @property
    def model(self) -> str:
        return "takes to lay" if self._opening else "takes to open"

    def features(self, face: Bag) -> Features:
        table, copies, number = self._situation.table, self._copies, NUMBER[face] / 13
        ways = near = 0.0
        for one, other in PARTNERS[face]:
            ways += copies[one] * copies[other]
            near += copies[one] * copies[other] * bool((one | other) & self._dropped)
        features: Features = {
            "one": 1,
            "number": number,
            "ways": (ways - near) ** 0.5,
            "ways near a discard": ways**0.5 - (ways - near) ** 0.5,
            "twin unseen": copies[face] > 0,
            "dropped": bool(face & self._dropped),
            "passed": bool(face & self._passed),
        }
        if self._opening is None:
            return features | {"number squared": number**2, "first turn": not self._dropped}
        pairs = any(opening and opening.way is Way.PAIRS for opening in table.openings)
        return features | {
            "holds": min(table.held[self._seat], 10) ** 0.5,
            "holds two": table.held[self._seat] <= 2,
            "twin for a pair": pairs and copies[face] > 0,
            "only pairs, ways": (self._opening.way is Way.PAIRS) * ways**0.5,
        }
