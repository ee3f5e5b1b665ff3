"""More commands than the inbox takes at once, and more than one poll brings."""

import asyncio
import json

import pytest

from bot.adapters.telegram import TRAITS, Telegram, incoming
from bot.adapters.telegram.unhandled import FILENAME
from bot.chat.platform import Address, Button, Message, Place
from bot.chat.text import lines
from tests.support.telegram.world import Reply


@pytest.fixture
def queue(inbox):
    """Commands wait at the inbox until this is set."""
    opened, note = asyncio.Event(), inbox.command

    async def command(command):
        await opened.wait()
        await note(command)

    inbox.command = command
    return opened


@pytest.fixture
def start(api, serve, tmp_path):
    """As a new process would."""
    return lambda: serve(Telegram(api.token, api.url, TRAITS, data_dir=tmp_path))


async def stop(serving):
    serving.cancel()
    await asyncio.wait([serving])


async def heard_up_to_now(api, inbox):
    api.user("Last").type("the end")
    await inbox.until(lambda: inbox.heard and inbox.heard[-1][1].text == "the end")
    return [command.text for _, command in inbox.heard[:-1]]


async def test_a_tap_overtakes_a_crowd_of_commands_and_its_authors_own(api, telegram, queue, ayse, group):
    lobby = Message(lines("Lobby"), buttons=((Button("Join", "j"),),))
    await telegram.send(Address("telegram", Place.GROUP, str(group.id)), lobby)
    for user in (*(api.user("Someone") for _ in range(250)), ayse):
        user.type("/help")
    assert await ayse.press(group.last, "Join") == Reply()


async def test_confirmed_commands_are_handled_once_after_a_restart(api, start, inbox, queue, tmp_path):
    serving, texts = await start(), [str(number) for number in range(250)]
    for text in texts:
        api.user("Someone").type(text)
    await api.until(lambda: not api.undelivered)
    await stop(serving)
    queue.set()
    await stop(await start())
    await start()
    assert await heard_up_to_now(api, inbox) == texts
    assert not (tmp_path / FILENAME).exists()


async def test_past_the_limit_commands_wait_at_telegram_and_come_once(
    api, start, inbox, queue, ayse, monkeypatch
):
    monkeypatch.setattr(incoming, "MOST_UNDER_WAY", 2)
    for text in ("one", "two"):
        ayse.type(text)
    await stop(await start())
    assert len(api.undelivered) == 2
    monkeypatch.setattr(incoming, "MOST_UNDER_WAY", 10)
    queue.set()
    await start()
    assert await heard_up_to_now(api, inbox) == ["one", "two"]


@pytest.mark.parametrize(
    "change", [{"bot": 1}, {"at": 0}, {"updates": 7}], ids=["another bot's", "old", "damaged"]
)
async def test_saved_updates_that_do_not_fit_are_dropped(api, start, inbox, queue, ayse, tmp_path, change):
    serving, file = await start(), tmp_path / FILENAME
    ayse.type("saved")
    await api.until(lambda: not api.undelivered)
    await stop(serving)
    file.write_text(json.dumps(json.loads(file.read_text()) | change))
    queue.set()
    await start()
    assert await heard_up_to_now(api, inbox) == []
