"""A table before the deal, its invitation, and a table that the reader has stepped away from."""

from collections.abc import Iterable

import segno

from bot.core.tables.table import Closure, Table
from bot.people.translator import Translator
from bot.people.web_links import invitation_url
from bot.people.wording.context import TableContext
from bot.people.wording.house_rules import phrases
from bot.web.blocks import button, code, key, opens, panel, question, row, text
from bot.web.wire import Json

HOME = {"do": "go", "table": None}


def home_key(words: Translator) -> Json:
    return button("home", words("web-key-home"), HOME)


def lobby(context: TableContext, table: Table, player: int) -> Json:
    words, options, host = context.words, context.rules.options, context.hosting
    blocks = [
        text(" · ".join(phrases(words, context.rules))),
        {"type": "seats", "seats": [_seat(context, at) for at in range(options.seats)]},
        text(words("in-queue", names=", ".join(context.queue))) if context.queue else None,
    ]
    menu = key(words, "more", opens("menu"))
    if context.me is None:
        declining = key(words, "not-now", {"do": "stop-waiting"}) if player in table.people else None
        join = key(words, "join", tone="primary")
        return panel("lobby", words("lobby-title"), blocks, menu, declining, join)
    other_side = {"do": "join", "side": 1 - options.side_of(context.me)}
    blocks += [
        text(words("web-you-host" if host else "web-you-wait")),
        row(
            button("invite", words("web-key-invite"), {"do": "invite"}) if host else None,
            key(words, "settings", opens("settings")) if host else None,
            key(words, "change-partners") if host and options.partners else None,
            button("other-side", words("web-key-other-side"), other_side) if options.partners else None,
            None if host else button("waiting", words("web-key-waiting"), {"do": "return"}),
        ),
    ]
    leave = key(words, "leave", {"do": "leave", "agreed": "goes-on"})
    start = key(words, "start", tone="primary") if host else None
    return panel("lobby", words("lobby-title"), blocks, leave, menu, start)


def ask_to_start(context: TableContext, waiting: Iterable[int]) -> Json:
    words, names = context.words, ", ".join(map(context.name, waiting))
    yes = button("yes", words("key-yes-start"), {"do": "start", "anyway": True}, "danger")
    return question(words, words("key-start"), [words("ask-start-anyway", names=names)], yes)


def invitation(words: Translator, base: str, letters: str) -> Json:
    url = invitation_url(base, letters)
    blocks = [
        text(words("web-invitation")),
        {
            "type": "share",
            "url": url,
            "qr": segno.make(url, error="m").svg_data_uri(light="#fff", omitsize=True),
        },
        text(words("lobby-code")),
        code(f"/okey {words('word-join')} {letters[:4]}-{letters[4:]}"),
    ]
    anew = button("invite-anew", words("web-key-invite-anew"), {"do": "invite", "anew": True})
    return panel(
        "invitation",
        words("web-invitation-title"),
        blocks,
        anew,
        key(words, "done", {"do": "ping"}, "primary"),
    )


def closed_lobby(words: Translator, closure: Closure) -> Json:
    return panel("closed", words("closed-title"), [text(words(f"lobby-closed-{closure}"))], home_key(words))


def stepped_away(words: Translator, why: str) -> Json:
    back = button("return", words(f"key-{why}"), {"do": "join"}, "primary")
    return panel(why, words(f"{why}-title"), [text(words(f"{why}-text"))], home_key(words), back)


def _seat(context: TableContext, at: int) -> Json:
    words, occupant, options = context.words, context.occupants[at], context.rules.options
    removable = context.hosting and occupant.name is not None and not occupant.host
    remove = button("remove", words("web-key-remove"), {"do": "remove", "player": occupant.player}, "danger")
    swapping = occupant.wants_other_side and options.partners
    return {
        "name": context.bare_name(at),
        "note": words("note-other-side") if swapping else context.note(at),
        "empty": occupant.name is None,
        "me": at == context.me,
        "team": options.side_of(at) if options.partners else None,
        "buttons": [remove] * removable,
    }
