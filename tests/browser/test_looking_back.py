"""From a hand's result to its replay and its record."""

import pytest

from bot.core.rules.records import write_record
from bot.core.tables.formats import load_hand

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_hand_is_replayed_by_its_slider_and_saved_as_a_file(play, site):
    me = await play(game="101")
    id = site.table.id
    await site.services.tables.change(id, lambda table: table.with_progress(played=True))
    while site.table.awaited is None:
        await site.skip(1)
    await me.ask(site, "leave", agreed="loss")
    await me.push("replay")
    await me.sees("[data-panel=replay]", "The tiles are dealt.")
    await me.find("input[name=step]").press("End")
    await me.sees("[data-panel=replay]", "discarded")

    await me.push("racks", "record")
    async with me.page.expect_download() as saving:
        await me.find("a[download]").tap()
    text = (await (await saving.value).path()).read_text("utf-8")
    (stored,) = await site.services.archive.hands(id)
    assert text.endswith(write_record(load_hand(*stored).match).partition("secret:")[2])
