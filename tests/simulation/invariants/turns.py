"""Time at a table: a player gets their whole allowance and no more, and nobody waits for long in vain.

Once a second, it is noted whether each mover could play: whether their newest screen is current, and the bot
would take their tap. A suspended process misses those seconds, as the player does.
"""

from dataclasses import dataclass
from math import inf

from bot.chat.buttons import MessageKind, Verb
from bot.people.translator import LANGUAGES, translator_for
from tests.simulation.invariants.check import Check, present

BRIEF = 6
"""Seconds. A wait for the bot that is no longer than this is part of the player's time."""
ROUNDING = 3
OVERRUN = 12
"""How late a clock may run out."""
PROMPT = 25
"""How long a turn may take to reach its player, when nothing is wrong."""
COVERED_WITHIN = 120
LONG_SILENCE = 15 * 60
COMPUTER_MOVES_WITHIN = 30


def _in_both_languages(phrase):
    return tuple(translator_for(language)(phrase) for language in LANGUAGES)


YOUR_TURN, CANNOT_SHOW = _in_both_languages("your-turn-waits"), _in_both_languages("cannot-show-table")


@dataclass
class Turn:
    """One that a person is to play. The numbers are seconds."""

    user: object
    screen: tuple | None = None
    """The message that is current, if one is."""
    on_page_at: float = -inf
    """When the web table last showed it. Turning from that is their own doing, and stops no clock."""
    could_play: int = 0
    could_not: int = 0
    """In a row."""
    blocking: int = 0
    """With the bot blocked, after the turn was in sight. That is their own doing, and stops no clock."""
    undisturbed: int = 0
    """In a row, with others waiting and nothing wrong."""
    holding_up: int = 0
    play_on_offered: bool = False


class Turns(Check):
    def __init__(self, observer):
        super().__init__(observer)
        self._turns = {}

    def stored(self, before, table):
        if before and before.turn and before.turn == table.turn:
            self._check_penalty(before, table)
        if not (table.turn and table.mover.player):
            self._turns.pop(table.id, None)
        elif before is None or before.turn != table.turn or table.id not in self._turns:
            self._turns[table.id] = Turn(self.user(table.mover.player))
        elif before.match.step != table.match.step:
            self._turns[table.id].screen = None

    def posted(self, post):
        key = post.keys[0] if post.keys else None
        if key is None and post.text in CANNOT_SHOW:
            for turn in self._turns.values():
                if turn.user.id == post.reader and turn.screen == key_of(post):
                    turn.screen = None
        elif key and (turn := self._turns.get(key.table)):
            turn.play_on_offered |= "play-on" in post.by_verb
            if turn.user.id in (post.reader, post.mentioned) and _is_current(
                post, self.observer.open[key.table]
            ):
                turn.screen = key_of(post)

    def heard(self, user, text):
        view = user.page.view
        if view and (turn := self._turns.get(view["table"])):
            turn.play_on_offered |= '"do":"play-on"' in text
            if turn.user is user and user.page.in_front(view["table"]):
                turn.on_page_at = self.now()

    def answered(self, request):
        if request.began_at <= self.disk.failed_at and request.action in (
            Verb.DRAW,
            Verb.TAKE,
            Verb.DISCARD,
            "move",
        ):
            for turn in self._turns.values():
                if turn.user is request.user and self.observer.changed_at[request.table] < request.began_at:
                    turn.could_play = min(turn.could_play, round(self.now() - request.began_at))

    def each_second(self):
        calm_for = self.now() - self.simulation.faults.troubled_until
        for id, table in self.observer.open.items():
            if table.awaited is not None:
                self._count(self._turns[id], table)
            elif table.turn and present(table) and not table.parked:
                waited = min(calm_for, self.now() - self.observer.changed_at[id])
                self.require(waited < COMPUTER_MOVES_WITHIN, f"stuck: no computer moves at table {id}")

    def _count(self, turn, table):
        observer, user, now = self.observer, turn.user, self.now()
        waiting_for_bot = any(each.user is user and each.table == table.id for each in observer.requests)
        if user.page.open_at(table.id) and not user.page.socket.has_signal:
            turn.on_page_at = now  # The bot cannot know at once, and the signal is their own affair.
        shown = self._is_in_sight(turn)
        if shown and self.simulation.inbox and not waiting_for_bot:
            turn.could_play += 1 + (turn.could_not if turn.could_not <= BRIEF else 0)
            turn.could_not = 0
        else:
            turn.could_not += 1
            turn.blocking += turn.could_play > 0 and user.chat.closed and not user.guest

        others = [self.user(player) for player in present(table) if player != table.awaited]
        calm_for = now - observer.calm_since(user, table)
        undisturbed = others and calm_for > 0 and turn.could_not <= 2
        turn.undisturbed = turn.undisturbed + 1 if undisturbed else 0
        if table.allowance and turn.undisturbed > table.allowance + OVERRUN:
            observer.complain(f"{user} got a fresh clock: table {table.id}")
        if turn.undisturbed > LONG_SILENCE + 60 and self._can_wait(others, table, LONG_SILENCE):
            self.require(turn.play_on_offered, f"silence holds up table {table.id}")

        if not turn.could_not:
            turn.holding_up = 0
            return
        if min(turn.could_not, calm_for, now - user.chat.opened_at) > PROMPT and not user.chat.closed:
            observer.complain(f"a turn was slow to reach {user}: table {table.id}")
        turn.holding_up = turn.holding_up + 1 if self._can_wait(others, table, 0) else 0
        if turn.holding_up > (table.allowance or LONG_SILENCE) + COVERED_WITHIN:
            observer.complain(f"one chat's trouble holds up table {table.id}")

    def _is_in_sight(self, turn):
        """A guest who closes the page is simply away, but a dead proxy is not their doing."""
        user, proxy = turn.user, self.simulation.proxy
        if user.guest:
            return proxy.up
        return (turn.screen and user.service.up) or (turn.on_page_at >= self.observer.started_at and proxy.up)

    def _can_wait(self, users, table, seconds):
        """Whether any of them has been within the bot's reach for so long."""
        return any(
            not user.chat.closed
            and max(self.observer.calm_since(user, table), user.chat.opened_at) < self.now() - seconds
            for user in users
        )

    def _check_penalty(self, before, table):
        at, about = before.match.mover, f"table {table.id}"
        was, seat, turn = before.seats[at], table.seats[at], self._turns.get(table.id)
        if not was.attended or not seat.taken:
            return
        had = turn.could_play + turn.blocking + (turn.could_not if turn.could_not <= BRIEF else 0) + ROUNDING
        if seat.missed > was.missed:
            self.tally["missed turns"] += 1
            self.require(had >= before.allowance, f"a turn counted as missed after {had} s in sight: {about}")
        elif not seat.attended and self.observer.asking("play-on", table=table.id):
            self.tally["silent players replaced"] += 1
            self.require(had >= LONG_SILENCE, f"put on autopilot after {had} s in sight: {about}")
        elif not seat.attended:
            chat = turn.user.chat
            self.require(
                chat.closed or chat.opened_at > self.now() - 60, f"put on autopilot unasked: {about}"
            )


def key_of(post):
    return post.where, post.id


def _is_current(post, table):
    """Whether it lets the mover go on: their rack as it is now, or one tap from it."""
    key, match = post.keys[0], table.match
    if post.mentioned or post.text.startswith(YOUR_TURN):
        return True
    if key.surface != MessageKind.RACK or key.hand != str(match.number):
        return False
    if key.when == f"{match.turn}.{match.step}":
        return True
    tiles = sum(key.verb == Verb.DISCARD for key in post.keys)
    return key.when == str(match.turn) and tiles == len(match.hand.racks[match.mover])
