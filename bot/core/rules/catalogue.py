"""The one list of house rules.

The typed parser, Discord's options, the settings page, the rules in words and a record's `options:` are all
built from it. A rule's sentences are phrases named after its key, in `house_rules.ftl`.
"""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from bot.core.rules.classic.options import HANDS_RANGE, POINTS_RANGE, SEATS_RANGE
from bot.core.rules.game import GameName

CLOCKS = (30, 60, 120, None)
_BOTH, _CLASSIC, _101 = tuple(GameName), (GameName.CLASSIC,), (GameName.OKEY101,)


class Topic(StrEnum):
    """A part of the settings page."""

    MATCH = "match"
    SCORING = "scoring"
    PLAY = "play"


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    """A house rule. One with neither `numbers` nor `choices` is a switch, which is on or off."""

    key: str
    """Its name in buttons and phrases, and as a Discord option."""
    english: str
    """The names that people type for it, parted by commas. The bot uses the first."""
    turkish: str
    without: str = ""
    """Turkish words that turn it off."""
    games: tuple[GameName, ...] = _BOTH
    topic: Topic = Topic.SCORING
    numbers: Collection[int] = ()
    choices: tuple[str, ...] = ()
    field: str = ""
    """Its field in the game's `Options` or in `HouseRules`, where that differs from the key."""
    in_records: str = ""
    """What a hand record says when this switch is not at its default."""
    worth_saying: tuple[bool, ...] = (True,)
    """The positions of this switch that a table's summary mentions."""
    turkish_option: str = ""
    """Its name as a Discord option in Turkish, where that is not its first Turkish name."""
    needs: "Rule | None" = None
    """Another switch, without which this one has no effect."""

    @property
    def is_switch(self) -> bool:
        return not (self.numbers or self.choices)

    @property
    def can_be_off(self) -> bool:
        return self.is_switch or "off" in self.choices

    @property
    def attribute(self) -> str:
        return self.field or self.key

    def name_in(self, language: str) -> str:
        return (self.turkish if language == "tr" else self.english).partition(",")[0]

    def is_on(self, holder: object) -> bool:
        """Whether this switch has effect in the options or house rules that hold its field."""
        return bool(getattr(holder, self.attribute)) and (self.needs is None or self.needs.is_on(holder))


GAME = Rule("game", "game", "oyun", topic=Topic.MATCH, choices=_BOTH)
POINTS = Rule("points", "points, point, pts", "puan, sayı", "", _CLASSIC, Topic.MATCH, POINTS_RANGE)
HANDS = Rule(
    "hands", "hands, hand, rounds, round", "el", topic=Topic.MATCH, numbers=range(1, HANDS_RANGE.stop)
)
SINGLE = Rule("single", "single hand, single", "tek el, tekel", topic=Topic.MATCH, turkish_option="tekel")
SEATS = Rule(
    "seats", "seats, seat, players, player, people", "kişi, oyuncu", topic=Topic.MATCH, numbers=SEATS_RANGE
)
PARTNERS = Rule(
    "partners",
    "partners, partner, teams",
    "eşli, eş",
    "tekli, eşsiz, tek",
    topic=Topic.MATCH,
    in_records="partners",
)
CLOCK = Rule(
    "clock",
    "clock, time, timer",
    "süre",
    "süresiz",
    topic=Topic.PLAY,
    numbers=tuple(filter(None, CLOCKS)),
    choices=tuple(str(seconds or "off") for seconds in CLOCKS),
)
INDICATOR = Rule(
    "indicator",
    "indicator, showing",
    "gösterge",
    "göstergesiz",
    _CLASSIC,
    field="showing",
    in_records="no showing",
    worth_saying=(True, False),
)
COLOURED = Rule(
    "coloured",
    "coloured, colored, colours, colors",
    "renkli, renk",
    "renksiz",
    _CLASSIC,
    in_records="no coloured",
)
WHOLE_HAND = Rule(
    "wholehand",
    "whole hand coloured, whole hand colored, coloured whole hand, colored whole hand, whole hand, wholehand",
    "tam renkli, tamrenkli, tüm el renkli, bütün el renkli",
    games=_CLASSIC,
    field="coloured_hand",
    in_records="coloured hand",
    turkish_option="tamrenkli",
    needs=COLOURED,
)
STACKED = Rule("stacked", "stacked", "katlamalı, katlama", "katlamasız", _CLASSIC, in_records="stacked")
"""Turkish has one word for this and for `RISING`, so at a table of 101 it is read as that."""
RISING = Rule("rising", "rising", "artırmalı", games=_101, in_records="rising")
PLAY_OFF = Rule(
    "playoff",
    "play-off, play-offs, playoff, playoffs, tie-break, tiebreak",
    "uzatma, uzatmalı",
    "uzatmasız",
    _CLASSIC,
    field="play_off",
    worth_saying=(False,),
)
LEVEL = Rule(
    "level",
    "level, computers, computer, bots",
    "seviye, bilgisayar, bot",
    topic=Topic.PLAY,
    choices=("easy", "normal", "hard"),
)
HINTS = Rule(
    "hints",
    "hints, hint",
    "ipucu, ipuçlu, ipuçları",
    "ipucusuz, ipuçsuz",
    topic=Topic.PLAY,
    worth_saying=(False,),
)

RULES = (
    *(GAME, POINTS, HANDS, SINGLE, SEATS, PARTNERS, CLOCK),
    *(INDICATOR, COLOURED, WHOLE_HAND, STACKED, PLAY_OFF, RISING),
    Rule(
        "feeding",
        "feeding, feeding fine, feeding penalty",
        "açtırma cezası, açtırma cezalı, açtırma, el açtırma cezası",
        "açtırmasız, açtırma cezasız",
        _101,
        in_records="feeding",
    ),
    Rule(
        "okey_fine",
        "okey fine, okey fines, okey penalty, okeyfine",
        "okey cezası, okey cezalı, okeycezası, okey alma cezası, okey çalma cezası",
        "okey cezasız",
        _101,
        in_records="okey fine",
    ),
    Rule(
        "two_a_side",
        "two a side, 2 a side, two per side, 2 per side, twoaside",
        "işleme sınırı, işleme sınırlı, sınırlı işleme",
        "işleme sınırsız, sınırsız işleme",
        _101,
        in_records="two a side",
    ),
    *(LEVEL, HINTS),
)


def rules_of(game: GameName) -> list[Rule]:
    return [rule for rule in RULES if game in rule.games]
