"""A director over the live tables, with no chat. Players are 1 to 12."""

from functools import partial
from zoneinfo import ZoneInfo

import pytest

from bot.core.rules.catalogue import PARTNERS, SINGLE
from bot.core.store.tournaments import TournamentStore
from bot.core.tables.table import Seat
from bot.core.tournaments import entries
from bot.core.tournaments.director import Director
from bot.core.tournaments.hall import Hall
from bot.core.tournaments.plans import usual_rules
from bot.core.tournaments.seating import arrange
from bot.core.tournaments.standings import standings
from bot.core.tournaments.tournament import Plan
from tests.support.nights import finish
from tests.support.tables import GROUP, Core


class Directing(Core):
    async def start(self):
        await super().start()
        hall = Hall(self.tables, self.opener, self.archive, self._seats_for, self.clock.now, self.chance)
        store = TournamentStore(self.database)
        self.director = Director(store, hall, lambda *it: self.search(*it), _berlin, self.clock, self.chance)
        self.opener.reserved = self.director.reserved
        # Listeners are fixed when a table is taken up, so after a restart the director must find out alone.
        self.tables.listeners.append(self.director)
        await self.director.start()

    async def search(self, *about):
        return arrange(*about)

    async def _seats_for(self, venue, players):
        return {player: Seat(player) for player in await self.clubs.still_welcome(venue, players)}

    async def hold(
        self, people, *, rounds=3, partners=False, game=None, starts_at=None, weekly=False, start=True
    ):
        rules = usual_rules((), game).changed({PARTNERS: partners, SINGLE: True})
        night = await self.director.open(GROUP, GROUP, 1, Plan(rules, rounds, starts_at, weekly))
        self.id = night.tournament.id
        for player in range(1, people + 1):
            await self.do(entries.join, player=player)
        if start:
            await self.do(entries.start, now=self.clock.time)

    async def do(self, step, **about):
        await self.director.change(self.id, partial(step, **about))
        await self.clock.skip(0)

    async def night(self):
        return await self.director.get(self.id)

    async def ranking(self):
        return [(each.place, each.side, each.points) for each in standings(await self.night())]

    @property
    def playing(self):
        return [table for table in self.tables if table.event and not table.closure]

    @property
    def seated(self):
        return sorted(player for table in self.playing for player in table.players)

    async def finish_round(self, *score, then=121):
        for table in self.playing:
            await finish(self.tables, table.id, *score)
        await self.clock.skip(then)


async def _berlin(venue):
    return ZoneInfo("Europe/Berlin")


@pytest.fixture
async def core(tmp_path):
    core = Directing(tmp_path)
    await core.start()
    yield core
    await core.stop()
