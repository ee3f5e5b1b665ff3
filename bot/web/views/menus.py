"""Home, the menu, and the small panels that they lead to."""

from collections.abc import Sequence
from typing import Any

from bot.core.rules.game import GameName
from bot.core.rules.tiles import okey_of
from bot.core.tables import stopping
from bot.core.tables.table import Table
from bot.core.tables.talk import PHRASES
from bot.people.accounts import Account
from bot.people.translator import LANGUAGES, Translator, translator_for
from bot.people.wording import rules_pages
from bot.people.wording.context import TableContext
from bot.people.wording.house_rules import phrases
from bot.web.blocks import button, code, key, opens, panel, question, row, shelf, text
from bot.web.tabs import Tab
from bot.web.wire import Json


def home(words: Translator, tab: Tab, tables: Sequence[Table]) -> Json:
    def opening(verb: str) -> Json | None:
        buttons = (
            button(
                f"{verb}-{game}",
                words(f"game-{game}"),
                {"do": "open", "game": game, "solo": verb == "play"},
                "primary" if verb == "play" else "",
            )
            for game in GameName
        )
        return row(*buttons, label=words(f"web-{verb}")) if tab.may_open_tables else None

    resume = (
        button("resume", words(f"game-{each.rules.options.game}"), {"do": "go", "table": each.id}, "primary")
        for each in tables
    )
    blocks = [
        text(words("removed"), strong=True) if tab.removed else None,
        row(*resume, label=words("web-your-tables")),
        opening("play"),
        opening("host"),
        None if tab.may_open_tables or tables else text(words("web-invitation-only")),
        {"type": "link", "label": words("web-local-chat"), "url": "/"}
        if tab.entrance.beside_local_chat
        else None,
    ]
    return panel(
        "home",
        words("web-home-title"),
        blocks,
        key(words, "rules", opens("rules")),
        key(words, "more", opens("menu")),
    )


def menu(words: Translator, account: Account, context: TableContext | None, table: Table | None) -> Json:
    languages = (
        button(
            f"language-{language}",
            translator_for(language)(f"choice-language-{language}"),
            {"do": "language", "language": language},
            "chosen" if language == account.language else "",
        )
        for language in LANGUAGES
    )
    blocks = [
        *(_of_table(context, table, account.id) if context and table else ()),
        row(key(words, "rules", opens("rules")), button("history", words("history-title"), opens("history"))),
        row(*languages),
        row(
            key(words, "ask-name") if account.chooses_name else None,
            key(words, "browsers"),
            key(words, "forget", {"do": "ask-to-forget"}),
        ),
    ]
    return panel("menu", words("key-more"), blocks)


def talk(words: Translator, account: Account) -> Json:
    said = (button(f"say-{each}", words(f"talk-{each}"), {"do": "say", "phrase": each}) for each in PHRASES)
    mute = key(words, "unmute" if account.muted else "mute", {"do": "mute", "muted": not account.muted})
    return panel("talk", words("talk-title"), [row(*said)], mute)


def discards(context: TableContext, public: Any) -> Json:
    shelves = (shelf(context.name(seat), (public.piles[seat],), public.okey) for seat in context.seats)
    return panel("discards", context.words("discards-title"), shelves)


def rules(words: Translator, game: GameName, page: int) -> Json:
    pages = list(rules_pages.PAGES_OF[game].items())
    name, examples = pages[page % len(pages)]
    okey = okey_of(rules_pages.EXAMPLE_INDICATOR)
    shelves = (
        shelf(words(f"example-{caption}"), rules_pages.example(tiles), okey, verdict=verdict)
        for caption, tiles, verdict in examples
    )

    games = (
        button(
            f"rules-{each}",
            words(f"game-{each}"),
            opens("rules", game=each),
            "chosen" if each is game else "",
        )
        for each in GameName
    )

    def turn_to(key: str, to: int, label: str) -> Json:
        title = words(f"rules-{pages[to % len(pages)][0]}-title")
        return button(key, label.format(title), opens("rules", game=game, page=to % len(pages)))

    return panel(
        "rules",
        f"{words(f'rules-{name}-title')} ({page % len(pages) + 1}/{len(pages)})",
        [row(*games), *map(text, words(f"rules-{name}").splitlines()), *shelves],
        turn_to("previous", page - 1, "◀ {}"),
        turn_to("next", page + 1, "{} ▶"),
    )


def ask_to_leave(words: Translator, table: Table, player: int) -> Json:
    outcome = stopping.on_leaving(table, player)
    yes = button("yes", words("key-yes-leave"), {"do": "leave", "agreed": outcome}, "danger")
    return question(words, words("ask-leave"), [words(f"leave-{outcome}")], yes)


def ask_to_stop(words: Translator, table: Table, player: int) -> Json:
    cost, terms, answers = stopping.cost(table, player), [], []
    if not stopping.why_no_vote(table, player):
        terms.append(words("stop-by-vote"))
        answers.append(key(words, "call-vote"))
    if stopping.may_stop(table, player, admin=False):
        terms.append(words(f"stop-costs-{cost}"))
        answers.append(button("yes", words("key-yes-stop"), {"do": "stop", "agreed": cost}, "danger"))
    return question(words, words("ask-stop"), terms, *answers)


def _of_table(context: TableContext, table: Table, player: int) -> list[Json | None]:
    words, seated = context.words, player in table.players
    if table.match is None or table.closure:
        return []
    latecomers = None
    if context.hosting and context.latecomers is not None:
        send = {"do": "latecomers", "allowed": not context.latecomers}
        latecomers = key(words, f"latecomers-{'off' if context.latecomers else 'on'}", send)
    sheet = button("sheet", words("key-scores"), opens("sheet", table=table.id))
    return [
        text(" · ".join(phrases(words, context.rules, clock=not context.alone))),
        row(
            button("talk", words("web-key-talk"), opens("talk")) if seated else None,
            button("discards", words("discards-title"), opens("discards")),
            sheet if table.progress.hands_ended else None,
        ),
        row(
            key(words, "leave", opens("leave")) if seated else None,
            key(words, "stop", opens("stop")) if seated and not context.alone else None,
            key(words, "stop-watching", {"do": "stop-waiting"}) if player in table.watchers else None,
            latecomers,
        ),
        text(words("fingerprint")),
        code(table.match.public_view().fingerprint),
    ]
