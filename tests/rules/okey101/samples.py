"""Seeded racks, positions and hands."""

from itertools import cycle, islice

from bot.core.computer.okey101.greedy import choose
from bot.core.rules.okey101 import choices
from bot.core.rules.okey101.choices import Selection
from bot.core.rules.okey101.groups import read_group
from bot.core.rules.okey101.match import Match
from bot.core.rules.okey101.moves import BACK, DRAW, TAKE, discard, lay
from bot.core.rules.okey101.options import Options
from bot.core.rules.okey101.position import Opening, Position, Way
from bot.core.rules.tiles import FACES, FULL_SET, Tile, face_of, okey_of, without

SHAPES = {"dealt": (4, 13), "two colours": (2, 13), "six numbers": (4, 6), "crowded": (4, 4)}
"""How many colours and numbers the tiles come from. The fewer, the more ways they combine."""


def pool(random, indicator, colours, numbers):
    """Shuffled tiles from neighbouring numbers, without the okeys."""
    low, chosen = random.randint(1, 14 - numbers), random.sample(range(4), colours)
    tiles = [
        tile
        for tile in without(FULL_SET, indicator)
        if tile is not okey_of(indicator)
        and face_of(tile, indicator).colour in chosen
        and face_of(tile, indicator).number in range(low, low + numbers)
    ]
    random.shuffle(tiles)
    return tiles


def sample_racks(random, count, shapes=tuple(SHAPES)):
    """Racks of 21 or 22. Those that are not dealt hold no, one or two okeys equally often."""
    for shape in islice(cycle(shapes), count):
        indicator, size = random.choice(FACES), random.choice((21, 22))
        if shape == "dealt":
            rack = random.sample(without(FULL_SET, indicator), size)
        else:
            rack = [okey_of(indicator)] * random.randrange(3) + pool(random, indicator, *SHAPES[shape])
        yield shape, tuple(rack[:size]), indicator


def sample_position(random, size, groups, colours, numbers, opened):
    """A rack that fits the table in many ways."""
    indicator = random.choice(FACES)
    okey, tiles = okey_of(indicator), pool(random, indicator, colours, numbers)
    in_rack = random.choice((0, 0, 1, 1, 2))
    rack, tiles = [okey] * in_rack + tiles[: size - in_rack], tiles[size - in_rack :]
    table, okeys = [], 2 - in_rack
    for _ in range(groups * 3):
        if len(table) < groups and (group := _group_from(random, tiles, indicator, okeys)):
            okeys -= group.tiles.count(okey)
            table.append(group)
    others = [random.choice((None, Opening(Way.MELDS, 101), Opening(Way.PAIRS, 5))) for _ in range(3)]
    own = Opening(random.choice((Way.MELDS, Way.MELDS, Way.PAIRS)), 101) if opened else None
    if own and all(opening and opening.way is Way.PAIRS for opening in (own, *others)):
        others[0] = None
    owed = random.choice(rack) if random.random() < 0.5 else None
    return Position(Options(), indicator, 0, tuple(rack), tuple(table), (own, *others), owed)


def _group_from(random, tiles, indicator, okeys):
    """Takes its plain tiles out of `tiles`."""
    if not tiles:
        return None
    okey, first = okey_of(indicator), face_of(random.choice(tiles), indicator)
    run = FACES[first : first + random.choice((3, 3, 4))]
    fellows = random.sample(FACES[first % 13 :: 13], random.choice((3, 3, 4)))
    left, laid = list(tiles), []
    for face in random.choice((run, run, fellows, fellows, (first, first))):
        tile = Tile.F if face is okey else face
        if laid.count(okey) < okeys and (tile not in left or random.random() < 0.15):
            laid.append(okey)
        elif tile in left:
            left.remove(tile)
            laid.append(tile)
    if group := read_group(tuple(laid), indicator, 1):
        tiles[:] = left
    return group


def careless(random, view):
    if random.random() < 0.6:
        return choose(view)
    if view.offer is not None:
        return random.choice((TAKE, TAKE, DRAW))
    moves = [*choices.single_moves(view), *[BACK] * bool(view.pending)]
    moves += [lay(group.tiles) for group in Selection(view).candidates()[:2] if view.position.opening]
    moves += [discard(random.choice(view.rack))] * (view.position.owed is None)
    return random.choice(moves)


def greedy_hand(random, options):
    """Each state of a hand between easy computers, from the deal to the end."""
    match = Match.begin(options, random.randbytes(32), random.randrange(options.seats))
    yield match
    while not match.hand_over:
        match = match.play(match.mover, choose(match.seat_view(match.mover)))
        yield match
