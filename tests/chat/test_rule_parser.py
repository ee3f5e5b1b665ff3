from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.inbound.rule_parser import read_rules
from bot.chat.inbound.typed import Misread
from bot.core.computer import Level
from bot.core.rules.classic.options import Options
from bot.core.tables.house_rules import HouseRules


@pytest.mark.parametrize(
    ("typed", "rules"),
    [
        ("10 eşli", HouseRules(Options(10, partners=True))),
        ("EŞLİ, 10 puan", HouseRules(Options(10, partners=True))),
        ("3 kişi 30 sn zor", HouseRules(Options(seats=3), 30, Level.HARD)),
        ("10 süre 30", HouseRules(Options(10), 30)),
        ("10puan 120s", HouseRules(Options(10), 120)),
        ("tek el süresiz renksiz", HouseRules(Options(None, coloured=False), None)),
        ("1 el ipucu yok", HouseRules(Options(None), hints=False)),
        ("single hand, no hints, stacked", HouseRules(Options(None, stacked=True), hints=False)),
        (
            "points=6 indicator=off clock=off level=easy",
            HouseRules(Options(6, showing=False), None, Level.EASY),
        ),
    ],
)
def test_house_rules_in_one_line(typed, rules):
    assert read_rules(typed, HouseRules()) == rules


def test_what_is_typed_outweighs_what_was_remembered():
    partners = HouseRules(Options(10, partners=True))
    three = replace(partners, options=Options(10, seats=3))
    assert read_rules("3 seats", partners) == three and read_rules("partners", three) == partners


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("0", "points"),
        ("100", "points"),
        ("-5", "points"),
        ("2.5", "points"),
        ("5 kişi", "seats"),
        ("45 sn", "clock"),
        ("10 20", "twice"),
        ("tek el 10", "single"),
        ("eşli 3 kişi", "partners"),
        ("10 mavi", "word"),
    ],
)
def test_bad_rules_name_their_cause(typed, cause):
    with pytest.raises(Misread) as raised:
        read_rules(typed, HouseRules())
    assert raised.value.key == f"misread-{cause}"


WORDS = [
    "10",
    "30",
    "3",
    "²",
    "٣",
    "puan",
    "sn",
    "kişi",
    "eşli",
    "no",
    "off",
    "tek el",
    "level",
    "zor",
    "=",
    "-",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=6).map(" ".join))
def test_any_text_gives_rules_or_a_misreading(text):
    try:
        assert isinstance(read_rules(text, HouseRules()), HouseRules)
    except Misread as misread:
        assert misread.key.startswith("misread-")
