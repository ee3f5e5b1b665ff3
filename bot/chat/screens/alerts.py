"""The message that calls a player back to their rack."""

from bot.chat.buttons import MessageKind, Verb, keyboard
from bot.chat.delivery.slots import Screen
from bot.chat.platform import Tone
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.parts import key
from bot.chat.text import lines


def call_back(context: ScreenContext, text: str) -> Screen:
    keys = [key(context, "my-rack", Verb.MY_RACK, tone=Tone.PRIMARY), context.to_page]
    return Screen(lines(text), None, keyboard(keys, on=MessageKind.NOTICE, table=context.table))
