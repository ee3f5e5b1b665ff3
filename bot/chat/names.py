"""People's names and tiles, as they appear in text."""

import unicodedata
from collections.abc import Iterable

from bot.core.computer import Level
from bot.core.rules.tiles import Tile, face_of, okey_of

LONGEST_NAME = 24
COMPUTER_MARK = "🤖"
COMPUTERS = {
    Level.EASY: ("Can", "Ece", "Efe", "Naz"),
    Level.NORMAL: ("Cem", "Oya", "Mert", "Ela"),
    Level.HARD: ("Rıza", "Suna", "Nuri", "Zeki"),
}
SUITS = ("❤️", "🟡", "⬛", "🔷")
JOKER = "🃏"
TEAMS = ("🟠", "🔵")

_JOINERS = "\u200c\u200d"


def tidy_name(name: str) -> str:
    """One short line with no control characters, that cannot pass for a computer's."""
    spaced = " ".join(unicodedata.normalize("NFC", name).replace(COMPUTER_MARK, "").split())
    kept = "".join(c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    kept = kept.strip(_JOINERS + " ")
    return kept if len(kept) <= LONGEST_NAME else kept[: LONGEST_NAME - 1].rstrip() + "…"


def name_in_text(name: str) -> str:
    """Telegram makes a ping of any @word, and a right-to-left name would turn its whole line round."""
    name = name.replace("@", "@\u200b").replace("://", ":\u200b//")
    right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL") for c in name)
    return f"\u200e\u2068{name}\u2069" if right_to_left else name


def face_label(tile: Tile) -> str:
    return f"{SUITS[tile.colour]}{tile.number}"


def tile_label(tile: Tile, indicator: Tile) -> str:
    if tile is okey_of(indicator):
        return JOKER
    return face_label(face_of(tile, indicator)) + "*" * (tile is Tile.F)


def tile_labels(groups: Iterable[Iterable[Tile]], indicator: Tile) -> str:
    return " | ".join(" ".join(tile_label(tile, indicator) for tile in group) for group in groups)
