"""The rack, and a hand of classic by finger, mouse and keyboard."""

import asyncio

import pytest

from tests.browser.deals import LOOSE
from tests.browser.visitor import LAPTOP

pytestmark = pytest.mark.asyncio(loop_scope="session")

RECORD_SENSES = """
window.felt = [];
navigator.vibrate = (pattern) => felt.push("buzz");
OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => felt.push("sound");
const animate = Element.prototype.animate;
Element.prototype.animate = function (...how) {
  if (this.parentElement?.id === "air") felt.push("flight");
  return animate.apply(this, how);
};
"""


async def next_turn(site, me):
    await site.skip(30)
    await me.follows(site)


async def test_a_drop_pushes_neighbours_aside_and_undo_goes_back_through_every_change(play):
    me = await play()
    await me.carry("Y11", "K2")
    assert await me.rack() == LOOSE and (await me.find(".aim").bounding_box())["width"] == 0
    await me.release()
    await me.has_rack("K1 Y11 K2 K3 _ Y7 Y8 _ B5 / R9 R10 R11 R12 _ Y2 B9 / K12 _ B13")
    await me.drag("K1", "K3")
    await me.drag("R10", (2, 8))
    assert await me.rack() == "Y11 K2 K3 K1 _ Y7 Y8 _ B5 / R9 _ R11 R12 _ Y2 B9 / K12 _ B13 _ _ _ _ _ R10"
    await me.sees_no(".mark")
    await me.tap("R10", (1, 1))
    await me.sees(".mark")
    await me.drag_group("R9", (2, 5))
    by_hand = "Y11 K2 K3 K1 _ Y7 Y8 _ B5 / _ _ _ _ _ Y2 B9 / K12 _ B13 _ _ R9 R10 R11 R12"
    assert await me.rack() == by_hand

    await me.push("sort-melds")
    await me.settled()
    assert "K1 K2 K3" in await me.rack()
    await me.push("undo")
    assert await me.rack() == by_hand
    await me.push(*["undo"] * 5)
    await me.sees("[name=undo][aria-disabled=true]")
    await me.settled()
    await me.page.reload()
    await me.has_rack(LOOSE)


async def test_a_finger_that_is_slow_and_drifts_moves_only_the_tile_under_it(site, play):
    me = await play(rack=LOOSE.replace("B5", "R5"))
    await me.fumble("R10", seconds=1.1)
    assert await me.chosen() == "R10"
    await me.fumble("K2")
    assert await me.chosen() == "K2"
    await me.fumble((2, 6))
    await me.press("R11")
    await asyncio.sleep(0.7)
    await me.move((2, 8))
    await me.release()
    await me.has_rack("K1 _ K3 _ Y7 Y8 _ R5 / R9 R10 _ R12 _ Y2 B9 / K12 _ B13 _ Y11 _ K2 _ R11")
    await me.fumble("[name=undo]", seconds=0.7)
    await me.sees(".mark")

    await me.tap("R5", "R5")
    await me.sees(".piece [data-kind=turned]")
    assert "R5" not in await me.tiles()
    await me.fumble("[name=menu]")
    await me.sees("[data-panel=menu]")
    await me.fumble("dialog [name=close]", seconds=0.7)
    await me.sees_no("dialog[open]")


async def test_a_question_shows_its_tile_takes_the_twin_that_was_dragged_and_ends_with_its_turn(site, play):
    me = await play(rack="R5 K2 K3 _ Y7 Y8 _ B5 / R9 R10 R11 _ R5 _ B9 / K12 _ B13 _ Y11 _ Y2")
    await me.drag((0, 0), "discard")
    await me.sees("[data-panel=confirm]")
    await me.push("yes")
    await me.has_rack("_ K2 K3 _ Y7 Y8 _ B5 / R9 R10 R11 _ R5 _ B9 / K12 _ B13 _ Y11 _ Y2")

    await me.push("menu")
    await me.sees("[data-panel=menu]")
    await me.sees_no("#turn-call:visible")
    await site.skip(30)
    await me.sees("#turn-call", "your turn")
    await me.tap("#turn-call")
    await me.follows(site)
    await me.tap("stock")
    await me.drag("R5", "discard")
    await me.sees("[data-panel=confirm]")
    await me.ask(site, "move", at=await me.at(), act="discard", tile="K12")
    await me.sees_no("dialog[open]")


async def test_a_hand_by_dragging_with_a_mouse(site, play):
    rack = "R4 Y4 K4 _ B1 B2 B3 _ K9 K10 K11 K12 / Y7 Y8 Y9 _ B12 _ K1"
    me = await play(rack=rack, size=LAPTOP, touch=False)
    await me.drag("R4", "indicator")
    await me.sees("#seat-top .score", "18")
    await me.sees("#toast", "indicator")
    await me.drag("K1", "stock")
    await me.sees("#toast", "1 tile short")
    await me.drag("stock", (1, 10))
    await me.sees("#toast", "Now discard")
    assert await me.rack() == rack

    await me.drag("K1", "discard")
    assert await me.tiles("discard") == ["K1"]
    await me.drag("B12", "discard")
    await me.sees("#toast", "not your turn")
    await me.drag("B12", (1, 14))

    await site.stack_the_deal("R4 Y4 K4 B1 B2 B3 K9 K10 K11 K12 Y7 Y8 Y9 B12", starter=3, top="K13")
    await next_turn(site, me)
    await me.drag("stock", (1, 9))
    await me.sees("[data-panel=confirm]", "indicator")
    await me.push("yes")
    await me.sees(".piece [data-tile=K13]")
    assert (await me.rack()).endswith("B12 _ _ _ _ K13")
    await me.drag("B12", "stock")
    await me.sees("[data-panel=result]", "You finished!")
    assert await me.find("[data-panel=result] .shelf").count() == 4
    await me.push("aside")
    await me.sees("#board:not([inert])")
    await me.push("result")
    await me.sees("[data-panel=result]")


async def test_a_turn_by_taps_and_a_turn_by_keys_as_a_screen_reader_is_told_them(site, play):
    me = await play()
    await me.tap("B13", "discard")
    await next_turn(site, me)
    (offered,) = await me.tiles("offer")
    await me.tap("offer")
    assert (await me.rack()).endswith(f"_ {offered}")
    await me.tap("K12")
    await me.push("discard")
    await me.sees("#spoken", "discarded black 12")
    await me.settled()

    await next_turn(site, me)
    assert "red 9, in a run" in await me.find("#rack").aria_snapshot()
    await me.find(".piece").first.focus()
    await me.keys("d", "ArrowRight", "Space", "ArrowLeft")
    assert (await me.rack()).startswith("K2 K1 K3 _") and len(await me.tiles()) == 15
    await me.sees("#spoken", "Row 1, place 1")
    await me.keys("Escape", "g", "ArrowDown", "ArrowUp", "Escape", "x")
    assert await me.tiles("discard") == ["K2"]
    await me.sees("[data-zone=rack] :focus")
    told = await me.find("#board").aria_snapshot()
    for words in "Indicator: red 4", "in the stock", "last: black 2":
        assert words in told


@pytest.mark.parametrize("lively", [True, False])
async def test_the_table_is_seen_heard_and_felt_unless_muted_and_calm(site, play, lively):
    me = await play(motion=lively, sound=True, before=lambda page: page.add_init_script(RECORD_SENSES))
    if not lively:
        await me.push("menu", "sound", "close")
    await me.has_nothing_floating()
    await me.drag("B13", "discard")
    await me.page.evaluate("felt.length = 0")
    await site.skip(30)
    await me.sees("#board[data-playing]")
    await me.follows(site)
    assert set(await me.page.evaluate("felt")) == ({"flight", "sound", "buzz"} if lively else set())
    await me.has_nothing_floating()
