"""The line that sets a tournament up, as people type it."""

from datetime import datetime
from itertools import permutations
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.chat.inbound.night_line import read_plan, read_time
from bot.chat.inbound.typed import Misread
from bot.core.rules.games import ClassicOptions, Options101
from bot.core.tables.house_rules import HouseRules
from bot.people.translator import LANGUAGES, translator_for

ISTANBUL, BERLIN = ZoneInfo("Europe/Istanbul"), ZoneInfo("Europe/Berlin")
MONDAY = datetime(2026, 12, 28, 14, 0, tzinfo=ISTANBUL)


def when(text, now=MONDAY):
    starts_at = read_plan(text, now, ()).starts_at
    return starts_at and f"{datetime.fromtimestamp(starts_at, now.tzinfo):%d.%m %H:%M}"


def question(text, now=MONDAY):
    with pytest.raises(Misread) as raised:
        read_plan(text, now, ())
    return raised.value


@pytest.mark.parametrize(
    ("meant", "lines"),
    {
        "01.01 21:00": "cuma 21:00|Cuma 21.00|CUMA 21|21:00 cuma|fri 9pm|FRIDAY 9 P.M.|on Friday at 21:00"
        "|cuma günü saat 21:00'de|cuma akşamı dokuzda|Cuma, 21.00’de|1 ocak 21:00|Jan 1st 9pm|01.01 21:00"
        "|1.1.2027 21.00|2027-01-01 21:00|cuma 01.01 21.00|her cuma 21:00|friday evening at nine|cuma gece 9",
        "29.12 21:00": "yarın akşam 9|YARIN AKŞAM 9|yarin aksam 9'da|akşam 9 yarın"
        "|tomorrow 9pm|9:00pm tomorrow",
        "31.12 20:30": "31.12 20:30|20:30 31.12|31.12 20.30|31/12 20:30|12/31 8:30pm|perşembe akşam 8 buçukta"
        "|31 Aralık 8.30pm",
        "28.12 21:00": "21:00|bu akşam 9|tonight at 9|bugün 21.00|9|pazartesi 21:00|saat 21",
        "28.12 14:30": "in 30 minutes|yarım saat sonra|30 dk sonra|30 dakika içinde|in half an hour",
        "28.12 15:30": "1,5 saat sonra|1.5 saat sonra|bir buçuk saat sonra|1 saat 30 dk sonra|in 1.5 hours"
        "|in 1 hour 30 minutes|in an hour and 30 min|in 1h30m|in 90 minutes",
        "02.01 21:00": "cts 21:00|cumartesi21:00|cumartesi akşam 9 da|cumartesi 21.00 de",
        "29.12 09:00": "yarın 09:00|yarın sabah 9|tomorrow 9am",
        "29.12 12:00": "yarın 12:00|yarın öğlen 12|tomorrow 12pm",
        "02.01 15:00": "cumartesi öğleden sonra 3|sat 3pm",
        "08.01 21:00": "haftaya cuma 21:00|friday next week 9pm",
        None: "now|şimdi|HEMEN",
    }.items(),
)
def test_times_as_people_type_them(meant, lines):
    assert {line: when(line) for line in lines.split("|")} == dict.fromkeys(lines.split("|"), meant)


def test_the_parts_may_come_in_any_order():
    lines = map(" ".join, permutations(("cuma", "21.00", "101", "2 tur", "5 el", "eşli")))
    (plan,) = {read_plan(line, MONDAY, ()) for line in Random(1).sample(list(lines), 150)}
    assert (plan.rounds, plan.rules.options) == (2, Options101(hands=5, partners=True))


def test_what_is_not_said_is_the_usual_with_the_groups_own_scoring():
    theirs = HouseRules(ClassicOptions(points=10, stacked=True, seats=2), clock=None)
    plan = read_plan("tomorrow 9pm", MONDAY, [theirs])
    assert (plan.rounds, plan.weekly) == (3, False)
    assert plan.rules == HouseRules(ClassicOptions(10, stacked=True, hands=3, play_off=False), hints=False)
    plan = read_plan("now 2 rounds single hand hints on 30 s weekly", MONDAY, [theirs])
    assert (plan.rounds, plan.weekly, plan.rules.hints, plan.rules.clock) == (2, True, True, 30)
    assert plan.rules.options.points is None
    assert read_plan("fri 9pm hints on 8 points", MONDAY, ()).rules.options.hands == 3


@pytest.mark.parametrize(
    ("key", "lines"),
    {
        "night-ask-time": "cuma|101 3 tur|yarın akşam|31.12",
        "night-ask-which": "cuma 9|yarın 10:30|next friday 9pm|friday 9.30",
        "night-ask-later": "13:00|pazartesi 12:00|25.12 21:00",
        "night-ask-nearer": "20 ocak 21:00",
        "night-ask-one-time": "cuma 25:00|cuma cumartesi 21:00|cuma 31.12 21:00|31.02 21:00|şimdi cuma 21:00"
        "|cuma 20:00 21:00|cuma gece 1|cuma sabah 21:00",
        "night-ask-rounds": "now 8 rounds|now 0 tur|now 2 tur 3 tur|now tur",
        "night-ask-table": "now 3 seats|now no clock",
        "night-ask-number": "cuma saat 21 30|cuma saat 21,15|at 9 15 pm|on beş dakika sonra|21:00 2 saat",
        "misread-word": "cumma 21:00",
    }.items(),
)
def test_anything_unclear_gets_a_question(key, lines):
    assert {line: question(line).key for line in lines.split("|")} == dict.fromkeys(lines.split("|"), key)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_answer_that_a_question_offers_is_understood(language):
    offered = question("yarın 10:30").values(translator_for(language))
    assert [when(answer) for answer in offered.values()] == ["29.12 10:30", "29.12 22:30"]


def test_summer_time():
    spring, autumn = datetime(2027, 3, 26, 21, tzinfo=BERLIN), datetime(2026, 10, 23, 21, tzinfo=BERLIN)
    assert read_time("sunday 21:00", spring) - spring.timestamp() == 47 * 3600
    assert read_time("sunday 21:00", autumn) - autumn.timestamp() == 49 * 3600
    assert {question("sunday 02:30", now).key for now in (spring, autumn)} == {"night-ask-clock-change"}


def test_any_line_gives_a_plan_or_a_question():
    chance = Random(5)
    words = "cuma|9|21|:|.|,|/|31.12|0.0|99:99|pm|akşam|tur|on|bir|buçuk|101|in|saat|dk|sonra"
    words = f"{words}|ocak|0000|٣|²|İ|ß|next".split("|")
    for _ in range(1500):
        line = "".join(
            chance.choice(words) + chance.choice(("", " ", " ")) for _ in range(chance.randrange(7))
        )
        try:
            assert (read_plan(line, MONDAY, ()).starts_at or 9e9) >= MONDAY.timestamp()
        except Misread as asked:
            words_of = translator_for("tr")
            assert words_of(asked.key, **asked.values(words_of))
