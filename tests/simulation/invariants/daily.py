"""Everybody has one try at the same deal, which counts for nothing and stays shut while it can be played."""

from itertools import takewhile

from tests.simulation.invariants.check import Check, just_closed

SHOWS_A_HAND = ("hand", "proof", "replay", "record", "review", "sheet")


class DailyDeals(Check):
    def __init__(self, observer):
        super().__init__(observer)
        self._tries = {}
        """By table, as last stored."""
        self._people = {}
        """By deal and person, their table."""

    def stored(self, before, table):
        if table.policy != "daily":
            return
        deal, (player,) = table.event.id, (seat.player for seat in table.seats if seat.player is not None)
        first = self._people.setdefault((deal, self.user(player)), table.id)
        self.require(first == table.id, f"a second try at {deal}: table {table.id}")
        self.require(table.people == {player}, f"a try has an onlooker: table {table.id}")
        self.require(table.closure or not self._over(deal), f"{deal} was opened while it could be played")
        self._tries[table.id] = table
        if just_closed(table):
            self.tally["daily tries"] += 1
            for other in self._tries.values():
                if other.event.id == deal:
                    self._compare(table, other, table.find(player))

    def posted(self, post):
        for key in post.keys:
            if key.verb in SHOWS_A_HAND and (table := self._tries.get(key.detail.partition(".")[0])):
                self._require_over(table)

    def heard(self, user, text):
        for table in self._tries.values():
            if f'"match":"{table.id}"' in text:
                self._require_over(table)

    def _require_over(self, table):
        self.require(self._over(table.event.id), f"the daily deal was given away: table {table.id}")

    def _over(self, deal):
        return self.disk.one("SELECT over FROM daily_deals WHERE id = ?", deal)

    def _compare(self, table, other, seat):
        one, two = table.match.hand, other.match.hand
        self.require((one.secret, one.starter) == (two.secret, two.starter), f"two deals: table {table.id}")
        pairs = list(zip(one.events, two.events, strict=False))
        alike = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        parted_by = {event.seat for pair in pairs[alike : alike + 1] for event in pair}
        self.require(parted_by <= {seat}, f"the same moves met other replies: table {table.id}")
