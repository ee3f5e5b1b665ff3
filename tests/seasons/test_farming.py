"""Two friends try each cheap way to the top, in a club of twelve that plays honestly for a month."""

from random import Random

import pytest

from bot.core.computer import Level
from bot.core.rules.game import GameName
from bot.core.store.archive import Archive
from bot.core.store.seasons import Season, Seasons
from bot.core.tables.table import Presence, Seat
from tests.seasons.club import ISTANBUL, Played, at, duel

FRIENDS, WHEN = (13, 14), at("2027-01-15")
HONEST_MATCHES, FARMED_MATCHES = 45, 40


def gives_up(winner, loser):
    return Played([Seat(winner), Seat(loser, Presence.LEFT)], [1, 0], WHEN, finished=False)


def with_guests(winner, loser):
    friends = [Seat(winner, counts_it=True), Seat(loser, counts_it=True)]
    return Played([*friends, Seat(15, guest=True), Seat(16, guest=True)], [3, 2, 1, 0], WHEN, hands=1)


SCHEMES = {
    "giving up": gives_up,
    "single hands": lambda *friends: duel(*friends, WHEN, hands=1),
    "easy computers": lambda *friends: Played(
        [*map(Seat, friends), Seat(), Seat()], [3, 2, 1, 0], WHEN, hands=1, level=Level.EASY
    ),
    "own guests": with_guests,
}


async def tops(database, scheme, *, in_turns):
    """Whether a friend leads the season, and the ratings."""
    chance = Random(1)
    for _ in range(HONEST_MATCHES):
        players = chance.sample(range(1, 13), 4)
        merits = [round(chance.gauss(player, 8) * 100) for player in players]
        await Played(list(map(Seat, players)), merits, WHEN).store(database)
    for number in range(FARMED_MATCHES):
        await SCHEMES[scheme](*FRIENDS[:: -1 if in_turns and number % 2 else 1]).store(database)
    leader, *_ = await Seasons(database, str(ISTANBUL)).standings(Season("1", GameName.CLASSIC, "2027-01"))
    best, *_ = await Archive(database).leaders("1", GameName.CLASSIC, WHEN)
    return leader.player in FRIENDS, best.name in [f"Player {friend}" for friend in FRIENDS]


@pytest.mark.parametrize("scheme", SCHEMES)
async def test_taking_turns_tops_neither_the_season_nor_the_ratings(database, scheme):
    assert await tops(database, scheme, in_turns=True) == (False, False)


@pytest.mark.parametrize("scheme", SCHEMES)
async def test_a_friend_who_always_loses_puts_nobody_on_top_either(database, scheme):
    assert await tops(database, scheme, in_turns=False) == (False, False)
