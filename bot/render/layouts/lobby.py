"""Seats around a table that is yet to be dealt, and its rules."""

from PIL import Image

from bot.core.rules.tiles import Colour
from bot.render.palette import CREAM, GOLD, NIGHT
from bot.render.parts import plates
from bot.render.parts.felt import MIDDLE, WIDTH, page, panel
from bot.render.parts.heading import draw_heading
from bot.render.parts.tiles import draw_letter, scaled
from bot.render.pictures import Lobby
from bot.render.shapes import outline, rounded
from bot.render.sprites import Layers, Sprite, artwork
from bot.render.text import Style, width_of, write

_TOP, _LEVEL, _BOTTOM = 109, 253, 397
_EDGE, _SIDE_PLATE, _END_PLATE, _PLATE_HEIGHT = 19, 234, 320, 64
_NORTH = (MIDDLE - _END_PLATE // 2, _TOP, _END_PLATE)
_SOUTH = (MIDDLE - _END_PLATE // 2, _BOTTOM - _PLATE_HEIGHT, _END_PLATE)
_WEST = (_EDGE, _LEVEL - _PLATE_HEIGHT // 2, _SIDE_PLATE)
_EAST = (WIDTH - _EDGE - _SIDE_PLATE, _LEVEL - _PLATE_HEIGHT // 2, _SIDE_PLATE)
_NORTH_WEST, _NORTH_EAST = ((x, _TOP, _END_PLATE) for x in (44, WIDTH - 44 - _END_PLATE))
_SEATS = {2: (_SOUTH, _NORTH), 3: (_SOUTH, _NORTH_EAST, _NORTH_WEST), 4: (_SOUTH, _EAST, _NORTH, _WEST)}

_LETTER = scaled(56)
_RULE, _RULE_HEIGHT, _RULE_PADDING, _RULE_GAP = Style(24, 19), 43, 18, 10
_RULES_TOP, _RULES_ROOM = _BOTTOM + 26, WIDTH - 64


def draw_lobby(lobby: Lobby) -> Image.Image:
    rows = _balanced(lobby.rules)
    canvas = page(_RULES_TOP + len(rows) * (_RULE_HEIGHT + _RULE_GAP) + 22)
    draw_heading(canvas, lobby.title)
    _oval().paste(canvas, 0, 0)
    for at, (letter, colour) in enumerate(zip("OKEY", Colour, strict=True)):
        x = MIDDLE + (at - 2) * (_LETTER.width + 4) + 2
        draw_letter(canvas, letter, colour, x, _LEVEL - _LETTER.height // 2 + (6 if at % 2 else -6), _LETTER)
    for plate, place in zip(lobby.plates, _SEATS[len(lobby.plates)], strict=True):
        plates.draw_plate(canvas, plate, *place, _PLATE_HEIGHT)
    for at, row in enumerate(rows):
        _draw_rules(canvas, row, _RULES_TOP + at * (_RULE_HEIGHT + _RULE_GAP))
    return canvas


@artwork
def _oval() -> Sprite:
    left, top = _EDGE + _SIDE_PLATE // 2, _TOP + _PLATE_HEIGHT // 2
    width, height = WIDTH - 2 * left, _BOTTOM - _TOP - _PLATE_HEIGHT
    layers = Layers(left + width, top + height)
    layers.fill(rounded(width, height, 88), NIGHT, left, top, opacity=0.22)
    layers.fill(outline(width, height, 88, 2), GOLD, left, top, opacity=0.45)
    return layers.sprite()


def _balanced(rules: tuple[str, ...]) -> list[list[str]]:
    """As few rows as hold the rules, and about equally long."""
    flows = (_flow(rules, room) for room in range(_RULES_ROOM // 2, _RULES_ROOM + 1, 40))
    return min(flows, key=len)


def _flow(rules: tuple[str, ...], room: int) -> list[list[str]]:
    rows: list[list[str]] = []
    for rule in rules:
        if rows and _row_width([*rows[-1], rule]) <= room:
            rows[-1].append(rule)
        else:
            rows.append([rule])
    return rows


def _draw_rules(canvas: Image.Image, row: list[str], y: int) -> None:
    x = MIDDLE - _row_width(row) // 2
    for rule in row:
        width = _rule_width(rule)
        panel(width, _RULE_HEIGHT, 11).paste(canvas, x, y)
        write(
            canvas, rule, x + width // 2, y + _RULE_HEIGHT // 2, _RULES_ROOM - 2 * _RULE_PADDING, _RULE, CREAM
        )
        x += width + _RULE_GAP


def _row_width(row: list[str]) -> int:
    return sum(map(_rule_width, row)) + _RULE_GAP * (len(row) - 1)


def _rule_width(rule: str) -> int:
    return width_of(rule, _RULE, _RULES_ROOM - 2 * _RULE_PADDING) + 2 * _RULE_PADDING
