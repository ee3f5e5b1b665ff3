"""Home, lobbies and notices, with the ways around the page that only it needs."""

from dataclasses import replace

from bot.people.translator import Translator
from bot.play.pages.blocks import Offer, Page, Text, offer
from bot.web import panels
from bot.web.wire import Json


def home_offer(words: Translator) -> Offer:
    return offer(words, "home", "go", table=None)


def whole_screen(words: Translator, page: Page, *, at_home: bool = False, seated: bool = False) -> Json:
    """Whoever has a seat in a lobby leaves it by its own button, and anybody else can go home."""
    more = offer(words, "more", "menu")
    around = [more] if at_home or seated else [home_offer(words), more]
    return panels.draw(replace(page, footer=(*around, *page.footer)))


def notice(page: Page) -> Json:
    said = (page.title, *(block.text for block in page.blocks if isinstance(block, Text)))
    buttons = list(map(panels.button_for, page.footer))
    return {"text": "\n".join(said), "buttons": buttons, "alarm": page.name == "alarm"}
