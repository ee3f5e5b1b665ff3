"""Laying a rack out in groups, as its owner would."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from enum import StrEnum
from itertools import chain, groupby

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


class Sort(StrEnum):
    MELDS = "melds"
    PAIRS = "pairs"
    COLOUR = "colour"
    NUMBER = "number"


def arrange(tiles: Tiles, indicator: Tile, sort: Sort, before: Groups = ()) -> Groups:
    """`tiles` in groups, none empty, as close to the layout `before` as a good layout can be."""
    match sort:
        case Sort.MELDS:
            groups = _by_melds(tiles, indicator, before)
        case Sort.PAIRS:
            groups = _by_pairs(tiles, indicator, before)
        case Sort.COLOUR:
            groups = _by_colour(tiles, indicator)
        case Sort.NUMBER:
            groups = _by_number(tiles, indicator)
    return tuple(group for group in groups if group)


def _by_melds(tiles: Tiles, indicator: Tile, before: Groups) -> Groups:
    picks = _best_picks(tiles, indicator, before)
    melds = lay_out(((part, meld) for part, meld in picks if meld), indicator)
    twos = tuple(
        tuple(tile_for(face, indicator) for face in part.melds[0] if ONE[face] & part.bag)
        for part, meld in picks
        if not meld
    )
    return _and_loose(_as_before(melds, before) + _as_before(twos, before), tiles, indicator)


def _best_picks(tiles: Tiles, indicator: Tile, before: Groups) -> tuple[_Pick, ...]:
    bag, okeys = pack(tiles, indicator)
    old_groups = [distinct(pack(group, indicator)[0]) for group in before]

    def unmoved(part: Part, meld: Tiles) -> int:
        if not any(part.bag & group == part.bag for group in old_groups):
            return 0
        laid = bytes(as_laid(part, meld, indicator))
        return _UNMOVED_TILE * len(meld) * any(laid in bytes(group) for group in before)

    def uses(part: Part) -> Iterator[_Use]:
        kept = _KEPT_TOGETHER * max(((part.bag & group).bit_count() - 1 for group in old_groups), default=0)
        for used in range(part.places - part.tiles, okeys + 1):
            if meld := part.filled(used):
                yield _MELDED_TILE * len(meld) + unmoved(part, meld) + kept, used, (part, meld)
        if part.tiles == 2 and part.places == SHORTEST:
            ways = sum(len(meld) == SHORTEST for meld in part.melds)
            yield _TWO + _WAY_TO_COMPLETE * ways + kept, 0, (part, None)

    choices: dict[Bag, list[_Use]] = defaultdict(list)
    for part in parts_in(bag):
        if part.places - part.tiles <= max(1, okeys):
            choices[part.bag & -part.bag] += uses(part)
    return _best(bag, okeys, choices, {})[1]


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
    pairs = _as_before(tuple((tile, tile) for tile in copies if copies[tile] == 2), before)

    # The indicator's twin can pair with nothing but an okey.
    singles = [tile for tile in copies if copies[tile] == 1]
    singles.sort(key=lambda tile: (tile is not indicator, (tile, okey) not in before))
    helped = _as_before(tuple((tile, okey) for tile in singles[: tiles.count(okey)]), before)
    return _and_loose(pairs + helped, tiles, indicator)


def _by_colour(tiles: Tiles, indicator: Tile) -> Groups:
    colours = groupby(_plain(tiles, indicator), key=lambda tile: face_of(tile, indicator).colour)
    return (_okeys(tiles, indicator), *(tuple(group) for _, group in colours))


def _by_number(tiles: Tiles, indicator: Tile) -> Groups:
    def number(tile: Tile) -> int:
        return face_of(tile, indicator).number

    plain = sorted(_plain(tiles, indicator), key=number)
    counts = Counter(map(number, plain))
    # Numbers held once stand together, or the rack would be mostly gaps.
    numbers = groupby(plain, key=lambda tile: number(tile) if counts[number(tile)] > 1 else None)
    return (_okeys(tiles, indicator), *(tuple(group) for _, group in numbers))


def _as_before(groups: Groups, before: Groups) -> Groups:
    """Each group in the place of the old one that it shares most with, and new ones last."""

    def place(group: Tiles) -> tuple[int, Tiles]:
        shared = [len(set(group) & set(old)) + (group == old) for old in before]
        return (shared.index(max(shared)) if any(shared) else len(before)), group

    return tuple(sorted(groups, key=place))


def _and_loose(groups: Groups, tiles: Tiles, indicator: Tile) -> Groups:
    loose = tuple((Counter(tiles) - Counter(chain(*groups))).elements())
    return (*groups, _okeys(loose, indicator) + _plain(loose, indicator))


def _okeys(tiles: Tiles, indicator: Tile) -> Tiles:
    okey = okey_of(indicator)
    return (okey,) * tiles.count(okey)


def _plain(tiles: Tiles, indicator: Tile) -> Tiles:
    okey = okey_of(indicator)
    plain = (tile for tile in tiles if tile is not okey)
    return tuple(sorted(plain, key=lambda tile: face_of(tile, indicator)))
