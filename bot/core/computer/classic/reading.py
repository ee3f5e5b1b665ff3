"""What the other racks probably hold, read from the tiles that their owners took, passed over and dropped."""

from collections import defaultdict
from functools import cached_property
from math import exp, log, prod

from bot.core.computer.classic.position import Faces, Position, each
from bot.core.computer.classic.supply import PARTNERS, Supply
from bot.core.computer.models import OFFSET, Features, fitted_models
from bot.core.rules.classic.melds import ONE, distinct
from bot.core.rules.tiles import RACK_SIZE

MODELS = fitted_models(__package__)

_RECENT = 3
"""Turns. Racks change, so older signs count apart."""
_LAST_ROUND = 12
"""Later ones are like it."""


def _relatives(face: Faces) -> list[tuple[str, Faces]]:
    """How each face that could share a meld with this one stands to it."""
    number = (face.bit_length() - 1) // 8
    melds = [other for pair in PARTNERS[face] for other in pair]

    def relation(other: Faces) -> str:
        apart = abs((other.bit_length() - 1) // 8 - number)
        return "number" if apart == 0 else "neighbour" if apart in (1, 12) else "gap"

    return [("twin", face), *((relation(other), other) for other in sorted(set(melds)))]


_RELATIVES = {face: _relatives(face) for face in ONE}


class Reading:
    """Others are counted in the order of play: 0 is the next player, and -1 the one who discards to us."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._copies = {face: position.unseen // face & 3 for face in each(distinct(position.unseen))}
        self._late = min(position.round, _LAST_ROUND) / _LAST_ROUND

    @cached_property
    def _signs(self) -> list[dict[Faces, Features]]:
        """By player and face, how many of its relatives they have shown a liking or a dislike for."""
        by_player = []
        for other in self._position.others:
            signs: dict[Faces, Features] = defaultdict(dict)
            for deed, faces in (
                ("took", other.held),
                ("dropped", other.dropped[-_RECENT:]),
                ("dropped earlier", other.dropped[:-_RECENT]),
                ("passed", other.passed[-_RECENT:]),
                ("passed earlier", other.passed[:-_RECENT]),
            ):
                for face in faces:
                    for relation, relative in _RELATIVES[face]:
                        counts, name = signs[relative], f"{deed}: {relation}"
                        counts[name] = counts.get(name, 0) + 1
            by_player.append(signs)
        return by_player

    @cached_property
    def _ways(self) -> dict[Faces, float]:
        """How readily each face melds with other unseen tiles."""
        copies = self._copies.get
        return {
            face: sum([copies(one, 0) * copies(other, 0) for one, other in PARTNERS[face]]) ** 0.5
            for face in self._copies
        }

    def holding(self, player: int, face: Faces) -> Features:
        """For the odds that an unseen tile is in this player's rack, against its being in the stock."""
        other, late, ways = self._position.others[player], self._late, self._ways[face]
        return self._signs[player][face] | {
            OFFSET: log(max(1, RACK_SIZE - len(other.held)) / max(1, self._position.stock)),
            "one": 1,
            "late": late**0.5,
            "late, ways": late**0.5 * ways,
            "late, twins": late**0.5 * (self._copies[face] - 1),
        }

    @cached_property
    def _places(self) -> tuple[dict[Faces, float], list[dict[Faces, float]]]:
        """How many copies of each face to expect in the stock, and in each rack."""
        model, others = MODELS["holds"], self._position.others
        stock: dict[Faces, float] = {}
        racks = [dict.fromkeys(ONE, 0.0) for _ in others]
        for face, copies in self._copies.items():
            odds = [exp(model.value(self.holding(player, face))) for player in range(len(others))]
            stock[face] = copies / (1 + sum(odds))
            for rack, odd in zip(racks, odds, strict=True):
                rack[face] = stock[face] * odd
        for rack, other in zip(racks, others, strict=True):
            for face in other.held:
                rack[face] += 1
        return stock, racks

    def _fit(self, player: int, face: Faces) -> Features:
        """How well a face would go with this player's rack."""
        rack = self._places[1][player]
        melds = log(0.02 + sum([rack[one] * rack[other] for one, other in PARTNERS[face]]))
        return self._signs[player][face] | {
            "one": 1,
            "melds": melds,
            "late": self._late,
            "late, melds": self._late * melds,
            "held": rack[face],
        }

    def discard_features(self, face: Faces) -> Features:
        return self._fit(0, face) | {
            "root of late": self._late**0.5,
            "took": len(self._position.others[0].held),
        }

    def harm(self, face: Faces) -> float:
        """The part of everyone else's chance of winning that this discard would give the next player."""
        return MODELS["feeds"].chance(self.discard_features(face))

    def offering(self, face: Faces) -> Features:
        stock = self._places[0]
        return self._fit(-1, face) | {"in stock": log(stock[face]), "unseen": log(self._copies[face])}

    def supply(self) -> Supply:
        offered = {face: MODELS["offers"].chance(self.offering(face)) for face in self._copies}
        return Supply(self._position, self._places[0], offered)

    def threat(self, player: int) -> Features:
        other = self._position.others[player]
        turns = min(len(other.dropped), _LAST_ROUND)
        return {
            "one": 1,
            "turns": turns,
            "log of turns": log(1 + turns),
            "took": min(len(other.held), 4),
            "took, turns": min(len(other.held), 4) * turns,
        }

    def survives(self) -> float:
        """The chance that no rival finishes before this seat's next turn."""
        model = MODELS["finishes"]
        others = enumerate(self._position.others)
        return prod(1 - model.chance(self.threat(player)) for player, other in others if other.rival)
