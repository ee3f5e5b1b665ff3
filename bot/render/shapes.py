"""Smooth masks and fills. Pillow draws shapes with hard edges, so they are drawn large and reduced."""

from PIL import Image, ImageChops, ImageDraw

from bot.render.palette import Rgb, mix

SUPERSAMPLE = 4


def rounded(width: int, height: int, radius: int) -> Image.Image:
    """A rectangle with round corners. Only the corners are supersampled, so a large one is cheap."""
    radius = min(radius, width // 2, height // 2)
    mask = Image.new("L", (width, height), 255)
    circle = disc(2 * radius)
    for x, left in ((0, 0), (width - radius, radius)):
        for y, top in ((0, 0), (height - radius, radius)):
            mask.paste(circle.crop((left, top, left + radius, top + radius)), (x, y))
    return mask


def disc(diameter: int) -> Image.Image:
    side = diameter * SUPERSAMPLE
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).ellipse((0, 0, side - 1, side - 1), fill=255)
    return mask.reduce(SUPERSAMPLE)


def outline(width: int, height: int, radius: int, thickness: int) -> Image.Image:
    hole = Image.new("L", (width, height))
    inside = rounded(width - 2 * thickness, height - 2 * thickness, radius - thickness)
    hole.paste(inside, (thickness, thickness))
    return ImageChops.subtract(rounded(width, height, radius), hole)


def gradient(width: int, height: int, *stops: Rgb) -> Image.Image:
    """From top to bottom, through evenly spaced colours."""
    column = bytearray()
    for y in range(height):
        stop, share = divmod(y * (len(stops) - 1) / height, 1)
        column.extend(mix(stops[int(stop)], stops[int(stop) + 1], share))
    return Image.frombytes("RGB", (1, height), column).resize((width, height), Image.Resampling.NEAREST)
