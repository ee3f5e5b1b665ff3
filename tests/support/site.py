"""The whole bot with its web table on a loopback port, and the ways in that its people have."""

import socket
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace

import aiohttp

from bot.app.web import serving_web, web_sessions
from bot.core.rules.deal import Deal
from bot.core.rules.notation import read_tiles
from bot.core.rules.okey101.hand import Hand
from bot.core.rules.tiles import FULL_SET, Tile
from bot.settings import Settings
from tests.support.bot import Bot
from tests.support.discord import Rig
from tests.support.people import DiscordRoom, TelegramRoom
from tests.support.telegram.standin import StandIn
from tests.support.web import ROOMY, SocketPage, hello_for, init_data


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Site(Bot):
    """`settings` and `limits` hold from the next start."""

    def __init__(self, folder, rooms, http):
        super().__init__(folder, rooms)
        port = free_port()
        self.url, self.http, self.limits = f"http://127.0.0.1:{port}", http, ROOMY
        self.settings = {"web_url": self.url, "web_port": port}
        self.pages, self._launches = [], 0

    async def start(self, **settings):
        await super().start(**self.settings | settings)
        settings = Settings(_env_file=None, **self.settings | settings)
        self.sessions = web_sessions(settings, self.services.web, self.limits)
        await self._running.enter_async_context(serving_web(settings, self.sessions, ()))

    async def settle(self):
        await super().settle()
        # An ack comes after all that was sent before it.
        for page in self.pages:
            if not page.closed and page.view:
                panel = page.panel
                await page.ask("ping")
                page.panel = panel

    async def skip(self, seconds):
        await super().skip(seconds)
        await self.settle()

    def page(self, **headers):
        self.pages.append(SocketPage(self.http, self.url, **headers))
        return self.pages[-1]

    def launch(self, player, **more):
        """What Telegram would put in `#tgWebAppData` for this player now."""
        self._launches += 1
        token, user = self.settings["telegram_token"], player.user
        return init_data(
            token, user.id, user.name, **{"at": self.clock.time, "query_id": self._launches} | more
        )

    async def address_for(self, player):
        """Where Go to table leads them."""
        key = player.rack.button(player.key("go-to-table"))
        if url := getattr(key, "web_app", None):
            return url
        await player.tap(key)
        return player.asked(player.key("open-table")).button(player.key("open-table")).url

    async def go_to_table(self, player, **more):
        hello = hello_for(await self.address_for(player)) | more
        return await self.page().open(
            **hello if "link" in hello else hello | {"telegram": self.launch(player)}
        )

    async def invitation(self, host):
        """The link, as the host's page shows it."""
        blocks = (await host.tap("invite"))["panel"]["blocks"]
        host.panel = None
        return next(block["url"] for block in blocks if block["type"] == "share")

    async def guest(self, invitation, name="Misafir", **more):
        return await self.page().open(**hello_for(invitation), name=name, **more)

    async def stack_101(self, rack, *, top="", starter=0, **hand):
        """Give the first seat `rack`, with R4 as the indicator. `hand` sets more of the hand's fields."""
        rack, top, rest = read_tiles(rack), read_tiles(top), list(FULL_SET)
        for tile in (*rack, *top, Tile.R4):
            rest.remove(tile)
        rest = [tile for start in range(7) for tile in rest[start::7]]
        seats = range(1, len(self.table.seats))
        racks = rack, *(tuple(rest.pop(0) for _ in range(21 + (seat == starter))) for seat in seats)
        dealt = replace(Hand.dealt(Deal(Tile.R4, racks, (*top, *rest)), starter, bytes(32)), **hand)

        def redeal(table):
            return replace(table, match=replace(table.match, hand=dealt, number=table.match.number + 1))

        await self.services.tables.change(self.table.id, redeal)
        await self.settle()


@asynccontextmanager
async def open_site(folder, *platforms, **settings):
    """It has `telegram` and `discord`, a group on each, if they are named."""
    async with AsyncExitStack() as stack:
        http = await stack.enter_async_context(aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)))
        site = Site(folder, [], http)
        site.settings |= settings
        if "telegram" in platforms:
            site.telegram = TelegramRoom(await stack.enter_async_context(StandIn()), site)
            site.settings["telegram_token"] = site.telegram.api.token
            site.rooms.append(site.telegram)
        if "discord" in platforms:
            site.discord = DiscordRoom(await stack.enter_async_context(Rig()), site)
            site.rooms.append(site.discord)
        stack.push_async_callback(site.stop)
        await site.start()
        try:
            yield site
        finally:
            for page in site.pages:
                await page.close()
