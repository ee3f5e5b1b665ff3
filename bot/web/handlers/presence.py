"""What a page says of itself."""

from bot.web.reader import Reader


async def ping(reader: Reader, /) -> None:
    pass


async def set_visible(reader: Reader, /, visible: bool) -> None:
    reader.services.visits.set_visible(reader.tab, visible)
    if visible:
        reader.tab.refresh()  # Its timers may have stood still.
