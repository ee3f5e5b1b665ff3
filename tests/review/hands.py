"""Hands under random rules and scores, with moves that no computer would make."""

from dataclasses import replace
from functools import cache
from random import Random

from bot.core.computer import Level, choose
from bot.core.review import review_moves
from bot.core.rules.classic.match import Match
from bot.core.rules.classic.moves import Act, Move
from bot.core.rules.records import judge_records
from bot.core.rules.records.moves import moves_in
from bot.core.rules.records.standing import match_at_deal
from tests.computer.positions101 import careless_hand
from tests.rules.records import record
from tests.rules.tables import DRAW, LACKS_K13, TAKE, random_options

LACKS_A_PAIR = "R1 R1 R9 R9 Y2 Y2 Y13 Y13 K3 K3 K9 K9 B11 B12 B9"
THROWN_FINISH = record(
    "1 discard B9; 2 draw; 2 discard K13", LACKS_A_PAIR, LACKS_K13, stock="K13", seats=2, game="classic"
)


@cache
def careless_classic(seed):
    """Each state of a hand, which is cut short if it lasts long."""
    random = Random(seed)
    match = Match.begin(random_options(random), random.randbytes(32), 0)
    scores = tuple(random.randint(3, 20) for _ in match.scores)
    states = [replace(match, scores=scores, scores_at_deal=scores) if match.options.points else match]
    while not (match := states[-1]).hand_over and match.turn < 14:
        view = match.seat_view(match.mover)
        move = choose(view, Level.EASY)
        if random.random() < 0.25 and move.act in (Act.DRAW, Act.TAKE):
            move = random.choice((DRAW, TAKE))
        elif random.random() < 0.25 and move.act is Act.DISCARD:
            move = Move(Act.DISCARD, random.choice(view.rack))
        states.append(match.play(match.mover, move))
    return [*states[:-1], match.ended() if not match.hand_over else match]


def careless(game, seed):
    return careless_classic(seed) if game == "classic" else careless_hand(seed)


def reviewed(lines, covered=()):
    (verdict,) = judge_records(lines)
    assert verdict.record, verdict.error
    return review_moves(match_at_deal(verdict.record), list(moves_in(verdict.record)), covered)
