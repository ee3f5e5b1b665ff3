"""Score sheets, past hands, and the records of a person or a group."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from typing import Annotated, NamedTuple

from pydantic import Field

from bot.core.daily.director import NotNow
from bot.core.review import Review
from bot.core.rules.game import Game, Refused
from bot.core.store.daily import is_deal
from bot.core.store.results import Belonging, Departure
from bot.core.store.reviews import HandId
from bot.core.tables.formats import load_hand
from bot.core.tables.refusals import Denied
from bot.people.translator import Translator
from bot.people.wording.context import TableContext
from bot.play.actions.registry import Actions, Reply, TableId
from bot.play.actor import Actor
from bot.play.pages import past_hands, records
from bot.play.pages.blocks import Page
from bot.play.pages.replay import replay as replay_page
from bot.play.refusals import Declined
from bot.play.views.results import hand_result
from bot.play.views.results.replay import Moment, frame, moments
from bot.play.views.results.review import OwnReview, own_review

Count = Annotated[int, Field(ge=0, le=10**6)]
Stored = tuple[int, str]
"""A finished hand's format and text."""

actions = Actions()


class OpenMatch(NamedTuple):
    """A match that somebody has been allowed to look at."""

    context: Callable[[Translator], TableContext]
    hands: list[Stored]
    """Those that have ended. The hand in play is never stored, so none of its tiles can be reached here."""

    def hand(self, number: int) -> Stored:
        if not 1 <= number <= len(self.hands):
            raise Refused(Denied.STALE)
        return self.hands[number - 1]

    def show(self, number: int, describe: Callable[[TableContext, Game], Page]) -> Reply:
        hand = load_hand(*self.hand(number))
        return Reply(
            page=lambda words: describe(replace(self.context(words), covered=hand.covered), hand.match)
        )


async def open_match(actor: Actor, id: str) -> OpenMatch:
    """A match, in play or over, is open to its group, and in private to its own people."""
    services, reader = actor.services, actor.account.id if actor.in_private else None
    context: Callable[[Translator], TableContext]
    table = await services.tables.get(id)
    if table and not table.policy.duplicate:
        allowed = await actor.may_see(table) and (actor.in_private or await actor.within(table.venue))
        context = await actor.context(table)
    elif past := await services.archive.match(id):
        own = reader is not None and past.seat_of(reader) is not None
        if is_deal(event := past.result.event):
            allowed = await _may_see_try(actor, event, own=own)
        else:
            allowed = own or await actor.within(past.result.venue)
        context = partial(TableContext.of_past, past, reader=reader)
    else:
        allowed = False
    if not allowed:
        raise Refused(Declined.NO_MATCH)
    return OpenMatch(context, await services.archive.hands(id))


async def _may_see_try(actor: Actor, deal_id: str, *, own: bool) -> bool:
    """Nobody may until its day has ended, and then its whole club may."""
    if (deal := await actor.services.daily.store.deal(deal_id)) is None or not deal.over:
        raise Refused(NotNow.SHUT)
    return own or bool(await actor.club(deal.club))


async def own_seat(actor: Actor, opened: OpenMatch, hand: HandId) -> int | None:
    """Their seat in that hand. A latecomer had none in the hands before they sat down."""
    context = opened.context(actor.words)
    if (me := context.me) is None:
        return None
    late = context.occupants[me].late or (context.departures and context.departures[me] is Departure.LATE)
    return await actor.services.reviews.store.seat_of(hand, actor.player) if late else me


async def club_at(actor: Actor, table: str) -> int | None:
    """The club to offer them: the one that they ask from, or that they sat down in as a member."""
    if actor.group:
        return actor.group.id
    found = await actor.services.tables.get(table) if table else None
    if found is None or not found.in_club or (at := found.find(actor.account.id)) is None:
        return None
    return int(found.venue) if found.seats[at].belonging is Belonging.MEMBER else None


@actions.add("sheet", cost=6)
async def sheet(actor: Actor, /, match: TableId, hand: Count = 1) -> Reply:
    """The page of the score sheet that holds this hand."""
    opened, size = await open_match(actor, match), past_hands.HANDS_ON_A_SHEET
    latest = load_hand(*opened.hand(len(opened.hands))).match
    first = max(0, min(hand, len(opened.hands)) - 1) // size * size
    hands = [load_hand(*stored).match for stored in opened.hands[first : first + size]]

    def describe(words: Translator) -> Page:
        context = opened.context(words)
        with_history = context.me is not None and context.closure is not None
        return past_hands.score_sheet(context, hands, latest, with_history=with_history)

    return Reply(page=describe)


@actions.add("hand", cost=2)
async def past_hand(actor: Actor, /, match: TableId, hand: Count) -> Reply:
    return (await open_match(actor, match)).show(hand, past_hands.past_hand)


@actions.add("proof", cost=2)
async def proof(actor: Actor, /, match: TableId, hand: Count) -> Reply:
    return (await open_match(actor, match)).show(hand, past_hands.proof)


@actions.add("record", cost=4)
async def record(actor: Actor, /, match: TableId, hand: Count) -> Reply:
    return (await open_match(actor, match)).show(hand, partial(past_hands.record, on_web=actor.on_web))


@actions.add("replay", cost=2)
async def replay(actor: Actor, /, match: TableId, hand: Count, step: Count = 0) -> Reply:
    opened = await open_match(actor, match)
    shown = frame(_moments(opened.hand(hand)), step)
    id, own = HandId(match, hand), None
    if actor.on_web and (seat := await own_seat(actor, opened, id)) is not None:
        kept = await actor.services.reviews.kept(id)
        own = reviewed(opened.hand(hand), kept, seat) if isinstance(kept, Review) else None
    return opened.show(
        hand, lambda context, ended: replay_page(context, hand_result(context, ended), shown, own)
    )


@actions.add("history", cost=4)
async def history(actor: Actor, /, page: Count = 0) -> Reply:
    services, player, size = actor.services, actor.player, records.MATCHES_ON_A_PAGE
    matches = await services.archive.last_matches(player, size + 1, skip=page * size)
    now = services.background.wall()
    return Reply(page=lambda words: records.history(words, player, matches, page, now), secret=True)


@lru_cache(64)
def reviewed(stored: Stored, review: Review, seat: int) -> OwnReview:
    return own_review(review, seat, _moments(stored))


@lru_cache(16)
def _moments(stored: Stored) -> list[Moment]:
    try:
        return moments(load_hand(*stored).match)
    except Refused:
        raise Refused(Declined.NO_REPLAY) from None
