"""The house rules of 101 in play, in the chat and on the page. The indicator is R4, so R5 is the okey."""

from bot.core.rules.notation import read_tiles
from bot.core.rules.okey101.groups import read_group
from bot.core.rules.okey101.hand import Phase
from bot.core.rules.okey101.position import LaidOkey, Opening, Way
from bot.core.rules.tiles import Tile

LOOSE = "R1 R3 R9 Y1 Y4 Y9 K3 K5 B2 B4 B13"
OPENED = Opening(Way.MELDS, 101)


async def test_a_fed_opening_is_warned_of_beforehand_and_told_afterwards(site, telegram):
    ayse, can = await telegram.seat("Ayşe", "Can", rules="101 2 seats feeding")
    rack = f"K10 K11 K12 R12 Y12 B12 B6 B7 B8 Y2 {LOOSE}"
    await site.stack_101(rack, starter=1, turn=1, phase=Phase.TAKE, piles=((), (Tile.K13,)))
    await ayse.tap("Take")
    await ayse.tap("Open")
    assert "10 × its number" in ayse.rack.text
    watching, page = await site.go_to_table(can), await site.go_to_table(ayse)
    assert "10 × its number" in page.rack["warning"]
    await page.move("discard", tile="R1")
    await site.settle()
    assert "Can +130: Ayşe opened with their discard" in str(watching.board["events"])
    assert "130" in str(watching.board["seats"][1])
    await watching.close()
    await site.skip(20)
    assert "+130" in can.rack.text


async def test_a_taken_okey_is_told_and_a_laid_one_is_warned_of(site, telegram):
    ayse, can = await telegram.seat("Ayşe", "Can", rules="101 2 seats okey fine")
    run = read_group(read_tiles("K8 R5 K10"), Tile.R4, 1)
    table = {"groups": (run,), "openings": (OPENED, OPENED), "laid_okeys": (LaidOkey(0, 1),)}
    await site.stack_101(f"K9 {LOOSE}", **table)
    page = await site.go_to_table(ayse)
    await page.move("put", tiles=["K9"], group=0)
    assert not page.rack["warning"]
    await page.move("put", tiles=["R5"], group=0)
    assert "you pay 101" in page.rack["warning"]
    await page.move("discard", tile="R1")
    await site.skip(5)
    assert "Can +101: Ayşe took their okey" in str(page.board["events"])
    assert "+101" in can.rack.text


async def test_a_third_tile_on_one_end_is_not_offered_and_still_costs_101_to_discard(site, telegram):
    ayse, _ = await telegram.seat("Ayşe", "Can", rules="101 2 seats two a side")
    run = read_group(read_tiles("B6 B7 B8"), Tile.R4, 1)
    await site.stack_101("B9 B10 B11 R1 K3", groups=(run,), openings=(Opening(Way.PAIRS, 5), OPENED))
    await ayse.tap("Lay · 2 tiles")
    assert ayse.rack.button("🔷11⚠") and not ayse.rack.button("Lay")
    page = await site.go_to_table(ayse)
    assert (page.rack["fits"], page.rack["costly"]) == ({}, ["B11"])
    assert "only two tiles" in (await page.move("put", tiles=["B11"], group=0))["text"]
    assert "101" in str(await page.move("discard", tile="B11")) and "B11" in page.tiles
