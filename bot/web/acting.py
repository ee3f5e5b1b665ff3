"""The web page's one way to an action: from a request, and back to its ack."""

from bot.play.actions.registry import Action
from bot.web import panels
from bot.web.reader import Reader
from bot.web.wire import Json


async def perform(reader: Reader, action: Action, fields: Json) -> Json:
    """A request that names no table is about the one that the page shows."""
    if "table" in action.fields and "table" not in fields and reader.tab.table:
        fields["table"] = reader.tab.table
    reply = await action.perform(reader.actor, **fields)
    if reply.table:
        reader.services.tabs.move(reader.tab, reply.table)
    answer: Json = {"text": reply.text} if reply.text else {}
    if reply.night and await _follow(reader, reply.night):
        return answer
    return answer | {"panel": panels.draw(reply.page(reader.words))} if reply.page else answer


async def _follow(reader: Reader, night: str) -> bool:
    """A player is not taken from their table, and gets the tournament's page over it instead."""
    if (table := await reader.shown_table()) and reader.player in table.occupants:
        return False
    reader.tab.night = night
    reader.services.tabs.move(reader.tab, None)
    reader.tab.refresh()
    return True
