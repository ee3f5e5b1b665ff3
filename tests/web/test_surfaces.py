"""One seat on two surfaces: the chat's quiet, the clock, and the shared rack."""

from dataclasses import replace

import pytest

from bot.core.store.accounts import AccountStore
from bot.core.store.database import StoreError
from bot.core.store.tokens import Tokens
from bot.core.tables.table import Presence
from bot.core.tables.timing import PLAYBACK
from bot.web.reader import Reader
from bot.web.visits import RELOAD
from tests.support.people import tiles_on

RACK = "R1 R2 R3 Y1 Y2 Y3 K1 K2 K3 B1 B7 B9 Y11 Y13"


@pytest.fixture
async def table(site, telegram):
    """Ayşe is on the page and Can in the chat, and it is Can's turn."""
    ayse, can = await telegram.seat("Ayşe", "Can", rules="2 seats")
    page = await site.go_to_table(ayse)
    await site.stack_the_deal(RACK, starter=1, top="K9 K10 K11 K12")
    return ayse, page, can


def missed(site, seat=0):
    return site.table.seats[seat].missed


async def test_the_chat_makes_no_call_for_a_player_who_is_playing_on_the_page(site, table):
    ayse, page, can = table
    before = list(ayse.private)
    for _ in range(2):
        await can.take_turn()
        await page.open()
        while await page.play():
            await site.skip(5)
    await can.take_turn()
    assert ayse.private == before
    await site.skip(61 + PLAYBACK)
    assert "time ran out" in page.view["notice"]["text"]


@pytest.mark.parametrize("how", ["hidden", "gone"])
async def test_the_turn_comes_to_the_chat_with_the_clock_running_on(site, table, how):
    ayse, page, can = table
    await can.take_turn()
    await site.skip(40)
    quiet, deadline = ayse.rack, site.table.timer.deadline
    await (page.do("visible", visible=False) if how == "hidden" else page.close())
    await site.skip(RELOAD + 1)
    assert ayse.rack.id != quiet.id, "A new message, which rings"
    await ayse.tap("Draw")
    await site.skip(20)
    await page.open()
    assert len(page.tiles) == 15 and page.board["clock"]["left"] == pytest.approx(
        deadline - site.clock.time, abs=0.1
    )
    await site.skip(deadline - site.clock.time + 1)
    assert missed(site) == 1


async def test_opening_the_page_in_mid_turn_gains_no_time(site, table):
    _, page, can = table
    await page.close()
    await site.skip(30)
    await can.take_turn()
    await site.skip(50)
    deadline = site.table.timer.deadline
    await (await page.open()).move("draw")
    await site.skip(deadline - site.clock.time + 1)
    assert missed(site) == 1


async def test_a_tap_in_the_chat_is_answered_even_with_the_page_open_beside_it(site, table):
    ayse, page, can = table
    await can.take_turn()
    await ayse.tap("Sort")
    await ayse.tap("Draw")
    assert len(tiles_on(ayse.rack)) == len(page.tiles) == 15
    before = list(ayse.private)
    await page.move("discard", tile="K9")
    await site.settle()
    await can.take_turn()
    assert ayse.private == before


async def test_moving_a_tile_by_hand_stops_the_chats_sorting_until_a_sort_is_asked_for(site, table):
    ayse, page, can = table
    rows = "Y13 R1 _ B9 R2 K3 K1 _ _ Y2 / R3 Y1 Y3 _ K2 B1 B7 Y11"
    await page.arrange(rows)
    await page.close()
    await site.skip(RELOAD + 1)
    await can.take_turn()
    assert [key.label for key in tiles_on(ayse.rack)][:4] == ["🟡13", "❤️1", "🔷9", "❤️2"]
    assert (await page.open()).rows == rows

    await ayse.tap("Sort")
    assert sum(mark["size"] for mark in page.rack["marks"]) >= 9


async def test_the_chats_own_sorting_never_moves_a_tile_on_the_page(site, table):
    ayse, page, can = table
    before = page.rack["slots"]
    await page.close()
    await site.skip(RELOAD + 1)
    await can.take_turn()
    await ayse.tap("Draw")
    after = (await page.open()).rack["slots"]
    assert [(was, now) for was, now in zip(before, after, strict=True) if was != now] == [(None, "K9")]


async def test_keeping_ones_order_is_stored_or_refused(site, table, monkeypatch):
    async def full(*_):
        raise StoreError("database or disk is full")

    _, page, _ = table
    with monkeypatch.context() as patch:
        patch.setattr(AccountStore, "update", full)
        ack = await page.ask("arrange", hand=page.board["hand"], slots=page.rack["slots"][::-1])
    assert ack.get("code") == "not-saved"


async def test_a_player_whose_chat_is_shut_plays_on_the_page_and_may_reconnect(site, table):
    ayse, page, can = table
    ayse.user.block()
    await site.telegram.heard()
    await page.close()
    await site.skip(3)
    await can.take_turn()
    await site.skip(10)
    assert (await page.open()).rack["can"] == ["draw", "take"]


async def test_the_others_are_told_when_neither_page_nor_chat_reaches_a_player(site, table):
    ayse, page, can = table
    ayse.user.block()
    await site.telegram.heard()
    await site.skip(5)
    plates = can.rack.photo
    await page.close()
    await site.skip(RELOAD + 5)
    assert can.rack.photo != plates
    await page.open()
    await site.skip(5)
    assert can.rack.photo == plates


async def test_closing_ones_page_is_being_away_but_our_downtime_is_not(site, seated):
    host, guest = await seated("Ayşe", "Can", rules=["seats=2"])
    await site.stack_the_deal(RACK, starter=1)
    await site.skip(100)
    await site.restart(down_for=3600)
    await host.open()
    await site.skip(100)
    assert missed(site, 1) == 0
    await site.skip(30)
    assert missed(site, 1) == 1
    while await host.play():
        pass
    await site.skip(62)
    assert site.table.seats[1].presence is Presence.AWAY
    await (await guest.open()).tap("return")
    assert site.table.seats[1].presence is Presence.HERE


@pytest.mark.logs_errors
async def test_a_turn_that_we_could_not_show_is_not_missed(site, seated, monkeypatch):
    _, guest = await seated("Ayşe", "Can", rules=["seats=2"])
    view = Reader.view

    async def broken_for_can(reader):
        assert reader.account.name != "Can"
        return await view(reader)

    with monkeypatch.context() as patch:
        patch.setattr(Reader, "view", broken_for_can)
        await site.services.tables.change(
            site.table.id, lambda it: replace(it, rules=replace(it.rules, clock=30))
        )
        await site.stack_the_deal(RACK, starter=1)
        await site.skip(160)
    await site.skip(6)
    assert missed(site, 1) == 0 and "did not reach you" in guest.view["notice"]["text"]


async def test_the_chat_remembers_rules_that_were_chosen_on_the_page(site, telegram):
    (ayse,) = await telegram.seat("Ayşe", deal=False)
    page, first = await site.go_to_table(ayse), site.table.id
    await page.do("rule", name="hints", value="off")
    await page.tap("leave")
    await ayse.command("start")
    assert site.table.id != first and not site.table.rules.hints


async def test_the_page_asks_before_dealing_without_someone_who_can_get_no_rack(site, telegram):
    ayse, _ = await telegram.seat("Ayşe", "Can", deal=False)
    await (await telegram.member("Deniz", opened=False)).join()
    page = await site.go_to_table(ayse)
    answer = await page.tap("start")
    assert answer["panel"]["blocks"][0]["text"].startswith("Deniz cannot get a rack yet")
    assert site.table.in_lobby and len(site.table.players) == 3
    await page.tap("yes-start")
    assert site.table.in_play and len(site.table.players) == 2


async def test_no_slow_request_but_a_move_earns_its_sender_time(site, seated, monkeypatch):
    pages = await seated("Ayşe", "Can", rules=["seats=2"])
    mover, deadline = site.table.match.mover, site.table.timer.deadline

    async def slow(tokens, player):
        site.clock.jump(30)
        return []

    monkeypatch.setattr(Tokens, "of", slow)
    await pages[mover].do("browsers")
    await site.skip(deadline - site.clock.time + 1)
    assert missed(site, mover) == 1


async def test_a_game_against_computers_waits_while_its_player_is_at_home(site):
    page = await site.page().open()
    await page.tap("play-101")
    table = page.view["table"]
    await page.do("menu")
    await page.tap("home")
    await site.skip(10)
    assert page.view["panel"]["name"] == "home"
    await page.tap("resume")
    assert page.view["table"] == table and page.rack
