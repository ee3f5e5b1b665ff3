"""Where a rack's tiles stand. Each is a button, and a button that moves is a tap on the wrong tile."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain

from bot.core.rules.classic.melds import PARTS, SHORTEST, pack
from bot.core.rules.tiles import Groups, Tile, Tiles, face_of, okey_of

ROW = 5
"""Tiles in a row of buttons."""

# What a placing is scored by. Each outweighs all that the ones below it can add up to.
_UNMOVED_TILE = 32
_UNMOVED_GROUP = 3
_ROW_END_CROSSED = -1

_LOOSE = -1
_HIGH_ONE = 14


def placed_as_before(groups: Groups, loose: Tiles, indicator: Tile, before: Groups) -> Groups:
    """The groups and the loose tiles, in the order that leaves most tiles where they were."""
    if not before:
        return (*groups, *zip(loose))
    size = sum(map(len, groups)) + len(loose)
    old: list[Tile | None] = [*chain(*before), *[None] * size]
    old_groups = dict(zip(accumulate(map(len, before), initial=0), before, strict=False))

    def laid(group: Tiles, at: int) -> Tiles:
        return _in_places(group, old[at : at + len(group)]) if _in_any_order(group, indicator) else group

    def worths(group: Tiles) -> Iterator[int]:
        was, free = set(group).intersection, _in_any_order(group, indicator)
        for at in range(size - len(group) + 1):
            worth = _ROW_END_CROSSED * (at % ROW + len(group) > ROW)
            if was(places := old[at : at + len(group)]):
                tiles = _in_places(group, places) if free else group
                worth += _UNMOVED_TILE * sum(a is b for a, b in zip(tiles, places, strict=True))
                worth += _UNMOVED_GROUP * (old_groups.get(at) == tiles)
            yield worth

    order = _best_order(
        [(len(group), list(worths(group))) for group in groups],
        [_UNMOVED_TILE * (tile in loose) for tile in old[:size]],
    )
    starts = accumulate((1 if each == _LOOSE else len(groups[each]) for each in order), initial=0)
    places = list(zip(order, starts, strict=False))
    singles = iter(_in_places(loose, [old[at] for each, at in places if each == _LOOSE]))
    return tuple((next(singles),) if each == _LOOSE else laid(groups[each], at) for each, at in places)


def _best_order(groups: list[tuple[int, list[int]]], loose: list[int]) -> tuple[int, ...]:
    """Fill the places from the left, given each group's length and what anything is worth at each place."""
    size = len(loose)
    # By the places filled and the set of groups in them: the most worth, and the order that has it.
    best: list[dict[int, tuple[int, tuple[int, ...]]]] = [{} for _ in range(size + 1)]
    best[0][0] = 0, ()
    singles = size - sum(length for length, _ in groups)
    for at in range(size):
        for used, (worth, order) in best[at].items():
            steps = [
                (each, at + length, used | 1 << each, worth + worths[at])
                for each, (length, worths) in enumerate(groups)
                if not used >> each & 1
            ]
            if order.count(_LOOSE) < singles:
                steps.append((_LOOSE, at + 1, used, worth + loose[at]))
            for each, end, now_used, now_worth in steps:
                if now_used not in best[end] or now_worth > best[end][now_used][0]:
                    best[end][now_used] = now_worth, (*order, each)
    [(_, order)] = best[size].values()
    return order


def replaced_in_order(old: Tiles, tiles: Tiles) -> Tiles:
    """`tiles` in the order of `old`, each new one in the place of one that has gone."""
    return _in_places(tiles, [*old, *[None] * len(tiles)][: len(tiles)])


def _in_places(tiles: Iterable[Tile], old: Sequence[Tile | None]) -> Tiles:
    """As many tiles as places: each where it was, if it was there, and the rest in the places left."""
    rest, stayed = list(tiles), []
    for tile in old:
        stayed.append(rest.pop(rest.index(tile)) if tile in rest else None)
    return tuple(rest.pop(0) if tile is None else tile for tile in stayed)


def grouped_in_order(tiles: Tiles, indicator: Tile) -> Groups:
    """Moves nothing, and joins the neighbours that belong together: as many in melds as can be."""
    best: list[tuple[tuple[int, int, int], Groups]] = [((0, 0, 0), ())]
    for end in range(1, len(tiles) + 1):
        choices = []
        for start in reversed(range(end)):
            group, ((melded, twos, fewness), groups) = tiles[start:end], best[start]
            if len(group) >= SHORTEST and not is_meld(group, indicator):
                break
            if len(group) != 2 or _is_two(group, indicator):
                worth = melded + len(group) * (len(group) >= SHORTEST), twos + (len(group) == 2), fewness - 1
                choices.append((worth, (*groups, group)))
        best.append(max(choices))
    return best[-1][1]


def _is_two(group: Tiles, indicator: Tile) -> bool:
    if okey_of(indicator) in group:
        return False
    part = PARTS.get(pack(group, indicator)[0])
    return group[0] is group[1] or (part is not None and part.places == SHORTEST)


def is_meld(group: Tiles, indicator: Tile) -> bool:
    """As laid: a run must be in order."""
    faces = _faces(group, indicator)
    colours = {face.colour for face in faces.values()}
    if _in_any_order(group, indicator):
        return len(colours) == len(faces) and len(group) <= 4
    last = len(group) - 1
    firsts = {
        (_HIGH_ONE if (at, face.number) == (last, 1) else face.number) - at for at, face in faces.items()
    }
    return len(colours) == len(firsts) == 1 and 1 <= min(firsts) <= _HIGH_ONE - last and last < 13


def _in_any_order(group: Tiles, indicator: Tile) -> bool:
    """A set or a pair, unlike a run."""
    return len({face.number for face in _faces(group, indicator).values()}) == 1


def _faces(group: Tiles, indicator: Tile) -> dict[int, Tile]:
    """Of the plain tiles, by their places."""
    okey = okey_of(indicator)
    return {at: face_of(tile, indicator) for at, tile in enumerate(group) if tile is not okey}
