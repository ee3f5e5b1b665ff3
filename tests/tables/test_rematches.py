"""Between matches: who is offered which seat, and who is told that they have none."""

import pytest

from bot.core.rules.game import Refused
from bot.core.store.queues import QUEUE_HOURS
from bot.core.tables import lobby, seating
from bot.core.tables.gate import Applicant
from bot.core.tables.refusals import Denied
from tests.support.tables import GROUP, OTHER_GROUP


async def finished(core, *players, **rules):
    await core.play_out(id := await core.match(*players, points=None, **rules))
    return id


async def queue_up(core, *players):
    for player in players:
        await core.admission.enqueue(GROUP, Applicant(player))


async def settled(core, id):
    await core.clock.drain()
    return await core.tables.get(id)


async def test_each_match_has_a_rematch_of_its_own_beside_the_groups_lobby(core):
    first, second = await finished(core, 1, 2, seats=2), await finished(core, 3, 4, seats=3)
    other = await core.lobby(5)
    ones, threes = await core.rematch(first, 1), await core.rematch(second, 3)
    assert len({ones.id, threes.id, other}) == 3
    assert (ones.expected, len(ones.seats), threes.expected, len(threes.seats)) == ((2,), 2, (4,), 3)
    assert (await core.rematch(first, 2)).id == ones.id
    assert await core.lobby(6) == other


async def test_only_a_player_calls_a_rematch(core):
    with pytest.raises(Refused, match=Denied.PLAYERS_ONLY):
        await core.rematch(await finished(core, 1, 2), 3)


async def test_no_seat_is_kept_for_a_latecomer_who_left_or_for_the_barred(core):
    id = await core.match(1, 2, points=None)
    for late in 3, 4:
        await core.admission.sit(id, Applicant(late))
    await core.act(id, seating.leave, 3)
    await core.play_out(id)
    await core.admission.bar(GROUP, 2)
    await queue_up(core, 5, 6, 7)
    again = await settled(core, (await core.rematch(id, 1)).id)
    assert [seat.player or seat.kept_for for seat in again.seats] == [1, 5, 6, 4]


async def test_the_queue_is_offered_seats_in_order_and_never_put_in_them(core):
    id = await finished(core, 1, 2, seats=2)
    await queue_up(core, 3, 4)
    again = (await core.rematch(id, 2)).id
    with pytest.raises(Refused, match=Denied.SEATS_KEPT):
        await core.admission.join(again, Applicant(3))

    await core.clock.skip(lobby.SEATS_KEPT)
    table = await settled(core, again)
    assert (table.players, table.expected, table.door.passed_over) == ((2,), (3,), (1,))

    await core.clock.skip(lobby.SEATS_KEPT)
    table = await settled(core, again)
    assert (table.players, table.expected, table.door.passed_over) == ((2,), (4,), (1, 3))
    assert core.queues.of(GROUP) == (4,)

    await core.admission.join(again, Applicant(4))
    assert (await settled(core, again)).players == (4, 2) and not core.queues.of(GROUP)


async def test_a_freed_seat_goes_to_the_queue_before_someone_who_walks_in(core):
    id = await core.lobby(1, 2, seats=2)
    await queue_up(core, 3)
    await core.act(id, seating.leave, 2)
    with pytest.raises(Refused, match=Denied.SEATS_KEPT):
        await core.admission.join(id, Applicant(4))


async def test_the_queue_outlives_its_table_and_a_restart_but_not_the_day(core):
    id = await core.match(1, 2, seats=2, points=None)
    await queue_up(core, 3)
    await core.play_out(id)
    await core.restart(down_for=3600)
    later = await core.lobby(4)
    assert (await settled(core, later)).expected == (3,)
    await core.act(later, seating.leave, 4)
    assert core.queues.of(GROUP) == (3,), "A lobby that closes costs nobody their place"
    await core.clock.skip(QUEUE_HOURS * 3600)
    assert not (await settled(core, await core.lobby(4))).expected


async def test_one_person_is_offered_one_seat_at_a_time(core):
    first, second = await finished(core, 1, 2, seats=3), await finished(core, 3, 4, seats=3)
    await queue_up(core, 5, 6)
    lobbies = [(await core.rematch(first, 1)).id, (await core.rematch(second, 3)).id]
    offered = [set((await settled(core, id)).expected) - {2, 4} for id in lobbies]
    assert offered in ([{5}, {6}], [{6}, {5}])


async def test_a_deal_tells_all_who_were_waiting_and_those_never_offered_keep_their_place(core):
    id = await finished(core, 1, 2, seats=3)
    await queue_up(core, 3, 4)
    again = await settled(core, (await core.rematch(id, 1)).id)
    await core.admission.start(again.id, 1)
    assert set((await settled(core, again.id)).door.passed_over) == {2, 3, 4}
    assert core.queues.of(GROUP) == (4,)
    assert (await core.rematch(id, 2)).id == again.id, "No second lobby opens for a rematch under way"


async def test_sitting_down_elsewhere_gives_up_a_kept_seat_and_the_queue(core):
    again = await core.rematch(await finished(core, 1, 2), 1)
    await queue_up(core, 2)
    await core.lobby(3, 2, venue=OTHER_GROUP)
    assert not (await settled(core, again.id)).expected and not core.queues.of(GROUP)


async def test_a_lobby_never_blocks_the_way_back_to_ones_own_seat(core):
    await core.act(match := await core.match(1, 2), seating.leave, 2)
    second = await core.lobby(2, 3)
    assert (await core.admission.join(match, Applicant(2))).players == (1, 2)
    assert (await core.tables.get(second)).players == (3,)
