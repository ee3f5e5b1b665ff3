"""One seated player who makes as much work as the limits allow."""

import asyncio
import time
from dataclasses import replace
from itertools import count, cycle
from math import inf
from random import Random

from benchmarks.web_rig import dealt_table, played_on, store
from bot.core.buckets import Bucket
from bot.core.computer import simple_move
from bot.core.rules.deal import SECRET_BYTES
from bot.core.rules.games import Options101
from bot.core.tables.formats import VERSION, FinishedHand, dump_hand
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.table import Closure
from bot.web.limits import Limits
from bot.web.session import cost_of
from tests.support.web import SocketPage

HANDS_PLAYED = 10
EARLIER_MATCH = "earlier"
"""With it, the hog has more hands than the bot keeps ready for replays."""
LIMITS = Limits(sockets=0)
SLACK = 3
"""Requests left unspent, since the bot counts them a little later, and closes a socket that is too fast."""


def store_its_table(database, number):
    """The last hand of the longest match of 101, with no clock. Its first seat has drawn, and can open."""
    chance = Random(1)
    table = dealt_table(database, number, HouseRules(Options101(hands=HANDS_PLAYED + 1), clock=None), chance)
    ended = _store_hands(database, EARLIER_MATCH, table.match, chance)
    store(database, replace(table, id=EARLIER_MATCH, match=ended).closed(Closure.STOPPED))
    ended = _store_hands(database, table.id, table.match, chance)
    while not (match := _about_to_open(ended.next_hand(chance.randbytes(SECRET_BYTES)))):
        pass
    store(database, replace(table, match=match))


def _store_hands(database, id, match, chance):
    while True:
        ended = played_on(match, inf)
        hand = id, ended.number, VERSION, dump_hand(FinishedHand(ended, ()))
        database.execute("INSERT INTO hands VALUES (?, ?, ?, ?)", hand)
        if ended.scored == HANDS_PLAYED:
            return ended
        match = ended.next_hand(chance.randbytes(SECRET_BYTES))


def _about_to_open(match):
    """Play on until the first seat would open beside a dozen groups, if it comes to that."""
    while not match.hand_over:
        move = simple_move(match.seat_view(match.mover))
        hand, by_melds = match.hand, move.groups and len(move.groups[0]) > 2
        fresh = not (hand.pending or hand.openings[0])
        if match.mover == 0 and by_melds and fresh and len(hand.groups) >= 12:
            return match
        match = match.play(match.mover, move)
    return None


class Page(SocketPage):
    def hear(self, text):
        super().hear(text)
        self.received.clear()


class Hog:
    def __init__(self, http, url, number):
        self.token = 4 * number + 1
        self.pages = [Page(http, url) for _ in range(LIMITS.tabs_each + 3)]
        self.page, self.spare = self.pages[0], self.pages[LIMITS.tabs_each - 1]
        self.requests, self.ids = Bucket(LIMITS.requests), count(10**6)
        self.signing_in = asyncio.Lock()

    async def sit_down(self):
        """With as many pages as one person may have, and the other three seats looking on."""
        for at, page in enumerate(self.pages):
            await page.open(token=str(self.token + max(0, at + 1 - LIMITS.tabs_each)))
        await self.page.do("sort", by="melds")
        self.kinds = _kinds_of_request(self.page)
        return self

    async def rank_requests(self):
        """Each kind's time on an idle bot, for each request that it counts as. The dearest come first."""
        ranked = []
        for name, requests in self.kinds.items():
            cost, times = sum(cost_of(request["do"]) for request in requests), []
            for _ in range(3):
                await self._afford(cost + 1)
                began = time.monotonic()
                for request in requests:
                    ack = await self.page.ask(**self._timely(request))
                    assert ack and ack["ok"] != name.startswith("refused"), (name, ack, self.page.bye)
                await self.page.ask("ping")  # Its answer follows the views of the other pages.
                times.append(time.monotonic() - began)
            ranked.append((name, min(times) / cost))
        return sorted(ranked, key=lambda each: -each[1])

    async def send(self, names, *, in_bursts):
        """In bursts, it saves up all that it may, and sends that without waiting for an answer."""
        at_once, burst = LIMITS.requests.burst - SLACK if in_bursts else 0, []
        for request in cycle(request for name in names for request in self.kinds[name]):
            if burst and sum(cost_of(each["do"]) for each in (*burst, request)) > at_once:
                await self._afford(sum(cost_of(each["do"]) for each in burst))
                for each in burst:
                    if each["do"] == "move":  # It must name the step that the last one led to.
                        await self.page.ask(**self._timely(each))
                    else:
                        await self.page.send(each | {"id": next(self.ids)})
                assert not self.page.closed, self.page.bye
                burst = []
            burst.append(request)

    async def sign_in_again(self):
        async def once():
            async with self.signing_in:
                assert (await self.spare.open(token=str(self.token))).view, self.spare.bye

        while True:
            pause = asyncio.sleep(LIMITS.sign_ins.seconds / LIMITS.sign_ins.burst)
            # A sign-in that was cut short would leave one page too many open.
            await asyncio.gather(pause, asyncio.shield(once()))

    async def _afford(self, cost):
        await asyncio.sleep(max(0, self.requests.holds_at(cost + SLACK) - time.monotonic()))
        self.requests.spend(time.monotonic(), cost)

    def _timely(self, request):
        return request | {"at": self.page.board["at"]} if request["do"] == "move" else request


def _kinds_of_request(page):
    """All that make work and can be sent for ever. Each list undoes itself, so that none is a repeat."""
    match, hand, slots, tiles = page.view["table"], page.board["hand"], page.rack["slots"], page.tiles

    def each(do, field, *values, **more):
        return [{"do": do, field: value} | more for value in values]

    return {
        "sort": each("sort", "by", "pairs", "melds"),
        "open": each("move", "act", "open", "back"),
        "refused lay": each("move", "tiles", tiles, act="lay"),
        "refused put": each("move", "tiles", tiles, act="put", group=0),
        "refused junk": each("arrange", "slots", ["R1"] * 1200, hand=hand),
        "arrange": each("arrange", "slots", slots[::-1], slots, hand=hand),
        "shape": each("shape", "wide", True, False),
        "hint": [{"do": "hint"}],
        "language": each("language", "language", "en", "tr"),
        "mute": each("mute", "muted", True, False),
        "sheet": each("sheet", "hand", 1, match=match),
        **{do: each(do, "hand", 1, 2, match=match) for do in ("hand", "proof", "record")},
        "replay": [
            request
            for id in (match, EARLIER_MATCH)
            for request in each("replay", "hand", *range(1, HANDS_PLAYED + 1), match=id, step=60)
        ],
        "player": each("player", "seat", 1),
        **{do: [{"do": do}] for do in ("menu", "discards", "rules", "history", "stats", "other-device")},
    }
