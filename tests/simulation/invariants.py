"""What must hold throughout, worked out here without the bot's own views, scoring or meters."""

import asyncio
import re
from collections import Counter, defaultdict, deque
from dataclasses import fields, is_dataclass

from bot.chat.buttons import Press, Surface
from bot.chat.platform import Place
from bot.chat.text import Style, plain
from bot.core.rules.classic.hand import Ending
from bot.core.rules.classic.moves import Act
from bot.core.rules.tiles import FULL_SET, Tile, okey_of
from bot.render.pictures import Shelves

LABEL = re.compile(r"(❤️|🟡|⬛|🔷)(\d+)(\*?)|🃏")
COLOURS = dict(zip(("❤️", "🟡", "⬛", "🔷"), "RYKB", strict=True))
TEACHING = re.compile(r"^(💡|🎓).*$", re.MULTILINE)
"""Hints and tips name tiles as examples, wherever those may be."""
ALL_TILES = Counter(FULL_SET)


class Drawn(bytes):
    """Stands in for a JPEG, and keeps what it would have shown."""

    @classmethod
    def of(cls, picture):
        drawn = cls(b"jpeg")
        drawn.picture = picture
        return drawn


class Invariants:
    def __init__(self, disk):
        self.disk, self.now = disk, asyncio.get_running_loop().time
        self.complaints = []
        self.tally = Counter()
        self.recent = defaultdict(lambda: deque(maxlen=12))
        """Each table's last states: a message is drawn from one of them and arrives a moment later."""
        self.prompted = {}
        self.users = {}

    def require(self, holds, complaint):
        if not holds:
            self.complaints.append(f"{complaint} at {self.now():.2f} s")

    def check_budget(self, calls, budget):
        now = self.now()
        calls.append(now)
        while calls[0] <= now - (10 if budget.burst else budget.seconds):
            calls.popleft()
        if budget.burst:
            rate = budget.calls / budget.seconds
            within = all(
                made <= budget.burst + (now - at) * rate for made, at in enumerate(reversed(calls), 1)
            )
        else:
            within = len(calls) <= budget.calls
        self.require(within, f"over budget: {budget}")

    def check_loaded(self, tables):
        for id, states in self.recent.items():
            told, table = states[-1], tables.get(id)
            kept = told.closure or not told.deadline if table is None else _progress(table) >= _progress(told)
            self.require(kept, f"move lost: table {id}")
        for table in tables.values():
            self.recent[table.id].append(table)

    def check_change(self, before, table, everyone):
        self.recent[table.id].append(table)
        seated = [player for other in everyone for player in other.occupants]
        self.require(len(seated) == len(set(seated)), "somebody sits at two tables")
        if table.match is None or before is None or before.match is None:
            return
        hand = table.match.hand
        tiles = Counter(sum((*hand.racks, *hand.piles, hand.stock), (hand.indicator,)))
        self.require(tiles == ALL_TILES, f"tiles do not add up: table {table.id}")
        self.require(table.match.scores == _scores(table.match), f"points do not add up: table {table.id}")
        if before.turn and hand.outcome and hand.outcome.ending is not Ending.CUT_SHORT:
            self.tally["hands"] += 1
        if table.closure:
            self.tally[f"matches {table.closure}"] += 1
        if before.mover and table.seats[before.match.hand.mover].missed > before.mover.missed:
            self.tally["missed turns"] += 1
            user = self._user(before.awaited)
            told_at = self.prompted.get((user, table.id))
            fair = told_at is not None and told_at[0] in (before.turn, None)
            self.require(fair, f"an unseen turn counted as missed: table {table.id}")

    def check_post(self, post):
        self.tally["screens"] += 1
        message = post.message
        text = plain(message.text)
        self.require(
            len(text.encode("utf-16-le")) <= 2 * (1024 if message.image else 2000), f"too long: {text}"
        )
        press = next((Press.read(key.data) for row in message.buttons for key in row if key.data), None)
        if press is None or not press.table:
            return
        user = post.only_for or (post.where.chat if post.where.place is Place.PRIVATE else None)
        self.require(user or press.surface is not Surface.RACK, "hidden tile: a rack in a group")
        for span in message.text:
            if span.style is Style.MENTION:
                self.prompted[span.user, press.table] = (None,)
        if press.surface is Surface.RACK and press.hand:
            self.prompted[user, press.table] = ((press.hand, press.turn),)
        if press.surface is Surface.RACK and not press.turn:
            self.prompted[user, press.table] = (None,)

        written = [TEACHING.sub("", text), *(key.label for row in message.buttons for key in row)]
        drawn = set()
        if message.image:
            written.append(message.image.alt)
            drawn = set(_tiles_in(message.image.data.picture))
        if isinstance(message.image and message.image.data.picture, Shelves) or "|rules|" in _first_data(
            message
        ):
            return
        labels = set(LABEL.findall(" ".join(written)))
        states = reversed(self.recent[press.table])
        self.require(
            any(self._may_see(state, user, labels, drawn, text) for state in states) or not (labels or drawn),
            f"hidden tile: to {user or 'a group'} in {text!r}",
        )

    def _may_see(self, table, user, labels, drawn, text):
        if table.match is None:
            return False
        hand = table.match.hand
        okey = okey_of(hand.indicator)
        known = {hand.indicator, okey, *(event.tile for event in hand.events if event.act is not Act.DRAW)}
        if hand.outcome:
            known.update(*hand.racks)
        for seat, rack in zip(table.seats, hand.racks, strict=True):
            if user and seat.player and self._user(seat.player) == user:
                known.update(rack)
        named = {okey if not c else Tile.F if star else Tile[COLOURS[c] + n] for c, n, star in labels}
        return named | drawn <= known and (hand.outcome or hand.secret.hex() not in text)

    def _user(self, player):
        if player not in self.users:
            self.users[player] = self.disk.one(f"SELECT max(user) FROM accounts WHERE id = {player}")
        return self.users[player]


def _progress(table):
    return (table.match.number, len(table.match.hand.events)) if table.match else (0, 0)


def _scores(match):
    hand, options = match.hand, match.options
    okey, gains = okey_of(hand.indicator), []
    for seat, act, tile in hand.events:
        if act is Act.SHOW:
            gains.append((seat, 2 if options.coloured and tile.name[0] in "RK" else 1))
        if act is Act.FINISH:
            feats = (len(hand.outcome.finish.groups) == 7) + (tile is okey)
            gains.append((seat, (2, 4, 8 if options.stacked else 4)[feats]))
    sides = len(match.scores)
    return tuple(
        score - sum(points for seat, points in gains if seat % sides != side)
        for side, score in enumerate(match.scores_at_deal)
    )


def _tiles_in(value):
    if isinstance(value, Tile):
        yield value
    elif isinstance(value, tuple):
        for part in value:
            yield from _tiles_in(part)
    elif is_dataclass(value):
        for field in fields(value):
            yield from _tiles_in(getattr(value, field.name))


def _first_data(message):
    return message.buttons[0][0].data
