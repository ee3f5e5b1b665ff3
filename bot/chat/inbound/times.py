"""Reading a day and a time as people type them, in either language and any order. It never guesses.

The dateparser library (1.5) does not read "yarın akşam 9", and takes "cuma 9" for the ninth of the month.
"""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from itertools import product

from bot.chat.inbound.typed import Misread, fold
from bot.core.tournaments.tournament import FURTHEST_DAYS
from bot.people.translator import Translator


def _numbered(*spellings: str, first: int) -> dict[str, int]:
    """Each argument lists the values in order, with slashes between the spellings of one."""
    return {
        word: at
        for line in spellings
        for at, words in enumerate(line.split(), first)
        for word in words.split("/")
    }


WEEKDAYS = _numbered(
    "monday/mon tuesday/tues/tue wednesday/wed thursday/thurs/thur/thu friday/fri saturday/sat sunday/sun",
    "pazartesi/pzt sali carsamba/crs persembe/prs cuma cumartesi/cmt/cts pazar",
    first=0,
)
MONTHS = _numbered(
    "january/jan february/feb march/mar april/apr may june/jun july/jul august/aug september/sept/sep"
    " october/oct november/nov december/dec",
    "ocak subat mart nisan mayis haziran temmuz agustos eylul ekim kasim aralik",
    first=1,
)
NUMBERS = _numbered(
    "one two three four five six seven eight nine ten eleven twelve",
    "bir iki uc dort bes alti yedi sekiz dokuz on onbir oniki",
    first=1,
)
AMOUNTS = {"a": 1, "an": 1, "half an": 0.5, "yarim": 0.5}
PARTS_OF_DAY = {
    "am|a\\.m\\.?|morning|sabah(?:i|leyin)?": range(0, 12),
    "noon|ogle(?:n|yin)?(?!den)": range(11, 16),
    "pm|p\\.m\\.?|afternoon|ogleden sonra": range(12, 24),
    "evening|aksam(?:i|a|leyin)?": range(16, 24),
    "tonight|night|gece(?:si)?": range(18, 24),
}
"""The hours that each may mean. "Friday night at 1" could be either day, so it is not among them."""

MOST_PARTS = 4
"""Dates and times in one line. Every combination of their readings is tried."""
ENDING = r"(?:['’ ]?[dt][ae]|['’]?y?[ae])?"
"""Turkish for "at" or "to": 21:00'de, cumaya."""
NUMBER = rf"(\d\d?|on ?bir|on ?iki|{'|'.join(NUMBERS)})"
_BELONGS_TO_A_RULE = (
    r"(?! ?['’]?(?:el|hands?|puan|sayi|points?|pts|s|sn|secs?|seconds?|saniye|m|dk|mins?|minutes?|dakika"
    r"|kisi|seats|players|people|a side|per side)(?:l[iu]k)?\b)"
)
_GLUED_TIME = r"(?<=[^\W\d])(?=\d\d?[:.]\d)"
"""The missing space in cuma21:00."""
_AFTER_A_RULE = "".join(f"(?<!{name} )" for name in ("clock", "sure", "hands", "points", "seats", "yuz"))

Clock = tuple[int, int, bool]
"""Hour, minute, and whether the hour is surely of a 24-hour clock."""


class Line:
    """A typed line, from which each part is taken as it is understood."""

    def __init__(self, text: str) -> None:
        self._typed = re.sub(_GLUED_TIME, " ", unicodedata.normalize("NFC", text))
        self._folded = "".join(fold(letter)[:1] or " " for letter in self._typed)

    @property
    def rest(self) -> str:
        """As typed, so that a word can be quoted back."""
        return " ".join(self._typed.split()).strip(" ,;.")

    def take(self, pattern: str, *, after: str = r"(?<![\w=])") -> list[re.Match[str]]:
        """Every match, as whole words."""
        found = list(re.finditer(rf"{after}(?:{pattern})(?!\w)", self._folded))
        for start, end in (match.span() for match in found):
            self._typed, self._folded = (
                text[:start] + " " * (end - start) + text[end:] for text in (self._typed, self._folded)
            )
        return found


def number(text: str) -> int:
    return int(text) if text.isdecimal() else NUMBERS[text.replace(" ", "")]


def take_time(line: Line, now: datetime, *, weekly: bool = False) -> datetime | None:
    """The moment that the line names, in the zone of `now`, or None for "now". Raises `Misread` to ask."""
    at_once, soon = line.take("(?:right )?now|simdi|hemen"), list(_take_delays(line))
    dates, parts = list(_take_dates(line, now.date())), list[range]()
    weekdays = _take_weekdays(line, now.date(), dates)
    for words, hours in PARTS_OF_DAY.items():
        parts += (hours for _ in line.take(rf"(?:in the |at )?(?:{words})", after=r"(?<![^\W\d])"))
    unsure: list[list[date | Clock]] = [
        [*_dates(now.date(), it[1], it[2]), *_times(it[1], it[2])] for it in _take_dotted(line)
    ]
    timed = any(not isinstance(it, date) for each in unsure for it in each)
    surely_timed = any(each and not isinstance(each[0], date) for each in unsure)
    clocks = list(_take_clocks(line, bare=not (at_once or soon or surely_timed)))
    line.take(r"at|saat|gunu|gun|this|bu|o'?clock")
    if at_once or soon:
        if len(at_once) + len(soon) > 1 or unsure or clocks or weekdays or dates:
            raise Misread("night-ask-one-time")
        return datetime.fromtimestamp(now.timestamp() + soon[0], now.tzinfo) if soon else None

    if len(dates) + len(unsure) + len(clocks) > MOST_PARTS:
        raise Misread("night-ask-one-time")
    readings = set[datetime]()
    for chosen in product(*dates, *unsure, *([clock] for clock in clocks)):
        days, times = (
            {it for it in chosen if isinstance(it, date)},
            [it for it in chosen if not isinstance(it, date)],
        )
        if len(days) <= 1 and len(times) == 1:
            day = next(iter(days), None)
            readings.update(_moments(now, day, weekdays, times[0], parts, weekly=weekly))
    if not (clocks or timed):
        raise Misread("night-ask-time" if all((*dates, *unsure)) else "night-ask-one-time")
    return _the_one(readings, now)


def _take_delays(line: Line) -> Iterator[int]:
    """In seconds. Hours and minutes are one part, or the number left over would be read as a house rule."""
    amount = rf"(\d{{1,3}}(?:[.,]\d\d?)?|{'|'.join((*AMOUNTS, *NUMBERS))})"
    hours, minutes = rf"{amount}( bucuk)? ?(?:hours?|h|saat)", rf"{amount} ?(?:minutes?|mins?|m|dakika|dk)"
    delay = f"(?:{hours}(?: ?(?:and )?{minutes})?|{minutes})"
    for it in (*line.take(f"in {delay}"), *line.take(f"{delay}(?: sonra| icinde|y?[ae])")):
        yield round(3600 * (_amount(it[1]) + 0.5 * bool(it[2])) + 60 * _amount(it[3] or it[4]))


def _amount(text: str | None) -> float:
    if not text:
        return 0
    return AMOUNTS.get(text) or NUMBERS.get(text) or float(text.replace(",", "."))


def _take_dotted(line: Line) -> list[re.Match[str]]:
    """21.00 is a time and 31.12 a date, but 20.10 is either."""
    return line.take(rf"(\d\d?)\.(\d\d?)(?!\.\d){ENDING}", after=r"(?<![\w=.])")


def _take_dates(line: Line, today: date) -> Iterator[list[date]]:
    """For each date in the line, the days that it may mean."""
    months = "|".join(MONTHS)
    for it in line.take(r"(\d{4})-(\d\d)-(\d\d)"):
        yield _dates(today, it[3], it[2], it[1])
    for it in line.take(r"(\d\d?)\.(\d\d?)\.(\d\d(?:\d\d)?)"):
        yield _dates(today, it[1], it[2], it[3])
    for it in line.take(r"(\d\d?)/(\d\d?)(?:/(\d\d(?:\d\d)?))?"):
        yield [*_dates(today, it[1], it[2], it[3]), *_dates(today, it[2], it[1], it[3])]
    for it in line.take(rf"(?:on )?(?<![:.])(\d\d?)(?:st|nd|rd|th)? ?({months})(?: (\d{{4}}))?{ENDING}"):
        yield _dates(today, it[1], str(MONTHS[it[2]]), it[3])
    for it in line.take(rf"(?:on )?({months}) ?(\d\d?)(?:st|nd|rd|th)?(?![:.]\d)(?:,? (\d{{4}}))?"):
        yield _dates(today, it[2], str(MONTHS[it[1]]), it[3])
    if line.take("(?:the )?day after tomorrow|yarindan sonra|obur ?gun"):
        yield [today + timedelta(2)]
    if line.take(f"tomorrow|tmrw|yarin{ENDING}"):
        yield [today + timedelta(1)]
    if line.take("today|bu ?gun|(?:bu|this)(?= (?:aksam|gece|sabah|evening|morning|afternoon))"):
        yield [today]


def _take_weekdays(line: Line, today: date, dates: list[list[date]]) -> set[int]:
    """A weekday of next week is a date, and is added to `dates`."""
    weekdays = {
        WEEKDAYS[it[1]] for it in line.take(rf"(?:on )?({'|'.join(WEEKDAYS)})(?:s|l[ae]r[ıi])?{ENDING}")
    }
    if line.take("next week|haftaya|(?:gelecek|onumuzdeki) hafta"):
        monday = today + timedelta(7 - today.weekday())
        dates.append([monday + timedelta(day) for day in weekdays or [today.weekday()]])
    elif line.take("next|gelecek|onumuzdeki"):
        dates.append([today + timedelta(ahead) for ahead in range(1, FURTHEST_DAYS + 1)])
    return weekdays


def _take_clocks(line: Line, *, bare: bool) -> Iterator[Clock]:
    """A `bare` number, with no "at" before it, is an hour if the line has no other."""
    for it in line.take(rf"(\d\d?):(\d\d){ENDING}"):
        yield from _times(it[1], it[2]) or [(-1, 0, True)]
        bare = False
    hour = rf"{NUMBER}(?: ?(bucuk|bucug))?{ENDING}{_BELONGS_TO_A_RULE}"
    found = line.take(rf"(?:at|saat) +{hour}")
    for start in (r"(?=\d)", r"(?=\D)") if bare else ():
        found = found or line.take(start + _AFTER_A_RULE + hour)
    for it in found:
        yield number(it[1]), 30 * bool(it[2]), it[1].startswith("0")


def _dates(today: date, day: str, month: str, year: str | None = None) -> list[date]:
    """With no year, the nearest such day."""
    found = []
    for each in [int(year) + 2000 * (len(year) == 2)] if year else range(today.year - 1, today.year + 2):
        with suppress(ValueError):
            found.append(date(each, int(month), int(day)))
    return sorted(found, key=lambda it: abs(it - today))[:1]


def _times(hour: str, minute: str) -> list[Clock]:
    valid = len(minute) == 2 and int(hour) < 24 and int(minute) < 60
    return [(int(hour), int(minute), hour.startswith("0"))] * valid


def _moments(
    now: datetime, day: date | None, weekdays: set[int], clock: Clock, parts: list[range], *, weekly: bool
) -> Iterator[datetime]:
    hour, minute, exact = clock
    hours = (
        {hour % 12, hour % 12 + 12} if 1 <= hour <= 12 and (parts or not (exact or hour == 12)) else {hour}
    )
    for each in (it for it in hours if 0 <= it < 24 and all(it in part for part in parts)):
        ahead = (min(weekdays, default=now.weekday()) - now.weekday()) % 7
        moment = datetime.combine(day or now.date() + timedelta(ahead), time(each, minute), now.tzinfo)
        if weekly and day is None and moment <= now:
            moment += timedelta(weeks=1)
        if weekdays <= {moment.weekday()}:
            yield moment


def _the_one(readings: set[datetime], now: datetime) -> datetime:
    """A reading that is past or too far off gives way to one that is not."""
    ahead = sorted(it for it in readings if it.timestamp() > now.timestamp())
    near = [it for it in ahead if it.timestamp() <= now.timestamp() + FURTHEST_DAYS * 24 * 60 * 60]
    if not near:
        raise Misread(
            "night-ask-nearer" if ahead else "night-ask-later" if readings else "night-ask-one-time"
        )
    if len(near) > 1:
        raise Unclear(near[0], near[1])
    if near[0].utcoffset() != near[0].replace(fold=1).utcoffset():
        raise Misread("night-ask-clock-change")
    return near[0]


class Unclear(Misread):
    def __init__(self, first: datetime, second: datetime) -> None:
        super().__init__("night-ask-which")
        self._readings = {"first": first, "second": second}

    def values(self, words: Translator) -> dict[str, str]:
        """Each reading in a form that has no other."""
        return {name: _unmistakable(words, moment) for name, moment in self._readings.items()}


def _unmistakable(words: Translator, moment: datetime) -> str:
    return f"{moment:%d.%m.%Y %H:%M}" + f" {words('night-morning')}" * (moment.hour in (10, 11))
