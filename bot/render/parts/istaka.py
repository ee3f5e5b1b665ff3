"""The wooden rack, and the tiles on it."""

from PIL import Image

from bot.core.rules.tiles import Tile
from bot.render.parts.arrangement import LENGTH, arrange
from bot.render.parts.felt import MIDDLE, WIDTH
from bot.render.parts.marks import HINTED, TAKEN, Mark, draw_badge, draw_halo
from bot.render.parts.tiles import FULL, Material, Size, blank, draw_face, draw_tile, material_of
from bot.render.parts.wood import BACK, LEDGE, WALNUT, plank
from bot.render.pictures import Rack
from bot.render.shapes import outline, rounded
from bot.render.sprites import Layers, Sprite, artwork

_LEFT = (WIDTH - LENGTH) // 2
_END, _PADDING = 10, 6
_FRAME = 6


def shelf_height(size: Size) -> int:
    return size.height + 2 * _ledge_height(size)


def height_of(shelves: int, size: Size) -> int:
    return shelves * shelf_height(size) + 2 * _FRAME


def tile_top(shelf: int, size: Size) -> int:
    return _FRAME + shelf * shelf_height(size) + _ledge_height(size) + 2


def _ledge_height(size: Size) -> int:
    return round(size.height / 9.5)


HEIGHT = height_of(2, FULL)


def draw_istaka(
    canvas: Image.Image, y: int, shelves: int = 2, size: Size = FULL, length: int = LENGTH
) -> None:
    _istaka(shelves, size, length).paste(canvas, (WIDTH - length) // 2 - _END - _PADDING, y)


def draw_rack(canvas: Image.Image, rack: Rack, indicator: Tile, y: int, fifteenth: Mark = TAKEN) -> None:
    """The tiles, on an ıstaka already drawn at `y`."""
    arrangement = arrange(tuple(map(len, rack.groups)))
    size = Size(arrangement.pitch - 2, FULL.height)
    tiles, places = [tile for group in rack.groups for tile in group], arrangement.places
    marks: dict[int, Mark] = {}
    if rack.taken is not None:
        marks[len(tiles)] = fifteenth
        tiles, places = [*tiles, rack.taken], (*places, arrangement.spare)
    if rack.hinted is not None and rack.hinted in tiles:
        # Of two copies the later one, since loose tiles come after the melds.
        marks[len(tiles) - 1 - tiles[::-1].index(rack.hinted)] = HINTED

    # Marked tiles come last, so that their halos lie over their neighbours.
    for at in sorted(range(len(tiles)), key=marks.__contains__):
        left, top = _LEFT + places[at].x + 1, y + tile_top(places[at].shelf, size)
        if mark := marks.get(at):
            draw_halo(canvas, mark, left, top, size)
            draw_tile(canvas, tiles[at], indicator, left, top, size)
            draw_badge(canvas, mark, left + size.width // 2, top - 9)
        else:
            _standing_blank(size, material_of(tiles[at], indicator)).paste(canvas, left, top)
            draw_face(canvas, tiles[at], indicator, left, top, size)


@artwork
def _standing_blank(size: Size, material: Material) -> Sprite:
    """With the wood that shows around it: opaque, it is pasted in a quarter of the time."""
    scene, top = Image.new("RGB", (WIDTH, HEIGHT)), tile_top(0, size)
    draw_istaka(scene, 0)
    blank(size, material).paste(scene, MIDDLE, top)
    return Sprite(
        scene.crop((MIDDLE - 1, top, MIDDLE + size.width + 1, top + size.height + size.thickness)), -1
    )


@artwork
def _istaka(shelves: int, size: Size, length: int) -> Sprite:
    inside = length + 2 * _PADDING
    width, height = inside + 2 * _END, height_of(shelves, size)
    shelf, ledge = shelf_height(size), _ledge_height(size)
    wood = plank(width, height, *WALNUT)
    for top in range(_FRAME, height - _FRAME, shelf):
        wood.paste(plank(inside, shelf, *BACK), (_END, top), rounded(inside, shelf, 6))
        wood.paste(
            plank(inside + 8, ledge, *LEDGE), (_END - 4, top + shelf - ledge), rounded(inside + 8, ledge, 4)
        )
    body = rounded(width, height, 14)
    layers = Layers(width, height, margin=10)
    layers.shadow(body, 0, 1, blur=4, opacity=0.8)
    layers.fill(body, wood)
    layers.fill(outline(width, height, 14, 2), LEDGE[0], opacity=0.35)
    return layers.sprite()
