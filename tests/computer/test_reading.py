"""What classic's hard makes of the others' takes and discards, and what the score makes a hand worth."""

from dataclasses import replace

import pytest

from bot.core.computer import Level, choose
from bot.core.computer.classic.position import Position
from bot.core.computer.classic.reading import Reading
from bot.core.computer.classic.stakes import Stakes
from bot.core.rules.classic.melds import ONE
from bot.core.rules.classic.moves import Act, Event
from bot.core.rules.notation import read_tiles
from bot.core.rules.tiles import Tile
from tests.computer.positions import view_of
from tests.rules.tables import DRAW, TAKE, discard, played, staged

TWO_SPARE = "B1 B2 B3 B4 B5 K1 Y1 R1 Y11 Y12 Y13 R11 R12 K7 Y6"
"""It lacks one tile whether K7 goes or Y6."""


def seen(*deeds, rack=TWO_SPARE, **table):
    """Seat 0's view in the sixth round. Each deed is a seat, an act and its tiles."""
    view = view_of(staged(rack, **table))
    events = [Event(seat, act, tile) for seat, act, tiles in deeds for tile in read_tiles(tiles)]
    return replace(view, table=replace(view.table, events=tuple(events), turn=20, stock=32))


def reading(*deeds):
    return Reading(Position.of(seen(*deeds)))


def test_each_other_seat_is_remembered_by_what_it_took_passed_over_and_dropped():
    match = played(
        staged("K1", "Y2", "B3", stock="R9"), discard("K1"), TAKE, discard("Y2"), DRAW, discard("B3")
    )
    first, second, third = Position.of(match.seat_view(0)).others
    assert first == (True, [ONE[Tile.K1]], [ONE[Tile.Y2]], [])
    assert second == (True, [], [ONE[Tile.B3]], [ONE[Tile.Y2]])
    assert third == (True, [], [], [])


def test_a_tile_next_to_one_that_was_taken_is_less_likely_to_come_and_to_one_dropped_more():
    took, blank, dropped = (
        reading(*deeds).supply().drawn[ONE[Tile.K9]]
        for deeds in ([(2, Act.TAKE, "K10")], [], [(2, Act.DISCARD, "K10")])
    )
    assert took < blank < dropped


def test_only_the_next_players_deeds_make_a_discard_safe():
    blank, face = reading().harm(ONE[Tile.K7]), ONE[Tile.K7]
    assert reading((1, Act.DISCARD, "K7")).harm(face) < blank / 4
    assert reading((2, Act.DISCARD, "K7")).harm(face) > blank / 2
    assert reading((1, Act.TAKE, "K8")).harm(face) > blank


@pytest.mark.parametrize(("wanted", "safe"), [("K8 K6", Tile.Y6), ("Y7 Y5", Tile.K7)])
def test_hard_holds_back_what_the_next_player_is_collecting(wanted, safe):
    assert choose(seen((1, Act.TAKE, wanted)), Level.HARD).tile is safe


def test_a_rival_who_takes_much_is_feared_but_a_partner_is_not():
    def survives(*deeds, **table):
        return Reading(Position.of(seen((2, Act.DISCARD, "R2 R3 R7 R8 R9 K13"), *deeds, **table))).survives()

    taking = (2, Act.TAKE, "B9 B10 K4")
    assert survives(taking) < survives() < survives(partners=True) == survives(taking, partners=True)


def test_pairs_count_for_more_only_when_their_points_matter():
    assert Stakes.of(seen()).pairs == pytest.approx(1.75)
    assert Stakes.of(seen(points=None)).pairs == Stakes.of(seen(scores=(9, 9, 2, 9))).pairs == 1


def test_feeding_the_next_player_costs_more_with_a_partner_or_when_they_lead():
    assert Stakes.of(seen()).others == Stakes.of(seen(scores=(9, 9, 14, 9))).others == 0
    assert Stakes.of(seen(partners=True)).others > Stakes.of(seen(scores=(9, 14, 9, 9))).others > 0
