"""Laying a rack out in groups, as its owner would."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain

from bot.core.rules.classic.melds import (
    ONE,
    SHORTEST,
    Bag,
    Part,
    as_laid,
    distinct,
    lay_out,
    pack,
    parts_in,
    tile_for,
)
from bot.core.rules.classic.placing import grouped_in_order, placed_as_before, replaced_in_order
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import Groups, Tile, Tiles, face_of, okey_of

# What a layout is scored by. Each outweighs all that the ones below it can add up to in practice.
_MELDED_TILE = 3000
_TWO = 120
_WAY_TO_COMPLETE = 60
_UNMOVED_TILE = 3
_KEPT_TOGETHER = 1

_Pick = tuple[Part, Tiles | None]
"""A part with the meld that it is shown as, or None for a two that still waits."""
_Use = tuple[int, int, _Pick]
"""A pick with its worth and the okeys that it takes."""
_Scored = tuple[int, tuple[_Pick, ...]]


def arrange(tiles: Tiles, indicator: Tile, sort: Sort, before: Groups = ()) -> Groups:
    """`tiles` in groups, as many as can be in the places that they had `before`; without that, neatly.

    Three or more tiles in a group are a meld, two are a pair or lack one tile of a meld, and a loose tile
    is a group of its own.
    """
    match sort:
        case Sort.MELDS | Sort.PAIRS:
            groups = (_by_melds if sort is Sort.MELDS else _by_pairs)(tiles, indicator, before)
            loose = _by_colour(tuple((Counter(tiles) - Counter(chain(*groups))).elements()), indicator)
            return placed_as_before(groups, loose, indicator, before)
        case Sort.COLOUR:
            order = _by_colour(tiles, indicator)
        case Sort.NUMBER:
            order = _by_number(tiles, indicator)
        case Sort.KEPT:
            order = replaced_in_order(tuple(chain(*before or arrange(tiles, indicator, Sort.MELDS))), tiles)
    return grouped_in_order(order, indicator)


def _by_melds(tiles: Tiles, indicator: Tile, before: Groups) -> Groups:
    picks = _best_picks(tiles, indicator, before)
    melds = lay_out(((part, meld) for part, meld in picks if meld), indicator)
    twos = (
        tuple(tile_for(face, indicator) for face in part.melds[0] if ONE[face] & part.bag)
        for part, meld in picks
        if not meld
    )
    best = (*sorted(melds), *sorted(twos))
    # Twin tiles and okeys can make as much in several ways. Then the rack stays as it is.
    if sorted(chain(*before)) == sorted(tiles) and _progress(before) == _progress(best):
        return tuple(group for group in before if len(group) > 1)
    return best


def _progress(groups: Groups) -> tuple[int, int]:
    """The tiles in melds, and the twos that could become melds."""
    melded = sum(len(group) for group in groups if len(group) >= SHORTEST)
    return melded, sum(len(set(group)) == len(group) == 2 for group in groups)


def _best_picks(tiles: Tiles, indicator: Tile, before: Groups) -> tuple[_Pick, ...]:
    bag, okeys = pack(tiles, indicator)
    old_groups = [distinct(pack(group, indicator)[0]) for group in before]

    def unmoved(part: Part, meld: Tiles) -> int:
        if not any(part.bag & group == part.bag for group in old_groups):
            return 0
        laid = as_laid(part, meld, indicator)
        held = any(bytes(laid) in bytes(group) or sorted(laid) == sorted(group) for group in before)
        return _UNMOVED_TILE * len(meld) * held

    def uses(part: Part) -> Iterator[_Use]:
        kept = _KEPT_TOGETHER * max([(part.bag & group).bit_count() - 1 for group in old_groups] or [0])
        for used in range(part.places - part.tiles, okeys + 1):
            if meld := part.filled(used):
                yield _MELDED_TILE * len(meld) + unmoved(part, meld) + kept, used, (part, meld)
        if part.tiles == 2 and part.places == SHORTEST:
            ways = sum(len(meld) == SHORTEST for meld in part.melds)
            yield (
                _TWO + _WAY_TO_COMPLETE * ways + _UNMOVED_TILE * (part.bag in old_groups) + kept,
                0,
                (part, None),
            )

    choices: dict[Bag, list[_Use]] = defaultdict(list)
    useful = 0
    for part in parts_in(bag):
        if part.places - part.tiles <= max(1, okeys):
            choices[part.bag & -part.bag] += uses(part)
            useful |= part.bag
    # Tiles that belong to no part would only deepen the search.
    return _best(bag & 3 * useful, okeys, choices, {})[1]


def _best(
    bag: Bag, okeys: int, choices: dict[Bag, list[_Use]], known: dict[tuple[Bag, int], _Scored]
) -> _Scored:
    """Not a cached closure, which refers to itself and so leaves every search to the garbage collector."""
    if not bag:
        return 0, ()
    if found := known.get((bag, okeys)):
        return found
    held = distinct(bag)
    lowest = held & -held
    most, picks = _best(bag - lowest, okeys, choices, known)
    for worth, used, pick in choices[lowest]:
        part = pick[0].bag
        if used <= okeys and part & held == part:
            score, others = _best(bag - part, okeys - used, choices, known)
            if score + worth > most:
                most, picks = score + worth, (pick, *others)
    known[bag, okeys] = most, picks
    return most, picks


def _by_pairs(tiles: Tiles, indicator: Tile, before: Groups) -> Groups:
    okey = okey_of(indicator)
    copies = Counter(_plain(tiles, indicator))
    pairs = [(tile, tile) for tile in copies if copies[tile] == 2]

    # The indicator's twin can pair with nothing but an okey.
    singles = [tile for tile in copies if copies[tile] == 1]
    singles.sort(key=lambda tile: (tile is not indicator, {tile, okey} not in map(set, before)))
    return (*pairs, *((tile, okey) for tile in singles[: tiles.count(okey)]))


def _by_colour(tiles: Tiles, indicator: Tile) -> Tiles:
    return _okeys(tiles, indicator) + _plain(tiles, indicator)


def _by_number(tiles: Tiles, indicator: Tile) -> Tiles:
    plain = sorted(_plain(tiles, indicator), key=lambda tile: face_of(tile, indicator).number)
    return (*_okeys(tiles, indicator), *plain)


def _okeys(tiles: Tiles, indicator: Tile) -> Tiles:
    okey = okey_of(indicator)
    return (okey,) * tiles.count(okey)


def _plain(tiles: Tiles, indicator: Tile) -> Tiles:
    okey = okey_of(indicator)
    plain = (tile for tile in tiles if tile is not okey)
    return tuple(sorted(plain, key=lambda tile: face_of(tile, indicator)))
