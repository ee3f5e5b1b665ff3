"""Everything that play needs comes with the package. `INSTALLED_OKEY` names an `okey` command to try."""

import asyncio
import re
from base64 import b64decode
from io import BytesIO
from types import SimpleNamespace

import PIL.Image

from tests.hosting.players import next_label
from tests.support.local import Visitor
from tests.support.process import COMMAND


async def fetch_with_all_it_loads(http, url):
    fetched, wanted = {}, [""]
    while wanted:
        name = wanted.pop()
        async with http.get(f"{url}/{name}", raise_for_status=True) as response:
            fetched[name] = await response.text(errors="ignore")
        wanted += set(re.findall(r'"(?:\./)?([\w-]+\.(?:css|js|svg|ttf))"', fetched[name])) - fetched.keys()
    return fetched


async def play_a_hand(visitor, language, play, end):
    """Gives the message with the hand's result."""
    while True:
        news = await visitor.hear_any()
        if news["type"] != "message" or news["chat"] != "private":
            continue
        message = news["message"]
        buttons = {button["label"]: button["data"] for row in message["buttons"] for button in row}
        if end in buttons:
            return message
        if label := play if play in buttons else next_label(buttons, language):
            await visitor.say("tap", chat="private", message=message["id"], data=buttons[label])


async def test_the_page_loads_and_a_hand_is_played_in_each_language(okey):
    okey.command = COMMAND
    running = await okey.start()
    url, _ = await running.local_table()

    async def visit(language, play, end):
        visitor = Visitor(SimpleNamespace(url=url))
        async with visitor.http:
            assert {"keys.js", "Roboto-Bold.ttf"} < (await fetch_with_all_it_loads(visitor.http, url)).keys()
            assert "board/drag.js" in await (await visitor.http.get(f"{url}/table")).text()
            result = await play_a_hand(await visitor.connect(language), language, play, end)
        picture = PIL.Image.open(BytesIO(b64decode(result["picture"]["src"].partition(",")[2])))
        assert picture.width >= 330

    await asyncio.gather(visit("en", "Play classic", "Continue"), visit("tr", "Düz okey oyna", "Devam"))
    assert await running.stop() == 0
    assert running.output.rstrip().endswith("Ctrl-C stops.")
