from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from PIL import ImageChops

from benchmarks.gallery import DISCARDS
from benchmarks.gallery101 import FULL, LAID, LONGEST, PAIRS, RESULT, SAMPLES
from bot.core.rules.tiles import Tile, okey_of
from bot.render import draw, render
from bot.render.parts import rack101
from bot.render.parts.arrangement import LENGTH
from bot.render.parts.felt import RIM
from bot.render.pictures import Plate, Rack101, Score101, Seat101, Source


def crowded(text):
    plate = Plate(text, text, score=-1616, note=text, lit=True, team=1)
    table = replace(
        FULL,
        seats=(Seat101(plate, Tile.F, text),) * 4,
        captions=(text,) * 3,
        groups=(*LONGEST, *LAID, *PAIRS),
        rack=Rack101(PAIRS, DISCARDS[:2], text, ready=True),
    )
    scores = (Score101(plate, -1616, text, text, LONGEST[0]),) * 4
    return {
        "table": table,
        "bare": replace(table, groups=(), bare=text),
        "result": replace(RESULT, title=text, subtitle=text, scores=scores),
    }


CROWDED = crowded("Ğ@ş8&%Wç " * 30)
PICTURES = (
    SAMPLES
    | CROWDED
    | {"void": replace(RESULT, scores=()), "finished": replace(FULL, stock=0, rack=Rack101((), ()))}
)


@pytest.mark.parametrize("name", PICTURES)
def test_an_upload_is_within_the_platforms_limits(name):
    assert len(render(PICTURES[name])) < 100_000
    assert max(draw(PICTURES[name]).size) <= 1280


@pytest.mark.parametrize("name", CROWDED)
def test_long_texts_never_reach_the_rim(name):
    long, other = draw(CROWDED[name]), draw(crowded("Mİ_j" * 60)[name])
    left, top, right, bottom = ImageChops.difference(long, other).getbbox()
    assert min(left, top, long.width - right, long.height - bottom) > RIM


def test_any_rack_has_room_on_three_shelves_with_its_groups_whole():
    random = Random(0)
    for _ in range(500):
        sizes = random.choices((2, 3, 3, 4, 5, 7, 13), k=random.randrange(12))
        sizes = [size for at, size in enumerate(sizes) if sum(sizes[: at + 1]) <= 22]
        rack = Rack101(tuple(DISCARDS[:size] for size in sizes), DISCARDS[: 22 - sum(sizes)])
        shelves, size, places = rack101.place(rack)
        assert (len(places), shelves <= 3) == (22, True)
        assert all(shelf < shelves and x + size.width <= LENGTH for shelf, x in places)
        assert all(b >= (a[0], a[1] + size.width) for a, b in pairwise(places))


def test_all_that_a_description_says_is_drawn():
    rack = FULL.rack
    racks = [
        replace(rack, **change)
        for change in ({"laying": ()}, {"costly": ()}, {"taken": None}, {"hinted": Tile.K3}, {"ready": False})
    ]
    changes = [{}, {"lit": ()}, {"offered": 3}, {"hinted": Source.STOCK}, {"stock": 2}]
    changes += [{"rack": rack} for rack in racks]
    assert len({draw(replace(FULL, **change)).tobytes() for change in changes}) == len(changes)


def test_an_okey_on_the_table_is_drawn_with_the_number_that_it_stands_for():
    okey = okey_of(FULL.indicator)
    table = replace(FULL, groups=((Tile.Y7, Tile.Y8, okey),))
    as_itself, as_nine = (draw(replace(table, stands_for=(face,))) for face in (okey, Tile.Y9))
    left, top, right, bottom = ImageChops.difference(as_itself, as_nine).getbbox()
    assert right - left < 52 and bottom - top < 52
