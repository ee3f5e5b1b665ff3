"""The normal and hard players: they make the move that leaves the rack worth most."""

from dataclasses import dataclass

from bot.core.computer.classic import outs
from bot.core.computer.classic.appraisal import Appraisal
from bot.core.computer.classic.foresight import Foresight
from bot.core.computer.classic.outs import Outlook
from bot.core.computer.classic.position import Faces, Position, each
from bot.core.computer.classic.reading import Reading
from bot.core.computer.classic.supply import Supply
from bot.core.computer.classic.values import Values
from bot.core.rules.classic.cover import best_plan, covered
from bot.core.rules.classic.melds import PARTS, Bag, distinct
from bot.core.rules.classic.solver import pairs_cover
from bot.core.rules.tiles import RACK_SIZE

_AVOIDED = (1.0, 1.0, 0.6, 0.35, 0.15)
"""By tiles lacking, how much of a discard's harm is avoided by keeping it. The rest is only put off."""
_COMPLETING, _STARTING = 0.005, 0.001
"""The part of a rack's worth that a glance misses, for each unseen tile that would meld with a spare one."""


@dataclass(frozen=True, slots=True)
class Planner:
    values: Values
    width: int
    """For how many discards at most it looks a turn ahead."""
    doubt: float
    """It looks ahead when, at a glance, a choice is within this part of the best."""
    near: int
    """It looks ahead past a discard only if the rack lacks no more tiles, since further off that is slow."""
    caution: float
    """Playing on must promise this many times the points of finishing."""
    reads: bool
    """Whether it judges the other racks from what their owners took and dropped."""

    def takes(self, position: Position, offer: Faces) -> bool:
        bag, okeys = position.bag, position.okeys
        melds, pairs = outs.for_melds(bag, okeys), outs.for_pairs(bag, okeys)
        if min(melds.lacking, pairs.lacking) == 0:
            return bool(offer & _freeing_an_okey(bag, okeys).outs)
        if any(lacking == 1 and offer & faces for lacking, faces in (melds, pairs)):
            return True
        if pairs.lacking < melds.lacking and not offer & (pairs.outs | melds.outs):
            return False  # It would only change one single tile for another, as a draw can too.

        appraisal = Appraisal(self.values, position, self._supply(position, Reading(position)))
        worth = appraisal.discards(bag + offer)
        worth.pop(offer, None)
        taking = max(worth.values(), default=0.0)
        if taking <= appraisal.rack(bag, melds):
            return False
        drawing = appraisal.drawing_roughly(bag, melds)
        if self._in_doubt(taking, drawing):
            drawing = appraisal.drawing(bag)
        return taking > drawing

    def discard(self, position: Position) -> Faces:
        reading = Reading(position)
        appraisal = Appraisal(self.values, position, self._supply(position, reading))
        worth = appraisal.discards(position.bag)
        if len(worth) > 1:
            worth.pop(position.taken, None)
        lacking = RACK_SIZE - position.okeys - covered(best_plan(position.bag))
        harm = _harm(position, reading, worth, lacking) if self.reads else dict.fromkeys(worth, 0.0)
        likeliest = self._likeliest(worth, harm, position)
        if len(likeliest) == 1 or lacking > self.near:
            return likeliest[0]
        ahead = _looking_ahead(appraisal, position.bag, {face: worth[face] for face in likeliest})
        return max(ahead, key=lambda face: ahead[face] - harm[face])

    def plays_on(self, position: Position) -> Faces | None:
        bag, okeys = position.bag, position.okeys
        reading = Reading(position)
        supply = self._supply(position, reading)
        waits = {
            face: supply.share(wait.outs)
            for face in each(distinct(bag))
            if okeys and face != position.taken and (wait := _freeing_an_okey(bag - face, okeys)).lacking == 1
        }
        if not waits:
            return None
        face = max(waits, key=waits.__getitem__)
        # The neighbour's discard and then the stock. If both fail, the rack still finishes as it is.
        doubles = 1 - (1 - waits[face]) ** 2 * (1 - position.okey_chance)
        rivals = sum(other.rival for other in position.others)
        survives = reading.survives() if self.reads else self.values.survives(position.round) ** (rivals / 3)
        promise = survives * (1 + doubles) - (1 - survives) * position.stakes.loss
        return face if promise > self.caution else None

    def _supply(self, position: Position, reading: Reading) -> Supply:
        return reading.supply() if self.reads else Supply.by_demand(position, self.values.hoarding)

    def _in_doubt(self, one: float, other: float) -> bool:
        return min(one, other) >= (1 - self.doubt) * max(one, other)

    def _likeliest(
        self, worth: dict[Faces, float], harm: dict[Faces, float], position: Position
    ) -> list[Faces]:
        """The discards in doubt, best first. Among near equals, the tile with the least future goes."""
        best = max(worth.values())

        def rank(face: Faces) -> tuple[float, tuple[int, int], Faces]:
            completing, starting = future = _future(face, position)
            lost = self.reads * best * (_COMPLETING * completing + _STARTING * starting)
            return harm[face] + lost - worth[face], future, face

        net = max(worth[face] - harm[face] for face in worth)
        in_doubt = [face for face in worth if worth[face] - harm[face] >= net - self.doubt * best]
        return sorted(in_doubt, key=rank)[: self.width]


def _harm(
    position: Position, reading: Reading, worth: dict[Faces, float], lacking: int
) -> dict[Faces, float]:
    """The worth that each discard would lose by helping the next player."""
    lacking = min(lacking, RACK_SIZE - position.okeys - pairs_cover(position.bag), len(_AVOIDED) - 1)
    at_stake = _AVOIDED[max(lacking, 0)] * max(worth.values()) + position.stakes.others
    return {face: at_stake * reading.harm(face) for face in worth}


def _looking_ahead(appraisal: Appraisal, bag: Bag, worth: dict[Faces, float]) -> dict[Faces, float]:
    foresight = Foresight(bag)
    if not foresight.can_spare(next(iter(worth))):
        return worth  # The rack is going for pairs at the cost of its melds, and a glance suffices for pairs.
    return {face: appraisal.looking_ahead(foresight, face) for face in worth if foresight.can_spare(face)}


def _future(face: Faces, position: Position) -> tuple[int, int]:
    """How many unseen tiles would make a meld of it with a tile of `bag`, and how many would start one."""
    neighbours = outs.joiners(PARTS[face], 0)
    completing = 0
    for held in each(neighbours & distinct(position.bag)):
        completing |= outs.joiners(PARTS[face + held], 0)
    return position.copies(completing), position.copies(neighbours)


def _freeing_an_okey(bag: Bag, okeys: int) -> Outlook:
    """What these tiles need to finish and have an okey left to put aside."""
    return outs.for_either(bag, okeys - 1)
