"""What people and computers are called, and how the names at one table are kept apart."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from anyascii import anyascii
from confusable_homoglyphs.confusables import confusables_data

from bot.core.computer import Level

LONGEST_NAME = 24
LONGEST_TYPED_NAME = 64
"""What may be sent as a name, before it is tidied and cut."""
COMPUTER_MARK = "🤖"
GUEST_MARK = "👤"
COMPUTERS = {
    Level.EASY: ("Can", "Ece", "Efe", "Naz", "Alp", "Su", "Ege", "Nil"),
    Level.NORMAL: ("Cem", "Oya", "Mert", "Ela", "Onur", "Gül", "Tolga", "Seda"),
    Level.HARD: ("Rıza", "Suna", "Nuri", "Zeki", "Kadri", "Remzi", "Naciye", "Şefik"),
}
"""One for each seat, and then spares for when a person at the table has that name."""
SHOWN_WHOLE = 12
"""Characters. The narrowest name plate may cut off the rest, so the rest cannot tell two names apart."""

_JOINERS = "\u200c\u200d"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"
"""Unicode counts these as letters or symbols, but they are drawn as nothing."""
_REPLACED = str.maketrans(
    {"[": "(", "]": ")"}  # The page draws [R5] as a tile.
    | dict.fromkeys(_BLANKS, " ")
    | dict.fromkeys(COMPUTER_MARK + GUEST_MARK + "🃏", "")
)
_CHAT_TILE = re.compile("([\u2b1b\u2764\U0001f300-\U0001faff]\ufe0f?)(?=[0-9])")
"""The chat writes a tile as a coloured symbol and a number."""
_MARKS_ON_A_LETTER = 3
_SAME_SHAPE = str.maketrans("l10", "iio")


def tidy_name(name: str) -> str:
    """One short, visible line that cannot pass for a computer's name, a guest's mark or a tile."""
    spaced = unicodedata.normalize("NFC", name[: 8 * LONGEST_NAME]).translate(_REPLACED)
    words = filter(None, map(_visible, spaced.split()))
    kept = _CHAT_TILE.sub(r"\1 ", " ".join(words))
    return kept if len(kept) <= LONGEST_NAME else kept[: LONGEST_NAME - 1].rstrip() + "…"


@lru_cache(4096)
def name_in_text(name: str) -> str:
    """An @word would ping, a slash make a link or a command, and a right-to-left name turn its line round."""
    name = name.replace("@", "@\u200b").replace("/", "/\u200b")
    right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL") for c in name)
    return f"\u200e\u2068{name}\u2069" if right_to_left else name


class Sitter(NamedTuple):
    name: str
    guest: bool = False
    late: bool = False
    """They sat down after the deal."""


@lru_cache(4096)
def names_apart(seats: tuple[Sitter | None, ...], level: Level) -> tuple[str, ...]:
    """A name for each seat, no two of which look alike. None is a computer's seat.

    Members keep their names before guests do, and nobody's name changes because of a latecomer.
    """

    def rank(at: int) -> tuple[int, bool]:
        sitter = seats[at]
        return (1, False) if sitter is None else (2 * sitter.late, sitter.guest)

    names: dict[int, str] = {}
    for at in sorted(range(len(seats)), key=rank):
        sitter, taken = seats[at], set(map(_outline, names.values()))
        choices = _numbered(sitter.name) if sitter else (COMPUTERS[level][at], *COMPUTERS[level][4:])
        names[at] = next(name for name in choices if _outline(name) not in taken)
    return tuple(names[at] for at in range(len(seats)))


def _numbered(name: str) -> Iterator[str]:
    yield name
    stem = name if len(name) <= SHOWN_WHOLE - 2 else name[: SHOWN_WHOLE - 3].rstrip() + "…"
    yield from (f"{stem} {number}" for number in count(2))


def _visible(word: str) -> str:
    """Without control characters, and without marks that stand on nothing or pile up."""
    kept, marks = "", _MARKS_ON_A_LETTER
    for character in word:
        category = unicodedata.category(character)
        if category[0] == "M" or character in _JOINERS:
            marks += 1
            kept += character * (marks <= _MARKS_ON_A_LETTER)
        elif category not in ("Cc", "Cf", "Cs"):
            kept, marks = kept + character, 0
    return kept.rstrip(_JOINERS)


@lru_cache(4096)
def _outline(name: str) -> str:
    """What is left of a name without its case, accents, symbols and choice of alphabet."""
    plain = unicodedata.normalize("NFKD", name[:SHOWN_WHOLE])
    letters = "".join(anyascii(_in_latin(character)) for character in plain if character.isalnum())
    outline = letters.lower().translate(_SAME_SHAPE).replace("rn", "m")
    return outline or "".join(character for character in plain if unicodedata.category(character)[0] in "SP")


def _in_latin(character: str) -> str:
    """The Latin letter that this one is drawn like, such as P for the Cyrillic letter er."""
    twins = (twin["c"] for twin in confusables_data.get(character, ()))
    return character if character.isascii() else next(filter(str.isascii, twins), character)
