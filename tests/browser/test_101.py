"""Opening, laying and laying off by hand."""

import pytest

from bot.core.rules.okey101.hand import Phase
from tests.browser.deals import deal_101

pytestmark = pytest.mark.asyncio(loop_scope="session")

TABLE = "K5 K6 K7, B11 B12 R5, R9 Y9 B9, Y1 Y1"
RACK = "R13 R12 R11 R10 _ K13 Y13 _ B13 _ K8 / B8 B9 B10 _ R3 Y3 K3 _ K9 / B13 _ Y5 Y6 _ K4 _ R1 _ B1"


async def dealt(site, play, rack, **how):
    me = await play("101")
    await deal_101(site, rack, TABLE, **how)
    await me.follows(site)
    await me.arrange(site, rack)
    return me


async def group(me, number):
    return await me.find(f"[data-group='{number}'] [data-tile]").evaluate_all(
        "(tiles) => tiles.map((tile) => tile.dataset.tile).join(' ')"
    )


async def test_the_arranged_groups_open_and_tiles_are_laid_off_and_taken_back(site, play):
    me = await dealt(site, play, RACK)
    await me.sees(".count", "82")
    await me.drag_group("R13", "table")
    await me.sees("#toast", "82")
    assert await me.rack() == RACK

    await me.drag("B13", (0, 7))
    await me.sees("[name=open]", "121")
    await me.drag_group("R13", "table")
    assert await group(me, 4) == "R10 R11 R12 R13" and len(await me.tiles()) == 8

    await me.carry("K8", "[data-group='0']")
    assert await me.find(".meld[data-lit]").count() == 1
    await me.release()
    await me.sees("[data-group='0'] [data-tile=K8]")
    await me.tap("B13", "[data-group='1']")
    assert await group(me, 1) == "B11 B12 B13" and "R5" in await me.tiles()
    await me.find(".piece:has([data-tile=K4])").focus()
    await me.keys("l")
    assert await group(me, 0) == "K4 K5 K6 K7 K8"

    await me.push("back")
    await me.has_rack(RACK.replace("Y13 _ B13", "Y13 B13 _"))
    await me.push("open", "lay-off")
    await me.sees("[data-group='0'] [data-tile=K4]")
    await me.settled()
    await me.drag("B1", "discard")
    assert site.table.match.mover == 1 and len(site.table.match.hand.groups) == 8


async def test_a_taken_tile_goes_back_and_a_costly_discard_is_asked_about(site, play):
    me = await dealt(site, play, "K8 _ Y3 Y4", opened=True, offer="B2", phase=Phase.TAKE)
    await me.drag("offer", (1, 0))
    assert await me.rack() == "K8 _ Y3 Y4 / B2"
    await me.drag("B2", "offer")
    assert await me.rack() == "K8 _ Y3 Y4" and await me.tiles("offer") == ["B2"]

    await me.tap("stock")
    await me.sees(".piece[data-costly] [data-tile=K8]")
    await me.drag("K8", "discard")
    await me.sees("[data-panel=confirm]", "101")
    await me.push("yes")
    await me.sees("[data-zone=discard] [data-tile=K8]")
    await me.sees_no("dialog[open]")
