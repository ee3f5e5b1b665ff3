"""A fourth is wanted, and nobody is nagged."""

import pytest

from bot.chat.delivery.slots import Urgency
from bot.core.store.alerts import ALERTS_A_DAY, DAY, QuietHours
from tests.club.steps import id_of, invite, leave_group, make_regular, on_each_platform, tap


async def listening(room, name, quiet="None"):
    player = await room.member(name)
    await player.command("club")
    await player.tap("🔔 Alerts", room.posts[-1])
    await player.tap(quiet, player.private[-1])
    return player


async def call(host):
    """From a new lobby. Gives what the host is told."""
    await host.room.bot.skip(60)
    await host.command("leave")
    await host.command("start")
    told = await host.tap("📣 Call for players", host.room.board)
    await host.room.bot.skip(60)
    return told


def alerts(player):
    return [post for post in player.private if "Players wanted" in post.text]


@on_each_platform
async def test_a_host_calls_once_and_an_alert_has_join_and_stop(site, room):
    ayse = await room.member("Ayşe")
    assert "Nobody can be told" in await call(ayse)
    can, deniz, gone = await listening(room, "Can"), await room.member("Deniz"), await listening(room, "Ece")
    await leave_group(site, gone)
    board = room.board
    assert "Only the host" in await deniz.tap("📣 Call for players", board)
    await ayse.tap("📣 Call for players", board)
    await site.restart()
    assert "one call" in await ayse.tap("📣 Call for players", board)
    assert list(map(len, map(alerts, (can, deniz, gone)))) == [1, 0, 0]

    assert "Ayşe · 3 seats free" in alerts(can)[0].text
    await can.tap("Join", alerts(can)[0])
    assert len(site.table.players) == 2
    await can.command("leave")
    await tap(can, "🔕 Stop alerts")
    await call(ayse)
    assert alerts(can) == []


async def test_alerts_are_capped_keep_quiet_hours_and_wait_behind_everything(site, room, monkeypatch):
    site.clock.jump(DAY - site.clock.time % DAY + 2 * 3600)
    ayse, can, asleep = (
        await room.member("Ayşe"),
        await listening(room, "Can"),
        await listening(room, "Ece", "23–09"),
    )
    outbox, urgencies = site.services.chat.outbox, set()

    def note(slot, urgency, refresh=outbox.refresh, **how):
        if "Players wanted" in str(getattr(slot, "content", "")):
            urgencies.add(urgency)
        refresh(slot, urgency, **how)

    monkeypatch.setattr(outbox, "refresh", note)
    for _ in range(ALERTS_A_DAY + 1):
        await call(ayse)
    assert (len(alerts(can)), alerts(asleep), urgencies) == (ALERTS_A_DAY, [], {Urgency.CHORE})
    await site.restart(down_for=DAY + 10 * 3600)
    await call(ayse)
    assert (len(alerts(can)), len(alerts(asleep))) == (ALERTS_A_DAY + 1, 1)


async def test_a_regular_is_told_on_the_page_and_erasing_leaves_nothing_of_it(site, room):
    (ayse,) = await room.seat("Ayşe", deal=False)
    uncle = await invite(site)
    await make_regular(await room.member("Baş", admin=True))
    await uncle.tap("leave")
    await uncle.do("alerts", club=int(site.table.venue), quiet=QuietHours.NONE)
    await call(ayse)
    uncle.panel = uncle.news[-1]["panel"]
    await uncle.tap("join")
    assert await id_of(site, "Dayı") in site.table.players

    tables, kept = ("regulars", "alerts", "alerts_sent"), "SELECT count(*) FROM {}".format
    assert [await site.database.run(kept(table)) for table in tables] == [[(1,)]] * 3
    await uncle.ask("forget")
    assert [await site.database.run(kept(table)) for table in tables] == [[(0,)]] * 3


@pytest.mark.parametrize(
    ("quiet", "hours"), [("23-09", [*range(9), 23]), ("01-12", range(1, 12)), ("00-00", [])]
)
def test_quiet_hours_may_cross_midnight(quiet, hours):
    assert list(filter(QuietHours(quiet).cover, range(24))) == list(hours)
