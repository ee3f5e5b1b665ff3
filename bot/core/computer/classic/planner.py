"""The normal and hard players: they make the move that leaves the rack worth most."""

from dataclasses import dataclass

from bot.core.computer.classic import outs
from bot.core.computer.classic.appraisal import Appraisal
from bot.core.computer.classic.foresight import Foresight
from bot.core.computer.classic.outs import Outlook
from bot.core.computer.classic.position import Faces, Position, each
from bot.core.computer.classic.supply import Supply
from bot.core.computer.classic.values import Values
from bot.core.rules.classic.cover import best_plan
from bot.core.rules.classic.melds import PARTS, Bag, distinct
from bot.core.rules.tiles import RACK_SIZE

# A rack that lacks no more tiles than this has few plans, so looking ahead is cheap.
_NEAR = 2
# Playing on must promise this many times the points of finishing, as the estimate is rough.
_PLAY_ON_MARGIN = 1.2


@dataclass(frozen=True, slots=True)
class Planner:
    values: Values
    width: int
    """For how many discards at most it looks a turn ahead."""
    doubt: float
    """It looks ahead when, at a glance, a choice is within this part of the best."""
    thorough: bool
    """Whether it also looks ahead where that costs most: far from a finish, and for every useful offer."""

    def takes(self, position: Position, offer: Faces) -> bool:
        bag, okeys = position.bag, position.okeys
        melds, pairs = outs.for_melds(bag, okeys), outs.for_pairs(bag, okeys)
        if min(melds.lacking, pairs.lacking) == 0:
            return bool(offer & _freeing_an_okey(bag, okeys).outs)
        if any(lacking == 1 and offer & faces for lacking, faces in (melds, pairs)):
            return True

        appraisal = Appraisal(self.values, position)
        worth = appraisal.discards(bag + offer)
        worth.pop(offer, None)
        taking = max(worth.values(), default=0.0)
        if taking <= appraisal.rack(bag, melds):
            return False
        drawing = appraisal.drawing_roughly(bag, melds)
        if self.thorough or self._in_doubt(taking, drawing):
            drawing = appraisal.drawing(bag)
        if self.thorough and self._in_doubt(taking, drawing):
            likeliest = self._likeliest(worth, bag + offer, position)
            taking = max(_looking_ahead(appraisal, bag + offer, likeliest).values())
        return taking > drawing

    def discard(self, position: Position) -> Faces:
        appraisal = Appraisal(self.values, position)
        worth = appraisal.discards(position.bag)
        if len(worth) > 1:
            worth.pop(position.taken, None)
        likeliest = self._likeliest(worth, position.bag, position)
        if len(likeliest) > 1 and (self.thorough or _is_near(position)):
            likeliest = _looking_ahead(appraisal, position.bag, likeliest)
        return max(likeliest, key=likeliest.__getitem__)

    def plays_on(self, position: Position) -> Faces | None:
        bag, okeys = position.bag, position.okeys
        supply = Supply(position, self.values.hoarding)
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
        survives: float = self.values.survives(position.round) ** (position.rivals / 3)
        # In units of the finish in hand. A rival's finish sets us back against that rival alone.
        promise = survives * (1 + doubles) - (1 - survives) / position.rivals
        return face if promise > _PLAY_ON_MARGIN else None

    def _in_doubt(self, one: float, other: float) -> bool:
        return min(one, other) >= (1 - self.doubt) * max(one, other)

    def _likeliest(self, worth: dict[Faces, float], bag: Bag, position: Position) -> dict[Faces, float]:
        """The discards in doubt, best first. Among equals, the tile with the least future goes."""
        best = max(worth.values())
        faces = [face for face in worth if self._in_doubt(worth[face], best)]
        faces.sort(key=lambda face: (-worth[face], _future(face, bag, position), face))
        return {face: worth[face] for face in faces[: self.width]}


def _is_near(position: Position) -> bool:
    return bool(best_plan(position.bag, beat=RACK_SIZE - position.okeys - _NEAR - 1))


def _looking_ahead(appraisal: Appraisal, bag: Bag, worth: dict[Faces, float]) -> dict[Faces, float]:
    foresight = Foresight(bag)
    if not foresight.can_spare(next(iter(worth))):
        return worth  # The rack is going for pairs at the cost of its melds, and a glance suffices for pairs.
    return {face: appraisal.looking_ahead(foresight, face) for face in worth if foresight.can_spare(face)}


def _future(face: Faces, bag: Bag, position: Position) -> tuple[int, int]:
    """How many unseen tiles would make a meld of it with a tile of `bag`, and how many would start one."""
    neighbours = outs.joiners(PARTS[face], 0)
    completing = 0
    for held in each(neighbours & distinct(bag)):
        completing |= outs.joiners(PARTS[face + held], 0)
    return position.copies(completing), position.copies(neighbours)


def _freeing_an_okey(bag: Bag, okeys: int) -> Outlook:
    """What these tiles need to finish and have an okey left to put aside."""
    return outs.for_either(bag, okeys - 1)
