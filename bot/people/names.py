"""What people and computers are called."""

import unicodedata

from bot.core.computer import Level

LONGEST_NAME = 24
COMPUTER_MARK = "🤖"
COMPUTERS = {
    Level.EASY: ("Can", "Ece", "Efe", "Naz"),
    Level.NORMAL: ("Cem", "Oya", "Mert", "Ela"),
    Level.HARD: ("Rıza", "Suna", "Nuri", "Zeki"),
}

_JOINERS = "\u200c\u200d"


def tidy_name(name: str) -> str:
    """One short line with no control characters, that cannot pass for a computer's."""
    spaced = " ".join(unicodedata.normalize("NFC", name).replace(COMPUTER_MARK, "").split())
    kept = "".join(c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    kept = kept.strip(_JOINERS + " ")
    return kept if len(kept) <= LONGEST_NAME else kept[: LONGEST_NAME - 1].rstrip() + "…"
