"""A club is seen only by its own, a match with a guest counts only by consent, and alerts are asked for."""

import re
from collections import defaultdict
from math import inf

from tests.simulation.invariants.check import Check, seated

CLUBS_PAGE = re.compile(r'"do":"alerts","club":(\d+)}')
"""Only the club's page has this button."""
NEWS_TRAVELS = 120
"""Seconds for which what was true of a person may still decide what reaches them."""
CHAT = "SELECT max(chat) FROM venues WHERE id = ?"
REGULARS = (
    "SELECT name, chat FROM regulars JOIN accounts ON accounts.id = player JOIN venues ON venues.id = venue"
)


class Clubs(Check):
    def __init__(self, observer):
        super().__init__(observer)
        self._regular_at = defaultdict(lambda: -inf)
        self._agreed, self._listening = set(), set()
        self._called = set()

    def asked(self, request):
        if request.action == "count-it":
            self._agreed.add((request.table, request.user))
        elif request.action == "alerts":
            self._listening.add(request.user)
        elif request.action in ("unmake-regular", "bar", "forget"):
            self._note_regulars()

    def stored(self, before, table):
        if table.door.called:
            self._called.add(table.id)
        for seat in table.seats:
            if seat.regular and not (
                before and any(it.player == seat.player and it.regular for it in before.seats)
            ):
                self.tally["regulars seated"] += 1
                self._check_belongs(self.user(seat.player), table.venue, "sat as a regular")
        if before and before.in_lobby and table.match and table.worth.rated:
            self._check_counted(table)

    def heard(self, user, text):
        if found := CLUBS_PAGE.search(text):
            self.tally["club's pages"] += 1
            self._check_belongs(user, found[1], "saw the page")

    def posted(self, post):
        if not (user := self.simulation.users.get(post.reader)):
            return
        if "stop-alerts" in post.by_verb and (join := post.by_verb.get("join")):
            self.tally["alerts"] += 1
            self.require(
                user in self._listening and join.table in self._called, f"{user} was alerted unasked"
            )
            self._check_belongs(user, post.by_verb["stop-alerts"].detail, "was alerted")
        elif key := post.by_verb.get("alerts"):
            self.tally["club's pages"] += 1
            self._check_belongs(user, key.detail.partition(".")[0], "saw the page")

    def _check_counted(self, table):
        users = {at: self.user(player) for at, player in seated(table).items()}
        members = [user for at, user in users.items() if not user.guest or table.seats[at].regular]
        if len(members) < len(users):
            self.tally["matches counted with a guest"] += 1
            agreed = all((table.id, user) in self._agreed for user in members)
            self.require(agreed, f"a match with a guest counts unasked: table {table.id}")

    def _check_belongs(self, user, venue, what):
        group, lately = self.disk.one(CHAT, venue).partition("+")[0], self.now() - NEWS_TRAVELS
        if user.guest:
            self._note_regulars()
            belongs = self._regular_at[user.id, group] > lately
        else:
            belongs = user.group.name == group and (
                user.banned_at > lately or self.observer.calm_since(user) > user.banned_at
            )
        self.require(belongs, f"{user} {what} in a club that is not theirs")

    def _note_regulars(self):
        for name, chat in self.disk.rows(REGULARS):
            self._regular_at[name, chat.partition("+")[0]] = self.now()
