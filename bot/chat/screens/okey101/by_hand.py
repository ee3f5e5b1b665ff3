"""Choosing groups and lay-offs one by one, which reaches every legal move."""

import re
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from bot.chat.buttons import Key, Row, Verb, in_rows
from bot.chat.platform import Tone
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.draft import Draft, spelt, write_put
from bot.chat.screens.labels import JOKER, SUITS, tile_label
from bot.chat.screens.parts import key
from bot.chat.text import Line, bold
from bot.core.rules.okey101.choices import Selection, single_moves
from bot.core.rules.okey101.groups import Group, Kind
from bot.core.rules.okey101.moves import Act, Move
from bot.core.rules.okey101.position import Way
from bot.core.rules.okey101.view import SeatView
from bot.core.rules.tiles import Tiles

ROWS = 4
TILES_IN_A_ROW = 5
HALF_A_ROW = 18
"""Digits that a phone shows whole."""


class Choice(NamedTuple):
    key: Key
    tiles: Tiles
    """From the rack."""
    group: int | None = None
    """On the table."""


class Chooser(NamedTuple):
    text: list[Line]
    rows: list[Row]
    lit: set[int]
    """The groups on the table that its buttons name."""


def chooser(context: ScreenContext, view: SeatView, draft: Draft, order: Tiles) -> Chooser:
    """All the choices at once if they fit; if not, a tile first. `order` is the rack's."""
    words, selection = context.words, Selection(view, draft.groups)
    choices = [_single(view, move) for move in single_moves(view)]
    choices += [_group(view, group, draft) for group in selection.candidates()]
    if draft.tile is not None:
        choices = [choice for choice in choices if draft.tile in choice.tiles]
    rows, task = _packed([choice.key for choice in choices]), "choose" if choices else "nothing"
    if draft.tile is None and len(rows) > ROWS:
        usable = set(chain(*(choice.tiles for choice in choices)))
        tiles = [tile for tile in dict.fromkeys(order) if tile in usable]
        keys = [Key(tile_label(tile, view.table.indicator), Verb.BY_HAND, tile.name) for tile in tiles]
        rows, task = in_rows(keys, TILES_IN_A_ROW), "tile"

    opened = view.position.opening is not None
    text: list[Line] = [bold(words(f"by-hand-{task}" if opened else f"by-hand-opening-{task}"))]
    if any(choice.group is not None for choice in choices) and task == "choose":
        text.append(words("by-hand-legend"))
    if draft.groups:
        laid = " | ".join(group_label(view, tiles) for tiles in draft.groups)
        text.append(words("by-hand-chosen", groups=laid))
    if (owed := view.position.owed) is not None and owed not in selection.move.tiles:
        text.append(words("by-hand-owed", tile=tile_label(owed, view.table.indicator)))
    lit = {choice.group for choice in choices if choice.group is not None}
    return Chooser(text, [*_page(rows, draft), _controls(context, selection, draft)], lit)


def group_label(view: SeatView, tiles: Tiles) -> str:
    """A run names its colour once: "❤️9 10 🃏 12"."""
    labels = [tile_label(tile, view.table.indicator) for tile in tiles]
    suits = {suit for label in labels for suit in SUITS if label.startswith(suit)}
    if len(tiles) > 2 and len(suits) == 1:
        (suit,), first = suits, next(at for at, label in enumerate(labels) if label != JOKER)
        labels[first + 1 :] = [label.removeprefix(suit) for label in labels[first + 1 :]]
    return " ".join(labels)


def _group(view: SeatView, group: Group, draft: Draft) -> Choice:
    label = group_label(view, group.tiles)
    if view.position.opening is None and group.kind is not Kind.PAIR:
        label += f" = {group.points}"
    return Choice(Key(label, Verb.CHOOSE, f"{draft.seal}.{spelt(group.tiles)}"), group.tiles)


def _single(view: SeatView, move: Move) -> Choice:
    assert move.tile is not None and move.group is not None
    label = f"{tile_label(move.tile, view.table.indicator)} → {move.group + 1}"
    if move.act is Act.SWAP:
        label += f" ⇄ {JOKER}"
    elif move.end:
        label += f" (={view.position.groups[move.group].beyond(move.end)[0].number})"
    return Choice(Key(label, Verb.LAY_OFF, write_put(move)), move.tiles, move.group)


def _packed(keys: Sequence[Key]) -> list[Sequence[Key]]:
    """Two short labels share a row."""
    rows: list[Sequence[Key]] = []
    for each in keys:
        if rows and len(rows[-1]) == 1 and max(_width(rows[-1][0]), _width(each)) <= HALF_A_ROW:
            rows[-1] = [*rows[-1], each]
        else:
            rows.append([each])
    return rows


def _width(key: Key) -> int:
    """An emoji is as wide as three digits."""
    return len(re.sub("|".join((*SUITS, JOKER)), "000", key.label))


def _page(rows: list[Sequence[Key]], draft: Draft) -> Sequence[Row]:
    if len(rows) <= ROWS:
        return rows
    pages = [rows[at : at + ROWS - 1] for at in range(0, len(rows), ROWS - 1)]
    at, tile = draft.page % len(pages), "" if draft.tile is None else draft.tile.name
    return [*pages[at], [Key(f"{at + 1}/{len(pages)} ▶", Verb.BY_HAND, f"{tile}.{(at + 1) % len(pages)}")]]


def _controls(context: ScreenContext, selection: Selection, draft: Draft) -> Row:
    """In the last row, so that what follows them puts a tool under the finger, and no tile."""
    view, words = selection.view, context.words
    back = key(context, "back", Verb.TILES if draft.tile is None else Verb.BY_HAND)
    if not draft.groups:
        return [back, key(context, "take-back", Verb.TAKE_BACK) if view.pending else None]
    way = selection.way or Way.MELDS
    label = words("key-open-chosen", has=selection.size, needed=view.position.needed(way))
    opening = Key(label, Verb.OPEN, draft.seal, Tone.PLAIN if selection.refusal else Tone.SUCCESS)
    return [back, opening, key(context, "unchoose", Verb.UNCHOOSE, draft.seal)]
