"""Reading a time zone as people type it: a city, a country, an offset or a zone's own name."""

import re
from collections import defaultdict
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from anyascii import anyascii

from bot.people.translator import LANGUAGES

LONGEST_ZONE = 64
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d\d?)(?:[:.]?(00|30|45))?")
_LARGEST_OFFSET = {"+": 14 * 60, "-": 12 * 60}
_OTHER_NAMES = {
    "Europe/Istanbul": "turkey ankara izmir tsi trt",
    "Europe/London": "england ingiltere uk",
    "Asia/Famagusta": "kktc",
    "UTC": "gmt",
}
_WINTER_AND_SUMMER = 1_800_000_000, 1_815_000_000


def zones_meant(text: str) -> list[str]:
    """The stored name of each zone that it may mean. A wide country gives several, and nonsense none."""
    if len(text) > LONGEST_ZONE:
        return []
    if offset := _OFFSET.fullmatch("".join(anyascii(text).lower().split())):
        sign, hours, minutes = offset[1], int(offset[2]), int(offset[3] or 0)
        return [f"UTC{sign}{hours:02}:{minutes:02}"] * (60 * hours + minutes <= _LARGEST_OFFSET[sign])
    return _places().get(_letters(text), [])


def _letters(text: str) -> str:
    return re.sub(r"[^a-z0-9+]", "", anyascii(text).lower())


@cache
def _places() -> dict[str, list[str]]:
    # Imported here, since only a typed zone needs Babel's tables.
    from babel import Locale
    from babel.core import get_global

    known = available_timezones() - {"localtime", "Factory"}
    # `Etc/GMT+3` is three hours behind UTC, which nobody who types it means.
    zones = sorted(zone for zone in known if not re.search(r"\d", zone))
    named: dict[str, list[str]] = defaultdict(list)
    for zone in zones:
        named[_letters(zone.rpartition("/")[2])].append(zone)
    for locale in map(Locale, LANGUAGES):
        for country, its_zones in get_global("territory_zones").items():
            named[_letters(locale.territories.get(country, ""))] += its_zones
        for zone, names in locale.time_zones.items():
            named[_letters(names.get("city", ""))].append(zone)
    places = {name: _distinct([zone for zone in found if zone in known]) for name, found in named.items()}
    places |= {_letters(zone): [zone] for zone in zones}
    places |= {name: [zone] for zone, names in _OTHER_NAMES.items() for name in names.split()}
    return places | {"": [], "istanbul": ["Europe/Istanbul"]}


def _distinct(zones: list[str]) -> list[str]:
    """The first of each set of zones whose clocks agree all year."""
    first: dict[object, str] = {}
    for zone in zones:
        moments = (datetime.fromtimestamp(moment, ZoneInfo(zone)) for moment in _WINTER_AND_SUMMER)
        first.setdefault(tuple(moment.utcoffset() for moment in moments), zone)
    return list(first.values())
