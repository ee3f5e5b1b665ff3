"""Nobody sits at a table that they did not ask for, and a rematch is first for those who played."""

from dataclasses import dataclass

from tests.simulation.invariants.check import Check

OFFER_ARRIVES_WITHIN = 45
KEPT_FOR = 80
"""Seconds for which a rematch's seat is surely still its player's."""


class Consent(Check):
    def __init__(self, observer):
        super().__init__(observer)
        self._asked_to_sit = set()
        """Tables and users. A seat that is asked for in mid-hand may be given at any later deal."""

    def asked(self, request):
        if request.action == "sit":
            self._asked_to_sit.add((request.table, request.user))

    def stored(self, before, table):
        if before is None and table.policy == "tournament":
            return  # They checked in, which is for `Nights` to judge.
        for player in set(table.players).difference(before.players if before else ()):
            user = self.user(player)
            own = (request for request in self.observer.asking() if request.user is user)
            if not any(self._is_for(request, table, new=before is None) for request in own):
                waited = table.match and (table.id, user) in self._asked_to_sit
                self.require(waited, f"{user} was seated unasked: table {table.id}")

    def _is_for(self, request, table, *, new):
        command, _, code = request.text.partition(" ")
        if request.action == "hello" or (command == "join" and code):
            return self.simulation.invitations.tables.get(request.detail or code) in self._lineage(table)
        if request.action == "rematch":
            last = self.observer.states[request.table][-1]
            return table.solo == last.solo and (
                table.solo or (table.rules == last.rules and table.rematch_of == last.id)
            )
        if request.action == "daily-play":
            return table.policy == "daily"
        if request.action == "new" or (request.typed and command in ("", "start")):
            return new
        if command == "join":
            return self.observer.group(table) is request.user.group
        return request.action in ("join", "sit", "queue") and request.table == table.id

    def _lineage(self, table):
        """Its id, and those of the matches that it is a rematch of."""
        while True:
            yield table.id
            if table.rematch_of is None:
                return
            table = self.observer.states[table.rematch_of][-1]


@dataclass
class Rematch:
    called_at: float
    untold: set
    given_away: bool = False
    """Its host has passed the kept seats on."""


class Rematches(Check):
    def __init__(self, observer):
        super().__init__(observer)
        self._called = {}

    def stored(self, before, table):
        if before is None and table.rematch_of:
            self._check_offered(self.observer.states[table.rematch_of][-1], table)
        elif (rematch := self._called.get(table.id)) and table.in_lobby:
            self._check_kept(rematch, before, table)
        else:
            self._called.pop(table.id, None)

    def asked(self, request):
        if request.action == "seats-to-queue" and request.table in self._called:
            self._called[request.table].given_away = True

    def posted(self, post):
        if (key := post.by_verb.get("join")) and key.table in self._called:
            self._called[key.table].untold.discard(self.simulation.users.get(post.reader))

    def heard(self, user, text):
        for id, rematch in self._called.items():
            if user in rematch.untold and (id in text or self.observer.open[id].rematch_of in text):
                rematch.untold.discard(user)

    def each_second(self):
        for id, rematch in self._called.items():
            if rematch.untold and self.now() > rematch.called_at + OFFER_ARRIVES_WITHIN:
                table, untold, rematch.untold = self.observer.open[id], rematch.untold, set()
                for user in untold.intersection(map(self.user, table.expected)):
                    reachable = not user.chat.closed and user.chat.opened_at < rematch.called_at - 60
                    calm = self.observer.calm_since(user, table) < rematch.called_at
                    self.require(not (reachable and calm), f"{user} never heard of a rematch: table {id}")

    def _check_offered(self, last, table):
        self.tally["rematches"] += 1
        self._called[table.id] = Rematch(self.now(), set(map(self.user, table.expected)))
        offered = {table.host, *table.expected}
        for player in set(last.players) - offered:
            excused = self.observer.kept_out(self.user(player), table) or not self.observer.exists(player)
            self.require(excused, f"a rematch has no seat for {self.user(player)}: table {table.id}")
        played = {seat.player for seat in last.seats}
        self.require(offered <= played, f"a rematch is for somebody who did not play: table {table.id}")

    def _check_kept(self, rematch, before, table):
        if self.now() < rematch.called_at + KEPT_FOR and not rematch.given_away:
            played = self.observer.states[table.rematch_of][-1].players
            lost = set(before.expected).intersection(played) - {*table.expected, *table.players}
            to_another = {*table.expected, *table.players} - {*before.expected, *before.players}
            self.require(not (lost and to_another), f"a rematch gave a player's seat away: table {table.id}")
