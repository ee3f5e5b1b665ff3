"""Hands that are over: the score sheet, everybody's racks, and the proof of the deal."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.chat.buttons import Key, MessageKind, Row, Verb, in_rows, keyboard
from bot.chat.delivery.slots import Screen
from bot.chat.screens import parts
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.games import screens_of
from bot.chat.screens.labels import tile_labels
from bot.chat.text import bold, code, lines
from bot.core.rules.records import write_record
from bot.core.tables.formats import FinishedHand
from bot.people.wording.house_rules import phrases
from bot.render.pictures import ScoreSheet, SheetRow, Shelf, Shelves

HANDS_ON_A_SHEET = 10
RECORD_PART = 1850
"""UTF-16 units, which with a heading stay within Discord's 2,000."""


def score_sheet(
    context: ScreenContext, hands: Sequence[FinishedHand], near: int, *, from_history: bool
) -> Screen:
    """The sheet's page that holds hand number `near`."""
    words, id, seats = context.words, context.table, context.seats
    first = max(0, min(near, len(hands)) - 1) // HANDS_ON_A_SHEET * HANDS_ON_A_SHEET
    views = [hand.match.public_view() for hand in hands[first : first + HANDS_ON_A_SHEET]]
    rows = []
    for view in views:
        winner = screens_of(context).hand_story(context, view).winner
        winners = () if winner is None else (seats.index(winner),)
        rows.append(SheetRow(str(view.number), tuple(view.scores[seat] for seat in seats), winners))
    game = words(f"game-{context.rules.options.game}")
    picture = ScoreSheet(words("sheet-title"), game, tuple(map(context.plate, seats)), tuple(rows))
    text = lines(
        bold(words("sheet-title")),
        " · ".join(phrases(words, context.rules, clock=False)),
        parts.scores(context, hands[-1].match.public_view()),
        words("sheet-pick"),
    )
    keys = [Key(str(view.number), Verb.PAST_HAND, f"{id}.{view.number}") for view in views]
    following = first + HANDS_ON_A_SHEET + 1
    turners = [
        Key("◀", Verb.SHEET, f"{id}.{first}") if first else None,
        Key(words("key-all-matches"), Verb.HISTORY) if from_history else None,
        Key("▶", Verb.SHEET, f"{id}.{following}") if following <= len(hands) else None,
    ]
    alt = "; ".join(f"{row.label}: {' '.join(map(str, row.scores))}" for row in rows)
    return Screen(text, picture, keyboard(*in_rows(keys, 5), turners, on=MessageKind.ILLUSTRATED), alt)


def final_racks(context: ScreenContext, hand: FinishedHand) -> Screen:
    context, view = replace(context, covered=hand.covered), hand.match.public_view()
    screens = screens_of(context)
    story, racks = screens.hand_story(context, view), screens.final_racks(context, hand.match)
    title = context.words("racks-title", hand=view.number)
    shelves = tuple(
        Shelf(
            replace(
                context.plate(seat, score=view.scores[seat], lit=seat == story.winner), note=racks[seat][1]
            ),
            racks[seat][0],
        )
        for seat in context.seats
    )
    alt = "; ".join(
        f"{context.name(seat)}: {tile_labels(racks[seat][0], view.indicator)}" for seat in context.seats
    )
    nearness = [f"{context.name(seat)}: {racks[seat][1]}" for seat in context.seats if seat != story.winner]
    text = lines(title, *story.verdict, "", *nearness)
    buttons = keyboard(_other_pages(context, view.number, Verb.PAST_HAND), on=MessageKind.ILLUSTRATED)
    return Screen(text, Shelves(title, view.indicator, shelves), buttons, alt)


def proof(context: ScreenContext, hand: FinishedHand) -> Screen:
    words, view = context.words, hand.match.public_view()
    text = lines(
        bold(words("proof-title", hand=view.number)),
        words("proof-text"),
        code(f"okey verify {view.fingerprint} {view.proof}"),
    )
    return Screen(text, None, keyboard(_other_pages(context, view.number, Verb.PROOF)))


def record(context: ScreenContext, hand: FinishedHand) -> list[Screen]:
    """Every word around the record is a comment in it, so that whole messages can be copied."""
    names = [context.bare_name(seat) for seat in range(len(context.occupants))]
    pieces = [""]
    for line in write_record(hand.match, names).splitlines():
        if len(f"{pieces[-1]}{line}".encode("utf-16-le")) // 2 >= RECORD_PART:
            pieces.append("")
        pieces[-1] += f"\n{line}"
    heading = partial(context.words, "record-heading", hand=hand.match.number, parts=len(pieces))
    return [Screen(lines(code(f"# {heading(part=at)}{piece}"))) for at, piece in enumerate(pieces, 1)]


def _other_pages(context: ScreenContext, hand: int, own: Verb) -> Row:
    as_text = (
        None if context.me is None else parts.key(context, "record", Verb.RECORD, f"{context.table}.{hand}")
    )
    return [*(each for each in parts.looking_back(context, hand) if each.verb is not own), as_text]
