"""A table before the deal, and one that a reader is no longer playing at."""

from collections.abc import Sequence

from bot.chat.buttons import Key, Row, Surface, Verb, keyboard
from bot.chat.delivery.slots import Screen
from bot.chat.platform import Button, Links, Tone
from bot.chat.screens import house_rules
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.labels import TEAMS
from bot.chat.text import Line, Span, bold, code, lines
from bot.core.tables.table import Closure
from bot.people.translator import Translator
from bot.render.pictures import Lobby

SETTINGS, START_ANYWAY = "settings", "start-anyway"
MOST_ROWS = 5


def group_lobby(context: ScreenContext, page: str, links: Links) -> Screen:
    words = context.words
    if page.startswith(SETTINGS):
        done = Key(words("key-done"), Verb.PAGE, tone=Tone.SUCCESS)
        keys = house_rules.keys(words, context.rules, done, page=page)
        return _screen(
            context, "lobby-title", [house_rules.explanation(words, context.rules, page=page)], *keys
        )
    waiting = _waiting(context)
    if page == START_ANYWAY and waiting:
        return _start_anyway(context)

    other = "en" if words.language == "tr" else "tr"
    text = [
        *_seat_list(context),
        "",
        words("lobby-waiting", names=waiting) if waiting else words("lobby-invite"),
    ]
    return _screen(
        context,
        "lobby-title",
        text,
        [*_join_keys(context), Key(words("key-leave"), Verb.LEAVE)],
        [
            Key(words("key-start"), Verb.START, tone=Tone.PRIMARY),
            Key(words("key-settings"), Verb.PAGE, SETTINGS),
        ],
        [
            Key(words("key-invite"), Verb.INVITE),
            Key(f"🌐 {words(f'choice-language-{other}')}", Verb.LANGUAGE, other),
        ],
        [Button(words("key-open-chat"), url=links.private) if waiting and links.private else None],
    )


def private_lobby(context: ScreenContext, page: str, invitation: str | None, *, whispered: bool) -> Screen:
    words = context.words
    assert context.me is not None
    host = context.occupants[context.me].host
    if host and page == START_ANYWAY and _waiting(context):
        return _start_anyway(context)
    text = [*_seat_list(context), "", words("lobby-you-host" if host else "lobby-you-wait")]
    if whispered:
        text.append(words("dms-closed"))
    if invitation:
        command = f"/okey {words('word-join')} {invitation[:4]}-{invitation[4:]}"
        text += ["", (Span(words("lobby-code") + "\n"), code(command))]
    sides = context.rules.options.partners
    return _screen(
        context,
        "lobby-title",
        text,
        [Key(words("key-start"), Verb.START, tone=Tone.PRIMARY) if host else None],
        [key for key in _join_keys(context) if sides and key.detail != str(context.me % 2)],
        [Key(words("key-invite"), Verb.INVITE) if host else None, Key(words("key-leave"), Verb.LEAVE)],
    )


def closed_lobby(context: ScreenContext) -> Screen:
    words, reason = context.words, context.closure or Closure.STOPPED
    again = Key(words("key-new-table"), Verb.NEW_TABLE) if context.me is None else None
    return _screen(
        context, "closed-title", [bold(words("closed-title")), words(f"lobby-closed-{reason}")], [again]
    )


def stepped_away(context: ScreenContext, why: str) -> Screen:
    """For someone who left, or whose game is parked. It shows no tile and no score, so it stays as it is."""
    words, title = context.words, context.words(f"{why}-title")
    picture = Lobby(
        title,
        tuple(map(context.plate, context.seats)),
        house_rules.phrases(words, context.rules, clock=False),
    )
    way_back = Key(words(f"key-{why}"), Verb.JOIN, tone=Tone.PRIMARY)
    buttons = keyboard([way_back], on=Surface.RACK, table=context.table)
    return Screen(lines(bold(title), words(f"{why}-text")), picture, buttons, _describe(context))


def which_to_stop(words: Translator, tables: Sequence[ScreenContext]) -> Screen:
    rows = [f"{number}. {', '.join(map(table.name, table.seats))}" for number, table in enumerate(tables, 1)]
    buttons = tuple(
        keyboard(
            [Key(words("key-stop-table", number=number), Verb.STOP, tone=Tone.DANGER)], table=table.table
        )[0]
        for number, table in enumerate(tables[:MOST_ROWS], 1)
    )
    return Screen(lines(bold(words("ask-which-table")), *rows), None, buttons)


def broken(words: Translator) -> Screen:
    return Screen(lines(words("table-broken")))


def _describe(context: ScreenContext) -> str:
    return context.words("alt-lobby", names=", ".join(map(context.name, context.seats)))


def _start_anyway(context: ScreenContext) -> Screen:
    words = context.words
    return _screen(
        context,
        "lobby-title",
        [*_seat_list(context), "", bold(words("ask-start-anyway", names=_waiting(context)))],
        [
            Key(words("key-no-wait"), Verb.PAGE),
            Key(words("key-yes-start"), Verb.START_SURE, tone=Tone.DANGER),
        ],
    )


def _screen(context: ScreenContext, title: str, text: list[Line], *rows: Row) -> Screen:
    words = context.words
    picture = Lobby(
        words(title), tuple(map(context.plate, context.seats)), house_rules.phrases(words, context.rules)
    )
    surface = Surface.BOARD if context.me is None else Surface.RACK
    return Screen(lines(*text), picture, keyboard(*rows, on=surface, table=context.table), _describe(context))


def _seat_list(context: ScreenContext) -> list[Line]:
    options = context.rules.options
    rows: list[Line] = [
        bold(context.words("lobby-title")),
        " · ".join(house_rules.phrases(context.words, context.rules)),
        "",
    ]
    for seat, occupant in enumerate(context.occupants):
        mark = TEAMS[options.side_of(seat)] if options.partners else f"{seat + 1}."
        badges = " 👑" * occupant.host + f" ⏳ {context.words('note-waiting')}" * occupant.waiting
        rows.append(f"{mark} {context.name(seat)}{badges}")
    return rows


def _join_keys(context: ScreenContext) -> list[Key]:
    join = context.words("key-join")
    if not context.rules.options.partners:
        return [Key(join, Verb.JOIN, tone=Tone.SUCCESS)]
    return [Key(f"{join} {team}", Verb.JOIN, str(side), Tone.SUCCESS) for side, team in enumerate(TEAMS)]


def _waiting(context: ScreenContext) -> str:
    return ", ".join(
        context.name(seat) for seat, occupant in enumerate(context.occupants) if occupant.waiting
    )
