"""The data folder, which one process at a time may host from."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.chat.platform import CannotStart

LOCK = "okey.lock"


class FolderInUse(CannotStart):
    pass


@contextmanager
def claim_folder(folder: Path) -> Iterator[None]:
    """The system frees the lock when the process dies, however it dies."""
    lock = FileLock(folder / LOCK, blocking=False)
    try:
        # It holds every rack in play, so it is for the operator's eyes only.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise FolderInUse(
            f"Another okey process is already using {folder}. "
            "Stop it, or set OKEY_DATA_DIR to another folder."
        ) from None
    except OSError as error:
        raise CannotStart(
            f"The data folder {folder} cannot be used: {error.strerror}. "
            "Set OKEY_DATA_DIR to a folder that you can write to."
        ) from None
    try:
        yield
    finally:
        lock.release()
