"""Tiles and points add up, nobody is shown a tile that is not theirs to see, and racks stay as they lie."""

import re
from dataclasses import is_dataclass
from itertools import chain
from math import inf

from bot.chat.buttons import MessageKind, Verb
from bot.core.rules.tiles import FULL_SET, Tile, okey_of
from tests.simulation.invariants.check import Check, seated
from tests.simulation.invariants.games import game_of

LABEL = re.compile(r"(?:❤️|🟡|⬛|🔷)\d+\*?")
ON_PAGE = re.compile(r'["\[]([RYKB]\d+|F)["\]]')
STANDS_FOR = re.compile(r'"stands":\[[^:]*\]')
"""What an okey on the table stands for, which is no tile of anybody's."""
SUITS = dict(zip("RYKB", ("❤️", "🟡", "⬛", "🔷"), strict=True))
FACES = {SUITS[tile.name[0]] + tile.name[1:]: tile for tile in Tile if tile is not Tile.F}
TEACHING = re.compile(r"^(💡|🎓).*$", re.MULTILINE)
"""Hints and tips name tiles as examples, wherever those may be."""
TRY_AGAIN = re.compile(r'"do":"retry","match":"([^"]+)","hand":(\d+)')
REVIEW = re.compile(r'"name":"review".*"do":"hand","match":"([^"]+)","hand":(\d+)')
"""One that was waited for comes as news, perhaps to a page that is at another table by then."""
ALL_TILES = sorted(FULL_SET)
STORED_WITHIN = 2
"""Seconds. A kill may lose an arrangement that is newer."""
NO_TILES = (str, int, type(None))


class Sums(Check):
    def stored(self, before, table):
        if (match := table.match) is None:
            return
        hand, game = match.hand, game_of(match)
        tiles = sorted(chain(*hand.racks, *hand.piles, *game.laid(hand), hand.stock, [hand.indicator]))
        self.require(tiles == ALL_TILES, f"tiles do not add up: table {table.id}")
        self.require(match.scores == game.scores(match), f"points do not add up: table {table.id}")
        if not (before and (old := before.match)):
            return
        if old.number == match.number:
            kept = hand.events[: len(old.hand.events)] == old.hand.events
        else:
            kept = (match.number, match.scores_at_deal) == (old.number + 1, old.scores) and old.hand.outcome
        self.require(kept, f"move lost: table {table.id}")
        if before.turn and hand.outcome and hand.outcome.ending != "cut-short":
            self.tally["hands"] += 1
            self.tally[f"hands of {match.options.game}"] += 1


class HiddenTiles(Check):
    def __init__(self, observer):
        super().__init__(observer)
        self._ended = {}
        """By table and number, the tiles that a hand's end has laid open."""
        self._seats = {}
        """By table and user, the hand and the seat whose rack they last held."""

    def stored(self, before, table):
        if table.match is None:
            return
        number = table.match.number
        if table.match.hand.outcome:
            self._ended[f"{table.id}.{number}"] = self._known(table, None)
        for at, player in seated(table).items():
            hand, seat = self._seats.get((table.id, self.user(player)), (0, at))
            self.require(hand != number or seat == at, f"two racks of one hand: table {table.id}")
            self._seats[table.id, self.user(player)] = number, at

    def posted(self, post):
        first, image = post.keys[0] if post.keys else None, post.message.image
        if (
            first
            and "rules" in post.by_verb
            and "hand" not in post.by_verb
            and first.surface == MessageKind.ILLUSTRATED
        ):
            return
        if first and first.surface == MessageKind.RACK and not post.reader:
            self.observer.complain("hidden tile: a rack in a group")
        if again := next((key for key in post.keys if key.verb == "retry"), None):
            self.require(post.reader, f"hidden tile: a review in a group: {post.text!r}")
            self._reviewed(*again.detail.split(".")[:2])
            return
        written = [TEACHING.sub("", post.text), *(key.label for key in post.keys), image.alt if image else ""]
        shown = {FACES.get(label, Tile.F) for label in LABEL.findall(" ".join(written))}
        if image:
            _collect_tiles(image.data.picture, shown)
        if shown and not self._may_be_shown(post, shown):
            self.observer.complain(f"hidden tile: to {post.reader or 'a group'} in {post.text!r}")

    def heard(self, user, text):
        page, asked = user.page, user.page.request
        is_answer = text.startswith('{"type":"ack"')
        if is_answer and asked.action in ("rules", "hint"):
            return
        if again := TRY_AGAIN.search(text):
            self._reviewed(*again.groups())
            return
        shown = {Tile[name] for name in ON_PAGE.findall(STANDS_FOR.sub("", text))}
        if (review := REVIEW.search(text)) and shown <= self._ended.get(".".join(review.groups()), set()):
            return
        if not shown or (is_answer and shown <= self._ended_hand(asked.action, asked.detail)):
            return
        states = reversed(self.observer.states.get(page.table, ()))
        allowed = any(it.match and shown <= self._known(it, user) for it in states)
        self.require(allowed, f"hidden tile: to the page of {user} in {text}")

    def _reviewed(self, table, hand):
        """A review's reasons may name any tile, so all that is asked is that its hand is over."""
        self.require(f"{table}.{hand}" in self._ended, f"hidden tile: a review of a hand in play: {table}")
        self.tally["moments of reviews shown"] += 1

    def _ended_hand(self, action, detail):
        """All that a request to look back at a hand may show."""
        looks_back = action in ("hand", "replay", "record")
        return self._ended.get(".".join(detail.split(".")[:2]), set()) if looks_back else set()

    def _may_be_shown(self, post, tiles):
        user = self.simulation.users.get(post.reader)
        if "hand" not in post.by_verb or "replay" in post.by_verb:
            about = (key for key in post.keys if key.verb in ("proof", "replay"))
            if any(tiles <= self._ended_hand("hand", key.detail) for key in about):
                return True
        # A page that is laid over a rack may lead to another table than the rack's own.
        named = dict.fromkeys(key.table for key in post.keys)
        for table in chain(*(reversed(self.observer.states.get(id, ())) for id in named)):
            if table.match and tiles <= self._known(table, user):
                return table.match.hand.outcome or table.match.hand.secret.hex() not in post.text
        return False

    def _known(self, table, user):
        hand = table.match.hand
        known = {hand.indicator, okey_of(hand.indicator), *game_of(table.match).made_public(hand)}
        for seat, rack in zip(table.seats, hand.racks, strict=True):
            if hand.outcome or (user and seat.taken and self.user(seat.player) is user):
                known.update(rack)
        return known


class Racks(Check):
    def __init__(self, observer):
        super().__init__(observer)
        self._last, self._sorted_at = {}, {}

    def asked(self, request):
        if request.action == "sort" or request.where is None:
            self._sorted_at[request.user.id] = self.now()

    def posted(self, post):
        if not (tiles := [key.detail for key in post.keys if key.verb == Verb.DISCARD]):
            return
        first, faults = post.keys[0], self.simulation.faults
        when = first.table, first.hand, first.when
        then, old, shown_at, safe = self._last.get(post.reader, (None, None, inf, False))
        self._last[post.reader] = when, tiles, self.now(), self.now() > faults.troubled_until
        if (
            then != when
            or shown_at > self.simulation.killed_at - STORED_WITHIN
            or sorted(old) != sorted(tiles)
        ):
            return
        if safe and max(self._sorted_at.get(post.reader, -inf), faults.damaged_at) < shown_at - 60:
            self.tally["racks compared"] += 1
            self.require(tiles == old, f"a restart rearranged a rack: table {first.table}")


def _collect_tiles(value, tiles):
    names = () if isinstance(value, tuple) else value.__slots__
    for part in [getattr(value, name) for name in names if name != "stands_for"] or value:
        if type(part) is Tile:
            tiles.add(part)
        elif not isinstance(part, NO_TILES) and (isinstance(part, tuple) or is_dataclass(part)):
            _collect_tiles(part, tiles)
