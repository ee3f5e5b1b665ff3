"""What a match counts for: nobody gains by stopping, leaving or silence, or loses by staying."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from bot.core.tables.table import Closure
from tests.simulation.invariants.check import Check, just_closed, seated
from tests.simulation.invariants.games import game_of

LIVE_ROWS = ("tables", "messages", "racks", "resting", "resting_people")


@dataclass
class Story:
    """Of one match, by seat."""

    starters: dict
    moved: bool = False
    hands: int = 0
    own_turns: Counter = field(default_factory=Counter)
    absent_turns: Counter = field(default_factory=Counter)
    missing: bool = False
    """The turn in play has counted as missed."""


class Results(Check):
    def __init__(self, observer):
        super().__init__(observer)
        self._stories = {}
        self._ratings = {}
        self._places = defaultdict(int)

    def stored(self, before, table):
        if table.match is None:
            return
        if not (before and before.match):
            self._stories[table.id] = Story(seated(table), moved=table.event is not None)
        elif before.turn:
            self._follow(self._stories[table.id], before, table)
        starters = self._stories[table.id].starters
        for at in [at for at, player in starters.items() if table.seats[at].player != player]:
            del starters[at]  # A guest's seat has gone to somebody who asked for it.
        if just_closed(table):
            self._judge(self._stories.pop(table.id), before, table)

    def at_the_end(self):
        for rows in LIVE_ROWS:
            self.require(not self.disk.one(f"SELECT count(*) FROM {rows}"), f"stuck: {rows} are left over")
        self.require(not self.simulation.services.updater.tables, "stuck: messages are left in memory")
        for (player,) in self.disk.rows("SELECT id FROM accounts"):
            counted = self.disk.one("SELECT total(matches) FROM careers WHERE player = ?", player)
            self.require(counted == self._places[player], "a result was not counted once")

    def _follow(self, story, before, table):
        at, old, new = before.match.mover, before.match, table.match
        story.missing |= table.seats[at].missed > before.seats[at].missed
        moves = new.hand.events[len(old.hand.events) :]
        if moves or new.step > old.step:
            mover = moves[0].seat if moves else at
            story.moved |= before.awaited is not None if mover == at else True
        if table.turn == before.turn or not moves or moves[-1].seat != at:
            return
        if before.awaited is not None:
            story.own_turns[at] += 1
        elif story.missing or not before.seats[at].attended:
            story.absent_turns[at] += 1
        story.missing = False
        if new.hand.outcome:
            story.moved, story.hands = True, story.hands + (new.hand.outcome.ending != "cut-short")

    def _judge(self, story, before, table):
        about = f"table {table.id}"
        rows = self.disk.rows("SELECT seat, place FROM match_seats WHERE match_id = ?", table.id)
        if not story.moved:
            self.tally["matches unplayed"] += 1
            kept = rows or self.disk.rows("SELECT 1 FROM hands WHERE match_id = ?", table.id)
            self.require(not kept, f"a game in which nobody moved was kept: {about}")
            return
        self.require(len(rows) == len(table.seats), f"a match was not recorded: {about}")
        places, finished = dict(rows), table.closure is Closure.FINISHED
        if table.policy == "daily":
            self.require(not any(places.values()), f"a daily deal counted: {about}")
            return
        quitters = self._quitters(story, before, table)
        for at, seat in enumerate(table.seats):
            place, gain = places.get(at), self._rating_change(seat.player, table)
            self._places[seat.player] += place is not None
            if at not in story.starters:
                self.require(seat.player is None or not (place or gain), f"a latecomer was placed: {about}")
            elif at in quitters:
                self.require(place is not None, f"a match was voided alone: {about}")
                self.require(place != 1 and gain <= 0, f"giving up was rewarded: {about}")
            elif not finished:
                self.require(place in (None, 1) and gain >= 0, f"a loss was forced on a stayer: {about}")
                self.require(story.hands or not place, f"a win before any hand had ended: {about}")
            else:
                scores, is_better = table.match.scores, game_of(table.match).is_better
                ahead = sum(is_better(score, scores[at % len(scores)]) for score in scores)
                self.require(place and place <= ahead + 1, f"a loss was forced on a stayer: {about}")

    def _quitters(self, story, before, table):
        """Who left, stopped it alone or was mostly absent. The last one left behind may go for free."""
        starters = story.starters
        gone = {at for at in starters if not before.seats[at].taken}
        if table.closure is Closure.FINISHED:
            return gone | {at for at in starters if story.absent_turns[at] > max(1, story.own_turns[at])}
        if table.closure is Closure.IDLE and len(starters) == 1:
            return set(starters)  # They walked away from computers.
        if gone and len(gone) == len(starters) - 1 and table.event is None:
            return gone
        stopping = [each.user for each in self.observer.asking("stop", table=table.id) if each.detail]
        return gone | {
            at
            for at, player in starters.items()
            if self.user(player) in stopping or not table.seats[at].taken
        }

    def _rating_change(self, player, table):
        if not self.observer.exists(player):
            return 0  # A computer has no rating, and a forgotten person's went with their account.
        key = player, table.match.options.game
        find = "SELECT total(mu - 3 * sigma) FROM careers WHERE (player, game) = (?, ?)"
        old, self._ratings[key] = self._ratings.get(key, 0), self.disk.one(find, *key)
        return round(self._ratings[key] - old, 1)
