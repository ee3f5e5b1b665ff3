"""Where a person starts on the web page."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.rules.game import GameName
from bot.people.translator import Translator
from bot.play.pages.blocks import Block, Offer, Page, Tone, offer, page, row


class Listed(NamedTuple):
    """A table that the reader can go to."""

    id: str
    game: GameName
    players: str
    own: bool
    """They have a seat at it, rather than an offer or an invitation."""


def home(
    words: Translator,
    tables: Sequence[Listed],
    own: Sequence[Block | None],
    *more: Block | None,
    may_play: bool,
    may_open: bool,
    removed: bool,
) -> Page:
    """`own` is the rest of what is the reader's, which comes before the ways to a new table."""

    def going(label: str, *, own: bool) -> Block | None:
        offers = (
            Offer("resume", f"{words(f'game-{it.game}')} · {it.players}", "go", {"table": it.id}, "primary")
            for it in tables
            if it.own is own
        )
        return row(*offers, label=label)

    def opening(key: str, label: str, *, solo: bool) -> Block | None:
        tone: Tone = "primary" if solo else ""
        offers = (
            Offer(f"{key}-{game}", words(f"game-{game}"), "new", {"game": game, "solo": solo}, tone)
            for game in GameName
        )
        return row(*offers, label=label) if (may_play if solo else may_open) else None

    blocks = [
        words("removed") if removed else None,
        going(words("home-your-tables"), own=True),
        going(words("home-other-tables"), own=False),
        *own,
        opening("play", words("home-play"), solo=True),
        opening("host", words("home-host"), solo=False),
        None if may_play or tables or any(own) else words("invitation-only"),
        *more,
    ]
    settings = offer(words, "settings", table=None) if may_play else None
    return page("home", words("home-title"), blocks, settings, offer(words, "rules"))
