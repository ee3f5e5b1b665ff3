"""What a screen may know about a table, and how it shows the people at it."""

from dataclasses import dataclass

from bot.chat.buttons import Key, MessageKind, Row, keyboard
from bot.chat.platform import Button, Keyboard
from bot.people.wording.context import TableContext
from bot.play.views.plates import plate
from bot.render.pictures import Plate


@dataclass(frozen=True, slots=True)
class ScreenContext(TableContext):
    to_page: Key | Button | None = None
    """The reader's way to the web table, if there is one."""
    web_base: str = ""

    def keyboard(self, *rows: Row, hand: int = 0, turn: int = 0, step: int | None = None) -> Keyboard:
        surface = MessageKind.RACK if self.private else MessageKind.BOARD
        return keyboard(*rows, on=surface, table=self.table, hand=hand, turn=turn, step=step)

    def plate(self, seat: int, *, score: int | None = None, lit: bool = False) -> Plate:
        return plate(self, seat, score=score, lit=lit)
