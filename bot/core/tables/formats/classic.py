"""Classic Okey as stored."""

from bot.core.rules.classic.hand import Ending, Hand, Outcome, Phase
from bot.core.rules.classic.match import Match
from bot.core.rules.classic.moves import Act, Event
from bot.core.rules.classic.options import Options
from bot.core.rules.classic.solver import Finish, Kind
from bot.core.tables.formats.codecs import FLAG, HEX, INT, many, one_of, optional, record, row
from bot.core.tables.formats.tiles import GROUPS, TILE, TILES

OPTIONS = record(
    Options,
    points=optional(INT),
    showing=FLAG,
    coloured=FLAG,
    stacked=FLAG,
    seats=INT,
    partners=FLAG,
    hands=optional(INT),
    coloured_hand=FLAG,
    play_off=FLAG,
)
FINISH = record(Finish, kind=one_of(Kind), groups=GROUPS, aside=TILE, with_okey=FLAG)
OUTCOME = record(Outcome, ending=one_of(Ending), winner=optional(INT), finish=optional(FINISH))
HAND = record(
    Hand,
    secret=HEX,
    starter=INT,
    indicator=TILE,
    racks=GROUPS,
    stock=TILES,
    piles=GROUPS,
    may_show=optional(INT),
    phase=one_of(Phase),
    turn=INT,
    events=many(row(Event, INT, one_of(Act), optional(TILE))),
    outcome=optional(OUTCOME),
)
MATCH = record(
    Match,
    options=OPTIONS,
    hand=HAND,
    scores=many(INT),
    scores_at_deal=many(INT),
    number=INT,
    over=FLAG,
    play_offs=INT,
)
