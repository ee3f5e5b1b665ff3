"""What hard thinks of every legal move, in points."""

from dataclasses import replace

from bot.core.computer.classic import outs
from bot.core.computer.classic.foresight import Foresight
from bot.core.computer.classic.planner import freeing_an_okey
from bot.core.computer.classic.players import HARD, could_gain_by_waiting, move_of, tile_of
from bot.core.computer.classic.position import Position, packed
from bot.core.computer.weighed import Weighed, ranked
from bot.core.rules.classic.hand import Phase
from bot.core.rules.classic.melds import EVERY_FACE
from bot.core.rules.classic.moves import Act, Move
from bot.core.rules.classic.options import Options
from bot.core.rules.classic.solver import Finish, Kind, best_finish, judge
from bot.core.rules.classic.view import SeatView
from bot.core.rules.tiles import Tile, without

_OKEY_GIVEN = 0.25
"""Roughly the part of everyone else's chance of winning that an okey gives the next player."""


def evaluate(view: SeatView, played: tuple[Move, ...] = ()) -> list[Weighed[Move]]:
    """`played` is needed only for a finish that names the tile it puts aside, as a record's does."""
    scales, table = _Scales(view), view.table
    finish, worths = view.finish(), dict[Move, float]()
    if finish:
        worths[Move(Act.FINISH)] = table.options.finish_points(finish, table.indicator)
    for move in played:
        if move.act is Act.FINISH and move.tile is not None:
            worths[move] = points_aside(view, move.tile)
    if table.phase is Phase.LAST_CHANCE:
        worths[Move(Act.PASS)] = 0.0
    elif table.offer is not None:
        worths[Move(Act.TAKE)], worths[Move(Act.DRAW)] = scales.offer(table.offer)
    else:
        worths |= {Move(Act.DISCARD, tile): worth for tile, worth in scales.discards(finish).items()}

    choices: dict[tuple[Move, ...], float] = {(move,): worth for move, worth in worths.items()}
    weighed = ranked((move_of(HARD, replace(view, may_show=False)),), choices)
    if view.may_show:
        # Any other move gives up the showing, and the best of them can still follow it.
        showing = table.options.showing_points(table.indicator)
        weighed.insert(0, Weighed((Move(Act.SHOW),), weighed[0].worth + showing))
    return weighed


def points_of(options: Options, indicator: Tile, kind: Kind = Kind.MELDS, *, with_okey: bool = False) -> int:
    """What such a finish scores."""
    return options.finish_points(Finish(kind, (), indicator, with_okey), indicator)


def points_aside(view: SeatView, aside: Tile) -> int:
    """What a finish scores that puts this tile aside."""
    table = view.table
    rack = view.rack if table.offer is None else (*view.rack, table.offer)
    kind = judge(without(rack, aside), table.indicator).kind
    assert kind
    return points_of(table.options, table.indicator, kind, with_okey=aside is table.okey)


class _Scales:
    """Turns the planner's chances of winning into points."""

    def __init__(self, view: SeatView) -> None:
        self._view, self._table, self._position = view, view.table, Position.of(view)
        self._survives = HARD.values.survives(self._position.round)
        # The planner's chances assume an endless stock. This is roughly the chance of one more turn.
        self._lasts = min(1.0, (view.table.stock + 0.5) / view.table.options.seats)

    def offer(self, offer: Tile) -> tuple[float, float]:
        """The worth of taking, and of drawing."""
        table, position = self._table, self._position
        finish = best_finish((*self._view.rack, offer), table.indicator)
        if finish:
            return table.options.finish_points(finish, table.indicator), self._drawing()
        if offer is table.okey:
            richer = HARD.appraisal(replace(position, okeys=position.okeys + 1))
            return self._points(max(richer.discards(position.bag).values())), self._drawing()
        melds = outs.for_melds(position.bag, position.okeys)
        taking, drawing = HARD.weigh_offer(position, packed(offer, table.indicator), melds)
        return self._points(taking), self._points(drawing)

    def discards(self, finish: Finish | None) -> dict[Tile, float]:
        """`finish` is the one that the discard would pass up."""
        table, position = self._table, self._position
        if finish:
            worths = self._passing_up(finish)
        else:
            worths = {
                tile_of(face, table.indicator): self._points(self._lasts * chance)
                for face, chance in HARD.weigh_discards(position, every=True).items()
            }
        if position.okeys:
            poorer = HARD.appraisal(replace(position, okeys=position.okeys - 1))
            chance = poorer.rack(position.bag, outs.for_melds(position.bag, position.okeys - 1))
            worths[table.okey] = self._points(self._lasts * min(chance, 1) * (1 - _OKEY_GIVEN))
        return worths

    def _passing_up(self, finish: Finish) -> dict[Tile, float]:
        """The plain discards of a rack that could finish. Some leave it complete, to finish a turn later."""
        view, table, position = self._view, self._table, self._position
        gains = could_gain_by_waiting(view, replace(finish, with_okey=False))
        waits, appraisal, worths = HARD.okey_waits(position) if gains else {}, HARD.appraisal(position), {}
        for tile in sorted(set(view.rack) - {table.okey}):
            face = packed(tile, table.indicator)
            if kind := judge(without(view.rack, tile), table.indicator).kind:
                promise = HARD.promise(position, waits.get(face)) / HARD.caution
                worths[tile] = self._lasts * promise * points_of(table.options, table.indicator, kind)
            else:
                rest = position.bag - face
                chance = appraisal.rack(rest, outs.for_melds(rest, position.okeys))
                worths[tile] = self._points(self._lasts * chance)
        return worths

    def _drawing(self) -> float:
        table, position = self._table, self._position
        if (kind := judge(self._view.rack, table.indicator).kind) is None:
            return self._points(HARD.appraisal(position).drawing(Foresight(position.bag)))
        # The rack is complete, so only the manner of its finish is in doubt.
        sure, more = (
            points_of(table.options, table.indicator, kind, with_okey=okey) for okey in (False, True)
        )
        freeing = freeing_an_okey(position.bag, position.okeys).outs if position.okeys else 0
        share = position.copies(freeing) / max(1, position.copies(EVERY_FACE))
        return sure + (more - sure) * (position.okey_chance + (1 - position.okey_chance) * share)

    def _points(self, chance: float) -> float:
        """`chance` is that of winning, once the hand has lasted until this seat's next turn."""
        table = self._table
        otherwise = -1 / (table.options.seats - 1)
        wins = self._survives * chance
        return points_of(table.options, table.indicator) * (wins + (1 - wins) * otherwise)
