"""What a screen may know about a table, and how it shows the people at it."""

from dataclasses import dataclass
from typing import Protocol

from bot.chat.buttons import Key, MessageKind, Row, keyboard
from bot.chat.platform import Button, Keyboard
from bot.core.rules.tiles import Groups, Tile
from bot.people.wording.context import TableContext
from bot.play.views.plates import plate
from bot.render.pictures import Plate


class HandView(Protocol):
    """What every game's public view holds."""

    @property
    def number(self) -> int: ...
    @property
    def turn(self) -> int: ...
    @property
    def mover(self) -> int: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def scores_at_deal(self) -> tuple[int, ...]: ...
    @property
    def indicator(self) -> Tile: ...
    @property
    def okey(self) -> Tile: ...
    @property
    def stock(self) -> int: ...
    @property
    def piles(self) -> Groups: ...
    @property
    def fingerprint(self) -> str: ...
    @property
    def proof(self) -> str | None: ...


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
