"""A player's rack on the page, kept in step with their tiles and with the chat."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from typing import Any

from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import Groups, Layout, Tile, face_of
from bot.core.tables.table import Table
from bot.people.arrangements import Arrangement, Arrangements
from bot.web.games import GAMES
from bot.web.layout import fitted, groups_in, holding, in_rows, loose_together, shape_of
from bot.web.tabs import Tab
from bot.web.wire import SentSlots


@dataclass(frozen=True, slots=True)
class Rack:
    arrangements: Arrangements
    tab: Tab
    table: Table
    view: Any
    """The seat's."""

    def layout(self) -> Layout:
        """In the tab's shape. Showing it in another shape is not stored, so turning back undoes that."""
        old = self.arrangements.of(self.table.id, self.tab.player)
        if old is None or old.hand != self.view.table.number:
            shown = None
            layout = self.sorted(Sort.PAIRS if self.tab.account.sort is Sort.PAIRS else Sort.MELDS)
        elif not old.layout:
            shown, layout = None, self._fitted(loose_together(old.groups))
        elif shape_of(old.layout) == self.tab.shape:
            shown = layout = old.layout
        else:
            shown = layout = self._fitted(groups_in(old.layout))
        layout = holding(layout, self.view.rack, former=self.tab.before_laying)
        if layout is not shown:
            self.arrangements.keep(self.table.id, self.tab.player, self.arrangement(layout))
        return layout

    def placed(self, slots: SentSlots) -> Layout | None:
        """As the page has it, less any tile that the player does not hold. None if it is of another shape."""
        rows, columns = self.tab.shape
        if len(slots) != rows * columns:
            return None
        layout = in_rows([tile if isinstance(tile, Tile) else None for tile in slots], columns)
        landing = [at for at, tile in enumerate(slots) if isinstance(tile, str)]
        return holding(layout, self.view.rack, landing, self.tab.before_laying)

    def sorted(self, sort: Sort) -> Layout:
        """Finding the best groups is a hint, so without hints tiles go only by colour or by number."""
        if self.table.rules.hints:
            return self._fitted(
                loose_together(GAMES[self.table.rules.options.game].sorted_rack(self.view, sort))
            )
        face = partial(face_of, indicator=self.view.table.indicator)
        if sort is Sort.PAIRS:
            return self._fitted((tuple(sorted(self.view.rack, key=lambda it: (face(it).number, face(it)))),))
        by_colour = groupby(sorted(self.view.rack, key=face), lambda tile: face(tile).colour)
        return self._fitted(tuple(tuple(tiles) for _, tiles in by_colour))

    def arrangement(self, layout: Layout) -> Arrangement:
        return Arrangement(self.view.table.number, self.tab.account.sort, groups_in(layout), layout)

    def at(self, table: Table) -> "Rack":
        """The same player's, after a move."""
        assert table.match
        return replace(self, table=table, view=table.match.seat_view(self.view.seat))

    def _fitted(self, groups: Groups) -> Layout:
        mark = partial(GAMES[self.table.rules.options.game].mark, indicator=self.view.table.indicator)
        return fitted(tuple(filter(None, groups)), self.tab.shape, mark)
