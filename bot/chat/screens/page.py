"""How the chat draws any described page."""

from bot.chat.buttons import Key, MessageKind, in_rows, keyboard
from bot.chat.delivery.slots import Screen
from bot.chat.platform import Tone
from bot.chat.text import Line, bold, code, lines
from bot.play.pages.blocks import QUESTION, Block, Code, Offer, Page, Row, Share, Text, Value

TONES = {"primary": Tone.PRIMARY, "chosen": Tone.PRIMARY, "danger": Tone.DANGER, "": Tone.PLAIN}
WIDEST_ROW = 5
BETWEEN_FIELDS = "."


def draw(page: Page, asker: int = 0) -> Screen:
    """A question's buttons work only for its `asker`, since a whole group may see it."""
    on = MessageKind.ILLUSTRATED if page.picture else MessageKind.NOTE
    buttons = keyboard(*rows_of(page), on=on, owner=asker if page.name == QUESTION else 0)
    return Screen(lines(*lines_of(page)), page.picture, buttons, page.alt)


def lines_of(page: Page) -> list[Line]:
    return [bold(page.title) if page.title else None, *map(_line, page.blocks)]


def rows_of(page: Page) -> list[list[Key]]:
    rows = [*(block.offers for block in page.blocks if isinstance(block, Row)), page.footer]
    return [list(keys) for offers in rows for keys in in_rows(list(map(key_for, offers)), WIDEST_ROW)]


def key_for(offer: Offer) -> Key:
    fields = dict(offer.fields)
    table = str(fields.pop("table", None) or "")
    detail = BETWEEN_FIELDS.join(map(_written, fields.values()))
    return Key("✓ " * (offer.tone == "chosen") + offer.label, offer.action, detail, TONES[offer.tone], table)


def _written(value: Value) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return "" if value is None else str(value)


def _line(block: Block) -> Line:
    match block:
        case Text(text, strong):
            return bold(text) if strong else text
        case Code(text) | Share(text):
            return code(text)
        case Row():
            return None
