"""A table's message when it shows no match: a lobby, or a page for a reader who is not playing."""

from bot.chat.buttons import Row
from bot.chat.delivery.slots import Screen
from bot.chat.platform import Button, Links
from bot.chat.screens import guide
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.page import lines_of, rows_of
from bot.chat.text import lines
from bot.people.wording.house_rules import phrases
from bot.play.pages import seats
from bot.play.views.seating import Role, Seating
from bot.render.pictures import Lobby


def in_place_of_board(
    context: ScreenContext, seating: Seating, links: Links, *, whispered: bool = False
) -> Screen | None:
    """None if the reader is to see the match itself."""
    if (page := seats.in_place_of_board(context, seating, on_web=False)) is None:
        return None
    words, text, rows = context.words, lines_of(page), list[Row](rows_of(page))
    if page.name == "lobby" and (seating.role is Role.SEATED or not context.private):
        must_open_chat = links.private and any(occupant.waiting for occupant in context.occupants)
        to_chat = Button(words("key-open-chat"), url=links.private) if must_open_chat else None
        rows.append([context.to_page if context.private else to_chat, guide.other_language(words)])
        text += [words("dms-closed")] * whispered
    rules = phrases(words, context.rules, clock=not context.solo)
    title = words("lobby-title") if page.name == "lobby" else page.title
    picture = Lobby(title, tuple(map(context.plate, context.seats)), rules)
    alt = words("alt-lobby", names=", ".join(map(context.name, context.seats)))
    return Screen(lines(*text), picture, context.keyboard(*rows), alt)
