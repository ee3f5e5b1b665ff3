"""A tournament runs itself. The first seven tests are the ways in which others have been seen to stick."""

from collections import Counter
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.core.rules.game import GameName, Refused
from bot.core.tables import seating
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.opening import Capacity
from bot.core.tournaments import entries
from bot.core.tournaments.formats import dump_tournament, load_tournament
from bot.core.tournaments.tournament import DAY, GATHERING, Barrier, Ending, Phase
from tests.support.nights import finish
from tests.support.tables import GROUP, OTHER_GROUP, PRIVATE

EVERYBODY = list(range(1, 13))


async def refusal(work):
    with pytest.raises(Refused) as raised:
        await work
    return raised.value.reason


async def test_a_finished_or_lost_match_is_never_counted_as_running(core):
    await core.hold(8)
    first, second = core.playing
    await core.database.run("UPDATE tables SET snapshot = '?' WHERE id = ?", (second.id,))
    await core.restart()
    await finish(core.tables, first.id)
    await core.clock.skip(61 + 121)
    assert len((await core.night()).tournament.rounds) == 2 and core.seated == EVERYBODY[:8]


async def test_the_last_match_is_in_the_standings_even_if_the_bot_stops_as_it_ends(core):
    await core.hold(4, rounds=1)
    await core.restart()
    await finish(core.tables, core.playing[0].id)
    await core.restart()
    await core.clock.skip(1)
    assert (await core.night()).tournament.ending is Ending.PLAYED
    assert await core.ranking() == [(1, (1,), 3), (2, (2,), 2), (3, (3,), 1), (4, (4,), 0)]


async def test_ending_early_marks_nobody_as_absent(core):
    await core.hold(4)
    await core.do(entries.call_off)
    assert core.seated == [1, 2, 3, 4]
    await core.finish_round()
    night = await core.night()
    assert night.tournament.ending is Ending.CALLED_OFF and not core.playing
    assert night.present == [1, 2, 3, 4] and [points for *_, points in await core.ranking()] == [3, 2, 1, 0]


async def test_nobody_is_seated_after_everybody_has_withdrawn(core):
    await core.hold(5)
    for player in EVERYBODY[:5]:
        await core.do(entries.withdraw, player=player)
    await core.finish_round()
    assert (await core.night()).tournament.ending is Ending.TOO_FEW and not core.playing
    assert len(await core.ranking()) == 5


async def test_there_are_no_byes_and_computers_are_shared_out(core):
    await core.hold(7, rounds=7)
    met = Counter()
    for _ in range(7):
        assert core.seated == EVERYBODY[:7]
        met.update(player for table in core.playing if len(table.players) == 3 for player in table.players)
        await core.finish_round()
    assert len(met) == 7 and max(met.values()) - min(met.values()) <= 2


async def test_a_round_is_seated_when_all_have_met_and_the_search_has_failed(core):
    await core.hold(4)
    core.search = None
    await core.finish_round()
    assert core.seated == [1, 2, 3, 4]


async def test_a_no_show_is_not_seated_and_one_who_vanishes_costs_two_turns(core):
    await core.hold(5, starts_at=core.clock.time + 3600, start=False)
    await core.clock.skip(3001)
    for player in 1, 2, 3, 4:
        await core.do(entries.join, player=player)
    await core.clock.skip(600)
    (table,) = core.playing
    assert core.seated == [1, 2, 3, 4]
    waited = 0
    while not (table := await core.until_awaited(table.id)).closure and table.match.number == 1:
        waited += table.awaited == 4 and table.allowance
        await (
            core.take_turn(table.id) if table.awaited in (1, 2, 3) else core.clock.skip(table.allowance or 21)
        )
    assert waited == 120 + 60


async def test_the_absent_sit_out_until_they_are_back(core):
    await core.hold(5)
    table = next(table for table in core.playing if 5 in table.players)
    await core.act(table.id, seating.leave, 5)
    assert await refusal(core.do(entries.go_on, player=5)) is Barrier.STILL_PLAYING
    await core.finish_round()
    assert core.seated == [1, 2, 3, 4] and (await core.ranking())[-1][1:] == ((5,), 0)
    await core.do(entries.go_on, player=5)
    await core.finish_round()
    assert core.seated == [1, 2, 3, 4, 5]


async def test_the_break_ends_when_all_have_continued_and_begins_again_after_downtime(core):
    await core.hold(4)
    await core.finish_round(then=100)
    await core.restart(down_for=1000)
    for player in 1, 2, 3:
        await core.do(entries.go_on, player=player)
    await core.clock.skip(100)
    assert not core.playing
    await core.do(entries.go_on, player=4)
    assert core.seated == [1, 2, 3, 4]


@pytest.mark.parametrize("down_for", [600, 3 * DAY])
async def test_downtime_takes_nothing_from_a_rounds_time(core, down_for):
    await core.hold(4)
    left = core.playing[0].event.ends_at - core.clock.time
    await core.restart(down_for=down_for)
    assert core.playing[0].event.ends_at - core.clock.time == pytest.approx(left, abs=1)


async def test_late_entry_is_open_until_half_the_rounds_have_begun(core):
    await core.hold(4, rounds=4)
    await core.do(entries.join, player=5)
    await core.finish_round()
    assert 5 in core.seated
    assert await refusal(core.do(entries.join, player=6)) is Barrier.TOO_LATE


async def test_lobbies_and_solo_games_give_way_but_a_match_with_others_does_not(core):
    await core.opener.solo(PRIVATE, 1, HouseRules())
    await core.lobby(2, 11)
    await core.match(3, 12, venue=OTHER_GROUP)
    await core.hold(6, start=False)
    await core.clubs.bar(GROUP, 6)
    await core.do(entries.start, now=core.clock.time)
    assert core.seated == [1, 2, 4, 5] and (await core.night()).tournament.rounds[0].busy == (3,)


async def test_the_final_decides_the_first_places_and_a_finalist_who_has_gone_is_replaced(core):
    await core.hold(12, rounds=1)
    await core.finish_round(lambda player: -(player**2), then=1)
    order = [side[0] for _, side, _ in await core.ranking()]
    await core.do(entries.withdraw, player=order[0])
    await core.clock.skip(120)
    assert core.seated == sorted(order[1:5])
    await core.finish_round(order.index)
    assert [side[0] for _, side, _ in await core.ranking()] == [*order[4:0:-1], order[0], *order[5:]]


async def test_two_tables_play_no_final_and_in_101_the_lowest_score_wins(core):
    await core.hold(8, rounds=1, game=GameName.OKEY101)
    tables = core.playing
    await core.finish_round(lambda player: 2**player)
    first, second = (await core.ranking())[:2]
    assert not core.playing and {first[1], second[1]} == {(min(table.players),) for table in tables}
    assert 8 in next(table for table in tables if first[1][0] in table.players).players


async def test_partners_stay_together_and_the_odd_one_out_has_a_computer(core):
    await core.hold(9, partners=True, start=False)
    await core.do(entries.ask_partner, player=1, other=9)
    await core.do(entries.ask_partner, player=9, other=1)
    assert await refusal(core.do(entries.ask_partner, player=2, other=9)) is Barrier.NO_SUCH_PARTNER
    await core.do(entries.start, now=core.clock.time)
    sides = []
    for _ in range(3):
        sides.append(
            {frozenset(it.player for it in table.seats[at::2]) for table in core.playing for at in (0, 1)}
        )
        await core.finish_round()
    assert sides[0] == sides[1] == sides[2] and frozenset((1, 9)) in sides[0]
    assert sorted(len(side - {None}) for side in sides[0]) == [0, 1, 2, 2, 2, 2]
    assert len(core.playing) == 1


async def test_room_is_reserved_at_check_in_and_the_groups_limit_does_not_apply(core):
    core.capacity = Capacity(per_group=1, overall=2)
    await core.restart()
    await core.hold(8, start=False)
    assert await refusal(core.opener.solo(PRIVATE, 12, HouseRules())) == "all-busy"
    assert await refusal(core.do(entries.join, player=9)) == "all-busy"
    assert await refusal(core.hold(0)) is Barrier.ONE_AT_A_TIME
    await core.do(entries.start, now=core.clock.time)
    assert len(core.playing) == 2


async def test_weekly_keeps_its_hour_across_summer_time_until_nobody_comes_twice(core):
    berlin = ZoneInfo("Europe/Berlin")
    core.clock.time = datetime(2027, 3, 26, 20, tzinfo=berlin).timestamp()
    await core.hold(4, rounds=1, starts_at=core.clock.time + 3600, weekly=True, start=False)
    await core.do(entries.move, to=core.clock.time + 60, now=core.clock.time)
    for player in 1, 2, 3, 4:
        await core.do(entries.join, player=player)
    await core.clock.skip(61)
    await core.finish_round()
    dates = []
    for night in iter(lambda: next(iter(core.director), None), None):
        dates.append(f"{datetime.fromtimestamp(night.tournament.starts_at, berlin):%d.%m %H:%M}")
        core.clock.time = night.tournament.starts_at - 900
        await core.clock.skip(901)
    assert dates == ["02.04 21:00", "09.04 21:00"]


async def test_a_weekly_night_comes_back_from_a_wrong_date(core):
    await core.hold(0, starts_at=core.clock.time + DAY, weekly=True, start=False)
    for wrong_by in 90 * DAY, -90 * DAY:
        await core.restart(down_for=wrong_by)
        await core.clock.skip(1)
    (night,) = core.director
    assert (
        night.tournament.phase is Phase.ENTRY and 0 < night.tournament.starts_at - core.clock.time < 7 * DAY
    )


async def test_a_night_called_under_a_wrong_date_still_begins(core):
    await core.restart(down_for=90 * DAY)
    await core.hold(4, start=False)
    await core.restart(down_for=-90 * DAY)
    await core.clock.skip(GATHERING + 1)
    assert (await core.night()).tournament.begun


async def test_sixty_four_is_the_most_and_all_of_it_is_stored(core):
    await core.hold(5, partners=True)
    night = await core.night()
    assert load_tournament(3, dump_tournament(night.tournament)) == night.tournament
    for player in range(6, 65):
        night = replace(night, tournament=entries.join(night, player))
    assert entries.why_not_join(night.tournament, 65) is Barrier.FULL
