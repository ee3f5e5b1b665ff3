"""Home, the menu, and the small panels that they lead to."""

from typing import Any

from bot.core.rules.game import GameName
from bot.core.rules.tiles import okey_of
from bot.core.tables.table import Table
from bot.core.tables.talk import PHRASES
from bot.people.accounts import Account
from bot.people.translator import LANGUAGES, Translator, translator_for
from bot.people.wording import rules_pages
from bot.people.wording.context import TableContext
from bot.people.wording.house_rules import phrases
from bot.web.blocks import button, code, key, opens, panel, row, shelf, text
from bot.web.wire import Json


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
            key(words, "leave") if seated else None,
            key(words, "stop") if seated and not context.alone else None,
            key(words, "stop-watching") if player in table.watchers else None,
            latecomers,
        ),
        text(words("fingerprint")),
        code(table.match.public_view().fingerprint),
    ]
