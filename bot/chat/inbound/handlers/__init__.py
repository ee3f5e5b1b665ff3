"""What each command and each button does."""

from collections.abc import Awaitable, Callable, Mapping

from bot.chat.buttons import Press, Verb
from bot.chat.inbound.handlers import (
    account,
    classic,
    guidance,
    okey101,
    playing,
    preferences,
    records,
    seats,
    settings,
)
from bot.chat.inbound.request import Request
from bot.core.rules.game import GameName, Refused
from bot.core.tables.refusals import Denied

COMMANDS: dict[str | None, Callable[[Request, str], Awaitable[None]]] = {
    None: guidance.unknown,
    "": guidance.bare,
    "start": seats.start,
    "rack": guidance.rack,
    "table": guidance.table,
    "join": seats.join,
    "notify": seats.notify,
    "leave": seats.leave,
    "stop": seats.stop,
    "settings": settings.house_rules,
    "language": settings.language_typed,
    "quiet": settings.quiet,
    "admin": settings.admin_panel,
    "stats": records.stats,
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

Handler = Callable[[Request, Press], Awaitable[None]]
_MOVES: dict[GameName, Mapping[str, Handler]] = {
    GameName.CLASSIC: dict.fromkeys(classic.ACTS, classic.move),
    GameName.OKEY101: okey101.TAPS,
}


async def _move(request: Request, press: Press) -> None:
    game = (await request.named(press)).table.rules.options.game
    if press.verb not in _MOVES[game]:
        raise Refused(Denied.STALE)
    await _MOVES[game][press.verb](request, press)


TAPS: dict[str, Handler] = {
    "new": seats.open_by_button,
    "rematch": seats.open_by_button,
    "sit": seats.sit,
    "notify": seats.notify,
    Verb.LANGUAGE: settings.language_tapped,
    Verb.SORT: preferences.sort,
    Verb.PAGE: guidance.turn_page,
    Verb.WEB_LINK: guidance.web_link,
    Verb.MY_RACK: guidance.my_rack,
    Verb.LEARN: guidance.learn,
    Verb.HELP: guidance.commands,
    Verb.NEVER_MIND: guidance.never_mind,
    **dict.fromkeys((*classic.ACTS, *okey101.TAPS), _move),
    Verb.PROMPT: playing.prompt,
    Verb.HINT: playing.hint,
    Verb.PLAY_ON: playing.play_on,
}
