"""The normal and hard players: they make the move that leaves the rack worth most."""

from dataclasses import dataclass, replace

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

_AVOIDED = (0.6, 0.6, 0.36, 0.21, 0.09)
"""By tiles lacking, how much of a discard's harm is avoided by keeping it. The rest is only put off."""
_COMPLETING, _STARTING = 0.005, 0.001
"""The part of a rack's worth that outs miss, for each unseen tile that would meld with a spare one."""


@dataclass(frozen=True, slots=True)
class Planner:
    values: Values
    width: int
    """For how many discards at most it looks a turn ahead."""
    doubt: float
    """It looks ahead when, at a glance, a discard is within this part of the best."""
    take_doubt: float
    """The same, between taking and drawing."""
    near: int
    """It looks ahead past a discard only if the rack lacks no more tiles, since further off that is slow."""
    caution: float
    """Playing on must promise this many times the points of finishing."""
    reads: bool
    """Whether it judges the other racks from what their owners took and dropped."""
    thorough: bool
    """Whether it looks ahead past a take as well, and counts what its spare tiles could become."""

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
        taking, idle = max(worth.values(), default=0.0), appraisal.rack(bag, melds)
        if taking <= idle:
            return False
        drawing = appraisal.drawing_roughly(bag, melds)
        if min(taking, drawing) < (1 - self.take_doubt) * max(taking, drawing):
            return taking > drawing

        foresight = Foresight(bag)
        drawing = appraisal.drawing(foresight)
        if self.thorough and (ahead := self._after_taking(appraisal, position, offer, worth)):
            # To look ahead past every draw would be too slow, so all gain by it what this rack does.
            return ahead > drawing * appraisal.looking_ahead(foresight, 0) / idle
        return taking > drawing

    def discard(self, position: Position) -> Faces:
        reading = Reading(position)
        appraisal = Appraisal(self.values, position, self._supply(position, reading))
        worth = appraisal.discards(position.bag)
        if len(worth) > 1:
            worth.pop(position.taken, None)
        lacking = RACK_SIZE - position.okeys - covered(best_plan(position.bag))
        cost = self._prospects(position, worth)
        if self.reads:
            at_stake = _at_stake(position, max(worth.values()), lacking)
            cost = {face: cost[face] + at_stake * reading.harm(face) for face in worth}
        likeliest = self._likeliest(position, worth, cost)
        if len(likeliest) == 1 or lacking > self.near:
            return likeliest[0]
        ahead = _looking_ahead(appraisal, position.bag, likeliest) or {
            face: worth[face] for face in likeliest
        }
        return max(ahead, key=lambda face: ahead[face] - cost[face])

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

    def _after_taking(
        self, appraisal: Appraisal, position: Position, offer: Faces, worth: dict[Faces, float]
    ) -> float | None:
        taken = replace(position, bag=position.bag + offer)
        likeliest = self._likeliest(taken, worth, self._prospects(taken, worth))
        return max(_looking_ahead(appraisal, taken.bag, likeliest).values(), default=None)

    def _prospects(self, position: Position, worth: dict[Faces, float]) -> dict[Faces, float]:
        """The worth that each discard would take with it, in melds that no plan of today counts on."""
        if not self.thorough:
            return dict.fromkeys(worth, 0.0)
        best, futures = max(worth.values()), {face: _future(face, position) for face in worth}
        return {
            face: best * (_COMPLETING * completing + _STARTING * starting)
            for face, (completing, starting) in futures.items()
        }

    def _likeliest(
        self, position: Position, worth: dict[Faces, float], cost: dict[Faces, float]
    ) -> list[Faces]:
        """The discards in doubt, best first. Among equals, the tile with the least future goes."""
        net = {face: worth[face] - cost[face] for face in worth}
        least = max(net.values()) - self.doubt * max(worth.values())
        in_doubt = [face for face in net if net[face] >= least]
        return sorted(in_doubt, key=lambda face: (-net[face], _future(face, position), face))[: self.width]


def _at_stake(position: Position, worth: float, lacking: int) -> float:
    """What this seat would lose by handing the next player a finish."""
    lacking = min(lacking, RACK_SIZE - position.okeys - pairs_cover(position.bag), len(_AVOIDED) - 1)
    return _AVOIDED[max(lacking, 0)] * worth + position.stakes.others


def _looking_ahead(appraisal: Appraisal, bag: Bag, discards: list[Faces]) -> dict[Faces, float]:
    """Empty if the first discard goes for pairs at the cost of the melds: a glance suffices for pairs."""
    foresight = Foresight(bag)
    if not foresight.can_spare(discards[0]):
        return {}
    return {face: appraisal.looking_ahead(foresight, face) for face in discards if foresight.can_spare(face)}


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
