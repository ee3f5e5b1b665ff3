"""`okey doctor`: check what the bot needs, and say how to mend what is wrong.

The checks import what is slow to load themselves, so that other commands are spared it.
"""

import asyncio
import os
import sys
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from bot.chat.platform import CannotStart, Unavailable
from bot.core.store.database import FILENAME, StoreError, StoreLocked, examine, require_sqlite
from bot.hosting.folder import FolderInUse, claim_folder
from bot.hosting.logs import RedactingFormatter, start_logging
from bot.hosting.worker import Worker
from bot.settings import ENV_FILE, BadSettings, Settings, read_settings

PATIENCE = 15


class Finding(NamedTuple):
    fine: bool
    text: str


def doctor() -> None:
    """Check the settings, data, helper processes, running bot, tokens and web address."""
    warnings: list[str] = []
    try:
        settings = read_settings(warnings.append)
    except BadSettings as error:
        print(f"FAIL  Settings: {error}\n      .env.example shows what each setting takes.")
        sys.exit(1)
    start_logging(settings.secrets)
    redact, healthy = RedactingFormatter(settings.secrets).redact, True
    checks = (
        _names(warnings),
        _folder(settings),
        _database(settings),
        _workers(),
        _tokens(settings),
        _web(settings),
    )
    for fine, text in chain(*checks):
        print(f"{'ok' if fine else 'FAIL':4}  {redact(text)}", flush=True)
        healthy &= fine
    sys.exit(0 if healthy else 1)


def _names(warnings: list[str]) -> Iterator[Finding]:
    for warning in warnings:
        yield Finding(False, warning)
    if not warnings:
        yield Finding(True, f"Settings: read from the environment{f' and {ENV_FILE}' * ENV_FILE.exists()}.")


def _folder(settings: Settings) -> Iterator[Finding]:
    try:
        with claim_folder(settings.data_dir):
            yield Finding(True, f"Data folder: {settings.data_dir} can be written to.")
    except FolderInUse:
        yield Finding(True, f"Data folder: the bot is running from {settings.data_dir}.")
        yield _running_bot(settings)
    except CannotStart as error:
        yield Finding(False, str(error))


def _running_bot(settings: Settings) -> Finding:
    from bot.hosting.monitor import NoReport, fetch_health

    if not settings.health_port:
        return Finding(True, "Running bot: not asked how it is, since OKEY_HEALTH_PORT names no port.")
    try:
        failing = asyncio.run(fetch_health(settings.health_host, settings.health_port)).failing
    except NoReport:
        mend = "It is frozen, or was started with another OKEY_HEALTH_PORT. Restart it."
        return Finding(False, f"Running bot: /healthz gives no report on port {settings.health_port}. {mend}")
    if failing:
        return Finding(False, f"Running bot: trouble with {', '.join(failing)}. Its log says why.")
    return Finding(True, "Running bot: healthy.")


def _database(settings: Settings) -> Iterator[Finding]:
    from bot.hosting.audit import faults_in

    try:
        require_sqlite()
    except StoreError as error:
        yield Finding(False, f"Database: {error}. Use a newer Python, or the Docker image.")
        return
    path = settings.data_dir / FILENAME
    if not os.access(path, os.F_OK):
        yield Finding(True, "Database: none yet; the first start creates it.")
        return
    if not os.access(path, os.R_OK | os.W_OK):
        yield Finding(False, f"Database: {path} cannot be written to. Give it to the user that runs the bot.")
        return
    try:
        contents = examine(path)
    except StoreLocked:
        mend = "Close the program that holds it."
        yield Finding(False, f"Database: {path} is locked, so no move can be saved. {mend}")
    except StoreError as error:
        mend = "Install the release that wrote it, or restore a backup as docs/hosting.md describes."
        yield Finding(False, f"Database: {path} cannot be used: {error}. {mend}")
    else:
        faults = [Finding(False, f"Database: {fault}") for fault in faults_in(contents)]
        yield from faults or [Finding(True, f"Database: sound. Tables stored: {len(contents.tables)}.")]


def _workers() -> Iterator[Finding]:
    from bot.app.process import new_workers

    async def tried(worker: Worker) -> Finding:
        async with worker:
            await worker.started()
            fault = worker.fault
        state = f"{fault}. Check the free memory, or install the bot again" if fault else "starts"
        return Finding(not fault, f"The process for {worker.purpose} {state}.")

    for worker in new_workers():
        yield asyncio.run(tried(worker))


def _tokens(settings: Settings) -> Iterator[Finding]:
    from bot.app.platforms import remote_platforms

    platforms = remote_platforms(settings)
    if not platforms:
        yield Finding(
            True,
            f"No token is set, so okey serves the local table on port {settings.local_port}. "
            f"To go online, set OKEY_TELEGRAM_TOKEN or OKEY_DISCORD_TOKEN in {ENV_FILE}.",
        )
    for platform in platforms:
        title = platform.name.capitalize()
        try:
            name, link = asyncio.run(asyncio.wait_for(platform.checkup(), PATIENCE))
        except CannotStart as error:
            yield Finding(False, str(error))
        except (Unavailable, TimeoutError) as error:
            yield Finding(
                False, f"{str(error) or f'{title} did not answer'}. Check this machine's connection."
            )
        else:
            yield Finding(True, f"{title}: the token is {name}'s. Add the bot with {link}")


def _web(settings: Settings) -> Iterator[Finding]:
    from bot.hosting.web_check import fault_at

    if (url := settings.web_url) is None:
        if settings.tokens:
            yield Finding(
                True, "Web table: off, since OKEY_WEB_URL is not set. People play in the chat alone."
            )
        return
    if settings.telegram_token and url.startswith("http://"):
        yield Finding(
            True, "Web table: Telegram itself takes only https, and refuses a rack with this address."
        )
    try:
        with claim_folder(settings.data_dir):
            yield Finding(True, f"Web table: start the bot and run this again, to try {url}.")
    except FolderInUse:
        fault = asyncio.run(fault_at(url))
        yield Finding(not fault, f"Web table: at {url} {fault or 'the page and its socket answer'}.")
    except CannotStart:
        pass
