"""A person's profile: all of it for its owner, and one club's part of it for that club."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from itertools import accumulate

from babel.dates import format_date

from bot.core.rules.classic.match import WITH_OKEY
from bot.core.rules.classic.solver import Kind
from bot.core.rules.game import HAND_PLAYED, HAND_WON, GameName
from bot.core.rules.okey101.hand import Doubling
from bot.core.rules.okey101.match import OPENED
from bot.core.rules.okey101.position import Way
from bot.core.store.profiles import Rating, Rival, Scope, Title
from bot.core.store.reviews import Fortunes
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
    chosen,
    offer,
    page,
    row,
    turners,
)
from bot.play.pages.review import in_profile, loss_chart
from bot.play.pages.seasons import month_name
from bot.render.pictures import Chart

RIVALS_ON_A_PROFILE = 3
RIVALS_ON_A_PAGE = 10
TITLES_NAMED = 3


@dataclass(frozen=True, slots=True)
class Personal:
    """What only the owner sees, since it spans all their clubs."""

    ratings: Sequence[Rating]
    zone: tzinfo
    fortunes: Fortunes


@dataclass(frozen=True, slots=True)
class Profile:
    scope: Scope
    name: str
    games: Sequence[GameName]
    rating: int | None
    places: Sequence[int]
    """In the order in which they were taken."""
    feats: Counter[str]
    titles: Sequence[Title]
    rivals: Sequence[Rival]
    """The most often met, and one more if there are others."""
    personal: Personal | None


def profile(words: Translator, shown: Profile) -> Page:
    (club, player, game), personal = shown.scope, shown.personal
    chart = _chart(words, shown.name, game, personal) if personal and personal.ratings else None
    losses = loss_chart(words, shown.name, game, personal.fortunes) if personal else None
    games = (
        chosen(Offer(f"game-{it}", words(f"game-{it}"), "profile", _fields(shown.scope, game=it)), it is game)
        for it in GameName
    )
    blocks: list[Block | str | None] = [
        row(*games) if len({game, *shown.games}) > 1 else None,
        words("stats-unrated")
        if shown.rating is None
        else Text(words("stats-rating", rating=str(shown.rating)), strong=True),
        chart,
        Heading(words("profile-in-club" if club else "profile-everywhere")),
        _titles(words, shown.titles, with_clubs=club is None),
        *_matches(words, shown.places),
        *(_hands(words, game, shown.feats) if shown.feats else ()),
        *(in_profile(words, game, personal.fortunes) if personal else ()),
        losses,
        Heading(words("key-rivals")) if shown.rivals else None,
        _records(words, shown.rivals[:RIVALS_ON_A_PROFILE]),
    ]
    more = len(shown.rivals) > RIVALS_ON_A_PROFILE
    return page(
        "stats",
        f"📊 {name_in_text(shown.name)} · {words(f'game-{game}')}",
        blocks,
        offer(words, "all-rivals", "rivals", club=club, player=player, game=game) if more else None,
        offer(words, "season", club=club, game=game) if club else offer(words, "all-matches", "history"),
        offer(words, "own-profile", "profile") if club else None,
        picture=(picture := chart or losses),
        alt=picture.alt if picture else "",
    )


def rivals(words: Translator, scope: Scope, name: str, listed: Sequence[Rival], number: int) -> Page:
    """`listed` begins with page `number`, and goes past its end if another page follows."""

    def turn_to(other: int) -> Offer:
        return Offer("", "", "rivals", {**_fields(scope, scope.game), "page": other})

    return page(
        "rivals",
        f"{words('key-rivals')} · {name_in_text(name)} · {words(f'game-{scope.game}')}",
        [_records(words, listed[:RIVALS_ON_A_PAGE])],
        Offer("back", words("key-profile"), "profile", _fields(scope, scope.game)),
        *turners(words, number, turn_to, more=len(listed) > RIVALS_ON_A_PAGE),
    )


def _fields(scope: Scope, game: GameName) -> Mapping[str, str | int | None]:
    return {"club": scope.club, "player": scope.player, "game": game}


def _chart(words: Translator, name: str, game: GameName, personal: Personal) -> Chart:
    values = tuple(each.rating for each in personal.ratings)
    first, last = (
        format_date(datetime.fromtimestamp(personal.ratings[end].at, personal.zone), locale=words.language)
        for end in (0, -1)
    )
    alt = words("profile-chart", first=first, began=str(values[0]), last=last, now=str(values[-1]))
    return Chart(name, f"{words('heading-rating')} · {words(f'game-{game}')}", values, (first, last), alt)


def _matches(words: Translator, places: Sequence[int]) -> Iterator[str]:
    taken = Counter(places)
    yield words("stats-matches", won=taken[1], played=len(places))
    yield " · ".join(f"{words('history-place', place=place)}: {taken[place]}" for place in sorted(taken))
    if streaks := list(accumulate(places, lambda wins, place: (wins + 1) * (place == 1), initial=0))[1:]:
        yield words("stats-streak", now=streaks[-1], best=max(streaks))


def _hands(words: Translator, game: GameName, feats: Counter[str]) -> Iterator[str]:
    yield words("stats-hands", won=feats[HAND_WON], played=feats[HAND_PLAYED])
    if game is GameName.CLASSIC:
        yield words("stats-finishes", okey=feats[WITH_OKEY], pairs=feats[Kind.PAIRS])
    else:
        yield from words(
            "stats-101",
            opened=feats[OPENED],
            okey=feats[Doubling.WITH_OKEY],
            pairs=feats[Way.PAIRS],
            hand=feats[Doubling.FROM_HAND],
        ).splitlines()


def _titles(words: Translator, titles: Sequence[Title], *, with_clubs: bool) -> str | None:
    named = [
        month_name(words, title.month)
        + (f" ({name_in_text(title.club)})" if with_clubs and title.club else "")
        for title in titles[:TITLES_NAMED]
    ]
    latest = ", ".join(named + ["…"] * (len(titles) > TITLES_NAMED))
    return words("profile-titles", count=len(titles), months=latest) if titles else None


def _records(words: Translator, rivals: Sequence[Rival]) -> Grid | None:
    def line(rival: Rival) -> Line:
        record, name = rival.record, name_in_text(rival.name or words("former-player"))
        together = words("rival-together", won=record.won_together, played=record.together)
        figures = map(str, (record.ahead, record.behind, record.level))
        return Line("", (Cell(name, together if record.together else ""), *map(Cell, figures)))

    headings = "", words("heading-ahead"), words("heading-behind"), words("heading-level")
    return Grid(headings, tuple(map(line, rivals))) if rivals else None
