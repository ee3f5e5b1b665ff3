"""A tournament as stored text. It shares its version with the tables' format, whose house rules it holds."""

import orjson

from bot.core.tables.formats import VERSION
from bot.core.tables.formats.codecs import FLAG, INT, TEXT, TIME, Malformed, many, one_of, optional, record
from bot.core.tables.formats.current import HOUSE_RULES, NUMBERS
from bot.core.tournaments.tournament import Ending, Entrant, Phase, Plan, Round, Status, Tournament

ENTRANT = record(
    Entrant, player=INT, status=one_of(Status), partner=optional(INT), asked=optional(INT), ready_after=INT
)
TOURNAMENT = record(
    Tournament,
    id=TEXT,
    venue=TEXT,
    club=TEXT,
    organiser=INT,
    plan=record(Plan, rules=HOUSE_RULES, rounds=INT, starts_at=optional(TIME), weekly=FLAG),
    starts_at=TIME,
    phase=one_of(Phase),
    entrants=many(ENTRANT),
    rounds=many(record(Round, tables=many(NUMBERS), busy=NUMBERS, final=FLAG)),
    break_ends_at=TIME,
    moved_on=NUMBERS,
    delayed=FLAG,
    cut_short=FLAG,
    ending=optional(one_of(Ending)),
    empty_before=FLAG,
)


def dump_tournament(tournament: Tournament) -> str:
    return orjson.dumps(TOURNAMENT.write(tournament)).decode()


def load_tournament(version: int, text: str) -> Tournament:
    if version != VERSION:
        raise Malformed(f"unknown format version {version}")
    return TOURNAMENT.read(orjson.loads(text))
