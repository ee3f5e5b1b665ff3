"""What a button carries: enough to tell, however much later, whether it still means what the player saw."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.chat.platform import Button, Keyboard, Tone

FORMAT = "1"


class MessageKind(StrEnum):
    BOARD = "b"
    """A table's message in its group."""
    RACK = "r"
    NOTE = "n"
    ILLUSTRATED = "i"
    """A note with a picture."""
    NOTICE = "t"
    """News of a table, which no tap rewrites."""


class Verb(StrEnum):
    """What only the chat does. Buttons already sent hold these values, so never give one a new meaning."""

    NEW_TABLE = "new"
    LANGUAGE = "lang"
    PAGE = "page"
    MY_RACK = "rack"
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
    SORT = "sort"
    HINT = "hint"
    PROMPT = "prompt"
    NEVER_MIND = "no"
    RULES = "rules"
    LEARN = "learn"
    HELP = "help"
    FINISH_SURE = "finish!"
    PLAY_ON = "play-on"
    SIT = "sit"
    QUEUE = "queue"
    WATCH = "watch"
    STOP_WAITING = "stop-watching"
    WEB_LINK = "web"
    PROPOSAL = "plan"
    TAKE_BACK = "back"
    TILES = "tiles"
    BY_HAND = "pick"
    CHOOSE = "group"
    UNCHOOSE = "undo"
    OPEN = "open"
    LAY_OFF = "add"


_VERBS: dict[str, Verb] = {verb: verb for verb in Verb}


class Spot(NamedTuple):
    """Where a button lies in its keyboard."""

    row: int
    rows: int
    column: int
    columns: int

    def covers(self, other: "Spot") -> bool:
        """Whether one finger could hit both. Some apps keep a message's top in place, and some its bottom."""
        same_row = self.row == other.row or self.rows - self.row == other.rows - other.row
        left = max(self.column / self.columns, other.column / other.columns)
        right = min((self.column + 1) / self.columns, (other.column + 1) / other.columns)
        return same_row and right - left > 0.4 / max(self.columns, other.columns)


@dataclass(frozen=True, slots=True)
class Press:
    on: MessageKind
    verb: str
    """One of the chat's own, or the name of an action."""
    table: str = ""
    hand: int = 0
    turn: int = 0
    detail: str = ""
    step: int | None = None
    """Of the turn, in a game whose turns have many."""
    spot: Spot | None = None
    owner: int = 0
    """The one person who may press it, on a question that a whole group can see."""

    @classmethod
    def read(cls, data: str) -> "Press | None":
        try:
            version, on, verb, table, hand, when, detail, position = data.split("|")
            turn, *step = map(int, when.split("."))
            spot = Spot(*map(int, position)) if re.fullmatch(r"(\d[1-9]){2}", position) else None
            press = cls(
                MessageKind(on[:1]),
                _VERBS.get(verb, verb),
                table,
                int(hand),
                turn,
                detail,
                next(iter(step), None),
                spot,
                int(on[1:] or 0),
            )
        except ValueError:
            return None
        return press if version == FORMAT else None


@dataclass(frozen=True, slots=True)
class Key:
    label: str
    verb: str
    detail: str = ""
    tone: Tone = Tone.PLAIN
    table: str = ""
    """Given if it is not the table of the whole keyboard."""


Row = Iterable[Key | Button | None]


def keyboard(
    *rows: Row,
    on: MessageKind = MessageKind.NOTE,
    table: str = "",
    hand: int = 0,
    turn: int = 0,
    step: int | None = None,
    owner: int = 0,
) -> Keyboard:
    """Stamp keys with where and when they are shown. Nones and empty rows are left out."""
    filled = [keys for row in rows if (keys := [key for key in row if key])]
    when = turn if step is None else f"{turn}.{step}"

    def button(key: Key | Button, spot: str) -> Button:
        if isinstance(key, Button):
            return key
        data = f"{FORMAT}|{on}{owner or ''}|{key.verb}|{key.table or table}|{hand}|{when}|{key.detail}|{spot}"
        return Button(key.label, data, tone=key.tone)

    return tuple(
        tuple(button(key, f"{y}{len(filled)}{x}{len(row)}") for x, key in enumerate(row))
        for y, row in enumerate(filled)
    )


def keys_of(buttons: Keyboard) -> list[list[Key | Button]]:
    """Undo `keyboard`, so that a note's keys can be stamped for a rack."""

    def key(button: Button) -> Key | Button:
        press = Press.read(button.data)
        return Key(button.label, press.verb, press.detail, button.tone, press.table) if press else button

    return [[key(button) for button in row] for row in buttons]


def in_rows(keys: Sequence[Key], width: int) -> list[Sequence[Key]]:
    return [keys[at : at + width] for at in range(0, len(keys), width)]
