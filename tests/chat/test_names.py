import pytest

from bot.chat.screens.labels import name_in_text
from bot.people.names import LONGEST_NAME, tidy_name


@pytest.mark.parametrize(
    ("given", "tidy"),
    [
        ("  Ayşe \n Yılmaz ", "Ayşe Yılmaz"),
        ("🤖 Cem", "Cem"),
        ("\u202eesrever", "esrever"),
        ("\u200b\u200d", ""),
        ("👩‍👩‍👧", "👩‍👩‍👧"),
        ("a" * 100, "a" * (LONGEST_NAME - 1) + "…"),
    ],
)
def test_a_name_is_one_short_line_that_cannot_pass_for_a_computers(given, tidy):
    assert tidy_name(given) == tidy


def test_a_name_neither_pings_nor_turns_its_line_round():
    assert "@durov" not in name_in_text("@durov")
    assert name_in_text("محمد") == "\u200e\u2068محمد\u2069"


def test_a_name_is_no_command_and_no_link():
    assert "/okey" not in name_in_text("/okey stop") and "://" not in name_in_text("https://a.b")
