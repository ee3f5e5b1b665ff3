"""Opening, laying and laying off by hand."""

from dataclasses import replace

import pytest

from bot.core.rules.okey101.hand import Phase
from tests.browser.deals import deal_101
from tests.browser.looks import layout_faults
from tests.browser.visitor import PHONE_ON_ITS_SIDE, SMALL_PHONE

pytestmark = pytest.mark.asyncio(loop_scope="session")

TABLE = "K5 K6 K7, B11 B12 R5, R9 Y9 B9, Y1 Y1"
RACK = "R13 R12 R11 R10 _ K13 Y13 _ B13 / B8 B9 B10 _ R3 Y3 K3 _ K9 / B13 _ Y5 Y6 _ K4 _ R1 / K8 _ B1"


async def dealt(site, play, rack, hints=True, **how):
    me = await play("101")
    await site.services.tables.change(
        site.table.id, lambda it: replace(it, rules=replace(it.rules, hints=hints))
    )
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

    await me.page.reload()
    await me.push("back")
    await me.has_rack(RACK.replace("Y13 _ B13", "Y13 B13"))
    await me.sees("[name=open][aria-disabled=true]")
    await me.sees_no("[aria-disabled=true][name=open]")
    await me.tap(*[await me.point("[name=open]")] * 2)
    assert len(await me.tiles()) == 8 and await group(me, 0) == "K5 K6 K7"
    await me.push("lay-off")
    await me.sees("[data-group='0'] [data-tile=K4]")
    await me.settled()
    await me.drag("B1", "discard")
    assert site.table.match.mover == 1 and len(site.table.match.hand.groups) == 8


async def test_a_taken_tile_goes_back_and_a_costly_discard_is_asked_about(site, play):
    me = await dealt(site, play, "K8 _ Y3 Y4", opened=True, offer="K3 B2", phase=Phase.TAKE)
    on_top = "({ x, y }) => document.elementFromPoint(x, y).dataset.face"
    assert await me.page.evaluate(on_top, await me.point("offer")) == "B2"
    await me.drag("offer", (1, 0))
    assert await me.rack() == "K8 _ Y3 Y4 / B2"
    await me.drag("B2", "offer")
    assert await me.rack() == "K8 _ Y3 Y4" and await me.tiles("offer") == ["B2"]

    await me.tap("stock")
    await me.sees(".piece[data-costly] [data-tile=K8]")
    await me.drag("K8", "discard")
    await me.sees("[data-panel=confirm]", "101")
    await me.sees("[data-panel=confirm] .tile[data-number='8']")
    await me.push("yes")
    await me.sees("[data-zone=discard] [data-tile=K8]")
    await me.sees_no("dialog[open]")


async def test_without_hints_a_tile_goes_onto_the_end_that_it_is_dropped_on(site, play):
    me = await dealt(site, play, "K4 K4 _ R5 _ Y3", opened=True, hints=False)
    await me.carry((0, 0), "[data-group='0']")
    await me.sees_no(".meld[data-lit]")
    await me.release()
    await me.settled()
    await me.drag("R5", "[data-group='0'] [data-tile=K4]")
    assert await group(me, 0) == "R5 K4 K5 K6 K7" and await me.rack() == "_ K4 _ _ _ Y3"
    await me.sees("[data-group='0'] [data-tile=R5][data-number='3']")


async def test_a_hint_shows_its_groups_and_arranges_them_with_one_tap(site, play):
    me = await dealt(
        site,
        play,
        "R13 K9 R11 R10 _ K13 Y13 _ B13 / B8 B9 B10 _ R3 Y3 K3 _ R12 / B13 _ Y5 Y6 _ K4 _ R1 / K8 _ B1",
    )
    before = await me.rack()
    await me.push("hint")
    await me.sees(".piece[data-hinted=A]")
    for size in PHONE_ON_ITS_SIDE, SMALL_PHONE:
        await me.turn_to(size)
        assert await layout_faults(me) == []
    await me.push("arrange")
    await me.sees("[name=open]")
    await me.push("undo")
    assert await me.rack() == before
    await me.push("follow")
    await me.sees("#seat-me .opening")
    await me.sees_no("[data-card=hint], .piece[data-hinted]")


async def test_the_others_turns_play_out_one_at_a_time_until_a_touch(site, play):
    others = "R1 R2 R3 K8 Y13 B2", "Y9 Y10 Y11 R13 K1", "B4 B4 K11 R7"
    me = await dealt(site, play, "Y3 Y7 _ B7", opened=True, others=others)
    first = await me.find("[data-group='0']").bounding_box()
    await me.drag("Y3", "discard")
    await site.skip(30)
    await me.sees("#seat-right[data-moving]")
    await me.sees("[data-group='4']")
    assert await me.find(".meld").count() == 5 and not await me.find("[data-my-turn]").count()

    await me.tap("stock")
    assert await me.find(".meld").count() == 7 and len(await me.tiles()) == 2
    await me.sees("[data-my-turn] #seat-me[data-moving]")
    assert (await me.find("[data-group='0']").bounding_box())["x"] == pytest.approx(first["x"], abs=2)
    held = [str(len(rack)) for rack in site.table.match.hand.racks[1:]]
    assert await me.find(".far .held").all_inner_texts() == held
