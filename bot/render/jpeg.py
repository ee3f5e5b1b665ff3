"""Pixels to an upload. JPEG is the cheapest encoder for these pictures, and Telegram makes one anyway."""

from io import BytesIO

from PIL.Image import Image

FILENAME = "okey.jpg"

MAX_BYTES = 100_000
"""Telegram throttles uploads from this size up."""

_FIRST_QUALITY = ((960, 54), (700, 66), (500, 78), (0, 86))
"""Above each height, the best at which nearly every picture fits: a second attempt doubles the cost."""
_STEP = 12


def encode(image: Image) -> bytes:
    """Tries lower qualities until the upload is under `MAX_BYTES`."""
    first = next(quality for height, quality in _FIRST_QUALITY if image.height > height)
    for quality in range(first, 0, -_STEP):
        upload = BytesIO()
        image.save(upload, "JPEG", quality=quality, subsampling="4:2:0")
        if upload.tell() < MAX_BYTES:
            break
    return upload.getvalue()
