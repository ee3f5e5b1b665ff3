"""The one message that a player needs: the table from their seat, their rack, and what to do now."""

from collections import Counter
from itertools import chain

from bot.chat.buttons import Key, Row, Verb, in_rows
from bot.chat.delivery.slots import Screen
from bot.chat.platform import Tone
from bot.chat.screens import parts
from bot.chat.screens import rack as frame
from bot.chat.screens.classic.table import recap, status, table_picture
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.labels import tile_label, tile_labels
from bot.chat.screens.parts import key
from bot.chat.screens.rack import Question, RackState
from bot.chat.text import Line, bold, lines
from bot.core.rules.classic import sorting
from bot.core.rules.classic.hand import Phase
from bot.core.rules.classic.moves import Act
from bot.core.rules.classic.view import SeatView
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import RACK_SIZE, Groups, Tile, without
from bot.people.wording.classic import hint_text
from bot.render.pictures import Rack, Source

TILES_IN_A_ROW = 5
RECAP_LINES = 4
SOURCES = {Act.DRAW: Source.STOCK, Act.TAKE: Source.OFFER}


def arrange(view: SeatView, sort: Sort, before: Groups) -> Groups:
    """Fourteen tiles. They keep their places while a fifteenth is held, so taking one moves no button."""
    tiles, indicator = view.rack, view.table.indicator
    if len(tiles) > RACK_SIZE:
        # The starter took nothing: let a loose tile stand apart, not one out of a meld.
        spare = sorting.arrange(tiles, indicator, Sort.MELDS)[-1][-1] if view.table.turn == 0 else tiles[-1]
        tiles = without(tiles, spare)
    if sort is not Sort.KEPT and Counter(chain(*before)) == Counter(tiles):
        return before
    return sorting.arrange(tiles, indicator, sort, before)


def rack(context: ScreenContext, view: SeatView, state: RackState) -> Screen:
    table, words = view.table, context.words
    groups, spare = _laid_out(view, state)
    text = lines(
        bold(_headline(context, view, state)),
        *frame.notices(context, table, state),
        *_since_own_turn(context, view),
        *parts.remarks(context),
        status(context, table),
        *(
            [hint_text(words, view, state.advice, tile_label)]
            if state.advice
            else _tips(context, view, state)
        ),
        parts.fresh_fingerprint(context, table),
    )

    hinted = state.advice.move if state.advice else None
    source = SOURCES.get(hinted.act) if hinted else None
    picture = table_picture(context, table, Rack(groups, spare, hinted.tile if hinted else None), source)
    shown = groups if spare is None else (*groups, (spare,))
    in_words = words("alt-rack", tiles=tile_labels(shown, table.indicator))
    alt = f"{in_words} {parts.describe_table(context, table)}"

    tiles = [Key(tile_label(tile, table.indicator), Verb.DISCARD, tile.name) for tile in chain(*shown)]
    # Talk holds the fifteenth tile's place, so that the rows keep their widths.
    rows = in_rows(tiles + [frame.talk_key(context)] * (spare is None), TILES_IN_A_ROW)
    question = state.question
    last = (
        frame.answers(context, question, _yes(context, view, question))
        if question
        else frame.tools(context, state.sort)
    )
    buttons = context.keyboard(
        _moves(context, view, state.mine), *rows, last, hand=table.number, turn=table.turn
    )
    return Screen(text, picture, buttons, alt)


def more_keys(context: ScreenContext) -> Row:
    return []


def can_finish(view: SeatView) -> bool:
    return view.finish() is not None


def _laid_out(view: SeatView, state: RackState) -> tuple[Groups, Tile | None]:
    if len(view.rack) == RACK_SIZE:
        return state.groups, None
    if state.sort is not Sort.KEPT and (finish := view.finish()):
        return finish.groups, finish.aside
    return state.groups, next(iter(Counter(view.rack) - Counter(chain(*state.groups))))


def _since_own_turn(context: ScreenContext, view: SeatView) -> list[Line]:
    """From the player's last turn that they played themselves, so one played for them is told too."""
    turns = range(view.table.turn - 1, -1, -1)
    seats, mover = len(context.occupants), view.table.mover
    own = next((turn for turn in turns if (mover - view.table.turn + turn) % seats == view.seat), -1)
    first = own if own in context.covered else own + 1
    return recap(
        context,
        view.table,
        lambda turn, event: (
            turn >= first and (event.seat != view.seat or turn in context.covered or event.act is Act.SHOW)
        ),
    )[-RECAP_LINES:]


def _headline(context: ScreenContext, view: SeatView, state: RackState) -> str:
    table, words = view.table, context.words
    if not state.mine:
        return frame.waiting_headline(context, table)
    finish = view.finish()
    points = table.options.finish_points(finish, table.indicator) if finish else 0
    if question := state.question:
        showing = table.options.showing_points(table.indicator)
        return words(f"ask-{question.about}", points=showing if question.about == "forfeit-show" else points)
    if table.phase is Phase.DISCARD:
        task = "finish" if finish else "first" if table.turn == 0 else "discard"
    else:
        task = table.phase.value
    return frame.with_time(context, words(f"do-{task}", tile=_label(view, table.offer), points=points))


def _moves(context: ScreenContext, view: SeatView, mine: bool) -> Row:
    """The top row. It always has three keys, and none lands under the finger that caused it."""
    table, words = view.table, context.words
    stock, reminder = frame.stock_key(context, table), frame.okey_key(context, table)
    show = key(context, "show", Verb.SHOW, tone=Tone.SUCCESS) if view.may_show else reminder
    if not mine:
        return [frame.waiting_key(context), stock, show]
    if table.phase is Phase.TAKE:
        take = Key(words("key-take", tile=_label(view, table.offer)), Verb.TAKE, tone=Tone.PRIMARY)
        return [key(context, "draw", Verb.DRAW, tone=Tone.PRIMARY), take, show]
    first = (
        key(context, "pass", Verb.PASS)
        if table.phase is Phase.LAST_CHANCE
        else key(context, "pick", Verb.PROMPT)
    )
    if finish := view.finish():
        label = words("key-finish", points=table.options.finish_points(finish, table.indicator))
        return [first, show, Key(label, Verb.FINISH, tone=Tone.SUCCESS)]
    return [first, stock, show]


def _yes(context: ScreenContext, view: SeatView, question: Question) -> str:
    tile = Tile[question.detail] if question.yes is Verb.DISCARD_SURE else view.table.offer
    act = question.yes.name.removesuffix("_SURE").lower()
    return context.words(f"key-yes-{act}", tile=_label(view, tile))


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


def _label(view: SeatView, tile: Tile | None) -> str:
    return "" if tile is None else tile_label(tile, view.table.indicator)
