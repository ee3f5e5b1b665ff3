"""What must hold in every state of seeded matches, under random options and partly random play."""

from itertools import islice, pairwise
from random import Random

import pytest

from bot.core.computer import Level, choose
from bot.core.rules.classic.hand import Phase
from bot.core.rules.classic.match import Match
from bot.core.rules.classic.moves import Act, Move
from bot.core.rules.game import Refused
from bot.core.rules.tiles import FULL_SET, Tile
from tests.rules.tables import DRAW, TAKE, random_options, reshuffled, states

MOST_MOVES = 5000


@pytest.fixture(scope="module", params=range(16))
def history(request):
    rng = Random(request.param)

    def careless(view):
        if rng.random() < 0.8 or view.table.phase is Phase.LAST_CHANCE:
            return choose(view, Level.EASY)
        if view.table.phase is Phase.TAKE:
            return rng.choice((DRAW, TAKE))
        return Move(Act.DISCARD, rng.choice(view.rack))

    return list(islice(states(rng, random_options(rng), careless), MOST_MOVES))


def test_the_match_ends(history):
    assert history[-1].over


def test_there_are_always_106_tiles(history):
    for match in history:
        hand = match.hand
        assert sorted(sum(hand.racks + hand.piles, (hand.indicator, *hand.stock))) == sorted(FULL_SET)


def test_scores_only_fall(history):
    for before, after in pairwise(history):
        assert all(new <= old for old, new in zip(before.scores, after.scores, strict=True))


def test_no_view_depends_on_a_hidden_tile(history):
    rng = Random(0)
    for match in history[::3]:
        assert Match.public_view(reshuffled(match, None, rng)) == match.public_view()
        seat = rng.randrange(match.options.seats)
        assert Match.seat_view(reshuffled(match, seat, rng), seat) == match.seat_view(seat)


def test_neither_a_drawn_tile_nor_the_secret_is_public_during_a_hand(history):
    for match in history:
        view = match.public_view()
        assert all(event.tile is None for event in view.events if event.act is Act.DRAW)
        assert (match.hand.secret.hex() in repr(view)) == (view.phase is Phase.OVER)


def test_any_move_by_anyone_is_refused_or_recorded_as_theirs(history):
    rng = Random(0)
    for match in history:
        seat, act = rng.randrange(match.options.seats), rng.choice(list(Act))
        try:
            after = match.play(seat, Move(act, rng.choice([None, *Tile])))
        except Refused:
            continue
        assert after.hand.events[-1][:2] == (seat, act)
        assert seat == match.hand.mover or act is Act.SHOW
