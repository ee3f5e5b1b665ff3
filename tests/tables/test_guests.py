"""What an invitation gives, and that a guest holds no power over a group's members."""

import pytest

from bot.core.rules.game import Refused
from bot.core.tables import asking, hosts, lobby, seating, stopping, turns
from bot.core.tables.gate import Applicant, Membership
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Closure, Presence
from tests.support.tables import GROUP, GUESTS

ANNE, BURAK, CEM = GUESTS


async def invited(core, id, player):
    await core.invitations.issue(id)
    return await core.admission.accept_invitation(id, core.applicant(player))


async def with_guests(core, *members, guests=(ANNE,), **rules):
    id = await core.lobby(*members, **rules)
    for guest in guests:
        await invited(core, id, guest)
    await core.admission.start(id, members[0])
    return id


async def next_deal(core, id):
    number = (await core.play_hand(id)).match.number
    for player in (await core.tables.get(id)).players:
        if (table := await core.tables.get(id)).match.number == number and table.seats[
            table.find(player)
        ].attended:
            await core.act(id, turns.proceed, player, number)
    await core.clock.drain()
    return await core.tables.get(id)


async def test_a_member_may_start_for_a_silent_host_at_the_first_tap_and_a_guest_never(core):
    id = await core.lobby(1, 2)
    await invited(core, id, ANNE)
    await core.clock.skip(hosts.HOST_SILENCE - 10)
    await core.act(id, turns.show_up, 1, core.clock.time)
    await core.clock.skip(hosts.HOST_SILENCE - 1)
    with pytest.raises(Refused, match=Denied.HOST_ONLY):
        await core.admission.start(id, 2)

    await core.clock.skip(1)
    assert (await core.tables.get(id)).host == 1, "Silence alone takes nothing from a host"
    for attempt in core.admission.start(id, ANNE), core.admission.remove(id, ANNE, 2):
        with pytest.raises(Refused, match=Denied.HOST_ONLY):
            await attempt
    assert (await core.admission.start(id, 2)).host == 2


async def test_guests_are_not_left_holding_a_groups_lobby(core):
    await invited(core, id := await core.lobby(1), ANNE)
    assert (await core.act(id, seating.leave, 1)).closure is Closure.ONLY_GUESTS


async def test_guests_neither_host_nor_vote_while_a_member_is_seated(core):
    id = await with_guests(core, 1, guests=(ANNE, BURAK))
    table = await core.tables.change(id, lambda it: it.with_seat(0, presence=Presence.AWAY))
    assert table.host == 1 and stopping.why_no_vote(table, ANNE) is Denied.NOT_A_VOTER
    table = await core.act(id, seating.leave, 1)
    assert table.host == ANNE and not stopping.why_no_vote(table, ANNE)
    assert (await core.admission.join(id, Applicant(1))).host == 1


async def test_a_guest_cannot_call_a_groups_rematch_but_is_offered_its_seat(core):
    await core.play_out(id := await with_guests(core, 1, points=None))
    with pytest.raises(Refused, match=Denied.MEMBERS_ONLY):
        await core.rematch(id, ANNE)
    link = await core.invitations.issue(id)
    again = await core.rematch(id, 1)
    assert (await core.invitations.with_secret(link.secret)).table == again.id
    assert (await core.admission.join(again.id, core.applicant(ANNE))).guests == (ANNE,)


@pytest.mark.parametrize("how", ["removing", "barring"])
async def test_putting_a_guest_out_retires_the_link_that_let_them_in(core, how):
    other, id = await core.match(5), await core.lobby(1)
    link, untouched = await core.invitations.issue(id), await core.invitations.issue(other)
    await invited(core, id, ANNE)
    await (core.admission.remove(id, 1, ANNE) if how == "removing" else core.admission.bar(GROUP, ANNE))
    assert not await core.invitations.with_secret(link.secret) and not await core.invitations.with_code(
        link.code
    )
    assert await core.invitations.with_secret(untouched.secret)


async def test_replacing_an_invitation_shows_out_those_whom_it_has_not_seated(core):
    id = await with_guests(core, 1)
    await invited(core, id, BURAK)
    await core.admission.watch(id, core.applicant(BURAK))
    await core.admission.sit(id, core.applicant(BURAK))
    await core.admission.retire_invitation(id)
    assert (await core.tables.get(id)).people == {1, ANNE}
    with pytest.raises(Refused, match=Denied.NOT_IN_GROUP):
        await core.admission.watch(id, core.applicant(BURAK))


async def test_an_invitation_seats_nobody_a_second_time_unasked(core):
    await invited(core, id := await core.lobby(1), ANNE)
    await core.act(id, seating.leave, ANNE)
    assert (await invited(core, id, ANNE)).players == (1,)


@pytest.mark.parametrize("asker", [ANNE, 7])
async def test_whoever_comes_by_invitation_after_the_deal_needs_every_members_yes_and_a_new_deal(core, asker):
    core.memberships[7] = Membership.OUTSIDER
    await invited(core, id := await core.match(1, 2), asker)
    await core.admission.sit(id, core.applicant(asker))
    await core.act(id, asking.answer, 1, asker, yes=True)
    assert (await next_deal(core, id)).players == (1, 2)

    assert (await core.act(id, asking.answer, 2, asker, yes=True)).players == (1, 2)
    table = await next_deal(core, id)
    assert (
        table.players == (1, 2, asker) and table.seats[2].late and table.guests == (ANNE,) * (asker == ANNE)
    )


async def test_a_no_holds_for_the_hand_and_a_guest_has_no_say_in_it(core):
    id = await with_guests(core, 1)
    await invited(core, id, BURAK)
    await core.admission.sit(id, core.applicant(BURAK))
    with pytest.raises(Refused, match=Denied.NOT_A_DECIDER):
        await core.act(id, asking.answer, ANNE, BURAK, yes=True)
    await core.act(id, asking.answer, 1, BURAK, yes=False)
    await core.act(id, seating.stop_waiting, BURAK)
    with pytest.raises(Refused, match=Denied.ASKED_ALREADY):
        await core.admission.sit(id, core.applicant(BURAK))
    assert BURAK not in (await next_deal(core, id)).players
    await core.admission.sit(id, core.applicant(BURAK))


@pytest.mark.parametrize("returns", [False, True])
async def test_a_guests_seat_on_autopilot_can_be_asked_for_unless_its_owner_returns(core, returns):
    id = await with_guests(core, 1, 2)
    await invited(core, id, BURAK)
    for owner in ANNE, 2:
        with pytest.raises(Refused, match=Denied.STALE):
            await core.admission.sit(id, core.applicant(BURAK), owner)
        await core.tables.change(id, lambda it, at=owner: it.with_seat(it.find(at), presence=Presence.AWAY))
    with pytest.raises(Refused, match=Denied.STALE):
        await core.admission.sit(id, core.applicant(BURAK), 2)

    await core.admission.sit(id, core.applicant(BURAK), ANNE)
    await core.act(id, asking.answer, 1, BURAK, yes=True)
    if returns:
        await core.act(id, turns.show_up, ANNE, core.clock.time)
    table = await next_deal(core, id)
    assert table.seats[2].player == (ANNE if returns else BURAK)
    assert table.door.passed_over == (BURAK if returns else ANNE,)


async def test_an_asker_who_sits_elsewhere_does_not_hold_up_the_deal(core):
    await invited(core, id := await core.match(1), ANNE)
    await core.admission.sit(id, core.applicant(ANNE))
    await core.act(id, asking.answer, 1, ANNE, yes=True)
    await invited(core, elsewhere := await core.lobby(2), ANNE)
    assert (await next_deal(core, id)).players == (1,)
    assert lobby.free_seats(await core.tables.get(elsewhere)) == [2, 3]
