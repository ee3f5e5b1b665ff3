"""The daily deal: the day's list, which names no tile, a try's result, and where play parted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import NamedTuple

from babel.dates import format_date

from bot.core.daily.deals import Listed, points
from bot.core.rules.game import Game, GameName
from bot.core.store.daily import Try, club_and_day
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
from bot.play.pages.scores import signed
from bot.play.views.plates import plate
from bot.play.views.results.partings import Branch, Parting
from bot.play.views.results.replay import frame
from bot.render.pictures import Ranked, Ranking

ON_A_PAGE = 10
NAMED_ON_A_LINE = 4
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
    unfinished: Sequence[Try] = ()
    hard: float | None = None
    earlier: str | None = None
    later: str | None = None
    """Empty for today, whose deal may not have been drawn yet."""
    tried: bool = False
    """It is for one reader, whose try has ended."""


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
        entry = each.entry
        streak = words("daily-streak", days=entry.streak) if entry.streak > 1 else ""
        loss = "…" if entry.loss is None else amount(words, game, entry.loss)
        cells = Cell(name_in_text(entry.name), streak), Cell(_points(words, game, each.points)), Cell(loss)
        label = f"{each.place}. {_short(entry.name)}"
        opens = Offer(f"try-{at}", label, "hand", {"match": entry.id, "hand": 1})
        return Line(f"{each.place}.", cells, each.place == 1, opens if over else None)

    shown = list(enumerate(view.listed, 1))[number * ON_A_PAGE :][:ON_A_PAGE]
    more = len(view.listed) > (number + 1) * ON_A_PAGE
    headings = "", words("heading-points"), words("daily-heading-loss")
    playing = [name_in_text(it.name) for it in view.unfinished if not it.closure]
    left = [name_in_text(it.name) for it in view.unfinished if it.closure]
    blocks = [
        _terms(words, view.ends_at) if view.ends_at else None,
        " · ".join(_rules(words, view.rules)),
        Grid(headings, tuple(line(*each) for each in shown)) if shown else None,
        row(*turners(words, number, lambda at: to(view.date, at), more=more)),
        words("daily-playing", names=_some(playing)) if playing else None,
        words("daily-unfinished", names=_some(left)) if left else None,
        None if shown or view.unfinished else words("daily-nobody"),
        None if view.hard is None else words("daily-hard", points=_points(words, game, view.hard)),
        words("daily-legend") if shown else None,
        words("daily-over") if over and shown else None,
    ]
    earlier, later = view.earlier, view.later
    parted = offer(words, "daily-parting", "", "primary", club=view.club, day=view.date)
    return page(
        "daily",
        words("daily-title", date=_date(words, view.date)),
        blocks,
        None if earlier is None else replace(to(earlier), key="earlier", label=f"‹ {_date(words, earlier)}"),
        (parted if shown else None) if over else _play(view, words("key-play")),
        None if later is None else replace(to(later), key="later", label=f"{_date(words, later)} ›"),
    )


def summary(words: Translator, view: DayView, streak: int, *, on_web: bool) -> list[Block | str | None]:
    """For the club's page. The chat draws its buttons far from its words, so there Play says more."""
    own = f" {words('daily-your-streak', days=streak)}" * (streak > 1)
    play = _play(view, words("key-play" if on_web else "key-daily-play"))
    return [
        Text(words("daily-title", date=_date(words, view.date)), strong=True),
        words("daily-summary", count=len(view.listed)) + own,
        row(play, offer(words, "daily", club=view.club)),
    ]


def own_points(context: TableContext, scores: Sequence[int]) -> str:
    assert context.me is not None
    options, finished = context.rules.options, context.closure is Closure.FINISHED
    return _points(context.words, options.game, points(options, scores, context.me) if finished else None)


def result(context: TableContext, match: Game, others: Sequence[Offer], *, on_web: bool) -> Page:
    """It shows no rack and no proof, since others may yet play the deal."""
    assert context.event and context.me is not None
    words, view = context.words, match.public_view()
    finished, winner = context.closure is Closure.FINISHED, view.outcome.winner if view.outcome else None
    if not finished:
        title = words("daily-too-late" if context.closure is Closure.IDLE else "daily-given-up")
    elif winner is None or winner == context.me:
        title = words("hand-void" if winner is None else "hand-you-won")
    else:
        title = words("hand-won", name=context.name(winner))
    figure = own_points(context, view.scores)
    said = words("daily-points", points=figure) if finished else words("daily-no-points")

    club, date = club_and_day(context.event.id)
    order = sorted(context.seats, key=match.rank_of)
    headings, scores = (words("daily-heading-score"),), [signed(score) for score in view.scores]
    lines = (Line("", (Cell(context.name(at)), Cell(scores[at])), at == context.me) for at in order)
    ranked = (
        Ranked(context.places[at] or 0, plate(context, at, lit=at == winner), (scores[at],), not finished)
        for at in order
    )
    blocks = [
        Grid(("", *headings), tuple(lines), pictured=True) if finished else None,
        Text(said, strong=True),
        None if context.closure is Closure.IDLE else words("daily-opens-later"),
    ]
    return page(
        "result",
        title,
        blocks,
        *others,
        offer(words, "more", "menu") if on_web else None,
        offer(words, "daily-results", "daily", "primary", club=int(club), day=date),
        picture=Ranking(words("daily-name"), _date(words, date), headings, tuple(ranked)),
        alt=" · ".join(f"{context.name(at)} {scores[at]}" for at in order),
    )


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
        return f"{_some([name(played[line]) for line in branch.lines])}: {deeds}"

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


def _play(view: DayView, label: str) -> Offer | None:
    return None if view.tried else Offer("daily-play", label, "daily-play", {"club": view.club}, "primary")


def _terms(words: Translator, ends_at: datetime) -> str:
    """It ends at another hour than midnight only if the club has changed its time zone since."""
    time = "midnight" if ends_at.hour == ends_at.minute == 0 else f"{ends_at:%H:%M}"
    return words("daily-terms", time=time, zone=str(ends_at.tzinfo))


def _rules(words: Translator, rules: HouseRules) -> tuple[str, ...]:
    """A table's summary names its game only if that is 101."""
    game = (words("game-classic"),) if rules.options.game is GameName.CLASSIC else ()
    return *game, *phrases(words, rules, clock=False)


def _some(names: Sequence[str]) -> str:
    rest = len(names) - NAMED_ON_A_LINE
    return ", ".join(names[:NAMED_ON_A_LINE]) + f" +{rest}" * (rest > 0)


def _points(words: Translator, game: GameName, gained: float | None) -> str:
    return "–" if gained is None else amount(words, game, gained, signed=True)


def _date(words: Translator, day: str) -> str:
    return format_date(date.fromisoformat(day), "d MMMM", words.language) if day else words("daily-today")


def _short(name: str) -> str:
    return name if len(name) <= 10 else f"{name[:9]}…"
