"""The other people at the table: talking to them all, and turning to one of them."""

from bot.core.store.archive import Rivalry
from bot.core.tables.talk import PHRASES
from bot.people.wording.context import TableContext
from bot.play.pages.blocks import Offer, Page, offer, page, row
from bot.play.reactions import EMOJI

PHRASES_IN_A_ROW = 3


def talk(context: TableContext, *, muted: bool) -> Page:
    words = context.words
    phrases = [
        Offer(f"say-{each}", words(f"talk-{each}"), "say", {"table": context.table, "phrase": each})
        for each in PHRASES
    ]
    rows = (row(*phrases[at : at + PHRASES_IN_A_ROW]) for at in range(0, len(phrases), PHRASES_IN_A_ROW))
    return page("talk", words("talk-title"), rows, _mute(context, muted=muted))


def player(
    context: TableContext,
    seat: int,
    rivalry: Rivalry | None,
    club: int | None,
    *,
    may_react: bool,
    muted: bool,
) -> Page:
    """`rivalry` is the reader's record against this seat's person, and `club` where they have a profile."""
    words, said = context.words, list[str]()
    if rivalry is None:
        said.append(words("player-computer"))
    elif rivalry.against:
        said.append(words("player-against", ahead=rivalry.ahead, behind=rivalry.behind, level=rivalry.level))
    if rivalry and rivalry.together:
        said.append(words("player-together", won=rivalry.won_together, played=rivalry.together))
    reactions = (
        Offer(
            f"react-{kind}",
            f"{emoji} {words(f'reaction-{kind}')}",
            "react",
            {"table": context.table, "seat": seat, "kind": kind},
        )
        for kind, emoji in EMOJI.items()
    )
    blocks = [*(said or [words("player-new")]), row(*reactions) if may_react else None]
    whose, game = context.occupants[seat].player, context.rules.options.game
    profile = offer(words, "profile", club=club, player=whose, game=game) if club else None
    return page("player", context.name(seat), blocks, profile, _mute(context, muted=muted))


def _mute(context: TableContext, *, muted: bool) -> Offer:
    return offer(context.words, "unmute" if muted else "mute", "mute", muted=not muted)
