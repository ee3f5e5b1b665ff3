"""Text into records: a deal, options, and moves that each game has yet to understand."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.rules.deal import RACK_SIZES, Deal
from bot.core.rules.game import GameName
from bot.core.rules.games import AnyOptions
from bot.core.rules.notation import NotationError, quoted, read_indicator, read_tiles, write_tiles
from bot.core.rules.records.options import read_options
from bot.core.rules.tiles import FULL_SET, Tile, Tiles

MOST_LINES = 5000
"""Of one record, blank ones too. The longest hand of classic takes some 400."""

MOST_CHARACTERS = 200_000
"""Of one record, comments too. The longest hand takes some 6,000."""
LONGEST_NAME = 64
CUT_SHORT = "end: match over"
"""The last line of a hand that was not played out."""

_COMMENT = re.compile(r"(^|\s)#.*")
_HEADER = re.compile(r"([^\W\d][^:]*):(.*)")
_RACK = re.compile(r"rack ?([0-9]{1,3})")
_MOVE = re.compile(r"([0-9]{1,3})[ .:)]*([^\W\d]+)(.*)")
_STAMP = re.compile(r"\b\d{1,2}:\d\d\b|\b(19|20)\d\d\b")
_SENDER = re.compile(r"^(\[\d[^\]]{3,40}\]|\d[\d./, ]{5,12}\d\d:\d\d( [AP]M)? -) ?((?!game:)[^:]{1,64}:)?")
"""As in "[31.12.2026 21:05] Okey: game: 101"."""
_PLAY = re.compile(r"^[0-9]{1,3}[ .:)]*[^\W\d]|^(draw|take|discard|lay|add|swap|back|show|finish|pass)\b")
_SINGLE_HEADERS = ("game", "options", "indicator", "stock", "players")
_INVISIBLE = dict.fromkeys(map(ord, "\N{BYTE ORDER MARK}\N{LEFT-TO-RIGHT MARK}"))
_DOTS = str.maketrans("İı", "ii")


class RecordError(ValueError):
    def __init__(self, line: int, reason: str) -> None:
        super().__init__(reason)
        self.line = line


class Line(NamedTuple):
    number: int
    text: str


class Said(NamedTuple):
    """A move as it was written."""

    seat: int
    verb: str
    rest: str


@dataclass(frozen=True, slots=True)
class Record:
    options: AnyOptions
    deal: Deal
    starter: int
    names: tuple[str, ...]
    moves: tuple[Line, ...]
    cut_short: bool
    """Whether the match ended after these moves, with the hand not played out."""
    standing: tuple[tuple[str, Line], ...]
    """The `scores:` and `hand:` headers, by key. They change no rule, so only a review reads them."""


@contextmanager
def on_line(number: int) -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        raise RecordError(number, str(error)) from None


def split_records(lines: Iterable[str]) -> Iterator[list[Line]]:
    """The lines that say something, parted before each `game:`. Raises `RecordError` on too much text."""
    part: list[Line] = []
    began = characters = 0
    for number, raw in enumerate(lines, start=1):
        if (characters := characters + len(raw)) > MOST_CHARACTERS:
            raise RecordError(number, f"over {MOST_CHARACTERS} characters in one record: stopping here")
        text = _tidy(raw)
        if _header(text)[0] == "game":
            # A chat app puts the sender and the date above each message that is copied.
            while part and not _belongs_to_a_record(part[-1].text):
                part.pop()
            if part:
                yield part
            part, began, characters = [], number, len(raw)
        elif number - began > MOST_LINES:
            raise RecordError(number, f"over {MOST_LINES} lines without a 'game:' line: stopping here")
        if text:
            part.append(Line(number, text))
    if part:
        yield part


def read_record(lines: list[Line]) -> Record:
    """Raises `RecordError`."""
    first = lines[0].number
    if _header(lines[0].text)[0] != "game":
        raise RecordError(first, "a record begins with 'game: classic' or 'game: 101'")
    headers: dict[str, Line] = {}
    moves: list[Line] = []
    standing: list[tuple[str, Line]] = []
    for line in lines:
        key, value = _header(line.text)
        if key in headers:
            raise RecordError(line.number, f"a second '{key}:' line")
        if key in _SINGLE_HEADERS or _RACK.fullmatch(key):
            headers[key] = Line(line.number, value)
        elif key in ("scores", "hand"):
            standing.append((key, Line(line.number, _lower(value))))
        elif not key:
            moves.append(line)

    if (named := _lower(headers["game"].text)) not in tuple(GameName):
        raise RecordError(first, f"the game is 'classic' or '101', not {quoted(named)}")
    game, chosen = GameName(named), headers.get("options", Line(first, ""))
    deal, starter = _read_deal(headers, game)
    with on_line(chosen.number):
        options = read_options(_lower(chosen.text), game, len(deal.racks))
    names = headers["players"].text.split(",") if "players" in headers else []
    cut_short = any(_header(_lower(line.text)) == _header(CUT_SHORT) for line in lines)
    return Record(
        options, deal, starter, tuple(map(plain_name, names)), tuple(moves), cut_short, tuple(standing)
    )


def read_move(text: str, seats: int) -> Said:
    if not (move := _MOVE.fullmatch(text)):
        raise NotationError(f"{quoted(text)} is neither a header nor a move such as '1 discard R4'")
    if not 1 <= int(move[1]) <= seats:
        raise NotationError(f"there is no seat {move[1]}: the racks give {seats} seats")
    return Said(int(move[1]) - 1, _lower(move[2]), move[3].strip())


def read_tile(said: Said, text: str) -> Tile:
    tiles = read_tiles(text)
    if len(tiles) != 1:
        raise NotationError(f"'{said.verb}' names one tile, not {len(tiles)}")
    return tiles[0]


def read_nothing(said: Said) -> None:
    if said.rest:
        raise NotationError(f"nothing follows '{said.verb}', but here is {quoted(said.rest)}")


def plain_name(name: str) -> str:
    """Without control characters, or anything that would end a name or a line when it is read."""
    plain = unicodedata.normalize("NFKC", name)
    words = "".join(c if c.isprintable() and c not in ",#" else " " for c in plain).split()
    return " ".join(words)[:LONGEST_NAME].rstrip()


def _tidy(raw: str) -> str:
    # Files joined end to end have a byte order mark each, and Discord copies code with its backticks.
    plain = unicodedata.normalize("NFKC", raw).translate(_INVISIBLE).strip()
    return " ".join(_COMMENT.sub("", _SENDER.sub("", plain).strip().strip("`")).split())


def _belongs_to_a_record(text: str) -> bool:
    """Whether this is a record's header, or looks like a move, even a mistyped one."""
    key = _header(text)[0]
    if key in _SINGLE_HEADERS or _RACK.fullmatch(key) or _header(_lower(text)) == _header(CUT_SHORT):
        return True
    return bool(_PLAY.match(_lower(text))) and not _STAMP.search(text)


def _header(text: str) -> tuple[str, str]:
    """Its key and value. The key is empty if this is no header."""
    if not (header := _HEADER.fullmatch(text)):
        return "", text
    key = _lower(header[1]).strip()
    return f"rack {int(rack[1])}" if (rack := _RACK.fullmatch(key)) else key, header[2].strip()


def _lower(text: str) -> str:
    """A Turkish keyboard changes the case of "i" in its own way."""
    return text.translate(_DOTS).lower()


def _read_deal(headers: dict[str, Line], game: GameName) -> tuple[Deal, int]:
    tiles: dict[str, Tiles] = {}
    left = Counter(FULL_SET)
    for key, (number, text) in headers.items():
        if key in ("indicator", "stock") or _RACK.fullmatch(key):
            with on_line(number):
                tiles[key] = (read_indicator(text),) if key == "indicator" else read_tiles(text)
            left.subtract(tiles[key])
            if extra := -left:
                raise RecordError(number, f"a third copy of {next(iter(extra))}, but the set has only two")

    racks = [key for key in tiles if _RACK.fullmatch(key)]
    wanted = [f"rack {seat}" for seat in range(1, max(len(racks), 2) + 1)]
    for key in racks:
        if int(key.split()[1]) not in range(1, 5):
            raise RecordError(headers[key].number, f"there is no {key}: seats count from 1 to 4")
    for key in ("indicator", *wanted, "stock"):
        if key not in tiles:
            raise RecordError(headers["game"].number, f"the '{key}:' line is missing")

    size = RACK_SIZES[game]
    starters = [key for key in wanted if len(tiles[key]) == size + 1]
    for key in wanted:
        if len(tiles[key]) != size + (key in starters[:1]):
            rule = f"one rack has {size + 1} and the others {size}"
            raise RecordError(headers[key].number, f"{key} has {len(tiles[key])} tiles, but {rule}")
    if missing := tuple(left.elements()):
        if len(racks) < 4 and len(missing) in (size, size + 1):
            raise RecordError(headers["game"].number, f"the 'rack {len(racks) + 1}:' line is missing")
        raise RecordError(
            headers["stock"].number, f"of the 106 tiles, these are missing: {write_tiles(missing)}"
        )
    if not starters:
        raise RecordError(headers["rack 1"].number, f"no rack has the starter's {size + 1} tiles")
    deal = Deal(tiles["indicator"][0], tuple(tiles[key] for key in wanted), tiles["stock"])
    return deal, wanted.index(starters[0])
