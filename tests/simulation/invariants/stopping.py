"""A match ends by its score, after a long silence, or because somebody was asked and said yes."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from bot.core.tables.table import Closure
from tests.simulation.invariants.check import Check, just_closed
from tests.simulation.invariants.games import game_of

LONG_IDLE = 23 * 3600
VOTE_ARRIVES_WITHIN = 30


class Endings(Check):
    def __init__(self, observer):
        super().__init__(observer)
        self._scored = Counter()
        self._in_favour = defaultdict(set)
        """By table, who has tapped for the vote that is open."""
        self._moved_at = {}
        """By a person: after a long flood wait, computers play on although nobody is there."""

    def stored(self, before, table):
        match, observer = table.match, self.observer
        if match and before and before.turn and match.hand.outcome:
            self._scored[table.id] += match.hand.outcome.ending in ("finished", "stock-gone")
        by_computer = before and before.match and before.awaited is None
        if not (table.closure or by_computer or (before and before.match == match)):
            self._moved_at[table.id] = self.now()
        for request in observer.asking("vote", "call-vote", table=table.id):
            if request.detail != "off":
                self._in_favour[table.id].add(request.user)
        if just_closed(table):
            self.tally[f"matches {table.closure}"] += 1
            self.require(self._is_justified(before, table), f"a match ended unasked: table {table.id}")
        elif not table.voting:
            self._in_favour.pop(table.id, None)

    def each_second(self):
        if self.now() < self.observer.started_at + 1 or self.now() % 60 < 1:
            kept = {id for (id,) in self.disk.rows("SELECT id FROM tables WHERE NOT set_aside")}
            self.require(kept >= self.observer.open.keys(), "a fault ended a match")

    def _is_justified(self, before, table):
        if (
            table.closure is Closure.FINISHED
            and table.event
            and before.event.ends_at <= self.simulation.services.now()
        ):
            return True
        if table.policy == "daily" and table.closure is Closure.FINISHED:
            return table.match.hand.outcome.ending != "cut-short"
        if table.policy == "daily" and table.closure is Closure.IDLE:
            ends_at = self.disk.one("SELECT ends_at FROM daily_deals WHERE id = ?", table.event.id)
            return self.simulation.date() >= ends_at or self.simulation.services.now() >= table.event.ends_at
        if table.closure is Closure.FINISHED:
            return game_of(table.match).has_run_its_course(table.match, self._scored[table.id])
        if table.closure is Closure.IDLE:
            # A restart cannot tell a step of the date from time gone by.
            return self.now() + self.simulation.faults.stepped_forward > self._moved_at[table.id] + LONG_IDLE
        people = {self.user(player) for player in before.players}
        asking = self.observer.asking
        if any(request.detail for request in asking("stop", table=table.id)):
            return True
        leaving = [*(each for each in asking("leave", table=table.id) if each.detail), *asking("forget")]
        if people <= {request.user for request in leaving}:
            return True
        voters = voters_at(self.observer, table)
        in_favour = self._in_favour[table.id] & voters
        self.tally["votes carried"] += 1
        return len(in_favour) >= 2 and 2 * len(in_favour) > len(voters)


@dataclass
class OpenVote:
    since: float
    voters: set
    told: set = field(default_factory=set)


class Votes(Check):
    def __init__(self, observer):
        super().__init__(observer)
        self._votes = {}

    def stored(self, before, table):
        if not table.voting:
            self._votes.pop(table.id, None)
        elif not before.voting:
            self.tally["votes"] += 1
            self._votes[table.id] = OpenVote(self.now(), voters_at(self.observer, table))
        elif vote := self._votes.get(table.id):
            vote.voters &= voters_at(self.observer, table)

    def posted(self, post):
        if (key := post.by_verb.get("vote")) and (vote := self._votes.get(key.table)):
            vote.told.add(post.reader or post.where)

    def heard(self, user, text):
        if '"do":"vote"' in text and (vote := self._votes.get(user.page.view["table"])):
            vote.told.add(user.id)

    def each_second(self):
        for id, vote in list(self._votes.items()):
            if self.now() < vote.since + VOTE_ARRIVES_WITHIN:
                continue
            table = self.observer.open[id]
            for user in self._votes.pop(id).voters:
                reachable = not user.chat.closed and user.chat.opened_at < vote.since - 60
                reachable |= user.page.in_front(id) and user.page.in_front_since < vote.since
                if reachable and self.observer.calm_since(user, table) < vote.since:
                    told = user.id in vote.told or (user.group and user.group.address in vote.told)
                    self.require(told, f"a vote did not reach {user}: table {id}")


def voters_at(observer, table):
    voters = {observer.user(seat.player) for seat in table.seats if seat.attended and not seat.late}
    guests = {user for user in map(observer.user, table.players) if user.guest}
    guests -= {observer.user(seat.player) for seat in table.seats if seat.regular}
    return voters - guests if observer.group(table) and len(guests) < len(table.players) else voters
