"""The screen that each game draws in its own way."""

from bot.chat.delivery.slots import Screen
from bot.chat.screens import classic
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.okey101 import turn as okey101
from bot.chat.screens.rack import RackState
from bot.core.rules.classic.view import SeatView as ClassicView
from bot.core.rules.game import SeatView
from bot.core.rules.okey101.view import SeatView as View101


def rack(context: ScreenContext, view: SeatView, state: RackState) -> Screen:
    if isinstance(view, View101):
        return okey101.rack(context, view, state)
    assert isinstance(view, ClassicView)
    return classic.rack(context, view, state)
