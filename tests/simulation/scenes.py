"""Short scripts for the simulation's own people, for what random play takes long to come upon."""

import asyncio
from random import Random

from tests.simulation.clubs import InTheClub, listen_for_calls
from tests.simulation.deals import short_hands
from tests.simulation.guests import Guest
from tests.simulation.habits import AnyTime, InTurn, next_move
from tests.simulation.pages import OnPage
from tests.support.web import hello_for


async def seat(world, rules, people, *, deal=True, first=1):
    """Members of the first group, whose admin is number 0. The first of them is the host."""
    host, *others = members = world.groups[0].users[first : first + people]
    for member in members:
        await member.open_chat()
    await host.say(f"start {rules}")
    for member in others:
        await member.press("join")
    if deal:
        await host.press("start")
    await asyncio.sleep(10)
    return members


async def play(members, until):
    for _ in range(300):
        if until():
            return
        for member in members:
            await member.pause()
            await InTurn(member).move()


async def mover_among(members):
    observer = members[0].observer
    while (awaited := observer.seat_of(members[0]).awaited) is None:  # noqa: ASYNC110
        await asyncio.sleep(1)
    return observer.user(awaited)


async def invite_a_guest(world, host):
    await host.press("invite")
    await host.pause()
    guest = Guest(world, None)
    await guest.open_page(**hello_for(world.invitations.links[-1]))
    return guest


async def nobody_moves(world):
    await seat(world, "classic 2 seats 30 s", 2)
    await asyncio.sleep(200)


async def a_latecomer_and_silence(world):
    await mover_among(await seat(world, "classic 4 seats no clock", 2))
    await asyncio.sleep(30)
    latecomer = world.groups[0].users[-1]
    await latecomer.open_chat()
    await latecomer.press("sit")
    await world.fall_quiet()


async def looking_on_at_101(world):
    with short_hands(1):
        members = await seat(world, "101 3 seats no clock", 3)

    def tiles_are_laid():
        match = world.observer.seat_of(members[0]).match
        return not match.hand_over and any(move.groups for move in match.seat_view(match.mover).pending)

    await play(members, tiles_are_laid)
    await members[0].say("table")
    await asyncio.sleep(30)


async def dealing_and_leaving(world):
    for member in world.groups[0].users:
        await member.say("start", private=True)
        await member.say("leave", private=True)
        await member.press("leave")


async def stopping_alone(world):
    members = await seat(world, "classic 2 seats", 2)
    await play(members, lambda: world.observer.seat_of(members[0]).match.turn > 0)
    await members[0].say("stop", private=True)
    await members[0].press("stop")
    return members


async def calling_a_vote(world):
    members = await seat(world, "classic 2 seats no clock", 2)
    await play(members, lambda: world.observer.seat_of(members[0]).match.turn > 0)
    await asyncio.sleep(70)
    await InTurn(members[0]).call_a_vote()
    await asyncio.sleep(40)


async def returning_as_somebody_new(world):
    _, other = await seat(world, "classic 4 seats no clock", 2)
    await AnyTime(other).forget_and_return()


async def leaving_and_returning(world):
    _, other = await seat(world, "classic 2 seats no clock", 2)
    await asyncio.sleep(60)
    await InTurn(other).leave_and_return()


async def rejoining_for_time(world):
    mover = await mover_among(await seat(world, "classic 2 seats 30 s", 2))
    world.workers.failing_after = {"think": 5}  # No computer may make the move while they are away.
    await asyncio.sleep(40)
    await mover.say("leave")
    await mover.say("join")
    await asyncio.sleep(60)


async def a_restart_after_arranging(world):
    (member,) = await seat(world, "classic 2 seats", 1)
    await member.open_page()
    await OnPage(member).drag_tiles()
    await member.page.close()
    await asyncio.sleep(70)
    await member.say("rack", private=True)
    await asyncio.sleep(10)
    await world.faults.kill()
    await member.say("rack", private=True)
    await asyncio.sleep(10)


async def one_of_two_on_the_page(world):
    """Their Mini App forgets its storage, and sends the same launch again."""
    members = await seat(world, "classic 2 seats no clock", 2)
    members.remove(mover := await mover_among(members))
    (other,) = members
    await other.open_page()
    await asyncio.sleep(30)
    await InTurn(mover).move()
    await asyncio.sleep(30)
    await OnPage(other).forget_the_storage()


async def a_suspended_process(world):
    await mover_among(await seat(world, "classic 2 seats 30 s", 2))
    await world.faults.suspend(300)
    await asyncio.sleep(10)


async def a_dead_proxy_before_a_guest(world):
    (host,) = await seat(world, "classic 2 seats 30 s", 1, deal=False)
    await invite_a_guest(world, host)
    await host.press("start")
    world.proxy.fail("exited")
    ends = world.now() + 150
    await play([host], lambda: world.now() > ends)


async def a_group_full_of_idle_tables(world):
    for first in range(world.settings.max_tables_per_group):
        await seat(world, "classic 2 seats", 1, first=first)
    await asyncio.sleep(300)
    await world.groups[0].users[-1].say("start")


async def a_silent_host(world):
    _, other = await seat(world, "classic 4 seats", 2, deal=False)
    await asyncio.sleep(300)
    await other.press("start")


async def a_barred_member_at_a_lobby(world):
    admin, *_ = world.groups[0].users
    (member,) = await seat(world, "classic 2 seats", 1, deal=False)
    await admin.say("admin")
    await admin.press("admin-list", detail="bar")
    await admin.press("bar")
    await asyncio.sleep(60)
    await member.say("start")


async def a_stranger_at_a_rematch(world):
    members = await stopping_alone(world)
    await members[0].press("rematch")
    await asyncio.sleep(10)
    await world.groups[0].users[-1].say("join")
    await asyncio.sleep(60)


async def a_guest_who_comes_late(world):
    (host,) = await seat(world, "classic 4 seats no clock", 1, deal=False)
    await host.press("invite")
    await host.press("start")
    guest = await invite_a_guest(world, host)
    await guest.page.tap("sit")
    await asyncio.sleep(10)


async def a_guest_among_members(world):
    """They try whatever a host or a voter may do, before the deal and after it."""
    host, other = await seat(world, "classic 4 seats no clock", 2, deal=False)
    guest = await invite_a_guest(world, host)
    await asyncio.sleep(200)
    await guest.page.ask("change-partners")
    await guest.page.ask("start", anyway=True)
    await other.press("start")
    await guest.page.ask("call-vote")


async def a_match_on_each_side_of_a_months_end(world):
    for hands in 1, 2:
        with short_hands(1):
            members = await seat(world, "classic 2 seats single hand no clock", 2)
        await play(members, lambda hands=hands: world.observer.tally["hands"] == hands)
        await members[0].say("season")
        await asyncio.sleep(1200)
        await world.fall_quiet()


async def a_guest_who_becomes_a_regular(world):
    """They try the club's page before and after. One member then calls for a fourth, and counts it."""
    admin, *_, listener = world.groups[0].users
    await listen_for_calls(listener)
    host, other = await seat(world, "classic 4 seats no clock", 2, deal=False)
    guest, club = await invite_a_guest(world, host), int(world.observer.seat_of(host).venue)
    await guest.page.ask("club", club=club)
    await InTheClub(admin).make_a_regular(undo=0)
    await guest.page.do("club", club=club)
    await host.press("call-fourth")
    await asyncio.sleep(60)
    await invite_a_guest(world, host)
    for member in host, other:
        await asyncio.sleep(10)
        await member.press("count-it")
    await host.press("start")


async def two_tries_at_the_daily_deal(world):
    """Each makes the same few moves, leaves, erases their data, and asks for another try."""
    for member in world.groups[0].users[1:3]:
        await member.open_chat()
        await InTheClub(member).play_the_daily_deal()
        for _ in range(6):
            await asyncio.sleep(30)
            await member.tap(member.rack, next_move(member.rack, Random(0)))
        await member.say("leave", private=True)
        await member.press("leave")
        await member.say("forget", private=True)
        await member.press("forget")
        await InTheClub(member).play_the_daily_deal()
    await asyncio.sleep(1200)
    await InTheClub(member).compare_daily_deals()
