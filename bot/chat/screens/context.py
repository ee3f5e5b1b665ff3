"""What a screen may know about a table, and how it names the people at it."""

from dataclasses import dataclass
from typing import Protocol

from bot.chat.buttons import Row, Surface, keyboard
from bot.chat.platform import Keyboard
from bot.chat.screens.labels import name_in_text
from bot.core.rules.tiles import Groups, Tile
from bot.core.store.results import Departure
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.table import Closure, Presence, Remark
from bot.people.names import COMPUTER_MARK, COMPUTERS
from bot.people.translator import Translator
from bot.render.pictures import Plate, Sitter


class HandView(Protocol):
    """What every game's public view holds."""

    @property
    def number(self) -> int: ...
    @property
    def turn(self) -> int: ...
    @property
    def mover(self) -> int: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def scores_at_deal(self) -> tuple[int, ...]: ...
    @property
    def indicator(self) -> Tile: ...
    @property
    def piles(self) -> Groups: ...
    @property
    def fingerprint(self) -> str: ...
    @property
    def proof(self) -> str | None: ...


@dataclass(frozen=True, slots=True)
class Occupant:
    name: str | None
    """None if no person has the seat; empty if theirs is unknown."""
    presence: Presence = Presence.HERE
    host: bool = False
    waiting: bool = False
    """Their rack cannot reach them until they open the private chat."""
    wants_other_side: bool = False
    expected: str | None = None
    """For whom an empty seat is kept."""
    player: int = 0


@dataclass(frozen=True, slots=True)
class ScreenContext:
    words: Translator
    table: str
    rules: HouseRules
    occupants: tuple[Occupant, ...]
    me: int | None = None
    """The reader's seat, if they have one."""
    private: bool = False
    """The screen is for one person, not the group."""
    solo: bool = False
    alone: bool = False
    room: bool = False
    """Whether a newcomer could have a seat now."""
    latecomers: bool | None = None
    """None at a table that stands in no group."""
    queue: tuple[str, ...] = ()

    dealt: bool = True
    played: bool = True
    hands_ended: int = 0
    paused: bool = False
    allowance: int | None = None
    overdue: bool = False
    covered: tuple[int, ...] = ()
    """The turns of this hand that a computer ended for a person."""
    remarks: tuple[Remark, ...] = ()

    closure: Closure | None = None
    by_vote: bool = False
    places: tuple[int | None, ...] = ()
    departures: tuple[Departure | None, ...] = ()

    @property
    def seats(self) -> list[int]:
        """In the order of play, from the reader's own."""
        count = len(self.occupants)
        return [((self.me or 0) + step) % count for step in range(count)]

    @property
    def hosting(self) -> bool:
        return self.me is not None and self.occupants[self.me].host

    def keyboard(self, *rows: Row, hand: int = 0, turn: int = 0, step: int | None = None) -> Keyboard:
        surface = Surface.RACK if self.private else Surface.BOARD
        return keyboard(*rows, on=surface, table=self.table, hand=hand, turn=turn, step=step)

    def name(self, seat: int) -> str:
        """For text, marked if a computer plays the seat."""
        name = name_in_text(self.bare_name(seat))
        return f"{COMPUTER_MARK} {name}" if self._sitter(seat) is Sitter.COMPUTER else name

    def who_played(self, seat: int, turn: int) -> str:
        """The seat's person, or the computer that played this turn for them."""
        if self.occupants[seat].name is None:
            return self.name(seat)
        name = name_in_text(self.bare_name(seat))
        return self.words("computer-for", name=name) if turn in self.covered else name

    def bare_name(self, seat: int) -> str:
        occupant = self.occupants[seat]
        if occupant.name is not None:
            return occupant.name or self.words("player-number", number=seat + 1)
        return (
            COMPUTERS[self.rules.level][seat] if self.dealt else occupant.expected or self.words("empty-seat")
        )

    def plate(self, seat: int, *, score: int | None = None, lit: bool = False) -> Plate:
        options = self.rules.options
        return Plate(
            name=self.bare_name(seat),
            stand_in=self.words("player-number", number=seat + 1),
            sitter=self._sitter(seat),
            score=score,
            note=self.note(seat),
            lit=lit,
            team=options.side_of(seat) if options.partners else None,
        )

    def note(self, seat: int) -> str:
        occupant = self.occupants[seat]
        if self.departures and (departure := self.departures[seat]):
            return self.words(f"note-{departure}")
        if occupant.presence is Presence.LEFT:
            return self.words("note-left")
        if self.closure:
            return ""
        if occupant.waiting:
            return self.words("note-waiting")
        if occupant.expected is not None:
            return self.words("note-expected")
        if occupant.presence is Presence.AWAY:
            return self.words("note-autopilot")
        return self.words("note-host") if occupant.host and not self.dealt else ""

    def _sitter(self, seat: int) -> Sitter:
        occupant = self.occupants[seat]
        if occupant.name is None:
            return Sitter.COMPUTER if self.dealt else Sitter.NOBODY
        return Sitter.PERSON if occupant.presence is Presence.HERE or self.closure else Sitter.COMPUTER
