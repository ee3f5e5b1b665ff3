"""The one message that a player needs: the table from their seat, their rack, and what to do now."""

from dataclasses import dataclass, replace

from bot.chat.buttons import Key, Row, Surface, Verb, keyboard
from bot.chat.delivery.slots import Screen
from bot.chat.platform import Keyboard, Tone
from bot.chat.screens import house_rules
from bot.chat.screens.classic import rules as illustrated
from bot.chat.screens.classic.hint import hint_text
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.labels import face_label, tile_label, tile_labels
from bot.chat.screens.table import describe, fingerprint, fresh_fingerprint, recap, status, table_picture
from bot.chat.text import Line, bold, lines
from bot.core.computer import Advice
from bot.core.rules.classic.hand import Phase
from bot.core.rules.classic.moves import Act
from bot.core.rules.classic.sorting import Sort
from bot.core.rules.classic.view import SeatView
from bot.core.rules.tiles import Groups, Tile
from bot.core.tables.table import Presence
from bot.render.pictures import Rack, Shelf, Shelves, Source

MORE, LEAVE, RULES = "more", "leave", "rules-"
ABOUT_OKEY = "okey"
TILES_IN_A_ROW = 5
RECAP_LINES = 4
SOURCES = {Act.DRAW: Source.STOCK, Act.TAKE: Source.OFFER}


@dataclass(frozen=True, slots=True)
class Question:
    """A move that is asked about before it is made."""

    about: str
    act: Act
    yes: Verb
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Layout:
    """How one player has things laid out."""

    groups: Groups
    """Fourteen tiles."""
    spare: Tile | None
    sort: Sort
    page: str = ""
    question: Question | None = None
    advice: Advice | None = None
    tips: bool = False
    timed_out: bool = False
    """A computer played their last turn, or is playing this one."""
    group_shut: bool = False


def rack(context: ScreenContext, view: SeatView, layout: Layout, turn: tuple[int, int] | None) -> Screen:
    """`turn` is given when it is this player's to play."""
    if layout.page in (MORE, LEAVE):
        return _more(context, view, layout.page)
    if layout.page.startswith(RULES):
        page = illustrated.page_number(layout.page.removeprefix(RULES))
        turners = illustrated.page_keys(context.words, page, Verb.PAGE, RULES)
        buttons = _keyboard(context, view, turners, [Key(context.words("key-back"), Verb.PAGE)])
        return replace(illustrated.rules(context.words, page), buttons=buttons)

    table, words, mine = view.table, context.words, turn is not None
    own_last = max(
        (at for at, event in enumerate(table.events) if event.seat == view.seat and event.act is Act.DISCARD),
        default=-1,
    )
    since = table.events[max(0, own_last + (not layout.timed_out)) :]
    others = [
        event for event in since if event.seat != view.seat or layout.timed_out or event.act is Act.SHOW
    ]
    text = lines(
        bold(_headline(context, view, layout, mine)),
        words("timed-out") if layout.timed_out else None,
        *recap(context, table, others)[-RECAP_LINES:],
        status(context, table),
        words("group-shut") if layout.group_shut else None,
        hint_text(words, view, layout.advice)
        if layout.advice
        else _tip(context, view, mine)
        if layout.tips
        else None,
        fresh_fingerprint(context, table),
    )

    hinted = layout.advice.move if layout.advice else None
    source = SOURCES.get(hinted.act) if hinted else None
    picture = table_picture(
        context, table, Rack(layout.groups, layout.spare, hinted.tile if hinted else None), source
    )
    shelves = (*layout.groups, (layout.spare,)) if layout.spare is not None else layout.groups
    alt = f"{words('alt-rack', tiles=tile_labels(shelves, table.indicator))} {describe(context, table)}"

    tiles = [
        Key(tile_label(tile, table.indicator), Verb.DISCARD, tile.name) for group in shelves for tile in group
    ]
    rows = [tiles[at : at + TILES_IN_A_ROW] for at in range(0, len(tiles), TILES_IN_A_ROW)]
    buttons = _keyboard(context, view, _moves(context, view, mine), *rows, _tools(context, layout))
    return Screen(text, picture, buttons, alt, turn)


def _headline(context: ScreenContext, view: SeatView, layout: Layout, mine: bool) -> str:
    table, words = view.table, context.words
    if context.paused and not mine:
        return words("paused-rack")
    if context.occupants[view.seat].presence is Presence.AWAY:
        return words("on-autopilot")
    if not mine:
        return words("turn-of", name=context.name(table.mover))

    finish = view.finish()
    points = table.options.finish_points(finish, table.indicator) if finish else 0
    if layout.question:
        return words(
            f"ask-{layout.question.about}", points=points or table.options.showing_points(table.indicator)
        )
    offer = "" if table.offer is None else tile_label(table.offer, table.indicator)
    if table.phase is Phase.DISCARD:
        task = "finish" if finish else "first" if table.turn == 0 else "discard"
    else:
        task = table.phase.value
    todo = words(f"do-{task}", tile=offer, points=points)
    return f"{todo} {words('time-left', seconds=context.allowance)}" if context.allowance else todo


def _moves(context: ScreenContext, view: SeatView, mine: bool) -> Row:
    """The top row. Finish has the last third, where no Draw or Take was, out of a doubled tap's way."""
    table, words = view.table, context.words
    reminder = Key(words("key-okey-is", tile=face_label(table.okey)), Verb.PROMPT, ABOUT_OKEY)
    show = Key(words("key-show"), Verb.SHOW, tone=Tone.SUCCESS) if view.may_show else reminder
    if not mine:
        resting = context.paused or context.occupants[view.seat].presence is Presence.AWAY
        prompt = (
            Key(words("key-im-back"), Verb.PROMPT, tone=Tone.PRIMARY)
            if resting
            else Key(words("key-wait"), Verb.PROMPT)
        )
        return [prompt, show]
    if table.offer is not None and table.phase is Phase.TAKE:
        take = words("key-take", tile=tile_label(table.offer, table.indicator))
        return [
            Key(words("key-draw"), Verb.DRAW, tone=Tone.PRIMARY),
            Key(take, Verb.TAKE, tone=Tone.PRIMARY),
            show,
        ]

    first = (
        Key(words("key-pass"), Verb.PASS)
        if table.phase is Phase.LAST_CHANCE
        else Key(words("key-pick"), Verb.PROMPT)
    )
    if finish := view.finish():
        label = words("key-finish", points=table.options.finish_points(finish, table.indicator))
        return [first, show, Key(label, Verb.FINISH, tone=Tone.SUCCESS)]
    return [first, show]


def _tools(context: ScreenContext, layout: Layout) -> Row:
    """The bottom row. A question goes here, far from the button that raised it."""
    words = context.words
    if question := layout.question:
        yes = Key(words(f"key-yes-{question.act}"), question.yes, question.detail, Tone.DANGER)
        return [yes, Key(words("key-no"), Verb.NEVER_MIND)]
    sorts = list(Sort)
    following = sorts[(sorts.index(layout.sort) + 1) % len(sorts)]
    return [
        Key(words("key-sort"), Verb.SORT, following),
        Key(words("key-hint"), Verb.HINT) if context.rules.hints else None,
        Key(words("key-more"), Verb.PAGE, MORE),
    ]


def _tip(context: ScreenContext, view: SeatView, mine: bool) -> Line:
    if view.may_show:
        return context.words("tip-show")
    if mine and view.table.turn < len(context.occupants):
        return context.words("tip-discard" if view.table.phase is Phase.DISCARD else "tip-take")
    topics = ["goal", "okey", "sort", "false-okey", "pairs", *["hint"] * context.rules.hints]
    return context.words(f"tip-{topics[view.table.turn // len(context.occupants) % len(topics)]}")


def _more(context: ScreenContext, view: SeatView, page: str) -> Screen:
    table, words = view.table, context.words
    shelves = tuple(Shelf(context.plate(seat), (table.piles[seat],)) for seat in context.seats)
    picture = Shelves(words("discards-title"), table.indicator, shelves)
    alt = "; ".join(
        f"{context.name(seat)}: {tile_labels([table.piles[seat][-12:]], table.indicator)}"
        for seat in context.seats
    )
    if page == LEAVE:
        yes = Key(words("key-yes-leave"), Verb.LEAVE_SURE, tone=Tone.DANGER)
        text = lines(bold(words("ask-leave-solo" if context.solo else "ask-leave")))
        return Screen(text, picture, _keyboard(context, view, [yes, Key(words("key-no"), Verb.PAGE)]), alt)

    taken = [event for event in table.events if event.act is Act.TAKE][-8:]
    text = lines(
        bold(words("discards-title")),
        *recap(context, table, taken),
        " · ".join(house_rules.phrases(words, context.rules, clock=not context.solo)),
        fingerprint(context, table),
    )
    keys = [Key(words("key-rules"), Verb.PAGE, f"{RULES}0"), Key(words("key-leave"), Verb.PAGE, LEAVE)]
    back = [Key(words("key-back"), Verb.PAGE, tone=Tone.PRIMARY)]
    return Screen(text, picture, _keyboard(context, view, keys, back), alt)


def _keyboard(context: ScreenContext, view: SeatView, *rows: Row) -> Keyboard:
    return keyboard(*rows, on=Surface.RACK, table=context.table, hand=view.table.number, turn=view.table.turn)
