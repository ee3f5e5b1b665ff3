"""`okey`: host tables."""

import asyncio
import logging
import os
import shlex
import shutil
import signal
import sys
import sysconfig
import threading
from contextlib import suppress

from bot.chat.platform import CannotStart
from bot.core.store.database import FILENAME, StoreError
from bot.hosting.logs import start_logging
from bot.settings import BadSettings, Settings, read_settings

log = logging.getLogger(__name__)

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
STOPS_WITHIN = 4.5

LOCAL_TABLE = """
Okey is ready. Open {url}/table in your browser and choose a game.
To see how it plays in a chat, open {url} and tap Play.
{path}
To host on Telegram or Discord, copy .env.example to .env, set OKEY_TELEGRAM_TOKEN
or OKEY_DISCORD_TOKEN in it, and start again. Ctrl-C stops.
"""
NOT_ON_PATH = """
Before a command such as the `okey verify` line under a hand's Proof, run this in its terminal:
    export PATH={folder}:"$PATH"
"""


def host() -> None:
    warnings: list[str] = []
    try:
        settings = read_settings(warnings.append)
    except BadSettings as error:
        sys.exit(str(error))
    start_logging(settings.secrets)
    for warning in warnings:
        log.warning("%s", warning)
    os.umask(0o077)  # The database holds every rack in play.
    try:
        stopped = asyncio.run(_until_signalled(settings))
    except CannotStart as error:
        sys.exit(str(error))
    except StoreError as error:
        sys.exit(f"The database {settings.data_dir / FILENAME} cannot be used: {error}. Try `okey doctor`.")
    except Exception:
        log.exception("The bot crashed")
        sys.exit(1)
    if not stopped:
        sys.exit(1)


async def _until_signalled(settings: Settings) -> bool:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()

    def on_signal(*_: object) -> None:
        for number in STOP_SIGNALS:
            signal.signal(number, signal.SIG_IGN)
        deadline = threading.Timer(STOPS_WITHIN, _stop_waiting)
        deadline.daemon = True
        deadline.start()
        loop.call_soon_threadsafe(stop.set)

    for number in STOP_SIGNALS:
        signal.signal(number, on_signal)

    # These are slow to import, and the other commands do not need them.
    from bot.app import platforms, process

    remote = platforms.remote_platforms(settings)
    return await process.host(settings, remote or [platforms.local_platform(settings, _announce)], stop)


def _announce(url: str) -> None:
    folder = shlex.quote(sysconfig.get_path("scripts"))
    path = "" if shutil.which("okey") else NOT_ON_PATH.format(folder=folder)
    with suppress(OSError):  # The table is served even if nobody reads this.
        print(LOCAL_TABLE.format(url=url, path=path), flush=True)


def _stop_waiting() -> None:
    """Some waits cannot be cancelled, such as a name lookup while the network is down."""
    log.warning("Stopping without waiting any longer. Every move is saved.")
    os._exit(0)
