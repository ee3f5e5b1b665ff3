"""A typed line as a list of words: the names in the list of house rules, and numbers, units and switches."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from bot.chat.inbound.typed import Misread, fold
from bot.core.computer import Level
from bot.core.rules.catalogue import CLOCK, GAME, LEVEL, POINTS, RULES, SEATS, SINGLE, Rule
from bot.core.rules.game import GameName

Value = bool | int | Fraction | Level | GameName


class Kind(Enum):
    NAME = auto()
    UNIT = auto()
    """Follows a number, and multiplies it by `value`."""
    NUMBER = auto()
    SWITCH = auto()
    NO = auto()
    """Switches off the name that follows."""
    SETTING = auto()
    """A rule and its value in one."""
    FILLER = auto()


class Sense(NamedTuple):
    kind: Kind
    rule: Rule | None = None
    value: Value = True


@dataclass(frozen=True, slots=True)
class Word:
    typed: str
    senses: frozenset[Sense]
    gap: str
    """The punctuation before it."""


_OTHER_WORDS = {
    Sense(Kind.UNIT, CLOCK, 1): "s, sec, secs, second, seconds, sn, saniye",
    Sense(Kind.UNIT, CLOCK, 60): "m, min, mins, minute, minutes, dk, dak, dakika",
    Sense(Kind.SWITCH, value=True): "on, yes, true, açık, evet, var",
    Sense(Kind.SWITCH, value=False): "off, no, none, false, kapalı, hayır, yok",
    Sense(Kind.NO): "no, not, without",
    Sense(Kind.SETTING, GAME, GameName.CLASSIC): (
        "classic, classic okey, klasik, klasik okey, düz okey, normal okey, okey"
    ),
    Sense(Kind.SETTING, GAME, GameName.OKEY101): (
        "101, 101 okey, okey 101, yüzbir, yüzbir okey, okey yüzbir, yüz bir, yüz bir okey, okey yüz bir"
    ),
    Sense(Kind.SETTING, LEVEL, Level.EASY): "easy, kolay",
    Sense(Kind.SETTING, LEVEL, Level.NORMAL): "normal, medium, orta",
    Sense(Kind.SETTING, LEVEL, Level.HARD): "hard, zor",
    Sense(Kind.SETTING, CLOCK, 30): "half a minute, yarım dakika, yarım dk",
    Sense(Kind.SETTING, CLOCK, 60): "a minute",
    Sense(Kind.SETTING, SINGLE, True): "tek",
    Sense(Kind.FILLER): "and, with, from, a turn, per turn, ve, ile, hamle, geriye, düşmeli, olsun",
}
_NUMERALS = (
    (
        "one two three four five six seven eight nine",
        "ten twenty thirty forty fifty sixty seventy eighty ninety",
    ),
    ("bir iki üç dört beş altı yedi sekiz dokuz", "on yirmi otuz kırk elli altmış yetmiş seksen doksan"),
)
_TEENS = "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"

# Turkish endings, folded. On a number each is a unit (20'den, 10'luk, üçlü); on a name it adds nothing.
_ENDINGS = dict.fromkeys(("den", "dan", "ten", "tan", "lik", "luk", "le", "la", "yle", "yla"), POINTS)
_ENDINGS |= dict.fromkeys(("li", "lu"), SEATS)

_PUNCTUATION = r"\s,;:=.+\-–—·•'’‘`\"“”()!?"
_LETTERS = r"(?:[^\W\d_][\u0300-\u036f]*)+"
_PIECE = re.compile(rf"([{_PUNCTUATION}_]*?)((?<!\w)[-−]\d+|\d+(?:\.\d+)?|{_LETTERS}|[^{_PUNCTUATION}\w]+)")
_LONGEST_ENTRY = 3
"""In words."""


def _entries() -> Iterator[tuple[str, Sense]]:
    for rule in RULES:
        for name in f"{rule.english},{rule.turkish}".split(","):
            yield name, Sense(Kind.NAME, rule)
            if rule.can_be_off:
                yield f"no{name.strip()}", Sense(Kind.SETTING, rule, False)
        yield from ((word, Sense(Kind.SETTING, rule, False)) for word in rule.without.split(",") if word)
    for sense, spellings in _OTHER_WORDS.items():
        yield from ((spelling, sense) for spelling in spellings.split(","))
    yield from ((teen, Sense(Kind.NUMBER, value=at)) for at, teen in enumerate(_TEENS.split(), 11))
    for ones, tens in _NUMERALS:
        for high, ten in enumerate(["", *tens.split()]):
            for low, one in enumerate(["", *ones.split()]):
                if (high or low) and (ten != "ten" or not low):
                    number = Sense(Kind.NUMBER, value=10 * high + low)
                    yield from ((f"{ten} {one}", number), (ten + one, number))


def _vocabulary() -> dict[str, frozenset[Sense]]:
    senses = defaultdict(set)
    for spelling, sense in _entries():
        senses[" ".join(fold(spelling).replace("-", " ").split())].add(sense)
    return {spelling: frozenset(each) for spelling, each in senses.items()}


_VOCABULARY = _vocabulary()
_ENGLISH_SWITCHES = {
    last for rule in RULES if rule.is_switch for last in re.findall(r"(\w+)(?:,|$)", rule.english)
}
"""The last word of each English name of a switch."""


class _Piece(NamedTuple):
    gap: str
    typed: str
    folded: str


def words_in(line: str) -> list[Word]:
    """Without fillers. Raises `Misread` for a word that is not in the vocabulary."""
    pieces, words, at, gap = list(_pieces(line)), list[Word](), 0, ""
    while at < len(pieces):
        length, senses = _senses_at(pieces, at, words[-1].senses if words else frozenset())
        gap += pieces[at].gap.strip()
        if Sense(Kind.FILLER) not in senses:
            words.append(Word(" ".join(piece.typed for piece in pieces[at : at + length]), senses, gap))
            gap = ""
        at += length
    return words


def _pieces(line: str) -> Iterator[_Piece]:
    """Numbers, words and their Turkish endings."""
    visible = "".join(c for c in line if unicodedata.category(c) != "Cf")
    for gap, typed in _PIECE.findall(visible):
        folded = fold(typed).replace("−", "-")
        stems = (folded.removesuffix(ending) for ending in ("", *_ENDINGS))
        stem = next((stem for stem in stems if stem in _VOCABULARY), folded)
        if stem:
            yield _Piece(gap, typed, stem)
        if ending := folded.removeprefix(stem):
            yield _Piece("", typed, ending)


def _senses_at(pieces: list[_Piece], at: int, previous: frozenset[Sense]) -> tuple[int, frozenset[Sense]]:
    """How many pieces make the longest word that starts here, and all that it can mean."""
    gap, typed, folded = pieces[at]
    # Standing by itself, "ten" is the English number.
    if previous and folded in _ENDINGS and not (" " in gap and folded in _VOCABULARY):
        numbered = any(sense.kind is Kind.NUMBER for sense in previous)
        return 1, frozenset({Sense(Kind.UNIT, _ENDINGS[folded], 1) if numbered else Sense(Kind.FILLER)})
    # After an English name, "on" is not the Turkish for ten.
    if folded == "on" and at and pieces[at - 1].folded in _ENGLISH_SWITCHES and "," not in gap:
        return 1, frozenset({Sense(Kind.SWITCH)})
    if entries := list(_entries_at(pieces, at)):
        # In "101 okey fine", "okey" is not part of the game's name, since "fine" means nothing by itself.
        clear = (entry for entry in entries if not _splits_an_entry(pieces, at + entry[0]))
        return next(clear, entries[0])
    if re.fullmatch(r"-?\d+(\.\d+)?", folded):
        return 1, frozenset({Sense(Kind.NUMBER, value=Fraction(folded))})
    raise Misread("misread-word", typed)


def _entries_at(pieces: list[_Piece], at: int) -> Iterator[tuple[int, frozenset[Sense]]]:
    """The length and the senses of each entry of the vocabulary that starts here, the longest first."""
    for length in range(min(_LONGEST_ENTRY, len(pieces) - at), 0, -1):
        entry = pieces[at : at + length]
        senses = _VOCABULARY.get(" ".join(piece.folded for piece in entry))
        if senses and not any("," in piece.gap for piece in entry[1:]):
            yield length, senses


def _splits_an_entry(pieces: list[_Piece], cut: int) -> bool:
    """Whether the piece after the cut means something only together with the piece before it."""
    return not any(_entries_at(pieces, cut)) and any(length > 1 for length, _ in _entries_at(pieces, cut - 1))
