"""The normal and hard players: they make the move that leaves the best chance of winning the hand."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from bot.core.computer import outs
from bot.core.computer.foresight import Foresight
from bot.core.computer.outs import Outlook
from bot.core.computer.position import Faces, Position, each
from bot.core.computer.values import Values
from bot.core.rules.melds import PARTS, Bag, distinct, twins
from bot.core.rules.solver import Kind
from bot.core.rules.tiles import RACK_SIZE

# A rack that could go either way is worth the better way and this much of the other.
_SECOND_WAY = 0.3
# Playing on must promise this many times the points of finishing, as the estimate is rough.
_PLAY_ON_MARGIN = 1.1


class Need(NamedTuple):
    """What 14 tiles need for one kind of finish."""

    okeys: int
    lacking: int
    copies: int
    """Of outs, unseen."""


@dataclass(frozen=True, slots=True)
class Planner:
    values: Values
    width: int
    """For how many of its likeliest discards it looks a turn ahead."""

    def takes(self, position: Position, offer: Faces) -> bool:
        bag, okeys = position.bag, position.okeys
        melds, pairs = outs.for_melds(bag, okeys), outs.for_pairs(bag, okeys)
        if min(melds.lacking, pairs.lacking) == 0:
            return bool(offer & _freeing_an_okey(bag, okeys).outs)
        if any(lacking == 1 and offer & faces for lacking, faces in (melds, pairs)):
            return True
        appraisal = Appraisal(self.values, position, position.round + 1)
        taking = max(appraisal.discards(bag + offer).values())
        if taking <= appraisal.rack(bag, melds):
            return False
        return taking > appraisal.next_tile(Foresight(bag, position.unseen)).drawing

    def discard(self, position: Position) -> Faces:
        bag = position.bag
        worth = Appraisal(self.values, position, position.round + 1).discards(bag)
        likeliest = sorted(worth, key=lambda face: (-worth[face], _promise(position, face), face))
        if self.width == 1 or len(likeliest) == 1:
            return likeliest[0]

        foresight = Foresight(bag, position.unseen)
        if not foresight.can_spare(likeliest[0]):
            return likeliest[0]  # It is going for pairs, at the cost of its melds.
        appraisal = Appraisal(self.values, position, position.round + 2)
        candidates = [face for face in likeliest if foresight.can_spare(face)][: self.width]
        return max(candidates, key=lambda face: appraisal.next_tile(foresight, face).choosing)

    def plays_on(self, position: Position) -> Faces | None:
        bag, okeys = position.bag, position.okeys
        waits = {
            face: wait.outs
            for face in each(distinct(bag))
            if okeys and (wait := _freeing_an_okey(bag - face, okeys)).lacking == 1
        }
        if not waits:
            return None
        face = max(waits, key=lambda face: position.copies(waits[face]))
        share = position.copies(waits[face]) / max(1, position.plain_unseen)
        doubles = 1 - (1 - share) * (1 - share) * (1 - position.okey_chance)
        survives = self.values.survives(position.round)
        # In units of the finish in hand. Another's finish costs two of the three rivals as much as us.
        promise = survives * (1 + doubles) - (1 - survives) / 3
        return face if promise > _PLAY_ON_MARGIN else None


class NextTile(NamedTuple):
    drawing: float
    """The mean chance after drawing from the stock."""
    choosing: float
    """The same when a random discard may be taken instead."""


def next_tile(after_plain: list[tuple[float, int]], after_okey: float, okey_chance: float) -> NextTile:
    """`after_plain` holds each chance that a plain tile may leave, with how many unseen tiles do."""
    unseen = sum(copies for _, copies in after_plain)
    if not unseen:
        return NextTile(after_okey, after_okey)
    plain = sum(chance * copies for chance, copies in after_plain) / unseen
    drawing = okey_chance * after_okey + (1 - okey_chance) * plain
    return NextTile(drawing, sum(max(chance, drawing) * copies for chance, copies in after_plain) / unseen)


class Appraisal:
    """The chances of the racks that a position can lead to, as the seat's turn in one round begins."""

    def __init__(self, values: Values, position: Position, round: int) -> None:
        @cache
        def chance(kind: Kind, need: Need) -> float:
            if need.lacking <= 0:
                # It finished a turn earlier, and so ran no risk in the round between.
                return 1 / values.survives(round - 1)
            return values.chance(kind, round, need.okeys, need.lacking, need.copies / unseen)

        unseen = max(1, position.plain_unseen)
        self._position = position
        self._chance = chance

    def rack(self, bag: Bag, melds: Outlook) -> float:
        okeys, copies = self._position.okeys, self._position.copies
        pairs = outs.for_pairs(bag, okeys)
        return self._either(
            Need(okeys, melds.lacking, copies(melds.outs)), Need(okeys, pairs.lacking, copies(pairs.outs))
        )

    def discards(self, bag: Bag) -> dict[Faces, float]:
        """What 15 tiles are worth without each of those that it could make sense to discard."""
        okeys = self._position.okeys
        after = outs.for_melds_after_discard(bag, okeys)
        if outs.for_pairs(bag, okeys).lacking < next(iter(after.values())).lacking:
            for face in each(distinct(bag) - twins(bag)):
                after[face] = after.get(face) or outs.for_melds(bag - face, okeys)
        return {face: self.rack(bag - face, melds) for face, melds in after.items()}

    def next_tile(self, foresight: Foresight, discard: Faces = 0) -> NextTile:
        position, okeys = self._position, self._position.okeys
        lacking = RACK_SIZE - okeys - foresight.most
        pairs = outs.for_pairs(foresight.bag - discard, okeys)
        pair_copies = position.copies(pairs.outs)

        outcomes: Counter[tuple[bool, int, bool]] = Counter()
        for face, (closer, copies) in foresight.after_plain(discard).items():
            outcomes[closer, copies, bool(face & pairs.outs)] += position.copies(face)
        # A new pair takes two singles out of the rack: one into the pair, and one to discard.
        pairs_after = (
            Need(okeys, pairs.lacking, pair_copies),
            Need(okeys, pairs.lacking - 1, max(0, pair_copies - 1)),
        )
        after_plain = [
            (self._either(Need(okeys, lacking - closer, copies), pairs_after[pairs_up]), tiles)
            for (closer, copies, pairs_up), tiles in outcomes.items()
        ]
        after_okey = 0.0
        if position.unseen_okeys:
            melds = Need(okeys + 1, lacking - 1, foresight.after_okey(discard))
            after_okey = self._either(melds, Need(okeys + 1, pairs.lacking - 1, pair_copies))
        return next_tile(after_plain, after_okey, position.okey_chance)

    def _either(self, melds: Need, pairs: Need) -> float:
        lesser, greater = sorted((self._chance(Kind.MELDS, melds), self._chance(Kind.PAIRS, pairs)))
        return greater + _SECOND_WAY * lesser * max(0, 1 - greater)


def _promise(position: Position, face: Faces) -> int:
    """How many unseen tiles could join this one in a meld of three."""
    return position.copies(outs.joiners(PARTS[face], 0))


def _freeing_an_okey(bag: Bag, okeys: int) -> Outlook:
    """What these tiles need to finish and have an okey left to put aside."""
    return outs.for_either(bag, okeys - 1)
