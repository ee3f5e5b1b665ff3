from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from benchmarks.gallery import DISCARDS, PAIRS, RESULT, SAMPLES, TABLE
from bot.core.rules.tiles import Tile
from bot.render import FILENAME, draw, render
from bot.render.parts.felt import RIM
from bot.render.pictures import (
    Chart,
    Lobby,
    Plate,
    Rack,
    Ranked,
    Ranking,
    ScoreSheet,
    SheetRow,
    Shelf,
    Shelves,
    Source,
)


def crowded(text):
    """Every kind of picture with as much in it as its description allows."""
    plates = tuple(Plate(text, text, score=-88, note=text, lit=True, team=seat % 2) for seat in range(4))
    result = replace(RESULT, title=text, subtitle=text, groups=PAIRS, plates=plates, changes=(-8,) * 4)
    rows = tuple(Ranked(at + 1, plates[at % 4], (text,) * 3) for at in range(10))
    rack = Rack(tuple(zip(DISCARDS[:14])), Tile.F, DISCARDS[3])
    return {
        "table": replace(TABLE, plates=plates, captions=(text,) * 3, hinted=Source.STOCK, rack=rack),
        "lobby": Lobby(text, plates, (text,) * 10),
        "result": result,
        "chart": Chart(text, text, (-888, 8888) * 50, (text, text), ""),
        "ranking": Ranking(text, text, (text,) * 3, rows, result),
        "sheet": ScoreSheet(text, text, plates, (SheetRow(text, (-88,) * 4, (-888,) * 4, (0, 2)),) * 10),
        "discards": Shelves(text, Tile.R4, (Shelf(plates[0], (DISCARDS,), True),) * 5),
        "racks": Shelves(text, Tile.R4, (Shelf(text, tuple(zip(DISCARDS[:15])), False),) * 5),
    }


CROWDED = crowded("Ğ@ş8&%Wç " * 30)
BARE = {
    "chart": Chart("", "", (1000,), ("", ""), ""),
    "lobby": Lobby("", TABLE.plates[:2], ()),
    "ranking": Ranking("", "", ("",), ()),
    "void-standings": Ranking("", "", (), (), replace(RESULT, groups=(), aside=None)),
    "sheet": ScoreSheet("", "", (Plate("", ""),) * 2, ()),
    "shelves": Shelves("", Tile.R1, (Shelf("", ((),)),)),
}
PICTURES = (
    SAMPLES | {f"crowded-{k}": v for k, v in CROWDED.items()} | {f"bare-{k}": v for k, v in BARE.items()}
)


@pytest.mark.parametrize("name", PICTURES)
def test_an_upload_is_within_the_platforms_limits(name):
    upload = render(PICTURES[name])
    image = Image.open(BytesIO(upload))
    assert len(upload) < 100_000
    assert max(image.size) <= 1280
    assert Image.registered_extensions()["." + FILENAME.rpartition(".")[2]] == image.format


@pytest.mark.parametrize("name", CROWDED)
def test_long_texts_never_reach_the_rim(name):
    long, other = draw(CROWDED[name]), draw(crowded("Mİ_j" * 60)[name])
    left, top, right, bottom = ImageChops.difference(long, other).getbbox()
    assert long.size == other.size
    assert min(left, top, long.width - right, long.height - bottom) > RIM


def test_pictures_leave_no_trace_on_each_other_even_across_threads():
    pictures = list(SAMPLES.values())
    alone = [render(picture) for picture in pictures]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(render, reversed(pictures))) == alone[::-1]
