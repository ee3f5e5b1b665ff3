"""The club's page, seasons, profiles and history, as matches pile up.

python -m benchmarks.records            # from a command to the finished reply, picture included
python -m benchmarks.records --moves    # moves on the real process, while those pages are read
"""

import argparse
import asyncio
import hashlib
import sqlite3
import time
from collections import defaultdict
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import aiohttp

from benchmarks.web import PHASE, percentile
from benchmarks.web_rig import WARM_UP, running, tables_in_play
from bot.app.services import open_services
from bot.chat.inbound.dispatcher import Dispatcher
from bot.chat.platform import Address, Budget, Command, Links, Person, Place, Standing, Traits
from bot.core.background import Background, loop_clock
from bot.core.store.database import FILENAME, Database, migrate
from bot.core.tables.formats import dump_rules
from bot.core.tables.house_rules import HouseRules
from bot.core.time_zones import DEFAULT_ZONE, month_of, zone_named
from bot.settings import Settings
from tests.support.bot import draw_here, work_here
from tests.support.web import SocketPage

PEOPLE, CHATS, REPEATS, MONTH = 5000, 200, 30, 365 * 24 * 3600 / 12
BUSIEST_SHARE, BUSIEST_PEOPLE = 0.3, 2000
"""The commands are typed in the busiest chat, by its members."""
FIRST = 10_000
"""The id of the first person and of the busiest chat, above those of any table in play."""
READERS, READS_A_SECOND, TABLES = 20, 10, 100
COMMANDS = "club", "season", "season after a match", "stats", "stats in private", "top", "history in private"
ASKING = READERS + REPEATS * len(COMMANDS)
"""So many people ask for pages. Only their hands are stored, each with its review's figures."""

TOTALS = f"""
INSERT INTO careers SELECT player, 'classic', count(*), sum(place = 1), 20 + player % 97 / 10.0, 3,
    count(*), max(ended_at) FROM match_seats GROUP BY player;
INSERT INTO feats SELECT player, 'classic', venue, 'hand-played', 12 * count(*)
    FROM matches JOIN match_seats ON match_id = id GROUP BY venue, player;
INSERT INTO standings SELECT venue, 'classic', player, count(*), sum(place = 1)
    FROM matches JOIN match_seats ON match_id = id GROUP BY venue, player;
INSERT INTO hand_seats (match_id, number, seat, player, game, luck, spread, loss, judged)
    SELECT match_id, hand.value, seat, player, 'classic', seat - 1.5, 1, 0.1 * seat, 10
    FROM match_seats, json_each('[1, 2, 3, 4, 5, 6, 7, 8]') AS hand WHERE player < {FIRST + ASKING};
UPDATE seasons SET over = 1, crowned = 1 WHERE month < (SELECT max(month) FROM seasons);
"""


def store_matches(database, count):
    """A twelfth of them in each month, this one included. The first people are regulars, with tokens."""
    database.execute("PRAGMA cache_size = -200000")
    chance, rules = Random(1), dump_rules(HouseRules())
    this_month = month_of(time.time(), zone_named(DEFAULT_ZONE))
    middle = datetime.fromisoformat(f"{this_month}-15").replace(tzinfo=UTC).timestamp()
    database.executemany(
        "INSERT INTO accounts (id, platform, user, name, language)"
        " VALUES (?1, ?2, ?1, 'Oyuncu ' || ?1, 'tr')",
        [(FIRST + at, "web" if at < READERS else "bench") for at in range(PEOPLE)],
    )
    database.executemany(
        "INSERT INTO venues (id, platform, place, chat, topic, server)"
        " VALUES (?1, 'bench', 'group', ?1, '', ?1)",
        [(FIRST + at,) for at in range(CHATS)],
    )
    for player in range(FIRST, FIRST + READERS):
        database.execute("INSERT INTO regulars (player, venue) VALUES (?, ?)", (player, FIRST))
        database.execute(
            "INSERT INTO web_tokens (digest, kind, way, player, expires_at)"
            " VALUES (?, 'reconnect', 'guest', ?, ?)",
            (hashlib.sha256(str(player).encode()).digest(), player, 2 * middle),
        )
    for number in range(count):
        id, ended = (
            f"{number:012x}",
            middle - chance.randrange(12) * MONTH + chance.uniform(-0.4, 0.4) * MONTH,
        )
        busiest = chance.random() < BUSIEST_SHARE
        venue = FIRST + (0 if busiest else chance.randrange(1, CHATS))
        players = chance.sample(range(FIRST, FIRST + (BUSIEST_PEOPLE if busiest else PEOPLE)), 4)
        database.execute(
            "INSERT INTO matches (id, venue, rules, closure, ended_at, rated, game)"
            " VALUES (?, ?, ?, 'finished', ?, 1, 'classic')",
            (id, venue, rules, ended),
        )
        database.executemany(
            "INSERT INTO match_seats (match_id, seat, ended_at, human, player, side, score, place, rating)"
            " VALUES (?1, ?2, ?3, 1, ?4, ?2, 12 - 4 * ?2, ?2 + 1, 1100 - 20 * ?2)",
            [(id, seat, ended, player) for seat, player in enumerate(players)],
        )
        database.executemany(
            "INSERT INTO place_points VALUES (?, 'classic', ?, ?, ?, ?, 0)",
            [(venue, month_of(ended, UTC), player, id, 3 - seat) for seat, player in enumerate(players)],
        )
    database.executescript(TOTALS)


class Listener:
    name, links, healthy = "bench", Links(), True
    traits = Traits(*[Budget(10_000, 1)] * 3)

    def __init__(self):
        self.replies = asyncio.Queue()

    async def send(self, to, message):
        self.replies.put_nowait(message)
        return "1"

    async def standing(self, *_):
        return Standing.MEMBER


@asynccontextmanager
async def bot_with(matches):
    """Gives a function that times one command of one person's."""
    listener = Listener()

    async def timed(command, player):
        person, text = Person("bench", str(player), f"Oyuncu {player}"), command.split()[0]
        where = (Place.PRIVATE, person.id) if "private" in command else (Place.GROUP, str(FIRST))
        if "after a match" in command:
            await database.run("UPDATE seasons SET changes = changes + 1 WHERE venue = ?", (str(FIRST),))
        began = time.perf_counter()
        await Dispatcher(services).command(Command(person, Address("bench", *where), text))
        reply = await listener.replies.get()
        assert reply.buttons and bool(reply.image) == (
            text in ("season", "top") or command == "stats in private"
        )
        return 1000 * (time.perf_counter() - began)

    with TemporaryDirectory() as scratch:
        migrate(path := Path(scratch, FILENAME))
        with closing(sqlite3.connect(path)) as connection, connection:
            store_matches(connection, matches)
        parts = [listener], Background(loop_clock()), Random(1), work_here, draw_here, work_here
        async with (
            Database.open(path) as database,
            open_services(Settings(_env_file=None, review_every_hand=False), database, *parts) as services,
        ):
            yield timed


async def replies():
    """The two bots take turns, so that a machine whose pace drifts slows each alike."""
    print("| Command | Median with 100,000 matches | Slowest | Against 10,000 matches |\n|---|---|---|---|")
    async with bot_with(10_000) as with_few, bot_with(100_000) as with_many:
        await asyncio.sleep(2)  # A bot that has just started takes its budget of calls to be used up.
        for number, command in enumerate(COMMANDS):
            first = FIRST + READERS + number * REPEATS
            people = range(first, first + REPEATS)
            times = [(await with_few(command, each), await with_many(command, each)) for each in people]
            few, many = zip(*times, strict=True)
            ratio = median(many) / median(few)
            print(f"| `{command}` | {median(many):.1f} ms | {max(many):.1f} ms | {ratio:.1f}× |")


async def read(pages):
    requests = cycle([{"do": "club", "club": FIRST}, {"do": "season", "club": FIRST}, {"do": "stats"}])
    for page in cycle(pages):
        await asyncio.gather(page.do(**next(requests)), asyncio.sleep(1 / READS_A_SECOND))
        page.received.clear()


async def moves(seconds):
    async with (
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http,
        tables_in_play(http, TABLES, lambda database: store_matches(database, 100_000)) as (
            _,
            url,
            tally,
            work,
        ),
    ):
        pages = [await SocketPage(http, url).open(token=str(FIRST + at)) for at in range(READERS)]
        waits = defaultdict(list)
        async with running(work):
            await asyncio.sleep(WARM_UP)
            for reading in (False, True) * (seconds // PHASE // 2):
                tally.__init__()
                async with running([read(pages)] if reading else []):
                    await asyncio.sleep(PHASE)
                waits[reading] += tally.waits
    alone, beside = percentile(waits[False], 95), percentile(waits[True], 95)
    print(f"p95 for moves at {TABLES} tables: {alone:.1f} ms over {len(waits[False])} moves")
    print(f"While pages are read: {beside:.1f} ms over {len(waits[True])}, {beside / alone:.2f} times")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--moves", action="store_true")
    parser.add_argument("--seconds", type=int, default=96)
    asked = parser.parse_args()
    asyncio.run(moves(asked.seconds) if asked.moves else replies())
