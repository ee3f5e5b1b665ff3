"""A person who has a seat can always get back to it, whatever their browser or their chat has lost."""

from tests.simulation.invariants.check import Check


class WaysBack(Check):
    def came_back(self, trip):
        user, observer, proxy = trip.user, self.observer, self.simulation.proxy
        table = observer.open.get(trip.table)
        if table is None or observer.seat_of(user, or_left=True) is not table:
            return
        if trip.arrived:
            self.tally["ways back"] += 1
            return
        if max(observer.calm_since(user, table), proxy.up_at) > trip.began_at - 1:
            return
        if not user.guest and (user.chat.closed or observer.kept_out(user, table)):
            return
        seen = user.page.bye or user.page.view if not trip.way.startswith("the chat") else user.rack
        observer.complain(f"{user} is locked out of table {table.id}, coming by {trip.way}: {seen}")
