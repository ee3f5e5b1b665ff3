"""`okey backup`: copy the database, even while the bot is using it."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bot.core.store.database import FILENAME, StoreError, back_up
from bot.settings import BadSettings, read_settings


def backup(file: Annotated[Path, typer.Argument(help="Where to write the copy.", dir_okay=False)]) -> None:
    """Copy the database as it is at one moment. The bot can keep running."""
    try:
        database = read_settings().data_dir / FILENAME
    except BadSettings as error:
        sys.exit(str(error))
    try:
        if not database.exists():
            sys.exit(f"There is no database at {database}. Is OKEY_DATA_DIR the one that the bot uses?")
        if file.exists() or file.is_symlink():
            sys.exit(f"{file} already exists, and a backup overwrites nothing. Choose another name.")
        # Written beside its place and then renamed, so that a failure leaves no half of a copy.
        with TemporaryDirectory(dir=file.parent) as scratch:
            copy = Path(scratch, FILENAME)
            back_up(database, copy)
            copy.chmod(0o600)
            copy.rename(file)
    except (OSError, StoreError) as error:
        sys.exit(f"No backup was written to {file}: {getattr(error, 'strerror', error)}.")
    print(f"Backed up {database} to {file}.")
