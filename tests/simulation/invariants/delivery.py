"""Calls keep within the platforms' limits, and every message comes to show what is true."""

from bot.chat.platform import Place
from bot.chat.text import plain
from bot.people.accounts import GUESTS
from tests.simulation.invariants.check import Check

CATCHES_UP_WITHIN = 60


class Budgets(Check):
    def called(self, now, calls, budget):
        calls.append(now)
        while calls[0] <= now - (10 if budget.burst else budget.seconds):
            calls.popleft()
        if budget.burst:
            rate = budget.calls / budget.seconds
            within = all(
                made <= budget.burst + (now - at) * rate for made, at in enumerate(reversed(calls), 1)
            )
        else:
            within = len(calls) <= budget.calls
        if not (within or now < self.simulation.faults.leapt_at + budget.seconds):
            self.observer.complain(f"over budget: {budget}")


class Screens(Check):
    def posted(self, post):
        limit, rows = 1024 if post.message.image else 2000, post.message.buttons
        if len(post.text.encode("utf-16-le")) > 2 * limit or max(map(len, (rows, *rows))) > 5:
            self.observer.complain(f"too long: {post.text}")

    def when_quiet(self):
        settled_by = self.now() - CATCHES_UP_WITHIN
        for messages in self.simulation.services.updater.tables.values():
            table = messages.table
            if max(self.observer.changed_at[table.id], self.simulation.faults.troubled_until) > settled_by:
                continue
            # Other players' screens change on discards, not on draws.
            mid_turn = table.turn and table.match.step
            for slot in messages:
                if not mid_turn or slot.player == table.awaited:
                    self._check_current(slot)

    def at_the_end(self):
        self.require(not self.simulation.services.chat.outbox.backlog, "stuck: the outbox does not empty")

    def _check_current(self, slot):
        address = slot.address
        if address is None or address.place is Place.WHISPER or address.platform == GUESTS:
            return
        chat = next(each for each in self.simulation.platforms if each.name == address.platform).chat(address)
        # Nobody tells a bot when it is blocked or its message is deleted, until it next writes.
        unknown = chat.closed or chat.moved_to or (slot.posted and slot.posted.message not in chat.posts)
        if unknown or self.now() < chat.troubled_until:
            return
        if slot.KIND == "vote" and not (slot.posted or slot.of.table.voting):
            return  # A vote's end is no news to someone who came after it.
        post, screen = slot.posted and chat.posts[slot.posted.message].message, slot.build()
        self.tally["screens compared"] += screen is not None
        current = (post is None) if screen is None else post and _shows(post, screen)
        if not current:
            self.observer.complain(
                f"stale screen: {post} should be {screen}: {slot.KIND} of table {slot.of.table.id}"
            )


def _shows(message, screen):
    wanted = _without_talk(screen.text)
    return (
        _without_talk(message.text)[: len(wanted)] == wanted
        and message.buttons == screen.buttons
        and (message.image is None or message.image.data.picture == screen.picture)
    )


def _without_talk(text):
    """A remark waits for a screen that is sent anyway."""
    return [line for line in plain(text).splitlines() if not line.startswith("💬")]
