"""Every phrase that the code can ask for exists in both languages, and none is left over."""

import ast
import re
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import get_args

from fluent import syntax

import bot
from bot.chat.inbound.request import Declined
from bot.chat.menu import MENU
from bot.chat.messages.membership import Unanswered
from bot.core.computer import Level
from bot.core.computer.okey101.advice import Reason
from bot.core.daily.director import NotNow
from bot.core.review import Why
from bot.core.rules.catalogue import CLOCKS, RULES, SINGLE, Topic
from bot.core.rules.classic import hand as classic_hand
from bot.core.rules.classic import moves as classic
from bot.core.rules.classic.solver import Kind
from bot.core.rules.game import GameName
from bot.core.rules.okey101 import moves as okey101
from bot.core.rules.okey101.choices import Aim
from bot.core.rules.okey101.hand import Doubling, Ending
from bot.core.rules.okey101.position import Way
from bot.core.rules.okey101.scoring import Standing
from bot.core.rules.sorts import Sort
from bot.core.store import tokens
from bot.core.store.results import Departure, Worth
from bot.core.tables.refusals import Denied
from bot.core.tables.stopping import Cost, Leaving
from bot.core.tables.table import Closure
from bot.core.tables.talk import PHRASES
from bot.core.tournaments.tournament import Barrier
from bot.people.accounts import Pace
from bot.people.translator import LANGUAGES
from bot.play.gestures import Unable
from bot.play.pages import admin
from bot.play.pages.night_news import Note
from bot.play.pages.rules import PAGES_OF
from bot.play.reactions import ReactionKind
from bot.web import refusals as web

PACKAGE = Path(bot.__file__).parent
PARAMETERS = {parameter for entry in MENU for parameter in entry.parameters}
RULES_PAGES = {name: examples for pages in PAGES_OF.values() for name, examples in pages.items()}
SWITCHES = [rule for rule in RULES if rule.is_switch and rule is not SINGLE]

# Each key that is built at run time, and all that can fill its blanks.
BUILT = {
    "admin-{}": get_args(admin.Listing),
    "browser-by-{}": tokens.Way,
    "by-hand-{}": "choose tile nothing",
    "by-hand-opening-{}": "choose tile nothing",
    "charge-{}": [*okey101.Penalty, *okey101.Fine],
    "choice-{}-{}": [(parameter.name, choice) for parameter in PARAMETERS for choice in parameter.choices],
    "choice-clock-{}": [seconds or "off" for seconds in CLOCKS],
    "choice-language-{}": LANGUAGES,
    "choice-level-{}": Level,
    "command-{}": [entry.name for entry in MENU],
    "count-{}": Way,
    "did-{}": classic.Act,
    "did-101-{}": (okey101.Act.LAY, okey101.Act.ADD, okey101.Act.SWAP),
    "did-open-{}": Way,
    "do-101-{}": "draw take-open take-lay first discard open lay finish owed",
    "doubling-{}": Doubling,
    "ending-101-{}": set(Ending) - {Ending.FINISHED},
    "example-{}": [example[0] for examples in RULES_PAGES.values() for example in examples],
    "fine-{}": okey101.Fine,
    "game-{}": GameName,
    "hand-{}": set(classic_hand.Ending) - {classic_hand.Ending.FINISHED},
    "hint-{}": set(classic.Act) - {classic.Act.PASS},
    "hint-101-{}": Reason,
    "review-move-{}": {*classic.Act, *okey101.Act} - {okey101.Act.BACK},
    "review-tiles-{}": "lucky unlucky even",
    "review-why-{}": Why,
    "hint-complete-{}": "draw take discard",
    "how-{}": [*Kind, *(f"{kind}-okey" for kind in Kind)],
    "key-{}": [
        *["left", "parked", "latecomers-on", "latecomers-off"],
        *get_args(admin.Switch),
        *(rule.key for rule in SWITCHES),
    ],
    "key-aim-{}": Aim,
    "key-play-{}": GameName,
    "key-sort-{}": Sort,
    "key-to-{}": GameName,
    "key-yes-{}": set(classic.Act) - {classic.Act.SHOW},
    "leave-{}": Leaving,
    "legend-{}": [rule.key for rule in SWITCHES if rule.key not in ("partners", "wholehand")],
    "legend-partners-{}": GameName,
    "lobby-closed-{}": set(Closure) - {Closure.FINISHED},
    "match-{}": set(Closure) - {Closure.SHUT_OUT, Closure.MADE_WAY, Closure.ONLY_GUESTS},
    "misread-{}": "points hands seats clock level game",
    "misread-only-{}": GameName,
    "night-tell-{}": Note,
    "note-{}": Departure,
    "open-{}": "telegram discord local",
    "pace-{}": Pace,
    "parameter-{}": [parameter.name for parameter in PARAMETERS],
    "permission-{}": "view send threads member",
    "rule-{}": [rule.key for rule in SWITCHES if True in rule.worth_saying],
    "rule-no-{}": [rule.key for rule in SWITCHES if False in rule.worth_saying],
    "reaction-{}": ReactionKind,
    "replay-{}": "first previous next last step",
    "retry-move-{}": "draw take finish show pass lay",
    "rule-game-{}": GameName,
    "rule-level-{}": Level,
    "rules-{}": RULES_PAGES,
    "rules-{}-title": RULES_PAGES,
    "rules-handling-{}-{}": [(game, surface) for game in GameName for surface in ("chat", "web")],
    "settings-{}": Topic,
    "size-{}": Way,
    "sorted-{}": Sort,
    "standing-{}": Standing,
    "stop-costs-{}": Cost,
    "talk-{}": PHRASES,
    "tip-{}": "goal okey sort false-okey pairs hint show take discard",
    "tip-101-{}": "goal score runs by-hand hint take take-back costly",
    "key-vote-{}": "yes no",
    "key-seat-{}": "yes no",
    "web-{}": [*web.Declined, *web._REWORDED],
    "web-101-too-few-{}": Way,
    "word-{}": "start",
    "worth-after-{}": Worth,
    "worth-before-{}": Worth,
    "would-{}": (okey101.Act.ADD, okey101.Act.SWAP),
    "{}-text": "left parked",
    "{}-title": "left parked",
}
REFUSALS = (Barrier, classic.Illegal, okey101.Illegal, Denied, Declined, Unable, Unanswered, NotNow)
TAKE_A_KEY = ("words", "say", "Misread", "point_to_private", "translator_for")
NAME_A_BUTTON = {"offer": 1, "key": 1}
"""Functions that word a button `key-NAME`, and which argument is the name."""


@cache
def phrases(language):
    """Each key, and the values that its phrase uses."""
    found = {}
    for source in (files("bot.people") / "locales" / language).iterdir():
        text = source.read_text(encoding="utf-8")
        for entry in syntax.parse(text).body:
            assert not isinstance(entry, syntax.ast.Junk), entry.content
            if isinstance(entry, syntax.ast.Message):
                assert entry.id.name not in found
                found[entry.id.name] = set(re.findall(r"\$(\w+)", text[entry.span.start : entry.span.end]))
    return found


@cache
def nodes():
    return [node for path in PACKAGE.rglob("*.py") for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def spellings(node):
    """What an expression can come to, with {} for each part that is known only at run time."""
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp():
            return spellings(node.body) + spellings(node.orelse)
        case ast.BinOp():
            return spellings(node.left)
        case ast.JoinedStr():
            return ["".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)]
    return []


@cache
def asked_for():
    keys = set()
    for call in (node for node in nodes() if isinstance(node, ast.Call) and node.args):
        called = call.func.func if isinstance(call.func, ast.Call) else call.func
        name = getattr(called, "id", None) or getattr(called, "attr", None)
        if name in TAKE_A_KEY and (name != "translator_for" or called is not call.func):
            keys.update(spellings(call.args[0]))
        elif name in NAME_A_BUTTON and len(call.args) > NAME_A_BUTTON[name]:
            keys.update(
                f"key-{each}" for each in spellings(call.args[NAME_A_BUTTON[name]]) if "{" not in each
            )
    return keys


def needed():
    built = {
        template.format(*value if isinstance(value, tuple) else [value])
        for template, values in BUILT.items()
        for value in (values.split() if isinstance(values, str) else values)
    }
    return {
        *built,
        *(key for key in asked_for() if "{" not in key),
        *(code for each in REFUSALS for code in each),
    }


def test_both_languages_have_the_same_phrases_with_the_same_values():
    assert phrases("tr") == phrases("en")


def test_every_key_that_is_built_at_run_time_has_its_values_listed():
    assert {key for key in asked_for() if "{" in key} == BUILT.keys()


def test_every_key_has_a_phrase():
    missing = sorted(needed() - phrases("en").keys())
    assert not missing


def test_every_phrase_is_used():
    """This also finds a misspelt key that reaches `words` by way of a variable."""
    literals = {node.value for node in nodes() if isinstance(node, ast.Constant)}
    pages = "".join(path.read_text("utf-8") for kind in ("js", "html") for path in PACKAGE.rglob(f"*.{kind}"))
    keys = {key: key.removeprefix("page-") for key in phrases("en").keys() - needed() - literals}
    unused = [
        key
        for key, name in keys.items()
        if name not in pages and f"{name.rpartition('-')[0]}-${{" not in pages
    ]
    assert not unused
