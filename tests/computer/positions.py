from bot.core.computer import choose
from tests.rules.tables import discard, played, random_options, staged, states

# Finishes by putting K1 aside, and any of nine faces would leave the okey spare.
WIDE_OKEY_WAIT = "B3 B4 B5 B6 B7 Y4 Y5 Y6 Y7 K6 K7 K8 K9 R5 K1"
SIX_PAIRS = "R1 R1 R9 R9 Y2 Y2 Y13 Y13 K4 K4 B11 B11"


def view_of(match):
    return match.seat_view(match.hand.mover)


def offered(name, rack):
    return played(staged(name, rack), discard(name))


def self_play(rng, level):
    """Each state of a random match in which someone is to move, with the move that `level` makes there."""
    move = None
    for match in states(rng, random_options(rng), lambda _: move):  # noqa: B023 (the latest move is meant)
        if not match.hand.outcome:
            move = choose(view_of(match), level)
            yield match, move
