"""What each command and each button does."""

from collections.abc import Awaitable, Callable

from bot.chat.buttons import Verb
from bot.chat.inbound.handlers import (
    account,
    guidance,
    night,
    okey101,
    playing,
    records,
    seats,
    settings,
)
from bot.chat.inbound.request import Handler, Request

COMMANDS: dict[str | None, Callable[[Request, str], Awaitable[None]]] = {
    None: guidance.unknown,
    "": guidance.bare,
    "start": seats.start,
    "rack": guidance.rack,
    "table": guidance.table,
    "join": seats.join,
    "club": records.club,
    "daily": records.daily_deal,
    "notify": seats.notify,
    "leave": seats.leave,
    "stop": seats.stop,
    "settings": settings.house_rules,
    "language": settings.language_typed,
    "quiet": settings.quiet,
    "admin": settings.admin_panel,
    "timezone": settings.time_zone,
    "tournament": night.tournament,
    "stats": records.stats,
    "season": records.season,
    "top": records.top,
    "history": records.history,
    "rules": guidance.rules,
    "devices": account.devices,
    "forget": account.forget,
    "help": guidance.commands,
}
ANYWHERE = ("admin", "leave", "stop", "rack", "devices", "forget")
"""These work even in a channel or topic that the admins keep the bot out of."""
ONLY_ASKING = (None, "help", "rules", "stats", "history")
"""These change nothing, so they can safely be handled again."""


TAPS: dict[str, Handler] = {
    "new": seats.open_by_button,
    "rematch": seats.open_by_button,
    "sit": seats.sit,
    "night-join": night.join,
    "night-check-in": night.join,
    "notify": seats.notify,
    Verb.LANGUAGE: settings.language_tapped,
    Verb.PAGE: guidance.turn_page,
    Verb.WEB_LINK: guidance.web_link,
    Verb.MY_RACK: guidance.my_rack,
    Verb.LEARN: guidance.learn,
    Verb.HELP: guidance.commands,
    Verb.NEVER_MIND: guidance.never_mind,
    **playing.TAPS,
    **okey101.TAPS,
}
