"""A table before the deal, and one that a reader is not playing at."""

from bot.chat.buttons import Key, Row, Verb
from bot.chat.delivery.slots import Screen
from bot.chat.platform import Button, Links, Tone
from bot.chat.screens import guide, house_rules
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.labels import TEAMS
from bot.chat.screens.parts import key
from bot.chat.screens.table import queue
from bot.chat.text import Line, Span, bold, code, lines
from bot.core.tables.table import Closure
from bot.people.web_links import invitation_url
from bot.people.wording.house_rules import phrases
from bot.render.pictures import Lobby

SETTINGS, START_ANYWAY, REMOVE = "settings", "start-anyway", "remove"


def group_lobby(context: ScreenContext, page: str, links: Links) -> Screen:
    if host_page := _host_page(context, page):
        return host_page
    words, waiting = context.words, _waiting(context)
    how = words("lobby-invite" if context.room else "lobby-full")
    return _screen(
        context,
        [*_seat_list(context), "", words("lobby-waiting", names=waiting) if waiting else how],
        [*_join_keys(context), key(context, "leave", Verb.LEAVE)],
        _host_keys(context),
        [key(context, "invite", Verb.INVITE), guide.other_language(words)],
        _seat_keys(context),
        [
            None if context.room else key(context, "queue", Verb.QUEUE),
            Button(words("key-open-chat"), url=links.private) if waiting and links.private else None,
        ],
    )


def private_lobby(context: ScreenContext, page: str, invitation: str | None, *, whispered: bool) -> Screen:
    words, host = context.words, context.hosting
    assert context.me is not None
    if host and (host_page := _host_page(context, page)):
        return host_page
    text = [*_seat_list(context), "", words("lobby-you-host" if host else "lobby-you-wait")]
    if whispered:
        text.append(words("dms-closed"))
    if invitation:
        command = f"/okey {words('word-join')} {invitation[:4]}-{invitation[4:]}"
        text += ["", (Span(words("lobby-code") + "\n"), code(command))]
        if context.web_base:
            text.append(
                (
                    Span(words("web-invitation-link") + "\n"),
                    code(invitation_url(context.web_base, invitation)),
                )
            )
    other_side = [each for each in _join_keys(context) if each.detail == str(1 - context.me % 2)]
    leaving = [context.to_page, guide.other_language(words), key(context, "leave", Verb.LEAVE)]
    if not host:
        return _screen(context, text, other_side, leaving)
    return _screen(
        context,
        text,
        _host_keys(context),
        [*other_side, key(context, "invite", Verb.INVITE)],
        _seat_keys(context),
        leaving,
    )


def invitation_back(context: ScreenContext) -> Screen:
    host = next(seat for seat in context.seats if context.occupants[seat].host)
    text: list[Line] = [
        bold(context.words("rematch-called", name=context.name(host))),
        *_seat_list(context)[1:],
    ]
    keys = [key(context, "join", Verb.JOIN, tone=Tone.SUCCESS), key(context, "not-now", Verb.STOP_WAITING)]
    return _screen(context, text, keys)


def queued(context: ScreenContext, place: int) -> Screen:
    text: list[Line] = [bold(context.words("queued-title")), context.words("queued-text", place=place)]
    watch = key(context, "watch", Verb.WATCH) if context.dealt else None
    return _screen(context, text, [watch, key(context, "leave-queue", Verb.STOP_WAITING)])


def removed(context: ScreenContext) -> Screen:
    return Screen(lines(context.words("removed")))


def closed_lobby(context: ScreenContext) -> Screen:
    words, reason = context.words, context.closure or Closure.STOPPED
    again = (
        []
        if context.private
        else [key(context, "new-table", Verb.NEW_TABLE), key(context, "notify", Verb.NOTIFY)]
    )
    return _screen(
        context, [bold(words("closed-title")), words(f"lobby-closed-{reason}")], again, title="closed-title"
    )


def stepped_away(context: ScreenContext, why: str) -> Screen:
    """For someone who left, or whose game is parked. It shows no tile and no score, so it stays as it is."""
    text: list[Line] = [bold(context.words(f"{why}-title")), context.words(f"{why}-text")]
    return _screen(context, text, [key(context, why, Verb.JOIN, tone=Tone.PRIMARY)], title=f"{why}-title")


def _host_page(context: ScreenContext, page: str) -> Screen | None:
    words = context.words
    if page.startswith(SETTINGS):
        keys = house_rules.keys(
            words, context.rules, key(context, "done", Verb.PAGE, tone=Tone.SUCCESS), page=page
        )
        return _screen(context, [house_rules.explanation(words, context.rules, page=page)], *keys)
    if page == START_ANYWAY and (waiting := _waiting(context)):
        answers = [
            key(context, "no-wait", Verb.PAGE),
            key(context, "yes-start", Verb.START_SURE, tone=Tone.DANGER),
        ]
        return _screen(
            context, [*_seat_list(context), "", bold(words("ask-start-anyway", names=waiting))], answers
        )
    if page == REMOVE and (guests := _guests(context)):
        rows = [
            [Key(f"✕ {context.bare_name(at)}", Verb.REMOVE, str(context.occupants[at].player))]
            for at in guests
        ]
        text = [*_seat_list(context), "", bold(words("ask-remove"))]
        return _screen(context, text, *rows, [key(context, "back", Verb.PAGE, tone=Tone.PRIMARY)])
    return None


def _screen(context: ScreenContext, text: list[Line], *rows: Row, title: str = "lobby-title") -> Screen:
    words, rules = context.words, phrases(context.words, context.rules, clock=not context.solo)
    picture = Lobby(words(title), tuple(map(context.plate, context.seats)), rules)
    alt = words("alt-lobby", names=", ".join(map(context.name, context.seats)))
    return Screen(lines(*text), picture, context.keyboard(*rows), alt)


def _seat_list(context: ScreenContext) -> list[Line]:
    words, options = context.words, context.rules.options
    rows: list[Line] = [bold(words("lobby-title")), " · ".join(phrases(words, context.rules)), ""]
    for seat, occupant in enumerate(context.occupants):
        mark = TEAMS[options.side_of(seat)] if options.partners else f"{seat + 1}."
        badges = " 👑" * occupant.host + f" ⏳ {words('note-waiting')}" * occupant.waiting
        badges += f" ({words('note-expected')})" * (occupant.expected is not None)
        badges += f" 🔄 {words('note-other-side')}" * (occupant.wants_other_side and options.partners)
        rows.append(f"{mark} {context.name(seat)}{badges}")
    return [*rows, queue(context)]


def _join_keys(context: ScreenContext) -> list[Key]:
    join = context.words("key-join")
    if not context.rules.options.partners:
        return [Key(join, Verb.JOIN, tone=Tone.SUCCESS)]
    return [Key(f"{join} {team}", Verb.JOIN, str(side), Tone.SUCCESS) for side, team in enumerate(TEAMS)]


def _host_keys(context: ScreenContext) -> Row:
    return [
        key(context, "start", Verb.START, tone=Tone.PRIMARY),
        key(context, "settings", Verb.PAGE, SETTINGS),
        house_rules.other_game(context.words, context.rules),
    ]


def _seat_keys(context: ScreenContext) -> Row:
    if not _guests(context):
        return []
    partners = key(context, "change-partners", Verb.PARTNERS) if context.rules.options.partners else None
    return [partners, key(context, "remove", Verb.PAGE, REMOVE)]


def _guests(context: ScreenContext) -> list[int]:
    return [at for at, each in enumerate(context.occupants) if each.name is not None and not each.host]


def _waiting(context: ScreenContext) -> str:
    return ", ".join(context.name(at) for at, occupant in enumerate(context.occupants) if occupant.waiting)
