"""How much one socket, person or address may ask for."""

from typing import NamedTuple

from bot.core.buckets import Rate


class Limits(NamedTuple):
    sockets: int
    message_bytes: int = 8192
    hello_seconds: float = 10
    send_seconds: float = 10
    heartbeat_seconds: float = 10
    tabs_each: int = 4
    sockets_an_address: int = 100
    """Signed in, and not counting against anyone who has a seat."""
    control_frames: Rate = Rate(20, 20)
    """Pings and pongs, on one socket."""
    requests: Rate = Rate(60, 5)
    """For each person, over all their sockets."""
    sign_ins: Rate = Rate(100, 50)
    """For each person, and for each address among those who are nobody yet."""
    links_sent: Rate = Rate(3, 30 * 60)
    """To one person, at the page's request."""
    new_guests: Rate = Rate(30, 10 * 60)
    """This and the next are for each address."""
    activity_launches_an_address: Rate = Rate(40, 60)
    activity_launches: Rate = Rate(60, 60)
    """For everybody together."""
