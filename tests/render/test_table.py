from dataclasses import replace
from itertools import accumulate, combinations, pairwise

import pytest
from PIL import Image, ImageChops

from benchmarks.gallery import PAIRS, PLATES, RACK, TABLE, WINNING, groups
from bot.core.rules.tiles import FACES, Tile, okey_of
from bot.render import draw
from bot.render.parts import button_rack, plates
from bot.render.parts.button_rack import TILE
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


@pytest.mark.parametrize("laid", [RACK.groups, WINNING, PAIRS, (FACES[:14],), tuple(zip(FACES[:14]))])
def test_the_taken_tile_moves_no_other(laid):
    before = replace(TABLE, rack=Rack(laid))
    left, top, right, bottom = changed(before, replace(before, rack=Rack(laid, Tile.R1)))
    assert right - left < 1.6 * TILE.width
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


def test_a_name_that_cannot_be_spelt_is_drawn_as_its_stand_in():
    assert changed(with_plate(TABLE, 2, name="\u3164\u200b"), with_plate(TABLE, 2, name="Oyuncu 3")) is None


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


def loose(tiles):
    return replace(TABLE, rack=Rack(tuple(zip(tiles[:14])), tiles[14]))


def test_a_rack_has_the_rows_and_columns_of_its_buttons():
    tiles = FACES[13:28]
    boxes = [changed(loose(tiles), loose((*tiles[:at], Tile.B13, *tiles[at + 1 :]))) for at in range(15)]
    middles = [((left + right) / 2, (top + bottom) / 2) for left, top, right, bottom in boxes]
    width, height = draw(TABLE).size
    assert [int(x * 5 / width) for x, _ in middles] == [0, 1, 2, 3, 4] * 3
    assert [int((height - y) * 3 / button_rack.HEIGHT) for _, y in middles] == [2] * 5 + [1] * 5 + [0] * 5


def test_every_way_of_grouping_neighbours_looks_different_even_across_a_rows_end():
    def grouped(sizes):
        ends = list(accumulate((1, 1, *sizes)))
        return replace(TABLE, rack=Rack(tuple(FACES[a:b] for a, b in pairwise((0, *ends)))))

    groupings = [
        (1,) * 6,
        (3, 3),
        (6,),
        (2, 2, 2),
        (1, 3, 1, 1),
        (1, 2, 1, 1, 1),
        (1, 1, 2, 1, 1),
        (1, 2, 2, 1),
    ]
    assert len({draw(grouped(sizes)).tobytes() for sizes in groupings}) == len(groupings)


def test_a_hint_marks_the_loose_copy_of_a_tile_wherever_it_stands():
    table = replace(TABLE, rack=Rack(groups("K2 | K1 K2 K3")))
    _, _, right, _ = changed(table, replace(table, rack=replace(table.rack, hinted=Tile.K2)))
    assert right < button_rack.corner_of(1)[0]
