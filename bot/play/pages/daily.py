"""The daily deal: the day's list, which names no tile, a try's result, and where play parted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import NamedTuple

from babel.dates import format_date

from bot.core.daily.deals import Listed, points
from bot.core.rules.game import Game, GameName
from bot.core.store.daily import club_and_day
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.table import Closure
from bot.people.names import COMPUTER_MARK, name_in_text
from bot.people.translator import Translator
from bot.people.wording.context import Occupant, TableContext
from bot.people.wording.house_rules import phrases
from bot.people.wording.review import amount
from bot.play.hand import story
from bot.play.hand.voice import Voice
from bot.play.pages.blocks import (
    Block,
    Cell,
    Grid,
    Line,
    Offer,
    Page,
    Shelf,
    Text,
    offer,
    page,
    row,
    turners,
)
from bot.play.pages.review import marked
from bot.play.views.plates import plate
from bot.play.views.results.partings import Branch, Parting
from bot.play.views.results.replay import frame
from bot.render.pictures import Ranked, Ranking

ON_A_PAGE = 10
NAMED_IN_A_BRANCH = 4
REPLAYS_OFFERED = 5


@dataclass(frozen=True, slots=True)
class DayView:
    """It holds no tile and no secret."""

    club: int
    date: str
    rules: HouseRules
    ends_at: datetime | None
    """None once the day is over."""
    listed: Sequence[Listed] = ()
    hard: float | None = None
    earlier: str | None = None
    later: str | None = None
    """Empty for today, whose deal may not have been drawn yet."""


class Played(NamedTuple):
    """One of the hands that are compared."""

    name: str | None
    """None for the hard computer's."""
    match: str | None
    points: float | None


def day(words: Translator, view: DayView, number: int = 0) -> Page:
    game, over = view.rules.options.game, view.ends_at is None
    number = min(number, max(0, len(view.listed) - 1) // ON_A_PAGE)

    def to(date: str, number: int = 0) -> Offer:
        return offer(words, "daily", club=view.club, day=date, page=number)

    def line(at: int, each: Listed) -> Line:
        entry, mark = each.entry, f"{each.place}." if each.place else "•"
        loss = "–" if entry.loss is None else amount(words, game, entry.loss)
        cells = Cell(name_in_text(entry.name), _note(words, each)), Cell(_points(words, game, each.points))
        opens = Offer(f"try-{at}", _short(entry.name), "hand", {"match": entry.id, "hand": 1})
        return Line(mark, (*cells, Cell(loss)), each.place == 1, opens if over and entry.closure else None)

    shown = list(enumerate(view.listed, 1))[number * ON_A_PAGE :][:ON_A_PAGE]
    more = len(view.listed) > (number + 1) * ON_A_PAGE
    headings = "", words("heading-points"), words("daily-heading-loss")
    hard = None if view.hard is None else words("daily-hard", points=_points(words, game, view.hard))
    blocks = [
        " · ".join(phrases(words, view.rules, clock=False)),
        words("daily-over") if view.ends_at is None else _terms(words, view.ends_at),
        Grid(headings, tuple(line(*each) for each in shown)) if shown else words("daily-nobody"),
        hard,
        words("daily-legend") if shown else None,
        row(*turners(words, number, lambda at: to(view.date, at), more=more)),
    ]
    parted = offer(words, "daily-parting", "", "primary", club=view.club, day=view.date)
    return page(
        "daily",
        words("daily-title", date=_date(words, view.date)),
        blocks,
        None
        if view.earlier is None
        else _labelled(to(view.earlier), "earlier", f"◀ {_date(words, view.earlier)}"),
        (parted if shown else None) if over else _play(words, view.club),
        None if view.later is None else _labelled(to(view.later), "later", f"{_date(words, view.later)} ▶"),
    )


def summary(words: Translator, view: DayView, streak: int) -> list[Block | str | None]:
    """For the club's page."""
    finished = sum(each.points is not None for each in view.listed)
    said = words("daily-summary", count=finished), words("daily-your-streak", days=streak) * (streak > 0)
    return [
        " ".join(filter(None, said)),
        row(_play(words, view.club), offer(words, "daily", club=view.club), label=words("daily-name")),
    ]


def result(context: TableContext, match: Game, others: Sequence[Offer], *, on_web: bool) -> Page:
    """It shows no rack and no proof, since others may yet play the deal."""
    assert context.event and context.me is not None
    words, options, view = context.words, context.rules.options, match.public_view()
    winner, gained = view.outcome.winner if view.outcome else None, None
    if context.closure is not Closure.FINISHED:
        title = words("daily-too-late" if context.closure is Closure.IDLE else "daily-given-up")
    else:
        gained = points(options, view.scores, context.me)
        if winner is None or winner == context.me:
            title = words("hand-void" if winner is None else "hand-you-won")
        else:
            title = words("hand-won", name=context.name(winner))
    figure = _points(words, options.game, gained)
    said = words("daily-no-points") if gained is None else words("daily-points", points=figure)
    club, date = club_and_day(context.event.id)
    results = offer(words, "daily-results", "daily", "primary", club=int(club), day=date)
    blocks = [
        Text(said, strong=True),
        words("daily-opens-later") if context.closure is not Closure.IDLE else None,
    ]
    own = Ranked(0, replace(plate(context, context.me), note=""), (figure,), provisional=True)
    picture = Ranking(words("daily-name"), _date(words, date), (words("heading-points"),), (own,))
    more = offer(words, "more", "menu") if on_web else None
    return page("result", title, blocks, *others, more, results, picture=picture, alt=said)


def parting(
    words: Translator, view: DayView, played: Sequence[Played], found: Sequence[Parting], at: int
) -> Page:
    back = offer(words, "daily-results", "daily", club=view.club, day=view.date)
    title, game = words("daily-parting-title", date=_date(words, view.date)), view.rules.options.game
    if not found:
        return page("parting", title, [words("daily-never-parted")], back)
    at = min(at, len(found) - 1)
    step, before, branches = found[at]
    shown, table, seats = frame([before], 0), before.public_view(), before.options.seats
    context = TableContext(words, "", view.rules, (Occupant(None),) * seats)

    def name(each: Played) -> str:
        called = (
            f"{COMPUTER_MARK} {words('daily-hard-name')}" if each.name is None else name_in_text(each.name)
        )
        return f"{called} ({_points(words, game, each.points)})"

    def told(branch: Branch) -> str:
        moves = story.happenings(context, Voice(words, marked), branch.after.public_view())
        deeds = ", ".join(each.deed for each in moves if each.number > len(before.hand.events))
        rest = len(branch.lines) - NAMED_IN_A_BRANCH
        names = ", ".join(name(played[line]) for line in branch.lines[:NAMED_IN_A_BRANCH])
        return f"{names}{f' +{rest}' * (rest > 0)}: {deeds}"

    replays = [
        Offer(
            f"replay-{line}", _short(each.name), "replay", {"match": each.match, "hand": 1, "step": step + 1}
        )
        for branch in branches
        for line in branch.lines[:1]
        if (each := played[line]).name is not None
    ]
    may_take = table.offer is not None and not before.step
    blocks = [
        Text(
            words("daily-parting-turn", turn=before.turn // seats + 1, at=at + 1, of=len(found)), strong=True
        ),
        Shelf(words("daily-rack"), shown.racks[before.mover], table.indicator),
        Shelf(words("daily-on-offer"), ((table.offer,),), table.indicator)
        if may_take and table.offer is not None
        else None,
        Shelf(words("replay-table"), shown.laid, table.indicator) if shown.laid else None,
        *map(told, branches),
        row(
            *(replace(it, label=f"▶ {it.label}") for it in replays[:REPLAYS_OFFERED]),
            label=words("key-replay"),
        ),
    ]

    def to(number: int) -> Offer:
        return offer(words, "daily-parting", club=view.club, day=view.date, at=number)

    return page("parting", title, blocks, back, *turners(words, at, to, more=at + 1 < len(found)))


def _play(words: Translator, club: int) -> Offer:
    return Offer("daily-play", words("key-play"), "daily-play", {"club": club}, "primary")


def _terms(words: Translator, ends_at: datetime) -> str:
    if ends_at.hour == ends_at.minute == 0:
        return words("daily-terms", until=words("daily-midnight", zone=str(ends_at.tzinfo)))
    return words("daily-terms", until=f"{ends_at:%H:%M} ({ends_at.tzinfo})")


def _note(words: Translator, each: Listed) -> str:
    if each.points is None:
        return words("daily-unfinished" if each.entry.closure else "daily-playing")
    return words("daily-streak", days=each.entry.streak) if each.entry.streak > 1 else ""


def _points(words: Translator, game: GameName, gained: float | None) -> str:
    return "–" if gained is None else amount(words, game, gained, signed=True)


def _date(words: Translator, day: str) -> str:
    return format_date(date.fromisoformat(day), "d MMMM", words.language) if day else words("daily-today")


def _short(name: str) -> str:
    return name if len(name) <= 10 else f"{name[:9]}…"


def _labelled(to: Offer, key: str, label: str) -> Offer:
    return replace(to, key=key, label=label)
