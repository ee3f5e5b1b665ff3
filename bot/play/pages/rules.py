"""The illustrated rules."""

from bot.core.rules.game import GameName
from bot.core.rules.tiles import Groups, Tile
from bot.people.translator import Translator
from bot.play.pages.blocks import Offer, Page, Shelf, Text, page, row

EXAMPLE_INDICATOR = Tile.R4

Pages = dict[str, tuple[tuple[str, str, bool | None], ...]]
"""Each page's examples: the caption's key, the tiles in groups, and whether they are allowed."""

PAGES: Pages = {
    "goal": (
        ("melds", "K9 K10 K11 K12, R7 Y7 B7, B2 B3 B4, Y1 Y2 Y3 Y4", True),
        ("pairs", "R1 R1, Y3 Y3, K6 K6, B8 B8, R9 R9, K11 K11, Y13 Y13", True),
    ),
    "melds": (
        ("run", "B2 B3 B4, Y11 Y12 Y13 Y1", True),
        ("past-one", "Y12 Y13 Y1 Y2", False),
        ("set", "R7 Y7 K7, R12 Y12 K12 B12", True),
        ("same-colour", "K7 K7 B7", False),
    ),
    "okey": (
        ("indicator", "R4, R5", None),
        ("wild", "B3 B4 R5, K9 R5", True),
        ("false-okey", "R4 F R6", True),
        ("false-not-wild", "K1 K2 F", False),
    ),
    "score": (
        ("score-melds", "B2 B3 B4, R7 Y7 K7", None),
        ("score-okey", "R5", None),
        ("score-pairs", "K6 K6, B8 B8, R9 R9", None),
        ("score-show", "R4", None),
    ),
    "rulings": (
        ("okey-and-false", "R5 F", True),
        ("okey-before-one", "R5 Y12 Y13 Y1", True),
        ("set-of-five", "R4 Y4 R5 K4 B4", False),
    ),
    "options": (
        ("stacked", "K6 K6, B8 B8, R9 R9, R5", None),
        ("whole-hand", "B2 B3 B4, R7 Y7 K7", None),
    ),
}
PAGES_101: Pages = {
    "101-goal": (
        ("101-open-melds", "K10 K11 K12 K13, R12 Y12 B12, B6 B7 B8", True),
        ("101-open-pairs", "R1 R1, Y3 Y3, K6 K6, B8 B8, R9 R9", True),
        ("101-open-short", "Y10 Y11 Y12, R9 K9 B9, B2 B3 B4", False),
    ),
    "101-melds": (
        ("101-run-set", "B9 B10 B11, R7 Y7 K7", True),
        ("101-past-13", "Y12 Y13 Y1", False),
        ("101-okey-counts", "R5 K11 K12, K11 K12 R5", True),
        ("101-false-okey", "R4 F R6", True),
    ),
    "101-table": (
        ("101-lay-off", "B4 B5 B6", None),
        ("101-get-okey", "K8 R5 K10", None),
        ("101-pair-stays", "Y3 Y3", None),
    ),
    "101-score": (
        ("101-score-melds", "K3 B9 F", None),
        ("101-score-pairs", "K3 B9", None),
        ("101-score-okey", "K3 B9 R5", None),
    ),
    "101-rulings": (
        ("101-set-of-three", "Y7 B7 R5", None),
        ("101-set-of-four", "Y7 B7 R5 K7", None),
    ),
    "101-options": (
        ("101-fed", "K13 Y13 B13", None),
        ("101-okey-lost", "K8 R5 K10", None),
        ("101-two-each", "B3 B4, B5 B6 B7, B8 B9", None),
    ),
}
PAGES_OF = {GameName.CLASSIC: PAGES, GameName.OKEY101: PAGES_101}


def rules_page(words: Translator, game: GameName, number: int, *, on_web: bool) -> Page:
    """The first page also says how tiles are handled, which differs between the chat and the web page."""
    names = list(PAGES_OF[game])
    number %= len(names)
    name = names[number]

    def turn_to(key: str, step: int, label: str) -> Offer:
        to = (number + step) % len(names)
        return Offer(
            key, label.format(words(f"rules-{names[to]}-title")), "rules", {"page": to, "game": game}
        )

    text = words(f"rules-{name}")
    if number == 0:
        text += "\n\n" + words(f"rules-handling-{game}-{'web' if on_web else 'chat'}")
    shelves = (
        Shelf(words(f"example-{caption}"), _groups(tiles), EXAMPLE_INDICATOR, verdict=verdict, own_faces=True)
        for caption, tiles, verdict in PAGES_OF[game][name]
    )
    other_games = (
        Offer(f"rules-{other}", words(f"key-to-{other}"), "rules", {"page": 0, "game": other})
        for other in GameName
        if other is not game
    )
    title = f"{words(f'game-{game}')} · {words(f'rules-{name}-title')} ({number + 1}/{len(names)})"
    blocks = (Text(text), *shelves, row(*other_games))
    return page("rules", title, blocks, turn_to("previous", -1, "◀ {}"), turn_to("next", 1, "{} ▶"))


def _groups(written: str) -> Groups:
    return tuple(tuple(Tile[name] for name in group.split()) for group in written.split(","))
