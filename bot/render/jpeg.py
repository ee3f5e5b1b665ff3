"""Pixels to an upload. JPEG is the cheapest encoder for these pictures, and Telegram makes one anyway."""

from io import BytesIO

from PIL.Image import Image

FILENAME = "okey.jpg"

MAX_BYTES = 100_000
"""Telegram throttles uploads from this size up."""

_QUALITIES = (82, 72, 60, 48, 36, 24, 12)
_TALL = 900


def encode(image: Image) -> bytes:
    """At the best quality that stays under `MAX_BYTES`."""
    # A tall picture seldom fits at the first quality, so it is spared the attempt.
    for quality in _QUALITIES[1:] if image.height > _TALL else _QUALITIES:
        upload = BytesIO()
        image.save(upload, "JPEG", quality=quality, subsampling="4:2:0")
        if upload.tell() < MAX_BYTES:
            break
    return upload.getvalue()
