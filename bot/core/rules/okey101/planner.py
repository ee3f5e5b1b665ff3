"""Whole turns, planned exactly. Each plan is a sequence of moves that the rules accept from this position."""

from collections.abc import Iterator
from dataclasses import replace

from bot.core.rules.okey101 import pieces
from bot.core.rules.okey101.groups import Kind
from bot.core.rules.okey101.moves import Move, add, discard, lay, swap
from bot.core.rules.okey101.packing import pack
from bot.core.rules.okey101.pieces import WILD, Piece, translated
from bot.core.rules.okey101.position import Opening, Position, Way
from bot.core.rules.okey101.scoring import PENALTY
from bot.core.rules.okey101.solver import best
from bot.core.rules.tiles import Tile, Tiles

Plan = tuple[Move, ...]

_A_TILE = 1000
"""Laying one more tile outweighs any numbers."""
_FINISHES = ((Way.PAIRS, True), (Way.MELDS, True), (Way.PAIRS, False), (Way.MELDS, False))
"""The way of opening, and whether an okey is the last discard: the highest scoring first."""


def opening(position: Position, way: Way) -> Plan | None:
    """The largest opening of this kind, if it is enough."""
    if position.opening:
        return None
    layout = best(position.rack, position.indicator, way, keep=True, owed=position.owed)
    return (lay(*layout.groups),) if layout.size >= position.needed(way) else None


def lay_all(position: Position) -> Plan | None:
    """Having opened: what leaves the fewest tiles, and then the fewest points, with any taken tile used."""
    if position.opening is None:
        return None
    plans = []
    for swaps, after in _with_okeys(position):
        rack = _faces(after)
        found = [piece._replace(value=_weight(piece.faces)) for piece in _pieces(after, rack)]
        if (chosen := pack(rack, found, keep=True, owed=_owed(after))) is not None:
            left = _weight(rack) - sum(piece.value for piece in chosen)
            plans.append((left, len(swaps), swaps + _moves(chosen, after)))
    return min(plans, key=lambda plan: plan[:2])[2] or None if plans else None


def finish(position: Position) -> Plan | None:
    """A turn that empties the rack, its discard included, whenever there is one."""
    for way, with_okey in _FINISHES:
        if position.opening and position.opening.way is not way:
            continue
        if plan := _finish(position, way, with_okey):
            return (*plan[0], discard(plan[1]))
    return None


def okeys_to_take(position: Position) -> Iterator[Plan]:
    """Each way to take one okey from the table. A set of three is first made four."""
    indicator, held = position.indicator, sorted(set(position.rack) - {position.okey})
    for at, group in enumerate(position.groups if position.opening else ()):
        if position.okey not in group.tiles:
            continue
        yield from ((swap(at, tile),) for tile in held if group.swapped(tile, indicator))
        for fourth in held if group.kind is Kind.SET else ():
            if full := group.added(fourth, indicator):
                yield from (
                    (add(at, fourth), swap(at, tile)) for tile in held if full.swapped(tile, indicator)
                )


def _finish(position: Position, way: Way, with_okey: bool) -> tuple[Plan, Tile] | None:
    # An opening comes first but is chosen last, from the tiles that the other moves leave.
    opened = position if position.opening else replace(position.opened(Opening(way, 0)), owed=None)
    if opened.void:
        return None
    own = position.rack.count(position.okey)
    for swaps, after in _with_okeys(opened):
        rack = tuple(sorted(_faces(after)))
        if with_okey and WILD not in rack:
            continue
        rack = rack[: len(rack) - with_okey]
        found = _pieces(after, rack)
        if position.opening:
            chosen = pack(rack, found, keep=not with_okey, whole=True, owed=_owed(after))
        else:
            found = list(_around_an_opening(found, rack, way, borrowing=bool(swaps)))
            if position.owed is position.okey:
                # A taken okey must be in the opening, but need not stay there.
                found += [
                    other for piece in found if piece.first for other in pieces.by_way_of_an_okey(piece)
                ]
            chosen = pack(rack, found, keep=not with_okey, whole=True, owed=_owed(position), first_okeys=own)
        if chosen is None:
            continue
        if position.opening:
            plan = swaps + _moves(chosen, after)
        elif sum(piece.value for piece in chosen) >= position.needed(way):
            plan = _moves(chosen, after, after_opening=swaps)
        else:
            continue
        return plan, position.after(*plan).rack[0]
    return None


def _with_okeys(position: Position) -> list[tuple[Plan, Position]]:
    """Every position that taking okeys leads to, this one first."""
    found: list[tuple[Plan, Position]] = [((), position)]
    seen = set()
    for so_far, before in found:
        for plan in okeys_to_take(before):
            after = before.after(*plan)
            key = tuple(sorted(after.rack)), tuple(tuple(sorted(group.tiles)) for group in after.groups)
            if key not in seen:
                seen.add(key)
                found.append((so_far + plan, after))
    return found


def _pieces(position: Position, rack: Tiles) -> list[Piece]:
    """Of a player who has opened. One who may lay melds needs no lay-off as long as a meld."""
    lays_melds = position.may_lay(Way.MELDS)
    return [
        *(pieces.melds(rack) if lays_melds else ()),
        *(pieces.pairs(rack) if position.may_lay(Way.PAIRS) else ()),
        *pieces.lay_offs(rack, position, longest=2 if lays_melds else 10),
    ]


def _around_an_opening(found: list[Piece], rack: Tiles, way: Way, borrowing: bool) -> Iterator[Piece]:
    """Only the opening has a value, and an okey from the table comes too late for it."""
    for piece in found:
        opens = _way_of(piece) is way
        if opens:
            yield piece
        if not opens or (borrowing and WILD in piece.faces):
            yield piece._replace(value=0, first=())
        if opens and borrowing and way is Way.MELDS:
            yield from pieces.lengthened(piece, rack)


def _moves(chosen: list[Piece], position: Position, after_opening: Plan | None = None) -> Plan:
    """With `after_opening`, the pieces that have a `first` are an opening, and those moves follow it."""
    opens = [piece for piece in chosen if piece.first and after_opening is not None]
    later = [[p for p in chosen if p not in opens and _way_of(p) is way] for way in Way]
    indicator = position.indicator

    def laying(batch: list[Piece]) -> Plan:
        return (lay(*(translated(piece.laid, indicator) for piece in batch)),) if batch else ()

    targets = list(enumerate(opens, start=len(position.groups)))
    freed = tuple(swap(at, *translated((p.swap,), indicator)) for at, p in targets if p.swap is not None)
    targets += [(piece.place.group, piece) for piece in chosen if piece.place and piece.adds]
    adds = tuple(
        add(at, translated((face,), indicator)[0], end if face is WILD else None)
        for at, piece in targets
        for face, end in piece.adds
    )
    return laying(opens) + freed + (after_opening or ()) + laying(later[0]) + laying(later[1]) + adds


def _way_of(piece: Piece) -> Way | None:
    return None if not piece.laid else Way.PAIRS if len(piece.laid) == 2 else Way.MELDS


def _faces(position: Position) -> Tiles:
    return translated(position.rack, position.indicator)


def _owed(position: Position) -> Tile | None:
    return None if position.owed is None else translated((position.owed,), position.indicator)[0]


def _weight(faces: Tiles) -> int:
    return sum(_A_TILE + (PENALTY if face is WILD else face.number) for face in faces)
