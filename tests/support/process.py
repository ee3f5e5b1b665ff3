"""`okey` as a real process, in a folder of its own and with nothing from the developer's environment."""

import asyncio
import os
import re
import signal
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from tests.support.bot import ROOMY

PATIENCE = 40
COMMAND = [os.environ["INSTALLED_OKEY"]] if "INSTALLED_OKEY" in os.environ else [sys.executable, "-m", "bot"]
HURRIED = [sys.executable, "-P", Path(__file__).with_name("hurried.py")]


async def eventually(condition):
    """The first true value of `condition()`."""
    async with asyncio.timeout(PATIENCE):
        while not (value := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return value


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


class Okey:
    """Telegram is always `api_url`, whatever token a test sets."""

    def __init__(self, folder, api_url):
        self.folder = folder
        self._defaults = ROOMY | {"local_port": 0, "telegram_api_url": api_url}
        self._started = []
        self.command = COMMAND

    async def start(self, *arguments, **settings):
        environment = {
            f"OKEY_{name.upper()}": str(value) for name, value in (self._defaults | settings).items()
        }
        if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
            # As in a shell's background job. A child would inherit that, and never hear Ctrl-C.
            signal.signal(signal.SIGINT, signal.default_int_handler)
        process = await asyncio.create_subprocess_exec(
            *self.command,
            *arguments,
            cwd=self.folder,
            env=environment,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            start_new_session=True,
        )
        self._started.append(Running(process))
        return self._started[-1]

    async def run(self, *arguments, **settings):
        """The exit code and the output."""
        running = await self.start(*arguments, **settings)
        return await running.ended(), running.output

    async def close(self):
        for running in self._started:
            if not running.reading.done():
                running.signal_group(signal.SIGKILL)
            await running.ended()


class Running:
    def __init__(self, process):
        self.process, self.output = process, ""
        self.reading = asyncio.create_task(self._read())

    async def says(self, pattern):
        await eventually(lambda: re.search(pattern, self.output) or self.reading.done())
        match = re.search(pattern, self.output)
        assert match, self.output
        return match

    async def local_table(self):
        """Its address, and the port to start again on."""
        match = await self.says(r"http://127\.0\.0\.1:(\d+)")
        return match[0], int(match[1])

    @property
    def children(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def signal_group(self, number):
        """As a terminal sends Ctrl-C."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, number)

    async def stop(self, number=signal.SIGTERM, *, group=False):
        """The exit code, once no child is left."""
        children = self.children
        (self.signal_group if group else self.process.send_signal)(number)
        code = await self.ended()
        await eventually(lambda: not any(map(alive, children)))
        return code

    async def ended(self):
        async with asyncio.timeout(PATIENCE):
            await asyncio.shield(self.reading)
            return await self.process.wait()

    async def _read(self):
        async for line in self.process.stdout:
            self.output += line.decode()
