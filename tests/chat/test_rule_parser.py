import re
import unicodedata
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.inbound.rule_parser import read_rules
from bot.chat.inbound.typed import Misread
from bot.chat.menu import HOUSE_RULES
from bot.core.computer import LEVELS, Level
from bot.core.rules.catalogue import CLOCKS
from bot.core.rules.classic.options import Options
from bot.core.rules.game import GameName
from bot.core.rules.games import Options101
from bot.core.tables.house_rules import HouseRules
from bot.people.translator import LANGUAGES, translator_for
from bot.people.wording.house_rules import phrases


def house(**fields):
    table = {name: fields.pop(name) for name in ("clock", "level", "hints") if name in fields}
    return HouseRules(Options(**fields), **table)


def house_101(**fields):
    table = {name: fields.pop(name) for name in ("clock", "level", "hints") if name in fields}
    return replace(HouseRules().for_game(GameName.OKEY101), options=Options101(**fields), **table)


def random_rules_of_101(rng):
    seats = rng.randint(2, 4)
    return house_101(
        hands=rng.randint(1, 11),
        **{name: rng.random() < 0.5 for name in ("rising", "feeding", "okey_fine", "two_a_side")},
        seats=seats,
        partners=seats == 4 and rng.random() < 0.5,
        clock=rng.choice(CLOCKS),
        level=rng.choice(LEVELS[GameName.OKEY101]),
        hints=rng.random() < 0.5,
    )


def refusal(typed, language="en"):
    with pytest.raises(Misread) as raised:
        read_rules(typed, HouseRules())
    words = translator_for(language)
    return raised.value.key, words(raised.value.key, **raised.value.values(words))


def random_rules(rng):
    seats, coloured = rng.randint(2, 4), rng.random() < 0.7
    points = rng.choice((None, 2, 3, 4, 10, 30, 60, rng.randint(1, 99)))
    return house(
        points=points,
        hands=points and rng.choice((None, rng.randint(2, 11))),
        seats=seats,
        partners=seats == 4 and rng.random() < 0.5,
        coloured=coloured,
        coloured_hand=coloured and rng.random() < 0.5,
        clock=rng.choice(CLOCKS),
        level=rng.choice(list(Level)),
        **{name: rng.random() < 0.5 for name in ("showing", "stacked", "play_off", "hints")},
    )


@pytest.mark.parametrize(
    ("typed", "rules"),
    [
        ("", house()),
        ("10 eşli", house(points=10, partners=True)),
        ("EŞLİ, 10 puan", house(points=10, partners=True)),
        ("3 kişi 30 sn zor", house(seats=3, clock=30, level=Level.HARD)),
        ("10puan 120s", house(points=10, clock=120)),
        ("tek el süresiz renksiz", house(points=None, coloured=False, clock=None)),
        ("1 el ipucu yok", house(points=None, hints=False)),
        ("single hand, no hints, stacked", house(points=None, stacked=True, hints=False)),
        ("normal", house()),
        *(
            (name, house_101())
            for name in ("101", "１０１", "YÜZBİR", "yuz bir", "101 okey", "Okey101", "oyun: 101")
        ),
        ("101 eşli katlamalı 5 el", house_101(partners=True, rising=True, hands=5)),
        ("eşli 101, bir el", house_101(partners=True, hands=1)),
        ("yüz bir on bir el", house_101(hands=11)),
        ("101 tek el 3 kişi", house_101(hands=1, seats=3)),
        ("game=101 stacked=on", house_101(rising=True)),
        ("rising 30 s", house_101(rising=True, clock=30)),
        *(
            (line, house_101(feeding=True, okey_fine=True, two_a_side=True))
            for line in (
                "101 okey fine feeding two a side",
                "101 okey okey fine, Two-a-Side, feeding on",
                "feeding=on okey_fine=on two_a_side=on",
                "2 a side with okey penalty and feeding fine",
                "yüzbir okey cezalı açtırma cezalı işleme sınırlı",
                "101 OKEY CEZASI AÇTIRMA CEZASI İŞLEME SINIRI",
                "okey alma cezasi var, actirmali, isleme siniri acik",
            )
        ),
        ("101 no okey fine, açtırma cezası yok, sınırsız işleme", house_101()),
        ("101 okey on el", house_101(hands=10)),
        ("2 seats 2 a side 2 hands", house_101(seats=2, hands=2, two_a_side=True)),
        ("2 seats 4", house(seats=2, points=4)),
        ("2, seats 4", house(points=2)),
        ("2 seats=4", house(points=2)),
        ("3 seats 10", house(seats=3, points=10)),
        ("10 seats 3", house(seats=3, points=10)),
        ("3 kişi: 10 puan", house(seats=3, points=10)),
        ("60 s 30", house(points=30)),
        ("60 süre 30", house(points=60, clock=30)),
        ("partners no hints", house(partners=True, hints=False)),
        ("hints=no partners", house(partners=True, hints=False)),
        ("partners on", house(partners=True)),
        ("eşli=on", house(partners=True)),
        ("eşli on puan", house(points=10, partners=True)),
        ("üç kişi", house(seats=3)),
        ("üçlü", house(seats=3)),
        ("iki kişilik, yarım dakika", house(seats=2, clock=30)),
        ("süre 2 dk", house(clock=120)),
        ("10'dan", house(points=10)),
        ("4’ten", house(points=4)),
        ("seats 3 ten points", house(seats=3, points=10)),
        ("yirmi beşten geriye", house(points=25)),
        ("twenty-five points and two players", house(points=25, seats=2)),
        ("5 el renkli", house(hands=5)),
        ("on bir el", house(hands=11)),
        ("5 hands from 30, no play-off", house(hands=5, points=30, play_off=False)),
        ("play off off", house(play_off=False)),
        ("nohints", house(hints=False)),
        ("\u200e１０\u00a0" + unicodedata.normalize("NFD", "eşli!"), house(points=10, partners=True)),
    ],
)
def test_house_rules_in_one_line(typed, rules):
    assert read_rules(typed, HouseRules()) == rules


def ways_to_say(rules):
    """For each rule, some ways in which people ask for it."""
    options = rules.options

    def switch(on, english, turkish, without):
        if on:
            return [english, f"{english} on", f"{english}=on", turkish, f"{turkish} açık", f"{turkish} var"]
        return [f"no {english}", f"{english} off", f"{english}=no", without, f"{turkish} yok"]

    def number(value, *forms):
        return [form.format(value) for form in forms]

    if options.points is None:
        yield ["single hand", "tek el", "1 el", "one hand", "single=on"]
    else:
        yield number(options.points, "{}", "{} points", "points={}", "{} puan", "{}'den", "{} puanlık")
    if options.hands:
        yield number(options.hands, "{} hands", "hands={}", "{} el", "{} ellik")
    spelt = {2: ["two seats", "iki kişi"], 3: ["three players", "üç kişilik"], 4: ["four seats", "dörtlü"]}
    yield number(options.seats, "{} seats", "seats={}", "{} kişi") + spelt[options.seats]
    if rules.clock:
        minutes = number(rules.clock / 60, "{:g} min", "{:g} dk", "süre {:g} dakika")
        yield number(rules.clock, "{} s", "{}sn", "clock {}", "süre {} sn") + minutes
    else:
        yield ["no clock", "süresiz", "clock=off", "süre yok"]
    turkish = {"easy": "kolay", "normal": "orta", "hard": "zor"}[rules.level]
    yield [rules.level, f"level={rules.level}", f"{rules.level} computers", turkish, f"seviye {turkish}"]
    yield switch(options.partners, "partners", "eşli", "tekli")
    yield switch(rules.hints, "hints", "ipucu", "ipucusuz")
    yield switch(options.showing, "indicator", "gösterge", "göstergesiz")
    yield switch(options.stacked, "stacked", "katlamalı", "katlamasız")
    yield switch(options.play_off, "play-off", "uzatma", "uzatmasız")
    if options.coloured_hand:
        yield ["whole hand coloured", "tam renkli", "coloured=on wholehand=on"]
    else:
        yield switch(options.coloured, "coloured", "renkli", "renksiz")


def test_any_rules_can_be_typed_in_any_order_and_either_language():
    rng = Random(1)
    for _ in range(600):
        wanted = random_rules(rng)
        parts = [rng.choice(ways) for ways in ways_to_say(wanted)]
        rng.shuffle(parts)
        line = rng.choice((str, str.upper, str.title))(rng.choice((" ", ", ", "\n")).join(parts))
        assert read_rules(line, random_rules(rng)) == wanted, line


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_bots_own_summary_can_be_typed_back(language):
    rng, words = Random(2), translator_for(language)
    for _ in range(100):
        summary = phrases(words, random_rules(rng))
        assert phrases(words, read_rules(" · ".join(summary), house(coloured=False))) == summary


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_summary_of_101_typed_back_opens_101(language):
    rng, words = Random(3), translator_for(language)
    for _ in range(100):
        summary = phrases(words, random_rules_of_101(rng))
        assert phrases(words, read_rules(" · ".join(summary), house())) == summary


def test_each_game_starts_from_its_own_remembered_rules():
    classic, okey101 = remembered = house(points=10, clock=30), house_101(hands=5, seats=3)
    assert read_rules("101", classic, remembered) == okey101
    assert read_rules("no hints, coloured", okey101, remembered) == replace(classic, hints=False)


@pytest.mark.parametrize("level", Level)
def test_101_has_every_level(level):
    assert house(level=level).for_game(GameName.OKEY101).level is level
    assert read_rules(f"101 {level}", house()).level is level


@pytest.mark.parametrize("parameter", HOUSE_RULES, ids=lambda parameter: parameter.name)
def test_each_value_of_a_discord_option_gives_rules_of_its_own_under_either_name(parameter):
    numbers = parameter.limits and range(parameter.limits[0], parameter.limits[1] + 1)
    values = parameter.choices or numbers or ("on", "off")
    english, turkish = (
        [read_rules(f"{name}={value}", HouseRules()) for value in values]
        for name in (parameter.name, parameter.turkish)
    )
    assert english == turkish and len(set(english)) == len(values)


@pytest.mark.parametrize(
    ("remembered", "typed", "rules"),
    [
        (house(points=10, partners=True), "3 seats", house(points=10, seats=3)),
        (house(seats=3), "partners", house(partners=True)),
        (house(hands=5), "10", house(points=10)),
        (house(hands=5), "tek el", house(points=None)),
        (house(hands=5), "eşli", house(hands=5, partners=True)),
        (house(points=None), "5 el", house(hands=5)),
        (house(points=None), "single=off", house()),
        (house(coloured=False), "tam renkli", house(coloured_hand=True)),
        (house(coloured_hand=True), "renkli", house()),
        (house_101(hands=5), "katlamalı", house_101(hands=5, rising=True)),
        (house_101(hands=5), "tek el", house_101(hands=1)),
        (house_101(hands=1), "single=off", house_101()),
        (house_101(hands=5), "10 partners", house(points=10, partners=True)),
        (house_101(hands=5), "göstergesiz", house(showing=False)),
        (house_101(hands=5), "klasik katlamalı", house(stacked=True)),
        (house_101(hands=5), "stacked", house(stacked=True)),
        (house_101(hands=5), "stacked=on", house_101(hands=5, rising=True)),
        (house(seats=2, hands=7), "101", house_101()),
    ],
)
def test_what_is_typed_outweighs_what_was_remembered(remembered, typed, rules):
    assert read_rules(typed, remembered) == rules


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("typed", "meanings"),
    [
        ("eşli on", {house(partners=True), house(partners=True, points=10)}),
        (
            "zor tek 30 sn",
            {replace(house(points=points), clock=30, level=Level.HARD) for points in (None, 20)},
        ),
    ],
)
def test_two_honest_readings_are_both_named_in_words_that_can_be_typed(typed, meanings, language):
    key, question = refusal(typed, language)
    assert key == "misread-ambiguous"
    assert {read_rules(line, HouseRules()) for line in re.findall("“(.*?)”", question)} == meanings


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("0", "points"),
        ("100", "points"),
        ("-5", "points"),
        ("2.5", "points"),
        ("puan", "points"),
        ("5 kişi", "seats"),
        ("3 seats=10", "seats"),
        ("on beş el", "hands"),
        ("45 sn", "clock"),
        ("45 s 30", "clock"),
        ("3 dk", "clock"),
        ("level=off", "level"),
        ("hints=5", "switch"),
        ("10 yok", "stray"),
        ("10 20", "twice"),
        ("kolay zor", "twice"),
        ("tek el 10", "single"),
        ("tek el 3 el", "single"),
        ("eşli 3 kişi", "partners"),
        ("renksiz tam renkli", "coloured"),
        ("10 mavi", "word"),
        ("101 puan", "points"),
        ("points=101", "points"),
        ("101 10", "only-classic"),
        ("renkli yüzbir", "only-classic"),
        ("rising, 10 points", "only-classic"),
        ("classic rising", "only-101"),
        ("klasik okey cezası", "only-101"),
        ("101 cezalı", "word"),
        ("klasik 101", "twice"),
        ("101 rising katlamasız", "twice"),
        ("101 12 el", "hands"),
        ("101 tek el 3 el", "single"),
        ("game=102", "game"),
        ("10 🎲", "word"),
        ("tek " * 70, "tangled"),
    ],
)
def test_bad_rules_name_their_cause(typed, cause):
    assert refusal(typed)[0] == f"misread-{cause}"


@pytest.mark.parametrize("word", ["Çılgın", "ŞİMDİ", "nORMALish"])
def test_an_unknown_word_is_quoted_as_typed(word):
    assert f"“{word}”" in refusal(f"10 {word} eşli")[1]


WORDS = "101 klasik rising oyun 10 30 3 ² ٣ puan sn dk kişi eşli no off on tek el level zor = - ' den , : ½"


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=4), max_size=6).map(" ".join))
def test_any_text_gives_rules_or_a_message(text):
    try:
        assert isinstance(read_rules(text, HouseRules()), HouseRules)
    except Misread:
        assert all(refusal(text, language)[1] for language in LANGUAGES)
