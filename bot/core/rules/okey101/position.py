"""One player's rack and the table before them, and the rules of moving tiles from one to the other."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from bot.core.rules.game import Refused
from bot.core.rules.okey101.groups import Group, Kind, read_group
from bot.core.rules.okey101.moves import PENALTY, Act, Charge, End, Fine, Illegal, Move, Penalty
from bot.core.rules.okey101.options import Options
from bot.core.rules.tiles import Groups, Tile, Tiles, face_of, okey_of, without


class Way(StrEnum):
    """Of opening."""

    MELDS = "melds"
    PAIRS = "pairs"


LEAST = {Way.MELDS: 101, Way.PAIRS: 5}
_FEEDING_FACTOR = {Way.MELDS: 10, Way.PAIRS: 20}


class Opening(NamedTuple):
    way: Way
    size: int
    """Points, or pairs."""


class LaidOkey(NamedTuple):
    """An okey on the table, and the seat that put it there."""

    group: int
    seat: int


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
    laid_okeys: tuple[LaidOkey, ...] = ()
    """Those of one group are in its order, left to right. Kept only where taking an okey is fined."""
    laid_off: tuple[tuple[int, End], ...] = ()
    """The run and the end for each of this turn's lay-offs. Kept only where they are limited."""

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
        """For discarding `tile` now. A tile that fits is costly even if this turn has no room left for it."""
        if len(self.rack) == 1:
            return None
        if tile is self.okey:
            return Penalty.OKEY
        return Penalty.PLAYABLE if any(group.added(tile, self.indicator) for group in self.groups) else None

    def fine(self, move: Move) -> Charge | None:
        """What this legal table move would cost another seat."""
        if move.act is Act.LAY and self.opening is None and self.owed is not None:
            way = Way.PAIRS if len(move.groups[0]) == 2 else Way.MELDS
            points, discarder = self.fine_for_giving(self.owed, way), (self.seat - 1) % len(self.openings)
            return Charge(discarder, Fine.FEEDING, points, self.owed, self.seat) if points else None
        if move.act is Act.SWAP and self.laid_okeys and move.group is not None:
            owner = self.laid_okeys[self._okey_taken_by(move.group, *move.tiles)].seat
            if self.options.side_of(owner) != self.options.side_of(self.seat):
                return Charge(owner, Fine.OKEY, PENALTY, self.okey, self.seat)
        return None

    def fines(self, *moves: Move) -> list[Charge | None]:
        """The fine for each of these legal table moves, made in turn."""
        if not (self.options.feeding or self.options.okey_fine):
            return [None] * len(moves)
        position, fines = self, []
        for move in moves:
            fines.append(position.fine(move))
            position = position.after(move)
        return fines

    def fine_for_giving(self, tile: Tile, way: Way = Way.MELDS) -> int:
        """What its discarder pays if the next player takes `tile` and opens with it."""
        return _FEEDING_FACTOR[way] * face_of(tile, self.indicator).number if self.options.feeding else 0

    def room(self, at: int, end: End) -> Tiles:
        """The faces that this turn may still lay off on one end of a run, the nearest first."""
        faces, limit = self.groups[at].beyond(end), self.options.lay_off_limit
        return faces if limit is None else faces[: limit - self.laid_off.count((at, end))]

    def added(self, at: int, tile: Tile, end: End | None = None) -> Group | None:
        """A group with `tile` laid off on it, if the tile fits and this turn has room for it."""
        group = self.groups[at]
        if self.laid_off and group.kind is Kind.RUN:
            ends = (side for side in ((end,) if end else (End.HIGH, End.LOW)) if self.room(at, side))
            return next(filter(None, (group.added(tile, self.indicator, side) for side in ends)), None)
        return group.added(tile, self.indicator, end)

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
        for at, tiles in enumerate(laid, start=len(self.groups)):
            for _ in range(tiles.count(self.okey)):
                after = after._with_okey_laid(at, End.HIGH)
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
        return after._laying_off(at, tile, move.end) if move.act is Act.ADD else after._swapping(at, tile)

    def _laying_off(self, at: int, tile: Tile, asked: End | None) -> "Position":
        before, group = self.groups[at], self.added(at, tile, asked)
        if group is None:
            fits = before.added(tile, self.indicator, asked)
            raise Refused(Illegal.END_FULL if fits else Illegal.DOES_NOT_FIT)
        after, end = self._with_group(at, group), End.HIGH if group.face is before.face else End.LOW
        if self.options.lay_off_limit and group.kind is Kind.RUN:
            after = replace(after, laid_off=(*self.laid_off, (at, end)))
        return after._with_okey_laid(at, end) if tile is self.okey else after

    def _swapping(self, at: int, tile: Tile) -> "Position":
        group, okeys = self.groups[at].swapped(tile, self.indicator), list(self.laid_okeys)
        if group is None:
            raise Refused(Illegal.CANNOT_SWAP)
        if okeys:
            del okeys[self._okey_taken_by(at, tile)]
        return replace(self._with_group(at, group), rack=(*self.rack, self.okey), laid_okeys=tuple(okeys))

    def _with_group(self, at: int, group: Group) -> "Position":
        return replace(self, groups=(*self.groups[:at], group, *self.groups[at + 1 :]))

    def _with_okey_laid(self, at: int, end: End) -> "Position":
        if not self.options.okey_fine:
            return self
        new = (LaidOkey(at, self.seat),)
        return replace(self, laid_okeys=new + self.laid_okeys if end is End.LOW else self.laid_okeys + new)

    def _okey_taken_by(self, at: int, tile: Tile) -> int:
        """The index in `laid_okeys` of the okey that `tile` frees from a group."""
        before = self.groups[at]
        after = before.swapped(tile, self.indicator)
        assert after
        still_there = [new for old, new in zip(before.tiles, after.tiles, strict=True) if old is self.okey]
        in_group = [index for index, okey in enumerate(self.laid_okeys) if okey.group == at]
        return in_group[still_there.index(tile)]

    def _less(self, tiles: Tiles) -> "Position":
        rack = self.rack
        for tile in tiles:
            if tile not in rack:
                raise Refused(Illegal.NOT_IN_RACK)
            rack = without(rack, tile)
        return replace(self, rack=rack, owed=None if self.owed in tiles else self.owed)
