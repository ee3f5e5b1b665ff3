"""Who a platform says has opened the page."""

import hmac
import json
from collections.abc import Awaitable, Callable
from typing import NamedTuple
from urllib.parse import parse_qsl

LAUNCH_LIFE = 60 * 60
CLOCKS_DIFFER = 5 * 60


class Launch(NamedTuple):
    platform: str
    user: str
    name: str
    language: str | None
    proof: str = ""
    """What tells it from any other, if it could be sent again."""
    channel: str | None = None
    """The group that they are known to be in."""
    stale: bool = False


class Unanswered(Exception):
    """The platform could not be asked."""


CheckActivity = Callable[[str, str], Awaitable[Launch | None]]
"""Given Discord's code and the Activity's instance."""


def telegram_launch(init_data: str, bot_token: str, now: float) -> Launch | None:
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
        user, age = json.loads(fields["user"]), now - int(fields["auth_date"])
        name = f"{user['first_name']} {user.get('last_name', '')}"
        stale = not -CLOCKS_DIFFER < age < LAUNCH_LIFE
        return Launch("telegram", str(user["id"]), name, user.get("language_code"), given, stale=stale)
    except (KeyError, ValueError, TypeError):
        return None
