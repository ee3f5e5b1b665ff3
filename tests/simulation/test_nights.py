"""Tournaments in the simulation: a kill at every step, and a planted fault for each invariant."""

import asyncio
import re
from dataclasses import replace
from unittest.mock import patch

import pytest

from bot.core.tables import lobby
from bot.core.tournaments import rounds, standings
from bot.core.tournaments.director import Director
from bot.core.tournaments.tournament import Night
from bot.play import herald
from bot.play.actions import organising
from tests.simulation import world as simulation
from tests.simulation.deals import short_hands
from tests.simulation.habits import InTurn
from tests.simulation.planted import Planted, giving, nothing
from tests.simulation.world import act_out

STEPS = (
    "SELECT snapshot || open FROM tournaments"
    " UNION SELECT id FROM tables UNION SELECT 'end' || id FROM matches"
)


async def insist(member, action):
    """Tap again if the bot was down, or was killed before it answered."""
    tally = member.observer.tally
    answered = tally[f"asked {action}"]
    while tally[f"asked {action}"] == answered:
        assert member.now() < 3600
        await member.press(action)


async def gather(world, people, plan):
    """The first of them organises, and is no admin."""
    organiser, *_ = members = world.groups[0].users[1 : 1 + people]
    for member in members:
        await member.open_chat()
    await organiser.say(f"tournament now {plan} classic single hand")
    for member in members:
        await insist(member, "night-join")
    await insist(organiser, "night-start")
    return members


async def play_the_night(world, members):
    async def play(member):
        while not world.observer.tally["nights"]:
            await member.pause()
            member.rack = next((post for post in member.visible() if post.keys[0].surface == "r"), None)
            if member.rack:
                await InTurn(member).move()

    async with asyncio.timeout(3600):
        await asyncio.gather(*map(play, members))
    await asyncio.sleep(130)


async def a_night_with_a_leaver_and_a_meddler(world):
    with short_hands(1):
        _, leaver, withdrawer, meddler, *_ = members = await gather(world, 7, "2 rounds")
        await asyncio.sleep(5)
        await leaver.say("leave", private=True)
        await withdrawer.say("tournament withdraw", private=True)
        await withdrawer.press("night-withdraw")
        await meddler.say("tournament cancel")
        await meddler.press("night-call-off")
        await play_the_night(world, [member for member in members if member is not leaver])


def test_a_kill_at_every_step_loses_nothing():
    """The bot is killed as soon as it has stored any change to the tournament, a new table or a result."""

    async def kill_at_each_step(world):
        seen, disk = set(), world.disk
        while True:
            await asyncio.sleep(0.02 if world.observer.now() < disk.busy_until + 0.1 else 0.2)
            if not disk.sqlite.in_transaction and (steps := set(disk.rows(STEPS)) - seen):
                seen |= steps
                world.observer.tally["kills"] += 1
                world.faults.troubled_until = world.now() + 40
                await world.kill_bot()
                await world.start_bot()

    async def scene(world):
        killer = asyncio.create_task(kill_at_each_step(world))
        with short_hands(1):
            await play_the_night(world, await gather(world, 9, "1 round"))
        killer.cancel()
        assert world.disk.one("SELECT count(*) FROM match_seats WHERE human AND departure IS NULL") == 9 + 4

    with patch.object(simulation, "GROUP_SIZES", (10,)):
        found = act_out(scene)
    assert found.complaints == []
    assert found.tally["kills"] >= 20 and (found.tally["podiums"], found.tally["missed turns"]) == (1, 0)


async def keep_in_memory(director, directed, tournament):
    directed.night = replace(directed.night, tournament=tournament)


def everybody(night):
    return [each.player for each in night.tournament.entrants if not night.away_since(each.player)]


def seat_backwards(*about, seated_whole=lobby.seated_whole):
    table = seated_whole(*about)
    return replace(table, seats=table.seats[::-1])


def sides(change, true_sides=rounds.sides_among):
    return lambda *about: change(true_sides(*about))


PLANTED = (
    Planted("an entry was lost", Director, "_commit", keep_in_memory),
    Planted("not as it was drawn", lobby, "seated_whole", seat_backwards),
    Planted("drawn for two seats", rounds, "sides_among", sides(lambda all: [*all, *all[:1]])),
    Planted("given a bye", rounds, "sides_among", sides(lambda all: all[1:])),
    Planted("no right", organising, "may_manage", giving(True)),
    Planted("without checking in", Night, "present", property(everybody)),
    Planted("seated again unasked", Night, "away_since", nothing),
    Planted("stuck: tournament", rounds, "tick", lambda night, now: night.tournament),
    Planted("wrong winner", standings, "place_points", lambda match, seat: seat.place),
    Planted("never got the podium", herald, "_for_the_group", lambda night: [f"night:{night.tournament.id}"]),
)


def test_the_scene_brings_no_complaint_of_its_own():
    found = act_out(a_night_with_a_leaver_and_a_meddler)
    assert found.complaints == []
    assert [found.tally[it] for it in ("rounds", "absentees", "withdrawals", "podiums")] == [2, 1, 1, 1]


@pytest.mark.parametrize("planted", PLANTED, ids=lambda planted: planted.complaint)
def test_a_planted_fault_is_found(monkeypatch, planted):
    monkeypatch.setattr(planted.where, planted.name, planted.fault)
    found = act_out(a_night_with_a_leaver_and_a_meddler)
    assert re.search(planted.complaint, " ".join(found.complaints))
