"""A tournament's dealings with the tables: seating a round, and finding out how far it has got."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from functools import partial
from random import Random

from bot.core.background import Clock
from bot.core.rules import games
from bot.core.rules.deal import SECRET_BYTES
from bot.core.rules.game import Refused
from bot.core.store.archive import Archive
from bot.core.store.results import MatchResult
from bot.core.tables import lobby, seating
from bot.core.tables.live import LiveTables
from bot.core.tables.opening import Opener
from bot.core.tables.policy import Event, Policy
from bot.core.tables.table import Seat
from bot.core.tournaments.rounds import round_time
from bot.core.tournaments.tournament import COMPUTER, SEATS, Night, Phase, Tournament

SeatsFor = Callable[[str, Collection[int]], Awaitable[dict[int, Seat]]]
"""A seat for each of these players who is still welcome at the venue. It asks no platform."""


class Hall:
    def __init__(
        self,
        tables: LiveTables,
        opener: Opener,
        archive: Archive,
        seats_for: SeatsFor,
        now: Clock,
        chance: Random,
    ) -> None:
        self.seats_for, self.require_room = seats_for, opener.require_room
        self._tables, self._opener, self._archive = tables, opener, archive
        self._now, self._chance = now, chance

    async def look(self, tournament: Tournament, known: Mapping[str, MatchResult]) -> Night:
        """A table counts as running until its match is stored, unless it has been lost with no result."""
        results, running = dict(known), set[str]()
        for round in range(1, len(tournament.rounds) + 1):
            for id, seats in tournament.tables_of(round).items():
                if id in results:
                    continue
                # In this order, since a table closes only after its match is stored.
                if (table := await self._tables.get(id)) and not table.closure:
                    running.add(id)
                elif past := await self._archive.match(id):
                    results[id] = past.result
                elif round == len(tournament.rounds) and tournament.phase is Phase.ROUND:
                    running.update([id] if await self._to_be_seated(id, seats) else [])
        return Night(tournament, results, frozenset(running))

    async def is_free(self, player: int) -> bool:
        """A lobby, or a game against computers, keeps nobody from a round."""
        try:
            if table := await self._tables.seating(player):
                seating.step_aside(table, player, even_from_lobby=True)
        except Refused:
            return False
        return True

    async def seat(self, night: Night) -> list[int]:
        """Seat the round's missing tables. If somebody cannot come, it stops there and gives who."""
        tournament = night.tournament
        tables = tournament.tables_of(len(tournament.rounds))
        for number, (id, players) in enumerate(tables.items(), 1):
            if id in night.running and await self._to_be_seated(id, players):
                people = [player for player in players if player != COMPUTER]
                seats = await self.seats_for(tournament.venue, people)
                if missing := [it for it in people if it not in seats or not await self._call_away(it)]:
                    return missing
                await self._deal(tournament, id, number, [seats.get(player, Seat()) for player in players])
        return []

    async def _to_be_seated(self, id: str, players: Collection[int]) -> bool:
        return any(player != COMPUTER for player in players) and not await self._tables.has_existed(id)

    async def _call_away(self, player: int) -> bool:
        try:
            if table := await self._tables.seating(player):
                step = partial(seating.step_aside, player=player, even_from_lobby=True)
                await self._tables.change(table.id, step)
        except Refused:
            return await self._tables.seating(player) is None
        return True

    async def _deal(self, tournament: Tournament, id: str, number: int, seats: list[Seat]) -> None:
        rules, now = tournament.plan.rules, self._now()
        round = 0 if tournament.rounds[-1].final else len(tournament.rounds)
        event = Event(
            tournament.id, Policy.TOURNAMENT, now + round_time(rules), round, number, tournament.has_more
        )
        match = games.begin(
            rules.options, self._chance.randbytes(SECRET_BYTES), self._chance.randrange(SEATS)
        )
        await self._opener.seat(lobby.seated_whole(id, tournament.venue, event, rules, seats, match, now))
