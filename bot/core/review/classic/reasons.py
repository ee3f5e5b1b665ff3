"""The count that shows why one move of classic Okey is better than another, if one does."""

from typing import NamedTuple

from bot.core.computer.classic import outs
from bot.core.computer.classic.judge import points_aside
from bot.core.computer.classic.planner import freeing_an_okey
from bot.core.computer.classic.players import tile_of
from bot.core.computer.classic.position import Faces, Position, each
from bot.core.review.reasons import Reason, Why, counted
from bot.core.rules.classic.melds import pack
from bot.core.rules.classic.moves import Act, Move
from bot.core.rules.classic.solver import best_finish
from bot.core.rules.classic.view import SeatView
from bot.core.rules.tiles import Tile, Tiles, without


class _Need(NamedTuple):
    lacking: int
    helpful: Tiles
    """Every unseen plain tile that would lower `lacking`."""
    with_pairs: bool


def reason(view: SeatView, played: Move, best: Move) -> Reason | None:
    table = view.table
    if best.act is Act.SHOW:
        return Reason(Why.SHOW, table.options.showing_points(table.indicator))
    if best.act is Act.FINISH and played.act is not Act.FINISH:
        return Reason(Why.FINISH)
    if table.offer is not None and played.act is not Act.FINISH:
        return _offer(view, table.offer, took=played.act is Act.TAKE)
    assert played.tile is not None and best.tile is not None
    if best.act is Act.FINISH:
        return Reason(Why.FINISH_MORE, points_aside(view, best.tile), points_aside(view, played.tile))
    if played.act is Act.FINISH:
        freeing = freeing_an_okey(*pack(without(view.rack, best.tile), table.indicator))
        return counted(Why.PLAY_ON, _unseen(view, freeing.outs))

    better, yours = (_need(view, without(view.rack, tile)) for tile in (best.tile, played.tile))
    if played.tile is table.okey:
        found: Reason | None = Reason(Why.OKEY, better.lacking, yours.lacking)
    elif better.lacking < yours.lacking:
        found = Reason(Why.FARTHER, better.lacking, yours.lacking)
    elif better.lacking == yours.lacking > 0:
        found = counted(Why.WAITS if better.lacking == 1 else Why.OUTS, better.helpful, yours.helpful)
    else:
        return None
    return _noting_pairs(found, better, yours)


def _offer(view: SeatView, offer: Tile, *, took: bool) -> Reason | None:
    table, rack, now = view.table, (*view.rack, offer), _need(view, view.rack)
    finishes = best_finish(rack, table.indicator) is not None
    if finishes and now.lacking and not took:
        return Reason(Why.OFFER_FINISHES)
    if offer is table.okey and not took:
        return Reason(Why.OFFER_OKEY)
    if finishes:
        return None
    needs = (_need(view, without(rack, tile)) for tile in sorted(set(rack)))
    then = min(needs, key=lambda need: (need.lacking, -len(need.helpful)))
    if then.lacking < now.lacking:
        found = None if took else Reason(Why.OFFER_CLOSER, then.lacking, now.lacking)
    elif took:
        found = counted(Why.OFFER_IDLE, now.helpful)
    else:
        found = counted(Why.OFFER_WIDER, then.helpful, now.helpful)
    return _noting_pairs(found, then, now)


def _noting_pairs(found: Reason | None, *needs: _Need) -> Reason | None:
    return found and found._replace(with_pairs=any(need.with_pairs for need in needs))


def _need(view: SeatView, rack: Tiles) -> _Need:
    bag, okeys = pack(rack, view.table.indicator)
    lacking, faces = outs.for_either(bag, okeys)
    return _Need(lacking, _unseen(view, faces), outs.for_pairs(bag, okeys).lacking == lacking)


def _unseen(view: SeatView, faces: Faces) -> Tiles:
    position, indicator = Position.of(view), view.table.indicator
    return tuple(tile_of(face, indicator) for face in each(faces) for _ in range(position.copies(face)))
