"""How the chat draws any described page."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.chat.buttons import Key, MessageKind, in_rows, keyboard
from bot.chat.delivery.slots import Screen
from bot.chat.platform import Button, Document, Tone
from bot.chat.screens.labels import tile_label, tile_labels
from bot.chat.text import Line, bold, code, lines, plain
from bot.chat.text import Text as Spans
from bot.core.rules.tiles import Tile
from bot.people.names import name_in_text
from bot.play.pages import blocks
from bot.play.pages.blocks import QUESTION, Block, Code, Grid, Offer, Page, Row, Share, Shelf, Text, Value
from bot.render import pictures

TONES = {"primary": Tone.PRIMARY, "chosen": Tone.PRIMARY, "danger": Tone.DANGER, "": Tone.PLAIN}
WIDEST_ROW = 5
BETWEEN_FIELDS = "."
TILE = re.compile(rf"\[({'|'.join(Tile.__members__)})\]")
CAPTION = 960
"""UTF-16 units. Telegram allows 1,024, and a rack's message may add a line to say that it is one's turn."""
TILES_IN_WORDS = 22
"""The most that are named of one group. Only a long row of discards has more, and it loses its oldest."""


def draw(page: Page, asker: int = 0, on: MessageKind | None = None) -> Screen:
    """A question's buttons work only for its `asker`, since a whole group may see it."""
    picture, file = picture_of(page), page.file
    on = on or (MessageKind.ILLUSTRATED if picture else MessageKind.NOTE)
    links = [
        Button(it.label, url=it.url, mini_app=it.in_app) for it in page.blocks if isinstance(it, blocks.Link)
    ]
    buttons = keyboard(links, *rows_of(page), on=on, owner=asker if page.name == QUESTION else 0)
    document = Document(file.text.encode(), file.name) if file else None
    text = _as_caption(lines_of(page)) if picture else lines(*lines_of(page))
    return Screen(text, picture, buttons, alt_of(page), document=document)


def as_notice(page: Page) -> Screen:
    """News of a table, which no tap rewrites."""
    return Screen(lines(*lines_of(page)), None, keyboard(*rows_of(page), on=MessageKind.NOTICE))


def lines_of(page: Page) -> list[Line]:
    return [
        bold(page.title) if page.title else None,
        *(line for b in page.blocks for line in _lines(b, page)),
    ]


def rows_of(page: Page) -> list[list[Key]]:
    def keys(offers: Sequence[Offer]) -> list[Key]:
        return [key_for(replace(each, label=_with_tiles(each.label, page.indicator))) for each in offers]

    rows = [*map(_offers, page.blocks), page.footer]
    return [list(row) for offers in rows for row in in_rows(keys(offers), WIDEST_ROW)]


def picture_of(page: Page) -> pictures.Picture | None:
    if page.picture or not (shelves := page.shelves):
        return page.picture
    drawn = tuple(pictures.Shelf(each.plate or each.label, each.groups, each.verdict) for each in shelves)
    return pictures.Shelves(page.title, shelves[0].indicator, drawn)


def alt_of(page: Page) -> str:
    return _with_tiles(page.alt, page.indicator) or "; ".join(
        f"{each.label}: {tile_labels((group[-TILES_IN_WORDS:] for group in each.groups), each.indicator)}"
        for each in page.shelves
    )


def key_for(offer: Offer) -> Key:
    fields = dict(offer.fields)
    table = str(fields.pop("table", None) or "")
    detail = BETWEEN_FIELDS.join(map(_written, fields.values()))
    return Key("✓ " * (offer.tone == "chosen") + offer.label, offer.action, detail, TONES[offer.tone], table)


def _as_caption(said: list[Line]) -> Spans:
    """Very long names can make it too long for a picture's caption. The last lines then give way."""
    text = lines(*said)
    while len(plain(text).encode("utf-16-le")) // 2 > CAPTION:
        said = said[:-1]
        text = lines(*said, "…")
    return text


def _with_tiles(text: str, indicator: Tile | None) -> str:
    return text if indicator is None else TILE.sub(lambda tile: tile_label(Tile[tile[1]], indicator), text)


def _written(value: Value) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return "" if value is None else str(value)


def _offers(block: Block) -> Sequence[Offer]:
    if isinstance(block, Grid):
        return [line.offer for line in block.lines if line.offer]
    return block.offers if isinstance(block, Row) else ()


def _lines(block: Block, page: Page) -> Iterator[Line]:
    match block:
        case Text(text, strong, aside):
            text = _with_tiles(text, page.indicator)
            yield "" if aside else None
            yield bold(text) if strong else text
        case blocks.Heading(text):
            yield from ("", bold(text))
        case Code(text) | Share(text):
            yield code(text)
        case blocks.Seats(seats):
            for number, seat in enumerate(seats, 1):
                mark = f"{number}." if seat.team is None else blocks.TEAMS[seat.team]
                yield f"{mark} {name_in_text(seat.name)}{' 👑' * seat.host}" + f" ({seat.note})" * bool(
                    seat.note
                )
        case Shelf(label=label, note=note) if note:
            yield f"{label}: {note}"
        case Grid(headings, _, total, pictured=True) if total:
            # The headings may be names, and no font has the letters of every name.
            yield " · ".join(f"{name} {cell.text}" for name, cell in zip(headings, total.cells, strict=True))
        case Grid(headings, rows, total, pictured=False):
            headed = page.picture is None or isinstance(page.picture, pictures.Chart)
            figures = list(filter(None, headings))
            yield " / ".join(figures) if len(figures) > 1 and not headed else None
            for row in (*rows, *filter(None, [total])):
                yield from _grid_line(row, headings, headed=headed)


def _grid_line(row: blocks.Line, headings: Sequence[str], *, headed: bool) -> Iterator[Line]:
    """A chat has no columns, so each figure repeats its heading, but not in a picture's short caption."""
    cells = list(zip(headings, row.cells, strict=True))
    names = " · ".join(cell.text for heading, cell in cells if not heading)
    notes = " · ".join(cell.note for cell in row.cells if cell.note)
    if headed:
        figures = "".join(f" · {heading}: {cell.text}" for heading, cell in cells if heading)
        yield bold(f"{row.mark} {names}{figures}") if row.mark else names + figures
        yield notes or None
    else:
        figures = " / ".join(cell.text for heading, cell in cells if heading)
        yield f"{row.mark} {names} {figures}" + f" ({notes})" * bool(notes)
