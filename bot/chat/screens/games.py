"""The screens that each game draws in its own way. Views and matches are that game's own."""

from collections.abc import Callable
from typing import Any, Protocol

from bot.chat.buttons import Row
from bot.chat.delivery.slots import Screen
from bot.chat.screens import classic, okey101
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.parts import TableStory
from bot.chat.screens.rack import RackState
from bot.core.rules.game import GameName
from bot.core.rules.okey101 import choices
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import Groups


class GameScreens(Protocol):
    def arrange(self, view: Any, sort: Sort, before: Groups) -> Groups:
        """The rack's layout, which is stored and given back as `before`."""

    def rack(self, context: ScreenContext, view: Any, state: RackState) -> Screen: ...

    def more_keys(self, context: ScreenContext) -> Row:
        """The game's own, under More."""

    def can_finish(self, view: Any) -> bool: ...

    def table_story(self, context: ScreenContext, view: Any) -> TableStory: ...


SCREENS: dict[GameName, GameScreens] = {GameName.CLASSIC: classic, GameName.OKEY101: okey101}
PLANNERS: dict[GameName, Callable[[Any], Any]] = {GameName.OKEY101: choices.offers}
"""The searches that a mover's rack needs. They may be slow, so a worker runs them."""


def screens_of(context: ScreenContext) -> GameScreens:
    return SCREENS[context.rules.options.game]
