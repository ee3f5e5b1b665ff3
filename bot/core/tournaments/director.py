"""Runs the tournaments: one writer each, and a commit before anybody is told.

After any change, timer or restart it does the same thing: it looks at the tables and the stored matches, and
takes whichever step is due. So whatever a crash or a failure leaves undone is done at the next look.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import tzinfo
from functools import partial
from math import ceil
from random import Random

from bot.core.background import Background
from bot.core.rules.game import Refused
from bot.core.store.database import StoreError
from bot.core.store.tournaments import TournamentRow, TournamentStore
from bot.core.tables.formats import VERSION
from bot.core.tables.listeners import TableListener
from bot.core.tables.table import Table
from bot.core.tournaments import entries, rounds
from bot.core.tournaments.formats import dump_tournament, load_tournament
from bot.core.tournaments.hall import Hall
from bot.core.tournaments.seating import Contender, Tables, arrange
from bot.core.tournaments.tournament import (
    FEWEST,
    MINUTE,
    SEATS,
    Barrier,
    Ending,
    Night,
    Phase,
    Plan,
    Side,
    Tournament,
)

log = logging.getLogger(__name__)

RETRY_AFTER = 5
LOOK_EVERY, LOOK_WHILE_FAR_OFF = MINUTE, 5 * MINUTE
"""Even with nothing due, since the system's date may step and a table may be lost."""
LOOKED_BACK = 5
"""Ended tournaments. Some will have been called off before anybody played."""

Step = Callable[[Night], Tournament]
Listener = Callable[[Night], Awaitable[None]]
"""Told after every look, changed or not, and again soon if it raises. It must wait for no network."""


@dataclass(eq=False, slots=True)
class Directed:
    night: Night
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    timer: asyncio.TimerHandle | None = None


class Director(TableListener):
    def __init__(
        self,
        store: TournamentStore,
        hall: Hall,
        search: Callable[[list[Contender], int, int], Awaitable[Tables]],
        zone_of: Callable[[str], Awaitable[tzinfo]],
        background: Background,
        chance: Random,
    ) -> None:
        """`search` is `arrange`, off the event loop."""
        self.listeners: list[Listener] = []
        self._store, self._hall, self._search, self._zone_of = store, hall, search, zone_of
        self._background, self._wall, self._chance = background, background.wall, chance
        self._open: dict[str, Directed] = {}
        self._opening = asyncio.Lock()

    async def start(self) -> None:
        for row in await self._store.open():
            if tournament := _read(row):
                self._direct(await self._hall.look(rounds.after_downtime(tournament, self._wall()), {}))

    def __iter__(self) -> Iterator[Night]:
        """Those that have not ended."""
        return iter([each.night for each in self._open.values() if not each.night.tournament.ending])

    def of_club(self, club: str | None) -> Night | None:
        return next((night for night in self if night.tournament.club == club), None)

    async def get(self, id: str) -> Night | None:
        if directed := self._open.get(id):
            return directed.night
        tournament = (row := await self._store.get(id)) and _read(row)
        return await self._hall.look(tournament, {}) if tournament else None

    async def last_played(self, club: str) -> Tournament | None:
        ended = map(_read, await self._store.closed(club, LOOKED_BACK))
        return next((tournament for tournament in ended if tournament and tournament.begun), None)

    def reserved(self) -> int:
        """Tables that those who have checked in will need, beyond those being played."""
        return sum(map(_tables_wanted, self))

    async def open(self, venue: str, club: str, organiser: int, plan: Plan) -> Night:
        async def commit() -> Night:
            async with self._opening:
                if any(each.night.tournament.club == club for each in self._open.values()):
                    raise Refused(Barrier.ONE_AT_A_TIME)
                tournament = entries.new(self._new_id(), venue, club, organiser, plan, self._wall())
                await self._store.save(_row(tournament))
                return self._direct(Night(tournament))

        return await asyncio.shield(commit())

    async def change(self, id: str, step: Step) -> Night:
        """If the step raises, nothing has changed. What follows from it happens a moment later."""
        if (directed := self._open.get(id)) is None:
            raise Refused(Barrier.OVER)

        async def commit() -> Night:
            async with directed.lock:
                if directed.night.tournament.ending:
                    raise Refused(Barrier.OVER)
                before = directed.night = await self._hall.look(
                    directed.night.tournament, directed.night.results
                )
                after = replace(before, tournament=step(before))
                if (more := _tables_wanted(after) - _tables_wanted(before)) > 0:
                    self._hall.require_room(more)
                await self._commit(directed, after.tournament)
                self._look_soon(directed)
                return after

        return await asyncio.shield(commit())

    async def withdraw_everywhere(self, player: int) -> None:
        for night in self:
            with suppress(Refused):
                await self.change(night.tournament.id, partial(entries.withdraw, player=player))

    async def changed(self, before: Table | None, table: Table) -> None:
        if table.closure and table.event and (directed := self._open.get(table.event.id)):
            self._look_soon(directed)

    def _direct(self, night: Night) -> Night:
        directed = self._open[night.tournament.id] = Directed(night)
        self._look_soon(directed)
        return night

    def _look_soon(self, directed: Directed, seconds: float = 0) -> None:
        if directed.timer:
            directed.timer.cancel()
        background = self._background
        directed.timer = background.at(
            background.now() + seconds, lambda: background.spawn(self._look(directed))
        )

    async def _look(self, directed: Directed) -> None:
        async with directed.lock:
            id, timer, wait = directed.night.tournament.id, directed.timer, float(RETRY_AFTER)
            if id not in self._open:
                return
            try:
                while await self._step(directed):
                    pass
                for listener in self.listeners:
                    await listener(directed.night)
                if (tournament := directed.night.tournament).ending:
                    await self._close(tournament)
                    return
                longest = LOOK_WHILE_FAR_OFF if tournament.phase is Phase.ENTRY else LOOK_EVERY
                wait = min(rounds.due(tournament) - self._wall(), longest)
            except (StoreError, Refused):
                pass  # The disk is in trouble, or somebody sat down elsewhere just as they were being seated.
            except Exception:
                log.exception("Tournament %s could not go on, and will try again", id)
            if directed.timer is timer:
                self._look_soon(directed, wait)

    async def _step(self, directed: Directed) -> bool:
        """Take the step that is due, and say whether there was one."""
        night = directed.night = await self._hall.look(directed.night.tournament, directed.night.results)
        tournament = rounds.tick(night, now := self._wall())
        if missing := await self._hall.seat(night):
            tournament = rounds.without(night.tournament, missing)
        elif tournament == night.tournament and rounds.time_to_seat(night, now):
            tournament = await self._next_round(night)
        await self._commit(directed, tournament)
        return tournament != night.tournament

    async def _next_round(self, night: Night) -> Tournament:
        welcome = await self._hall.seats_for(night.tournament.venue, night.present)
        for player in night.present:
            if player not in welcome:
                night = replace(night, tournament=entries.remove(night, player))
        present = night.present
        free = [player for player in present if await self._hall.is_free(player)]
        if len(present) < FEWEST or not free:
            return night.tournament.ended(Ending.TOO_FEW)
        night = replace(night, tournament=rounds.with_partners_drawn(night.tournament, present, self._chance))
        sides = rounds.sides_among(night.tournament, free)
        if night.tournament.next_is_final:
            tables = [rounds.finalists(night, sides, self._chance)]
        else:
            tables = await self._arranged(night, sides, free)
        return rounds.begin(night, tables, free, self._chance)

    async def _arranged(self, night: Night, sides: list[Side], free: list[int]) -> list[list[Side]]:
        per_table = night.tournament.plan.rules.options.sides
        about = rounds.contenders(night, sides, free), per_table, self._chance.getrandbits(32)
        try:
            tables = await self._search(*about)
        except Exception as error:
            log.warning("The search for a seating failed (%s), so it is done here", type(error).__name__)
            tables = arrange(*about)
        return [[sides[at] for at in table] for table in tables]

    async def _commit(self, directed: Directed, tournament: Tournament) -> None:
        if tournament != directed.night.tournament:
            await self._store.save(_row(tournament))
            directed.night = replace(directed.night, tournament=tournament)

    async def _close(self, tournament: Tournament) -> None:
        zone = await self._zone_of(tournament.venue)
        successor = rounds.next_week(tournament, self._new_id(), zone, self._wall())
        await self._store.close(tournament.id, _row(successor) if successor else None)
        del self._open[tournament.id]
        if successor:
            self._direct(Night(successor))

    def _new_id(self) -> str:
        return self._chance.randbytes(5).hex()


def _tables_wanted(night: Night) -> int:
    tournament = night.tournament
    wanted = ceil(len(tournament.checked_in) / SEATS) if tournament.has_more else 0
    return max(0, wanted - len(night.running))


def _row(tournament: Tournament) -> TournamentRow:
    return TournamentRow(tournament.id, tournament.club, VERSION, dump_tournament(tournament))


def _read(row: TournamentRow) -> Tournament | None:
    try:
        return load_tournament(row.version, row.snapshot)
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        log.error("Tournament %s is unreadable (%s)", row.id, type(error).__name__)
        return None
