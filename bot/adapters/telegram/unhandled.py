"""Updates that were fetched but not handled when serving ended.

Telegram hands over an update only once all but the hundred before it are confirmed, and never repeats a
confirmed one. So a tap can overtake a crowd of commands only if the bot answers for that crowd itself.
"""

import json
import logging
import time
from pathlib import Path
from typing import Any

log = logging.getLogger(__name__)

Json = dict[str, Any]

FILENAME = "telegram-unhandled.json"
LIFE = 24 * 3600
"""As long as Telegram would have kept them."""


class Unhandled:
    def __init__(self, folder: Path | None) -> None:
        """Without a folder they outlast a reconnection, but not the process."""
        self._file = folder and folder / FILENAME
        self._updates: list[Json] = []

    def keep(self, bot_id: int, updates: list[Json]) -> None:
        self._updates = updates
        if self._file and updates:
            try:
                self._file.touch(mode=0o600)
                self._file.write_text(json.dumps({"bot": bot_id, "at": time.time(), "updates": updates}))
            except OSError as error:
                log.warning("%d Telegram updates could not be saved: %s", len(updates), error)

    def take(self, bot_id: int) -> dict[int, Json]:
        """By update id."""
        updates, self._updates = self._updates, []
        if self._file and self._file.exists():
            try:
                saved = self._file.read_bytes()
                self._file.unlink()
                fields = json.loads(saved)
                if fields["bot"] == bot_id and time.time() < fields["at"] + LIFE:
                    return _by_id(fields["updates"])
            except (OSError, ValueError, KeyError, TypeError) as error:
                log.warning("%s could not be read (%s), and is passed over", self._file, type(error).__name__)
        return _by_id(updates)


def _by_id(updates: list[Json]) -> dict[int, Json]:
    return {update["update_id"]: update for update in updates}
