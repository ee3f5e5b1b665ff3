"""Who a platform says has opened the page."""

import hmac
import json
from collections.abc import Awaitable, Callable
from typing import NamedTuple
from urllib.parse import parse_qsl

LAUNCH_LIFE = 24 * 60 * 60
CLOCKS_DIFFER = 5 * 60


class Launch(NamedTuple):
    platform: str
    user: str
    name: str
    language: str | None
    channel: str | None = None
    """The group that they are known to be in."""
    signed_at: float = 0
    """For a launch that can be sent again."""


class Unanswered(Exception):
    """The platform could not be asked."""


CheckActivity = Callable[[str, str], Awaitable[Launch | None]]
"""Given Discord's code and the Activity's instance."""


class Platforms(NamedTuple):
    """What their launches are checked with."""

    telegram_token: str | None = None
    discord_client: str = ""
    check_activity: CheckActivity | None = None


def telegram_launch(init_data: str, bot_token: str) -> Launch | None:
    """None unless Telegram signed it for this bot."""
    pairs = parse_qsl(init_data, keep_blank_values=True)
    fields = dict(pairs)
    if len(fields) < len(pairs):
        return None
    given = fields.pop("hash", "")
    signed = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
    secret = hmac.digest(b"WebAppData", bot_token.encode(), "sha256")
    if not hmac.compare_digest(hmac.digest(secret, signed.encode(), "sha256").hex().encode(), given.encode()):
        return None
    try:
        user, at = json.loads(fields["user"]), int(fields["auth_date"])
        name = f"{user['first_name']} {user.get('last_name', '')}"
        return Launch("telegram", str(user["id"]), name, user.get("language_code"), signed_at=at)
    except (KeyError, ValueError, TypeError):
        return None
