"""The whole bot with its web table on a loopback port, and deals stacked for the page to show."""

import socket
from contextlib import AsyncExitStack
from dataclasses import replace

from bot.app import serving_web, web_sessions
from bot.core.rules.notation import read_tiles
from bot.core.rules.okey101.groups import read_group
from bot.core.rules.okey101.hand import Hand, Phase
from bot.core.rules.okey101.position import Opening, Way
from bot.core.rules.tiles import FULL_SET, Tile, without
from bot.settings import Settings
from tests.support.bot import Bot
from tests.support.web import ROOMY

FULL_TABLE = (
    "K10 K11 K12 K13, R9 Y9 B9, B11 B12 R5, Y4 Y5 Y6 Y7 Y8, R12 Y12 K12 B12, K5 K6 K7, R1 R2 R3 R4, "
    "Y10 Y11 Y12, R8 K8 B8, B4 B5 B6 B7, Y3 K3 B3, R6 R7 R8, B1 B2 B3, R10 K10 B10, R11 Y11 K11, Y13 B13 R13, "
    "Y4 K4 B4, K1 K1, Y2 Y2, K2 K2, Y1 Y1, F F"
)
"""22 groups, under the indicator R4."""
BESIDE_FULL_TABLE = "R10 R11 R12 R13 K13 Y13 B13 B8 B9 B10 R3 Y3 K3 K8 K9 R6 Y6 Y7 B2 Y8 R1 B5"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Site:
    """Computers wait for the clock, which stands still, unless `computer_pause` is 0."""

    def __init__(self, folder, rooms=(), **settings):
        self.bot, port = Bot(folder, rooms), free_port()
        self.url = f"http://127.0.0.1:{port}"
        self.settings = {"web_url": self.url, "web_port": port, "web_guests_open_tables": True}
        self.settings |= {"computer_pause": 1} | settings
        self._web = AsyncExitStack()

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()

    async def start(self):
        await self.bot.start(**self.settings | {"web_url": self.url})
        await self.connect()

    async def stop(self):
        await self.disconnect()
        await self.bot.stop()

    async def connect(self):
        settings = Settings(_env_file=None, **self.settings)
        self.sessions = web_sessions(settings, self.bot.services.web, ROOMY)
        await self._web.enter_async_context(serving_web(settings, self.sessions, ()))

    async def disconnect(self):
        """The tables go on, but no page can reach them."""
        await self._web.aclose()

    async def deal_101(self, rack, *, table="", opened=False, offer="B6", drawn=True):
        """The first seat's turn, under the indicator R4. The others have opened if there is a `table`."""
        rack, offer, seats = read_tiles(rack), read_tiles(offer), len(self.bot.table.seats)
        laid = [read_tiles(group) for group in table.split(",") if group]
        groups = [
            read_group(tiles, Tile.R4, 3 if len(tiles) == 2 else 1 + at % 2) for at, tiles in enumerate(laid)
        ]
        rest = list(without(FULL_SET, Tile.R4, *rack, *offer, *sum(laid, ())))
        each = min(21, (len(rest) - 2 - seats) // (seats - 1))
        racks = (rack, *(tuple(rest.pop() for _ in range(each)) for _ in range(1, seats)))
        piles = (*((rest.pop(),) for _ in range(1, seats)), offer)
        theirs = (
            (Opening(Way.MELDS, 118), Opening(Way.MELDS, 103), Opening(Way.PAIRS, 5)) if laid else (None,) * 3
        )
        openings = (Opening(Way.MELDS, 101) if opened else None, *theirs)[:seats]
        phase = Phase.DISCARD if drawn else Phase.TAKE
        hand = Hand(bytes(32), 0, Tile.R4, racks, tuple(rest), piles, openings, tuple(groups), phase, seats)

        def redeal(table):
            return replace(table, match=replace(table.match, hand=hand, number=table.match.number + 1))

        await self.bot.services.tables.change(self.bot.table.id, redeal)
        await self.bot.settle()
