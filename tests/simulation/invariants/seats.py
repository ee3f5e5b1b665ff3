"""Nobody banned or barred gets a seat, and no idle table or absent host keeps anybody from playing."""

from collections import defaultdict
from math import inf

from bot.chat.platform import Place
from bot.people.translator import LANGUAGES, translator_for
from tests.simulation.invariants.check import Check, clock_running

IDLE_AFTER = 4 * 60
HOST_REPLACED_AFTER = 4 * 60
NEWS_TRAVELS = 20
"""Seconds. A seat that was being given as a ban or a bar came is no fault."""
BARS = "SELECT 1 FROM bars JOIN venues USING (platform, server) WHERE chat LIKE ? || '%' AND user = ?"
HOST_ONLY = [translator_for(language)("host-only") for language in LANGUAGES]


class Seats(Check):
    def __init__(self, observer):
        super().__init__(observer)
        self._barred_at = {}
        self._due_a_table = set()
        self._opened_at = defaultdict(lambda: -inf)

    def each_second(self):
        if self.now() % 5 < 1:
            for (bar,) in self.disk.rows("SELECT id FROM bars"):
                self._barred_at.setdefault(bar, self.now())

    def stored(self, before, table):
        if before is None:
            self._opened_at[self.user(table.host)] = self.now()
        for player in set(table.occupants).difference(before.occupants if before else ()):
            self.user(player)
            self.tally["seats taken late"] += bool(before and before.match and before.find(player) is None)
            elsewhere = (each for each in self.observer.open.values() if each is not table)
            self.require(
                not any(player in each.occupants for each in elsewhere), "somebody sits at two tables"
            )
            if table.public and self.observer.group(table):
                self._check_admitted(self.user(player), table)
        if before and before.in_lobby and not table.in_lobby:
            self._due_a_table.clear()

    def asked(self, request):
        opening = request.text.startswith("start") and request.where.place is Place.GROUP
        if opening and self._nothing_in_the_way(request.user):
            self._due_a_table.add(request)

    def answered(self, request):
        if request not in self._due_a_table:
            return
        self._due_a_table.remove(request)
        user, group_of = request.user, self.observer.group
        if self._nothing_in_the_way(user) and self.observer.calm_since(user) < request.began_at:
            opened = any(
                each.in_lobby and group_of(each) is user.group for each in self.observer.open.values()
            )
            self.require(opened, f"idle tables kept {user} out")

    def _check_admitted(self, user, table):
        group = self.observer.group(table)
        known_by = min([self.now(), *(each.began_at for each in self.observer.requests)]) - NEWS_TRAVELS
        barred = any(self._barred_at.get(bar, inf) < known_by for bar in self.observer.bars(user, table))
        self.require(not barred, f"{user} is barred and got a seat: table {table.id}")
        # A bot that is not in a group cannot ask who is.
        if group is user.group and not group.chat.closed and self.now() > group.chat.troubled_until:
            self.require(user.banned_at > known_by, f"{user} is banned and got a seat: table {table.id}")

    def _nothing_in_the_way(self, user):
        observer, settings = self.observer, self.simulation.settings
        tables = observer.open.values()
        if any(self.user(player) is user for table in tables for player in table.occupants):
            return False
        if self.now() < self._opened_at[user] + 60 or self.disk.rows(BARS, user.group.name, user.id):
            return False
        in_use = [table for table in tables if self._in_use(table)]
        here = [table for table in in_use if table.public and observer.group(table) is user.group]
        taken = len(in_use) + self.simulation.services.director.reserved()
        return len(here) < settings.max_tables_per_group and taken < settings.max_tables

    def _in_use(self, table):
        stirred_at = max(self.observer.changed_at[table.id], self.observer.started_at)
        return clock_running(table) or self.now() < stirred_at + IDLE_AFTER


class Hosts(Check):
    def __init__(self, observer):
        super().__init__(observer)
        self._heard_at = defaultdict(lambda: -inf)
        """By user when they last did anything, and by lobby when its people last changed."""

    def stored(self, before, table):
        if before is None or (before.host, before.players) != (table.host, table.players):
            self._heard_at[table.id] = self.now()

    def asked(self, request):
        self._heard_at[request.user] = self.now()

    def answered(self, request):
        self.asked(request)
        user, observer, table = request.user, self.observer, self.observer.seat_of(request.user)
        if request.action != "start" or user.guest or not (table and table.id == request.table):
            return
        host = self.user(table.host)
        since = max(self._heard_at[table.id], self._heard_at[host], observer.started_at)
        if request.refusal in HOST_ONLY and observer.calm_since(user) < request.began_at:
            waited = request.began_at - since
            self.require(waited < HOST_REPLACED_AFTER, f"an absent host holds up table {table.id}")
