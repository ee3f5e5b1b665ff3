"""What must hold throughout, worked out from what was stored, asked and shown, not by the bot's own logic."""

import logging
from collections import Counter, defaultdict, deque
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf

from bot.core.store.database import StoreError
from bot.core.tables.formats import dump_table, load_table
from bot.core.tables.listeners import TIME_LIMIT
from bot.hosting.worker import WorkFailed
from bot.people.accounts import GUESTS
from tests.simulation.faults import AFTERMATH, MissingPhrase
from tests.simulation.invariants.clubs import Clubs
from tests.simulation.invariants.consent import Consent, Rematches
from tests.simulation.invariants.daily import DailyDeals
from tests.simulation.invariants.delivery import Budgets, Screens
from tests.simulation.invariants.guests import Guests
from tests.simulation.invariants.nights import Nights
from tests.simulation.invariants.pages import Pages
from tests.simulation.invariants.results import Results
from tests.simulation.invariants.seasons import Seasons
from tests.simulation.invariants.seats import Hosts, Seats
from tests.simulation.invariants.stopping import Endings, Votes
from tests.simulation.invariants.tiles import HiddenTiles, Racks, Sums
from tests.simulation.invariants.turns import Turns
from tests.simulation.invariants.ways_back import WaysBack

CHECKS = (
    *(Sums, HiddenTiles, Racks, Screens, Endings, Votes, Results, Seats, Hosts, Turns, Pages),
    *(Nights, WaysBack, Consent, Rematches, Seasons, Guests, Clubs, DailyDeals),
)
EVENTS = (
    *("stored", "posted", "heard", "asked", "answered", "came_back"),
    *("each_second", "when_quiet", "at_the_end"),
)
"""The methods that a check may have."""
UNANSWERED_FOR = 240
"""Seconds for which a page's message that got no answer may still take effect."""
BARS = (
    "SELECT bars.id FROM bars JOIN venues USING (platform, server)"
    " WHERE venues.id = ? AND user = (SELECT user FROM accounts WHERE id = ?)"
)
NO_GUESTS = (
    "SELECT 1 FROM venues JOIN venues own USING (platform, server) WHERE own.id = ? AND venues.no_guests"
)


@dataclass
class Trip:
    """Somebody's attempt to get back to their seat."""

    user: object
    way: str
    began_at: float
    table: str | None
    arrived: bool = False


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
        self._unanswered = deque(maxlen=50)
        self.started_at = -inf
        self.called = Budgets(self).called
        self._users, self._players, self._groups, self._written = {}, {}, {}, {}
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
        self._unanswered.clear()

    @contextmanager
    def under_way(self, request):
        self.requests.append(request)
        self.tell("asked", request)
        try:
            yield
            self.tally[f"asked {request.action or 'by typing'}"] += 1
            self.tell("answered", request)
        finally:
            self.requests.remove(request)

    def may_yet_happen(self, request):
        self._unanswered.append(request)

    @contextmanager
    def coming_back(self, user, way):
        table = self.seat_of(user, or_left=True)
        yield (trip := Trip(user, way, self.now(), table and table.id))
        self.tell("came_back", trip)

    # What the checks ask.

    def user(self, player):
        """A guest is known by the name that they gave, which nobody else has."""
        if player not in self._users:
            find = "SELECT max(iif(platform = ?, name, user)) FROM accounts WHERE id = ?"
            user = self._users[player] = self.simulation.users.get(self.disk.one(find, GUESTS, player))
            self._players[user] = player
        return self._users[player]

    def exists(self, player):
        return self.disk.rows("SELECT 1 FROM accounts WHERE id = ?", player)

    def seat_of(self, user, *, or_left=False):
        """The table that they sit at or, if asked for, the only one whose match they have left."""
        player, tables = self._players.get(user, 0), self.open.values()
        own = next((table for table in tables if player in table.occupants), None)
        if own or not or_left:
            return own
        left = [table for table in tables if table.find(player) is not None]
        return left[0] if len(left) == 1 and self.exists(player) else None

    def bars(self, user, table):
        return [id for (id,) in self.disk.rows(BARS, table.venue, self._players[user])]

    def kept_out(self, user, table):
        """Whether the table's group may refuse them."""
        if user.guest and self.disk.rows(NO_GUESTS, table.venue):
            return True
        return user.banned_at < inf or self.bars(user, table)

    def group(self, table):
        """Where it was opened, unless that was a private chat."""
        if table.venue not in self._groups:
            chat = self.disk.one("SELECT max(chat) FROM venues WHERE id = ?", table.venue) or ""
            named = (each for each in self.simulation.groups if each.name == chat.partition("+")[0])
            self._groups[table.venue] = next(named, None)
        return self._groups[table.venue]

    def asking(self, *actions, table=None):
        """The requests under way for any such action, or for any at all."""
        unanswered = (each for each in self._unanswered if self.now() < each.began_at + UNANSWERED_FOR)
        return [
            each
            for each in (*self.requests, *unanswered)
            if (each.action in actions or not actions) and table in (None, each.table)
        ]

    def calm_since(self, user, table=None):
        """Since when no fault has stood between the bot and the user. During one, that is yet to come."""
        group, proxy = (table and self.group(table)) or user.group, self.simulation.proxy
        needs_the_page = user.guest or user.page.last_heard_at > proxy.down_at - 60
        return max(
            self.simulation.faults.troubled_until,
            self.disk.backed_up_at + 1,
            proxy.up_at + AFTERMATH if needs_the_page else -inf,
            user.chat.troubled_until,
            group.chat.troubled_until if group else -inf,
        )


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
