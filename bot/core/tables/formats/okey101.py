"""101 as stored."""

from bot.core.rules.okey101.groups import Group, Kind
from bot.core.rules.okey101.hand import Doubling, Ending, Hand, Outcome, Phase
from bot.core.rules.okey101.match import Match
from bot.core.rules.okey101.moves import Act, Charge, End, Event, Fine, Move, Penalty
from bot.core.rules.okey101.options import Options
from bot.core.rules.okey101.position import LaidOkey, Opening, Way
from bot.core.tables.formats.codecs import FLAG, HEX, INT, many, one_of, optional, record, row
from bot.core.tables.formats.tiles import GROUPS, TILE, TILES

OPTIONS = record(
    Options, hands=INT, rising=FLAG, seats=INT, partners=FLAG, feeding=FLAG, okey_fine=FLAG, two_a_side=FLAG
)
MOVE = row(Move, one_of(Act), optional(TILE), optional(INT), optional(one_of(End)), GROUPS)
FINE = row(Charge, INT, one_of(Fine), INT, TILE, INT)
OUTCOME = record(Outcome, ending=one_of(Ending), winner=optional(INT), doublings=many(one_of(Doubling)))
HAND = record(
    Hand,
    secret=HEX,
    starter=INT,
    indicator=TILE,
    racks=GROUPS,
    stock=TILES,
    piles=GROUPS,
    openings=many(optional(row(Opening, one_of(Way), INT))),
    groups=many(row(Group, one_of(Kind), TILES, TILE, INT)),
    phase=one_of(Phase),
    turn=INT,
    step=INT,
    pending=many(MOVE),
    events=many(row(Event, INT, MOVE, optional(one_of(Penalty)), optional(FINE))),
    outcome=optional(OUTCOME),
    laid_okeys=many(row(LaidOkey, INT, INT)),
)
MATCH = record(
    Match,
    options=OPTIONS,
    hand=HAND,
    scores=many(INT),
    scores_at_deal=many(INT),
    number=INT,
    scored=INT,
    over=FLAG,
)
