"""Hands that are over: the score sheet, everybody's racks, the proof of the deal, and the record."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.rules.game import Game
from bot.core.rules.records import write_record
from bot.people.wording.context import TableContext
from bot.people.wording.house_rules import phrases
from bot.play.pages.blocks import (
    Block,
    Cell,
    Code,
    File,
    Grid,
    Line,
    Offer,
    Page,
    Text,
    offer,
    page,
    row,
    turners,
)
from bot.play.pages.results import shelves, what_it_counted_for
from bot.play.pages.scores import (
    hand_name,
    looking_back,
    replay_offer,
    review_offer,
    short_name,
    sides,
    signed,
)
from bot.play.views.plates import plate
from bot.play.views.results import HandResult, hand_result
from bot.render.pictures import Plate, ScoreSheet, SheetRow

HANDS_ON_A_SHEET = 10


def score_sheet(context: TableContext, hands: Sequence[Game], latest: Game, *, with_history: bool) -> Page:
    """`hands` are those of one page of the sheet, and `latest` is the last of the match to have ended."""
    words, columns = context.words, sides(context)
    results, totals = [hand_result(context, hand) for hand in hands], [latest.score_of(s[0]) for s in columns]

    def drawn(result: HandResult) -> SheetRow:
        return SheetRow(
            words("sheet-unscored") if result.number is None else str(result.number),
            tuple(result.points(side[0]) for side in columns),
            tuple(result.scores[side[0]] for side in columns),
            tuple(at for at, side in enumerate(columns) if result.winner in side),
        )

    def line(result: HandResult, scored: SheetRow) -> Line:
        cells = tuple(
            Cell(signed(own), signed(total)) for own, total in zip(scored.points, scored.totals, strict=True)
        )
        opens = Offer(
            f"hand-{result.deal}", scored.label, "hand", {"match": context.table, "hand": result.deal}
        )
        return Line(scored.label, cells, offer=opens)

    def turn_to(number: int) -> Offer:
        return looking_back(context, number * HANDS_ON_A_SHEET + 1)[1]

    rows = tuple(map(drawn, results))
    names = tuple(" & ".join(short_name(context, seat) for seat in side) for side in columns)
    total = Line(words("sheet-total"), tuple(Cell(signed(score)) for score in totals), strong=True)
    plates = tuple(_side_plate(context, side, score) for side, score in zip(columns, totals, strict=True))
    lines = tuple(map(line, results, rows))
    return page(
        "sheet",
        words("sheet-title"),
        [
            " · ".join(phrases(words, context.rules, clock=False)),
            Grid(names, lines, total, pictured=True),
            *(what_it_counted_for(context) if context.closure else ()),
            words("sheet-legend"),
            words("sheet-pick"),
        ],
        *turners(
            words, (hands[0].number - 1) // HANDS_ON_A_SHEET, turn_to, more=hands[-1].number < latest.number
        ),
        offer(words, "all-matches", "history") if with_history else None,
        picture=ScoreSheet(words("sheet-title"), words(f"game-{context.rules.options.game}"), plates, rows),
        alt="; ".join((", ".join(names), *map(_in_words, (*lines, total)))),
    )


def past_hand(context: TableContext, match: Game) -> Page:
    words, result = context.words, hand_result(context, match)
    _, scores, proof = looking_back(context, result.deal)
    blocks: list[Block | str] = [
        Text(result.title, strong=True),
        *result.lines,
        *shelves(context, match, result),
    ]
    title = words("racks-title", hand=hand_name(words, result))
    again = review_offer(context, result.deal), replay_offer(context, result.deal)
    return page("hand", title, [*blocks, row(scores, proof, _record(context, result))], *again)


def proof(context: TableContext, match: Game) -> Page:
    words, result = context.words, hand_result(context, match)
    racks, scores, _ = looking_back(context, result.deal)
    title = words("proof-title", hand=hand_name(words, result))
    return page(
        "proof", title, [words("proof-text"), Code(result.proof)], racks, scores, _record(context, result)
    )


def record(context: TableContext, match: Game, *, on_web: bool) -> Page:
    words, result = context.words, hand_result(context, match)
    text = write_record(match, [context.bare_name(seat) for seat in range(len(context.occupants))])
    file = File(f"okey-{context.table}-{result.deal}.txt", text, words("key-save-file"))
    return page(
        "record",
        words("record-title", hand=hand_name(words, result)),
        [words("record-text"), file],
        # In the chat the file is a message of its own, and the racks are still above it.
        looking_back(context, result.deal)[0] if on_web else None,
        alt=words("record-not-sent"),
    )


def _in_words(line: Line) -> str:
    return f"{line.mark}: " + ", ".join(text + f" ({note})" * bool(note) for text, note in line.cells)


def _record(context: TableContext, result: HandResult) -> Offer:
    return offer(context.words, "record", match=context.table, hand=result.deal)


def _side_plate(context: TableContext, side: list[int], score: int) -> Plate:
    return replace(plate(context, side[0], score=score), name=" & ".join(map(context.bare_name, side)))
