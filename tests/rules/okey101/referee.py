"""Plain, slow answers to check the solver and the planner by. They share no search with them."""

from functools import cache
from itertools import combinations, permutations

from bot.core.rules.okey101.groups import read_group
from bot.core.rules.okey101.moves import End, add, lay, swap
from bot.core.rules.tiles import face_of, okey_of, without


def most_points(rack, indicator, keep):
    """Tries every meld, of any length, that the first tile could be in, and leaving it out."""
    okey = okey_of(indicator)
    plain = [face_of(tile, indicator) for tile in rack if tile is not okey]

    @cache
    def most(tiles, okeys, keep):
        if not tiles:
            return -1000 if keep and not okeys else 0
        (colour, number), rest = tiles[0], tiles[1:]
        best = most(rest, okeys, False)
        for others, points in _melds_around(colour, number):
            missing = [other for other in others if other not in rest]
            held = [other for other in others if other in rest]
            for spared in (s for count in range(okeys - len(missing) + 1) for s in combinations(held, count)):
                left = list(rest)
                for other in set(held) - set(spared):
                    left.remove(other)
                best = max(best, points + most(tuple(left), okeys - len(missing) - len(spared), keep))
        return best

    return most(tuple(sorted(divmod(face, 13) for face in plain)), rack.count(okey), keep)


@cache
def _melds_around(colour, number):
    """Numbers count from 0 here. The first tile is the lowest, so only okeys could come before it."""
    melds = []
    for low in range(max(number - 2, 0), number + 1):
        for high in range(max(number, low + 2), 13):
            numbers = range(low, high + 1)
            melds.append(([(colour, n) for n in numbers if n != number], sum(numbers) + len(numbers)))
    for size in (2, 3):
        for colours in combinations(set(range(4)) - {colour}, size):
            melds.append(([(other, number) for other in colours], (size + 1) * (number + 1)))
    return melds


def most_pairs(rack, indicator, keep):
    okeys = rack.count(okey_of(indicator))
    twins = sum(rack.count(tile) == 2 for tile in set(rack) - {okey_of(indicator)})
    singles = len(rack) - okeys - 2 * twins
    return min(twins + min(okeys, singles) + max(okeys - singles, 0) // 2, (len(rack) - keep) // 2)


def objection(melds, pairs, rack, indicator, keep):
    """What is wrong with the solver's two layouts, if anything."""
    if melds.size != (points := most_points(rack, indicator, keep)):
        return f"the melds count {points}"
    if pairs.size != (twins := most_pairs(rack, indicator, keep)) or len(pairs.groups) != twins:
        return f"there are {twins} pairs"
    for layout, sizes in ((melds, range(3, 14)), (pairs, (2,))):
        laid = sum(layout.groups, ())
        if any(laid.count(tile) > rack.count(tile) for tile in laid) or len(laid) > len(rack) - keep:
            return "those tiles cannot all be laid"
        if not all(len(group) in sizes and read_group(group, indicator) for group in layout.groups):
            return "that is no group"
    if sum(read_group(group, indicator).points for group in melds.groups) != points:
        return "the groups count something else"
    return None


def all_groups(rack, indicator):
    """Every order of every choice of tiles that the rules read as a group, but a set or pair only once."""
    found = {}
    for size in range(2, len(rack) + 1):
        for tiles in set(combinations(sorted(rack), size)):
            plain = [face_of(tile, indicator) for tile in tiles if tile is not okey_of(indicator)]
            if len({face.colour for face in plain}) > 1 and len({face.number for face in plain}) > 1:
                continue
            for order in _orders(tiles, indicator):
                if group := read_group(order, indicator):
                    found[group.kind, order if group.kind == "run" else tiles] = order
    return list(found.values())


def _orders(tiles, indicator):
    okey = okey_of(indicator)
    plain = sorted((tile for tile in tiles if tile is not okey), key=lambda tile: face_of(tile, indicator))
    for gaps in permutations(range(len(tiles)), len(tiles) - len(plain)):
        rest = iter(plain)
        yield tuple(okey if at in gaps else next(rest) for at in range(len(tiles)))


def all_moves(position):
    """Every legal table move. Once a player has opened, laying groups one at a time is enough."""
    groups = all_groups(position.rack, position.indicator)
    moves = [lay(group) for group in groups] if position.opening else _lays(position.rack, groups, ())
    for at in range(len(position.groups) if position.opening else 0):
        for tile in set(position.rack):
            moves += [swap(at, tile), *(add(at, tile, end) for end in End)]
    return [move for move in moves if position.refusal(move) is None]


def _lays(rack, groups, chosen):
    moves = [lay(*chosen)]
    for at, group in enumerate(groups):
        if all(group.count(tile) <= rack.count(tile) for tile in group):
            rest = rack
            for tile in group:
                rest = without(rest, tile)
            moves += _lays(rest, groups[at:], (*chosen, group))
    return moves


def fewest_left(position):
    """The shortest rack from which any sequence of table moves could discard, or None if none could."""
    seen, waiting, fewest = set(), [position], None
    while waiting and fewest != 1:
        now = waiting.pop()
        if now.owed is None and not now.void:
            fewest = min(len(now.rack), fewest or len(now.rack))
        for after in () if now.void else map(now.after, all_moves(now)):
            table = sorted((group.kind, group.face, sorted(group.tiles)) for group in after.groups)
            full = sorted((after.groups[at].face, end) for at, end in after.laid_off)
            if (key := repr((sorted(after.rack), table, after.owed, after.opening.way, full))) not in seen:
                seen.add(key)
                waiting.append(after)
    return fewest


def fines(hand, options):
    """What each seat is fined, found by following every tile on the table with the seat that put it there."""
    okey, seats = okey_of(hand.indicator), options.seats
    paid, table, opened, taken, added = [0] * seats, [], set(), None, []
    for seat, move, *_ in hand.events:
        if move.act in ("take", "draw", "discard"):
            taken, added = move.tile if move.act == "take" else None, []
        elif move.act == "lay":
            if options.feeding and taken is not None and seat not in opened:
                number = int((okey if taken.name == "F" else taken).name[1:])
                paid[seat - 1] += number * (20 if len(move.groups[0]) == 2 else 10)
            opened.add(seat)
            table += [(read_group(tiles, hand.indicator), [seat] * len(tiles)) for tiles in move.groups]
        elif move.act == "add":
            group, layers = table[move.group]
            full = [end for end in End if options.two_a_side and added.count((move.group, end)) == 2]
            ends = [end for end in ([move.end] if move.end else [End.HIGH, End.LOW]) if end not in full]
            fitting = [end for end in ends if group.added(move.tile, hand.indicator, end)]
            assert fitting, "a third tile on one end"
            end = fitting[0] if group.kind == "run" else End.HIGH
            added.append((move.group, end))
            layers = [*layers, seat] if end is End.HIGH else [seat, *layers]
            table[move.group] = group.added(move.tile, hand.indicator, end), layers
        else:
            group, layers = table[move.group]
            after = group.swapped(move.tile, hand.indicator)
            (at,) = (at for at, tile in enumerate(group.tiles) if tile is not after.tiles[at])
            partners = options.partners and (layers[at] - seat) % 2 == 0
            paid[layers[at]] += 101 * (options.okey_fine and layers[at] != seat and not partners)
            table[move.group] = after, [*layers[:at], seat, *layers[at + 1 :]]
    return paid
