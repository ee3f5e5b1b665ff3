import re
from importlib.resources import files
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

import bot.chat
from bot.chat.inbound.request import Declined
from bot.chat.screens.labels import name_in_text
from bot.core.rules.classic.moves import Illegal
from bot.core.rules.okey101 import moves as okey101
from bot.core.tables.refusals import Denied
from bot.people.names import LONGEST_NAME, tidy_name


def phrases(language):
    """Each key, and the values that its phrase uses."""
    found = {}
    for source in (files("bot.people") / "locales" / language).iterdir():
        text = source.read_text(encoding="utf-8")
        for entry in parse(text).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found
                found[entry.id.name] = set(re.findall(r"\$(\w+)", text[entry.span.start : entry.span.end]))
    return found


def test_both_languages_have_the_same_phrases_with_the_same_values():
    assert phrases("tr") == phrases("en")


def test_every_refusal_and_every_key_in_the_code_has_words():
    source = "".join(path.read_text("utf-8") for path in Path(bot.chat.__file__).parent.rglob("*.py"))
    named = set(re.findall(r"""(?:words|say|Misread|point_to_private)\(\s*["']([a-z-]+)["']""", source))
    assert len(named) > 100
    assert {*named, *Illegal, *okey101.Illegal, *Denied, *Declined} <= phrases("en").keys()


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
