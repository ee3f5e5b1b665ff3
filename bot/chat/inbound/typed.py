"""Reading commands as people type them, in either language."""

import re
import unicodedata
from dataclasses import dataclass

from bot.chat.menu import MENU
from bot.core.rules.game import GameName
from bot.core.store.invitations import CODE_LENGTH, CODE_LETTERS
from bot.people.names import name_in_text, tidy_name
from bot.people.translator import Language, Translator

LONGEST_COMMAND = 300


class Misread(Exception):
    """`key` names the message that explains it."""

    def __init__(self, key: str, word: str = "") -> None:
        self.key, self.word = key, word

    def values(self, words: Translator) -> dict[str, str]:
        """For that message. What was typed is quoted as a name is: short, on one line, and pinging nobody."""
        return {"word": name_in_text(tidy_name(self.word))}


def fold(text: str) -> str:
    """Lower case without accents, so that BAŞLAT, başlat and baslat are one word, as are all four I's."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))


def _meanings(**words: str) -> dict[str, str]:
    return {word: meaning for meaning, spellings in words.items() for word in spellings.split()}


_ENGLISH = {entry.name: entry.name for entry in MENU} | _meanings(
    start="play new",
    leave="quit",
    stats="statistics profile",
    timezone="time zone tz",
    top="leaderboard",
    language="lang",
    admin="ban bar unban",
    notify="remind",
)
_TURKISH = {fold(entry.turkish): entry.name for entry in MENU} | _meanings(
    start="basla oyna yeni kur",
    join="otur",
    club="klup kulub",
    daily="gunun gununeli",
    leave="kalk cik",
    stop="dur durdur bitir",
    settings="ayar",
    rules="kural",
    admin="yasakla yonetim",
    stats="istatistikler profil",
    timezone="saat dilim",
)
_GAMES = {
    GameName.OKEY101: re.compile(r"\b(101|yuz ?bir)(?!\d)"),
    GameName.CLASSIC: re.compile(r"\b(classic|klasik|duz)\b"),
}


@dataclass(frozen=True, slots=True)
class Typed:
    command: str | None
    """None for a word that is no command; empty for no word at all."""
    rest: str
    """As typed, so that a word can be quoted back."""
    turkish: bool = False


def read_command(text: str) -> Typed:
    if len(text) > LONGEST_COMMAND:
        return Typed(None, "")
    words = [word for word in text.split() if fold(word)]
    if words and fold(words[0]).lstrip("/") == "okey":
        del words[0]
    if not words:
        return Typed("", "")
    word, rest = fold(words[0]).strip("/.,!?"), " ".join(words[1:])
    command = _ENGLISH.get(word) or _TURKISH.get(word)
    if command is None and re.fullmatch(r"\w{4}-\w{4}", word) and read_code(word):
        return Typed("join", word)
    if command is None and any(name.match(f"{word} {fold(rest)}") for name in _GAMES.values()):
        return Typed("start", " ".join(words), word.startswith(("yuz", "klasik", "duz")))
    return Typed(command, rest, word in _TURKISH)


def read_code(text: str) -> str | None:
    code = re.sub(r"[\W_]", "", fold(text).removeprefix("code=")).upper()
    return code if len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS) else None


def read_language(text: str) -> Language | None:
    names: dict[str, Language] = {"tr": "tr", "turkce": "tr", "turkish": "tr"}
    names |= {"en": "en", "english": "en", "ingilizce": "en"}
    return names.get(fold(text).removeprefix("language="))


def read_game(text: str) -> GameName | None:
    """The one named anywhere in the text."""
    return next((game for game, name in _GAMES.items() if name.search(fold(text))), None)


def read_switch(text: str) -> bool | None:
    word = fold(text).rpartition("=")[2]
    return (
        True
        if word in ("on", "yes", "acik", "ac", "evet")
        else False
        if word in ("off", "no", "kapali", "kapat", "hayir")
        else None
    )
