"""The current format. Any change to a key or a value here needs a new version and an upgrade."""

from dataclasses import dataclass

from bot.core.computer import Level
from bot.core.rules.game import Game, GameName
from bot.core.store.results import Worth
from bot.core.tables.formats import classic, okey101
from bot.core.tables.formats.codecs import FLAG, INT, TEXT, TIME, many, one_of, optional, record, tagged
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.policy import Event, Policy
from bot.core.tables.table import (
    Closure,
    Door,
    Home,
    HostWait,
    Presence,
    Progress,
    Remark,
    Seat,
    SeatRequest,
    Table,
    Timer,
    Vote,
)


@dataclass(frozen=True, slots=True)
class FinishedHand:
    match: Game
    """As it stood when this hand ended."""
    covered: tuple[int, ...]
    """The turns that a computer ended for a person."""


OPTIONS = tagged(
    lambda options: options.game, {GameName.CLASSIC: classic.OPTIONS, GameName.OKEY101: okey101.OPTIONS}
)
MATCH = tagged(
    lambda match: match.options.game, {GameName.CLASSIC: classic.MATCH, GameName.OKEY101: okey101.MATCH}
)
NUMBERS = many(INT)

HOUSE_RULES = record(HouseRules, options=OPTIONS, clock=optional(INT), level=one_of(Level), hints=FLAG)
REMEMBERED = many(HOUSE_RULES)
FINISHED_HAND = record(FinishedHand, match=MATCH, covered=NUMBERS)
SEAT = record(
    Seat,
    player=optional(INT),
    presence=one_of(Presence),
    invited=FLAG,
    guest=FLAG,
    regular=FLAG,
    outsider=FLAG,
    counts_it=FLAG,
    late=FLAG,
    kept_for=optional(INT),
    kept_until=optional(TIME),
    wants_other_side=FLAG,
    missed=INT,
    out_of_sight=FLAG,
    ready=FLAG,
    own_turns=INT,
    covered_turns=INT,
    spoke_at=optional(TIME),
    called_vote=FLAG,
)
VOTE = record(Vote, by=INT, ends_at=optional(TIME), yes=NUMBERS, no=NUMBERS, carried=FLAG)
REQUEST = record(
    SeatRequest, player=INT, owner=optional(INT), guest=FLAG, yes=NUMBERS, refused=FLAG, due=FLAG
)
DOOR = record(
    Door,
    removed=NUMBERS,
    latecomers=FLAG,
    latecomers_from_hand=INT,
    passed_over=NUMBERS,
    requests=many(REQUEST),
    called=FLAG,
)
EVENT = record(
    Event,
    id=TEXT,
    policy=one_of(Policy),
    ends_at=TIME,
    round=INT,
    number=INT,
    more_to_come=FLAG,
    hurried=FLAG,
)
TABLE = record(
    Table,
    id=TEXT,
    venue=TEXT,
    host=INT,
    rules=HOUSE_RULES,
    seats=many(SEAT),
    active_at=TIME,
    home=one_of(Home),
    parked=FLAG,
    event=optional(EVENT),
    rematch_of=optional(TEXT),
    host_wait=optional(record(HostWait, since=TIME, over=FLAG)),
    door=DOOR,
    watchers=NUMBERS,
    match=optional(MATCH),
    worth=optional(one_of(Worth)),
    progress=record(Progress, played=FLAG, hands_ended=INT, covered=NUMBERS),
    timer=record(Timer, began=TIME, deadline=optional(TIME), seen=FLAG, covered=FLAG, overdue=FLAG),
    remarks=many(record(Remark, seat=INT, phrase=TEXT, turns_left=INT)),
    vote=optional(VOTE),
    closure=optional(one_of(Closure)),
    stopped_by=optional(INT),
)
