"""What a button carries: enough to tell, however much later, whether it still means what the player saw."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from bot.chat.platform import Button, Keyboard, Tone

FORMAT = "1"


class Surface(StrEnum):
    BOARD = "b"
    """A table's message in its group."""
    RACK = "r"
    NOTE = "n"
    ILLUSTRATED = "i"
    """A note with a picture."""


class Verb(StrEnum):
    """The values are in buttons already sent: add to them, never change one."""

    NEW_TABLE = "new"
    JOIN = "join"
    LEAVE = "leave"
    LEAVE_SURE = "leave!"
    START = "start"
    START_SURE = "start!"
    STOP = "stop"
    INVITE = "invite"
    SET_RULE = "set"
    LANGUAGE = "lang"
    PAGE = "page"
    MY_RACK = "rack"
    REMATCH = "again"
    DRAW = "draw"
    DRAW_SURE = "draw!"
    TAKE = "take"
    TAKE_SURE = "take!"
    DISCARD = "drop"
    DISCARD_SURE = "drop!"
    FINISH = "finish"
    SHOW = "show"
    PASS = "pass"
    PASS_SURE = "pass!"
    CONTINUE = "next"
    SORT = "sort"
    HINT = "hint"
    PROMPT = "prompt"
    NEVER_MIND = "no"
    RULES = "rules"
    HELP = "help"
    TOP = "top"
    HISTORY = "history"
    SHEET = "sheet"
    PAST_HAND = "hand"
    FORGET_SURE = "forget!"


@dataclass(frozen=True, slots=True)
class Press:
    surface: Surface
    verb: Verb
    table: str = ""
    hand: int = 0
    turn: int = 0
    detail: str = ""

    @classmethod
    def read(cls, data: str) -> "Press | None":
        try:
            version, surface, verb, table, hand, turn, detail, _ = data.split("|")
            press = cls(Surface(surface), Verb(verb), table, int(hand), int(turn), detail)
        except ValueError:
            return None
        return press if version == FORMAT else None


@dataclass(frozen=True, slots=True)
class Key:
    label: str
    verb: Verb
    detail: str = ""
    tone: Tone = Tone.PLAIN


Row = Iterable[Key | Button | None]


def keyboard(
    *rows: Row, on: Surface = Surface.NOTE, table: str = "", hand: int = 0, turn: int = 0
) -> Keyboard:
    """Stamp keys with where and when they are shown. Nones and empty rows are left out."""

    def button(key: Key | Button, position: str) -> Button:
        if isinstance(key, Button):
            return key
        # The position only keeps twin tiles apart, which Discord insists on.
        data = f"{FORMAT}|{on}|{key.verb}|{table}|{hand}|{turn}|{key.detail}|{position}"
        return Button(key.label, data, tone=key.tone)

    built = (tuple(button(key, f"{y}{x}") for x, key in enumerate(row) if key) for y, row in enumerate(rows))
    return tuple(row for row in built if row)
