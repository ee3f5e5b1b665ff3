from dataclasses import replace
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from benchmarks.gallery import PAIRS, PLATES, RACK, TABLE, WINNING
from bot.core.rules.tiles import FACES, Tile, okey_of
from bot.render import draw
from bot.render.parts import plates
from bot.render.parts.tiles import FULL, draw_tile
from bot.render.pictures import Rack, Sitter, Source

AWKWARD_NAMES = [
    "W" * 500,
    "Abdurrahman Çelebioğlu Karamustafaoğulları",
    "🔥" * 40,
    "محمد علي",
    "李小龙 Lee",
    "Z" + "\u0351\u036b\u0489" * 200,
    "a\nb\r\nc\x00\x1b\u202e",
    "ǺỖ҈ȷ⸻Ꙫ ᾯ|ǂ",
    "\ufdfa" * 100,
]


def changed(before, after):
    """The box around every pixel that differs."""
    return ImageChops.difference(draw(before), draw(after)).getbbox()


def with_plate(table, seat, **changes):
    seated = list(table.plates)
    seated[seat] = replace(seated[seat], **changes)
    return replace(table, plates=tuple(seated))


def pixels_of(tile, indicator):
    canvas = Image.new("RGB", FULL)
    draw_tile(canvas, tile, indicator, 0, 0)
    return canvas.tobytes()


def test_every_face_looks_different_plain_wild_and_false():
    plain = [pixels_of(tile, tile) for tile in FACES]
    wild = [pixels_of(okey_of(tile), tile) for tile in FACES]
    false = [pixels_of(Tile.F, tile) for tile in FACES]
    assert len({*plain, *wild, *false}) == 3 * 52


@pytest.mark.parametrize("groups", [RACK.groups, WINNING, PAIRS, (FACES[:14],), tuple(zip(FACES[:14]))])
def test_the_taken_tile_moves_no_other(groups):
    before = replace(TABLE, rack=Rack(groups))
    left, top, right, bottom = changed(before, replace(before, rack=Rack(groups, Tile.R1)))
    assert right - left < 1.6 * FULL.width
    assert bottom - top < 1.6 * FULL.height


@pytest.mark.parametrize("name", AWKWARD_NAMES, ids=range(len(AWKWARD_NAMES)))
@pytest.mark.parametrize("note", ["", "bilgisayar onun yerine oynuyor"])
def test_a_name_stays_inside_its_plate_and_clear_of_the_score(name, note):
    def drawn(**changes):
        canvas = Image.new("RGB", (400, 200))
        plates.draw_plate(canvas, replace(PLATES[1], **changes), 90, 70, 218)
        return canvas

    left, top, right, bottom = ImageChops.difference(drawn(), drawn(name=name, note=note)).getbbox()
    score_begins = ImageChops.difference(drawn(), drawn(score=88)).getbbox()[0]
    assert 90 + plates.PORTRAIT < left < right < score_begins
    assert 70 < top < bottom < 70 + plates.HEIGHT


def test_a_name_that_the_font_lacks_is_drawn_as_its_stand_in():
    assert changed(with_plate(TABLE, 2, name="李小龙🐉"), with_plate(TABLE, 2, name="Oyuncu 3")) is None


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("rack", [Rack(PAIRS[:5]), None])
def test_plates_piles_and_the_centre_never_overlap(seats, rack):
    table = replace(TABLE, plates=PLATES[:seats], discards=(None,) * seats, offered=None, rack=rack)
    boxes = [changed(table, replace(table, stock=0, indicator=Tile.K9))]
    for seat in range(seats):
        pile = tuple(Tile.R1 if at == seat else None for at in range(seats))
        boxes.append(changed(table, replace(table, discards=pile)))
        boxes.append(changed(with_plate(table, seat, team=0), with_plate(table, seat, team=1)))
    for a, b in combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


def test_everything_that_a_table_says_is_visible():
    quiet = replace(TABLE, offered=None, rack=Rack((FACES[:7], FACES[20:27])))
    tables = [
        quiet,
        replace(quiet, offered=0),
        replace(quiet, offered=3),
        replace(quiet, offered=3, hinted=Source.OFFER),
        replace(quiet, offered=3, hinted=Source.STOCK),
        replace(quiet, stock=30),
        replace(quiet, rack=replace(quiet.rack, hinted=Tile.R1)),
        replace(quiet, rack=replace(quiet.rack, taken=Tile.R1)),
        replace(quiet, rack=replace(quiet.rack, taken=Tile.R1, hinted=Tile.R1)),
        with_plate(quiet, 0, sitter=Sitter.COMPUTER),
        with_plate(quiet, 0, lit=False),
        with_plate(quiet, 0, note="waiting"),
        *(with_plate(quiet, 0, team=team) for team in (0, 1)),
        *(with_plate(quiet, 0, score=score) for score in (None, 0, 2, -2)),
    ]
    assert len({draw(table).tobytes() for table in tables}) == len(tables)
