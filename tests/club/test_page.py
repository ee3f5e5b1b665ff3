"""The club's page, and the ways to it."""

import json

from bot.adapters.telegram import commands
from bot.adapters.telegram.transport import make_bot
from tests.club.steps import leave_group, on_each_platform, tap, text_of, win
from tests.support.people import labels
from tests.support.web import hello_for


@on_each_platform
async def test_it_shows_tables_and_results_and_its_buttons_lead_to_a_seat(site, room):
    ayse, can = await room.seat("Ayşe", "Can", rules="single=on", deal=False)
    await win(site, ayse)
    await ayse.command("start")
    await ayse.tap("Start", room.board)
    await can.command("club")
    assert "🏆 Ayşe" in room.posts[-1].text and "Ayşe · playing" in room.posts[-1].text
    await tap(can, "New table")
    deniz, ece = await room.member("Deniz"), await room.member("Ece")
    await deniz.command("club")
    post = room.posts[-1]
    assert labels(post)[0] == ["1. Join", "2. Sit", "2. Watch"] and len(post.rows) <= 5
    await deniz.tap("1. Join", post)
    await ece.tap("2. Watch", post)
    lobby, match = sorted(site.tables, key=lambda table: table.in_play)
    assert (len(lobby.players), len(match.watchers)) == (2, 1)


@on_each_platform
async def test_its_button_opens_it_on_the_page_and_home_leads_there_while_one_belongs(site, room, platform):
    ayse, can = await room.seat("Ayşe", "Can", rules="single=on", deal=False)
    await win(site, ayse)
    await can.command("club")
    await can.tap("Open the page", room.posts[-1])
    key = can.private[-1].button("Open the page")
    hello = hello_for(getattr(key, "web_app", None) or key.url)
    club = int(hello.pop("club"))
    page = await site.page().open(**hello or {"telegram": site.launch(can)})
    assert page.buttons["club"]["send"] == {"do": "club", "club": club}
    assert "Recent results" in text_of(await page.tap("club"))
    await page.tap("new-table")
    assert site.table.venue == str(club) and page.view["table"] == site.table.id
    await page.tap("leave")

    await leave_group(site, can)
    await page.do("go", table=None)
    assert "club" not in page.buttons and (await page.ask("club", club=club))["code"] == "not-in-club"


async def test_in_private_it_finds_ones_club_and_turning_pages_asks_the_platform_once(site, room):
    ayse, _ = await room.seat("Ayşe", "Can", rules="single=on", deal=False)
    await win(site, ayse)
    newcomer = await room.member("Deniz", "tr")
    await newcomer.command("kulüp", private=True)
    assert "Grupta /kulup yaz" in newcomer.private[-1].text
    before = len(room.api.calls)
    for _ in range(3):
        await ayse.command("club", private=True)
        await site.skip(2)
    assert "Recent results" in ayse.private[-1].text
    assert [call.method for call in room.api.calls[before:]].count("getChatMember") == 1


async def test_telegrams_menu_button_opens_home_only_while_there_is_a_page(room):
    async with make_bot(room.api.token, room.api.url, 2) as bot:
        await commands.publish(bot, "https://okey.example")
        assert room.api.menu_button["web_app"] == {"url": "https://okey.example/table"}
        await commands.publish(bot, None)
    assert room.api.menu_button == {"type": "commands"}


async def test_a_links_preview_is_the_same_for_every_link_and_the_page_can_be_installed(site, room):
    await room.seat("Ayşe", deal=False)

    async def get(url):
        async with site.http.get(url, raise_for_status=True) as response:
            return await response.read()

    index = (await get(f"{site.url}/table")).decode()
    assert (await get(f"{site.url}/table?table={site.table.id}&club=1")).decode() == index
    image = index.partition('"og:image" content="')[2].partition('"')[0]
    assert (await get(image)).startswith(b"\x89PNG") and "{{" not in index
    manifest = json.loads(await get(image.replace("icon.png", "app.webmanifest")))
    assert manifest["icons"][0]["src"] == "icon.png"
