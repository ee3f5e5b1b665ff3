"""What a reader may know about a table, and what the people at it are called."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from bot.core.computer import Level
from bot.core.store.archive import PastMatch
from bot.core.store.results import Departure, Worth
from bot.core.tables import lobby, seating, turns
from bot.core.tables.formats import load_rules
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.policy import Event
from bot.core.tables.results import departures, places, worth_so_far
from bot.core.tables.table import Closure, Home, Presence, Remark, Table
from bot.people.accounts import Account
from bot.people.names import COMPUTER_MARK, GUEST_MARK, Sitter, name_in_text, names_apart
from bot.people.translator import Translator


@dataclass(frozen=True, slots=True)
class Occupant:
    name: str | None
    """None if no person has the seat."""
    presence: Presence = Presence.HERE
    host: bool = False
    waiting: bool = False
    """Their rack cannot reach them until they open the private chat."""
    wants_other_side: bool = False
    expected: str | None = None
    """For whom an empty seat is kept."""
    player: int = 0
    guest: bool = False
    """They are marked as one, since the name that they typed stands beside a member's."""
    late: bool = False
    computer: str = ""
    """What the seat's computer is called, if no person has it."""

    @property
    def on_autopilot(self) -> bool:
        return self.presence is Presence.AWAY

    @property
    def has_left(self) -> bool:
        return self.presence is Presence.LEFT


@dataclass(frozen=True, slots=True)
class TableContext:
    words: Translator
    table: str
    rules: HouseRules
    occupants: tuple[Occupant, ...]
    me: int | None = None
    """The reader's seat, if they have one."""
    private: bool = False
    """The screen is for one person, not the group."""
    event: Event | None = None
    solo: bool = False
    alone: bool = False
    room: bool = False
    """Whether a newcomer could have a seat now."""
    latecomers: bool | None = None
    """None at a table that stands in no group."""
    queue: tuple[str, ...] = ()
    askers: Mapping[int, str] = field(default_factory=dict)
    """The names of those who have asked for a seat."""

    dealt: bool = True
    played: bool = True
    hands_ended: int = 0
    paused: bool = False
    allowance: int | None = None
    overdue: bool = False
    covered: tuple[int, ...] = ()
    """The turns of this hand that a computer ended for a person."""
    remarks: tuple[Remark, ...] = ()

    worth: Worth = Worth.NO_RIVAL
    closure: Closure | None = None
    by_vote: bool = False
    places: tuple[int | None, ...] = ()
    departures: tuple[Departure | None, ...] = ()

    @classmethod
    def of(
        cls,
        table: Table,
        accounts: Mapping[int, Account],
        words: Translator,
        reader: int | None,
        *,
        waiting: Callable[[int], bool],
        muted: bool,
        queue: Sequence[int] = (),
    ) -> Self:
        """For one reader, or for a group."""
        ended = table.match is not None and table.closure is not None

        def name(player: int) -> str:
            return accounts[player].name if player in accounts else words("former-player")

        queued = queue if table.home is Home.GROUP else ()
        has_members = any(seat.player is not None and not seat.mere_guest for seat in table.seats)
        occupants = (
            Occupant(
                name(seat.player),
                seat.presence,
                host=seat.player == table.host,
                waiting=waiting(seat.player),
                wants_other_side=seat.wants_other_side,
                player=seat.player,
                guest=seat.mere_guest and has_members,
                late=seat.late,
            )
            if seat.player is not None
            else Occupant(None, expected=name(seat.kept_for) if seat.kept_for in table.expected else None)
            for seat in table.seats
        )
        return cls(
            words=words,
            table=table.id,
            rules=table.rules,
            occupants=_named_apart(occupants, table.rules.level, words),
            me=None if reader is None else table.find(reader),
            private=reader is not None,
            dealt=table.match is not None,
            played=table.progress.played,
            hands_ended=table.progress.hands_ended,
            worth=worth_so_far(table),
            closure=table.closure,
            by_vote=table.vote is not None and table.vote.carried,
            places=places(table) if ended else (),
            departures=departures(table) if ended else (),
            event=table.event,
            solo=table.solo,
            alone=table.alone,
            paused=table.paused,
            allowance=table.allowance,
            overdue=table.timer.overdue,
            covered=turns.covered(table),
            remarks=() if muted else table.remarks,
            room=bool(lobby.free_seats(table)) if table.in_lobby else not seating.why_not_sit(table, None),
            latecomers=table.door.latecomers if table.public else None,
            askers={it.player: _marked(name(it.player), it.guest) for it in table.door.requests},
            queue=tuple(name_in_text(name(player)) for player in queued if player not in table.expected),
        )

    @classmethod
    def of_past(cls, match: PastMatch, words: Translator, reader: int | None) -> Self:
        result, rules = match.result, load_rules(match.result.rules)
        occupants = (
            Occupant(words("former-player") if name is None else name) if seat.human else Occupant(None)
            for seat, name in zip(result.seats, match.names, strict=True)
        )
        return cls(
            words,
            result.id,
            rules,
            _named_apart(occupants, rules.level, words),
            me=None if reader is None else match.seat_of(reader),
            private=reader is not None,
            worth=result.worth,
            closure=Closure(result.closure),
            places=tuple(seat.place for seat in result.seats),
            departures=tuple(seat.departure for seat in result.seats),
        )

    @property
    def seats(self) -> list[int]:
        """In the order of play, from the reader's own."""
        count = len(self.occupants)
        return [((self.me or 0) + step) % count for step in range(count)]

    @property
    def daily(self) -> bool:
        """Whether it is the live table of a try at the daily deal."""
        return self.event is not None and self.event.policy.duplicate

    @property
    def hosting(self) -> bool:
        return self.me is not None and self.occupants[self.me].host

    def name(self, seat: int) -> str:
        """For text, marked if a guest has the seat or a computer plays it."""
        name = self._in_text(seat)
        return f"{COMPUTER_MARK} {name}" if self.by_computer(seat) else name

    def by_computer(self, seat: int) -> bool:
        occupant = self.occupants[seat]
        if occupant.name is None:
            return self.dealt
        return occupant.presence is not Presence.HERE and not self.closure

    def who_played(self, seat: int, turn: int) -> str:
        """The seat's person, or the computer that played this turn for them."""
        if self.occupants[seat].name is None:
            return self.name(seat)
        name = self._in_text(seat)
        return self.words("computer-for", name=name) if turn in self.covered else name

    def bare_name(self, seat: int) -> str:
        occupant = self.occupants[seat]
        if occupant.name is not None:
            return occupant.name
        return occupant.computer if self.dealt else occupant.expected or self.words("empty-seat")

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
        if occupant.host and not self.dealt:
            return self.words("note-host")
        return self.words("note-guest") if occupant.guest else ""

    def _in_text(self, seat: int) -> str:
        return _marked(self.bare_name(seat), self.occupants[seat].guest)


def _marked(name: str, guest: bool) -> str:
    return f"{GUEST_MARK} {name_in_text(name)}" if guest else name_in_text(name)


def _named_apart(occupants: Iterable[Occupant], level: Level, words: Translator) -> tuple[Occupant, ...]:
    """Give every seat a name, and one that looks like no other seat's."""
    seated = tuple(occupants)
    sitters = tuple(
        None
        if each.name is None
        else Sitter(each.name or words("player-number", number=at), each.guest, each.late)
        for at, each in enumerate(seated, 1)
    )
    return tuple(
        replace(each, computer=name) if each.name is None else replace(each, name=name)
        for each, name in zip(seated, names_apart(sitters, level), strict=True)
    )
