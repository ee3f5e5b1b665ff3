"""What a chat's admins can set, and the choice of a chat's language."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from bot.people.names import name_in_text
from bot.people.translator import LANGUAGES, Translator
from bot.play.pages.blocks import Block, Offer, Page, chosen, offer, page, row, turners

Switch = Literal["quiet", "only-here", "guests", "pinned"]
Listing = Literal["bar", "lift", "regular", "make-regular"]
ON_A_PAGE = 12
NUMBERS_IN_A_ROW = 4


class Listed(NamedTuple):
    id: int
    """Of a person, or of a bar to lift."""
    name: str | None
    """None if they have been forgotten."""


def panel(words: Translator, switches: Mapping[Switch, bool], bars: int) -> Page:
    def switch(name: Switch) -> Offer:
        on = switches[name]
        return chosen(Offer(name, words(f"key-{name}"), "admin-set", {"name": name, "on": not on}), on)

    blocks = (
        words("admin-legend"),
        words("admin-bars", count=bars),
        row(switch("quiet"), switch("only-here"), switch("guests")),
        row(switch("pinned"), offer(words, "settings", table=None), offer(words, "time-zone")),
        row(
            offer(words, "bar", "admin-list", to="bar"),
            offer(words, "bars", "admin-list", to="lift") if bars else None,
            offer(words, "regulars", "admin-list", to="regular"),
        ),
    )
    return page("admin", words("admin-title"), blocks)


def people(words: Translator, to: Listing, listed: Sequence[Listed], number: int) -> Page:
    """People to choose from, for the action `to`. The numbers tell namesakes apart."""
    shown = list(enumerate(listed, 1))[number * ON_A_PAGE :][:ON_A_PAGE]
    names = [f"{at}. {name_in_text(person.name or words('former-player'))}" for at, person in shown]
    offers = [Offer(f"{to}-{at}", str(at), to, {"id": person.id}) for at, person in shown]
    rows = [row(*offers[at : at + NUMBERS_IN_A_ROW]) for at in range(0, len(offers), NUMBERS_IN_A_ROW)]

    def turn_to(other: int) -> Offer:
        return Offer("", "", "admin-list", {"to": to, "page": other})

    onward = turners(words, number, turn_to, more=(number + 1) * ON_A_PAGE < len(listed))
    blocks: list[Block | str | None] = [*(names or [words("admin-nobody")]), *rows]
    if to == "regular":
        add = offer(words, "make-regular", "admin-list", to="make-regular")
        blocks = [words("regular-terms"), *blocks, row(add)]
    return page("admin", words(f"admin-{to}"), blocks, offer(words, "back", "admin"), *onward)


def languages(words: Translator) -> Page:
    offers = (
        chosen(
            Offer(each, words(f"choice-language-{each}"), "chat-language", {"language": each}),
            each == words.language,
        )
        for each in LANGUAGES
    )
    return page("languages", "", (words("language-is"), row(*offers)))
