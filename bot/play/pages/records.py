"""Statistics, leaderboards and the list of one's matches."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Literal

from babel.dates import format_timedelta

from bot.core.rules.classic.match import WITH_OKEY
from bot.core.rules.classic.solver import Kind
from bot.core.rules.game import HAND_PLAYED, HAND_WON, GameName
from bot.core.rules.okey101.hand import Doubling
from bot.core.rules.okey101.match import OPENED
from bot.core.rules.okey101.position import Way
from bot.core.store.archive import ESTABLISHED, LATELY_DAYS, Career, Leader, PastMatch
from bot.people.names import name_in_text
from bot.people.translator import Translator
from bot.people.wording.context import TableContext
from bot.play.pages.blocks import (
    Block,
    Cell,
    Grid,
    Line,
    Offer,
    Page,
    Text,
    chosen,
    offer,
    page,
    row,
    turners,
)
from bot.play.pages.scores import short_name, shown_place, signed
from bot.render.pictures import Plate, Ranked, Ranking

Period = Literal["all", "month"]

MATCHES_ON_A_PAGE = 10
NO_CAREER = Career(0, 0, 0, 0, None, {})


def statistics(words: Translator, name: str, careers: Mapping[GameName, Career]) -> Page:
    blocks: list[Block | str] = []
    for game, career in (careers or {GameName.CLASSIC: NO_CAREER}).items():
        feats, rating = career.feats, career.rating
        if GameName.OKEY101 in careers:
            blocks.append(Text(words(f"game-{game}"), strong=True))
        blocks += [
            words("stats-matches", won=career.wins, played=career.matches),
            words("stats-hands", won=feats.get(HAND_WON, 0), played=feats.get(HAND_PLAYED, 0)),
            *_feats(words, game, feats).splitlines(),
            words("stats-streak", now=career.streak, best=career.best_streak),
            words("stats-unrated") if rating is None else words("stats-rating", rating=str(rating)),
        ]
    return page("stats", f"📊 {name_in_text(name)}", blocks)


def leaderboard(words: Translator, leaders: Sequence[Leader], game: GameName, period: Period) -> Page:
    def choice(key: str, to_period: Period, to_game: GameName) -> Offer:
        turn_to = Offer(key, words(key), "top", {"period": to_period, "game": to_game})
        return chosen(turn_to, (to_period, to_game) == (period, game))

    def figures(leader: Leader) -> tuple[str, ...]:
        return str(leader.wins), str(leader.matches), "–" if leader.rating is None else str(leader.rating)

    def line(leader: Leader) -> Line:
        cells = Cell(name_in_text(leader.name)), *map(Cell, figures(leader))
        return Line(f"{leader.place}." if leader.place else "◦", cells, strong=leader.place == 1)

    def drawn(leader: Leader) -> Ranked:
        plate = Plate(leader.name, "?", lit=leader.place == 1)
        return Ranked(leader.place or 0, plate, figures(leader), provisional=leader.place is None)

    choices = (
        row(choice("top-all-time", "all", game), choice("top-month", "month", game)),
        row(*(choice(f"game-{each}", period, each) for each in GameName)),
    )
    subtitle = f"{words('top-month' if period == 'month' else 'top-all-time')} · {words(f'game-{game}')}"
    title = f"🏆 {words('top-title')} · {subtitle}"
    if not leaders:
        return page("top", title, [*choices, words("top-empty")])
    headings = words("heading-won"), words("heading-matches"), words("heading-rating")
    provisional = any(leader.place is None for leader in leaders)
    blocks = [
        *choices,
        Grid(("", *headings), tuple(map(line, leaders))),
        words("top-provisional", matches=ESTABLISHED, days=LATELY_DAYS) if provisional else None,
    ]
    picture = Ranking(words("top-title"), subtitle, headings, tuple(map(drawn, leaders)))
    return page("top", title, blocks, picture=picture, alt=" / ".join(headings))


def history(words: Translator, player: int, matches: Sequence[PastMatch], number: int, now: float) -> Page:
    """`matches` begin with page `number`, and go past its end if another page follows."""

    def line(at: int, match: PastMatch) -> Line:
        context, result = TableContext.of_past(match, words, player), match.result
        assert context.me is not None
        seat = result.seats[context.me]
        place = words("history-uncounted")
        if seat.place:
            place = "🏆 " * (seat.place == 1) + words("history-place", place=shown_place(context, seat.place))
        company = ", ".join(
            short_name(context, other) + _noted(context, other) for other in context.seats[1:]
        )
        about = f"{words(f'game-{result.game}')} · {_ago(words, result.ended_at, now)} · {company}"
        cells = Cell(place + _noted(context, context.me), about), Cell(signed(seat.score))
        return Line(
            f"{at}.", cells, seat.place == 1, Offer(f"match-{at}", str(at), "sheet", {"match": result.id})
        )

    first = number * MATCHES_ON_A_PAGE + 1
    lines = tuple(line(at, match) for at, match in enumerate(matches[:MATCHES_ON_A_PAGE], first))
    return page(
        "history",
        words("history-title"),
        [Grid(("", words("heading-points")), lines), words("history-pick")]
        if lines
        else [words("history-empty")],
        *turners(
            words,
            number,
            lambda to: offer(words, "all-matches", "history", page=to),
            more=len(matches) > MATCHES_ON_A_PAGE,
        ),
    )


def _feats(words: Translator, game: GameName, feats: Mapping[str, int]) -> str:
    if game is GameName.CLASSIC:
        return words("stats-finishes", okey=feats.get(WITH_OKEY, 0), pairs=feats.get(Kind.PAIRS, 0))
    return words(
        "stats-101",
        opened=feats.get(OPENED, 0),
        okey=feats.get(Doubling.WITH_OKEY, 0),
        pairs=feats.get(Way.PAIRS, 0),
        hand=feats.get(Doubling.FROM_HAND, 0),
    )


def _ago(words: Translator, moment: float, now: float) -> str:
    """A date would need the reader's time zone, which the bot does not know."""
    since = timedelta(seconds=min(-60, moment - now))
    return format_timedelta(since, add_direction=True, locale=words.language)


def _noted(context: TableContext, seat: int) -> str:
    return f" ({note})" if (note := context.note(seat)) else ""
