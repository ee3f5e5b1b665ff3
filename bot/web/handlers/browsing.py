"""Panels, the records, and a person's own preferences."""

from functools import lru_cache
from typing import Literal

from bot.core.rules.game import Game, GameName, Refused
from bot.core.tables.formats import load_hand
from bot.core.tables.refusals import Denied
from bot.people.wording.context import TableContext
from bot.web.games import GAMES
from bot.web.reader import Reader
from bot.web.refusals import Declined
from bot.web.views import menus, results, settings
from bot.web.views.replay import replay as replay_step
from bot.web.wire import Json

MATCHES = 20
PanelName = Literal[
    "menu", "talk", "discards", "settings", "rules", "leave", "stop", "history", "sheet", "hand"
]


async def ping(reader: Reader, /) -> None:
    pass


async def set_visible(reader: Reader, /, visible: bool) -> None:
    reader.services.visits.set_visible(reader.tab, visible)
    if visible:
        reader.tab.refresh()  # Its timers may have stood still.


async def open_panel(
    reader: Reader,
    /,
    name: PanelName,
    table: str = "",
    hand: int = 0,
    game: GameName | None = None,
    page: int = 0,
) -> Json:
    words, shown = reader.words, await reader.shown_table()
    match name:
        case "menu":
            panel = menus.menu(words, reader.account, await reader.context(shown) if shown else None, shown)
        case "talk":
            panel = menus.talk(words, reader.account)
        case "rules":
            panel = menus.rules(
                words, game or (shown.rules.options.game if shown else GameName.CLASSIC), page
            )
        case "history":
            matches = await reader.services.archive.last_matches(reader.player, MATCHES)
            panel = results.history(words, reader.player, matches, reader.services.now())
        case "sheet":
            context, hands = await _records(reader, table)
            panel = results.sheet(context, [load_hand(*stored) for stored in hands])
        case "hand":
            context, hands = await _records(reader, table)
            panel = results.past_hand(context, load_hand(*_numbered(hands, hand)))
        case "settings" if shown:
            panel = settings.settings(words, shown.rules)
        case "discards" if shown and shown.match:
            panel = menus.discards(await reader.context(shown), shown.match.public_view())
        case _:
            raise Refused(Denied.NO_TABLE)
    return {"panel": panel}


async def replay(reader: Reader, /, table: str, hand: int, step: int) -> Json:
    context, hands = await _records(reader, table)
    return {"replay": replay_step(context, _frames(*_numbered(hands, hand)), step)}


async def mute(reader: Reader, /, muted: bool) -> None:
    await reader.services.accounts.choose(reader.account, muted=muted)


async def _records(reader: Reader, id: str) -> tuple[TableContext, list[tuple[int, str]]]:
    """A match is open to its own people and to its group. Only hands that have ended are stored."""
    services = reader.services
    if (table := await services.tables.get(id)) and await reader.actor.may_see(table):
        context = await reader.context(table)
    elif (past := await services.archive.match(id)) and past.seat_of(reader.player) is not None:
        context = TableContext.of_past(past, reader.words, reader.player)
    else:
        raise Refused(Denied.NO_TABLE)
    return context, await services.archive.hands(id)


def _numbered(hands: list[tuple[int, str]], number: int) -> tuple[int, str]:
    if not 1 <= number <= len(hands):
        raise Refused(Denied.STALE)
    return hands[number - 1]


@lru_cache(16)
def _frames(version: int, record: str) -> list[Game]:
    match = load_hand(version, record).match
    try:
        return GAMES[match.options.game].replayed(match)
    except Refused:
        raise Refused(Declined.NO_REPLAY) from None
