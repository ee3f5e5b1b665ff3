"""Which game decides for a seat."""

from bot.core.rules.classic.view import SeatView as ClassicView
from bot.core.rules.game import SeatView
from bot.core.rules.okey101.view import SeatView as View101
from bot.play.hand.classic import ClassicSeat
from bot.play.hand.okey101 import Okey101Seat
from bot.play.hand.seat import SeatInPlay


def seat_of(view: SeatView) -> SeatInPlay:
    if isinstance(view, View101):
        return Okey101Seat(view)
    assert isinstance(view, ClassicView)
    return ClassicSeat(view)
