"""A player who is losing their seat hears of it, and a dead proxy costs nobody a turn."""

import pytest

from bot.core.tables.table import Closure, Presence
from bot.core.tables.timing import LINGER, LONG_SILENCE, PLAYBACK
from bot.web.outages import ASKED_EVERY, SILENT_SOCKETS_CLOSE_WITHIN
from bot.web.visits import RELOAD

RACK = "R1 R2 R3 Y1 Y2 Y3 K1 K2 K3 B1 B7 B9 Y11 Y13"


class Proxy:
    def __init__(self, site, up=True):
        self.site, self.up = site, up
        site.services.web.visits.outages.watch(self.answers)

    async def answers(self):
        return self.up

    async def die(self):
        self.up = False
        for page in self.site.pages:
            await page.close()
        await self.site.skip(0.1)


@pytest.fixture
async def pair(site, telegram):
    """Ayşe is on the page and Can in the chat, and it has just become Ayşe's turn, which lasts 60 s."""
    ayse, can = await telegram.seat("Ayşe", "Can", rules="2 seats")
    page = await site.go_to_table(ayse)
    await site.stack_the_deal(RACK, starter=1)
    await can.take_turn()
    while await page.play():
        pass
    await site.settle()
    await can.take_turn()
    await site.skip(PLAYBACK)
    assert site.table.allowance == 60 and site.table.mover is site.table.seats[0]
    return ayse, page, can


@pytest.fixture
async def guests(site, seated):
    """It is the second one's first turn, which lasts 120 s."""
    pages = await seated("Ayşe", "Can", rules=["seats=2"])
    await site.stack_the_deal(RACK, starter=1)
    await site.skip(PLAYBACK)
    return pages


def missed(site):
    return [seat.missed for seat in site.table.seats]


async def test_walking_away_from_an_open_page_rings_in_the_chat_at_each_step(site, pair):
    ayse, _, can = pair
    rung = [ayse.private[-1].id]

    def rings(words):
        post = ayse.private[-1]
        assert post.id not in rung and words in post.text
        rung.append(post.id)

    await site.skip(46)
    rings("nearly up")
    await site.skip(15)
    rings("Miss the next one too")
    await can.take_turn()
    await site.skip(PLAYBACK + 46)
    rings("If you miss this turn too")
    await site.skip(15)
    rings("you place last")
    assert site.table.seats[0].presence is Presence.AWAY

    await ayse.tap("My rack", ayse.private[-1])
    await site.skip(5)
    assert site.table.seats[0].presence is Presence.HERE
    assert not {post.id for post in ayse.private} & set(rung[1:])


async def test_the_word_of_a_missed_turn_goes_with_the_next_move_on_the_page(site, pair):
    ayse, page, can = pair
    before = list(ayse.private)
    await site.skip(61)
    await can.take_turn()
    assert len(ayse.private) == len(before) + 1
    await page.move("draw")
    await site.skip(5)
    assert ayse.private == before


async def test_with_no_clock_a_long_silence_on_the_page_rings_in_the_chat(site, telegram):
    ayse, can = await telegram.seat("Ayşe", "Can", rules="2 seats no clock")
    await site.go_to_table(ayse)
    await site.stack_the_deal(RACK, starter=1)
    await can.take_turn()
    await site.skip(LONG_SILENCE + PLAYBACK + 1)
    assert "the others may put you on autopilot" in ayse.private[-1].text


async def test_a_guests_turn_waits_for_a_dead_proxy_and_then_has_its_whole_time(site, guests):
    proxy = Proxy(site)
    await site.skip(119)
    await proxy.die()
    await site.skip(600)
    assert missed(site) == [0, 0] and site.table.turn.number == 0
    proxy.up = True
    await site.skip(ASKED_EVERY + 110)
    assert missed(site) == [0, 0]
    await site.skip(15)
    assert missed(site) == [0, 1]


async def test_a_proxy_that_freezes_with_its_sockets_open_costs_no_turn(site, guests):
    proxy = Proxy(site)
    await site.skip(110)
    proxy.up = False
    await site.skip(15)
    await proxy.die()
    await site.skip(300)
    assert missed(site) == [0, 0]


async def test_clocks_run_on_a_host_that_never_reached_its_own_address(site, guests):
    await Proxy(site, up=False).die()
    await site.skip(121)
    assert missed(site) == [0, 1]


async def test_clocks_run_while_any_socket_is_heard_from(site, guests):
    proxy = Proxy(site)
    await site.skip(120 - 2 * SILENT_SOCKETS_CLOSE_WITHIN)
    proxy.up = False
    await guests[1].close()
    await site.skip(2 * SILENT_SOCKETS_CLOSE_WITHIN + 1)
    assert missed(site) == [0, 1]


async def test_a_dead_proxy_holds_the_seat_on_the_page_and_no_other(site, pair):
    proxy = Proxy(site)
    await site.skip(10)
    await proxy.die()
    await site.skip(150)
    seat = site.table.seats[0]
    assert site.table.mover is site.table.seats[1], "A computer has played her turn"
    assert (seat.missed, seat.covered_turns, seat.out_of_sight) == (0, 0, True)
    await site.skip(61)
    assert missed(site) == [0, 1]


async def test_whoever_turns_to_the_chat_in_an_outage_is_on_the_clock_from_then(site, pair):
    ayse, *_ = pair
    proxy = Proxy(site)
    await site.skip(10)
    await proxy.die()
    await site.skip(RELOAD + 30)
    await ayse.tap("Draw")
    await site.skip(58)
    assert missed(site) == [0, 0]
    await site.skip(3)
    assert missed(site) == [1, 0]


async def test_a_result_page_that_is_left_open_is_not_remembered_for_ever(site, guests):
    table = site.table
    await site.services.tables.change(table.id, lambda it: it.closed(Closure.STOPPED))
    await site.skip(LINGER + RELOAD + 1)
    assert not any(site.services.chat.attention.on_page(table.id, player) for player in table.players)


@pytest.mark.parametrize("dms", ["open", "closed"])
async def test_on_discord_a_missed_turn_rings_in_private_or_else_in_the_channel(site, discord, dms):
    ela, _ = await discord.seat("Ela", "Efe", rules="seats=2")
    page = await site.go_to_table(ela)
    await page.do("language", language="tr")
    if dms == "closed":
        ela.user.close_dms()
    await site.stack_the_deal(RACK + " K13")
    await site.skip(PLAYBACK + 121)
    post = ela.private[-1] if dms == "open" else next(it for it in discord.posts[::-1] if it.pings)
    assert "Bir sonrakini de kaçırırsan" in post.text and post.button("Istakam")


async def test_go_to_table_on_a_warning_sends_a_link(site, discord):
    ayse, _ = await discord.seat("Ayşe", "Can", rules="seats=2")
    await site.stack_the_deal(RACK)
    while "nearly up" not in ayse.private[-1].text:
        await site.skip(5)
    await ayse.tap("Go to table", ayse.private[-1])
    assert "#link=" in ayse.private[-1].button(ayse.key("open-table")).url


async def test_a_table_that_rested_is_redrawn_when_it_wakes(site, telegram):
    ayse = await telegram.member("Ayşe")
    await ayse.command("start", private=True)
    await site.skip(600)
    (table,) = site.tables
    (account,) = await site.services.accounts.fetch(table.players)
    await site.services.accounts.choose(account, language="tr")
    await site.services.tables.get(table.id)
    await site.skip(5)
    assert ayse.rack.button("Diğer")
