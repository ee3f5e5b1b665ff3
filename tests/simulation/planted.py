"""Faults to plant in the bot, one at a time, to show that each invariant can fail."""

import asyncio
from dataclasses import replace
from math import inf
from typing import NamedTuple

from bot.chat.delivery import pacing
from bot.chat.messages import updater
from bot.chat.messages.posts import ChatPosts
from bot.core import computer
from bot.core.rules.classic.match import Match
from bot.core.rules.classic.options import Options
from bot.core.rules.game import Refused
from bot.core.rules.okey101.match import Match as Match101
from bot.core.store import results as stored_results
from bot.core.store import seasons
from bot.core.store.accounts import AccountStore
from bot.core.store.clubs import Clubs
from bot.core.store.daily import DailyStore
from bot.core.tables import asking, hosts, live, lobby, results, seating, stopping, timing, worth
from bot.core.tables.computers import Computers
from bot.core.tables.gate import Gate
from bot.core.tables.policy import Policy
from bot.core.tables.reach import Reach
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Closure, Seat
from bot.people.attention import Attention
from bot.people.wording.context import TableContext
from bot.web.credentials import Credentials
from bot.web.redraws import Redraws
from bot.web.refusals import Declined
from bot.web.visits import Visits
from tests.simulation import scenes

TWO_TRIES = scenes.two_tries_at_the_daily_deal
MONTHS_END = scenes.a_match_on_each_side_of_a_months_end


class Planted(NamedTuple):
    complaint: str
    where: object
    name: str
    fault: object
    scene: object = None
    """None if random play comes upon it within a few hands."""


def nothing(*_, **__):
    return None


def giving(value):
    async def give(*_, **__):
        return value

    return give


def show_the_neighbours_rack(match, seat, true_view=Match.seat_view):
    return replace(true_view(match, seat), rack=match.hand.racks[seat - 1][:14])


def show_moves_before_the_discard(match, true_view=Match101.public_view):
    return replace(true_view(match), groups=match.hand.position(match.mover, match.options).groups)


async def announce_again(posts, venue, key):
    for _ in range(2):
        await posts.show(venue, key)
        await asyncio.sleep(120)


def stop_for_free(table, *_, **__):
    return table.closed(Closure.STOPPED)


def place_by_score(table):
    return tuple(map(table.match.rank_of, range(len(table.seats))))


def keep_every_game(before, table):
    return results.results_of(before, table.with_progress(played=True))


def reset_the_clock_on_return(table, player, come_back=seating.come_back):
    return come_back(table, player).with_timer(deadline=None)


def keep_no_way_back(table, player):
    raise Refused(Denied.ALREADY_STARTED)


async def take_a_launch_once(credentials, launch, account):
    used = vars(credentials).setdefault("used", set())
    if (launch.user, launch.signed_at) in used:
        raise Refused(Declined.EXPIRED)
    used.add((launch.user, launch.signed_at))
    return True


def seat_the_last_players(table, match, last):
    return replace(table, rematch_of=match, seats=tuple(Seat(seat.player, guest=seat.guest) for seat in last))


def keep_no_seats(table, match, last, as_rematch=lobby.as_rematch):
    return lobby.stop_keeping_seats(as_rematch(table, match, last), due_by=inf)


def seat_at_once(table, player, owner, *, guest, ask=asking.ask):
    table = ask(table, player, owner, guest=guest)
    return table.with_door(requests=tuple(replace(request, due=True) for request in table.door.requests))


def members_but_regulars(table, yet_to_count_it=worth.yet_to_count_it):
    return [seat for seat in yet_to_count_it(table) if not seat.regular]


async def begin_a_try_unrecorded(store, deal, id, player, user, begin_try=DailyStore.begin_try):
    await begin_try(store, deal, id, player, id)


async def change_level_for_the_second_player(computers, table, choose=Computers.choose):
    first = vars(computers).setdefault("first", table.id)
    view = table.match.seat_view(table.match.mover)
    return (
        await choose(computers, table) if table.id == first else computer.choose(view, computer.Level.NORMAL)
    )


PLANTED = [
    Planted("hidden tile", Match, "seat_view", show_the_neighbours_rack),
    Planted("hidden tile", Match101, "public_view", show_moves_before_the_discard, scenes.looking_on_at_101),
    Planted("points do not add up", Options, "finish_points", lambda *_: 3),
    Planted("two racks", seating, "withdraw", seating.leave, scenes.returning_as_somebody_new),
    Planted("rearranged", AccountStore, "racks", giving([]), scenes.a_restart_after_arranging),
    Planted("over budget", pacing.Lane, "opens_at", lambda *_: 0),
    Planted("stale screen", updater, "_looks", lambda it: it.match is None, scenes.a_latecomer_and_silence),
    Planted("stale page", Redraws, "changed", giving(None), scenes.one_of_two_on_the_page),
    Planted("who is on the page", Attention, "on_page", nothing, scenes.one_of_two_on_the_page),
    Planted("ended unasked", stopping, "call_vote", stop_for_free, scenes.calling_a_vote),
    Planted("voided alone", stopping, "stop", stop_for_free, scenes.stopping_alone),
    Planted("loss was forced|rewarded|before any", results, "places", place_by_score, scenes.stopping_alone),
    Planted("nobody moved", live, "results_of", keep_every_game, scenes.dealing_and_leaving),
    Planted("vote did not reach", updater.MessageUpdater, "_update_vote", nothing, scenes.calling_a_vote),
    Planted("fresh clock", Reach, "sight", lambda reach, *_: reach._now(), scenes.nobody_moves),
    Planted("fresh clock", seating, "come_back", reset_the_clock_on_return, scenes.rejoining_for_time),
    Planted("counted as missed", Reach, "note_trouble", nothing, scenes.a_suspended_process),
    Planted(
        "counted as missed", Visits, "cut_off_until", lambda *_: -inf, scenes.a_dead_proxy_before_a_guest
    ),
    Planted("season changed", stored_results, "season_month", giving("2027-01"), MONTHS_END),
    Planted("wrong champion", seasons.Entrant, "leads", property(lambda it: it.place == 2), MONTHS_END),
    Planted("announced twice", ChatPosts, "once", announce_again, MONTHS_END),
    Planted("second try", DailyStore, "begin_try", begin_a_try_unrecorded, TWO_TRIES),
    Planted("given away", TableContext, "daily", False, TWO_TRIES),
    Planted("other replies", Computers, "choose", change_level_for_the_second_player, TWO_TRIES),
    Planted("daily deal counted", Policy, "counts", True, TWO_TRIES),
    Planted("idle tables kept", timing, "idle", nothing, scenes.a_group_full_of_idle_tables),
    Planted("absent host", hosts, "silent_at", nothing, scenes.a_silent_host),
    Planted("and got a seat", Gate, "admit", giving(True), scenes.a_barred_member_at_a_lobby),
    Planted("locked out", Credentials, "_is_fresh", take_a_launch_once, scenes.one_of_two_on_the_page),
    Planted("locked out", seating, "come_back", keep_no_way_back, scenes.leaving_and_returning),
    Planted("seated unasked", lobby, "as_rematch", seat_the_last_players, scenes.a_stranger_at_a_rematch),
    Planted("has no seat for", Clubs, "still_welcome", giving([]), scenes.a_stranger_at_a_rematch),
    Planted("seat away", lobby, "as_rematch", keep_no_seats, scenes.a_stranger_at_a_rematch),
    Planted("guest is host", hosts, "has_a_say", lambda *_: True, scenes.a_guest_among_members),
    Planted("guest decided", hosts, "as_host", lambda table, _: table, scenes.a_guest_among_members),
    Planted("or votes", stopping, "voters", lambda it: list(it.players), scenes.a_guest_among_members),
    Planted("against the members' will", asking, "ask", seat_at_once, scenes.a_guest_who_comes_late),
    Planted("not theirs", Gate, "in_club", giving(True), scenes.a_guest_who_becomes_a_regular),
    Planted(
        "counts unasked", worth, "yet_to_count_it", members_but_regulars, scenes.a_guest_who_becomes_a_regular
    ),
    Planted(
        "alerted unasked",
        lobby,
        "call_for_players",
        lambda table, player: table,
        scenes.a_guest_who_becomes_a_regular,
    ),
]
