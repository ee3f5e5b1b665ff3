"""Moving the page from one table to another."""

from bot.play.actions.registry import TableId
from bot.web.reader import Reader


async def go(reader: Reader, /, table: TableId | None = None) -> None:
    """To a table that they may see, or home."""
    if table:
        await reader.actor.table(table)
    else:
        reader.tab.night = None
        reader.tab.refresh()
    reader.services.tabs.move(reader.tab, table)
