"""Name plates: a portrait, a name, and perhaps a note and a score."""

from zlib import crc32

from PIL import Image

from bot.render import symbols
from bot.render.glyphs import legible
from bot.render.palette import (
    BLACK,
    CREAM,
    GOLD,
    GOLD_DEEP,
    GOLD_LIGHT,
    MIST,
    NIGHT,
    TEAMS,
    UMBER,
    WHITE,
    Rgb,
    mix,
)
from bot.render.parts.felt import hollow
from bot.render.pictures import Plate, Sitter
from bot.render.shapes import disc, gradient, outline, rounded
from bot.render.sprites import Layers, Sprite, artwork
from bot.render.text import Align, Style, fits, line, signed, write

HEIGHT = 58
PORTRAIT = 42

_NAME, _NAME_IN_TWO = Style(28, 20), Style(22, 20)
_NAME_OVER_NOTE, _NOTE = Style(24, 20), Style(20, 16)
_SCORE, _SCORE_ROOM = Style(30, 21, heavy=True), 61
_DIGIT = 18
_INITIAL = Style(24, 16, heavy=True)
_PEOPLE = ((196, 72, 96), (132, 88, 200), (24, 144, 152), (184, 104, 48), (72, 112, 204), (104, 144, 48))
_STEEL = (92, 110, 128)
_VACANT = (36, 100, 78)


def name_of(plate: Plate) -> str:
    return legible(plate.name, plate.stand_in)


def draw_plate(canvas: Image.Image, plate: Plate, x: int, y: int, width: int, height: int = HEIGHT) -> None:
    draw_backing(canvas, plate, x, y, width, height)
    middle, right = y + height // 2, x + width - 16
    if plate.score is not None:
        score = signed(plate.score)
        write(canvas, score, right, middle, _SCORE_ROOM, _SCORE, UMBER if plate.lit else GOLD, Align.RIGHT)
        # By its length, not its ink, so that a new score seldom means setting the name again.
        right -= min(len(score) * _DIGIT, _SCORE_ROOM) + 7
    draw_sitter(canvas, plate, x + (height - PORTRAIT) // 2, middle, right)


def draw_backing(canvas: Image.Image, plate: Plate, x: int, y: int, width: int, height: int) -> None:
    if plate.sitter is Sitter.NOBODY:
        hollow(width, height, height // 2).paste(canvas, x, y)
    else:
        _backing(width, height, plate.lit, plate.team).paste(canvas, x, y)


def draw_sitter(canvas: Image.Image, plate: Plate, x: int, middle: int, right: int) -> None:
    """The portrait, name and note, between `x` and `right`."""
    draw_portrait(canvas, plate, x, middle - PORTRAIT // 2)
    x += PORTRAIT + 8
    ink = MIST if plate.sitter is Sitter.NOBODY else UMBER if plate.lit else CREAM
    name, room = name_of(plate), right - x
    if plate.note:
        write(canvas, name, x, middle - 10, room, _NAME_OVER_NOTE, ink, Align.LEFT)
        write(canvas, plate.note, x, middle + 13, room, _NOTE, ink if plate.lit else MIST, Align.LEFT)
    elif " " in name and not fits(name, _NAME, room):
        for part, y in zip(name.split(" ", 1), (middle - 11, middle + 11), strict=True):
            write(canvas, part, x, y, room, _NAME_IN_TWO, ink, Align.LEFT)
    else:
        write(canvas, name, x, middle, room, _NAME, ink, Align.LEFT)


def draw_portrait(canvas: Image.Image, plate: Plate, x: int, y: int) -> None:
    likeness: symbols.Symbol | str
    match plate.sitter:
        case Sitter.NOBODY:
            colour, likeness = _VACANT, symbols.plus
        case Sitter.COMPUTER:
            colour, likeness = _STEEL, symbols.robot
        case Sitter.PERSON:
            name = name_of(plate)
            colour, likeness = _PEOPLE[crc32(name.encode()) % len(_PEOPLE)], _initial(name)
    _portrait(colour if plate.team is None else TEAMS[plate.team], likeness).paste(canvas, x, y)


def _initial(name: str) -> str:
    # Left in its own case: the capital of "i" depends on a language that a name does not state.
    return next(filter(str.isalnum, name), name[:1])


@artwork
def _portrait(colour: Rgb, likeness: symbols.Symbol | str) -> Sprite:
    layers = Layers(PORTRAIT, PORTRAIT)
    layers.fill(
        disc(PORTRAIT), gradient(PORTRAIT, PORTRAIT, mix(colour, WHITE, 0.14), mix(colour, BLACK, 0.16))
    )
    if isinstance(likeness, str):
        mask = line(likeness, _INITIAL, PORTRAIT - 13).image
    else:
        mask = symbols.mask_of(likeness, 30 if likeness is symbols.robot else 20)
    layers.fill(mask, WHITE, (PORTRAIT - mask.width) // 2, (PORTRAIT - mask.height) // 2)
    return layers.sprite()


@artwork
def _backing(width: int, height: int, lit: bool, team: int | None) -> Sprite:
    body = rounded(width, height, height // 2)
    layers = Layers(width, height, margin=13)
    if lit:
        layers.shadow(body, 0, 0, blur=5, opacity=0.7, colour=GOLD)
        layers.fill(body, gradient(width, height, GOLD_LIGHT, GOLD_DEEP))
    else:
        layers.shadow(body, 0, 3, blur=2, opacity=0.4)
        layers.fill(body, gradient(width, height, mix(NIGHT, MIST, 0.08), NIGHT))
    if team is None:
        layers.fill(
            outline(width, height, height // 2, 2), WHITE if lit else GOLD, opacity=0.5 if lit else 0.3
        )
    else:
        layers.fill(outline(width, height, height // 2, 4), TEAMS[team])
    return layers.sprite()
