"""From `/okey stats`, `top` and `history` to the finished reply, picture included, as matches pile up.

python -m benchmarks.records
"""

import asyncio
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from bot.app import open_services
from bot.chat.inbound.dispatcher import Dispatcher
from bot.chat.platform import Address, Budget, Command, Links, Person, Place, Traits
from bot.core.background import Background, loop_clock
from bot.core.store.database import FILENAME, Database, migrate
from bot.core.tables.formats import dump_rules
from bot.core.tables.house_rules import HouseRules
from bot.settings import Settings
from tests.support.bot import draw_here, work_here

PEOPLE, CHATS, REPEATS, YEAR = 5000, 200, 30, 365 * 24 * 3600
BUSIEST_SHARE, BUSIEST_PEOPLE = 0.3, 2000
"""The commands are typed in the busiest chat, by its members."""

TOTALS = """
INSERT INTO careers SELECT player, 'classic', count(*), sum(place = 1), 0, 3, 20 + player % 97 / 10.0, 3,
    count(*), max(ended_at) FROM match_seats GROUP BY player;
INSERT INTO feats SELECT player, game, 'hand-played', 12 * matches FROM careers;
INSERT INTO standings SELECT venue, 'classic', period, player, count(*), sum(place = 1) FROM (
    SELECT id, venue, 'all' AS period FROM matches
    UNION ALL SELECT id, venue, strftime('%Y-%m', ended_at, 'unixepoch') FROM matches
) JOIN match_seats ON match_id = id GROUP BY venue, period, player;
"""


def store_matches(path, count):
    chance, rules, now = Random(1), dump_rules(HouseRules()), time.time()
    migrate(path)
    with closing(sqlite3.connect(path)) as database, database:
        people = [(number, f"Oyuncu {number}") for number in range(1, PEOPLE + 1)]
        database.executemany(
            "INSERT INTO accounts (id, platform, user, name, language) VALUES (?1, 'bench', ?1, ?2, 'tr')",
            people,
        )
        chats = [(number,) for number in range(1, CHATS + 1)]
        database.executemany(
            "INSERT INTO venues (id, platform, place, chat, topic) VALUES (?1, 'bench', 'group', ?1, '')",
            chats,
        )
        for number in range(count):
            id, ended = f"{number:012x}", now - chance.random() * YEAR
            venue = 1 if chance.random() < BUSIEST_SHARE else chance.randint(2, CHATS)
            players = chance.sample(range(1, (BUSIEST_PEOPLE if venue == 1 else PEOPLE) + 1), 4)
            database.execute(
                "INSERT INTO matches (id, venue, rules, closure, ended_at, rated, game)"
                " VALUES (?, ?, ?, 'finished', ?, 1, 'classic')",
                (id, venue, rules, ended),
            )
            database.executemany(
                "INSERT INTO match_seats (match_id, seat, ended_at, human, player, side, score, place)"
                " VALUES (?1, ?2, ?3, 1, ?4, ?2, 12 - 4 * ?2, ?2 + 1)",
                [(id, seat, ended, player) for seat, player in enumerate(players)],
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


async def answer_times(path):
    listener, times = Listener(), {}
    async with Database.open(path) as database:
        parts = [listener], Background(loop_clock()), Random(1), work_here, draw_here
        async with open_services(Settings(_env_file=None), database, *parts) as services:
            await asyncio.sleep(2)  # A bot that has just started takes its budget of calls to be used up.
            for text in ("stats", "top", "top month", "history"):
                times[text] = []
                for number in range(1, REPEATS + 1):
                    person = Person("bench", str(number), f"Oyuncu {number}")
                    where = (Place.PRIVATE, person.id) if text == "history" else (Place.GROUP, "1")
                    began = time.perf_counter()
                    await Dispatcher(services).command(Command(person, Address("bench", *where), text))
                    reply = await listener.replies.get()
                    times[text].append(1000 * (time.perf_counter() - began))
                    assert bool(reply.image) == text.startswith("top"), reply
    return times


if __name__ == "__main__":
    runs = []
    for matches in (1000, 100_000):
        with TemporaryDirectory() as scratch:
            store_matches(Path(scratch, FILENAME), matches)
            runs.append(asyncio.run(answer_times(Path(scratch, FILENAME))))
    print("| Command | Median with 100,000 matches | Slowest | Against 1,000 matches |\n|---|---|---|---|")
    for command, many in runs[1].items():
        ratio = median(many) / median(runs[0][command])
        print(f"| `{command}` | {median(many):.1f} ms | {max(many):.1f} ms | {ratio:.1f}× |")
