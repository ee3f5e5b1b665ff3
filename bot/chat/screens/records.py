"""Statistics, leaderboards and the list of one's matches."""

from collections.abc import Mapping, Sequence

from bot.chat.buttons import Key, MessageKind, Verb, in_rows, keyboard
from bot.chat.delivery.slots import Screen
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.games import SCREENS
from bot.chat.screens.labels import name_in_text
from bot.chat.text import Line, bold, lines
from bot.core.rules.game import HAND_PLAYED, HAND_WON, GameName
from bot.core.store.archive import ESTABLISHED, LATELY_DAYS, Career, Leader, PastMatch
from bot.people.translator import Translator
from bot.people.wording.standings import ago
from bot.render.pictures import Plate, Ranked, Ranking

THIS_MONTH = "month"
NO_CAREER = Career(0, 0, 0, 0, None, {})
NAME_IN_HISTORY = 13


def statistics(words: Translator, name: str, careers: Mapping[GameName, Career]) -> Screen:
    said: list[Line] = [bold(f"📊 {name_in_text(name)}")]
    for game, career in (careers or {GameName.CLASSIC: NO_CAREER}).items():
        feats, rating = career.feats, career.rating
        if list(careers) not in ([], [GameName.CLASSIC]):
            said += ["", bold(words(f"game-{game}"))]
        said += [
            words("stats-matches", won=career.wins, played=career.matches),
            words("stats-hands", won=feats.get(HAND_WON, 0), played=feats.get(HAND_PLAYED, 0)),
            SCREENS[game].feats(words, feats),
            words("stats-streak", now=career.streak, best=career.best_streak),
            words("stats-unrated") if rating is None else words("stats-rating", rating=str(rating)),
        ]
    return Screen(lines(*said))


def leaderboard(words: Translator, leaders: Sequence[Leader], game: GameName, *, monthly: bool) -> Screen:
    def choice(label: str, of: GameName, month: bool) -> Key:
        return Key(
            "✓ " * ((of, month) == (game, monthly)) + words(label), Verb.TOP, f"{THIS_MONTH * month}.{of}"
        )

    title, period = words("top-title"), words("top-month" if monthly else "top-all-time")
    keys = (
        [choice("top-all-time", game, False), choice("top-month", game, True)],
        [choice(f"game-{each}", each, monthly) for each in SCREENS if len(SCREENS) > 1],
    )
    subtitle = f"{period} · {words(f'game-{game}')}"
    heading = bold(f"🏆 {title} · {subtitle}")
    if not leaders:
        return Screen(lines(heading, words("top-empty")), None, keyboard(*keys))
    rows = tuple(
        Ranked(
            leader.place or 0,
            Plate(leader.name, "?", lit=leader.place == 1),
            (str(leader.wins), str(leader.matches), "–" if leader.rating is None else str(leader.rating)),
            provisional=leader.place is None,
        )
        for leader in leaders
    )
    # In text as well, since no font has every name.
    names = [f"{f'{row.place}.' if row.place else '◦'} {name_in_text(row.plate.name)}" for row in rows]
    ranked = sum(not row.provisional for row in rows)
    below = ["", words("top-provisional", matches=ESTABLISHED, days=LATELY_DAYS), *names[ranked:]]
    headings = words("heading-won"), words("heading-matches"), words("heading-rating")
    alt = "; ".join(f"{name} {' / '.join(row.figures)}" for name, row in zip(names, rows, strict=True))
    picture = Ranking(title, subtitle, headings, rows)
    return Screen(
        lines(heading, *names[:ranked], *(below if ranked < len(rows) else ())),
        picture,
        keyboard(*keys, on=MessageKind.ILLUSTRATED),
        alt,
    )


def history(words: Translator, player: int, matches: Sequence[PastMatch], now: float) -> Screen:
    if not matches:
        return Screen(lines(words("history-empty")))
    rows: list[Line] = []
    for number, match in enumerate(matches, 1):
        context = ScreenContext.of_past(match, words, player)
        assert context.me is not None
        seat = match.result.seats[context.me]
        place = words("history-place", place=seat.place) if seat.place else words("history-uncounted")
        own = [
            "🏆 " * (seat.place == 1) + place + _noted(context, context.me),
            words("history-score", score=seat.score),
        ]
        when = f"{words(f'game-{match.result.game}')} · {ago(words, match.result.ended_at, now)}"
        company = ", ".join(_briefly(context, other) + _noted(context, other) for other in context.seats[1:])
        rows += [bold(f"{number}. {' · '.join(own)}"), f"{when} · {company}"]
    keys = [Key(str(number), Verb.SHEET, match.result.id) for number, match in enumerate(matches, 1)]
    text = lines(bold(words("history-title")), *rows, "", words("history-pick"))
    return Screen(text, None, keyboard(*in_rows(keys, 5)))


def _briefly(context: ScreenContext, seat: int) -> str:
    name = context.bare_name(seat)
    return (
        context.name(seat)
        if len(name) <= NAME_IN_HISTORY
        else name_in_text(f"{name[: NAME_IN_HISTORY - 1]}…")
    )


def _noted(context: ScreenContext, seat: int) -> str:
    return f" ({note})" if (note := context.note(seat)) else ""
