"""A tournament with its people's names and its club's time, from which its pages are written."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, tzinfo

from babel.dates import format_datetime

from bot.core.tournaments.standings import Standing
from bot.core.tournaments.tournament import COMPUTER, Night, Side, Tournament
from bot.people.names import COMPUTER_MARK, name_in_text
from bot.people.translator import Translator

NAME_IN_LIST = 16
"""UTF-16 units, as platforms count. Sixty-four such names fit one message on every platform."""


@dataclass(frozen=True, slots=True)
class NightView:
    night: Night
    standings: tuple[Standing, ...]
    names: Mapping[int, str]
    """Of those who have not been forgotten."""
    unreachable: frozenset[int]
    """Those whose private chat is not known to take messages."""
    club: str
    """Its title."""
    zone: tzinfo
    has_page: bool
    """Whether the web page is served."""

    @property
    def tournament(self) -> Tournament:
        return self.night.tournament

    @property
    def id(self) -> str:
        return self.tournament.id

    def bare_name(self, words: Translator, player: int) -> str:
        return self.names.get(player, words("former-player")) or words("player-number", number=player)

    def name(self, words: Translator, player: int, longest: int = NAME_IN_LIST) -> str:
        if player == COMPUTER:
            return COMPUTER_MARK
        name = self.bare_name(words, player)
        kept = name.encode("utf-16-le")[: 2 * longest].decode("utf-16-le", errors="ignore")
        return name_in_text(name if kept == name else f"{kept[:-1]}…")

    def listed(self, words: Translator, players: Iterable[int]) -> str:
        return ", ".join(self.name(words, player) for player in players)

    def side(self, words: Translator, side: Side, longest: int = NAME_IN_LIST) -> str:
        padded = (*side, COMPUTER)[: 1 + self.tournament.partners]
        return " & ".join(self.name(words, player, longest) for player in padded)

    def table(self, words: Translator, seats: tuple[int, ...]) -> str:
        if not self.tournament.partners:
            return self.listed(words, seats)
        return " – ".join(" & ".join(self.name(words, it) for it in seats[at::2]) for at in (0, 1))

    def standing_of(self, player: int) -> Standing | None:
        return next((each for each in self.standings if player in each.side), None)

    def starts(self, words: Translator, pattern: str = "night-date-full") -> str:
        return moment_in_words(words, self.tournament.starts_at, self.zone, pattern)


def moment_in_words(words: Translator, moment: float, zone: tzinfo, pattern: str = "night-date-full") -> str:
    """`pattern` names a phrase that is a date format."""
    return format_datetime(datetime.fromtimestamp(moment, zone), words(pattern), locale=words.language)
