"""A slow, plain judge of racks that shares nothing with the solver but the names of the tiles.

It tries whole melds, of every legal length, and keeps whichever fill 14 places with most of the rack.
"""

from collections import Counter
from functools import cache
from itertools import combinations

COLOURS = "RYKB"
LADDER = [*range(1, 14), 1]
RUNS = [
    tuple((colour, number) for number in LADDER[start : start + length])
    for colour in COLOURS
    for length in range(3, 14)
    for start in range(len(LADDER) - length + 1)
]
SETS = [
    tuple((colour, number) for colour in colours)
    for number in range(1, 14)
    for length in (3, 4)
    for colours in combinations(COLOURS, length)
]
MELDS = RUNS + SETS
FACES = [(colour, number) for colour in COLOURS for number in range(1, 14)]
MELDS_WITH = {face: [frozenset(meld) for meld in MELDS if face in meld] for face in FACES}
WILD = "wild"


def plays_as(tile, indicator):
    okey = indicator.name[0], int(indicator.name[1:]) % 13 + 1
    if tile.name == "F":
        return okey
    face = tile.name[0], int(tile.name[1:])
    return WILD if face == okey else face


def kept_in_melds(faces):
    held = frozenset(faces)
    choices = {face: sorted({(len(meld), meld & held) for meld in MELDS_WITH[face]}) for face in held}

    @cache
    def kept(faces, places):
        if not faces or not places:
            return 0
        most = kept(faces[1:], places)
        for length, meld in choices[faces[0]]:
            if places - length == 0 or places - length >= 3:
                used = meld.intersection(faces)
                # No choice can keep more tiles than there are, or than there are places.
                if len(used) + min(len(faces) - len(used), places - length) > most:
                    rest = list(faces)
                    for face in used:
                        rest.remove(face)
                    most = max(most, len(used) + kept(tuple(rest), places - length))
        return most

    return kept(tuple(sorted(faces, key=lambda face: face[::-1])), 14)


def kept_in_pairs(faces):
    return sum(copies for _, copies in Counter(faces).most_common(7))


def rule_on(rack, indicator):
    """The distance, and the best finish's doublings: one for pairs, one for an okey to spare."""
    faces = [face for tile in rack if (face := plays_as(tile, indicator)) != WILD]
    okeys = len(rack) - len(faces)
    kept = {0: kept_in_melds(faces) + okeys, 1: kept_in_pairs(faces) + okeys}
    doublings = [pairs + (tiles == 15) for pairs, tiles in kept.items() if tiles >= 14]
    return max(0, 14 - max(kept.values())), max(doublings, default=None)


def is_meld(group, indicator):
    """As laid: a run must be in order, with each okey in a place that exists."""
    faces = [plays_as(tile, indicator) for tile in group]
    return any(
        len(meld) == len(faces)
        and all(face in (WILD, place) for face, place in zip(faces, meld, strict=True))
        for meld in MELDS
    )


def is_pair(group, indicator):
    return len(group) == 2 and len({plays_as(tile, indicator) for tile in group} - {WILD}) <= 1


def objection(verdict, rack, indicator):
    """What is wrong with the solver's verdict, or None."""
    distance, doublings = rule_on(rack, indicator)
    if verdict.distance != distance:
        return f"the distance is {distance}"
    if distance:
        return "there is no split" if verdict.kind or verdict.groups else None
    pairs = verdict.kind == "pairs"
    if not all((is_pair if pairs else is_meld)(group, indicator) for group in verdict.groups):
        return "a group is not legal"
    laid, aside = sum(verdict.groups, ()), () if verdict.aside is None else (verdict.aside,)
    if len(laid) != 14 or sorted(laid + aside) != sorted(rack):
        return "these are not the rack's tiles"
    if pairs + any(plays_as(tile, indicator) == WILD for tile in aside) != doublings:
        return "another finish scores more"
    return None
