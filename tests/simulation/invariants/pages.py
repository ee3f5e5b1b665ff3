"""A page shows what is true, and while it is in front of its player their chat is left alone."""

from bot.chat.buttons import MessageKind
from bot.people.translator import LANGUAGES, translator_for
from tests.simulation.invariants.check import Check, seated

SETTLES_WITHIN = 3
CALLS_LAND_WITHIN = 15
NUDGES = tuple(translator_for(language)("nudge") for language in LANGUAGES)
"""A warning that time is running out is meant to ring, even for somebody on the page."""


class Pages(Check):
    def heard(self, user, text):
        self.tally["messages to pages"] += 1

    def each_second(self):
        now, observer = self.now(), self.observer
        for id, table in observer.open.items():
            if table.match is None or now < SETTLES_WITHIN + max(
                observer.changed_at[id], self.simulation.faults.troubled_until
            ):
                continue
            for at, player in seated(table).items():
                page = (user := self.user(player)) and user.page
                if page and page.in_front(id) and page.rack:
                    held = sorted(tile.name for tile in table.match.seat_view(at).rack)
                    true = (table.match.number, table.match.turn, held)
                    self.tally["pages compared"] += 1
                    self.require(
                        (*page.board["at"][:2], sorted(page.tiles)) == true, f"stale page: table {id}"
                    )

    def posted(self, post):
        user, key = self.simulation.users.get(post.reader or post.mentioned), post.keys and post.keys[0]
        if not (user and key and (key.surface == MessageKind.RACK or post.text.endswith(NUDGES))):
            return
        table, settled = self.observer.open.get(key.table), self.now() - CALLS_LAND_WITHIN
        if table and table.in_play and user.page.in_front(table.id):
            recent = max(user.page.in_front_since, self.observer.calm_since(user, table)) > settled
            self.require(recent, f"the chat called {user}, who is on the page: table {table.id}")
