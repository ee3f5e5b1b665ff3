"""Between matches, on both surfaces: rematches, the queue, invitations, and the way back to one's seat."""

import pytest

from bot.core.tables.hosts import HOST_SILENCE
from bot.core.tables.lobby import SEATS_KEPT
from tests.support.people import tiles_on
from tests.support.racks import WINNING
from tests.support.web import hand_over, hello_for


@pytest.fixture(params=["telegram", "discord"])
def room(request, telegram, discord):
    return {"telegram": telegram, "discord": discord}[request.param]


async def finish(site, pages=(), players=()):
    """Play until every open match has ended."""
    while any(table.match for table in site.tables):
        for page in pages:
            while await page.play():
                pass
        for player in players:
            while key := player.choice():
                await player.tap(key)
        await site.settle()


async def won_at_once(site, room, *names, rules=""):
    players = await room.seat(*names, rules=f"single=on {rules}")
    await site.stack_the_deal(WINNING)
    await players[0].tap("Finish")
    return players


def said(page):
    panel = page.panel or page.view["panel"]
    return " ".join([panel["title"], *(block.get("text", "") for block in panel["blocks"])])


async def test_two_tables_rematch_at_once_beside_a_lobby_and_a_queue_through_a_restart(site, room):
    ayse, can = await room.seat("Ayşe", "Can", rules="single=on seats=3", deal=False)
    launch = site.launch(ayse) if room is site.telegram else None
    app = await site.page().open(telegram=launch) if launch else await site.go_to_table(ayse)
    link = await site.invitation(app)
    isil = await site.guest(link, "Işıl")
    await app.tap("start")
    await site.settle()
    full_table = room.board
    deniz, ece = await room.seat("Deniz", "Ece", rules="game=101 hands=1 seats=3")
    fuat, gul = await room.member("Fuat"), await room.member("Gül")
    await fuat.tap("Queue", full_table)
    await gul.tap("Queue", full_table)

    # The guest moves to another browser, and the first player's page forgets all that it knew.
    tablet = await hand_over(site, isil)
    assert tablet.tiles == isil.tiles
    await isil.close()
    app = await site.page().open(telegram=launch) if launch else await site.go_to_table(ayse)
    await finish(site, [app, tablet], [can, deniz, ece])

    await can.tap("Rematch")
    await ece.tap("Rematch")
    (hale,) = await room.seat("Hale", rules="seats=2", deal=False)
    await site.restart(down_for=600)
    for page in app, tablet:
        await page.open()
        await page.tap("rematch")
    await deniz.tap("Join")
    assert "101" in fuat.rack.text and "Deniz" in fuat.rack.text and "Hale" in gul.rack.text
    for player in fuat, gul:
        await player.tap("Join")
    for host in can, ece, hale:
        await host.tap("Start")

    accounts = site.services.accounts
    names = [[(await accounts.fetch([player]))[0].name for player in it.players] for it in site.tables]
    games = [table.match.options.game for table in site.tables]
    assert sorted(zip(names, games, strict=True)) == [
        (["Ayşe", "Can", "Işıl"], "classic"),
        (["Deniz", "Ece", "Fuat"], "101"),
        (["Hale", "Gül"], "101"),
    ]
    assert (await site.page().open(**hello_for(link), token=tablet.token)).tiles == tablet.tiles


async def test_an_onlooker_cannot_call_the_rematch(site, room):
    await won_at_once(site, room, "Ayşe", "Can")
    assert "Only those who played" in await (await room.member("Ela")).tap("Rematch", room.board)
    assert not site.tables


async def test_start_asks_about_whoever_is_expected_and_their_button_then_leads_to_that_match(site, room):
    ayse, can = await won_at_once(site, room, "Ayşe", "Can")
    standings = can.rack
    await ayse.tap("Rematch")
    await ayse.tap("Start")
    assert "Still expected: Can" in ayse.rack.text and site.table.in_lobby
    await ayse.tap("Yes")
    assert "started without you" in can.rack.text
    await can.tap("Rematch", standings)
    await can.tap("Sit")
    assert tiles_on(can.rack) and len(site.table.players) == 2


async def test_queue_gives_someone_who_is_expected_their_own_seat(site, room):
    ayse, can = await won_at_once(site, room, "Ayşe", "Can", rules="seats=2")
    await ayse.tap("Rematch")
    assert "being kept for Can" in room.board.text
    await can.tap("Queue", room.board)
    assert len(site.table.players) == 2


async def test_nobody_is_seated_under_rules_that_they_did_not_see(site, room):
    ayse, can = await won_at_once(site, room, "Ayşe", "Can")
    standings, ela = can.rack, await room.member("Ela")
    await ela.command("notify")
    await ayse.tap("Rematch")
    notice = ela.asked("Join")
    await ayse.command("settings game=101")
    assert "rules have changed" in await can.tap("Rematch", standings)
    assert "rules have changed" in await ela.tap("Join", notice)
    assert site.table.alone
    for player in can, ela:
        lobby = next(post for post in player.private[::-1] if post.button("Join"))
        assert "101" in lobby.text
        await player.tap("Join", lobby)
    assert len(site.table.players) == 3


async def test_changing_a_rematchs_game_keeps_the_seat_of_everyone_who_is_expected(site, telegram):
    await (await telegram.member("Deniz")).command("settings 101 2 seats")
    ayse, *_ = await won_at_once(site, telegram, "Ayşe", "Can", "Ela", rules="classic")
    await ayse.tap("Rematch")
    await ayse.tap("⇄ 101")
    assert site.table.rules.options.game == "101" and len(site.table.expected) == 2


async def test_leaving_the_queue_after_the_match_holds_and_a_lapsed_offer_is_told(site, room):
    ayse, _ = await room.seat("Ayşe", "Can", rules="single=on seats=2")
    waiting = ela, fuat, gul = [await room.member(name) for name in ("Ela", "Fuat", "Gül")]
    for player in waiting:
        await player.tap("Queue", room.board)
    await site.stack_the_deal(WINNING)
    await ayse.tap("Finish")
    await ela.command("leave")
    await ayse.tap("Rematch")
    await ayse.tap("Start")
    await ayse.tap("Offer their seats")
    assert ela.rack is None and "your turn for a seat" in fuat.rack.text
    await site.skip(SEATS_KEPT)
    assert "no longer being kept for you" in fuat.rack.text and gul.rack.button("Join")


@pytest.mark.parametrize("way", ["rack", "", "join", "Watch", "Sit"])
async def test_whoever_left_a_match_is_offered_their_own_seat(site, telegram, way):
    _, can = await telegram.seat("Ayşe", "Can")
    await can.command("leave")
    before = can.rack
    answer = await (can.tap(way, telegram.board) if way.istitle() else can.command(way))
    assert "does not count" not in (answer or "") and can.rack != before
    if not tiles_on(can.rack):
        await can.tap("Join again")
    assert len(site.table.players) == 2 and not site.table.seats[1].late


async def test_a_silent_hosts_lobby_offers_start_to_members_only(site, telegram):
    ayse, can = await telegram.seat("Ayşe", "Can", deal=False)
    guest = await site.guest(await site.invitation(await site.go_to_table(ayse)))
    assert not can.rack.button("Start")
    await site.skip(HOST_SILENCE + 1)
    assert "start" not in guest.buttons and (await guest.ask("start"))["code"] == "host-only"
    await can.tap("Start")
    assert site.table.match


async def test_a_game_that_makes_way_keeps_its_watcher_and_is_not_called_idle(site, telegram):
    (ayse,) = await telegram.seat("Ayşe")
    gul = await telegram.member("Gül")
    await gul.tap("Watch", telegram.board)
    await ayse.command("start")
    assert gul.rack.button("Stop watching") and not gul.sees("idle")


async def test_leaving_ones_lobby_to_a_guest_does_not_stop_one_opening_another(seated):
    host, guest = await seated("Ayşe", "Can", deal=False)
    await host.tap("leave")
    await host.tap("host-101")
    assert host.view["table"] not in (None, guest.view["table"]) and "start" in guest.buttons


async def test_a_guest_who_comes_after_the_deal_watches_asks_and_sits_from_the_next(site, room):
    ayse, can = await room.seat("Ayşe", "Can", deal=False)
    app = await site.go_to_table(ayse)
    link = await site.invitation(app)
    await app.tap("start")
    late = await site.guest(link, "Işıl")
    assert late.board is None and {"watch", "sit"} <= set(late.buttons)
    await late.tap("watch")
    await late.tap("sit")
    await site.settle()
    assert (
        "Still to answer: Ayşe, Can" in late.view["notice"]["text"]
        and "is rated" in app.view["notice"]["text"]
    )
    await app.tap("yes")
    await can.tap("Yes, count it", can.asked("Yes, count it"))
    assert late.rack is None and not can.sees("asks for")

    await site.stack_the_deal(WINNING)
    await app.move("finish")
    await site.skip(20)
    assert late.board["me"] == 2 and len(late.tiles) in (14, 15)


async def test_a_guest_who_lost_their_browser_asks_for_the_seat_once_it_is_on_autopilot(site, telegram):
    (ayse,) = await telegram.seat("Ayşe", rules="seats=2 clock=30", deal=False)
    app = await site.go_to_table(ayse)
    link = await site.invitation(app)
    await (await site.guest(link, "Işıl")).close()
    await app.tap("start")
    again = await site.guest(link, "Işıl")
    await again.tap("was-playing")
    assert "once it is on autopilot" in said(again) and "ask-for-seat" not in again.buttons

    while site.table.seats[1].attended:
        await app.play() or await site.skip(10)
    await again.tap("was-playing")
    await again.tap("ask-for-seat")
    await site.settle()
    await app.tap("yes")
    while site.table.match.number == 1:
        await app.play() or await site.skip(10)
    await site.settle()
    assert again.board["me"] == 1 and again.tiles


async def test_an_invitation_leads_home_after_the_match_and_to_the_rematch_once_there_is_one(site, telegram):
    (ayse,) = await telegram.seat("Ayşe", rules="single", deal=False)
    app = await site.go_to_table(ayse)
    link = await site.invitation(app)
    guest = await site.guest(link)
    await app.tap("start")
    await site.stack_the_deal(WINNING)
    await app.move("finish")
    await site.settle()
    assert "rematch" not in guest.buttons
    await guest.open(**hello_for(link), token=guest.token)
    assert guest.view["panel"]["name"] == "home"

    await app.tap("rematch")
    await guest.open(**hello_for(link), token=guest.token)
    await guest.tap("join")
    assert len((await site.guest(link, "Yeni")).view["panel"]["blocks"][1]["seats"]) == 4
    assert len(site.table.players) == 3


async def test_a_removed_guest_cannot_come_back_under_a_new_name(site, telegram):
    (ayse,) = await telegram.seat("Ayşe", deal=False)
    app = await site.go_to_table(ayse)
    guest = await site.guest(link := await site.invitation(app))
    await app.tap("remove")
    await app.tap("remove")
    await site.settle()
    assert "taken you off" in said(guest)
    assert (await site.guest(link, "Başka")).bye["code"] == "invitation-over"


async def test_wrong_links_never_shut_out_a_right_one(site, seated):
    (host,) = await seated("Ayşe", deal=False)
    link, proxy = await site.invitation(host), {"X-Forwarded-For": "203.0.113.9"}
    for number in range(30):
        assert (await site.page(**proxy).open(invite=f"wrong{number}", name="X")).bye[
            "code"
        ] == "invitation-over"
    assert (await site.page(**proxy).open(**hello_for(link), name="Can")).view
    assert len(hello_for(link)["invite"]) >= 22
