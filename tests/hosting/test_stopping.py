"""The real process, stopped politely and otherwise."""

import signal
import sys

import pytest

from tests.hosting.players import play_steps, playing_alone, tiles
from tests.support.process import eventually
from tests.support.telegram.standin import Fault


def complaints(running):
    return [line for line in running.output.splitlines() if " INFO " not in line]


HANGING_LOOKUPS = """
import socket, time
from bot.__main__ import main
from bot.commands import host

def hang(*_):
    print("looking up", flush=True)
    time.sleep(60)

socket.getaddrinfo = hang
host.STOPS_WITHIN = 0.2
main()
"""


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "SIGTERM"])
async def test_a_signal_to_the_whole_group_stops_a_game_without_a_word(okey, api, number):
    running = await okey.start(telegram_token=api.token)
    await running.says("Serving Telegram")
    await play_steps(await playing_alone(api), 2)
    assert await running.stop(number, group=True) == 0
    assert complaints(running) == []
    assert not list(okey.folder.glob("data/*-wal"))


async def test_ctrl_c_at_once_after_the_start_is_as_quiet(okey):
    running = await okey.start()
    await running.says("Ctrl-C stops")
    assert await running.stop(signal.SIGINT, group=True) == 0
    assert running.output.rstrip().endswith("Ctrl-C stops.")


async def test_it_stops_while_the_platform_refuses_connections(okey, api, nobody_there):
    running = await okey.start(telegram_token=api.token, telegram_api_url=nobody_there)
    await running.says("Telegram cannot be reached")
    assert await running.stop() == 0
    assert all("Telegram cannot be reached" in line for line in complaints(running))


async def test_it_stops_while_calls_hang(okey, api):
    running = await okey.start(telegram_token=api.token)
    await running.says("Serving Telegram")
    api.fail(Fault.TIMEOUT, times=100)
    api.user("Ayşe").open()
    await api.until(lambda: any(call.method.startswith("send") for call in api.calls))
    assert await running.stop() == 0
    assert "ERROR" not in running.output and "Traceback" not in running.output


async def test_it_stops_even_while_a_name_lookup_hangs(okey, api):
    okey.command = [sys.executable, "-c", HANGING_LOOKUPS]
    url = api.url.replace("127.0.0.1", "localhost")
    running = await okey.start(telegram_token=api.token, telegram_api_url=url)
    await running.says("looking up")
    assert await running.stop() == 0
    assert "Stopping without waiting any longer" in running.output


async def test_kill_9_loses_no_move_that_was_seen_and_the_old_buttons_work(okey, api):
    running = await okey.start(telegram_token=api.token)
    await running.says("Serving Telegram")
    ayse = await playing_alone(api)
    await play_steps(ayse, 3)
    while not ayse.rack.button("Draw"):
        await play_steps(ayse, 1)
    before = ayse.rack
    ayse.user.tap(before, "Draw")
    drawn = await ayse.user.chat.until(lambda: ayse.rack.button("Pick a tile") and ayse.rack)
    assert await running.stop(signal.SIGKILL) == -signal.SIGKILL

    running = await okey.start(telegram_token=api.token)
    await running.says("Serving Telegram")
    assert await ayse.press(before, "Draw"), "A second draw should be refused, with a reason"
    await ayse.press(drawn, "Hint")
    await eventually(lambda: "💡" in ayse.rack.text)
    assert tiles(ayse.rack) == tiles(drawn)
    await play_steps(ayse, 2)
    assert complaints(running) == []


async def test_play_goes_on_after_the_worker_processes_are_killed(okey, api):
    running = await okey.start(telegram_token=api.token)
    await running.says("Serving Telegram")
    ayse = await playing_alone(api)
    for worker in running.children:
        worker.kill()
    await play_steps(ayse, 4)
    assert await running.stop() == 0
    assert len(complaints(running)) == running.output.count("starting another") == 3
