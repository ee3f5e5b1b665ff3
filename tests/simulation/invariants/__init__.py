"""What must hold throughout, worked out from what was stored, asked and shown, not by the bot's own logic."""

import logging
from collections import Counter, defaultdict, deque
from contextlib import contextmanager
from math import inf

from bot.core.store.database import StoreError
from bot.core.tables.formats import dump_table, load_table
from bot.core.tables.listeners import TIME_LIMIT
from bot.hosting.worker import WorkFailed
from tests.simulation.faults import AFTERMATH, MissingPhrase
from tests.simulation.invariants.delivery import Budgets, Screens
from tests.simulation.invariants.pages import Pages
from tests.simulation.invariants.results import Results
from tests.simulation.invariants.seats import Hosts, Seats
from tests.simulation.invariants.stopping import Endings, Votes
from tests.simulation.invariants.tiles import HiddenTiles, Racks, Sums
from tests.simulation.invariants.turns import Turns

CHECKS = (Sums, HiddenTiles, Racks, Screens, Endings, Votes, Results, Seats, Hosts, Turns, Pages)
EVENTS = ("stored", "posted", "heard", "asked", "answered", "each_second", "when_quiet", "at_the_end")
"""The methods that a check may have."""


class Observer:
    def __init__(self, simulation):
        self.simulation, self.disk, self.now = simulation, simulation.disk, simulation.now
        self.complaints, self.on_complaint = [], lambda: None
        self.tally = Counter()
        self.log = ErrorLog(self)
        self.open = {}
        """The tables that have not closed, as last stored."""
        self.states = defaultdict(lambda: deque(maxlen=12))
        """Each table's last: a message is drawn from one of them and arrives a moment later."""
        self.changed_at = {}
        self.requests = []
        """Those under way."""
        self.started_at = -inf
        self.called = Budgets(self).called
        self._users, self._groups, self._written = {}, {}, {}
        checks = [check(self) for check in CHECKS]
        self._methods = {
            name: [getattr(each, name) for each in checks if hasattr(each, name)] for name in EVENTS
        }

    def complain(self, complaint):
        self.complaints.append(f"{complaint} at {self.now():.2f} s")
        self.on_complaint()

    def require(self, holds, complaint):
        if not holds:
            self.complain(complaint)

    # Events.

    def tell(self, event, *about):
        for method in self._methods[event]:
            try:
                method(*about)
            except Exception:  # Raised, it would be taken for a fault of the platform or the disk.
                logging.getLogger("bot").exception("A check failed")

    def dump_table(self, table):
        """Stands in for the bot's own, since reading every snapshot back took an eighth of a run."""
        snapshot = dump_table(table)
        self._written[snapshot] = table
        return snapshot

    def saved(self, version, snapshot):
        table = self._written.pop(snapshot, None) or load_table(version, snapshot)
        before = self.states[table.id][-1] if table.id in self.states else None
        self.states[table.id].append(table)
        self.open[table.id], self.changed_at[table.id] = table, self.now()
        if table.closure:
            del self.open[table.id]
        if not (before and before.closure):
            self.tell("stored", before, table)

    def posted(self, post):
        self.tally["screens"] += 1
        self.tell("posted", post)

    def restarted(self):
        self.started_at = self.now()
        self._written.clear()

    @contextmanager
    def under_way(self, request):
        self.requests.append(request)
        self.tell("asked", request)
        try:
            yield
            self.tell("answered", request)
        finally:
            self.requests.remove(request)

    # What the checks ask.

    def user(self, player):
        if player not in self._users:
            self._users[player] = self.disk.one("SELECT max(user) FROM accounts WHERE id = ?", player)
        return self.simulation.users.get(self._users[player])

    def group(self, table):
        """Where it was opened, unless that was a private chat."""
        if table.venue not in self._groups:
            chat = self.disk.one("SELECT max(chat) FROM venues WHERE id = ?", table.venue) or ""
            named = (each for each in self.simulation.groups if each.name == chat.partition("+")[0])
            self._groups[table.venue] = next(named, None)
        return self._groups[table.venue]

    def asking(self, *verbs, table=None):
        """The taps under way on any such button."""
        return [each for each in self.requests if each.verb in verbs and table in (None, each.key.table)]

    def calm_since(self, user, table=None):
        """Since when no fault has stood between the bot and the user. During one, that is yet to come."""
        group = (table and self.group(table)) or user.group
        chats = user.chat.troubled_until, group.chat.troubled_until
        proxy = self.simulation.proxy
        cut_off = proxy.up_at + AFTERMATH if user.page.last_heard_at > proxy.down_at - 5 * 60 else -inf
        return max(self.simulation.faults.troubled_until, cut_off, *chats)


class ErrorLog(logging.Handler):
    def __init__(self, observer):
        super().__init__(logging.ERROR)
        self._observer = observer

    def emit(self, record):
        error, disk = record.exc_info and record.exc_info[1], self._observer.disk
        if isinstance(error, WorkFailed | MissingPhrase):
            return
        if (disk.error or disk.now() < disk.failed_at + 1) and (isinstance(error, StoreError) or not error):
            return
        if isinstance(error, TimeoutError) and disk.now() < disk.slow_at + 2 * TIME_LIMIT:
            return  # A listener ran out of time waiting for the disk, and is told again.
        self._observer.complain(f"error logged: {self.format(record)}")
