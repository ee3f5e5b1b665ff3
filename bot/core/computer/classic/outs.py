"""How far a rack is from a finish, and its *outs*: the faces that would bring it closer."""

from functools import cache
from typing import NamedTuple

from bot.core.computer.classic.position import Faces, each
from bot.core.rules.classic.cover import best_plan, covered, plans
from bot.core.rules.classic.melds import EVERY_FACE, SHORTEST, Bag, Part, bag_of, distinct, twins
from bot.core.rules.classic.solver import PAIRS_TO_FINISH, pairs_cover
from bot.core.rules.tiles import RACK_SIZE


class Outlook(NamedTuple):
    lacking: int
    outs: Faces


@cache  # A few thousand entries at most: every part, with each number of spare places.
def joiners(part: Part, spare: int) -> Faces:
    """The faces that can join `part` if it may take up `spare` more places."""
    faces = 0
    for meld in part.melds:
        if len(meld) <= part.places + spare:
            faces |= bag_of(meld)
    return faces - part.bag


def _best_plans(bag: Bag) -> tuple[int, dict[Bag, Faces]]:
    """The most tiles covered, and the outs of the plans that do so, by the tiles they leave over."""
    most = covered(best_plan(bag))
    outs: dict[Bag, Faces] = {}
    for plan in plans(bag, most):
        left, spare = bag, RACK_SIZE
        for part in plan:
            left -= part.bag
            spare -= part.places
        faces = outs.get(left, 0) if spare < SHORTEST else EVERY_FACE
        for part in plan:
            faces |= joiners(part, spare)
        outs[left] = faces
    return most, outs


def for_melds(bag: Bag, okeys: int) -> Outlook:
    most, outs = _best_plans(bag)
    faces = 0
    for some in outs.values():
        faces |= some
    return Outlook(RACK_SIZE - okeys - most, faces)


def for_melds_after_discard(bag: Bag, okeys: int) -> dict[Faces, Outlook]:
    """For each face that 15 tiles can lose without falling further from a finish, what the rest need."""
    most, outs = _best_plans(bag)
    after: dict[Faces, Faces] = {}
    for left, faces in outs.items():
        for face in each(distinct(left)):
            after[face] = after.get(face, 0) | faces
    return {face: Outlook(RACK_SIZE - okeys - most, faces) for face, faces in after.items()}


def for_pairs(bag: Bag, okeys: int) -> Outlook:
    held = distinct(bag)
    outs = (held if held.bit_count() >= PAIRS_TO_FINISH else EVERY_FACE) - twins(bag)
    return Outlook(RACK_SIZE - okeys - pairs_cover(bag), outs)


def for_either(bag: Bag, okeys: int) -> Outlook:
    melds, pairs = for_melds(bag, okeys), for_pairs(bag, okeys)
    if melds.lacking == pairs.lacking:
        return Outlook(melds.lacking, melds.outs | pairs.outs)
    return min(melds, pairs)


def for_either_after_discard(bag: Bag, okeys: int) -> dict[Faces, Outlook]:
    """What the rest of 15 tiles need without each face, for at least those that cost nothing."""
    melds = for_melds_after_discard(bag, okeys)
    if RACK_SIZE - okeys - pairs_cover(bag) <= next(iter(melds.values())).lacking:
        return {face: for_either(bag - face, okeys) for face in each(distinct(bag))}
    return melds
