"""Laying a rack out in groups, as its owner would. A loose tile is a group of its own."""

from collections import Counter
from itertools import chain

from bot.core.rules.okey101.groups import read_group
from bot.core.rules.okey101.position import Way
from bot.core.rules.okey101.solver import Arrangement, around, best
from bot.core.rules.okey101.view import SeatView
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import Groups, Tile, Tiles


def arrange(view: SeatView, sort: Sort, before: Groups = ()) -> Groups:
    """A kept order is left alone until the discard, so that tiles taken back return to their places."""
    indicator = view.table.indicator
    if sort is Sort.KEPT and before:
        return before if view.may_lay else kept(before, view.rack)
    if sort in (Sort.COLOUR, Sort.NUMBER):
        order = around((), view.rack, indicator, Way.PAIRS if sort is Sort.NUMBER else Way.MELDS).loose
        return joined(order, indicator)
    return as_groups(_in_best_groups(view, way_for(view, sort)))


def _in_best_groups(view: SeatView, way: Way) -> Arrangement:
    """A taken tile that has nowhere else to go is in a group, and so is all else that may be laid."""
    position, indicator, owed = view.position, view.table.indicator, view.position.owed
    groups: Groups = ()
    if owed is not None and not (
        position.opening and any(it.added(owed, indicator) for it in position.groups)
    ):
        groups = best(view.rack, indicator, way, keep=True, owed=owed).groups
    groups = groups or best(view.rack, indicator, way, keep=view.may_lay).groups
    if position.opening and way is Way.MELDS and position.may_lay(Way.PAIRS):
        loose = around(groups, view.rack, indicator, way).loose
        groups += best(
            tuple(tile for tile in loose if tile is not position.okey), indicator, Way.PAIRS
        ).groups
    return around(groups, view.rack, indicator, way)


def way_for(view: SeatView, sort: Sort) -> Way:
    """Whoever opened with pairs has no use for melds."""
    return Way.PAIRS if sort is Sort.PAIRS or not view.position.may_lay(Way.MELDS) else Way.MELDS


def as_groups(arrangement: Arrangement) -> Groups:
    return *arrangement.groups, *((tile,) for tile in arrangement.loose)


def kept(before: Groups, rack: Tiles) -> Groups:
    """The rack in the order of `before`. A new tile takes the place of a lone one gone, or else goes last."""
    gone = Counter(chain(*before)) - Counter(rack)
    new = list((Counter(rack) - Counter(chain(*before))).elements())
    stand_in = [new.pop()] if gone.total() == len(new) == 1 else []
    groups = [list(group) for group in before]
    # Of two copies, the one that has gone is taken to be the looser.
    for tile in gone.elements():
        group = min((group for group in reversed(groups) if tile in group), key=len)
        at = group.index(tile)
        group[at : at + 1] = stand_in
    return *(tuple(group) for group in groups if group), *((tile,) for tile in new)


def joined(tiles: Tiles, indicator: Tile) -> Groups:
    """Moves nothing, and joins the neighbours that make melds or twins: as many in melds as can be."""
    best: list[tuple[int, int, Groups]] = [(0, 0, ())]
    for end in range(1, len(tiles) + 1):
        choices = []
        for start in range(end):
            group, (melded, fewness, groups) = tiles[start:end], best[start]
            if len(group) > 2 and any(read_group(way, indicator) for way in (group, group[::-1])):
                choices.append((melded + len(group), fewness - 1, (*groups, group)))
            elif len(set(group)) == 1:
                choices.append((melded, fewness - 1, (*groups, group)))
        best.append(max(choices))
    return best[-1][2]
