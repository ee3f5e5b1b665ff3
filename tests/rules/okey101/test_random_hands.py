"""What must hold in every state of seeded hands, under random options and partly random play."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from bot.core.computer.okey101.greedy import choose
from bot.core.rules.game import Refused
from bot.core.rules.okey101 import choices
from bot.core.rules.okey101.choices import Aim, Selection
from bot.core.rules.okey101.groups import Kind, read_group
from bot.core.rules.okey101.match import Match
from bot.core.rules.okey101.moves import BACK, DRAW, Act, End, Move, add, lay, swap
from bot.core.rules.okey101.options import Options
from bot.core.rules.okey101.position import Way
from bot.core.rules.records import judge_records, write_record
from bot.core.rules.tiles import FULL_SET, Tile
from bot.core.tables.formats import VERSION, FinishedHand, dump_hand, load_hand
from tests.rules.okey101.referee import all_groups, fines
from tests.rules.okey101.samples import careless

MOST_MOVES = 2000


@pytest.fixture(scope="module", params=range(14))
def history(request):
    random = Random(request.param)
    seats = random.choice((2, 3, 4, 4))
    options = Options(1, random.random() < 0.5, seats, seats == 4 and random.random() < 0.5)
    if request.param % 2:
        options = replace(options, feeding=True, okey_fine=True, two_a_side=True)
    states = [Match.begin(options, random.randbytes(32), random.randrange(seats))]
    while not (match := states[-1]).hand_over and len(states) < MOST_MOVES:
        states.append(match.play(match.mover, careless(random, match.seat_view(match.mover))))
    return states


def test_the_hand_ends(history):
    assert history[-1].hand_over


def test_there_are_always_106_tiles_and_every_group_is_valid(history):
    for match in history:
        hand, view = match.hand, match.seat_view(match.mover)
        racks = [match.seat_view(seat).rack for seat in range(match.options.seats)]
        table = [group.tiles for group in view.position.groups]
        assert sorted(sum((*racks, *table, *view.piles), (hand.indicator, *hand.stock))) == sorted(FULL_SET)
        for group in view.position.groups:
            read = read_group(group.tiles, hand.indicator)
            assert (read.kind, read.points) == (group.kind, group.points)


def test_any_move_is_either_made_or_refused_with_a_code(history):
    random, refused = Random(0), 0
    for match in history:
        tiles = (*match.seat_view(match.mover).rack, Tile.F)
        groups = tuple(
            tuple(random.choices(tiles, k=random.randrange(4))) for _ in range(random.randrange(3))
        )
        tile, at = random.choice((*tiles, None)), random.choice((None, -1, 0, 1, 5, 99))
        move, before = (
            Move(random.choice(list(Act)), tile, at, random.choice((None, *End)), groups),
            hash(match),
        )
        try:
            assert match.play(random.choice((match.mover, 0)), move) != match
        except Refused:
            refused += 1
        assert hash(match) == before
    assert refused


def test_taking_back_restores_the_turn_exactly_but_for_its_step(history):
    for match in history:
        if not match.hand.pending:
            settled = match
        else:
            back = match.play(match.mover, BACK)
            assert back == replace(settled, hand=replace(settled.hand, step=match.step + 1))


def test_every_move_has_a_new_turn_and_step(history):
    assert all((a.turn, a.step) < (b.turn, b.step) for a, b in pairwise(history))


def test_nobody_else_sees_a_move_that_can_be_taken_back_even_if_the_match_ends(history):
    for before, after in pairwise(history):
        if after.hand.pending:
            for seat in set(range(after.options.seats)) - {after.mover}:
                assert after.seat_view(seat) == before.seat_view(seat)
                assert after.ended().seat_view(seat) == before.ended().seat_view(seat)


def test_no_view_depends_on_a_hidden_tile(history):
    random = Random(0)
    for match in history[:-1]:
        hand, seat = match.hand, random.randrange(match.options.seats)
        racks = tuple(rack if at == seat else (Tile.F,) * len(rack) for at, rack in enumerate(hand.racks))
        blanked = replace(match, hand=replace(hand, racks=racks, stock=(Tile.F,) * len(hand.stock)))
        assert blanked.seat_view(seat) == match.seat_view(seat)
        assert hand.secret.hex() not in repr(match.seat_view(seat))
        assert all(event.move == DRAW for event in hand.events if event.move.act is Act.DRAW)


def test_a_record_replays_to_the_same_points(history):
    (verdict,) = judge_records(write_record(history[-1]).splitlines())
    view = history[-1].public_view()
    assert (verdict.winner, verdict.points) == (view.outcome.winner, tuple(s.total for s in view.result))


def test_every_state_is_stored_and_read_back_as_it_was(history):
    for match in history[::5]:
        hand = FinishedHand(match, ())
        assert load_hand(VERSION, dump_hand(hand)) == hand


def test_the_fines_are_the_referees(history):
    match = history[-1]
    charged = [sum(fine.points for fine in score.fines) for score in match.public_view().result]
    assert charged == fines(match.hand, match.options)


def test_the_computer_ends_the_turn_from_wherever_it_stands(history):
    for match in history[:-1:3]:
        after = match
        for _ in range(30):
            if after.turn == match.turn and not after.hand_over:
                after = after.play(after.mover, choose(after.seat_view(after.mover)))
        assert after.turn > match.turn or after.hand_over


def test_every_proposal_can_be_played_and_does_what_it_says(history):
    for match in history:
        view = match.seat_view(match.mover)
        for aim, proposal in choices.proposals(view).items():
            after = match
            for move in proposal.moves:
                after = after.play(view.seat, move)
            position = after.seat_view(view.seat).position
            if aim is Aim.FINISH:
                assert after.hand.outcome.winner == view.seat
            elif aim is Aim.GET_OKEY:
                assert position.rack.count(position.okey) == view.rack.count(position.okey) + 1
            elif aim is Aim.LAY_ALL:
                assert position.owed is None
            else:
                assert (
                    position.opening.size == proposal.size == Selection(view, proposal.moves[0].groups).size
                )
                assert proposal.size <= choices.count(view, Way(aim.removeprefix("open-"))).has


def test_every_legal_table_move_is_offered(history):
    for match in history[::2]:
        view = match.seat_view(match.mover)
        position = view.position
        if not view.may_lay or not position.opening or len(view.rack) > 9:
            continue
        places = [(at, tile) for at in range(len(position.groups)) for tile in set(view.rack)]
        moves = [
            move for at, tile in places for move in (swap(at, tile), *(add(at, tile, end) for end in End))
        ]
        legal = {position.after(move) for move in moves if not position.refusal(move)}
        assert {position.after(move) for move in choices.single_moves(view)} == legal

        def plainly(group):
            return group.tiles if group.kind is Kind.RUN else (group.kind, *sorted(group.tiles))

        layable = (
            tiles for tiles in all_groups(view.rack, position.indicator) if not position.refusal(lay(tiles))
        )
        expected = {plainly(read_group(tiles, position.indicator)) for tiles in layable}
        assert set(map(plainly, Selection(view).candidates())) == expected
