"""`okey doctor`: check what the bot needs, and say how to mend what is wrong."""

import asyncio
import os
import sys
from collections.abc import Iterator
from typing import NamedTuple

from bot.chat.platform import CannotStart, Unavailable
from bot.core.store.database import FILENAME, StoreError, examine
from bot.hosting.folder import FolderInUse, claim_folder
from bot.hosting.logs import RedactingFormatter, start_logging
from bot.settings import ENV_FILE, BadSettings, Settings, misspelt_names, read_settings

PATIENCE = 15


class Finding(NamedTuple):
    fine: bool
    text: str


def doctor() -> None:
    """Check the settings, data folder, database and tokens, and print the links that add the bot."""
    try:
        settings = read_settings()
    except BadSettings as error:
        print(f"FAIL  Settings: {error}\n      .env.example shows what each setting takes.")
        sys.exit(1)
    start_logging(settings.tokens)
    redact, healthy = RedactingFormatter(settings.tokens).redact, True
    for check in (_names, _folder, _database, _tokens):
        for fine, text in check(settings):
            print(f"{'ok' if fine else 'FAIL':4}  {redact(text)}", flush=True)
            healthy &= fine
    sys.exit(0 if healthy else 1)


def _names(_: Settings) -> Iterator[Finding]:
    complaints = misspelt_names()
    for complaint in complaints:
        yield Finding(False, complaint)
    if not complaints:
        yield Finding(True, f"Settings: read from the environment{f' and {ENV_FILE}' * ENV_FILE.exists()}.")


def _folder(settings: Settings) -> Iterator[Finding]:
    try:
        with claim_folder(settings.data_dir):
            yield Finding(True, f"Data folder: {settings.data_dir} can be written to.")
    except FolderInUse:
        yield Finding(True, f"Data folder: the bot is running from {settings.data_dir}.")
    except CannotStart as error:
        yield Finding(False, str(error))


def _database(settings: Settings) -> Iterator[Finding]:
    path = settings.data_dir / FILENAME
    if not os.access(path, os.F_OK):
        yield Finding(True, "Database: none yet; the first start creates it.")
        return
    if not os.access(path, os.R_OK | os.W_OK):
        yield Finding(False, f"Database: {path} cannot be written to. Give it to the user that runs the bot.")
        return
    try:
        held, aside = examine(path)
    except StoreError as error:
        mend = "Install the release that wrote it, or restore a backup as docs/hosting.md describes."
        yield Finding(False, f"Database: {path} cannot be used: {error}. {mend}")
    else:
        yield Finding(True, f"Database: sound. Tables stored: {held}, of which set aside: {aside}.")


def _tokens(settings: Settings) -> Iterator[Finding]:
    from bot.app import remote_platforms  # As slow to load as in `host`.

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
