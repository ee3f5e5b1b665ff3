"""A guest holds no power over a group's members, and sits down after the deal only with the players' yes."""

from collections import defaultdict

from tests.simulation.invariants.check import Check, present


class Guests(Check):
    def __init__(self, observer):
        super().__init__(observer)
        self._agreed = defaultdict(set)
        """By table and asker, who has said yes."""
        self._asked_in = {}
        """By table and user, the hand in which they first asked for a seat."""
        self._there_at_deal = {}
        self._regulars = set()
        """At the table that is being checked."""

    def asked(self, request):
        if request.action == "seat-answer" and request.detail.endswith(".on"):
            self._agreed[request.table, int(request.detail.partition(".")[0])].add(request.user)
        if request.action == "sit" and (table := self.observer.open.get(request.table)):
            self._asked_in.setdefault((table.id, request.user), table.match.number if table.match else 0)

    def stored(self, before, table):
        if before is None or table.event:
            return
        # That they are regulars is for `Clubs` to judge.
        self._regulars = {self.user(seat.player) for seat in (*before.seats, *table.seats) if seat.regular}
        if before.match and table.match.number > before.match.number:
            self._there_at_deal[table.id] = self._members(present(before))
        for player in table.players if before.match else ():
            if before.find(player) is None and not self._members([player]):
                self._check_latecomer(player, table)
        if self.observer.group(table) and self._members(before.players) and self._members(table.players):
            self._check_powers(before, table)

    def _check_latecomer(self, player, table):
        self.tally["guests seated after the deal"] += 1
        waited = self._asked_in.get((table.id, self.user(player)), table.match.number) < table.match.number
        agreed = self._agreed[table.id, player]
        everybody = agreed and agreed >= self._there_at_deal.get(table.id, set())
        self.require(waited and everybody, f"a guest sat down against the members' will: table {table.id}")

    def _check_powers(self, before, table):
        self.tally["changes with guests among members"] += len(self._members(table.players)) < len(
            table.players
        )
        in_charge = {table.host, *_ballots(table) - _ballots(before)}
        self.require(
            len(self._members(in_charge)) == len(in_charge),
            f"a guest is host or votes among members: table {table.id}",
        )
        stopped = table.closure == "stopped" and not (table.vote and table.vote.carried)
        if stopped or _what_a_host_decides(before) != _what_a_host_decides(table):
            by_member = any(self._counts(request.user) for request in self.observer.asking())
            self.require(by_member, f"a guest decided for members: table {table.id}")

    def _members(self, players):
        return {user for user in map(self.user, players) if self._counts(user)}

    def _counts(self, user):
        return not user.guest or user in self._regulars


def _ballots(table):
    return {*table.vote.yes, *table.vote.no} if table.vote else set()


def _what_a_host_decides(table):
    return table.rules, table.match is None, table.door.removed, table.door.latecomers
