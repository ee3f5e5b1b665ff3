class Check:
    """A family of invariants. The observer calls whichever of its `EVENTS` a subclass has a method for."""

    def __init__(self, observer):
        self.observer, self.simulation, self.disk = observer, observer.simulation, observer.disk
        self.now, self.require, self.tally = observer.now, observer.require, observer.tally
        self.user = observer.user


def seated(table):
    """The people who have not left, by seat."""
    return {at: seat.player for at, seat in enumerate(table.seats) if seat.taken}


def present(table):
    """Those of them who are not on autopilot."""
    return [seat.player for seat in table.seats if seat.attended]


def clock_running(table):
    attended = len(table.players) > 1 and present(table)
    return table.in_play and table.rules.clock and (attended or table.policy == "tournament")


def just_closed(table):
    """Of a table that a check is told of, which it is not once it has closed."""
    return table.closure is not None and table.match is not None
