"""What someone meets who has never seen the page."""

from dataclasses import replace

import pytest

from bot.core.rules.okey101.hand import Phase
from tests.browser.deals import LOOSE, deal_101, tiles_in

pytestmark = pytest.mark.asyncio(loop_scope="session")

WITHOUT_CONTAINER_QUERIES = "CSS.supports = () => false"


async def follow_the_pointer(me, words):
    await me.sees("[data-card=lesson]", words)
    await me.fumble("[data-taught]")
    await me.settled()


async def test_the_first_hand_of_classic_teaches_once_and_can_be_called_back(site, play):
    me = await play()
    await follow_the_pointer(me, "Sort runs")
    await me.fumble("Y2")
    await follow_the_pointer(me, "End your turn")
    await me.page.reload()
    await site.skip(30)
    await me.follows(site)
    await follow_the_pointer(me, "Tap the stock")
    await me.sees("#toast", "Finish")
    await me.sees_no("[data-card], .pointer")

    await me.page.reload()
    await me.push("menu")
    await me.sees_no("[data-card]")
    await me.push("teach-again")
    await me.push("skip")
    await me.sees_no("[data-card], .pointer")


async def test_the_first_hand_of_101_teaches_until_the_player_has_opened(site, play):
    me = await play("101")
    rack = "R13 K13 B8 R12 Y13 B9 R11 B13 B10 R10 K1 Y5 Y2"
    await deal_101(site, rack, "K5 K6 K7", phase=Phase.TAKE)
    await me.follows(site)
    await me.arrange(site, "R13 K13 B8 R12 Y13 B9 R11 B13 / B10 R10 K1 Y5 Y2")
    for words in "Tap the stock", "Sort runs", "Tap Open":
        await follow_the_pointer(me, words)
    await me.fumble("Y2")
    await follow_the_pointer(me, "You have opened")
    await me.sees("#toast", "wins the hand")
    await me.sees_no("[data-card], .pointer")


async def test_a_lesson_leaves_the_warning_of_a_fine_in_sight(site, play):
    def with_feeding(table):
        options = replace(table.rules.options, feeding=True)
        rules, match = replace(table.rules, options=options), replace(table.match, options=options)
        return replace(table, rules=rules, match=match)

    me = await play("101")
    await site.services.tables.change(site.table.id, with_feeding)
    await site.stack_101(tiles_in(LOOSE))
    await me.sees("[data-card=lesson]", "you pay 10 × its number")


async def test_a_glass_of_tea_crosses_the_table(play):
    me = await play()
    await me.fumble("#seat-top .plate")
    await me.push("react-tea")
    await me.sees(".gift .tea")
    await me.sees_no("dialog[open]")
    tea, plate = await me.point(".gift .tea"), await me.point("#seat-top .plate")
    assert tea == pytest.approx(plate, abs=2)


async def test_an_old_browser_is_sent_to_the_chat_and_does_not_sign_in(site, visitors):
    async def unsupported(route):
        styles = await (await route.fetch()).text()
        await route.fulfill(content_type="text/css", body=styles.replace("container-type", "unknown"))

    me, said = await visitors.new(), []
    me.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: said.append(frame)))
    await me.page.add_init_script(WITHOUT_CONTAINER_QUERIES)
    await me.page.route("**/all.css", unsupported)
    await me.page.goto(f"{site.url}/table", wait_until="networkidle")
    await me.sees("#too-old [lang=en]")
    assert said == []
