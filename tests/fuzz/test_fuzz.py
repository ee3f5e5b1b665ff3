"""Mangled messages for the socket, and forged buttons and commands for the chat, from people at a table.

Each must get an answer, log no error, and stay within a cap on time and memory. For a longer run:
FUZZ_MESSAGES=8000 FUZZ_SEED=2 pytest tests/fuzz
"""

import json
import logging
import os
import time
from contextlib import contextmanager
from random import Random

import psutil
import pytest

from bot.chat.buttons import MessageKind, Verb
from bot.chat.inbound.handlers import COMMANDS
from bot.chat.platform import Address, Command, Person, Place, Tap
from bot.play.actions import ACTIONS
from bot.web.tabs import Entrance
from bot.web.wire import Hello
from tests.support.requests import schemas
from tests.support.site import open_site
from tests.support.web import DirectPage

MESSAGES, SEED = int(os.environ.get("FUZZ_MESSAGES", 400)), int(os.environ.get("FUZZ_SEED", 1))
FOR_EACH_TABLE = 100
MOST_SECONDS = 1
"""Of the processor's time for one message, with any computer's turn that follows it."""
MOST_GROWTH = 60 * 2**20

CAN_OPEN = "K10 K11 K12 K13 B10 B11 B12 B13 Y10 Y11 Y12 Y13 R9 R10 R11 K9 B9 Y1 Y2 B4 K6 R2"
NUMBERS = "0", "1", "2", "-1", "101", "1e9", "1.1.1", "9" * 19, "9" * 40, "٣", "²"
WORDS = *NUMBERS, "", " ", "on", "off", "yes", "classic", "R5", "F", "?", "draw", "\0", "İ", "👩‍👩‍👧", "%s{}"
VALUES = [
    *(None, True, False, -1, 0, 1, 3, 2**53, 2**63, 10**30, 0.5, 1e308, *WORDS, "x" * 7000),
    *([], [[]], [1, 0, 0], [2**63] * 3, ["R5"], ["R5"] * 1200, [None] * 1200, ["?"] * 32, {}, {"rows": 0}),
]


@pytest.fixture
async def site(tmp_path, caplog):
    async with open_site(tmp_path, "telegram", web_guests_open_tables=True) as site:
        before = psutil.Process().memory_info().rss
        yield site
        assert psutil.Process().memory_info().rss < before + MOST_GROWTH


@pytest.fixture
def capped(caplog):
    @contextmanager
    def capped(message):
        began = time.thread_time()
        yield
        assert time.thread_time() - began < MOST_SECONDS, message[:300]
        assert not [record for record in caplog.records if record.levelno >= logging.ERROR], message[:300]
        caplog.clear()

    return capped


async def new_table(site, chance):
    """Two members at a table in a group of its own."""
    room = site.telegram
    room.group = room.api.group(room.api.user("Kurucu"))
    for table in site.tables:
        for player in table.players:
            await site.services.admission.withdraw(player)
    await site.skip(60)
    game, deal = chance.choice(["classic", "101", "101"]), chance.random() < 0.8
    players = await room.seat("Ayşe", "Can", rules=f"{game} 2 seats clock=off", deal=deal)
    if deal and game == "101":
        await site.stack_101(CAN_OPEN)
    return players


def damaged(text, chance):
    at = chance.randrange(len(text) + 1)
    return text[:at] + chance.choice(["", "[" * 2000, '"', "|", ".", "\\ud800", *WORDS]) + text[at + 1 :]


def plausible(schema, chance):
    """A value that gets past the schema, as a rule."""
    if kinds := schema.get("anyOf"):
        return plausible(chance.choice(kinds) | {"$defs": schema.get("$defs")}, chance)
    if "$ref" in schema:
        return plausible(schema["$defs"][schema["$ref"].rpartition("/")[2]], chance)
    small = [schema.get("minimum", 0), 1, 2, schema.get("maximum", 3)]
    by_type = {"integer": small, "boolean": [True, False], "string": WORDS, "array": [[]]}
    return chance.choice(schema.get("enum") or by_type.get(schema.get("type"), [None]))


def request_from(page, chance):
    """One that the page offers, or any that the server knows, with some of its fields changed."""
    tiles = chance.sample(page.tiles, min(len(page.tiles), chance.randrange(1, 4))) if page.rack else ["R5"]
    known = {"table": page.view["table"], "match": page.view["table"], "tile": tiles[0]}
    known["tiles"] = tiles * chance.choice([1, 1, 1, 1, 7, 400])
    if page.rack:
        slots = chance.sample(page.rack["slots"], len(page.rack["slots"]))
        known |= {"at": page.board["at"], "hand": page.board["hand"], "slots": slots}
    if (kind := chance.random()) < 0.3 and page.buttons:
        request = dict(chance.choice(list(page.buttons.values()))["send"])
    else:
        name = "move" if kind < 0.6 else chance.choice(list(schemas()))
        fields = {
            field: known.get(field) or plausible(each, chance) for field, each in schemas()[name].items()
        }
        request = {"do": name} | fields
    return request | {field: chance.choice(VALUES) for field in list(request)[1:] if chance.random() < 0.08}


async def test_the_socket(site, capped):
    chance = Random(SEED)
    for number in range(MESSAGES):
        if number % FOR_EACH_TABLE == 0:
            players = await new_table(site, chance)
            pages = [DirectPage(lambda: site.sessions, Entrance(site.url, True)) for _ in players]
        page, player = chance.choice(list(zip(pages, players, strict=True)))
        if page.closed:
            site.clock.jump(1)
            await page.open(telegram=site.launch(player))
        if page.rack and chance.random() < 0.02:
            await page.ask("sort", by="melds")
            await page.move(chance.choice(["draw", "open", "open"]))
        if chance.random() < 0.1:
            page = DirectPage(lambda: site.sessions, Entrance(site.url, True))
            page.closed = False
            await page.connect()
            fields = chance.sample(sorted(Hello.model_fields), 2)
            message = {"do": "hello"} | {field: chance.choice(VALUES) for field in fields}
        else:
            message = request_from(page, chance) | {"id": number}
        text = json.dumps(message)
        text = damaged(text, chance) if chance.random() < 0.05 else text

        page.received.clear()
        page.acks.clear()
        with capped(text):
            await page.send(text)
            await site.clock.drain()
        assert page.received, text[:300]
        for ack in page.acks.values():
            page.panel = ack.get("panel")
        if page not in pages:
            await page.close()


def forged(data, chance):
    parts = data.split("|")
    for at, choices in enumerate([["2"], [*MessageKind, "n1"], [*Verb, *ACTIONS], ["", "x"]]):
        parts[at] = chance.choice(choices) if chance.random() < (0.01, 0.1, 0.6, 0.1)[at] else parts[at]
    for at in range(4, len(parts)):
        if chance.random() < (0.5 if at == 6 else 0.1):
            parts[at] = ".".join(chance.choices(WORDS, k=chance.choice([1, 1, 2, 3])))
    data = "|".join(parts)
    return damaged(data, chance) if chance.random() < 0.05 else data


async def test_the_chat(site, capped):
    chance, room = Random(SEED), site.telegram
    for number in range(MESSAGES):
        if number % FOR_EACH_TABLE == 0:
            players = await new_table(site, chance)
        player = chance.choice(players)
        person = Person("telegram", str(player.user.id), player.name, "en")
        post = chance.choice(
            [post for post in (*player.private[-3:], *room.posts[-3:]) if post.rows] or [None]
        )
        place = Place.GROUP if post in room.posts else Place.PRIVATE
        where = Address("telegram", place, str(room.group.id if place is Place.GROUP else player.user.id))
        site.clock.jump(0.7)
        if post and (data := chance.choice(post.buttons).data) and chance.random() < 0.85:
            data = forged(data, chance)
            with capped(data):
                await site.inbox.tap(Tap(person, where, str(post.id), data))
        else:
            words = [
                chance.choice(list(filter(None, COMMANDS))),
                *chance.choices(WORDS, k=chance.randrange(4)),
            ]
            text = " ".join(words * chance.choice([1, 1, 1, 30, 500]))
            with capped(text):
                site.clock.spawn(site.inbox.command(Command(person, where, text)))
                await site.clock.drain()
        if number % 10 == 0:
            with capped(f"the screens after message {number}"):
                await site.settle()
