"""A club's page: its open tables, whatever else is going on, and its last results."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.core.store.archive import PastMatch
from bot.people.names import name_in_text
from bot.people.translator import Translator
from bot.people.venues import Venue
from bot.people.wording.context import TableContext
from bot.play.pages.blocks import Block, Cell, Grid, Heading, Line, Link, Offer, Page, Row, offer, page, row
from bot.play.pages.lobby import terms_of
from bot.play.pages.records import ago
from bot.play.pages.scores import short_name
from bot.play.views.seating import Seating

MOST_TABLES = 5
"""Their buttons share one row in the chat."""
RECENT_RESULTS = 3


class OpenTable(NamedTuple):
    context: TableContext
    seating: Seating


def club(
    words: Translator,
    venue: Venue,
    tables: Sequence[OpenTable],
    parts: Iterable[Block | str | None],
    results: Sequence[PastMatch],
    now: float,
    *,
    on_web: bool,
    has_page: bool,
) -> Page:
    blocks = [
        *(_tables(tables, on_web=on_web) if tables else [words("club-no-tables")]),
        *parts,
        Heading(words("club-results")) if results else None,
        Grid(("",), tuple(_result(words, match, now) for match in results)) if results else None,
    ]
    return page(
        "club",
        f"☕ {club_name(words, venue)}",
        blocks,
        offer(words, "alerts", club=venue.id),
        offer(words, "club-link", club=venue.id) if has_page and not on_web else None,
        offer(words, "new-table", "new", "primary", game=None, solo=False, club=venue.id),
    )


def club_name(words: Translator, venue: Venue) -> str:
    return name_in_text(venue.title) or words("club-title")


def to_clubs(words: Translator, venues: Iterable[Venue]) -> Row | None:
    offers = (Offer("club", f"☕ {club_name(words, it)}", "club", {"club": it.id}) for it in venues)
    return row(*offers, label=words("your-clubs"))


def which_club(words: Translator, venues: Sequence[Venue]) -> Page:
    return page("clubs", words("your-clubs"), [to_clubs(words, venues) or words("no-clubs")])


def link_to_club(words: Translator, url: str, minutes: int | None) -> Page:
    """With no `minutes`, the address holds no secret and opens inside the app."""
    text = words("club-in-app") if minutes is None else words("club-link", minutes=minutes)
    return page("link", "", [text, Link(words("key-club-link"), url, in_app=minutes is None)])


def _tables(tables: Sequence[OpenTable], *, on_web: bool) -> Iterator[Block | str | None]:
    if on_web:
        for table in tables:
            yield from (_about(table.context), row(*_ways_in(table)))
        return
    numbers = [f"{at}. " * (len(tables) > 1) for at, _ in enumerate(tables, 1)]
    numbered = list(zip(numbers, tables, strict=True))
    yield from (number + _about(table.context) for number, table in numbered)
    ways = [[replace(it, label=number + it.label) for it in _ways_in(table)] for number, table in numbered]
    each = 1 if sum(map(len, ways)) > MOST_TABLES else None
    yield row(*(way for offers in ways for way in offers[:each]))


def _about(context: TableContext) -> str:
    words = context.words
    seated = [at for at, occupant in enumerate(context.occupants) if occupant.name is not None]
    state = (
        words("club-playing") if context.dealt else words("club-lobby", free=len(context.seats) - len(seated))
    )
    names = ", ".join(short_name(context, at) for at in seated)
    return f"{words(f'game-{context.rules.options.game}')} · {names} · {state}"


def _ways_in(table: OpenTable) -> list[Offer]:
    context, seating = table
    words, id = context.words, context.table
    if context.me is not None:
        return [offer(words, "own-table", "join", "primary", table=id)]
    if not context.dealt:
        join = offer(words, "join", "", "primary", table=id, side=None, terms=terms_of(context.rules))
        return [join] if seating.has_room else [offer(words, "queue", table=id)] * seating.may_queue
    sit, watch = offer(words, "sit", "", "primary", table=id), offer(words, "watch", table=id)
    return [sit] * seating.has_room + [watch] * (seating.may_watch or seating.watching)


def _result(words: Translator, match: PastMatch, now: float) -> Line:
    context = TableContext.of_past(match, words, None)
    in_order = sorted(context.seats, key=lambda at: context.places[at] or len(context.seats) + 1)
    names = ", ".join("🏆 " * (context.places[at] == 1) + short_name(context, at) for at in in_order)
    about = f"{words(f'game-{match.result.game}')} · {ago(words, match.result.ended_at, now)}"
    return Line("", (Cell(names, about),))
