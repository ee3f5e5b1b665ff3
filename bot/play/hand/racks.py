"""A player's rack on either surface, kept in step with their tiles. Only the player rearranges it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, groupby
from typing import Literal, Self

from bot.core.rules.game import GameName
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import Groups, Layout, Tile, face_of, without
from bot.core.tables.table import Table
from bot.people.accounts import Account
from bot.people.arrangements import Arrangement, Arrangements
from bot.play.hand.games import seat_of
from bot.play.hand.layout import (
    Shape,
    fitted,
    groups_in,
    holding,
    in_rows,
    shape_of,
)
from bot.play.hand.seat import SeatInPlay
from bot.play.views.results.parts import loose_together

SHAPES = {GameName.CLASSIC: (Shape(3, 9), Shape(2, 15)), GameName.OKEY101: (Shape(4, 9), Shape(2, 16))}
"""Upright and wide. Each holds the fullest rack of its game with a gap after every group."""
MOST_SLOTS = 36

LANDING: Literal["?"] = "?"
Slots = Sequence[Tile | Literal["?"] | None]
"""A rack as a page has it. A tile that it does not know yet is to land at the question mark."""


@dataclass(frozen=True, slots=True)
class Rack:
    arrangements: Arrangements
    table: str
    account: Account
    seat: SeatInPlay
    hints: bool

    @classmethod
    def of(cls, arrangements: Arrangements, table: Table, account: Account, at: int) -> Self:
        assert table.match
        return cls(arrangements, table.id, account, seat_of(table.match.seat_view(at)), table.rules.hints)

    def on_buttons(self) -> Groups:
        """As the chat shows it."""
        old, sort = self._arrangement(), self.account.sort
        groups = self.seat.on_buttons(sort, old.groups if sort in (old.sort, Sort.KEPT) else ())
        self.arrangements.keep(self.table, self.account.id, replace(old, sort=sort, groups=groups))
        return groups

    def on_page(self, wide: bool) -> Layout:
        """Each shape is remembered until the player arranges the other, so turning back restores it."""
        old, shape = self._arrangement(), self._shapes[wide]
        layouts = tuple(self._holding(layout, old) for layout in old.layouts)
        if (shown := next((layout for layout in layouts if shape_of(layout) == shape), None)) is None:
            groups = groups_in(layouts[0]) if layouts else loose_together(old.groups) or self._sorted()
            shown = self._holding(self._fitted(groups, shape), old)
            layouts = (*layouts[:1], shown)
        if layouts != old.layouts or self.seat.may_take_back != bool(old.before):
            if old.layouts:
                before = old.before or old.layouts[0]
            elif self.seat.just_laid:
                # With no earlier layout, the groups that were laid are all that there is to go back to.
                before = old.before or self._fitted(self.seat.just_laid, shape)
            else:
                before = shown
            self.arrangements.keep(self.table, self.account.id, self._with(layouts, before))
        return shown

    def shape_with(self, slots: int) -> Shape | None:
        return next((shape for shape in self._shapes if shape.rows * shape.columns == slots), None)

    def arrange(self, slots: Slots, *, by_a_move: bool = False) -> None:
        """Take from `slots` only the places of the tiles that the player holds."""
        if (shape := self.shape_with(len(slots))) is None:
            return
        old = self._arrangement()
        sent = in_rows([tile if isinstance(tile, Tile) else None for tile in slots], shape.columns)
        layout = self._holding(sent, old, [at for at, tile in enumerate(slots) if tile == LANDING])
        if layout != self.on_page(shape == self._shapes[True]):
            all_on_rack = not (by_a_move or self.seat.just_laid)
            self._rearrange(self._with((layout,), layout if all_on_rack else self._arrangement().before))

    def sort(self) -> None:
        """Afresh, in the order that the player has chosen, however many tiles that moves."""
        self._rearrange(replace(self._arrangement(), sort=self.account.sort, groups=(), layouts=()))

    def set_out(self, groups: Groups) -> None:
        """These groups first, and then the other tiles in the order that they had."""
        rest = self.seat.view.rack
        for tile in chain(*groups):
            rest = without(rest, tile)
        old = self._arrangement()
        loose = chain(*groups_in(holding(old.layouts[0], rest, self.seat.mark))) if old.layouts else rest
        self._rearrange(replace(old, sort=self.account.sort, groups=(*groups, tuple(loose)), layouts=()))

    @property
    def _shapes(self) -> tuple[Shape, Shape]:
        return SHAPES[self.seat.view.table.options.game]

    def _arrangement(self) -> Arrangement:
        old, hand = self.arrangements.of(self.table, self.account.id), self.seat.view.table.number
        return old if old and old.hand == hand else Arrangement(hand, self.account.sort, ())

    def _fitted(self, groups: Groups, shape: Shape) -> Layout:
        return fitted(tuple(filter(None, groups)), shape, self.seat.mark)

    def _holding(self, layout: Layout, old: Arrangement, landing: Sequence[int] = ()) -> Layout:
        return holding(layout, self.seat.view.rack, self.seat.mark, landing, old.before)

    def _with(self, layouts: tuple[Layout, ...], before: Layout) -> Arrangement:
        hand, before = self.seat.view.table.number, before if self.seat.may_take_back else ()
        return Arrangement(hand, self.account.sort, groups_in(layouts[0]), layouts, before)

    def _sorted(self) -> Groups:
        """Finding the best groups is a hint, so without hints tiles go only by colour or by number."""
        sort, view = Sort.PAIRS if self.account.sort is Sort.PAIRS else Sort.MELDS, self.seat.view
        if self.hints:
            return loose_together(self.seat.sorted(sort))
        face = partial(face_of, indicator=view.table.indicator)
        if sort is Sort.PAIRS:
            return (tuple(sorted(view.rack, key=lambda tile: (face(tile).number, face(tile)))),)
        by_colour = groupby(sorted(view.rack, key=face), lambda tile: face(tile).colour)
        return tuple(tuple(tiles) for _, tiles in by_colour)

    def _rearrange(self, arrangement: Arrangement) -> None:
        self.arrangements.rearrange(self.table, self.account.id, arrangement)
