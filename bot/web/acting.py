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
    return answer | {"panel": panels.draw(reply.page(reader.words))} if reply.page else answer
