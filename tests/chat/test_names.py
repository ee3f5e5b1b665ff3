import pytest

from bot.core.computer import Level
from bot.people.names import LONGEST_NAME, Sitter, name_in_text, names_apart, tidy_name


@pytest.mark.parametrize(
    ("given", "tidy"),
    [
        ("  Ayşe \n Yılmaz ", "Ayşe Yılmaz"),
        ("🤖 Cem", "Cem"),
        ("\u202eesrever", "esrever"),
        ("\u200b\u200d", ""),
        ("👩‍👩‍👧", "👩‍👩‍👧"),
        ("👤 Ali", "Ali"),
        ("\u3164\u2800 \uffa0\ufe0f\u034f", ""),
        ("Ali\u3164\u3164Veli", "Ali Veli"),
        ("[R5] lazım", "(R5) lazım"),
        ("❤️5 🟡\u200b13 🃏", "❤️ 5 🟡 13"),
        ("X" + "\u0336" * 50, "X" + "\u0336" * 3),
        ("a" * 100, "a" * (LONGEST_NAME - 1) + "…"),
    ],
)
def test_a_name_is_one_short_line_that_cannot_pass_for_a_computers(given, tidy):
    assert tidy_name(given) == tidy


@pytest.mark.parametrize(
    ("first", "second", "shown"),
    [
        ("Ayşe", "Ayşe", "Ayşe 2"),
        ("Ayşe", "AYSE.", "AYSE. 2"),
        ("Ayşe", "Ayşe🔥", "Ayşe🔥 2"),
        ("Can", "\u0421\u0430n", "\u0421\u0430n 2"),
        ("Ali", "AIi", "AIi 2"),
        ("Kemal", "Kernal", "Kernal 2"),
        ("Mehmet", "𝓜𝓮𝓱𝓶𝓮𝓽", "𝓜𝓮𝓱𝓶𝓮𝓽 2"),
        ("Abdurrahman Kaya", "Abdurrahman Kara", "Abdurrahm… 2"),
        ("🔥", "🔥\ufe0f", "🔥\ufe0f 2"),
        ("🔥", "🌊", "🌊"),
        ("Ali", "Veli", "Veli"),
        ("Mehmet Kaya", "Mehmet Demir", "Mehmet Demir"),
    ],
)
def test_the_second_of_two_names_that_look_alike_is_numbered(first, second, shown):
    assert names_apart((Sitter(first), Sitter(second)), Level.EASY) == (first, shown)


def test_a_number_that_somebody_has_taken_is_passed_over():
    seats = Sitter("Ali"), Sitter("Ali 2"), Sitter("Ali")
    assert names_apart(seats, Level.EASY) == ("Ali", "Ali 2", "Ali 3")


def test_a_guest_yields_to_a_member_a_computer_to_both_and_a_latecomer_to_all():
    seats = Sitter("Efe", guest=True), Sitter("Efe"), None, None
    assert names_apart(seats, Level.EASY) == ("Efe 2", "Efe", "Alp", "Naz")
    seats = Sitter("Naz", late=True), Sitter("Ali", late=True), Sitter("Ali", guest=True), None
    assert names_apart(seats, Level.EASY) == ("Naz 2", "Ali 2", "Ali", "Naz")


def test_a_name_neither_pings_nor_turns_its_line_round():
    assert "@durov" not in name_in_text("@durov")
    assert name_in_text("محمد") == "\u200e\u2068محمد\u2069"


def test_a_name_is_no_command_and_no_link():
    assert "/okey" not in name_in_text("/okey stop") and "://" not in name_in_text("https://a.b")
