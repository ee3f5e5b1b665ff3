"""`okey chats`: list the groups and channels that the bot serves."""

import json
import sys
from datetime import UTC, datetime
from typing import Annotated

import typer

from bot.core.store.chats import served_chats
from bot.core.store.database import FILENAME, StoreError
from bot.people.names import tidy_name
from bot.settings import BadSettings, read_settings


def chats(
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a chat.")] = False,
) -> None:
    """List the groups and channels that use the bot, the latest to play first. The bot can keep running."""
    try:
        path = read_settings().data_dir / FILENAME
        rows = served_chats(path)
    except BadSettings as error:
        sys.exit(str(error))
    except StoreError as error:
        sys.exit(f"The database {path} cannot be read: {error}")
    for platform, chat, title, matches, ended_at in rows:
        last = ended_at and f"{datetime.fromtimestamp(ended_at, UTC):%Y-%m-%d}"
        if as_json:
            print(
                json.dumps(
                    {"platform": platform, "chat": chat, "title": title, "matches": matches, "last": last}
                )
            )
        else:
            print(f"{platform:9}{chat:21}{matches:6} played  {last or 'never':12}{tidy_name(title)}")
    if not (rows or as_json):
        print("No group has used the bot yet.")
