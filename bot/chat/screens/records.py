"""Statistics, leaderboards and matches that are over."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.chat.buttons import Key, Surface, Verb, keyboard
from bot.chat.delivery.slots import Screen
from bot.chat.platform import Tone
from bot.chat.screens import house_rules
from bot.chat.screens.context import Occupant, ScreenContext
from bot.chat.screens.labels import name_in_text, tile_labels
from bot.chat.screens.results import secret, verdict
from bot.chat.text import Line, bold, lines
from bot.core.rules.classic.solver import Kind
from bot.core.rules.classic.view import PublicView
from bot.core.rules.tiles import Groups
from bot.core.store.archive import Career, Leader, PastMatch
from bot.core.tables.formats import load_rules
from bot.core.tables.results import HAND_PLAYED, HAND_WON, WITH_OKEY
from bot.core.tables.table import Closure
from bot.people.translator import Translator
from bot.render.pictures import Plate, Ranked, Ranking, ScoreSheet, SheetRow, Shelf, Shelves

THIS_MONTH = "month"
HANDS_ON_A_SHEET = 10


@dataclass(frozen=True, slots=True)
class PastHand:
    view: PublicView
    racks: tuple[Groups, ...]


def statistics(words: Translator, name: str, career: Career) -> Screen:
    feats = career.feats
    text = lines(
        bold(f"📊 {name_in_text(name)}"),
        words("stats-matches", won=career.wins, played=career.matches),
        words("stats-hands", won=feats.get(HAND_WON, 0), played=feats.get(HAND_PLAYED, 0)),
        words("stats-finishes", okey=feats.get(WITH_OKEY, 0), pairs=feats.get(Kind.PAIRS, 0)),
        words("stats-streak", now=career.streak, best=career.best_streak),
        words("stats-unrated") if career.rating is None else words("stats-rating", rating=str(career.rating)),
    )
    return Screen(text)


def leaderboard(words: Translator, leaders: Sequence[Leader], *, monthly: bool) -> Screen:
    title, period = words("top-title"), words("top-month" if monthly else "top-all-time")
    rows = tuple(
        Ranked(
            place,
            Plate(leader.name, words("player-number", number=place), lit=place == 1),
            (str(leader.wins), str(leader.matches), "–" if leader.rating is None else str(leader.rating)),
        )
        for place, leader in enumerate(leaders, 1)
    )
    headings = words("heading-won"), words("heading-matches"), words("heading-rating")
    alt = "; ".join(f"{row.place}. {name_in_text(row.plate.name)} {' / '.join(row.figures)}" for row in rows)
    keys = [
        Key("✓ " * (not monthly) + words("top-all-time"), Verb.TOP),
        Key("✓ " * monthly + words("top-month"), Verb.TOP, THIS_MONTH),
    ]
    heading = bold(f"🏆 {title} · {period}")
    if not rows:
        return Screen(lines(heading, words("top-empty")), None, keyboard(keys))
    return Screen(
        lines(heading), Ranking(title, period, headings, rows), keyboard(keys, on=Surface.ILLUSTRATED), alt
    )


def history(words: Translator, player: int, matches: Sequence[PastMatch]) -> Screen:
    if not matches:
        return Screen(lines(words("history-empty")))
    rows: list[Line] = []
    for number, match in enumerate(matches, 1):
        context = looking_back(words, match, player)
        assert context.me is not None
        seat = match.result.seats[context.me]
        place = words("history-place", place=seat.place) if seat.place else words("history-called-off")
        company = ", ".join(map(context.name, context.seats[1:]))
        rows.append(f"{number}. {_date(match)} · {'🏆 ' * (seat.place == 1)}{place} · {company}")
    keys = [Key(str(number), Verb.SHEET, match.result.id) for number, match in enumerate(matches, 1)]
    text = lines(bold(words("history-title")), *rows, "", words("history-pick"))
    return Screen(text, None, keyboard(keys[:5], keys[5:]))


def score_sheet(context: ScreenContext, match: PastMatch, hands: Sequence[PublicView], near: int) -> Screen:
    """The sheet's page that holds hand number `near`."""
    words, id, seats = context.words, context.table, context.seats
    first = max(0, min(near, len(hands)) - 1) // HANDS_ON_A_SHEET * HANDS_ON_A_SHEET
    shown = hands[first : first + HANDS_ON_A_SHEET]
    rows = tuple(
        SheetRow(
            str(hand.number),
            tuple(hand.scores[seat] for seat in seats),
            tuple(
                column for column, seat in enumerate(seats) if hand.outcome and hand.outcome.winner == seat
            ),
        )
        for hand in shown
    )
    picture = ScoreSheet(words("sheet-title"), _date(match), tuple(map(context.plate, seats)), rows)
    text = lines(
        bold(f"{words('sheet-title')} · {_date(match)}"),
        " · ".join(house_rules.phrases(words, context.rules, clock=False)),
        " · ".join(f"{context.name(seat)} {match.result.seats[seat].score}" for seat in seats),
        words("sheet-pick"),
    )
    keys = [Key(str(hand.number), Verb.PAST_HAND, f"{id}.{hand.number}") for hand in shown]
    turners = [
        Key("◀", Verb.SHEET, f"{id}.{first}") if first else None,
        Key(words("key-all-matches"), Verb.HISTORY),
        Key("▶", Verb.SHEET, f"{id}.{shown[-1].number + 1}")
        if first + HANDS_ON_A_SHEET < len(hands)
        else None,
    ]
    alt = "; ".join(f"{row.label}: {' '.join(map(str, row.scores))}" for row in rows)
    return Screen(text, picture, keyboard(keys[:5], keys[5:], turners, on=Surface.ILLUSTRATED), alt)


def final_racks(context: ScreenContext, hand: PastHand) -> Screen:
    words, view = context.words, hand.view
    assert view.outcome
    title = words("racks-title", hand=view.number)
    shelves = tuple(
        Shelf(context.plate(seat, score=view.scores[seat], lit=seat == view.outcome.winner), hand.racks[seat])
        for seat in context.seats
    )
    alt = "; ".join(
        f"{context.name(seat)}: {tile_labels(hand.racks[seat], view.indicator)}" for seat in context.seats
    )
    back = Key(words("key-back"), Verb.SHEET, f"{context.table}.{view.number}")
    text = lines(title, *verdict(context, view), "", secret(context, view))
    return Screen(
        text, Shelves(title, view.indicator, shelves), keyboard([back], on=Surface.ILLUSTRATED), alt
    )


def ask_to_forget(words: Translator) -> Screen:
    yes = Key(words("key-yes-forget"), Verb.FORGET_SURE, tone=Tone.DANGER)
    return Screen(lines(words("ask-forget")), None, keyboard([yes, Key(words("key-no"), Verb.NEVER_MIND)]))


def looking_back(words: Translator, match: PastMatch, player: int) -> ScreenContext:
    result = match.result
    occupants = tuple(
        Occupant((words("former-player") if name is None else name) if seat.human else None)
        for seat, name in zip(result.seats, match.names, strict=True)
    )
    places = tuple(seat.place for seat in result.seats)
    rules, closure = load_rules(result.rules), Closure(result.closure)
    return ScreenContext(
        words, result.id, rules, occupants, match.seat_of(player), closure=closure, places=places
    )


def _date(match: PastMatch) -> str:
    return f"{datetime.fromtimestamp(match.result.ended_at, UTC):%d.%m.%Y}"
