"""What a screen may know about a table, and how it names the people at it."""

from dataclasses import dataclass

from bot.chat.screens.labels import name_in_text
from bot.core.rules.classic.view import PublicView
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.table import Closure, Presence
from bot.people.names import COMPUTER_MARK, COMPUTERS
from bot.people.translator import Translator
from bot.render.pictures import Plate, Sitter


@dataclass(frozen=True, slots=True)
class Occupant:
    name: str | None
    """None if no person has the seat; empty if theirs is unknown."""
    presence: Presence = Presence.HERE
    host: bool = False
    waiting: bool = False
    """Their rack cannot reach them until they open the private chat."""


@dataclass(frozen=True, slots=True)
class ScreenContext:
    words: Translator
    table: str
    rules: HouseRules
    occupants: tuple[Occupant, ...]
    me: int | None = None
    """The reader's seat; None for the public."""
    view: PublicView | None = None
    closure: Closure | None = None
    places: tuple[int | None, ...] = ()
    solo: bool = False
    paused: bool = False
    allowance: int | None = None

    @property
    def seats(self) -> list[int]:
        """In the order of play, from the reader's own."""
        count = len(self.occupants)
        return [((self.me or 0) + step) % count for step in range(count)]

    def name(self, seat: int) -> str:
        """For text, marked if a computer plays the seat."""
        name = name_in_text(self._bare_name(seat))
        return f"{COMPUTER_MARK} {name}" if self._sitter(seat) is Sitter.COMPUTER else name

    def plate(self, seat: int, *, score: int | None = None, lit: bool = False) -> Plate:
        options = self.rules.options
        return Plate(
            name=self._bare_name(seat),
            stand_in=self.words("player-number", number=seat + 1),
            sitter=self._sitter(seat),
            score=score,
            note=self.note(seat),
            lit=lit,
            team=options.side_of(seat) if options.partners else None,
        )

    def note(self, seat: int) -> str:
        occupant = self.occupants[seat]
        if occupant.presence is Presence.LEFT:
            return self.words("note-left")
        if self.closure:
            return ""
        if occupant.waiting:
            return self.words("note-waiting")
        if occupant.presence is Presence.AWAY:
            return self.words("note-autopilot")
        return self.words("note-host") if occupant.host and self.view is None else ""

    def _bare_name(self, seat: int) -> str:
        name = self.occupants[seat].name
        if name is not None:
            return name or self.words("player-number", number=seat + 1)
        return COMPUTERS[self.rules.level][seat] if self.view or self.places else self.words("empty-seat")

    def _sitter(self, seat: int) -> Sitter:
        occupant = self.occupants[seat]
        if occupant.name is None:
            return Sitter.COMPUTER if self.view or self.places else Sitter.NOBODY
        return Sitter.PERSON if occupant.presence is Presence.HERE or self.closure else Sitter.COMPUTER
