"""The hint: hard's move, and facts about the rack that it leaves."""

from dataclasses import dataclass, replace

from bot.core.computer.classic import outs
from bot.core.computer.classic.outs import Outlook
from bot.core.computer.classic.players import PLAYERS, choose, tile_of
from bot.core.computer.classic.position import Faces, Position, each, packed
from bot.core.computer.levels import Level
from bot.core.rules.classic.melds import distinct, pack
from bot.core.rules.classic.moves import Act, Move
from bot.core.rules.classic.solver import Finish, Kind, best_finish
from bot.core.rules.classic.view import SeatView
from bot.core.rules.tiles import Tile, Tiles, without


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    lacking: int = 0
    """How many tiles the rack lacks after the move, and after `then_discard` if there is one."""
    kind: Kind | None = None
    """The nearer way to finish, or None if both are as near."""
    then_discard: Tile | None = None
    """With a take that does not finish."""
    helpful: Tiles = ()
    """With a draw or a discard: the unseen plain tiles that lower `lacking`, the most useful first.

    With a discard in place of a finish: those that would make the finish score more.
    """
    unseen: int = 0
    """How many copies of them this seat has not seen."""
    okey_unseen: bool = False
    offer_helps: bool = False
    """With a draw: the tile that it passes over would lower `lacking` too."""


def advise(view: SeatView) -> Advice:
    """For a seat that is to move."""
    return explain(view, choose(view, Level.HARD))


def explain(view: SeatView, move: Move) -> Advice:
    table, position = view.table, Position.of(view)
    if move.act is Act.TAKE and table.offer is not None:
        return _taking(view, position, table.offer)
    if move.act not in (Act.DRAW, Act.DISCARD):
        return Advice(move)
    if move.tile is not None:
        position = replace(position, bag=position.bag - packed(move.tile, table.indicator))

    kind, need = _nearest(position)
    if need.lacking:
        unseen = each(need.outs & distinct(position.unseen))
        faces = sorted(unseen, key=lambda face: _use(face, position, need.lacking), reverse=True)
    elif move.tile is not None and (finish := view.finish()):
        faces = _scoring_more(view, position, without(view.rack, move.tile), finish)
    else:
        return Advice(move)
    return Advice(
        move,
        need.lacking,
        kind,
        helpful=tuple(tile_of(face, table.indicator) for face in faces),
        unseen=position.copies(sum(faces)),
        okey_unseen=position.unseen_okeys > 0,
        offer_helps=table.offer is not None and bool(need.outs & packed(table.offer, table.indicator)),
    )


def _taking(view: SeatView, position: Position, offer: Tile) -> Advice:
    rack, indicator = (*view.rack, offer), view.table.indicator
    if best_finish(rack, indicator):
        return Advice(Move(Act.TAKE))
    bag, okeys = pack(rack, indicator)
    position = replace(position, bag=bag, okeys=okeys, taken=bag - position.bag)
    spare = PLAYERS[Level.HARD].discard(position)
    kind, need = _nearest(replace(position, bag=bag - spare))
    return Advice(Move(Act.TAKE), need.lacking, kind, then_discard=tile_of(spare, indicator))


def _nearest(position: Position) -> tuple[Kind | None, Outlook]:
    melds, pairs = outs.for_melds(position.bag, position.okeys), outs.for_pairs(position.bag, position.okeys)
    if melds.lacking == pairs.lacking:
        return None, Outlook(melds.lacking, melds.outs | pairs.outs)
    return (Kind.MELDS, melds) if melds.lacking < pairs.lacking else (Kind.PAIRS, pairs)


def _use(face: Faces, position: Position, lacking: int) -> tuple[int, int]:
    """How many unseen tiles would help in their turn, after it and the best discard; then its own copies."""
    if lacking == 1:
        return 0, position.copies(face)
    after = replace(position, unseen=position.unseen - face)
    needs = outs.for_either_after_discard(position.bag + face, position.okeys).values()
    return max(after.copies(need.outs) for need in needs if need.lacking < lacking), position.copies(face)


def _scoring_more(view: SeatView, position: Position, rack: Tiles, forgone: Finish) -> list[Faces]:
    options, indicator = view.table.options, view.table.indicator

    def points(finish: Finish | None) -> int:
        return options.finish_points(finish, indicator) if finish else 0

    faces = [
        face
        for face in each(distinct(position.unseen))
        if points(best_finish((*rack, tile_of(face, indicator)), indicator)) > points(forgone)
    ]
    return sorted(faces, key=position.copies, reverse=True)
