"""Time zones, by the names under which they are stored: `Europe/Istanbul` or `UTC+03:00`."""

from datetime import datetime, tzinfo
from zoneinfo import ZoneInfo

DEFAULT_ZONE = "Europe/Istanbul"


def zone_named(name: str) -> tzinfo:
    if name.startswith(("UTC+", "UTC-")):
        fixed = datetime.strptime(name, "UTC%z").tzinfo
        assert fixed
        return fixed
    return ZoneInfo(name)


def month_of(moment: float, zone: tzinfo) -> str:
    return f"{datetime.fromtimestamp(moment, zone):%Y-%m}"
