"""The normal and hard players: they make the move that leaves the rack worth most."""

from collections.abc import Iterable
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
            return bool(offer & freeing_an_okey(bag, okeys).outs)
        if any(lacking == 1 and offer & faces for lacking, faces in (melds, pairs)):
            return True
        if pairs.lacking < melds.lacking and not offer & (pairs.outs | melds.outs):
            return False  # It would only change one single tile for another, as a draw can too.
        taking, drawing = self.weigh_offer(position, offer, melds)
        return taking > drawing

    def weigh_offer(self, position: Position, offer: Faces, melds: Outlook) -> tuple[float, float]:
        """The worth of taking a plain tile that does not finish, and the worth of drawing instead."""
        bag, appraisal = position.bag, self.appraisal(position)
        worth = appraisal.discards(bag + offer)
        worth.pop(offer, None)
        taking, idle = max(worth.values(), default=0.0), appraisal.rack(bag, melds)
        drawing = appraisal.drawing_roughly(bag, melds)
        if taking <= idle:
            return idle, max(idle, drawing)
        if min(taking, drawing) < (1 - self.take_doubt) * max(taking, drawing):
            return taking, drawing

        foresight = Foresight(bag)
        drawing = appraisal.drawing(foresight)
        if self.thorough and (ahead := self._after_taking(appraisal, position, offer, worth)):
            # To look ahead past every draw would be too slow, so all gain by it what this rack does.
            return ahead, drawing * appraisal.looking_ahead(foresight, 0) / idle
        return taking, drawing

    def discard(self, position: Position) -> Faces:
        worth = self.weigh_discards(position)
        return max(worth, key=worth.__getitem__)

    def weigh_discards(self, position: Position, *, every: bool = False) -> dict[Faces, float]:
        """The worth that each promising discard leaves. With `every`, the other plain tiles are added."""
        bag, okeys, reading = position.bag, position.okeys, Reading(position)
        appraisal = Appraisal(self.values, position, self._supply(position, reading))
        worth = appraisal.discards(bag)
        if len(worth) > 1:
            worth.pop(position.taken, None)
        most, lacking = max(worth.values()), RACK_SIZE - okeys - covered(best_plan(bag))
        cost = self._prospects(position, each(distinct(bag)) if every else worth, most)
        if self.reads:
            at_stake = _at_stake(position, most, lacking)
            cost = {face: cost[face] + at_stake * reading.harm(face) for face in cost}

        likeliest = self._likeliest(position, worth, cost)
        in_doubt = len(likeliest) > 1 and lacking <= self.near
        ahead = _looking_ahead(appraisal, bag, likeliest) if in_doubt else {}
        net = {face: (ahead or worth)[face] - cost[face] for face in ahead or likeliest}
        if every:
            # A glance and a look ahead differ a little in scale, so the best discard is made to join them.
            best = max(net, key=net.__getitem__)
            shift = net[best] - (worth[best] - cost[best])
            for face in sorted(cost.keys() - net.keys()):
                glance = worth.get(face) or appraisal.rack(bag - face, outs.for_melds(bag - face, okeys))
                net[face] = glance - cost[face] + shift
        return net

    def plays_on(self, position: Position) -> Faces | None:
        if not (waits := self.okey_waits(position)):
            return None
        face = max(waits, key=waits.__getitem__)
        return face if self.promise(position, waits[face]) > self.caution else None

    def okey_waits(self, position: Position) -> dict[Faces, float]:
        """Each discard that leaves a rack one tile from an okey finish, with the share of such tiles."""
        bag, okeys = position.bag, position.okeys
        supply = self._supply(position, Reading(position))
        return {
            face: supply.share(wait.outs)
            for face in each(distinct(bag))
            if okeys and face != position.taken and (wait := freeing_an_okey(bag - face, okeys)).lacking == 1
        }

    def promise(self, position: Position, wait: float | None) -> float:
        """What finishing a turn later is worth, if finishing now is worth 1. `wait` is from `okey_waits`."""
        # The neighbour's discard and then the stock. If both fail, the rack still finishes as it is.
        doubles = 0 if wait is None else 1 - (1 - wait) ** 2 * (1 - position.okey_chance)
        if self.reads:
            survives = Reading(position).survives()
        else:
            rivals = sum(other.rival for other in position.others)
            survives = self.values.survives(position.round) ** (rivals / 3)
        return survives * (1 + doubles) - (1 - survives) * position.stakes.loss

    def appraisal(self, position: Position) -> Appraisal:
        return Appraisal(self.values, position, self._supply(position, Reading(position)))

    def _supply(self, position: Position, reading: Reading) -> Supply:
        return reading.supply() if self.reads else Supply.by_demand(position, self.values.hoarding)

    def _after_taking(
        self, appraisal: Appraisal, position: Position, offer: Faces, worth: dict[Faces, float]
    ) -> float | None:
        taken = replace(position, bag=position.bag + offer)
        likeliest = self._likeliest(taken, worth, self._prospects(taken, worth, max(worth.values())))
        return max(_looking_ahead(appraisal, taken.bag, likeliest).values(), default=None)

    def _prospects(self, position: Position, discards: Iterable[Faces], best: float) -> dict[Faces, float]:
        """The worth that each discard would take with it, in melds that no plan of today counts on."""
        if not self.thorough:
            return dict.fromkeys(discards, 0.0)
        futures = {face: _future(face, position) for face in discards}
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


def freeing_an_okey(bag: Bag, okeys: int) -> Outlook:
    """What these tiles need to finish and have an okey left to put aside."""
    return outs.for_either(bag, okeys - 1)
