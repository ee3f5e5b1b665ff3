"""The menu behind More, and the discards."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.core.rules.game import PublicView
from bot.core.tables.policy import Policy
from bot.core.tables.table import Presence
from bot.core.tables.timing import LONG_SILENCE, MINUTE
from bot.people.accounts import TAUGHT, Account, Pace
from bot.people.translator import LANGUAGES, Translator
from bot.people.wording.context import TableContext
from bot.people.wording.house_rules import phrases
from bot.play.hand.story import takes
from bot.play.pages.blocks import Block, Code, Offer, Page, Row, Shelf, chosen, offer, page, row
from bot.play.pages.lobby import invite_offer
from bot.play.pages.scores import looking_back
from bot.play.views.plates import plate

TAKES_NAMED = 16
"""For each seat. More than that are rare, and could overflow a chat's caption."""


class AtTable(NamedTuple):
    """The match in play that the menu was opened at."""

    context: TableContext
    view: PublicView
    watching: bool
    may_end: bool


def rack_menu(context: TableContext, view: PublicView, *, may_end: bool) -> Page:
    """The chat's, which has room for five rows of buttons. Its commands lead to the rest."""
    words = context.words
    blocks = [
        *_discards(context, view),
        *_terms(context, view),
        row(*looking_back(context, context.hands_ended)) if context.hands_ended else None,
        _door(context, on_web=False),
        _ways_out(context, may_end=may_end),
    ]
    return page("menu", words("discards-title"), blocks, *_footer(words, context))


def menu(
    words: Translator, account: Account, at: AtTable | None, *, in_a_group: bool, may_rename: bool
) -> Page:
    """The web page's."""
    records = (
        offer(words, "history"),
        offer(words, "stats"),
        offer(words, "top") if in_a_group else None,
    )
    blocks = [
        *(_match_offers(at) if at else ()),
        *_preferences(words, account, at.context if at else None),
        row(*records),
        row(
            offer(words, "ask-name") if may_rename else None,
            offer(words, "browsers"),
            offer(words, "forget", "ask-to-forget"),
        ),
        *(_terms(at.context, at.view) if at else ()),
    ]
    return page("menu", words("page-menu"), blocks, *_footer(words, at.context if at else None))


def discards(context: TableContext, view: PublicView) -> Page:
    return page("discards", context.words("discards-title"), _discards(context, view))


def _discards(context: TableContext, view: PublicView) -> Iterator[Block | str]:
    for seat in context.seats:
        pile, whose = view.piles[seat], plate(context, seat)
        yield Shelf(context.name(seat), (pile,), view.indicator, plate=whose, own_faces=True)
    taken = takes(view)
    for seat in filter(taken.__getitem__, context.seats):
        tiles = ["…"] * (len(taken[seat]) > TAKES_NAMED) + [f"[{t.name}]" for t in taken[seat][-TAKES_NAMED:]]
        yield context.words("discards-taken", name=context.name(seat), tiles=" ".join(tiles))


def _terms(context: TableContext, view: PublicView) -> Iterator[Block | str]:
    if (event := context.event) and event.policy is Policy.TOURNAMENT:
        table = context.words(
            "night-round-table" if event.round else "night-final", round=event.round, number=event.number
        )
        yield f"{context.words('night-title')} · {table}"
    if context.daily:
        yield context.words("daily-name")
    yield " · ".join(phrases(context.words, context.rules, clock=not context.alone))
    if context.rules.clock is None and not context.alone:
        yield context.words("no-clock-silence", minutes=LONG_SILENCE // MINUTE)
    yield context.words("fingerprint")
    yield Code(view.fingerprint)


def _match_offers(at: AtTable) -> Iterator[Row | None]:
    context, words = at.context, at.context.words
    yield row(
        offer(words, "talk", table=context.table) if _seated(context) else None,
        offer(words, "discards", table=context.table),
        looking_back(context, context.hands_ended)[1] if context.hands_ended else None,
    )
    # A game against computers waits, so its player can go home without giving it up.
    yield row(offer(words, "home", "go", table=None)) if context.solo else None
    yield _ways_out(context, may_end=at.may_end)
    if (event := context.event) and event.policy is Policy.TOURNAMENT:
        yield row(offer(words, "standings", "night", event=event.id))
    yield row(offer(words, "stop-watching", table=context.table)) if at.watching else None
    yield _door(context, on_web=True)


def _ways_out(context: TableContext, *, may_end: bool) -> Row | None:
    stop = offer(context.words, "stop", table=context.table) if may_end and not context.alone else None
    return row(offer(context.words, "leave", table=context.table), stop) if _seated(context) else None


def _door(context: TableContext, *, on_web: bool) -> Row | None:
    """What the host decides about who else may come."""
    if not context.hosting or context.latecomers is None:
        return None
    key = "latecomers-off" if context.latecomers else "latecomers-on"
    latecomers = offer(context.words, key, "latecomers", table=context.table, allowed=not context.latecomers)
    return row(invite_offer(context, on_web=on_web), latecomers)


def _seated(context: TableContext) -> bool:
    return context.me is not None and context.occupants[context.me].presence is not Presence.LEFT


def _preferences(words: Translator, account: Account, context: TableContext | None) -> Iterator[Row | None]:
    teach = None
    if (
        context
        and context.alone
        and _seated(context)
        and getattr(account, TAUGHT[context.rules.options.game])
    ):
        teach = offer(words, "teach-again", "taught", game=context.rules.options.game, done=False)
    yield row(
        chosen(offer(words, "large-tiles", "prefer", large=not account.large), account.large),
        chosen(offer(words, "face-down", "prefer", face_down=not account.face_down), account.face_down),
        teach,
    )
    paces = (Offer(f"pace-{pace}", words(f"pace-{pace}"), "prefer", {"pace": pace}) for pace in Pace)
    yield row(*map(chosen, paces, (pace is account.pace for pace in Pace)), label=words("menu-pace"))


def _footer(words: Translator, context: TableContext | None) -> tuple[Offer, Offer]:
    other = next(language for language in LANGUAGES if language != words.language)
    label = f"🌐 {words(f'choice-language-{other}')}"
    game = context.rules.options.game if context else None
    return (
        Offer(f"language-{other}", label, "language", {"language": other}),
        offer(words, "rules", page=0, game=game),
    )
