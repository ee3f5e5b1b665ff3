"""The searches made for the player to move, each made once, and what they have already been asked."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from bot.core.computer import AnyAdvice, advise
from bot.core.rules.game import Refused, SeatView
from bot.core.rules.okey101.choices import Offers, offers
from bot.core.rules.okey101.view import SeatView as View101
from bot.core.tables.listeners import TableListener
from bot.core.tables.table import Table
from bot.play.gestures import Unable

log = logging.getLogger(__name__)

T = TypeVar("T")

PLANNING_LIMIT = 2
"""Seconds to wait for the worker, before a turn is planned in this process after all."""


class Delegate(Protocol):
    def __call__(self, work: Callable[..., T], /, *arguments: object) -> Awaitable[T]: ...


@dataclass(slots=True)
class Searches:
    view: SeatView
    plan: Offers | None = None
    advice: AnyAdvice | None = None


class Assistant(TableListener):
    def __init__(self, delegate: Delegate) -> None:
        self.delegate = delegate
        self._searches: dict[str, Searches] = {}
        self._passed_up: defaultdict[str, dict[int, int]] = defaultdict(dict)
        """By table and seat, the last hand in which its player chose not to finish."""

    async def prepare_plan(self, table: str, view: SeatView) -> None:
        """Have the worker make the search that `plan` would otherwise make here."""
        if isinstance(view, View101) and (searches := self._for(table, view)).plan is None:
            try:
                async with asyncio.timeout(PLANNING_LIMIT):
                    searches.plan = await self.delegate(offers, view)
            except Exception as error:
                # The error's own text could quote a rack.
                log.warning(
                    "A helper process planned no turn (%s), so it is planned here", type(error).__name__
                )

    def plan(self, table: str, view: SeatView) -> Offers | None:
        """None in a game that has no table moves."""
        if not isinstance(view, View101):
            return None
        searches = self._for(table, view)
        searches.plan = searches.plan or offers(view)
        return searches.plan

    async def advice(self, table: str, view: SeatView) -> AnyAdvice:
        searches = self._for(table, view)
        try:
            searches.advice = searches.advice or await self.delegate(advise, view)
        except Exception as error:
            log.warning("A hint could not be worked out (%s)", type(error).__name__)
            raise Refused(Unable.NO_HINT) from None
        return searches.advice

    def advice_given(self, table: str, view: SeatView) -> AnyAdvice | None:
        """If the player has asked for a hint, and has not moved since."""
        return self._for(table, view).advice

    def has_passed_up(self, table: str, view: SeatView) -> bool:
        return self._passed_up.get(table, {}).get(view.seat) == view.table.number

    def note_passing_up(self, table: str, view: SeatView) -> None:
        self._passed_up[table][view.seat] = view.table.number

    def unloaded(self, table: Table) -> None:
        self._searches.pop(table.id, None)
        self._passed_up.pop(table.id, None)

    def _for(self, table: str, view: SeatView) -> Searches:
        if table not in self._searches or self._searches[table].view != view:
            self._searches[table] = Searches(view)
        return self._searches[table]
