"""A season's standings, its champion, and the all-time leaderboard."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Literal

from babel.dates import format_date
from babel.numbers import format_decimal

from bot.core.rules.game import GameName
from bot.core.store.archive import ESTABLISHED, LATELY_DAYS, Leader
from bot.core.store.seasons import FEWEST_MATCHES, Entrant, Season
from bot.people.names import name_in_text
from bot.people.translator import Translator
from bot.play.pages.blocks import (
    Block,
    Cell,
    Grid,
    Heading,
    Line,
    Offer,
    Page,
    Text,
    Value,
    chosen,
    offer,
    page,
    row,
    turners,
)
from bot.render.pictures import Plate, Ranked, Ranking

Period = Literal["all", "month"]
Names = Mapping[int, str]
"""Of the people on a page. Whoever has erased their data has none."""

ON_A_PAGE = 10
ON_THE_PODIUM = 3
NAME_ON_A_BUTTON = 10


@dataclass(frozen=True, slots=True)
class SeasonView:
    season: Season
    standings: Sequence[Entrant]
    names: Names
    reader: Entrant | None
    current: str
    """The month that the club is in."""
    months: Sequence[str]
    """All that can be looked at."""


@lru_cache(256)
def month_name(words: Translator, month: str) -> str:
    return format_date(date.fromisoformat(f"{month}-01"), "LLLL y", words.language)


@lru_cache(4096)
def decimal(words: Translator, number: float, pattern: str = "0.##") -> str:
    """Cached, since Babel would otherwise take most of the time that a season's page holds up moves for."""
    return format_decimal(number, pattern, locale=words.language)


def season(words: Translator, view: SeasonView, number: int) -> Page:
    (club, game, month), names = view.season, view.names
    shown = view.standings[number * ON_A_PAGE :][:ON_A_PAGE]
    labels = _labels(words, names, shown)

    def line(at: int, entrant: Entrant) -> Line:
        name, opens = _name(words, names, entrant), None
        if entrant.player in names:
            fields: dict[str, Value] = {"club": club, "player": entrant.player, "game": game}
            opens = Offer(f"profile-{at}", labels[at], "profile", fields)
        cells = Cell(name_in_text(name)), *map(Cell, _figures(words, entrant))
        return Line(f"{entrant.place}.", cells, entrant == view.reader, opens)

    def turn_to(other: int) -> Offer:
        return _season_offer(words, view.season, other)

    def other_month(key: str, label: str, to: str | None) -> Offer | None:
        fields = {"club": club, "game": game, "month": to}
        return Offer(key, label.format(month_name(words, to)), "season", fields) if to else None

    subtitle = _subtitle(words, view.season)
    blocks: list[Block | str | None] = [
        _choices(words, club, game, "month" if month == view.current else None)
    ]
    if shown:
        blocks += [
            _crowned(words, view.standings, names) if month < view.current else None,
            _own_place(words, view),
            Grid(("", *_headings(words)), tuple(map(line, range(ON_A_PAGE), shown))),
            Text(words("season-legend", matches=FEWEST_MATCHES), aside=True),
        ]
    else:
        blocks.append(words("season-empty"))
    return page(
        "season",
        f"🏆 {words('season-title')} · {subtitle}",
        blocks,
        other_month("earlier", "« {}", max((it for it in view.months if it < month), default=None)),
        *turners(words, number, turn_to, more=(number + 1) * ON_A_PAGE < len(view.standings)),
        other_month("later", "{} »", min((it for it in view.months if it > month), default=None)),
        offer(words, "to-club", "club", club=club),
        picture=_picture(words, words("season-title"), subtitle, shown, names) if shown else None,
        alt=" / ".join(_headings(words)) if shown else "",
    )


def summary(words: Translator, view: SeasonView) -> list[Block | str | None]:
    """A few lines for the club's page."""
    podium = view.standings[:ON_THE_PODIUM]

    def line(entrant: Entrant) -> Line:
        cells = Cell(name_in_text(_name(words, view.names, entrant))), Cell(_figures(words, entrant)[0])
        return Line(f"{entrant.place}.", cells, entrant == view.reader)

    return [
        Heading(f"🏆 {words('season-title')} · {_subtitle(words, view.season)}"),
        Grid(("", words("heading-score")), tuple(map(line, podium))) if podium else words("season-empty"),
        None if view.reader in podium else _own_place(words, view),
        row(_season_offer(words, view.season._replace(month=""))),
    ]


def champion(words: Translator, season: Season, standings: Sequence[Entrant], names: Names) -> Page:
    subtitle = _subtitle(words, season)
    best = standings[: max(ON_THE_PODIUM, min(ON_A_PAGE, sum(it.leads for it in standings)))]
    score, matches = _figures(words, best[0])[0], best[0].matches
    return page(
        "champion",
        _crowned(words, standings, names) or "",
        [subtitle, words("champion-score", score=score, matches=matches), words("champion-next")],
        _season_offer(words, season),
        picture=_picture(words, words("champion-title"), subtitle, best, names),
        alt=" · ".join(f"{it.place}. {_name(words, names, it)} {_figures(words, it)[0]}" for it in best),
    )


def leaderboard(words: Translator, club: str, game: GameName, leaders: Sequence[Leader]) -> Page:
    def figures(leader: Leader) -> tuple[str, ...]:
        return str(leader.wins), str(leader.matches), "–" if leader.rating is None else str(leader.rating)

    def line(leader: Leader) -> Line:
        cells = Cell(name_in_text(leader.name)), *map(Cell, figures(leader))
        return Line(f"{leader.place}." if leader.place else "◦", cells, strong=leader.place == 1)

    def drawn(leader: Leader) -> Ranked:
        plate = Plate(leader.name, "?", lit=leader.place == 1)
        return Ranked(leader.place or 0, plate, figures(leader), provisional=leader.place is None)

    choices, subtitle = (
        _choices(words, club, game, "all"),
        f"{words('top-all-time')} · {words(f'game-{game}')}",
    )
    title = f"🏆 {words('top-title')} · {subtitle}"
    if not leaders:
        return page("top", title, [choices, words("top-empty")])
    headings = words("heading-won"), words("heading-matches"), words("heading-rating")
    provisional = any(leader.place is None for leader in leaders)
    blocks = [
        choices,
        Grid(("", *headings), tuple(map(line, leaders))),
        words("top-provisional", matches=ESTABLISHED, days=LATELY_DAYS) if provisional else None,
    ]
    picture = Ranking(words("top-title"), subtitle, headings, tuple(map(drawn, leaders)))
    return page("top", title, blocks, picture=picture, alt=" / ".join(headings))


def _subtitle(words: Translator, season: Season) -> str:
    return f"{month_name(words, season.month)} · {words(f'game-{season.game}')}"


def _labels(words: Translator, names: Names, shown: Sequence[Entrant]) -> list[str]:
    """Five buttons share a row in the chat, so each has a first name, and a namesake's has the place too."""
    firsts = [_name(words, names, it).split()[0][:NAME_ON_A_BUTTON] for it in shown]
    return [
        f"{entrant.place}. {first}" if firsts.count(first) > 1 else first
        for entrant, first in zip(shown, firsts, strict=True)
    ]


def _season_offer(words: Translator, season: Season, number: int = 0) -> Offer:
    return offer(words, "season", club=season.venue, game=season.game, month=season.month, page=number)


def _choices(words: Translator, club: str, game: GameName, period: Period | None) -> Block | None:
    def choice(key: str, to_period: Period, to_game: GameName) -> Offer:
        turn_to = Offer(key, words(key), "top", {"period": to_period, "game": to_game, "club": club})
        return chosen(turn_to, (to_period, to_game) == (period, game))

    games = (choice(f"game-{each}", period or "month", each) for each in GameName)
    return row(choice("top-all-time", "all", game), choice("top-month", "month", game), *games)


def _crowned(words: Translator, standings: Sequence[Entrant], names: Names) -> str | None:
    champions = [name_in_text(_name(words, names, it)) for it in standings[:ON_A_PAGE] if it.leads]
    return words("champion-is", names=" & ".join(champions), count=len(champions)) if champions else None


def _own_place(words: Translator, view: SeasonView) -> str | None:
    """By name, since a whole group may see the page."""
    if (own := view.reader) is None:
        return None
    name, (score, *_) = name_in_text(_name(words, view.names, own)), _figures(words, own)
    return words(
        "season-own", name=name, place=own.place, of=len(view.standings), score=score, matches=own.matches
    )


def _picture(words: Translator, title: str, subtitle: str, shown: Sequence[Entrant], names: Names) -> Ranking:
    rows = (
        Ranked(it.place, Plate(_name(words, names, it), "?", lit=it.leads), _figures(words, it))
        for it in shown
    )
    return Ranking(title, subtitle, _headings(words), tuple(rows))


def _name(words: Translator, names: Names, entrant: Entrant) -> str:
    return names.get(entrant.player) or words("former-player")


def _headings(words: Translator) -> tuple[str, ...]:
    return words("heading-score"), words("heading-matches"), words("heading-place-points")


def _figures(words: Translator, entrant: Entrant) -> tuple[str, ...]:
    return decimal(words, entrant.score, "0.00"), str(entrant.matches), decimal(words, entrant.points)
