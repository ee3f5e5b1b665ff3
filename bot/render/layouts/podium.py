"""The end of a tournament, made to be forwarded."""

from random import Random

from PIL import Image, ImageDraw

from bot.render import symbols
from bot.render.layouts.ranking import METALS
from bot.render.palette import BLACK, CREAM, GOLD, GOLD_LIGHT, MIST, TEAMS, UMBER, WHITE, Rgb, mix
from bot.render.parts import plates
from bot.render.parts.felt import MIDDLE, WIDTH, page
from bot.render.parts.heading import draw_heading
from bot.render.pictures import Podium, PodiumStep
from bot.render.shapes import gradient, outline, rounded
from bot.render.sprites import Layers, Sprite, artwork
from bot.render.text import Style, write

_HEIGHT, _FLOOR, _SKY = 620, 588, 140
_PITCH = (WIDTH - 48) // 3
_STEP = _PITCH - 10
_HEIGHTS = {1: 230, 2: 175, 3: 135}
_CROWN, _LINE = 72, 36
_PLACE, _FIGURE, _NAME = Style(76, 60, heavy=True), Style(26, 18, heavy=True), Style(32, 18, heavy=True)


def draw_podium(podium: Podium) -> Image.Image:
    canvas = page(_HEIGHT)
    _scatter_confetti(canvas)
    draw_heading(canvas, podium.title, podium.subtitle)
    for step, x in zip(podium.steps, (MIDDLE, MIDDLE - _PITCH, MIDDLE + _PITCH), strict=False):
        _draw_step(canvas, step, x)
    return canvas


def _draw_step(canvas: Image.Image, step: PodiumStep, x: int) -> None:
    top = _FLOOR - _HEIGHTS[step.place]
    _block(_HEIGHTS[step.place], METALS[step.place]).paste(canvas, x - _STEP // 2, top)
    write(canvas, str(step.place), x, top + 50, _STEP, _PLACE, UMBER)
    write(canvas, step.figure, x, top + 106, _STEP - 16, _FIGURE, UMBER)
    top -= _LINE * len(step.plates) + 10
    left = x - (len(step.plates) * (plates.PORTRAIT + 6) - 6) // 2
    for at, plate in enumerate(step.plates):
        ink = GOLD_LIGHT if step.place == 1 else CREAM
        write(canvas, plates.name_of(plate), x, top + _LINE * at + _LINE // 2, _STEP, _NAME, ink)
        plates.draw_portrait(canvas, plate, left + at * (plates.PORTRAIT + 6), top - plates.PORTRAIT - 4)
    if step.place == 1:
        _crown().paste(canvas, x - _CROWN // 2, top - plates.PORTRAIT - _CROWN - 4)


def _scatter_confetti(canvas: Image.Image) -> None:
    """Above the two lower steps, where no name is written."""
    chance, pen = Random(1), ImageDraw.Draw(canvas)
    for _ in range(44):
        x = MIDDLE + chance.choice((-1, 1)) * chance.randrange(_PITCH // 2 + 8, MIDDLE - 28)
        spot = x, _SKY + chance.randrange(110), chance.randrange(4, 8)
        pen.regular_polygon(spot, 4, chance.randrange(90), chance.choice((GOLD, MIST, CREAM, *TEAMS)))


@artwork
def _block(height: int, metal: Rgb) -> Sprite:
    body, layers = rounded(_STEP, height, 14), Layers(_STEP, height, margin=13)
    layers.shadow(body, 0, 4, blur=4, opacity=0.5)
    layers.fill(body, gradient(_STEP, height, mix(metal, WHITE, 0.4), metal, mix(metal, BLACK, 0.2)))
    layers.fill(outline(_STEP - 12, height - 12, 10, 2), UMBER, 6, 6, opacity=0.2)
    return layers.sprite()


@artwork
def _crown() -> Sprite:
    layers = Layers(_CROWN, _CROWN)
    layers.fill(symbols.mask_of(symbols.crown, _CROWN), GOLD)
    return layers.sprite()
