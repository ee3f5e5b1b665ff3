"""One player's rack and the table before them, and the rules of moving tiles from one to the other."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from bot.core.rules.game import Refused
from bot.core.rules.okey101.groups import Group, Kind, read_group
from bot.core.rules.okey101.moves import Act, Illegal, Move, Penalty
from bot.core.rules.okey101.options import Options
from bot.core.rules.tiles import Groups, Tile, Tiles, okey_of, without


class Way(StrEnum):
    """Of opening."""

    MELDS = "melds"
    PAIRS = "pairs"


LEAST = {Way.MELDS: 101, Way.PAIRS: 5}


class Opening(NamedTuple):
    way: Way
    size: int
    """Points, or pairs."""


@dataclass(frozen=True, slots=True)
class Position:
    options: Options
    indicator: Tile
    seat: int
    rack: Tiles
    groups: tuple[Group, ...]
    openings: tuple[Opening | None, ...]
    """By seat."""
    owed: Tile | None = None
    """A taken discard that has yet to reach the table."""

    @property
    def okey(self) -> Tile:
        return okey_of(self.indicator)

    @property
    def opening(self) -> Opening | None:
        return self.openings[self.seat]

    @property
    def void(self) -> bool:
        """All of four players have opened with pairs."""
        return self._pairs_openers == 4

    @property
    def _pairs_openers(self) -> int:
        return sum(opening.way is Way.PAIRS for opening in self.openings if opening)

    def needed(self, way: Way) -> int:
        """The least points, or pairs, that this seat may open with."""
        side_of = self.options.side_of
        to_beat = [
            opening.size
            for seat, opening in enumerate(self.openings)
            if self.options.rising and opening and opening.way is way and side_of(seat) != side_of(self.seat)
        ]
        return max(to_beat, default=LEAST[way] - 1) + 1

    def may_lay(self, way: Way) -> bool:
        if self.opening is None or self.opening.way is way:
            return True
        return way is Way.PAIRS and self._pairs_openers > 0

    def penalty(self, tile: Tile) -> Penalty | None:
        """For discarding `tile` now."""
        if len(self.rack) == 1:
            return None
        if tile is self.okey:
            return Penalty.OKEY
        return Penalty.PLAYABLE if any(group.added(tile, self.indicator) for group in self.groups) else None

    def taking(self, tile: Tile) -> "Position":
        return replace(self, rack=(*self.rack, tile), owed=tile)

    def opened(self, opening: Opening) -> "Position":
        return replace(self, openings=(*self.openings[: self.seat], opening, *self.openings[self.seat + 1 :]))

    def after(self, *moves: Move) -> "Position":
        """After moves that lay, lay off or take an okey. Raises `Refused` if the rules forbid one."""
        position = self
        for move in moves:
            position = position._lay(move.groups) if move.act is Act.LAY else position._change_group(move)
            if not position.rack:
                raise Refused(Illegal.KEEP_A_TILE)
        return position

    def refusal(self, move: Move) -> Illegal | None:
        """Why `after` would refuse this move."""
        try:
            self.after(move)
        except Refused as refused:
            return Illegal(refused.reason)
        return None

    def _lay(self, laid: Groups) -> "Position":
        after = self._less(sum(laid, ()))
        groups = [group for tiles in laid if (group := read_group(tiles, self.indicator, self.seat))]
        if not laid or len(groups) < len(laid):
            raise Refused(Illegal.NOT_A_GROUP)
        way, *others = {Way.PAIRS if group.kind is Kind.PAIR else Way.MELDS for group in groups}
        if others:
            raise Refused(Illegal.MIXED_GROUPS)
        if not self.may_lay(way):
            raise Refused(Illegal.ONLY_PAIRS if way is Way.MELDS else Illegal.NO_PAIRS_YET)
        after = replace(after, groups=(*self.groups, *groups))
        if self.opening:
            return after

        size = len(groups) if way is Way.PAIRS else sum(group.points for group in groups)
        if size < self.needed(way):
            raise Refused(Illegal.TOO_FEW_PAIRS if way is Way.PAIRS else Illegal.TOO_FEW_POINTS)
        if after.owed is not None:
            raise Refused(Illegal.TAKEN_UNUSED)
        return after.opened(Opening(way, size))

    def _change_group(self, move: Move) -> "Position":
        at, tile = move.group, move.tile
        if self.opening is None:
            raise Refused(Illegal.NOT_OPENED)
        if at is None or at not in range(len(self.groups)):
            raise Refused(Illegal.NO_SUCH_GROUP)
        if tile is None:
            raise Refused(Illegal.NOT_IN_RACK)
        after = self._less((tile,))
        if move.act is Act.ADD:
            group = self.groups[at].added(tile, self.indicator, move.end)
        else:
            group = self.groups[at].swapped(tile, self.indicator)
            after = replace(after, rack=(*after.rack, self.okey))
        if group is None:
            raise Refused(Illegal.DOES_NOT_FIT if move.act is Act.ADD else Illegal.CANNOT_SWAP)
        return replace(after, groups=(*self.groups[:at], group, *self.groups[at + 1 :]))

    def _less(self, tiles: Tiles) -> "Position":
        rack = self.rack
        for tile in tiles:
            if tile not in rack:
                raise Refused(Illegal.NOT_IN_RACK)
            rack = without(rack, tile)
        return replace(self, rack=rack, owed=None if self.owed in tiles else self.owed)
