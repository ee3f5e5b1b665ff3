"""What the operator can watch at /metrics."""

from prometheus_client import Counter, Gauge, Histogram

TABLES = Gauge("okey_tables", "Tables that are open", ["stage"])
MOVES = Counter("okey_moves", "Moves by people and computers")
SCREENS = Counter("okey_screens", "Screens delivered")
TAP_TO_SCREEN = Histogram(
    "okey_tap_to_screen_seconds",
    "From a tap on a rack to the screen that answers it",
    buckets=(0.1, 0.25, 0.5, 1, 2, 5, 15, 60),
)
BACKLOG = Gauge("okey_outbox_backlog", "Messages waiting to be sent, edited or deleted")
FLOOD_WAITS = Counter("okey_flood_waits", "Times a platform told the bot to wait", ["platform"])
ERRORS = Counter("okey_errors", "Errors logged")
PLATFORM_UP = Gauge("okey_platform_up", "Whether updates are arriving", ["platform"])
