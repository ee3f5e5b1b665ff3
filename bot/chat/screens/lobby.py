"""A table before the deal, and one that a reader is no longer playing at."""

from collections.abc import Sequence

from bot.chat.buttons import Key, Row, Surface, Verb, keyboard
from bot.chat.names import TEAMS
from bot.chat.platform import Button, Links, Tone
from bot.chat.screens import house_rules
from bot.chat.screens.outlook import Outlook
from bot.chat.slots import Screen
from bot.chat.text import Line, Span, bold, code, lines
from bot.chat.words import Words
from bot.core.tables.table import Closure
from bot.render.pictures import Lobby

SETTINGS, START_ANYWAY = "settings", "start-anyway"
MOST_ROWS = 5


def group_lobby(outlook: Outlook, page: str, links: Links) -> Screen:
    words = outlook.words
    if page == SETTINGS:
        done = Key(words("key-done"), Verb.PAGE, tone=Tone.SUCCESS)
        keys = house_rules.keys(words, outlook.rules, done)
        return _screen(outlook, "lobby-title", [house_rules.explanation(words, outlook.rules)], *keys)
    waiting = _waiting(outlook)
    if page == START_ANYWAY and waiting:
        return _start_anyway(outlook)

    other = "en" if words.language == "tr" else "tr"
    text = [
        *_seat_list(outlook),
        "",
        words("lobby-waiting", names=waiting) if waiting else words("lobby-invite"),
    ]
    return _screen(
        outlook,
        "lobby-title",
        text,
        [*_join_keys(outlook), Key(words("key-leave"), Verb.LEAVE)],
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


def private_lobby(outlook: Outlook, page: str, invitation: str | None, *, whispered: bool) -> Screen:
    words = outlook.words
    assert outlook.me is not None
    host = outlook.occupants[outlook.me].host
    if host and page == START_ANYWAY and _waiting(outlook):
        return _start_anyway(outlook)
    text = [*_seat_list(outlook), "", words("lobby-you-host" if host else "lobby-you-wait")]
    if whispered:
        text.append(words("dms-closed"))
    if invitation:
        command = f"/okey {words('word-join')} {invitation[:4]}-{invitation[4:]}"
        text += ["", (Span(words("lobby-code") + "\n"), code(command))]
    sides = outlook.rules.options.partners
    return _screen(
        outlook,
        "lobby-title",
        text,
        [Key(words("key-start"), Verb.START, tone=Tone.PRIMARY) if host else None],
        [key for key in _join_keys(outlook) if sides and key.detail != str(outlook.me % 2)],
        [Key(words("key-invite"), Verb.INVITE) if host else None, Key(words("key-leave"), Verb.LEAVE)],
    )


def closed_lobby(outlook: Outlook) -> Screen:
    words, reason = outlook.words, outlook.closure or Closure.STOPPED
    again = Key(words("key-new-table"), Verb.NEW_TABLE) if outlook.me is None else None
    return _screen(
        outlook, "closed-title", [bold(words("closed-title")), words(f"lobby-closed-{reason}")], [again]
    )


def stepped_away(outlook: Outlook, why: str) -> Screen:
    """For someone who left, or whose game is parked. It shows no tile and no score, so it stays as it is."""
    words, title = outlook.words, outlook.words(f"{why}-title")
    picture = Lobby(
        title,
        tuple(map(outlook.plate, outlook.seats)),
        house_rules.phrases(words, outlook.rules, clock=False),
    )
    way_back = Key(words(f"key-{why}"), Verb.JOIN, tone=Tone.PRIMARY)
    buttons = keyboard([way_back], on=Surface.RACK, table=outlook.table)
    return Screen(lines(bold(title), words(f"{why}-text")), picture, buttons, _describe(outlook))


def which_to_stop(words: Words, tables: Sequence[Outlook]) -> Screen:
    rows = [f"{number}. {', '.join(map(table.name, table.seats))}" for number, table in enumerate(tables, 1)]
    buttons = tuple(
        keyboard(
            [Key(words("key-stop-table", number=number), Verb.STOP, tone=Tone.DANGER)], table=table.table
        )[0]
        for number, table in enumerate(tables[:MOST_ROWS], 1)
    )
    return Screen(lines(bold(words("ask-which-table")), *rows), None, buttons)


def broken(words: Words) -> Screen:
    return Screen(lines(words("table-broken")))


def _describe(outlook: Outlook) -> str:
    return outlook.words("alt-lobby", names=", ".join(map(outlook.name, outlook.seats)))


def _start_anyway(outlook: Outlook) -> Screen:
    words = outlook.words
    return _screen(
        outlook,
        "lobby-title",
        [*_seat_list(outlook), "", bold(words("ask-start-anyway", names=_waiting(outlook)))],
        [
            Key(words("key-no-wait"), Verb.PAGE),
            Key(words("key-yes-start"), Verb.START_SURE, tone=Tone.DANGER),
        ],
    )


def _screen(outlook: Outlook, title: str, text: list[Line], *rows: Row) -> Screen:
    words = outlook.words
    picture = Lobby(
        words(title), tuple(map(outlook.plate, outlook.seats)), house_rules.phrases(words, outlook.rules)
    )
    surface = Surface.BOARD if outlook.me is None else Surface.RACK
    return Screen(lines(*text), picture, keyboard(*rows, on=surface, table=outlook.table), _describe(outlook))


def _seat_list(outlook: Outlook) -> list[Line]:
    options = outlook.rules.options
    rows: list[Line] = [
        bold(outlook.words("lobby-title")),
        " · ".join(house_rules.phrases(outlook.words, outlook.rules)),
        "",
    ]
    for seat, occupant in enumerate(outlook.occupants):
        mark = TEAMS[options.side_of(seat)] if options.partners else f"{seat + 1}."
        badges = " 👑" * occupant.host + f" ⏳ {outlook.words('note-waiting')}" * occupant.waiting
        rows.append(f"{mark} {outlook.name(seat)}{badges}")
    return rows


def _join_keys(outlook: Outlook) -> list[Key]:
    join = outlook.words("key-join")
    if not outlook.rules.options.partners:
        return [Key(join, Verb.JOIN, tone=Tone.SUCCESS)]
    return [Key(f"{join} {team}", Verb.JOIN, str(side), Tone.SUCCESS) for side, team in enumerate(TEAMS)]


def _waiting(outlook: Outlook) -> str:
    return ", ".join(
        outlook.name(seat) for seat, occupant in enumerate(outlook.occupants) if occupant.waiting
    )
