"""A review as compressed JSON, with tiles and moves written as in a record."""

import json
import zlib
from typing import Any

from bot.core.review.reasons import Reason, Why
from bot.core.review.review import Decision, Prospect, Review
from bot.core.rules.game import GameName
from bot.core.rules.notation import read_tiles, write_tiles
from bot.core.rules.records.moves import read_moves, write_moves
from bot.core.rules.tiles import Tile

_VERSION = 1


def dump_review(review: Review) -> bytes:
    decisions = [
        (
            *(each.seat, each.turn, each.step, each.end, each.loss),
            write_tiles(each.rack),
            None if each.offer is None else each.offer.name,
            write_moves(review.game, each.played),
            write_moves(review.game, each.best),
            each.reason and (*each.reason[:3], write_tiles(each.reason.tiles), each.reason.with_pairs),
        )
        for each in review.decisions
    ]
    heading = _VERSION, review.game, review.indicator.name, review.luck, review.spread, review.judged
    return zlib.compress(json.dumps((*heading, decisions, review.prospects), separators=(",", ":")).encode())


def load_review(stored: bytes) -> Review:
    _, name, indicator, luck, spread, judged, decisions, prospects = json.loads(zlib.decompress(stored))
    game = GameName(name)
    return Review(
        game,
        Tile[indicator],
        tuple(luck),
        tuple(spread),
        tuple(judged),
        tuple(_decision(game, fields) for fields in decisions),
        tuple(Prospect(step, tuple(points)) for step, points in prospects),
    )


def _decision(game: GameName, fields: list[Any]) -> Decision:
    seat, turn, step, end, loss, rack, offer, played, best, reason = fields
    return Decision(
        *(seat, turn, step, end, loss),
        read_tiles(rack),
        offer and Tile[offer],
        read_moves(game, played),
        read_moves(game, best),
        reason and Reason(Why(reason[0]), reason[1], reason[2], read_tiles(reason[3]), reason[4]),
    )
