"""The web table in the real `okey`: the local port, the doctor, and `kill -9`."""

import signal
from types import SimpleNamespace

import aiohttp

from tests.support.local import Visitor
from tests.support.process import Okey
from tests.support.site import free_port
from tests.support.web import SocketPage


async def test_a_newcomer_plays_at_once_and_loses_nothing_to_a_kill(tmp_path):
    okey, web_port = Okey(tmp_path, f"http://127.0.0.1:{free_port()}"), free_port()
    public = {"web_url": f"http://127.0.0.1:{web_port}/table/", "web_port": web_port}
    try:
        async with aiohttp.ClientSession() as http:
            running = await okey.start()
            url, port = await running.local_table()
            assert (await running.says(r"http://\S+"))[0] == f"{url}/table"
            assert 'href="/table"' in await (await http.get(url)).text()
            page = await SocketPage(http, url).open(language="tr")
            await page.tap("play-101")
            await page.until(lambda: page.rack["can"])
            await page.move("draw")
            await page.arrange(" ".join(page.tiles[:-9:-1]))
            rack, at = page.rack["slots"], page.board["at"]

            await running.stop(signal.SIGKILL)
            running = await okey.start(local_port=port, **public)
            await running.says("Okey is ready")
            await page.open()
            assert (page.rack["slots"], page.board["at"]) == (rack, at)

            stranger = await SocketPage(http, f"http://127.0.0.1:{web_port}").open(name="Yabancı")
            assert stranger.bye["code"] == "no-way-in"
            await page.close()
            assert await running.stop() == 0 and "ERROR" not in running.output
    finally:
        await okey.close()


async def test_with_no_token_the_page_and_the_local_chat_are_one_person(tmp_path):
    okey = Okey(tmp_path, f"http://127.0.0.1:{free_port()}")
    try:
        url, _ = await (await okey.start()).local_table()
        chat = Visitor(SimpleNamespace(url=url))
        async with chat.http:
            await chat.http.get(f"{url}/table")
            page = await SocketPage(chat.http, url).open()
            await page.tap("host-101")
            await page.do("rename", text="Nuriye")
            await page.tap("start")

            await chat.connect()
            assert chat.name == "Nuriye"
            await chat.say("command", chat="private", text="rack")
            while not (await chat.hear_any()).get("message", {}).get("picture"):
                pass
            forgetful = await SocketPage(chat.http, url).open()
            assert forgetful.view["table"] == page.view["table"]
            await forgetful.ask("forget")
            assert forgetful.bye["code"] == "forgotten"
    finally:
        await okey.close()
