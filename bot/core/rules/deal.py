"""A deal as a pure function of a secret, so that anyone can redo it (docs/fair-deal.md)."""

from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256

from bot.core.rules.game import GameName
from bot.core.rules.tiles import FULL_SET, RACK_SIZE, Groups, Tile, Tiles

SECRET_BYTES = 32
FINGERPRINT_DIGITS = 32
RACK_SIZES = {GameName.CLASSIC: RACK_SIZE, GameName.OKEY101: 21}
"""The starter is dealt one more."""


@dataclass(frozen=True, slots=True)
class Deal:
    indicator: Tile
    racks: Groups
    stock: Tiles
    """The first tile is drawn first."""


@lru_cache(1024)
def fingerprint(secret: bytes) -> str:
    return sha256(b"okey-fingerprint:" + secret).hexdigest()[:FINGERPRINT_DIGITS]


def deal(secret: bytes, seats: int, starter: int, game: GameName = GameName.CLASSIC) -> Deal:
    def shuffled(prefix: bytes, places: range) -> list[int]:
        return sorted(places, key=lambda place: sha256(prefix + secret + bytes([place])).digest())

    # A draw of its own: taking the first numbered tile off the shuffle would leave false okeys on top.
    turned_up = shuffled(b"okey-indicator:", range(FULL_SET.index(Tile.F)))[0]
    order = shuffled(b"okey-shuffle:", range(len(FULL_SET)))
    tiles = tuple(FULL_SET[place] for place in order if place != turned_up)

    racks: list[Tiles] = [()] * seats
    for step in range(seats):
        size = RACK_SIZES[game] + (step == 0)
        racks[(starter + step) % seats], tiles = tiles[:size], tiles[size:]
    return Deal(FULL_SET[turned_up], tuple(racks), tiles)


def proof(secret: bytes, seats: int, starter: int, game: GameName = GameName.CLASSIC) -> str:
    """All that `okey verify` needs, as one word to copy. People count seats from 1."""
    ending = "" if game is GameName.CLASSIC else f"-{game}"
    return f"{secret.hex()}-{seats}-{starter + 1}{ending}"
