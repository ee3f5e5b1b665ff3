"""What racks are worth to one seat: at a glance, or looking a turn ahead.

Worth is the chance of winning the hand, with a pairs finish counted for its higher score.
"""

from typing import NamedTuple

from bot.core.computer.classic import outs
from bot.core.computer.classic.foresight import Foresight
from bot.core.computer.classic.outs import Outlook
from bot.core.computer.classic.position import Faces, Position, each
from bot.core.computer.classic.supply import STOCKS_PART, Supply
from bot.core.computer.classic.values import Values
from bot.core.rules.classic.melds import Bag, distinct, twins
from bot.core.rules.classic.solver import Kind
from bot.core.rules.tiles import RACK_SIZE


class NextTile(NamedTuple):
    drawing: float
    """The mean worth after drawing from the stock."""
    choosing: float
    """The same when a random discard may be taken instead."""

    @classmethod
    def of(
        cls, after_plain: dict[Faces, float], after_okey: float, okey_chance: float, supply: Supply
    ) -> "NextTile":
        """`after_plain` holds the worth that each plain face would leave."""
        drawn, offered = supply.drawn, supply.offered
        plain = sum([worth * drawn[face] for face, worth in after_plain.items()])
        drawing = okey_chance * after_okey + (1 - okey_chance) * plain
        gain = sum(
            [(worth - drawing) * offered[face] for face, worth in after_plain.items() if worth > drawing]
        )
        return cls(drawing, drawing + gain)


class Appraisal:
    """Unless a method says otherwise, worth is as the seat's next turn begins."""

    def __init__(self, values: Values, position: Position, supply: Supply) -> None:
        self._values = values
        self._position = position
        self._supply = supply
        self._pairs_worth = position.stakes.pairs

    def rack(self, bag: Bag, melds: Outlook) -> float:
        """At a glance, 14 tiles."""
        return self._glance(bag, melds, self._position.round + 1)

    def drawing_roughly(self, bag: Bag, melds: Outlook) -> float:
        """At a glance, what 14 tiles can expect from the stock now."""
        round = self._position.round
        idle = self.rack(bag, melds)
        whole_turn = self._glance(bag, melds, round) / self._values.survives(round)
        return idle + STOCKS_PART * (whole_turn - idle)

    def discards(self, bag: Bag) -> dict[Faces, float]:
        """At a glance, 15 tiles without each of those that it could make sense to discard."""
        okeys = self._position.okeys
        after = outs.for_melds_after_discard(bag, okeys)
        if outs.for_pairs(bag, okeys).lacking < next(iter(after.values())).lacking:
            for face in each(distinct(bag) - twins(bag)):
                after[face] = after.get(face) or outs.for_melds(bag - face, okeys)
        return {face: self.rack(bag - face, melds) for face, melds in after.items()}

    def drawing(self, foresight: Foresight) -> float:
        """What 14 tiles can expect from the stock now."""
        return self._next_tile(foresight, 0, self._position.round + 1).drawing

    def after_each(self, bag: Bag) -> dict[Faces, float]:
        """What 14 tiles would be worth with each plain face, and the best discard."""
        return self._after(Foresight(bag), 0, self._position.round + 1)[0]

    def looking_ahead(self, foresight: Foresight, discard: Faces) -> float:
        """15 tiles without `discard`, or 14 and 0, by what every tile could do for them on the next turn."""
        round = self._position.round + 1
        return self._values.survives(round) * self._next_tile(foresight, discard, round + 1).choosing

    def _glance(self, bag: Bag, melds: Outlook, round: int) -> float:
        okeys, share = self._position.okeys, self._supply.share
        pairs = outs.for_pairs(bag, okeys)
        return max(
            self._values.chance(Kind.MELDS, round, okeys, melds.lacking, share(melds.outs)),
            self._values.chance(Kind.PAIRS, round, okeys, pairs.lacking, share(pairs.outs))
            * self._pairs_worth,
        )

    def _next_tile(self, foresight: Foresight, discard: Faces, round: int) -> NextTile:
        return NextTile.of(*self._after(foresight, discard, round), self._position.okey_chance, self._supply)

    def _after(self, foresight: Foresight, discard: Faces, round: int) -> tuple[dict[Faces, float], float]:
        """As the turn in `round` begins, after a tile and a discard: by plain face, and for an okey."""
        position, supply, chance = self._position, self._supply, self._values.chance
        okeys = position.okeys
        melds = Outlook(RACK_SIZE - okeys - foresight.most, foresight.outs(discard))
        pairs = outs.for_pairs(foresight.bag - discard, okeys)

        def as_pairs(okeys: int, lacking: int, share: float) -> float:
            return self._pairs_worth * chance(Kind.PAIRS, round, okeys, lacking, share)

        # A new pair takes two singles out of the rack: one into the pair, and one to discard.
        share, singles = supply.share(pairs.outs), pairs.outs.bit_count()
        unpaired = as_pairs(okeys, pairs.lacking, share)
        paired = as_pairs(okeys, pairs.lacking - 1, share * max(0, singles - 2) / max(1, singles))
        after_plain = {
            face: max(
                chance(Kind.MELDS, round, okeys, melds.lacking - bool(face & melds.outs), share_after),
                paired if face & pairs.outs else unpaired,
            )
            for face, share_after in foresight.after_plain(discard, supply).items()
        }
        after_okey = 0.0
        if position.unseen_okeys:
            after_okey = max(
                chance(
                    Kind.MELDS, round, okeys + 1, melds.lacking - 1, foresight.after_okey(discard, supply)
                ),
                as_pairs(okeys + 1, pairs.lacking - 1, share),
            )
        return after_plain, after_okey
