"""Who may have a seat, and which tables make way."""

import pytest

from bot.core.rules.game import Refused
from bot.core.store.accounts import AccountStore
from bot.core.tables import seating
from bot.core.tables.gate import Applicant, Membership
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.opening import Capacity
from bot.core.tables.refusals import Denied
from bot.core.tables.timing import IDLE_AFTER
from tests.support.tables import GROUP, OTHER_GROUP, PRIVATE


async def by_opening(core):
    return lambda: core.opener.lobby(GROUP, Applicant(2), HouseRules())


async def by_joining(core):
    id = await core.lobby(1)
    return lambda: core.admission.join(id, Applicant(2))


async def by_invitation(core):
    id = await core.lobby(1)
    await core.invitations.issue(id)
    return lambda: core.admission.accept_invitation(id, Applicant(2))


async def by_sitting_in(core):
    id = await core.match(1)
    return lambda: core.admission.sit(id, Applicant(2))


async def by_coming_back(core):
    await core.act(id := await core.match(1, 2), seating.leave, 2)
    return lambda: core.admission.join(id, Applicant(2))


async def by_rematch(core):
    await core.play_out(id := await core.match(1, 2, points=None))
    return lambda: core.rematch(id, 2)


async def by_queueing(core):
    await core.lobby(1)
    return lambda: core.admission.enqueue(GROUP, Applicant(2))


async def by_watching(core):
    id = await core.match(1)
    return lambda: core.admission.watch(id, Applicant(2))


@pytest.mark.parametrize(
    "way",
    [
        by_opening,
        by_joining,
        by_invitation,
        by_sitting_in,
        by_coming_back,
        by_rematch,
        by_queueing,
        by_watching,
    ],
)
async def test_every_way_in_checks_the_same_things(core, way):
    attempt = await way(core)
    for membership in (Membership.BANNED, *[Membership.OUTSIDER] * (way is not by_invitation)):
        core.memberships[2] = membership
        with pytest.raises(Refused, match=Denied.NOT_IN_GROUP):
            await attempt()

    core.memberships.clear()
    await core.admission.bar(GROUP, 2)
    with pytest.raises(Refused, match=Denied.BARRED):
        await attempt()
    await core.clubs.lift_bar(GROUP, (await core.clubs.bars(GROUP))[0].id)
    await attempt()
    assert await core.tables.of(2)


async def test_a_bar_outlasts_being_forgotten_and_holds_in_its_own_group_alone(core):
    await core.admission.bar(GROUP, 2)
    accounts = AccountStore(core.database)
    await accounts.forget(2, "test", "1")
    anew = (await accounts.add("test", "1", "Başkası", "tr")).id
    with pytest.raises(Refused, match=Denied.BARRED):
        await core.lobby(anew)
    assert await core.lobby(anew, venue=OTHER_GROUP)


async def test_a_bar_empties_a_lobby_seat_but_forces_no_loss(core):
    playing, waiting = await core.match(1, 2), await core.lobby(3, 4)
    for player in 2, 4:
        await core.admission.bar(GROUP, player)
    assert [(await core.tables.get(id)).players for id in (playing, waiting)] == [(1, 2), (3,)]


async def test_an_invited_outsider_may_come_back_to_their_seat_and_to_a_rematch(core):
    core.memberships[2] = Membership.OUTSIDER
    id = await core.lobby(1, points=None)
    await core.invitations.issue(id)
    await core.admission.accept_invitation(id, Applicant(2))
    await core.admission.start(id, 1)
    await core.act(id, seating.leave, 2)
    await core.admission.join(id, Applicant(2))
    await core.play_out(id)
    again = await core.rematch(id, 1)
    assert (await core.admission.join(again.id, Applicant(2))).players == (1, 2)


async def test_the_table_idle_for_longest_makes_way_and_goes_on_in_private(core):
    ids = []
    for player in 1, 2, 3, 4:
        ids.append(await core.match(player))
        await core.clock.skip(1)
    with pytest.raises(Refused, match=Denied.GROUP_FULL):
        await core.lobby(5)

    await core.clock.skip(3600)
    await core.lobby(5)
    assert [(await core.tables.get(id)).public for id in ids] == [False, True, True, True]
    assert (await core.take_turn(ids[0])).seats[0].own_turns == 1


async def test_idle_and_unplayed_games_do_not_count_toward_the_overall_limit(core):
    core.capacity = Capacity(4, 2)
    await core.restart()
    solos = [(await core.opener.solo(PRIVATE, player, HouseRules()))[0] for player in (1, 2, 3)]
    for table in solos[:2]:
        await core.take_turn(table.id)
    with pytest.raises(Refused, match=Denied.ALL_BUSY):
        await core.lobby(4)
    await core.clock.skip(IDLE_AFTER)
    assert await core.lobby(4)


async def test_a_table_played_alone_in_a_group_does_not_keep_its_player_from_friends(core):
    alone, friends = await core.match(1), await core.lobby(2)
    await core.admission.join(friends, Applicant(1))
    assert (await core.tables.get(alone)).parked
    await core.act(friends, seating.leave, 1)
    assert not (await core.admission.join(alone, Applicant(1))).parked


async def test_nobody_sees_two_racks_of_one_hand(core):
    id = await core.match(1)
    await core.admission.sit(id, Applicant(2))
    await core.act(id, seating.leave, 2)
    assert (await core.admission.sit(id, Applicant(3))).find(3) == 2, "A seat that was left stays its owner's"
    assert (await core.admission.sit(id, Applicant(2))).find(2) == 1

    await core.admission.withdraw(2)
    with pytest.raises(Refused, match=Denied.SIT_NEXT_HAND):
        await core.admission.sit(id, Applicant(4))


async def test_the_queue_and_the_watchers_are_capped(core):
    id = await core.match(1)
    for way, refusal in (
        (lambda _, who: core.admission.enqueue(GROUP, who), Denied.QUEUE_FULL),
        (core.admission.watch, Denied.TOO_MANY_WATCHERS),
    ):
        for player in range(2, 10):
            await way(id, Applicant(player))
        with pytest.raises(Refused, match=refusal):
            await way(id, Applicant(10))
