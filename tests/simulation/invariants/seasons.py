"""A season that is over never changes, and its right champion is announced once."""

import re
from collections import Counter, defaultdict
from fractions import Fraction

from tests.simulation.invariants.check import Check

CLUBS = "JOIN venues ON venues.id = venue"
ANNOUNCEMENT = re.compile("new season has begun|Yeni sezon başladı")
REPEAT_WITHIN = 60
"""A message whose outcome is unknown is sent again, so a copy this soon after a fault is no nagging."""


class Seasons(Check):
    def __init__(self, observer):
        super().__init__(observer)
        self._past, self._announced = {}, {}

    def posted(self, post):
        self.tally["seasons shown"] += bool(re.match("🏆 (Season|Sezon) ·", post.text))
        self.tally["profiles shown"] += post.text.startswith("📊")
        if ANNOUNCEMENT.search(post.text):
            self.tally["champions"] += 1
            group = next(it for it in self.simulation.groups if it.name == post.where.chat.partition("+")[0])
            first = self._announced.setdefault(key := (group.name, post.text), (post.id, self.now()))
            troubled = (
                max(self.observer.calm_since(group.users[0]), self.simulation.killed_at)
                > first[1] - REPEAT_WITHIN
            )
            self.require(first[0] == post.id or troubled, f"a champion was announced twice: {key}")

    def when_quiet(self):
        for season in self.disk.rows(f"SELECT DISTINCT chat, game, month FROM seasons {CLUBS} WHERE crowned"):
            merits = self._merits(*season)
            figures = Counter(merits.values())
            self.require(
                self._past.setdefault(season, figures) == figures, f"a past season changed: {season}"
            )
            best = max(merits.values(), default=(0, 0))
            champions = {
                player for player, merit in merits.items() if merit == best and best[0] and player > 0
            }
            find = f"SELECT player FROM titles {CLUBS} WHERE (chat, game, month) = (?, ?, ?)"
            titled = {player for (player,) in self.disk.rows(find, *season)}
            self.require(titled == champions, f"the wrong champion has the title: {season}")

    def at_the_end(self):
        self.when_quiet()
        month = "strftime('%Y-%m', ?, 'unixepoch', '+3 hours')"
        late = self.disk.rows(
            f"SELECT * FROM seasons WHERE NOT crowned AND month < {month}", self.simulation.date()
        )
        self.require(not late, f"a season never ended: {late}")

    def _merits(self, *season):
        find = f"SELECT entrant, points FROM place_points {CLUBS} WHERE (chat, game, month) = (?, ?, ?)"
        points = defaultdict(list)
        for player, gained in self.disk.rows(find, *season):
            points[player].append(Fraction(gained))
        return {player: (sum(own) / max(10, len(own)), len(own)) for player, own in points.items()}
