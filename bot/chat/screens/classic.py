"""A classic player's one message: the table from their seat, their rack, and what to do now."""

from collections import Counter
from itertools import chain

from bot.chat.buttons import Key, Row, Verb, in_rows
from bot.chat.delivery.slots import Screen
from bot.chat.platform import Tone
from bot.chat.screens import felt, parts
from bot.chat.screens import rack as frame
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.labels import tile_label, tile_labels
from bot.chat.screens.parts import key
from bot.chat.screens.rack import RackState, move_key
from bot.chat.text import Line, bold, lines
from bot.core.rules.classic.hand import Phase
from bot.core.rules.classic.view import SeatView
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import RACK_SIZE, Groups, Tile
from bot.play.gestures import Act
from bot.render.pictures import Rack

TILES_IN_A_ROW = 5


def rack(context: ScreenContext, view: SeatView, state: RackState) -> Screen:
    table, board, hint = view.table, state.board, state.rack.hint
    groups, spare = _laid_out(view, state)
    text = lines(
        bold(frame.headline(context, state)),
        *frame.notices(context, table, state),
        *frame.recap(context, board),
        *parts.remarks(context),
        felt.status(context, board),
        *([hint.text] if hint else _tips(context, view, state)),
        parts.fresh_fingerprint(context, table),
    )

    hinted = hint.tiles[0] if hint and hint.zone == "discard" else None
    drawn = Rack(groups, spare, hinted, newest=state.rack.newest)
    picture = felt.classic_picture(context, board, board.offered and view.to_move, drawn, hint)
    shown = groups if spare is None else (*groups, (spare,))
    in_words = context.words("alt-rack", tiles=tile_labels(shown, table.indicator))
    alt = f"{in_words} {felt.in_words(context, board)}"

    tiles = [Key(tile_label(tile, table.indicator), Verb.DISCARD, tile.name) for tile in chain(*shown)]
    # Talk holds the fifteenth tile's place, so that the rows keep their widths.
    rows = in_rows(tiles + [frame.talk_key(context)] * (spare is None), TILES_IN_A_ROW)
    buttons = context.keyboard(
        _moves(context, view, state),
        *rows,
        frame.last_row(context, state),
        hand=table.number,
        turn=table.turn,
    )
    return Screen(text, picture, buttons, alt)


def _laid_out(view: SeatView, state: RackState) -> tuple[Groups, Tile | None]:
    if len(view.rack) == RACK_SIZE:
        return state.groups, None
    if state.sort is not Sort.KEPT and (finish := view.finish()):
        return finish.groups, finish.aside
    return state.groups, next(iter(Counter(view.rack) - Counter(chain(*state.groups))))


def _moves(context: ScreenContext, view: SeatView, state: RackState) -> Row:
    """The top row. It always has three keys, and none lands under the finger that caused it."""
    table, offers = view.table, state.rack
    stock = frame.stock_key(context, table)
    show = move_key(offers, Act.SHOW, Tone.SUCCESS) or frame.okey_key(context, table)
    if not state.mine:
        return [frame.waiting_key(context, table), stock, show]
    if draw := move_key(offers, Act.DRAW, Tone.PRIMARY):
        return [draw, move_key(offers, Act.TAKE, Tone.PRIMARY), show]
    first = move_key(offers, Act.PASS) or key(context, "pick", Verb.PROMPT)
    finish = move_key(offers, Act.FINISH, Tone.SUCCESS)
    return [first, show, finish] if finish else [first, stock, show]


def _tips(context: ScreenContext, view: SeatView, state: RackState) -> list[Line]:
    if not state.tips:
        return []
    round = view.table.turn // len(context.occupants)
    topics = ["goal", "okey", "sort", "false-okey", "pairs", *["hint"] * context.rules.hints]
    said = [topics[round % len(topics)]]
    if view.may_show:
        said.append("show")
    elif state.mine and round == 0:
        said.append("discard" if view.table.phase is Phase.DISCARD else "take")
    return [context.words(f"tip-{topic}") for topic in said]
