"""A hand in play: the rack, moves, hints and talk."""

from bot.core.rules.okey101.moves import End
from bot.play.actions import moving
from bot.play.gestures import Act, Gesture, Moment
from bot.play.hand.fields import Number, SentGroup, SentSlots, SentTile
from bot.web.hands import voice_for
from bot.web.reader import Reader
from bot.web.views import board
from bot.web.wire import Json


async def reshape(reader: Reader, /, wide: bool) -> None:
    reader.tab.wide = wide
    reader.tab.refresh()


async def move(
    reader: Reader,
    /,
    at: tuple[Number, Number, Number],
    act: Act,
    tile: SentTile | None = None,
    tiles: SentGroup = (),
    group: Number | None = None,
    end: End | None = None,
    slots: SentSlots | None = None,
    slot: Number | None = None,
    sure: bool = False,
) -> Json | None:
    seen, gesture = Moment(*at), Gesture(act, tile, tiles, group=group, end=end)
    table, drop = await reader.table(), moving.Drop(reader.tab.wide, slots, slot)
    question = await moving.move(
        reader.actor, voice_for(reader.words), table.id, seen, gesture, sure=sure, drop=drop
    )
    return board.asking(reader.words, question, seen) if question else None


async def hint(reader: Reader, /) -> Json:
    at, given = await moving.hint(reader.actor, voice_for(reader.words), (await reader.table()).id)
    return {"hint": board.hint(reader.words, given, at)}
