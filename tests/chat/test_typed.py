import unicodedata

import pytest

from bot.chat.inbound.typed import read_code, read_command, read_language
from bot.chat.menu import MENU


@pytest.mark.parametrize(
    "typed",
    [
        "başlat",
        "baslat",
        "BAŞLAT",
        "  Başlat ",
        "başlat!",
        "okey başlat",
        unicodedata.normalize("NFD", "başlat"),
    ],
)
def test_turkish_commands_however_they_are_typed(typed):
    read = read_command(typed)
    assert (read.command, read.turkish) == ("start", True)


@pytest.mark.parametrize("entry", MENU, ids=lambda entry: entry.name)
def test_every_command_in_both_languages_and_either_capital_i(entry):
    shouted = entry.turkish.replace("i", "İ").upper()
    for typed in entry.name, entry.name.upper(), entry.turkish, entry.turkish.upper(), shouted:
        assert read_command(typed).command == entry.name


def test_no_word_an_unknown_word_and_an_essay():
    assert [read_command(text).command for text in ("", "dance", "start " * 100)] == ["", None, None]


def test_what_follows_the_command_stays_as_typed():
    assert read_command("OKEY Başlat  10 EŞLİ").rest == "10 EŞLİ"


def test_codes_and_languages():
    assert {read_code(text) for text in ("ABCD-2345", "abcd 2345", "code=`abcd–2345`")} == {"ABCD2345"}
    assert read_code("ABCD-234") is None and read_code("ABCD-234O") is None
    assert [read_language(text) for text in ("TÜRKÇE", "İngilizce", "language=en", "fr")] == [
        "tr",
        "en",
        "en",
        None,
    ]
