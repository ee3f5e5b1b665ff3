"""The colours that more than one part uses."""

Rgb = tuple[int, int, int]

WHITE = (255, 255, 255)
BLACK = (0, 0, 0)
CREAM = (255, 250, 236)
MIST = (190, 222, 204)
"""Quiet text on felt."""
NIGHT = (7, 38, 30)
"""Panels on felt."""
GOLD = (255, 208, 84)
GOLD_LIGHT = (255, 228, 132)
GOLD_DEEP = (244, 180, 44)
UMBER = (52, 32, 8)
"""Text on gold and on paper."""
LOSS = (214, 54, 58)
GAIN = (34, 160, 88)
TEAMS = ((240, 112, 48), (56, 150, 244))


def mix(colour: Rgb, other: Rgb, share: float) -> Rgb:
    """`colour` with `share` of `other` stirred in."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue
