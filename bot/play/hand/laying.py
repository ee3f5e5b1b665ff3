"""101's table moves: which ones a gesture means, and which are on offer."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from bot.core.rules.game import Refused
from bot.core.rules.okey101 import arranged
from bot.core.rules.okey101.choices import Aim, Offers
from bot.core.rules.okey101.groups import Group, Kind
from bot.core.rules.okey101.moves import Act as MoveAct
from bot.core.rules.okey101.moves import End, Illegal, Move, lay
from bot.core.rules.okey101.planner import Plan
from bot.core.rules.okey101.position import Position, Way
from bot.core.rules.tiles import FACES, Groups, Tile, Tiles, okey_of
from bot.people.translator import Translator
from bot.play.gestures import Act, Gesture, Unable
from bot.play.hand.seat import Aids
from bot.play.views.hand import Choice, Fit

OPENINGS = {Act.OPEN: Way.MELDS, Act.OPEN_PAIRS: Way.PAIRS}


def table_moves(position: Position, gesture: Gesture, aids: Aids) -> list[Move]:
    act, tiles = gesture.act, gesture.tiles
    if act in OPENINGS:
        if moves := arranged.laying(position, aids.arranged, OPENINGS[act]):
            return moves
        raise Refused(Illegal.TOO_FEW_POINTS if act is Act.OPEN else Illegal.TOO_FEW_PAIRS)
    if act is Act.LAY_OFF:
        if not (moves := arranged.laying_off(position, aids.arranged)):
            raise Refused(Unable.NOTHING_FITS if position.opening else Illegal.NOT_OPENED)
        return moves
    if act is Act.PUT:
        return _dropped_on_group(position, gesture, aids)
    if gesture.groups:
        return [lay(*gesture.groups)]
    if len(tiles) == 1:
        return _dropped_alone(position, tiles[0], aids)
    return _laying(position, tiles, aids.arranged) if tiles else _laying_all(position, aids.arranged)


def proposed(words: Translator, position: Position, plan: Offers, hinted: Choice | None) -> list[Choice]:
    """Two at most. A hint's moves take the place of others with the same aim, which could contradict it."""
    aims = [Aim.FINISH] if Aim.FINISH in plan.proposals else plan.proposals
    others = (aim for aim in aims if not (hinted and hinted.gesture.aim == aim))
    return [
        *filter(None, [hinted]),
        *(choice(words, position, Act.PROPOSED, plan.proposals[aim].moves, aim) for aim in others),
    ]


def as_arranged(words: Translator, position: Position, aids: Aids) -> Iterator[Choice]:
    if position.opening is None:
        layings = {
            act: arranged.laying(position, aids.arranged, way)
            for act, way in OPENINGS.items()
            if arranged.size_of(position, aids.arranged, way) >= position.needed(way)
        }
    else:
        layings = {Act.LAY: _laying_all(position, aids.arranged)}
    for act, moves in layings.items():
        if moves and arranged.accepted(position, moves):
            yield choice(words, position, act, tuple(moves))
    # Only a tile that would be costly to discard can be laid off, and most racks have none.
    fitting = position.opening and set(costly(position)) - {position.okey}
    if fitting and (size := len(arranged.laying_off(position, aids.arranged))):
        yield Choice(words("key-lay-off-all") + f" · {size}" * aids.hints, Gesture(Act.LAY_OFF), aids.hints)


def choice(words: Translator, position: Position, act: Act, moves: Plan, aim: Aim | None = None) -> Choice:
    """A button that makes these legal moves."""
    after = position.after(*(move for move in moves if move.act is not MoveAct.DISCARD))
    tiles = tuple((Counter(position.rack) - Counter(after.rack)).elements())
    size = len(tiles)
    if moves[-1].act is MoveAct.DISCARD:
        aim = Aim.FINISH
    elif position.opening is None and after.opening:
        aim, size = Aim(f"open-{after.opening.way}"), after.opening.size
    elif aim is None:
        aim = Aim.GET_OKEY if all(move.act is MoveAct.SWAP for move in moves) else Aim.LAY_ALL
    only_off = aim is Aim.LAY_ALL and not any(move.groups for move in moves)
    label = words("key-lay-off" if only_off else f"key-aim-{aim}", size=size)
    return Choice(label, Gesture(act, aim=aim), moves=moves, tiles=tiles)


def fits(position: Position) -> Iterator[Fit]:
    """Where each tile of the rack could be put, were it this seat's turn."""
    held = set(position.rack)
    for at, group in enumerate(position.groups):
        for tile, takes_okey in _welcome(group, position.indicator):
            if tile not in held:
                continue
            if takes_okey:
                yield Fit(tile, at, (), True)
            elif len(position.rack) > 1 and (ends := [end for end in End if position.added(at, tile, end)]):
                yield Fit(tile, at, tuple(ends) if group.kind is Kind.RUN else (), False)


def costly(position: Position) -> Tiles:
    """The tiles whose discard would cost 101."""
    welcome = (each for group in position.groups for each in _welcome(group, position.indicator))
    dear = {tile for tile, takes_okey in welcome if not takes_okey} | {position.okey}
    return tuple(sorted(dear.intersection(position.rack))) if len(position.rack) > 1 else ()


@lru_cache(8192)
def _welcome(group: Group, indicator: Tile) -> tuple[tuple[Tile, bool], ...]:
    """Every tile that could be put on a group, and whether it would take an okey."""
    if group.kind is Kind.RUN:
        near = FACES[max(0, group.face - 1) : group.face + len(group.tiles) + 1]
    else:
        near = FACES[group.face.number - 1 :: 13]
    return tuple(
        (tile, takes_okey)
        for tile in sorted({*near, okey_of(indicator), Tile.F})
        if (takes_okey := bool(group.swapped(tile, indicator))) or group.added(tile, indicator)
    )


def _dropped_on_group(position: Position, gesture: Gesture, aids: Aids) -> list[Move]:
    """A full table has no bare felt, so a whole group that does not carry this one on is laid beside it."""
    if gesture.group is None or not gesture.tiles:
        raise Refused(Illegal.NO_SUCH_GROUP)
    try:
        return arranged.putting(position, gesture.tiles, gesture.group, gesture.end)
    except Refused:
        if arranged.read_either_way(gesture.tiles, position.indicator) is None:
            raise
        return _laying(position, gesture.tiles, aids.arranged)


def _dropped_alone(position: Position, tile: Tile, aids: Aids) -> list[Move]:
    """On the bare felt, one tile takes its meld along, or else goes to the one place that it fits."""
    group = arranged.read_either_way(aids.lifted_from, position.indicator)
    places = [fit.group for fit in fits(position) if fit.tile is tile] if position.opening else []
    if group and not (places and (group.kind is Kind.PAIR or not position.may_lay(Way.MELDS))):
        return _laying(position, aids.lifted_from, aids.arranged)
    if len(places) > 1:
        raise Refused(Unable.WHICH_GROUP)
    if not places:
        raise Refused(Illegal.DOES_NOT_FIT if position.opening else Illegal.NOT_OPENED)
    return arranged.putting(position, (tile,), places[0], None)


def _laying(position: Position, tiles: Tiles, groups: Groups) -> list[Move]:
    """Before the opening, one arranged group brings all the others of its kind."""
    if (group := arranged.read_either_way(tiles, position.indicator)) is None:
        raise Refused(Illegal.NOT_A_GROUP)
    if position.opening is None and tiles in groups:
        return arranged.laying(position, groups, arranged.way_of(group))
    return [lay(group.tiles)]


def _laying_all(position: Position, groups: Groups) -> list[Move]:
    return arranged.laying(position, groups, *filter(position.may_lay, Way))
